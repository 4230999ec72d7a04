// The ways in which a DNG may store its samples.

#include "pipeline/io/decoder.h"
#include "tests/support/bare_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

#include <libraw_version.h>

using namespace calotype;
using namespace calotype::test;

Q_DECLARE_METATYPE(calotype::test::BareDng)

namespace {

constexpr auto xTrans = "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG";
constexpr auto quad = "RRGGRRGGGGBBGGBB";
constexpr QSize tile(32, 16);
constexpr bool hasOldLibRaw = !LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 22);
constexpr int deflate = COMPRESSION_ADOBE_DEFLATE;

// From 0 to 1, and different at each place. Floats span 12 stops, with no more digits than a half has.
double levelAt(const BareDng &dng, int x, int y, int sample)
{
    const int number = x * 131 + y * 257 + sample * 401 + x * y;
    if (dng.isFloat)
        return std::ldexp(1024 + number % 1024, -11 - number % 12);
    const double last = std::exp2(dng.bits) - 1;
    return std::round(number % 1021 / 1020.0 * last) / last;
}

double shareAt(const Source &source, int x, int y, int channel)
{
    return withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
        return source.pixels.row<Value>(y)[x * source.pixels.channels() + channel] / double(source.sensor->white);
    });
}

// What a sensor records of a scene in linear sRGB, which is counted from `corner` as its pattern is.
BareDng::Samples recorded(const BareDng &dng, const Scene &scene, QPoint corner = {})
{
    return [dng, scene, corner](int x, int y, int sample) {
        const int side = int(std::lround(std::sqrt(dng.pattern.size())));
        const QPoint site = QPoint(x, y) - corner;
        const int colour =
            side == 0
                ? sample
                : int(QByteArray("RGB").indexOf(dng.pattern[(site.y() + 60) % side * side + (site.x() + 60) % side]));
        return scene(site.x(), site.y())[colour % 3] * (dng.isFloat ? 1 : std::exp2(dng.bits) - 1);
    };
}

Vector3 srgbAt(const Bitmap &working, int x, int y)
{
    return rgbToRgb(workingPrimaries, srgbPrimaries) * pixelOf(working, x, y);
}

Vector3 ramps(int x, int y)
{
    return {0.2 + x * 0.004, 0.5 - y * 0.003, 0.1 + (x + y) * 0.001};
}

} // namespace

class DngTest : public QObject {
    Q_OBJECT

    SourcePointer opened(const QByteArray &bytes) const
    {
        putBytes(m_path, bytes);
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo.dng");

private slots:
    static void everySampleLandsInItsPlace_data()
    {
        QTest::addColumn<BareDng>("dng");
        for (const bool big : {false, true}) {
            for (const int bits : {8, 10, 12, 14, 16, 24, 32}) {
                QTest::addRow("%d bits in tiles %d", bits, big)
                    << BareDng{.bits = bits, .isBigEndian = big, .tile = tile};
                QTest::addRow("%d bits in strips %d", bits, big) << BareDng{
                    .size = {71, 50}, .pattern = "", .samples = 3, .bits = bits, .isBigEndian = big, .rowsPerStrip = 7};
            }
            for (const int bits : {16, 24, 32}) {
                QTest::addRow("floats of %d bits %d", bits, big)
                    << BareDng{.bits = bits, .isFloat = true, .isBigEndian = big};
                for (const int predictor : {1, 3, 34894, 34895})
                    QTest::addRow("floats of %d bits, predictor %d %d", bits, predictor, big)
                        << BareDng{.pattern = big ? "" : xTrans,
                                   .samples = big ? 3 : 1,
                                   .bits = bits,
                                   .isFloat = true,
                                   .isBigEndian = big,
                                   .compression = deflate,
                                   .predictor = predictor,
                                   .tile = tile};
            }
            for (const int predictor : {1, 2, 34892, 34893})
                QTest::addRow("integers, predictor %d %d", predictor, big)
                    << BareDng{.isBigEndian = big, .compression = deflate, .predictor = predictor, .rowsPerStrip = 16};
        }
        QTest::newRow("planes") << BareDng{.pattern = "", .samples = 3, .isPlanar = true, .tile = tile};
        QTest::newRow("one strip, longer than stated") << BareDng{.tags = {{TIFFTAG_ROWSPERSTRIP, {TIFF_LONG, {16}}}}};
        QTest::newRow("infrared") << BareDng{.pattern = "", .samples = 4};
        QTest::newRow("JPEG strips") << BareDng{
            .compression = COMPRESSION_JPEG, .jpegComponents = 2, .rowsPerStrip = 16};
        QTest::newRow("JPEG, linear") << BareDng{
            .pattern = "", .samples = 3, .compression = COMPRESSION_JPEG, .tile = tile};
        QTest::newRow("JPEG, monochrome")
            << BareDng{.pattern = "", .compression = COMPRESSION_JPEG, .jpegComponents = 2, .tile = tile};
        for (const int bits : {10, 16}) {
            QTest::addRow("JPEG XL fields of %d bits", bits) << BareDng{.size = {71, 51},
                                                                        .bits = bits,
                                                                        .compression = BareDng::jpegXl,
                                                                        .tile = tile,
                                                                        .rowFields = 2,
                                                                        .columnFields = 2};
            QTest::addRow("JPEG XL, linear, of %d bits", bits)
                << BareDng{.pattern = "", .samples = 3, .bits = bits, .compression = BareDng::jpegXl};
        }
        QTest::newRow("JPEG XL halves") << BareDng{.isFloat = true, .compression = BareDng::jpegXl, .tile = tile};
        QTest::newRow("JPEG XL halves, linear")
            << BareDng{.pattern = "", .samples = 3, .isFloat = true, .compression = BareDng::jpegXl, .tile = tile};
    }

    void everySampleLandsInItsPlace()
    {
        QFETCH(BareDng, dng);
        dng.tags[TIFFTAG_ORIENTATION] = {TIFF_SHORT, {6}};
        if (!dng.pattern.isEmpty() || dng.samples > 1)
            dng.tags[TIFFTAG_ASSHOTNEUTRAL] = {TIFF_RATIONAL, {0.5, 1, 0.8}};
        const double full = dng.isFloat ? 1 : std::exp2(dng.bits) - 1;
        const QByteArray bytes = dng.bytes([&](int x, int y, int sample) { return full * levelAt(dng, x, y, sample); });
        if (const QString error = errorOf([&] { opened(bytes); }); !error.isEmpty()) {
            QVERIFY2(dng.compression == BareDng::jpegXl && hasOldLibRaw, qPrintable(error));
            QVERIFY(error.contains("JPEG XL compression is not supported by LibRaw") && error.contains("micromamba"));
            return;
        }
        const SourcePointer source = opened(bytes);
        const bool isGrey = dng.pattern.isEmpty() && dng.samples == 1;
        QCOMPARE(source->size(), dng.size.transposed());
        QCOMPARE(source->pixels.channels(), dng.pattern.isEmpty() ? 3 : 1);
        QCOMPARE(source->sensor->isMonochrome, isGrey);
        QCOMPARE(source->notices, QStringList());
        VERIFY_NEAR(source->sensor->asShot, (isGrey ? Vector3{1, 1, 1} : Vector3{2, 1, 1.25}), 1e-5);
        VERIFY_NEAR(source->sensor->xyzToCamera.rows, rgbToXyz(srgbPrimaries).inverted().rows, 1e-4);
        QCOMPARE(readRawHeader(m_path).asShot, source->sensor->asShot);
        double worst = 0;
        for (int y = 0; y < dng.size.height(); ++y)
            for (int x = 0; x < dng.size.width(); ++x)
                for (int channel = 0; channel < source->pixels.channels(); ++channel)
                    worst = std::max(
                        worst, std::abs(shareAt(*source, x, y, channel) - levelAt(dng, x, y, isGrey ? 0 : channel)));
        VERIFY_NEAR(worst, 0, dng.isFloat ? 0 : dng.pattern.isEmpty() ? 1.6e-5 : 2e-7);

        QCOMPARE(errorOf([&] { opened(bytes.chopped(bytes.size() / 3)); }), m_path + ": the file is cut off");
    }

    void aTileThatCannotBeDecodedIsAnError()
    {
        for (const int compression : {COMPRESSION_JPEG, deflate, hasOldLibRaw ? deflate : BareDng::jpegXl}) {
            const BareDng dng{.compression = compression, .tile = tile};
            const QByteArray bytes = dng.bytes([](int x, int y, int) { return x * y * 13 % 4001; });
            const QByteArray zeroed = bytes.chopped(bytes.size() / 2).leftJustified(bytes.size(), 0);
            const QString error = errorOf([&] { opened(zeroed); });
            QVERIFY2(error.startsWith(m_path + ": the file is damaged"),
                     qPrintable(QString::number(compression) + error));
        }
    }

    void whatIsNotReadIsNamed()
    {
        const auto errorFor = [this](const BareDng &dng) {
            return errorOf([&] { opened(dng.bytes([](int, int, int) { return 9; })); });
        };
        QVERIFY(errorFor({.compression = 9}).contains("GoPro's GPR compression (VC-5) is not supported"));
        QVERIFY(errorFor({.compression = 12345}).contains("compression (12345) is not supported"));
        QVERIFY(errorFor({.pattern = "RGBGGRGBBGRGGBGR"}).contains(QString::fromUtf8("4 × 4 mosaic is not supported")));
    }

    static void floatsKeepTheirRange_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("Bayer") << QByteArray("GRBG");
        QTest::newRow("X-Trans") << QByteArray(xTrans);
        QTest::newRow("Quad Bayer") << QByteArray(quad);
        QTest::newRow("linear") << QByteArray();
    }

    // From 16 stops under white to 5 over it, on both forms of the kernels.
    void floatsKeepTheirRange()
    {
        QFETCH(QByteArray, pattern);
        const Scene steps = [](int x, int) {
            const double level = std::exp2(x / 36 * 3 - 16);
            return Vector3{level, 0.5 * level, 0.3 * level};
        };
        const BareDng dng{
            .size = {288, 36}, .pattern = pattern, .samples = pattern.isEmpty() ? 3 : 1, .bits = 32, .isFloat = true};
        const SourcePointer source = opened(dng.bytes(recorded(dng, steps)));
        qputenv("CALOTYPE_LANES", "1");
        Engine scalar;
        scalar.device();
        qunsetenv("CALOTYPE_LANES");
        for (const Bitmap &out : {render(source, Edit()), render(source, Edit(), {}, scalar)})
            for (int x = 18; x < 288; x += 36)
                VERIFY_NEAR(Matrix3::diagonal(reciprocal(steps(x, 0))) * srgbAt(out, x, 18), (Vector3{1, 1, 1}), 0.02);
        VERIFY_NEAR(srgbAt(renderZoomedOut(source, {}, 0.25), 67, 4), steps(270, 0), 0.05);
    }

    void aMergedBracketIsDemosaickedLikeAnyRaw()
    {
        for (const char *pattern : {"RGGB", xTrans}) {
            const auto rendered = [&](int stops) {
                BareDng dng{.pattern = pattern, .bits = 32, .isFloat = true};
                dng.tags[TIFFTAG_BASELINEEXPOSURE] = {TIFF_SRATIONAL, {double(stops)}};
                const double gain = std::exp2(-stops);
                const Scene scene = [gain](int x, int y) {
                    return Vector3{gain * noise(x, y) / 2, gain * noise(y, x) / 2, gain / 4};
                };
                return render(opened(dng.bytes(recorded(dng, scene))), {"input.baseline=" + QString::number(stops)});
            };
            VERIFY_NEAR(largestDifference(rendered(10), rendered(0)), 0, 1e-4);
        }
    }

    // As a lossy codec leaves it. Were it taken at its word, a blown sky would be magenta.
    void aLittleOverWhiteIsStillClipped()
    {
        BareDng dng{.pattern = "", .samples = 3, .isFloat = true};
        dng.tags[TIFFTAG_ASSHOTNEUTRAL] = {TIFF_RATIONAL, {0.5, 1, 0.8}};
        const Bitmap out =
            render(opened(dng.bytes([](int x, int, int sample) { return x == 9 + sample ? 1.125 : 1; })), Edit());
        VERIFY_NEAR(pixelOf(out, 40, 20), (Vector3{2, 2, 2}), 0.01);
    }

    void aHotPixelDoesNotRaiseWhite()
    {
        BareDng dng{.isFloat = true};
        dng.tags[TIFFTAG_ASSHOTNEUTRAL] = {TIFF_RATIONAL, {0.5, 1, 0.8}};
        const Bitmap out = render(opened(dng.bytes([](int x, int y, int) { return x + y == 0 ? 2.5 : 1; })), Edit());
        VERIFY_NEAR(pixelOf(out, 40, 20), (Vector3{2, 2, 2}), 0.01);
    }

    void largerFiltersAreDemosaicked()
    {
        for (const char *pattern : {quad, "GGBBGGBBRRGGRRGG", "RRRGGGRRRGGGRRRGGGGGGBBBGGGBBBGGGBBB"}) {
            BareDng dng{.size = {220, 60}, .pattern = pattern};
            dng.tags[TIFFTAG_DEFAULTCROPORIGIN] = {TIFF_LONG, {1, 3}};
            dng.tags[TIFFTAG_DEFAULTCROPSIZE] = {TIFF_LONG, {210, 50}};
            const Scene scene = [](int x, int y) {
                return x > 150 ? Vector3{0.7, 0.7, 0.7} : x > 100 ? Vector3{0.1, 0.1, 0.1} : ramps(x, y);
            };
            const Bitmap out = render(opened(dng.bytes(recorded(dng, scene))), Edit());
            QCOMPARE(out.size(), QSize(210, 50));
            for (int x = 10; x < 210; x += x == 80 ? 40 : 1)
                VERIFY_NEAR(srgbAt(out, x, 10 + x % 29), scene(x + 1, 13 + x % 29), 0.01);
        }
    }

    void anOddActiveAreaLosesNothing()
    {
        for (const char *pattern : {"RGGB", xTrans}) {
            BareDng dng{.pattern = pattern};
            dng.tags[TIFFTAG_ACTIVEAREA] = {TIFF_LONG, {5, 7, 46, 68}};
            const Bitmap out = render(opened(dng.bytes(recorded(dng, ramps, {7, 5}))), Edit());
            QCOMPARE(out.size(), QSize(61, 41));
            VERIFY_NEAR(srgbAt(out, 30, 20), ramps(30, 20), 1e-3);
        }
    }

    void pixelsAreMadeSquareAfterTheCrop()
    {
        for (const char *pattern : {"RGGB", ""}) {
            BareDng dng{.pattern = pattern, .samples = *pattern ? 1 : 3};
            dng.tags = {{TIFFTAG_DEFAULTCROPORIGIN, {TIFF_RATIONAL, {5, 8}}},
                        {TIFFTAG_DEFAULTCROPSIZE, {TIFF_SHORT, {60, 40}}},
                        {TIFFTAG_DEFAULTSCALE, {TIFF_RATIONAL, {1, 3}}}};
            const Bitmap out = render(opened(dng.bytes(recorded(dng, ramps))), Edit());
            QCOMPARE(out.size(), QSize(60, 120));
            VERIFY_NEAR(srgbAt(out, 30, 61), ramps(35, 28), 5e-4);
        }
    }

    void blackThatIsNotStatedIsMeasuredInTheMaskedArea()
    {
        BareDng dng{.size = {70, 50}};
        dng.tags = {{TIFFTAG_ACTIVEAREA, {TIFF_LONG, {0, 6, 50, 70}}},
                    {TIFFTAG_MASKEDAREAS, {TIFF_LONG, {0, 0, 50, 6}}}};
        const SourcePointer source = opened(dng.bytes([](int x, int y, int) { return x < 6 ? 500 + y % 2 : 9000; }));
        QCOMPARE(source->size(), QSize(64, 50));
        QCOMPARE(std::ranges::min(source->sensor->black), 500);
        QCOMPARE(std::ranges::max(source->sensor->black), 501);
    }

    void aHugeScaleKeepsOnlyItsRatio()
    {
        BareDng dng;
        dng.tags = {{TIFFTAG_DEFAULTSCALE, {TIFF_RATIONAL, {16, 4}}}, {TIFFTAG_BESTQUALITYSCALE, {TIFF_RATIONAL, {2}}}};
        QCOMPARE(opened(dng.bytes(recorded(dng, ramps)))->size(), QSize(560, 100));
    }

    void theTableComesBeforeTheLevels()
    {
        BareDng dng{.pattern = "", .samples = 3, .bits = 8};
        dng.tags = {{TIFFTAG_LINEARIZATIONTABLE, {TIFF_SHORT, {0, 300, 700}}},
                    {TIFFTAG_BLACKLEVEL, {TIFF_RATIONAL, {100, 200, 0.5}}},
                    {TIFFTAG_WHITELEVEL, {TIFF_SHORT, {900, 1200, 1000}}}};
        const SourcePointer source = opened(dng.bytes([](int, int, int sample) { return sample + 1; }));
        VERIFY_NEAR(valuesAt(source->pixels, 9, 9), (Values{0.25, 0.5, 699.5 / 999.5}), 2e-5);

        const BareDng full{.tags = {{TIFFTAG_LINEARIZATIONTABLE, {TIFF_SHORT, std::vector<double>(65536, 77)}}}};
        QCOMPARE(opened(full.bytes([](int, int, int) { return 65535; }))->pixels.row<quint16>(9)[9], 77);
    }
};

QTEST_GUILESS_MAIN(DngTest)
#include "dng_test.moc"
