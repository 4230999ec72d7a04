// The crop and the manual lens corrections. Most cases render a picture whose values are its own coordinates.

#include "pipeline/engine/plan.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QLineF>
#include <QTest>

#include <numbers>

using namespace calotype;
using namespace calotype::test;

namespace {

Vector3 coordinates(int x, int y)
{
    return {x + 0.5, y + 0.5, 1};
}

std::array<double, 2> both(QPointF point)
{
    return {point.x(), point.y()};
}

QPointF originOf(const Bitmap &out, int x, int y)
{
    return {pixelOf(out, x, y)[0], pixelOf(out, x, y)[1]};
}

Edit edit(const SourcePointer &source, const QString &id, const QString &settings)
{
    QStringList all = settings.split(' ');
    for (QString &setting : all)
        setting.prepend(id + '.');
    return editOf(*source, all);
}

double roughness(const Bitmap &out)
{
    const QRect inner = out.rect().adjusted(0, 0, -1, 0);
    return meanDifference(out.part(inner), out.part(inner.translated(1, 0)));
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    static void cropsMovePixelsUntouched_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("first"); // Where the result's first pixel and its last come from.
        QTest::addColumn<QPoint>("last");
        QTest::newRow("enabled=true") << QSize(120, 80) << QPoint(0, 0) << QPoint(119, 79);
        QTest::newRow("ratio=1:1") << QSize(80, 80) << QPoint(20, 0) << QPoint(99, 79);
        QTest::newRow("ratio=2.5:1") << QSize(120, 48) << QPoint(0, 16) << QPoint(119, 63);
        QTest::newRow("ratio=1:1 x=-50") << QSize(80, 80) << QPoint(0, 0) << QPoint(79, 79);
        QTest::newRow("ratio=original width=50") << QSize(60, 40) << QPoint(30, 20) << QPoint(89, 59);
        QTest::newRow("width=25 height=50 x=10 y=-10") << QSize(30, 40) << QPoint(57, 12) << QPoint(86, 51);
        QTest::newRow("turns=1") << QSize(80, 120) << QPoint(0, 79) << QPoint(119, 0);
        QTest::newRow("turns=2") << QSize(120, 80) << QPoint(119, 79) << QPoint(0, 0);
        QTest::newRow("turns=3 ratio=1:1 y=-50") << QSize(80, 80) << QPoint(119, 0) << QPoint(40, 79);
        QTest::newRow("flip_horizontal=true") << QSize(120, 80) << QPoint(119, 0) << QPoint(0, 79);
        QTest::newRow("turns=1 flip_vertical=true") << QSize(80, 120) << QPoint(119, 79) << QPoint(0, 0);
    }

    static void cropsMovePixelsUntouched()
    {
        QFETCH(QSize, size);
        QFETCH(QPoint, first);
        QFETCH(QPoint, last);
        const SourcePointer source = makeSource({120, 80}, busyScene, [](int x, int y) { return noise(x, y); });
        const Edit cropped = edit(source, "crop", QString::fromUtf8(QTest::currentDataTag()));
        const Bitmap whole = render(source, Edit());
        const Bitmap out = render(source, cropped);
        QCOMPARE(out.size(), size);
        const Plan plan(source, cropped);
        const auto from = [&](int x, int y) {
            return (plan.toSource(1, {x + 0.5, y + 0.5}) - QPointF(0.5, 0.5)).toPoint();
        };
        QCOMPARE(from(0, 0), first);
        QCOMPARE(from(size.width() - 1, size.height() - 1), last);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                QCOMPARE(largestDifference(out.part({x, y, 1, 1}), whole.part({from(x, y), QSize(1, 1)})), 0.0);
    }

    static void sizesAreExact()
    {
        const SourcePointer source = makeSource({2011, 1340}, coordinates);
        QCOMPARE(render(source, edit(source, "crop", "ratio=16:9"), {.longEdge = 1920}).size(), QSize(1920, 1080));
        for (int step = 0; step < 200; ++step) {
            const QString rest = QString(" angle=%1 width=%2").arg(step % 4 * 0.7).arg(100 - step * 0.11);
            for (const QSize wanted : {QSize(1280, 720), QSize(500, 700), QSize(1000, 1000), QSize(1300, 480)}) {
                const QString ratio = QString("ratio=%1:%2").arg(wanted.width()).arg(wanted.height());
                const Plan plan(source, edit(source, "crop", ratio + rest));
                QCOMPARE(Raster::fitting(plan.size(), std::max(wanted.width(), wanted.height())).size(), wanted);
            }
        }
    }

    static void emptyCropsAreRefused()
    {
        for (const char *wrong :
             {"width=0", "height=-5", "ratio=0:1", "ratio=16", "ratio=a:b", "ratio=1:2:3", "ratio=inf:1"})
            QVERIFY2(!refusal(Error::Kind::Usage,
                              [&] { edit(makeSource({4, 4}, busyScene), "crop", QString::fromUtf8(wrong)); })
                          .isEmpty(),
                     wrong);
    }

    static void warpsFollowTheirMapsAndFillTheFrame_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *settings :
             {"angle=3", "angle=-45 ratio=16:9 x=40 y=30", "vertical=60 turns=1", "shear=-4",
              "vertical=33 shear=12 height=130", "horizontal=-100 vertical=100 angle=20 flip_vertical=true x=-300"})
            QTest::newRow(settings) << QString("crop");
        for (const char *settings : {"distortion=15", "distortion=-15", "distortion=2"})
            QTest::newRow(settings) << QString("lens");
    }

    static void warpsFollowTheirMapsAndFillTheFrame()
    {
        QFETCH(QString, id);
        const SourcePointer source = makeSource({240, 150}, coordinates);
        const Edit warped = edit(source, id, QString::fromUtf8(QTest::currentDataTag()));
        const Plan plan(source, warped);
        const Bitmap out = render(source, warped);
        double nearestEdge = HUGE_VAL;
        for (int y = 0; y < out.size().height(); ++y) {
            for (int x = 0; x < out.size().width(); ++x) {
                const QPointF point(x + 0.5, y + 0.5);
                const QPointF from = plan.toSource(1, point);
                const double margin = std::min({from.x(), from.y(), 240 - from.x(), 150 - from.y()});
                nearestEdge = std::min(nearestEdge, margin);
                // Widened against aliasing, the cubic is a little off centre, and meets the edge sooner.
                const bool isWidened = QByteArray(QTest::currentDataTag()).contains("vertical=");
                VERIFY_NEAR(both(originOf(out, x, y)), both(from),
                            isWidened ? (margin > 6 ? 0.03 : 0.6) : (margin > 2 ? 1e-3 : 0.5));
                VERIFY_NEAR(both(plan.fromSource(1, from)), both(point), 1e-4);
            }
        }
        // No corner is empty, and no more is cut off than that takes.
        QVERIFY2(nearestEdge > 0 && nearestEdge < 2, qPrintable(QString::number(nearestEdge)));

        const Bitmap small = renderZoomedOut(source, warped, 0.5);
        VERIFY_NEAR(both(originOf(small, 20, 10)), both(plan.toSource(1, {41, 21})), 0.05);
    }

    static void directionsAreAsDescribed()
    {
        const SourcePointer source = makeSource({240, 150}, coordinates);
        const auto line = [&](const QString &id, const QString &settings, const QLineF &inSource) {
            const Plan plan(source, edit(source, id, settings));
            return QLineF(plan.fromSource(1, inSource.p1()), plan.fromSource(1, inSource.p2()));
        };
        VERIFY_NEAR(line("crop", "angle=10", {0, 0, 9, 0}).angle(), 350, 1e-6);
        QVERIFY(line("crop", "vertical=30", {0, 0, 240, 0}).length() > 250);
        QVERIFY(line("crop", "horizontal=30", {240, 0, 240, 150}).length() > 160);
        QVERIFY(line("lens", "distortion=5", {120, 10, 230, 10}).dy() < -1);
    }

    static void edgesStaySharpAndDoNotRing()
    {
        // What is transparent is red, and none of that may bleed.
        const SourcePointer source = makeSource(
            {90, 90}, [](int x, int y) { return y > 60 ? Vector3{9, 0, 0} : Vector3{0, x < 45 ? 0.01 : 8, 0}; },
            [](int, int y) { return y > 60 ? 0 : 1; });
        for (const Edit &warped : {edit(source, "crop", "angle=7"), edit(source, "lens", "distortion=8 red=0.5")}) {
            const Bitmap out = render(source, warped);
            for (int y = 0; y < 35; ++y) {
                int between = 0;
                for (int x = 0; x < out.size().width(); ++x) {
                    const double green = pixelOf(out, x, y)[1];
                    QVERIFY(green > 0.0099 && green < 8.001);
                    between += int(green > 0.011 && green < 7.99);
                }
                QVERIFY(between <= 1);
            }
            for (int y = 0; y < out.size().height(); ++y)
                QVERIFY(pixelOf(out, 30, y)[0] < 1e-4);
            QCOMPARE(out.row<float>(0)[3], 1.0F);
            QCOMPARE(out.row<float>(out.size().height() - 1)[3], 0.0F);
        }
    }

    static void perspectiveDoesNotAlias()
    {
        // At the foot this is shrunk to under 0.7, and stripes of 2.2 pixels no longer fit.
        const auto swingOf = [](double period) {
            const SourcePointer source = makeSource({200, 300}, [&](int, int y) {
                return Vector3{0, 0.5 + 0.5 * std::sin(2 * std::numbers::pi * y / period), 0};
            });
            const Bitmap out = render(source, edit(source, "crop", "vertical=100 width=10 height=6 y=32"));
            double swing = 0;
            for (int y = 0; y < out.size().height(); ++y)
                swing = std::max(swing, 2 * std::abs(pixelOf(out, 10, y)[1] - 0.5));
            return swing;
        };
        VERIFY_NEAR(swingOf(2.2), 0, 0.35);
        VERIFY_NEAR(swingOf(12), 1, 0.05);

        // The finest pattern that there is, in the corner that the strongest settings shrink most.
        const SourcePointer chequers =
            makeSource({300, 300}, [](int x, int y) { return Vector3{0, 1.0 * ((x + y) % 2), 0}; });
        const Edit strongest =
            edit(chequers, "crop", "vertical=100 horizontal=100 shear=20 width=4 height=4 x=-20 y=20");
        const Bitmap grey = render(makeSource({12, 12}, [](int, int) { return Vector3{0, 0.5, 0}; }), Edit());
        VERIFY_NEAR(largestDifference(render(chequers, strongest), grey), 0, 0.02);
    }

    static void aCropMayUseAllThatPerspectiveGives()
    {
        const SourcePointer source = makeSource({429, 285}, coordinates);
        const Plan plan(source, edit(source, "crop", "vertical=33 width=50 height=400"));
        QCOMPARE(plan.size().height(), 294);
        VERIFY_NEAR(plan.toSource(1, {0, 0}).y(), 0, 0.5);
        VERIFY_NEAR(plan.toSource(1, {0, 294}).y(), 285, 0.5);
        QCOMPARE(Plan(source, edit(source, "crop", "height=400")).size(), source->size());
    }

    // The source and the crop are both larger than the preview, so each has its own scale for statistics.
    static void statisticsWorkOnBothSidesOfACrop()
    {
        const SourcePointer source = makeSource({1500, 90}, busyScene);
        const QRect part(500, 20, 60, 40);
        const QStringList before{"regression.enabled=true"};
        const Edit cropped = editOf(*source, before + QStringList{"crop.width=80"});
        VERIFY_NEAR(largestDifference(render(source, cropped, {.region = part}),
                                      render(source, editOf(*source, before), {.region = part.translated(150, 0)})),
                    0, 1e-4);

        const QStringList after{"tonemap.operator=drago", "tonemap.detail=0.5"};
        const SourcePointer middle = makeSource({1200, 90}, [](int x, int y) { return busyScene(x + 150, y); });
        VERIFY_NEAR(meanDifference(render(source, after + QStringList{"crop.width=80"}), render(middle, after)), 0,
                    1e-3);
    }

    static void grainKeepsItsSizeInACrop()
    {
        const SourcePointer source = makeSource({400, 120}, [](int, int) { return Vector3{0.18, 0.18, 0.18}; });
        const double whole = roughness(render(source, {"film.frame=3"}));
        VERIFY_NEAR(roughness(render(source, {"film.frame=3", "crop.width=30"})) / whole, 1, 0.05);
    }

    static void manualLensControlsNeedNoProfile()
    {
        const SourcePointer source =
            makeSource({401, 301}, [](int x, int) { return Vector3{1.0 * x, 1.0 * x, 1.0 * x}; });
        QCOMPARE(largestDifference(render(source, {"lens.enabled=true"}), render(source, Edit())), 0.0);
        VERIFY_NEAR(pixelOf(render(source, {"lens.red=0.5", "lens.blue=-0.25"}), 300, 9), (Vector3{300.5, 300, 299.75}),
                    1e-3);
        const Bitmap lit = render(source, {"lens.vignetting=1", "lens.falloff=3"});
        VERIFY_NEAR(pixelOf(lit, 200, 150)[1], 200, 1e-3);
        VERIFY_NEAR(pixelOf(lit, 300, 225)[1] / 300, std::exp2(0.125), 1e-3);
        VERIFY_NEAR(pixelOf(lit, 400, 300)[1] / 400, 2, 0.02);
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
