#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>

#include <map>

using namespace calotype;
using namespace calotype::test;

namespace {

using Field = std::function<double(int x, int y)>;

// What tonemap.detail=1 adds to each pixel's L*, for a grey picture given in L*.
Field addedLightness(QSize size, const Field &lightness)
{
    const SourcePointer source = makeSource(size, [&](int x, int y) {
        const double level = std::pow((lightness(x, y) + 16) / 116, 3);
        return Vector3{level, level, level};
    });
    const QStringList curve{"tonemap.operator=reinhard", "tonemap.colour=lab"};
    return [with = render(source, curve + QStringList{"tonemap.detail=1"}), without = render(source, curve)](int x,
                                                                                                             int y) {
        return 116 * (std::cbrt(pixelOf(with, x, y)[1]) - std::cbrt(pixelOf(without, x, y)[1]));
    };
}

// The plain bilateral grid, which is right away from the borders and up to L* = 100.
class ReferenceGrid {
public:
    ReferenceGrid(QSize size, Field lightness)
        : m_cell(0.03 * std::min(size.width(), size.height())), m_lightness(std::move(lightness))
    {
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                forCorners(x, y,
                           [&](Cell cell, double weight) { m_density[cell] += weight * 100 / (m_cell * m_cell); });
    }

    double added(int x, int y)
    {
        double slope = 0;
        forCorners(x, y, [&](Cell cell, double weight) {
            slope +=
                weight * (4 * (blurred(cell, 1) - blurred(cell, -1)) + 2 * (blurred(cell, 2) - blurred(cell, -2))) / 16;
        });
        return -0.04 * cellLightness * slope;
    }

private:
    using Cell = std::array<int, 3>;
    static constexpr double cellLightness = 100.0 / 13;

    void forCorners(int x, int y, const std::function<void(Cell, double)> &visit) const
    {
        const Vector3 place{(x + 0.5) / m_cell, (y + 0.5) / m_cell, m_lightness(x, y) / cellLightness};
        for (int corner = 0; corner < 8; ++corner) {
            Cell cell{};
            double weight = 1;
            for (int axis = 0; axis < 3; ++axis) {
                cell[axis] = int(place[axis]) + (corner >> axis & 1);
                weight *= 1 - std::abs(place[axis] - cell[axis]);
            }
            visit(cell, weight);
        }
    }

    double blurred(Cell cell, int up)
    {
        constexpr std::array binomial{1, 4, 6, 4, 1};
        double sum = 0;
        for (int j = 0; j < 5; ++j)
            for (int i = 0; i < 5; ++i)
                sum += binomial[i] * binomial[j] * m_density[{cell[0] + i - 2, cell[1] + j - 2, cell[2] + up}];
        return sum / 256;
    }

    double m_cell;
    Field m_lightness;
    std::map<Cell, double> m_density;
};

} // namespace

class TonemapDetailTest : public QObject {
    Q_OBJECT

private slots:
    static void matchesTheReferenceInside()
    {
        const QSize size(260, 200);
        const Field lightness = [](int x, int y) { return 30 + 45 * noise(x / 19, y / 13) + 15 * noise(x, y, 1); };
        const Field added = addedLightness(size, lightness);
        ReferenceGrid reference(size, lightness);
        double largest = 0;
        for (int y = 30; y < 170; y += 7) {
            for (int x = 30; x < 230; x += 5) {
                VERIFY_NEAR(added(x, y), reference.added(x, y), 0.01);
                largest = std::max(largest, added(x, y));
            }
        }
        QCOMPARE_GT(largest, 3.0);
    }

    static void doesNotFadeAtTheBorders()
    {
        const Field added = addedLightness({200, 200}, [](int x, int y) { return (x + y) % 2 ? 54 : 50; });
        QCOMPARE_GT(added(101, 100), 1.0);
        VERIFY_NEAR(added(1, 0), added(101, 100), 0.02);
        VERIFY_NEAR(added(199, 100), added(101, 100), 0.02);
    }

    static void worksFarAboveWhite()
    {
        const auto contrastAt = [](double level) {
            const Field added =
                addedLightness({99, 99}, [=](int x, int y) { return level * ((x + y) % 2 ? 1.04 : 1); });
            return added(51, 50) - added(50, 50);
        };
        QCOMPARE_GT(contrastAt(900), 2.0);
        VERIFY_NEAR(contrastAt(900), contrastAt(90), 0.7);
    }

    static void aStrongEdgeGetsNoHalo()
    {
        const Field added = addedLightness({200, 100}, [](int x, int) { return x < 100 ? 30 : 400; });
        for (int x = 0; x < 200; ++x)
            VERIFY_NEAR(added(x, 50), 0, 0.01);
    }
};

QTEST_GUILESS_MAIN(TonemapDetailTest)
#include "tonemap_detail_test.moc"
