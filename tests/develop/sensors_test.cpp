// From DNG files of each kind to pixels.

#include "pipeline/core/raster.h"
#include "pipeline/develop/grey_picker.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/decoder.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(96, 72);
constexpr auto xTrans = "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG";

Vector3 greyOf(double level)
{
    return {level, level, level};
}

Vector3 orange(int, int)
{
    return {0.4, 0.2, 0.1};
}

Bitmap expected(QSize pixels, const Scene &linearSrgb)
{
    const Matrix3 toWorking = rgbToRgb(srgbPrimaries, workingPrimaries);
    return makeSource(pixels, [&](int x, int y) { return toWorking * linearSrgb(x, y); })->pixels;
}

double peakSignalToNoise(const Bitmap &original, const Bitmap &working)
{
    constexpr int border = 16;
    const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    const QRect inside = grown(working.rect(), -border);
    double sum = 0;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            const Vector3 linear = toSrgb * pixelOf(working, x, y);
            for (int channel = 0; channel < 3; ++channel)
                sum += std::pow(std::round(255 * srgbCurve.encoded(float(std::clamp(linear[channel], 0.0, 1.0)))) -
                                    original.row<quint8>(y)[3 * x + channel],
                                2);
        }
    }
    return 10 * std::log10(255.0 * 255 * 3 * inside.width() * inside.height() / sum);
}

void addMosaics()
{
    QTest::addColumn<QByteArray>("pattern");
    QTest::newRow("Bayer") << QByteArray("RGGB");
    QTest::newRow("X-Trans") << QByteArray(xTrans);
}

} // namespace

class SensorsTest : public QObject {
    Q_OBJECT

    SourcePointer made(const Scene &scene, const DngOptions &options, QSize pixels = size)
    {
        writeDng(m_path, pixels, scene, options);
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo.dng");

private slots:
    void everyPhaseOfXTransGivesAFlatColourBack()
    {
        for (int phase = 0; phase < 36; ++phase) {
            const QRect activeArea = phase % 5 == 0 ? QRect() : QRect(phase % 7, phase % 4, 80, 60);
            const SourcePointer raw = made(orange, {.pattern = xTrans,
                                                    .black = {1024, 1024, 1024, 1024},
                                                    .neutral = {0.5, 1, 0.8},
                                                    .activeArea = activeArea,
                                                    .crop = {6 + phase % 6, 6 + phase / 6, 41, 31},
                                                    .make = phase % 2 ? "FUJIFILM" : "Synthetic"});
            QVERIFY(raw->sensor->xTrans);
            VERIFY_NEAR(largestDifference(render(raw, Edit()), expected({41, 31}, orange)), 0, 2e-4);
            const Bitmap binned = renderZoomedOut(raw, {}, 0.3);
            VERIFY_NEAR(largestDifference(binned, expected(binned.size(), orange)), 0, 2e-4);
        }
    }

    void xTransKeepsGreyEdgesGrey()
    {
        for (const QPoint normal : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, -1)}) {
            const Scene scene = [normal](int x, int y) {
                return greyOf((QPoint::dotProduct({x, y}, normal) + 110) % 22 < 11 ? 0.7 : 0.05);
            };
            const QRect inside = grown({{}, size}, -6);
            const Bitmap out = render(made(scene, {.pattern = xTrans}), Edit());
            VERIFY_NEAR(largestDifference(out.part(inside), expected(size, scene).part(inside)), 0, 0.1);
        }
    }

    void xTransAgreesAcrossTilesDevicesAndScales()
    {
        const QByteArray opcodes = opcodeList({gainMapOpcode(size, {}, 1, {2, 2}, {1, 2, 1.5, 1})});
        const DngOptions options{.pattern = xTrans, .neutral = {0.5, 1, 0.8}, .opcodeList2 = opcodes};
        const SourcePointer raw = made(busyScene, options);
        const Edit edit = editOf(*raw, {"hot_pixels.sensitivity=1"});
        const Bitmap whole = render(raw, edit);
        Engine tiling({.tile = 31});
        VERIFY_NEAR(largestDifference(render(raw, edit, {}, tiling), whole), 0, 1e-4);
        const QRect part(17, 0, 19, 13);
        VERIFY_NEAR(
            largestDifference(renderZoomedOut(raw, edit, 0.43, part), renderZoomedOut(raw, edit, 0.43).part(part)), 0,
            1e-4);

        qputenv("CALOTYPE_LANES", "1");
        Engine scalar;
        scalar.device();
        qunsetenv("CALOTYPE_LANES");
        VERIFY_NEAR(largestDifference(render(raw, edit, {}, scalar), whole), 0, 4e-3);

        const SourcePointer ramps =
            made([](int x, int y) { return Vector3{0.1 + x * 0.004, 0.5 - y * 0.003, 0.2}; }, options);
        const QRect inside(4, 4, 24, 16);
        VERIFY_NEAR(largestDifference(renderZoomedOut(ramps, {}, 1 / 3.0, inside),
                                      render(ramps, {}, {.longEdge = 32, .region = inside})),
                    0, 1e-3);
    }

    static void demosaicQuality_data() { addMosaics(); }

    // darktable 4.2 reaches 34.75 dB and 33.22 dB.
    void demosaicQuality()
    {
        if (sampleFile("photo").isEmpty())
            QSKIP("No sample data");
        QFETCH(QByteArray, pattern);
        const int period = pattern == xTrans ? 6 : 2;
        double mean = 0;
        for (const char *number : {"05", "19", "23"}) {
            const Bitmap photo =
                decode(sampleFile(QString("photo/kodak/kodim%1.png").arg(QLatin1String(number))))->pixels;
            const Scene scene = [&](int x, int y) {
                const auto linear = [&](int channel) {
                    return srgbCurve.linear(photo.row<quint8>(y)[3 * x + channel] / 255.F);
                };
                return Vector3{linear(0), linear(1), linear(2)};
            };
            const QSize whole(photo.size().width() / period * period, photo.size().height() / period * period);
            mean +=
                peakSignalToNoise(photo, render(made(scene, {.pattern = pattern, .white = 65000}, whole), Edit())) / 3;
        }
        qInfo("%.2f dB", mean);
        QVERIFY(mean > (pattern == xTrans ? 38.0 : 37.4));
    }

    static void hotPixelsGoAndDetailStays_data() { addMosaics(); }

    void hotPixelsGoAndDetailStays()
    {
        QFETCH(QByteArray, pattern);
        const Scene dim = [](int, int) { return Vector3{0.04, 0.03, 0.02}; };
        const SourcePointer hot =
            made([&](int x, int y) { return x % 7 == 6 && y % 7 == 6 && x < 88 && y < 64 ? greyOf(0.8) : dim(x, y); },
                 {.pattern = pattern});
        const Edit on = editOf(*hot, {"hot_pixels.enabled=true"});
        QVERIFY(History::startFor(*hot).edit().isActive({"hot_pixels"}));
        QVERIFY(largestDifference(render(hot, Edit()), expected(size, dim)) > 0.3);
        VERIFY_NEAR(largestDifference(render(hot, on), expected(size, dim)), 0, 2e-4);
        VERIFY_NEAR(largestDifference(renderZoomedOut(hot, on, 0.5), expected(size / 2, dim)), 0, 2e-4);

        // Stars 1.6 photosites wide at half their height, and hairlines.
        const SourcePointer fine = made(
            [](int x, int y) {
                const double star = 0.8 * std::exp(-1.08 * (std::pow(x % 7 - 3, 2) + std::pow(y % 7 - 3, 2)));
                return greyOf(x == 42 || y == 35 || x == y ? 0.8 : star);
            },
            {.pattern = pattern});
        const QRect inside = grown({{}, size}, -12);
        VERIFY_NEAR(largestDifference(render(fine, on).part(inside), render(fine, Edit()).part(inside)), 0, 1e-4);
    }

    static void aBlownSkyLeavesNoFringe_data() { addMosaics(); }

    void aBlownSkyLeavesNoFringe()
    {
        QFETCH(QByteArray, pattern);
        // A bough that the sky's blue has spread over, and a wall that is really of that colour.
        const auto scene = [](int x, int) {
            return (x >= 20 && x < 25) || x >= 50 ? Vector3{0.25, 0.3, 0.5} : Vector3{4, 5, 9};
        };
        const Bitmap out = render(made(scene, {.pattern = pattern}), Edit());
        const auto blueness = [&](int x) {
            double green = 0;
            double blue = 0;
            for (int y = 30; y < 42; ++y) {
                green += pixelOf(out, x, y)[1];
                blue += pixelOf(out, x, y)[2];
            }
            return blue / green;
        };
        VERIFY_NEAR(blueness(22), 1, 0.2);
        VERIFY_NEAR(blueness(58), 1.6, 0.05);
    }

    static void unevenBlackIsTakenOff_data() { addMosaics(); }

    void unevenBlackIsTakenOff()
    {
        QFETCH(QByteArray, pattern);
        const auto levels = [](int count, int seed) {
            std::vector<float> values(count);
            for (int index = 0; index < count; ++index)
                values[index] = std::floor(float(400 * noise(index, seed))) / 4;
            return values;
        };
        const Scene dark = [](int, int) { return Vector3{0.004, 0.002, 0.001}; };
        DngOptions options{.pattern = pattern,
                           .activeArea = {3, 2, 80, 60},
                           .crop = {5, 3, 61, 43},
                           .blackRepeat = {4, 3},
                           .blackPattern = levels(12, 0)};
        VERIFY_NEAR(largestDifference(render(made(dark, options), Edit()), expected({61, 43}, dark)), 0, 5e-5);
        options.blackColumns = levels(80, 1);
        options.blackRows = levels(60, 2);
        VERIFY_NEAR(largestDifference(render(made(dark, options), Edit()), expected({61, 43}, dark)), 0, 5e-5);
    }

    void aBlackLevelKeepsItsFraction()
    {
        QCOMPARE(made(orange, {.white = 1023, .blackRepeat = {1, 1}, .blackPattern = {63.75}})->sensor->black[2],
                 63.75);
    }

    void linearAndMonochromeFilesGiveTheirScene()
    {
        const SourcePointer linear =
            made(orange, {.pattern = "RGB", .black = {200, 260, 310}, .neutral = {0.5, 1, 0.8}});
        VERIFY_NEAR(largestDifference(render(linear, Edit()), expected(size, orange)), 0, 1e-3);
        const SourcePointer monochrome = made(orange, {.pattern = "M", .black = {512}, .white = 16383});
        VERIFY_NEAR(pixelOf(render(monochrome, Edit()), 9, 9), greyOf(0.2), 2e-4);
    }

    void gainMapsEvenOutShading()
    {
        // Each colour falls off in its own way. The right third is overexposed.
        const std::array<std::vector<float>, 3> corners{{{1, 3, 2, 2.5}, {1, 2, 1.5, 2}, {1.2F, 1.5, 1, 2}}};
        const Scene scene = [&](int x, int y) {
            Vector3 light = x > 64 ? greyOf(20) : orange(x, y);
            const double across = (x + 0.5) / size.width();
            for (int colour = 0; colour < 3; ++colour) {
                const std::vector<float> &gains = corners[colour];
                light[colour] /= std::lerp(std::lerp(gains[0], gains[1], across), std::lerp(gains[2], gains[3], across),
                                           (y + 0.5) / size.height());
            }
            return light;
        };
        QByteArrayList opcodes{QByteArray::fromHex("00000004 01030000 00000001 00000008 00000000 00000000")};
        for (const QPoint site : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)})
            opcodes += gainMapOpcode(size, site, 2, {2, 2}, corners[2 - site.manhattanLength()]);
        const SourcePointer raw = made(
            scene,
            {.pattern = "BGGR", .neutral = {0.5, 1, 0.8}, .crop = {3, 5, 90, 60}, .opcodeList2 = opcodeList(opcodes)});

        const Bitmap out = render(raw, Edit());
        VERIFY_NEAR(largestDifference(out.part({6, 6, 48, 48}), expected({48, 48}, orange)), 0, 5e-4);
        VERIFY_NEAR(largestDifference(renderZoomedOut(raw, {}, 0.5, QRect(3, 3, 24, 24)), expected({24, 24}, orange)),
                    0, 5e-4);
        VERIFY_NEAR(pixelOf(out, 80, 50), greyOf(pixelOf(out, 80, 50)[1]), 1e-3);
        VERIFY_NEAR(lightOnGrey(*raw, {}, {40, 40, 9, 9}).kelvin, lightOnGrey(*raw, {}, {4, 4, 9, 9}).kelvin, 10);
    }

    void damagedGainMapsAreRefused()
    {
        const QByteArray sound = gainMapOpcode(size, {}, 1, {2, 2}, {1, 1, 1, 1});
        for (const QByteArray &opcodes : {opcodeList({sound.chopped(1)}), opcodeList({sound, ""}),
                                          opcodeList({gainMapOpcode(size, {}, 1, {1 << 30, 1 << 30}, {1, 1, 1, 1})}),
                                          opcodeList({gainMapOpcode(size, {}, 0, {2, 2}, {1, 1, 1, 1})}),
                                          opcodeList({gainMapOpcode(size, {}, 1, {2, 2}, {1, 1, 1, NAN})})})
            QVERIFY(errorOf([&] { made(orange, {.opcodeList2 = opcodes}); }).contains("gain maps"));
    }

    void baselineExposureIsPartOfTheLookOnly()
    {
        const Scene dim = [](int, int) { return greyOf(0.02); };
        const SourcePointer raw = made(dim, {.baselineExposure = 1.5});
        VERIFY_NEAR(pixelOf(render(raw, Edit()), 9, 9), greyOf(0.02), 1e-4);
        QCOMPARE(toText(History::startFor(*raw).edit().settingsFor({"input"}, *raw).values.at("baseline")), "2.5");
    }

    // The camera balanced for daylight, under a lamp that its other matrix was measured in.
    void aNewWhiteBalanceBringsItsOwnMatrix()
    {
        const Matrix3 toXyz = rgbToXyz(srgbPrimaries);
        const Matrix3 cool = toXyz.inverted();
        const Matrix3 warm = Matrix3{{{{0.8, 0.2, 0}, {0.1, 0.8, 0.1}, {0, 0.3, 0.9}}}} * cool;
        const Chromaticity lamp = Temperature{2856, 0}.chromaticity();
        const Scene recorded = [&](int x, int y) { return warm * adapt(d65, lamp) * toXyz * orange(x, y); };
        const SourcePointer raw = made(recorded, {.calibrations = {{17, warm}, {21, cool}}});
        const Vector3 out = pixelOf(render(raw, {"white_balance.temperature=2856", "white_balance.tint=0"}), 9, 9);
        const double exposure = (warm * lamp.xyz())[1];
        VERIFY_NEAR(out, Matrix3::diagonal(greyOf(exposure)) * pixelOf(expected({1, 1}, orange), 0, 0), 1e-3);
    }

    // Left as it clipped, the sky would have 1.39 times as much red and blue as green.
    static void anOverexposedPhotoHasNoMagenta()
    {
        if (sampleFile("raw").isEmpty())
            QSKIP("No sample data");
        const SourcePointer raw = decode(sampleFile("raw/nikon_d5000_bracket_over.dng"));
        const Bitmap exact = render(raw, {}, {.longEdge = 1024});
        VERIFY_NEAR(meanDifference(renderZoomedOut(raw, {}, 1024.0 / raw->size().width()), exact), 0, 0.02);
        int bright = 0;
        int magenta = 0;
        for (int y = 0; y < exact.size().height(); ++y) {
            for (int x = 0; x < exact.size().width(); ++x) {
                const auto [red, green, blue] = pixelOf(exact, x, y);
                bright += green > 0.9 ? 1 : 0;
                magenta += green > 0.9 && std::min(red, blue) > 1.15 * green ? 1 : 0;
            }
        }
        QVERIFY2(magenta < bright / 1000, qPrintable(QString("%1 of %2").arg(magenta).arg(bright)));
    }
};

QTEST_GUILESS_MAIN(SensorsTest)
#include "sensors_test.moc"
