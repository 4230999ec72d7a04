#include "pipeline/core/raster.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"
#include "tests/support/sensor_noise.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(240, 192);
constexpr Vector3 asShot{2, 1, 1.5};
constexpr auto xTrans = "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG";
const QStringList on{"denoise.enabled=true"};
const QStringList smooth{"denoise.grain=0"};

Vector3 wall(int, int)
{
    return {0.12, 0.1, 0.08};
}

// Rings that get finer outward, beside a coloured disc.
Vector3 chart(int x, int y)
{
    if (std::hypot(x - 180, y - 60) < 35)
        return {0.3, 0.08, 0.05};
    const double level = 0.15 + 0.1 * std::cos((x * x + y * y) / 500.0);
    return {level, level, level};
}

// The pattern as it is seen from another photosite.
QByteArray shifted(const QByteArray &pattern, QPoint by)
{
    const int side = pattern.size() == 4 ? 2 : 6;
    QByteArray moved;
    for (int site = 0; site < pattern.size(); ++site)
        moved += pattern[(site / side + by.y()) % side * side + (site + by.x()) % side];
    return moved;
}

// In decibels, of pictures as an export encodes them.
double psnr(const SourcePointer &source, const QStringList &settings, const Bitmap &truth)
{
    const Bitmap result = render(source, editOf(*source, settings));
    const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    const auto encoded = [](double light) { return srgbCurve.encoded(std::clamp(float(light), 0.F, 1.F)); };
    double squares = 0;
    for (int y = 0; y < truth.size().height(); ++y) {
        for (int x = 0; x < truth.size().width(); ++x) {
            const Vector3 found = toSrgb * pixelOf(result, x, y);
            const Vector3 wanted = toSrgb * pixelOf(truth, x, y);
            for (int channel = 0; channel < 3; ++channel)
                squares += std::pow(encoded(found[channel]) - encoded(wanted[channel]), 2);
        }
    }
    return -10 * std::log10(squares / (3.0 * truth.size().width() * truth.size().height()));
}

double deviationOfGreen(const Bitmap &picture)
{
    const double mean = meanOf(picture, picture.rect())[1];
    double squares = 0;
    for (int y = 0; y < picture.size().height(); ++y)
        for (int x = 0; x < picture.size().width(); ++x)
            squares += std::pow(pixelOf(picture, x, y)[1] - mean, 2);
    return std::sqrt(squares / picture.size().width() / picture.size().height());
}

} // namespace

class DenoiseTest : public QObject {
    Q_OBJECT

    // From a scene in linear sRGB.
    SourcePointer rawOf(const QByteArray &pattern, const Scene &scene, QSize rawSize = size) const
    {
        const QString path = m_folder.filePath("raw.dng");
        writeDng(path, rawSize, scene,
                 {.pattern = pattern, .black = {4000, 4000, 4000, 4000}, .neutral = reciprocal(asShot)});
        return decode(path);
    }

    static void addSensors()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("Bayer") << QByteArray("GRBG");
        QTest::newRow("X-Trans") << QByteArray(xTrans);
    }

    QTemporaryDir m_folder;
    const SourcePointer m_wall = makeRaw(size, noisy(wall, 600, asShot), {1, 0}, asShot);

private slots:
    static void noiseIsMeasuredThroughTexture_data() { addSensors(); }

    void noiseIsMeasuredThroughTexture()
    {
        QFETCH(QByteArray, pattern);
        const Scene scene = [](int x, int y) {
            const double level = (0.002 + 0.5 * x * x / 640 / 640) * (y < 300 ? 0.6 + 0.8 * noise(x / 3, y / 3, 9) : 1);
            return Vector3{level, level, level};
        };
        const SourcePointer source = rawOf(pattern, noisy(scene, 3000, asShot, 4), {640, 480});
        const MosaicNoise found = source->overview->noise.get();
        const double electron = (65535 - 4000) / 3000.0;
        for (const double electrons : {10, 100, 1000})
            VERIFY_NEAR(std::sqrt((found.shot * electrons * electron + found.read) / (electrons + 16)) / electron, 1,
                        0.1);
    }

    static void everyPhaseGivesTheScene_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        for (const QPoint by : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}})
            QTest::newRow(shifted("RGGB", by)) << shifted("RGGB", by);
        for (const QPoint by : {QPoint(0, 0), {1, 2}, {2, 4}, {3, 0}, {5, 1}})
            QTest::addRow("X-Trans from %d, %d", by.x(), by.y()) << shifted(xTrans, by);
    }

    // Up to the edges too.
    void everyPhaseGivesTheScene()
    {
        QFETCH(QByteArray, pattern);
        const Scene ramp = [](int x, int y) { return Vector3{0.1 + x * 1e-3, 0.3 + y * 1e-3, 0.06}; };
        const QSize odd(61, 47);
        VERIFY_NEAR(
            largestDifference(render(rawOf(pattern, ramp, odd), on), render(rawOf("RGB", ramp, odd), QStringList())), 0,
            0.004);
    }

    static void beatsRegressionAndTheDemosaic_data() { addSensors(); }

    void beatsRegressionAndTheDemosaic()
    {
        QFETCH(QByteArray, pattern);
        const Bitmap truth = render(rawOf("RGB", chart), QStringList());
        const SourcePointer grainy = rawOf(pattern, noisy(chart, 400, asShot, 2));
        QVERIFY(psnr(grainy, on, truth) > psnr(grainy, {"denoise.method=regression"}, truth));
        const SourcePointer clean = rawOf(pattern, chart);
        QVERIFY(psnr(clean, on, truth) > psnr(clean, {}, truth) + 0.5);
    }

    static void shadowsKeepTheirLevelAndColour_data() { addSensors(); }

    // With so few electrons, a third of the samples are below black.
    void shadowsKeepTheirLevelAndColour()
    {
        QFETCH(QByteArray, pattern);
        constexpr double electrons = 2000;
        for (const double count : {0, 2, 10}) {
            const Scene scene = [=](int x, int) {
                const double level = x < size.width() ? count / electrons : (x - size.width()) * 1e-3;
                return Vector3{level, level, level};
            };
            const SourcePointer source = rawOf(pattern, noisy(scene, electrons, asShot, 4), {400, size.height()});
            for (const double mean : meanOf(render(source, on), grown({{}, size}, -10)))
                VERIFY_NEAR(mean * electrons, count, 0.3);
        }
    }

    void blownAreasAreAsTheDemosaicHasThem()
    {
        const Scene lamp = [](int x, int y) { return x > 120 ? Vector3{9, 9, 9} : wall(x, y); };
        const SourcePointer source = makeRaw(size, noisy(lamp, 600, asShot), {}, asShot);
        const QRect inside(130, 0, 110, size.height());
        VERIFY_NEAR(largestDifference(render(source, on).part(inside), render(source, QStringList()).part(inside)), 0,
                    0.02);
    }

    void strengthAndGrainGradeIt()
    {
        const auto left = [&](const QStringList &settings) {
            return deviationOfGreen(render(m_wall, settings)) / deviationOfGreen(render(m_wall, QStringList()));
        };
        VERIFY_NEAR(left(smooth), 0, 0.1);
        QVERIFY(left({"denoise.grain=0", "denoise.strength=1"}) > 2 * left(smooth));
        VERIFY_NEAR(left({"denoise.grain=50"}) / left({"denoise.grain=100"}), 0.5, 0.05);
        QVERIFY(left({"denoise.grain=100"}) > 0.8);
    }

    void noStrengthIsTheSameAsOff()
    {
        for (const SourcePointer &source : {m_wall, makeSource({60, 50}, noisy(wall, 600, asShot))})
            QCOMPARE(largestDifference(render(source, {"denoise.strength=0"}), render(source, QStringList())), 0.0);
    }

    void hotPixelsGoOnlyIfThatIsOn()
    {
        const Scene hot = [](int x, int y) { return x == 101 && y == 100 ? Vector3{2, 2, 2} : wall(x, y); };
        const SourcePointer source = makeRaw(size, hot, {}, asShot);
        const Bitmap flat = render(makeRaw(size, wall, {}, asShot), on);
        VERIFY_NEAR(largestDifference(render(source, on + QStringList{"hot_pixels.enabled=true"}), flat), 0, 0.002);
        QVERIFY(largestDifference(render(source, on), flat) > 0.1);
    }

    static void fringesAreRemoved()
    {
        constexpr double stretch = 0.006;
        const Scene rings = [](int x, int y) {
            const auto level = [&](double scale) {
                return 0.2 + 0.1 * std::cos(std::hypot(x - 119.5, y - 95.5) / (2.5 * scale));
            };
            return Vector3{level(1 + stretch), level(1), level(1)};
        };
        const SourcePointer source = makeRaw(size, rings);
        const auto fringes = [&](double amount) {
            Edit edit = editOf(*source, on + QStringList{"fringes.amount=" + QString::number(amount)});
            Settings settings = *edit.find({"fringes"});
            settings.values["measurement"] = QString(R"({"red": [%1, 0]})").arg(stretch);
            edit.set(settings);
            const Bitmap picture = render(source, edit);
            double largest = 0;
            for (int x = 10; x < size.width() - 10; ++x)
                largest = std::max(largest, std::abs(pixelOf(picture, x, 96)[0] - pixelOf(picture, x, 96)[1]));
            return largest;
        };
        VERIFY_NEAR(fringes(100) / fringes(0), 0, 0.3);
    }

    void theNoiseIsStoredWithTheEdit()
    {
        const SourcePointer source = rawOf("RGGB", noisy(wall, 600, asShot));
        Edit edit = editOf(*source, on);
        Settings settings = *edit.find({"denoise"});
        const QString stored = std::get<QString>(settings.values.at("measurement"));
        QVERIFY(stored.contains(source->sensor->fingerprint));

        const auto shotWith = [&](const QString &photo) {
            settings.values["measurement"] = QString(R"({"photo": "%1", "shot": 7, "read": 3})").arg(photo);
            edit.set(settings);
            return Plan(source, edit).development().denoising.value_or(Denoising()).noise.shot;
        };
        QCOMPARE(shotWith(source->sensor->fingerprint), 7.0);
        QCOMPARE(shotWith("another"), source->overview->noise.get().shot);
    }

    void onlyNoiseSettingsRunTheNetworkAgain()
    {
        const auto hashWith = [&](const QString &setting) {
            return Plan(m_wall, editOf(*m_wall, on + QStringList{setting})).denoisedHash();
        };
        for (const QString &setting :
             QStringList{"white_balance.temperature=3000", "denoise.grain=40", "fringes.amount=50"})
            QCOMPARE(hashWith(setting), hashWith("exposure.ev=1"));
        for (const QString &setting : QStringList{"denoise.strength=60", "hot_pixels.enabled=true"})
            QVERIFY(hashWith(setting) != hashWith("exposure.ev=1"));
    }

    void followsTheWhiteBalance()
    {
        const QStringList warm{"white_balance.temperature=9000"};
        const Vector3 wanted = meanOf(render(m_wall, warm), {{}, size});
        const Vector3 found = meanOf(render(m_wall, warm + on), {{}, size});
        for (int channel = 0; channel < 3; ++channel)
            VERIFY_NEAR(found[channel] / wanted[channel], 1, 0.01);
    }

    void otherMethodsAreTheirOperators()
    {
        const SourcePointer finished = makeSource({60, 50}, noisy(wall, 600, asShot));
        const QStringList regression{"regression.luma=0.75", "regression.strength=0.625"};
        const QStringList settings{"denoise.grain=25", "denoise.strength=62.5"};
        QCOMPARE(largestDifference(render(finished, settings), render(finished, regression)), 0.0);
        QCOMPARE(largestDifference(render(m_wall, settings + QStringList{"denoise.method=regression"}),
                                   render(m_wall, regression)),
                 0.0);
        QCOMPARE(largestDifference(render(finished, settings + QStringList{"denoise.method=nlmeans"}),
                                   render(finished, {"nlmeans.luma=0.75", "nlmeans.strength=100"})),
                 0.0);
    }

    void colourNoiseStandsAside()
    {
        QCOMPARE(largestDifference(render(m_wall, on + QStringList{"colour_noise.amount=100"}), render(m_wall, on)),
                 0.0);
    }

    // The rules for all operators have Bayer's pattern only.
    void xTransTilesEqualTheWhole()
    {
        const SourcePointer source = rawOf(shifted(xTrans, {1, 2}), noisy(chart, 400, asShot), {100, 70});
        const Edit edit = editOf(*source, on + QStringList{"hot_pixels.enabled=true"});
        Engine tiling({.tile = 47});
        VERIFY_NEAR(largestDifference(render(source, edit, {}, tiling), render(source, edit)), 0, 1e-4);
    }

    static void smallAndEmptyMosaicsWork()
    {
        for (const QSize tiny : {QSize(2, 2), QSize(6, 6), QSize(7, 300), QSize(300, 7)}) {
            for (const double level : {0.0, 0.2, 9.0}) {
                const SourcePointer source = makeRaw(tiny, [=](int, int) { return Vector3{level, level, level}; });
                VERIFY_NEAR(largestDifference(render(source, on), render(source, QStringList())), 0, 0.01);
            }
        }
    }

    // Stored edits depend on them. A better network is a new method, with files of its own.
    static void theWeightsNeverChange()
    {
        const auto digestOf = [](const QString &name) {
            return QCryptographicHash::hash(bytesIn(":/denoise/" + name), QCryptographicHash::Sha256).toHex();
        };
        QCOMPARE(digestOf("bayer.weights"), "dca583674b311cb450156338330e8cb3695d9721828742fdac9f9b2077d3866c");
        QCOMPARE(digestOf("xtrans.weights"), "394ba6ea8c345d5dbdb76c3beaddb13db64c9459ad15b0334faac81e5ba7d3bb");
    }

    static void beatsThemOnPhotos_data() { addSensors(); }

    // Prints the manual's figures.
    void beatsThemOnPhotos()
    {
        QFETCH(QByteArray, pattern);
        if (sampleFile("photo/kodak").isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        const Matrix3 usualCamera{{{{1.7, -0.6, -0.1}, {-0.2, 1.55, -0.35}, {0.03, -0.5, 1.47}}}};
        const Matrix3 toCamera = usualCamera.inverted() * rgbToRgb(workingPrimaries, srgbPrimaries);
        for (const double electrons : {1e9, 1000.0, 150.0}) {
            double demosaic = 0;
            double regression = 0;
            double network = 0;
            for (const QString &number : QStringList{"05", "19", "23"}) {
                const Bitmap truth = render(decode(sampleFile("photo/kodak/kodim" + number + ".png")), QStringList());
                // A stop darker, so that no noise is clipped.
                const Scene scene = [&](int x, int y) {
                    return Matrix3::diagonal({0.5, 0.5, 0.5}) * (toCamera * pixelOf(truth, x, y));
                };
                const auto source =
                    std::make_shared<Source>(*rawOf(pattern, noisy(scene, 2 * electrons, asShot, 1.5), truth.size()));
                source->sensor->xyzToCamera = toCamera * rgbToXyz(workingPrimaries).inverted();
                demosaic += psnr(source, {"exposure.ev=1"}, truth) / 3;
                regression += psnr(source, {"exposure.ev=1", "regression.enabled=true"}, truth) / 3;
                network += psnr(source, {"exposure.ev=1", "denoise.enabled=true"}, truth) / 3;
            }
            qInfo("%g electrons: demosaic %.1f, regression %.1f, network %.1f dB", electrons, demosaic, regression,
                  network);
            QVERIFY(network > std::max(demosaic, regression) + 0.5);
        }
    }
};

QTEST_GUILESS_MAIN(DenoiseTest)
#include "denoise_test.moc"
