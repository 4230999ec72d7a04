#include "pipeline/core/raster.h"
#include "pipeline/edit/history.h"
#include "pipeline/operators/colour_noise/sample_noise.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/support/sensor_noise.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(320, 256);
constexpr Vector3 asShot{2, 1, 1.5};

Vector3 wall(int, int)
{
    return {0.12, 0.1, 0.08};
}

double luminanceOf(const Vector3 &colour)
{
    return (rgbToXyz(workingPrimaries) * colour)[1];
}

// The standard deviation of the hue and saturation of blocks.
double colourNoise(const Bitmap &picture, int block = 1)
{
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int y = 0; y + block <= picture.size().height(); y += block) {
        for (int x = 0; x + block <= picture.size().width(); x += block, ++count) {
            const Vector3 mean = meanOf(picture, {x, y, block, block});
            const double warmth = (mean[0] - mean[2]) / luminanceOf(mean);
            sum += warmth;
            squares += warmth * warmth;
        }
    }
    return std::sqrt(squares / count - sum * sum / count / count);
}

// The share that the operator leaves.
double left(const SourcePointer &source, const QStringList &others = {}, int block = 1)
{
    return colourNoise(render(source, others + QStringList{"colour_noise.enabled=true"}), block) /
           colourNoise(render(source, others), block);
}

} // namespace

class ColourNoiseTest : public QObject {
    Q_OBJECT

    const SourcePointer m_wall = makeRaw(size, noisy(wall, 600, asShot), {1, 0}, asShot);

private slots:
    static void noiseIsMeasuredThroughTexture()
    {
        const Scene scene = [](int x, int y) {
            const double level = (0.01 + 0.5 * x * x / 640 / 640) * (y < 200 ? 0.6 + 0.8 * noise(x / 3, y / 3, 9) : 1);
            return Vector3{level, level, level};
        };
        const SourcePointer source = makeRaw({640, 480}, noisy(scene, 3000, asShot), {}, asShot);
        const SampleNoise found = SampleNoise::of(*source);
        // A quarter of the photosites are red, and half are green.
        const double range = source->sensor->white - source->sensor->black[1];
        for (const auto &[channel, share] : {std::pair(0, 0.25), {1, 0.5}, {2, 0.25}})
            VERIFY_NEAR((found.shot[channel] * 0.1 * range + found.read[channel]) /
                            (0.1 * range * range / 3000 / share),
                        1, 0.25);
    }

    void specklesAndBlotchesGo()
    {
        VERIFY_NEAR(left(m_wall), 0, 0.15);
        VERIFY_NEAR(left(m_wall, {}, 8), 0, 0.45);
    }

    void regressionStillFindsTheNoise()
    {
        const auto grain = [&](const QStringList &settings) {
            const Bitmap picture = render(m_wall, settings);
            double sum = 0;
            for (int x = 1; x < size.width(); ++x)
                for (int y = 0; y < size.height(); ++y)
                    sum += std::pow(luminanceOf(pixelOf(picture, x, y)) - luminanceOf(pixelOf(picture, x - 1, y)), 2);
            return std::sqrt(sum);
        };
        VERIFY_NEAR(grain({"regression.enabled=true", "colour_noise.enabled=true"}) /
                        grain({"regression.enabled=true"}),
                    1, 0.01);
    }

    // Or switching Denoise on would make thumbnails noisier.
    void itStandsInWhereTheNetworkIsLeftOut()
    {
        const auto zoomedOut = [&](const QStringList &settings) {
            return renderZoomedOut(m_wall, editOf(*m_wall, settings), 0.5);
        };
        const double both = colourNoise(zoomedOut({"denoise.enabled=true", "colour_noise.enabled=true"}));
        QCOMPARE(both, colourNoise(zoomedOut({"colour_noise.enabled=true"})));
        QVERIFY(both < colourNoise(zoomedOut({"denoise.enabled=true"})) / 2);
    }

    void theAmountGradesIt()
    {
        const auto at = [&](const char *amount) {
            return colourNoise(render(m_wall, {"colour_noise.amount=" + QLatin1String(amount)}));
        };
        QCOMPARE(at("0"), colourNoise(render(m_wall, Edit())));
        QVERIFY(at("5") < at("0"));
        QVERIFY(at("20") < 0.8 * at("5"));
        QVERIFY(at("50") < 0.8 * at("20"));
        QVERIFY(at("100") < at("50"));
    }

    void luminanceAndMeanColourStay()
    {
        const Bitmap before = render(m_wall, Edit());
        const Bitmap after = render(m_wall, {"colour_noise.enabled=true"});
        for (int y = 0; y < size.height(); y += 3)
            for (int x = 0; x < size.width(); x += 3)
                VERIFY_NEAR(luminanceOf(pixelOf(after, x, y)), luminanceOf(pixelOf(before, x, y)), 1e-6);
        VERIFY_NEAR(meanOf(after, after.rect()), meanOf(before, before.rect()), 5e-4);
    }

    void itFollowsBalanceAndBaseline()
    {
        VERIFY_NEAR(left(m_wall, {"input.baseline=3"}), left(m_wall), 0.005);
        VERIFY_NEAR(left(m_wall, {"white_balance.temperature=6000"}), 0, 0.15);
    }

    static void itFollowsShading()
    {
        const auto source = makeRaw(size, noisy(wall, 600, asShot), {}, asShot);
        source->sensor->shading = {{2, 2}, {{5, 5, 5}, {5, 5, 5}, {5, 5, 5}, {5, 5, 5}}};
        VERIFY_NEAR(left(source), 0, 0.15);
    }

    static void aBlackFrameIsCleanedToo()
    {
        const SourcePointer source = makeRaw(size, [](int x, int y) {
            return Vector3{1e-3 * gaussian(x, y, 0), 1e-3 * gaussian(x, y, 1), 1e-3 * gaussian(x, y, 2)};
        });
        const auto colourIn = [&](const QStringList &settings) {
            const Bitmap picture = render(source, settings);
            double sum = 0;
            for (int y = 0; y < size.height(); ++y)
                for (int x = 0; x < size.width(); ++x)
                    sum += std::abs(pixelOf(picture, x, y)[0] - pixelOf(picture, x, y)[2]);
            return sum;
        };
        VERIFY_NEAR(colourIn({"colour_noise.enabled=true"}) / colourIn({}), 0, 0.15);
    }

    static void aFinishedPictureIsMeasuredToo()
    {
        VERIFY_NEAR(left(makeSource(size, noisy(wall, 600, asShot))), 0, 0.2);
    }

    // The red and the green are as light as the wall, so luminance is no help.
    static void edgesAndSmallThingsKeepTheirColour()
    {
        const QRect berry(61, 91, 5, 5);
        const QRect leaf(203, 0, 200, 300);
        const Scene scene = [&](int x, int y) {
            if (berry.contains(x, y))
                return Vector3{0.3, 0.035, 0.035};
            return leaf.contains(x, y) ? Vector3{0.04, 0.135, 0.03} : wall(x, y);
        };
        const SourcePointer source = makeRaw(size, noisy(scene, 1500, asShot), {}, asShot);
        const Bitmap before = render(source, Edit());
        const Bitmap after = render(source, {"colour_noise.enabled=true"});
        VERIFY_NEAR(meanOf(after, grown(berry, -1)), meanOf(before, grown(berry, -1)), 0.012);
        for (int x = leaf.left() - 12; x < leaf.left() + 12; ++x) {
            // Red steps by 0.08, and its noise is 0.013.
            const double distance = std::abs(x + 0.5 - leaf.left());
            VERIFY_NEAR(meanOf(after, {x, 0, 1, size.height()}), meanOf(before, {x, 0, 1, size.height()}),
                        0.002 + 0.013 / std::max(distance, 1.0));
        }
    }

    static void aCleanPictureStays()
    {
        const Scene chart = [](int x, int y) {
            const auto channel = [&](int seed) { return 0.05 + 0.4 * noise(x / 45, y / 37, seed) + 1e-4 * x; };
            return Vector3{channel(0), channel(1), channel(2)};
        };
        const SourcePointer source = makeRaw(size, chart, {}, asShot);
        VERIFY_NEAR(largestDifference(render(source, {"colour_noise.enabled=true"}), render(source, Edit())), 0, 5e-4);
    }

    // The rules' pictures are too small for the highest pyramid to have an inside.
    static void tilesOfAVeryNoisyPhotoEqualTheWhole()
    {
        const SourcePointer source = makeRaw({333, 251}, noisy(wall, 150, asShot), {0, 1}, asShot);
        const Edit edit = editOf(*source, {"colour_noise.enabled=true"});
        const Bitmap whole = render(source, edit);
        for (const QRect &part :
             {QRect(0, 0, 1, 1), QRect(332, 250, 1, 1), QRect(143, 111, 34, 18), QRect(160, 127, 17, 17)})
            VERIFY_NEAR(largestDifference(render(source, edit, {.region = part}), whole.part(part)), 0, 1e-6);
    }

    void itIsInTheDefaultLookOfColourRaws()
    {
        const auto isOn = [](const Source &source) {
            return History::startFor(source).edit().isActive({"colour_noise"});
        };
        QVERIFY(isOn(*m_wall));
        QVERIFY(!isOn(*makeSource(size, wall)));
        const auto monochrome = makeRaw(size, wall);
        monochrome->sensor->isMonochrome = true;
        QVERIFY(!isOn(*monochrome));
    }
};

QTEST_GUILESS_MAIN(ColourNoiseTest)
#include "colour_noise_test.moc"
