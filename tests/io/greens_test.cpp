#include "pipeline/io/decoder.h"
#include "pipeline/io/greens.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(480, 320);
constexpr int foliage = 230;

// Sky, a red wall, and foliage with detail down to single pixels.
Vector3 landscape(int x, int y)
{
    const double grain = 1 + 0.01 * (noise(x, y) - 0.5);
    if (y >= foliage)
        return {0.1 * noise(x, y, 1), 0.1 + 0.3 * noise(x, y, 1), 0.05};
    const Vector3 colour = x % 160 < 60 && y > 90 ? Vector3{0.5, 0.15, 0.1} : Vector3{0.15, 0.25 + y * 4e-4, 0.5};
    return {colour[0] * grain, colour[1] * grain, colour[2] * grain};
}

// The green in red's rows less the other.
using Difference = std::function<double(double across, double down, const Vector3 &colour)>;

Scene uneven(const Scene &scene, const Difference &difference, int redRow = 0)
{
    return [=](int x, int y) {
        Vector3 colour = scene(x, y);
        colour[1] +=
            (y % 2 == redRow ? 0.5 : -0.5) * difference(double(x) / size.width(), double(y) / size.height(), colour);
        return colour;
    };
}

// The mean error of the greens, as a share of their value, above the foliage. Within that it can be neither measured
// nor seen.
double errorOf(const Source &source, const Source &truth)
{
    double sum = 0;
    for (int y = 0; y < foliage; ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double wanted = truth.pixels.row<quint16>(y)[x];
            sum += std::abs(source.pixels.row<quint16>(y)[x] - wanted) / std::max(wanted - 2200, 500.0);
        }
    }
    return 2 * sum / (size.width() * foliage);
}

} // namespace

class GreensTest : public QObject {
    Q_OBJECT

private slots:
    static void unequalGreensAreEvened_data()
    {
        QTest::addColumn<Difference>("difference");
        QTest::newRow("a gain") << Difference([](double, double, const Vector3 &colour) { return 0.05 * colour[1]; });
        QTest::newRow("across the frame")
            << Difference([](double x, double, const Vector3 &colour) { return 0.16 * (x - 0.5) * colour[1]; });
        QTest::newRow("a saddle") << Difference([](double x, double y, const Vector3 &colour) {
            return 0.4 * (std::pow(x - 0.5, 2) - std::pow(y - 0.5, 2)) * colour[1];
        });
        QTest::newRow("leaks of red and blue")
            << Difference([](double, double, const Vector3 &colour) { return 0.03 * (colour[0] - colour[2]); });
    }

    static void unequalGreensAreEvened()
    {
        QFETCH(const Difference, difference);
        for (const QPoint red : {QPoint(0, 0), QPoint(1, 1), QPoint(1, 0)}) {
            const SourcePointer truth = makeRaw(size, landscape, red);
            const SourcePointer source = makeRaw(size, uneven(landscape, difference, red.y()), red);
            QVERIFY(errorOf(*source, *truth) > 0.012);
            evenGreens(*source);
            VERIFY_NEAR(errorOf(*source, *truth), 0, 0.003);
        }
    }

    static void aSoundMosaicIsNotTouched()
    {
        const Scene noisy = [](int x, int y) { return Vector3{0.1, 0.02 + 0.1 * noise(x, y), 0.1}; };
        // Lines of one pixel are what unequal greens look like.
        const Scene chart = [](int x, int y) {
            const double level = y < 160 ? 0.1 + 0.5 * (x % 2) : 0.3 + (x < 110 ? 0.02 * (y % 2) : 0);
            return Vector3{level, level, level};
        };
        for (const Scene &scene : {Scene(landscape), Scene(busyScene), noisy, chart}) {
            const SourcePointer source = makeRaw(size, scene);
            evenGreens(*source);
            QVERIFY(valuesOf(source->pixels) == valuesOf(makeRaw(size, scene)->pixels));
        }
    }

    static void aFileHasASmoothSkyAndKeepsItsClipping()
    {
        const QTemporaryDir folder;
        const Scene sky = [](int x, int) { return x < 400 ? Vector3{0.2, 0.3, 0.5} : Vector3{2, 2, 2}; };
        writeDng(folder.filePath("sky.dng"), size,
                 uneven(sky, [](double, double, const Vector3 &colour) { return 0.05 * colour[1]; }));
        const SourcePointer source = decode(folder.filePath("sky.dng"));
        const Bitmap picture = render(source, Edit());
        for (int step = 1; step < 8; ++step)
            VERIFY_NEAR(pixelOf(picture, 100 + step, 100 + step / 2), pixelOf(picture, 100, 100), 3e-4);
        QCOMPARE(valuesAt(source->pixels, 451, 100), Values{1});
    }
};

QTEST_GUILESS_MAIN(GreensTest)
#include "greens_test.moc"
