#include "tests/support/blur_reference.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr std::array directions{Direction::Both, Direction::Horizontal, Direction::Vertical};

QStringList settingsOf(const QString &kind, double radius, Direction direction = Direction::Both)
{
    const QStringList keys{"both", "horizontal", "vertical"};
    return {"blur.kind=" + kind, QString("blur.radius=%1").arg(radius), "blur.direction=" + keys[int(direction)]};
}

Vector3 grey(double value)
{
    return {value, value, value};
}

// Within 0 and 1, with a frame one pixel wide that shows whether it is the last pixel that repeats.
SourcePointer framed(QSize size)
{
    return makeSource(size, [size](int x, int y) {
        if (x == 0 || y == size.height() - 1)
            return Vector3{1, 0, 1};
        if (y == 0 || x == size.width() - 1)
            return Vector3{0, 1, 0};
        return Vector3{noise(x, y), noise(x / 19, y / 13), x > y ? 0.9 : 0.1};
    });
}

// The library's response to a point at `place`, from there less the margin to there plus the margin.
std::vector<float> responseTo(Queue &queue, double sigma, int place)
{
    const int margin = gaussianMargin(sigma);
    std::vector<float> row(4 * margin + 1);
    row[2 * margin] = 1;
    const Image in = queue.upload(row, {place - 2 * margin, 0, 4 * margin + 1, 1});
    return queue.download(gaussianBlur(queue, in, {place - margin, 0, 2 * margin + 1, 1}, sigma));
}

void addKindsAndRadii()
{
    QTest::addColumn<QString>("kind");
    QTest::addColumn<double>("radius");
    for (const double radius : {0.6, 2.4, 2.5, 4.7, 6.9, 7.0, 13.0, 40.0, 150.0})
        QTest::addRow("gaussian %g", radius) << "gaussian" << radius;
    for (const double radius : {0.3, 1.0, 4.75, 40.0, 400.0})
        QTest::addRow("box %g", radius) << "box" << radius;
}

} // namespace

class BlurTest : public QObject {
    Q_OBJECT

    Engine m_tiling{{.tile = 61}};

private slots:
    static void matchesTheReference_data() { addKindsAndRadii(); }

    static void matchesTheReference()
    {
        QFETCH(QString, kind);
        QFETCH(double, radius);
        const bool isBox = kind == "box";
        const double gaussianTolerance = gaussianRegime(radius) == GaussianRegime::Direct ? 5e-4 : 6e-3;
        for (const QSize size : {QSize(149, 135), QSize(2, 3)}) {
            const SourcePointer source = framed(size);
            for (const Direction direction : directions) {
                const Bitmap expected = (isBox ? referenceBox : referenceGaussian)(source->pixels, radius, direction);
                VERIFY_NEAR(largestDifference(render(source, settingsOf(kind, radius, direction)), expected), 0,
                            isBox ? 2e-5 : gaussianTolerance);
            }
        }
    }

    static void tilesEqualTheWhole_data() { addKindsAndRadii(); }

    void tilesEqualTheWhole()
    {
        QFETCH(QString, kind);
        QFETCH(double, radius);
        const SourcePointer source =
            makeSource({431, 173}, [](int x, int y) { return noise(x, y, 9) > 0.9995 ? grey(1000) : busyScene(x, y); });
        for (const Direction direction : directions) {
            const Edit edit = editOf(*source, settingsOf(kind, radius, direction));
            VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), render(source, edit)), 0, 1e-4);
        }
    }

    static void aVeryBrightPointLeavesNoHaloOrTrail_data() { addKindsAndRadii(); }

    static void aVeryBrightPointLeavesNoHaloOrTrail()
    {
        QFETCH(QString, kind);
        QFETCH(double, radius);
        constexpr double background = 0.01;
        const QPoint point(45, 41);
        const SourcePointer source =
            makeSource({400, 200}, [&](int x, int y) { return grey(QPoint(x, y) == point ? 1e6 : background); });
        const Bitmap result = render(source, settingsOf(kind, radius));
        const int reach = kind == "box" ? boxMargin(radius) : gaussianMargin(radius);
        double lowest = HUGE_VAL;
        double trail = 0;
        for (int y = 0; y < result.size().height(); ++y) {
            for (int x = 0; x < result.size().width(); ++x) {
                const double value = pixelOf(result, x, y)[1];
                lowest = std::min(lowest, value);
                if (std::max(x - point.x(), y - point.y()) > reach)
                    trail = std::max(trail, value - background);
            }
        }
        QVERIFY(lowest > background - 1e-6);
        VERIFY_NEAR(trail, 0, kind == "box" ? 1e-6 : 1e-3);
    }

    // Wherever it lies on the grid, a point keeps its light and its place, and spreads by sigma.
    static void everySigmaGivesABell()
    {
        Queue queue(sharedEngine().device(), sharedEngine().memoryBudget());
        for (int step = 0; step < 100; ++step) {
            const double sigma = std::pow(1.06, step);
            const int margin = gaussianMargin(sigma);
            QVERIFY(margin <= 5.1 * sigma);
            const std::vector<float> response = responseTo(queue, sigma, 37 * step - 500);
            const double peak = 1 / (sigma * std::sqrt(2 * std::numbers::pi));
            std::array<double, 3> moments{};
            for (int offset = -margin; offset <= margin; ++offset) {
                const double value = response[offset + margin];
                VERIFY_NEAR(value / peak, std::exp(-std::pow(offset / sigma, 2) / 2), 0.02);
                for (int power = 0; power < 3; ++power)
                    moments[power] += value * std::pow(offset / sigma, power);
            }
            VERIFY_NEAR(moments[0], 1, 1e-5);
            VERIFY_NEAR(moments[1], 0, 1e-5);
            VERIFY_NEAR(moments[2], 1, 0.025);
        }
    }

    static void regimesMeetWithNoVisibleStep()
    {
        const SourcePointer source = framed({149, 135});
        for (const double limit : {2.5, 7.0}) {
            const double below = limit - 1e-3;
            QVERIFY(gaussianRegime(below) != gaussianRegime(limit));
            VERIFY_NEAR(largestDifference(render(source, settingsOf("gaussian", below)),
                                          render(source, settingsOf("gaussian", limit))),
                        0, 0.005);
        }
    }

    static void radiiScaleWithTheZoom()
    {
        const SourcePointer source = framed({300, 200});
        const Bitmap small = renderZoomedOut(source, {}, 0.25);
        const auto zoomedOut = [&](const QString &kind, double radius) {
            return renderZoomedOut(source, editOf(*source, settingsOf(kind, radius)), 0.25);
        };
        VERIFY_NEAR(largestDifference(zoomedOut("gaussian", 6), referenceGaussian(small, 1.5)), 0, 5e-4);
        // A width of 21 pixels becomes one of 5.25.
        VERIFY_NEAR(largestDifference(zoomedOut("box", 10), referenceBox(small, 2.125)), 0, 1e-5);
        QCOMPARE(largestDifference(zoomedOut("box", 1), small), 0);
    }

    static void hiddenColourDoesNotBleed_data()
    {
        QTest::addColumn<double>("radius");
        QTest::newRow("at full size") << 4.0;
        QTest::newRow("on the preview") << 300.0;
    }

    static void hiddenColourDoesNotBleed()
    {
        QFETCH(double, radius);
        const Vector3 visible{0.8, 0.4, 0.1};
        const SourcePointer source = makeSource(
            {2048, 4}, [&](int x, int) { return x < 1000 ? visible : grey(5); }, [](int x, int) { return x < 1000; });
        const Bitmap result = render(source, settingsOf("gaussian", radius));
        for (const int x : {1000 - int(radius), 1000, 1000 + int(radius)}) {
            VERIFY_NEAR(pixelOf(result, x, 2), visible, 1e-4);
            VERIFY_NEAR(result.row<float>(2)[4 * x + 3], std::erfc((x - 999.5) / radius / std::sqrt(2)) / 2, 4e-3);
        }
    }

    void theWidestBlursComeFromThePreview()
    {
        const SourcePointer source = makeSource({2100, 30}, [](int x, int y) {
            return Vector3{noise(x / 300, 0), x < 900 ? 0.9 : 0.1, 0.5 + 0.1 * noise(x, y)};
        });
        for (const auto &[kind, radius] : {std::pair{QString("gaussian"), 200.0}, {"box", 600.0}}) {
            const Edit edit = editOf(*source, settingsOf(kind, radius));
            const Bitmap whole = render(source, edit);
            const auto reference = kind == "box" ? referenceBox : referenceGaussian;
            VERIFY_NEAR(largestDifference(whole, reference(source->pixels, radius, Direction::Both)), 0, 0.02);
            VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), whole), 0, 1e-5);
        }
    }

    static void theWidestBlursFitASmallMemory()
    {
        const Vector3 colour{0.2, 0.4, 0.6};
        const SourcePointer source = makeSource({4000, 600}, [&](int, int) { return colour; });
        Engine small({.memory = 24 << 20});
        for (const Direction direction : directions) {
            const Edit edit = editOf(*source, settingsOf("gaussian", 1000, direction));
            VERIFY_NEAR(pixelOf(render(source, edit, {}, small), 2000, 300), colour, 1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(BlurTest)
#include "blur_test.moc"
