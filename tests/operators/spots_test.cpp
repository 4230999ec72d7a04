#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(200, 120);
constexpr double edge = 200;

QString spots(const QString &list)
{
    return R"(spots.circles={"spots":[)" + list + "]}";
}

} // namespace

class SpotsTest : public QObject {
    Q_OBJECT

private slots:
    static void cloneCopiesPixelsExactly()
    {
        const SourcePointer source = makeSource(size, busyScene);
        const Bitmap before = render(source, QStringList());
        const Bitmap after =
            render(source, {spots(R"({"target":[0.25,0.5],"source":[0.7,0.25],"radius":0.1,"mode":"clone"})")});
        QCOMPARE(largestDifference(after.part({41, 51, 18, 18}), before.part({131, 21, 18, 18})), 0.0);
        QCOMPARE(largestDifference(after.part({71, 0, 129, 120}), before.part({71, 0, 129, 120})), 0.0);
    }

    static void healRestoresWhatDustHid_data()
    {
        QTest::addColumn<int>("dustX");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("inside") << 50 << 0.01;
        QTest::newRow("over the edge") << 0 << 0.08;
    }

    // The light differs in level, slope and colour between source and target, and the weave is the same.
    static void healRestoresWhatDustHid()
    {
        QFETCH(int, dustX);
        QFETCH(double, tolerance);
        const auto cloth = [](int x, int y) {
            const double weave = 0.15 + 0.03 * noise(x % 10, y % 10);
            return Vector3{weave * std::exp2(x / 100.0), weave * std::exp2(x * y / 1e4), weave * std::exp2(-y / 90.0)};
        };
        const SourcePointer dusty = makeSource(size, [&](int x, int y) {
            return std::hypot(x - dustX, y - 60) < 8 ? Vector3{0.01, 0.01, 0.01} : cloth(x, y);
        });
        const Edit edit = editOf(
            *dusty, {spots(QString(R"({"target":[%1,0.5],"source":[0.7,0.25],"radius":0.08})").arg(dustX / edge))});
        const SourcePointer clean = makeSource(size, cloth);
        VERIFY_NEAR(largestDifference(render(dusty, edit), render(clean, Edit())), 0, 0.3 * tolerance);
        VERIFY_NEAR(largestDifference(renderZoomedOut(dusty, edit, 0.5), renderZoomedOut(clean, {}, 0.5)), 0,
                    tolerance);
    }
};

QTEST_GUILESS_MAIN(SpotsTest)
#include "spots_test.moc"
