#include "pipeline/io/blur_radius.h"
#include "pipeline/io/overview.h"
#include "tests/support/near.h"
#include "tests/support/sensor_noise.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(360, 300);
constexpr double dark = 0.08;
constexpr double light = 0.5;

// Slanting bars 30 pixels wide, blurred by a Gaussian.
Scene bars(double sigma)
{
    return [sigma](int x, int y) {
        const double across = std::abs(std::remainder(x * std::cos(0.2) + y * std::sin(0.2), 60)) - 15;
        const double value = dark + (light - dark) * std::erfc(across / sigma / std::numbers::sqrt2) / 2;
        return Vector3{value, value, value};
    };
}

SourcePointer rawOf(const Scene &scene)
{
    const std::shared_ptr<Source> raw = makeRaw(size, noisy(scene, 30'000, {1, 1, 1}));
    raw->overview = std::make_shared<const Overview>(Overview::of(*raw));
    return raw;
}

// As an export would hold it, for measuring.
double blurOf(const Bitmap &picture)
{
    return blurRadiusOf(*makeSource(picture.size(), [&](int x, int y) { return pixelOf(picture, x, y); }));
}

} // namespace

class CaptureSharpenTest : public QObject {
    Q_OBJECT

private slots:
    static void theRadiusIsMeasured()
    {
        for (const double sigma : {0.45, 0.7, 1.0, 1.3}) {
            VERIFY_NEAR(blurRadiusOf(*rawOf(bars(sigma))), sigma, 0.05);
            VERIFY_NEAR(blurRadiusOf(*makeSource(size, bars(sigma))), sigma, 0.02);
        }
        // Neither what is out of focus counts, nor what is clipped and so seems sharp.
        const Scene mixed = [](int x, int y) {
            const double value = y < 100 ? bars(0.8)(x, y)[1] : y < 200 ? bars(1.4)(x, y)[1] : 7 * bars(0.8)(x, y)[1];
            return Vector3{value, value, value};
        };
        VERIFY_NEAR(blurRadiusOf(*rawOf(mixed)), 0.8, 0.05);
    }

    static void theRadiusIsStoredAndNeverCopied()
    {
        const SourcePointer raw = rawOf(bars(0.9));
        const Edit edit = editOf(*raw, {"capture_sharpen.enabled=true"});
        QCOMPARE(edit.find({"capture_sharpen"})->values.at("radius"), Value(blurRadiusOf(*raw)));
        QVERIFY(findOperatorType("capture_sharpen")->parameter("radius")->measured);
        QCOMPARE(largestDifference(render(raw, edit), render(raw, {"capture_sharpen.radius=0"})), 0.0);
    }

    static void edgesGetSteeperWithoutHalos()
    {
        for (const double sigma : {0.6, 0.9, 1.3}) {
            const Bitmap out = render(makeSource(size, bars(sigma)), {"capture_sharpen.amount=100"});
            QCOMPARE_LT(blurOf(out), 0.7 * sigma);
            out.forEachPixel([](const auto *pixel) { QVERIFY(pixel[1] > dark - 1e-3 && pixel[1] < light + 1e-3); });
        }
    }

    static void thinLinesGetTheirContrastBack()
    {
        const auto lines = [](int x, int) {
            const double value = 0.1 + 0.2 * std::exp(-std::pow(x % 40 - 20, 2) / (2 * 0.9 * 0.9));
            return Vector3{value, value / 2, value / 4};
        };
        const Vector3 peak = pixelOf(
            render(makeSource(size, lines), {"capture_sharpen.amount=100", "capture_sharpen.radius=0.8"}), 100, 50);
        QCOMPARE_GT(peak[0], 0.4);
        VERIFY_NEAR(peak[0] / peak[2], 4, 1e-3);
    }

    static void noiseIsLeftAlone()
    {
        const SourcePointer raw = rawOf([](int x, int y) {
            return y < 100 ? bars(0.8)(x, y) : y < 200 ? bars(6)(x, y) : Vector3{0.2, 0.05 + x * 1e-3, 0.3};
        });
        const Bitmap before = render(raw, Edit());
        const Bitmap after = render(raw, {"capture_sharpen.amount=100"});
        const Bitmap unguarded = render(raw, {"capture_sharpen.amount=100", "capture_sharpen.threshold=0"});
        const auto shareIn = [&](const QRect &area) {
            return meanDifference(after.part(area), before.part(area)) /
                   meanDifference(unguarded.part(area), before.part(area));
        };
        QCOMPARE_LT(blurOf(after.part({0, 0, 360, 90})), 0.6);
        QCOMPARE_LT(shareIn({0, 110, 360, 80}), 0.2);
        QCOMPARE_LT(shareIn({0, 210, 360, 90}), 0.02);
    }
};

QTEST_GUILESS_MAIN(CaptureSharpenTest)
#include "capture_sharpen_test.moc"
