// Upright, on a wall that is photographed from a known direction.

#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/crop/upright.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/app/cli_process.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"
#include "tests/support/wall.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;
using crop::UprightMode;

namespace {

Edit after(Edit edit, const crop::Upright &upright, const Source &source)
{
    for (const auto &[key, value] : upright.values)
        edit.set(edit.changed({"crop"}, key, value, source));
    return edit;
}

crop::Upright found(const SourcePointer &source, UprightMode mode, const Edit &edit = {})
{
    return crop::autoUpright(sharedEngine(), source, edit, mode);
}

// In degrees: the most that any of these lines of the source is off vertical or horizontal in the result.
double slantOf(const std::vector<QLineF> &lines, const SourcePointer &source, const Edit &edit)
{
    const Plan plan(source, edit);
    double most = 0;
    for (const QLineF &line : lines) {
        const QLineF seen(plan.fromSource(plan.lastStep(), line.p1()), plan.fromSource(plan.lastStep(), line.p2()));
        most = std::max(most, std::abs(std::remainder(seen.angle(), 90)));
    }
    return most;
}

// In degrees: the direction along which the columns' differences add up best. It traces no lines, as Upright does.
double leanIn(const Bitmap &picture, const QRect &area)
{
    std::pair<double, double> best;
    for (int step = -120; step <= 120; ++step) {
        const double slope = std::tan(qDegreesToRadians(step / 20.0));
        std::vector<double> sums(area.width() + area.height());
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const double shift = area.height() / 2.0 + slope * (y - area.center().y());
            const float *row = picture.row<float>(y) + 3 * area.left() + 1;
            for (int x = 0; x < area.width(); ++x) {
                const double rise = std::sqrt(std::abs(row[3 * x + 3])) - std::sqrt(std::abs(row[3 * x - 3]));
                sums[x + int(shift)] += rise * (1 - (shift - int(shift)));
                sums[x + int(shift) + 1] += rise * (shift - int(shift));
            }
        }
        best = std::max(best, {std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0), step / 20.0});
    }
    return best.second;
}

} // namespace

class UprightTest : public QObject {
    Q_OBJECT

private slots:
    static void eachModeDoesItsPart_data()
    {
        QTest::addColumn<Vector3>("turns");
        QTest::newRow("from below") << Vector3{2, 14, 0};
        QTest::newRow("from below and the side") << Vector3{-4, 12, 20};
        QTest::newRow("from above and the side") << Vector3{7, -18, -12};
    }

    static void eachModeDoesItsPart()
    {
        QFETCH(const Vector3, turns);
        const Wall wall({600, 400}, turns[0], turns[1], turns[2]);
        const SourcePointer source = makeSource(wall.size(), wall);

        const crop::Upright level = found(source, UprightMode::Level);
        VERIFY_NEAR(std::get<double>(level.values.at("angle")), -turns[0], 0.1);
        QCOMPARE(level.values.at("vertical"), Value(0.0));

        const crop::Upright vertical = found(source, UprightMode::Vertical);
        const Edit edit = after({}, vertical, *source);
        VERIFY_NEAR(slantOf(wall.verticals(), source, edit), 0, 0.1);
        QCOMPARE(vertical.values.at("horizontal"), Value(0.0));

        const crop::Upright full = found(source, UprightMode::Full, edit);
        VERIFY_NEAR(slantOf(wall.verticals(), source, after(edit, full, *source)), 0, 0.1);
        VERIFY_NEAR(slantOf(wall.horizontals(), source, after(edit, full, *source)), 0, 0.1);
        QCOMPARE(level.remark + vertical.remark + full.remark, QString());
        // No mode leaves a trace in the next.
        QVERIFY(found(source, UprightMode::Level, after(edit, full, *source)).values == level.values);
    }

    static void itSeesThePictureTurnedAndCorrected()
    {
        const Wall wall({600, 400}, 3, 15, 0);
        const QStringList settings{"lens.distortion=10", "crop.turns=1", "crop.flip_horizontal=true"};
        const SourcePointer blank = makeSource({400, 600}, [](int, int) { return Vector3{}; });
        const Plan plan(blank, editOf(*blank, settings));
        // The file says to transpose it.
        const std::shared_ptr<Source> source = makeRaw(
            {600, 400}, [&](int x, int y) { return wall.at(plan.fromSource(plan.lastStep(), {y + 0.5, x + 0.5})); });
        source->orientation.transpose = true;

        std::vector<QLineF> lines = wall.verticals();
        for (QLineF &line : lines)
            line = {plan.toSource(plan.lastStep(), line.p1()), plan.toSource(plan.lastStep(), line.p2())};
        const Edit edit = editOf(*source, settings);
        VERIFY_NEAR(slantOf(lines, source, after(edit, found(source, UprightMode::Vertical, edit), *source)), 0, 0.1);
    }

    static void aHorizonLevels()
    {
        const QLineF horizon(0, 150, 600, 180);
        const SourcePointer sea = makeSource({600, 400}, [](int x, int y) {
            const double water = std::clamp(y - 150 - x * 0.05, 0.0, 1.0);
            return Vector3{0.3, 0.5 - water * (0.3 + 0.1 * noise(x / 4, y / 2)), 0.6};
        });
        QCOMPARE(found(sea, UprightMode::Level).remark, QString());
        const crop::Upright upright = found(sea, UprightMode::Full);
        QVERIFY(upright.remark.startsWith("Only levelled"));
        VERIFY_NEAR(slantOf({horizon}, sea, after({}, upright, *sea)), 0, 0.05);
    }

    static void withoutLinesNothingChanges()
    {
        const std::array<Scene, 3> scenes{
            [](int, int y) { return Vector3{0.2, 0.3 + y * 1e-3, 0.6}; },
            [](int x, int y) { return Vector3{noise(x, y), noise(x, y, 1), 0.2}; },
            [](int x, int y) { return Vector3{0.2, 0.5 + 0.4 * std::sin(std::hypot(x - 280, y - 170) / 6), 0.2}; }};
        for (const Scene &scene : scenes) {
            for (const QSize size : {QSize(600, 400), QSize(1, 1), QSize(900, 2)}) {
                const crop::Upright upright = found(makeSource(size, scene), UprightMode::Full);
                QVERIFY(upright.values.empty() && upright.remark.startsWith("No lines"));
            }
        }
    }

    static void aFewSlopesAreNoProof()
    {
        // `outside` is the distance from the shape's edge.
        const auto shape = [](const std::function<double(int x, int y)> &outside) {
            return makeSource({600, 400}, [&](int x, int y) {
                const double light = 0.1 + 0.5 * std::clamp(outside(x, y), 0.0, 1.0);
                return Vector3{light, light, light};
            });
        };
        const SourcePointer ridge = shape(
            [](int x, int y) { return 200 - y + 0.12 * x + std::pow(std::max(std::abs(x - 300) - 150, 0), 2) / 50; });
        const SourcePointer obelisk = shape([](int x, int y) { return std::abs(x - 300) - 100 - 0.1 * y; });
        QVERIFY(found(ridge, UprightMode::Full).values.empty());
        const crop::Upright upright = found(obelisk, UprightMode::Vertical);
        QVERIFY(upright.values.empty() && upright.remark.startsWith("No lines"));
    }

    static void degenerateLinesGiveAPicture()
    {
        const SourcePointer source = makeSource({600, 400}, [](int, int) { return Vector3{}; });
        const QLineF line(100, 50, 130, 350);
        const std::vector<std::vector<QLineF>> cases{
            {line, line},
            {line, line.translated(300, 0)},
            {{9, 9, 9, 9}, line},
            {{280, 0, 320, 400}, {320, 0, 280, 400}, {0, 180, 600, 220}, {0, 220, 600, 180}}};
        for (const std::vector<QLineF> &lines : cases) {
            const crop::Upright upright = crop::uprightAlong(lines, *source, {});
            for (const auto &[key, value] : upright.values)
                QVERIFY2(std::isfinite(std::get<double>(value)), qPrintable(key));
            const Edit edit = after({}, upright, *source);
            QCOMPARE_GT(Plan(source, edit).size().height(), 100);
            // The crop that it leaves is not taken for one that the user chose.
            QVERIFY(crop::uprightAlong({line}, *source, edit).values.contains("width"));
        }
    }

    static void drawnLinesAreObeyed()
    {
        const Wall wall({600, 400}, -4, 12, 20);
        const SourcePointer source = makeSource(wall.size(), [](int, int) { return Vector3{}; });
        const std::array all{wall.verticals().front(), wall.verticals().back(), wall.horizontals().front(),
                             wall.horizontals().back()};
        for (int chosen = 1; chosen < 16; ++chosen) {
            std::vector<QLineF> lines;
            for (int index = 0; index < 4; ++index)
                if ((chosen >> index) % 2 == 1)
                    lines.push_back(all[index]);
            const crop::Upright upright = crop::uprightAlong(lines, *source, {});
            VERIFY_NEAR(slantOf(lines, source, after({}, upright, *source)), 0, 0.02);
        }
        const crop::Upright beyond = crop::uprightAlong({{100, 350, 280, 50}, {500, 350, 320, 50}}, *source, {});
        QCOMPARE(beyond.values.at("vertical"), Value(100.0));
        QVERIFY(beyond.remark.contains("in part"));
    }

    static void theCropIsTheLargestUnlessOneWasChosen()
    {
        const Wall wall({600, 400}, 0, 14, 0);
        const SourcePointer source = makeSource(wall.size(), [](int, int) { return Vector3{}; });
        const auto planFor = [&](const QStringList &settings) {
            const Edit edit = editOf(*source, settings);
            return Plan(source, after(edit, crop::uprightAlong(wall.verticals(), *source, edit), *source));
        };
        const Plan whole = planFor({});
        VERIFY_NEAR(whole.toSource(1, {}).y(), 0, 2);
        VERIFY_NEAR(whole.toSource(1, QPoint(0, whole.size().height())).manhattanLength(), 400, 2);
        const QSize square = planFor({"crop.ratio=1:1"}).size();
        QCOMPARE(square.width(), square.height());
        VERIFY_NEAR(square.height(), whole.size().height(), 1);
        QCOMPARE(planFor({"crop.width=50", "crop.height=40"}).size(), QSize(300, 160));
    }

    static void theCommandLineStoresOrdinarySettings()
    {
        const QTemporaryDir folder;
        const Wall wall({600, 400}, 2, 14, 0);
        const QString photo = folder.filePath("wall.png");
        const QString plain = folder.filePath("plain.png");
        const SourcePointer source = makeSource(wall.size(), wall);
        Exporter(sharedEngine()).save(source, {}, photo, {.format = "png"});
        Exporter(sharedEngine())
            .save(makeSource({60, 40}, [](int, int) { return Vector3{}; }), {}, plain, {.format = "png"});
        const auto stored = [&] { return readEditFile(photo + ".xmp").edit(); };

        VERIFY_SUCCEEDS("edit " + photo + " --auto-upright vertical --set crop.ratio=1:1");
        VERIFY_NEAR(slantOf(wall.verticals(), source, stored()), 0, 0.1);
        QCOMPARE(Plan(source, stored()).size().width(), Plan(source, stored()).size().height());
        VERIFY_SUCCEEDS("edit " + photo + " --upright-line 0.1,0.5,0.9,0.6");
        VERIFY_NEAR(slantOf({{60, 200, 540, 240}}, source, stored()), 0, 0.01);

        const Outcome none = runCli("edit " + plain + " --auto-upright full");
        QVERIFY(none.status == 0 && none.errors.contains("No lines") && !QFile::exists(plain + ".xmp"));
        VERIFY_FAILS("edit " + photo + " --auto-upright sideways", 2, "vertical");
        VERIFY_FAILS("edit " + photo + " --upright-line 10,20,30,40", 2, "from 0 to 1");
    }

    static void realTowersStandUp()
    {
        const QString path = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (path.isEmpty())
            QSKIP("There is no sample data");
        for (const char *name : {"photo/kodak/kodim04.png", "photo/kodak/kodim23.png", "people/gb82_girl.png",
                                 "training/012.jpg", "training/136.jpg"})
            QVERIFY2(found(decode(sampleFile(QString::fromUtf8(name))), UprightMode::Full).values.empty(), name);

        const SourcePointer source = decode(path);
        const Edit edit = after({}, found(source, UprightMode::Vertical), *source);
        const Plan plan(source, edit);
        const Bitmap out = render(source, edit, {.longEdge = 1600});
        for (const QPointF tower : {QPointF(440, 1650), QPointF(1560, 1550), QPointF(3100, 1800)}) {
            const QPoint centre = (plan.fromSource(plan.lastStep(), tower) * 1600 / plan.size().width()).toPoint();
            VERIFY_NEAR(leanIn(out, QRect(-60, -200, 120, 400).translated(centre)), 0, 0.3);
        }
    }
};

QTEST_GUILESS_MAIN(UprightTest)
#include "upright_test.moc"
