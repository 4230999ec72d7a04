// Exposure, the display transforms and sharpening.

#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

SourcePointer row(const std::vector<Vector3> &colours)
{
    return makeSource({int(colours.size()), 1}, [&](int x, int) { return colours[x]; });
}

Vector3 greyOf(double level)
{
    return {level, level, level};
}

Vector3 greyOfLightness(double lightness)
{
    return greyOf(std::pow((lightness + 16) / 116, 3));
}

double lightnessOf(const Vector3 &grey)
{
    return 116 * std::cbrt(grey[1]) - 16;
}

} // namespace

class ToneTest : public QObject {
    Q_OBJECT

private slots:
    static void exposureCountsStops()
    {
        VERIFY_NEAR(pixelOf(render(row({{0.1, 0.2, -0.3}}), {"exposure.ev=2"}), 0, 0), (Vector3{0.4, 0.8, -1.2}), 1e-6);
    }

    static void displayKeepsGreyAndReachesWhite()
    {
        const Bitmap out = render(row({greyOf(0), greyOf(0.18), greyOf(0.18 * 32), greyOf(1000), {9000, 3000, 100}}),
                                  {"display.white=5", "display.contrast=2"});
        const std::array expected{0.0, 0.18, 1.0, 1.0, 1.0};
        for (int x = 0; x < 5; ++x)
            VERIFY_NEAR(pixelOf(out, x, 0), greyOf(expected[x]), 1e-5);
    }

    static void displayKeepsHueAndOrderAtEveryExposure()
    {
        std::vector<Vector3> oranges;
        oranges.reserve(60);
        for (int step = 0; step < 60; ++step)
            oranges.push_back(Matrix3::diagonal(greyOf(0.01 * std::exp2(step / 6.0))) * Vector3{1, 0.4, 0.1});
        const Bitmap out = render(row(oranges), {"display.enabled=true"});
        for (int x = 1; x < 60; ++x) {
            const auto [red, green, blue] = pixelOf(out, x, 0);
            VERIFY_NEAR((green - blue) / (red - blue), 1.0 / 3, 1e-3);
            QVERIFY(red <= 1.000001 && blue > pixelOf(out, x - 1, 0)[2] && green > pixelOf(out, x - 1, 0)[1]);
        }
        const auto [red, green, blue] = pixelOf(render(row(oranges), {"display.hue=0"}), 45, 0);
        QCOMPARE_GT((green - blue) / (red - blue), 0.5);
    }

    static void tonemapGivesThePublishedValues_data()
    {
        QTest::addColumn<QString>("curve");
        QTest::addColumn<double>("brightest");
        QTest::addColumn<double>("expected");
        QTest::newRow("reinhard") << "reinhard" << 100.0 << 15.2542;
        QTest::newRow("filmic") << "filmic" << 100.0 << 50.8028;
        QTest::newRow("drago, lwmax 1") << "drago" << 100.0 << 27.5615;
        QTest::newRow("drago, lwmax 2") << "drago" << 200.0 << 18.4593;
    }

    static void tonemapGivesThePublishedValues()
    {
        QFETCH(QString, curve);
        QFETCH(double, brightest);
        QFETCH(double, expected);
        for (const QString &colour : QStringList{"lab", "natural"}) {
            const Bitmap out = render(row({greyOfLightness(18), greyOfLightness(brightest)}),
                                      {"tonemap.operator=" + curve, "tonemap.colour=" + colour});
            VERIFY_NEAR(lightnessOf(pixelOf(out, 0, 0)), expected, 1e-3);
        }
    }

    static void naturalTonemapKeepsShadowColourAndStaysUnderWhite()
    {
        const Bitmap out = render(row({{0.04, 0.02, 0.01}, {40, 2, 1}, greyOf(60)}), {"tonemap.operator=drago"});
        VERIFY_NEAR(pixelOf(out, 0, 0)[0] / pixelOf(out, 0, 0)[2], 4, 1e-2);
        QVERIFY(pixelOf(out, 1, 0)[0] <= 1 && pixelOf(out, 1, 0)[0] > 2 * pixelOf(out, 1, 0)[1]);
        VERIFY_NEAR(pixelOf(out, 2, 0), greyOf(1), 1e-4);
    }

    static void onlyTheLastDisplayTransformRuns()
    {
        const SourcePointer source = makeSource({9, 9}, busyScene);
        QCOMPARE(largestDifference(render(source, {"display.enabled=true", "tonemap.enabled=true"}),
                                   render(source, {"tonemap.enabled=true"})),
                 0.0);
    }

    static void sharpenSteepensEdgesAndKeepsColourAndFlats()
    {
        const SourcePointer edge = makeSource({40, 3}, [](int x, int) {
            const double level = x < 20 ? 0.1 : 0.4;
            return Vector3{2 * level, level, level / 2};
        });
        const Bitmap out = render(edge, {"sharpen.amount=1"});
        VERIFY_NEAR(pixelOf(out, 5, 1), pixelOf(edge->pixels, 5, 1), 1e-6);
        QVERIFY(pixelOf(out, 19, 1)[1] < 0.08 && pixelOf(out, 20, 1)[1] > 0.48);
        VERIFY_NEAR(pixelOf(out, 20, 1)[0] / pixelOf(out, 20, 1)[2], 4, 1e-5);
        QCOMPARE(largestDifference(render(edge, {"sharpen.amount=0"}), edge->pixels), 0.0);
    }

    static void sharpenSparesNoiseUnderItsThreshold()
    {
        const SourcePointer noisy = makeSource({32, 32}, [](int x, int y) { return greyOf(0.2 + 0.01 * noise(x, y)); });
        const auto change = [&](const QString &threshold) {
            return meanDifference(render(noisy, {"sharpen.threshold=" + threshold}), noisy->pixels);
        };
        QCOMPARE_LT(change("3"), change("0") / 10);
    }
};

QTEST_GUILESS_MAIN(ToneTest)
#include "tone_test.moc"
