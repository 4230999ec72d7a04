#include "pipeline/engine/renderer.h"
#include "pipeline/operators/spots/dust.h"
#include "pipeline/operators/spots/min_cut.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QLineF>
#include <QTest>

using namespace calotype;
using namespace calotype::local;
using namespace calotype::test;

namespace {

constexpr QSize size(240, 160);
const QString overPost = R"({"points":[[0.5,0.2],[0.5,0.8]],"radius":0.05})";
constexpr QRect onPost(112, 32, 16, 96);

QString setting(const QString &list)
{
    return R"(spots.strokes={"strokes":[)" + list + "]}";
}

// A sky that brightens to the right, over a wall with courses.
Vector3 street(int x, int y)
{
    const double grain = 1 + 0.1 * (noise(x, y) - 0.5);
    const double level = grain * (y < 70 ? 0.5 * std::exp2(x / 400.0) : y % 12 < 2 ? 0.04 : 0.15);
    return {y < 70 ? 0.6 * level : level, 0.8 * level, y < 70 ? level : 0.5 * level};
}

Vector3 streetWithPost(int x, int y)
{
    return onPost.contains(x, y) ? Vector3{0.9, 0.01, 0.01} : street(x, y);
}

Retouching retouched(const Source &source, const QString &list, bool healsDust = false)
{
    Retouching retouching = Retouching::of(editOf(source, {setting(list)}));
    Renderer(sharedEngine(), RenderPriority::Export).run([&](Queue &queue) {
        if (healsDust)
            healDust(queue, source, retouching);
        else
            complete(queue, source, retouching);
    });
    return retouching;
}

QString setting(const Retouching &retouching)
{
    return "spots.strokes=" + textOf(retouching.strokes);
}

// Between neighbours in a row.
double grainOf(const Bitmap &picture, const QRect &rect)
{
    return meanDifference(picture.part(rect), picture.part(rect.translated(1, 0)));
}

} // namespace

class RemoveTest : public QObject {
    Q_OBJECT

    const SourcePointer m_source = makeSource(size, streetWithPost);
    const SourcePointer m_clean = makeSource(size, street);

private slots:
    void edgesAndGrainCarryOn_data()
    {
        QTest::addColumn<QString>("strokes");
        QTest::newRow("fill") << overPost;
        QTest::newRow("heal") << R"({"points":[[0.5,0.2],[0.5,0.8]],"radius":0.06,"mode":"heal","softness":0})";
        QTest::newRow("half and half") << R"({"points":[[0.47,0.2],[0.47,0.8]],"radius":0.03},
                                             {"points":[[0.525,0.2],[0.525,0.8]],"radius":0.03})";
    }

    void edgesAndGrainCarryOn()
    {
        QFETCH(QString, strokes);
        const Edit edit = editOf(*m_source, {setting(strokes)});
        const Bitmap after = render(m_source, edit);
        const Bitmap wanted = render(m_clean, Edit());
        VERIFY_NEAR(largestDifference(after, wanted), 0, 0.08);
        QCOMPARE(largestDifference(after.part({0, 0, 100, 160}), wanted.part({0, 0, 100, 160})), 0.0);
        const QRect sky(112, 34, 16, 30);
        VERIFY_NEAR(grainOf(after, sky) / grainOf(wanted, sky), 1, 0.15);
        VERIFY_NEAR(meanDifference(renderZoomedOut(m_source, edit, 0.4).part({44, 13, 8, 38}),
                                   renderZoomedOut(m_clean, {}, 0.4).part({44, 13, 8, 38})),
                    0, 0.015);
    }

    static void aFaintSlantingLineCarriesOn()
    {
        const auto wall = [](int x, int y) {
            const double level =
                (std::abs(y - 20 - x / 2.0) < 1.6 ? 0.22 : 0.3) * (1 + 0.15 * (noise(x / 2, y / 2) - 0.5));
            return Vector3{level, level, level};
        };
        const SourcePointer source = makeSource(size, wall);
        const Bitmap after = render(source, {setting(R"({"points":[[0.5,0.3],[0.5,0.7]],"radius":0.1})")});
        for (int x = 100; x <= 140; x += 4)
            QVERIFY(pixelOf(after, x, 20 + x / 2)[1] < 0.87 * pixelOf(after, x, 30 + x / 2)[1]);
    }

    static void aThingThatStandsOutIsNotRepeated()
    {
        // The pattern would be carried on best from one period away, where the lamp is.
        constexpr QRect lamp(76, 74, 8, 12);
        const SourcePointer source = makeSource({160, 160}, [&](int x, int y) {
            const double level = 0.1 + 0.1 * noise(x % 40 / 4, y / 4);
            return lamp.contains(x, y) ? Vector3{0.02, 0.9, 0.5} : Vector3{level, level, level};
        });
        const Retouching filled = retouched(*source, R"({"points":[[0.75,0.2],[0.75,0.8]],"radius":0.1})");
        for (const Fill::Run &run : filled.strokes[0].fill->runs)
            QVERIFY(!QRect(run.first + run.offset, QSize(run.length, 1)).intersects(lamp));
    }

    void cloneCopiesPixelsExactly() const
    {
        const Bitmap after = render(
            m_source, {setting(R"({"points":[[0.5,0.2],[0.5,0.8]],"radius":0.07,"mode":"clone","source":[0.2,0.1]})")});
        QCOMPARE(largestDifference(after.part(onPost), render(m_source, Edit()).part(onPost.translated(-72, -16))),
                 0.0);
    }

    void aStoredFillIsTheOneFoundWhileRendering() const
    {
        const Retouching stored = retouched(*m_source, overPost);
        QVERIFY(Retouching::of(editOf(*m_source, {setting(stored)})).isComplete(size));
        QCOMPARE(largestDifference(render(m_source, {setting(stored)}), render(m_source, {setting(overPost)})), 0.0);

        Retouching other = stored;
        ++other.strokes[0].variant;
        QVERIFY(!other.isComplete(size) && !stored.isComplete(size * 2));
        QVERIFY(largestDifference(render(m_source, {setting(other)}), render(m_source, {setting(stored)})) > 0.01);
    }

    static void aFillFollowsTheWhiteBalance()
    {
        const SourcePointer raw = makeRaw(size, streetWithPost);
        const QString warm = "white_balance.red=1";
        const Bitmap wanted = render(makeRaw(size, street), {warm}).part(onPost);
        QVERIFY(meanDifference(render(makeRaw(size, street), Edit()).part(onPost), wanted) > 0.03);
        VERIFY_NEAR(meanDifference(render(raw, {setting(retouched(*raw, overPost)), warm}).part(onPost), wanted), 0,
                    0.012);
    }

    void otherStrokesAreNotCopied() const
    {
        const Retouching both =
            retouched(*m_source, overPost + QString(R"(,{"points":[[0.64,0],[0.64,1]],"radius":0.05})"));
        for (const Fill::Run &run : both.strokes[0].fill->runs)
            QVERIFY(!QRect(run.first + run.offset, QSize(run.length, 1)).intersects({143, 0, 22, 160}));
    }

    void aPasteIsFilledAfresh() const
    {
        History history;
        history.push(*editOf(*m_source, {setting(retouched(*m_source, overPost))}).find({"spots"}));
        const SourcePointer other = makeSource(size, [](int x, int y) { return streetWithPost(x, 159 - y); });
        Edit pasted;
        for (const Step &step : Preset::of(history, *m_source, {{"spots"}}).stepsFor(*other))
            step.applyTo(pasted);
        QVERIFY(!Retouching::of(pasted).strokes.at(0).fill);
        const SourcePointer clean = makeSource(size, [](int x, int y) { return street(x, 159 - y); });
        VERIFY_NEAR(largestDifference(render(other, pasted), render(clean, Edit())), 0, 0.08);
    }

    void damagedFillsAreRefused() const
    {
        const Retouching stored = retouched(*m_source, overPost);
        const QString good = stored.strokes[0].fill->text;
        const QString outside = Fill{size, 0, 1, {{{230, 0}, 50, {}}}}.packed()->text;
        for (const QString &bad : {good.left(good.size() / 2), QString("?"), "/////" + good.mid(5), outside})
            QVERIFY(failureOf([&] {
                        parseRemovals(textOf(stored.strokes).replace(good, bad));
                    }).startsWith("strokes 1: fill: it is damaged"));
    }

    static void impossibleStrokesAreReported()
    {
        const std::vector<Removal> huge{{.points = {{0, 0}, {1, 1}}, .radius = 0.1}};
        QVERIFY(failureOf([&] { checkAreas(huge, {6000, 4000}); }).contains("stroke 1 is too large"));
        QVERIFY(failureOf([&] { checkAreas(huge, {3000, 2000}); }).isEmpty());
        QVERIFY(failureOf([&] { checkAreas(std::vector(20, huge[0]), {3000, 2000}); }).contains("together"));
        QVERIFY(failureOf([] {
                    render(makeSource({100, 10}, street), {setting(R"({"points":[[0,0.5],[1,0.5]],"radius":0.1})")});
                }).contains("leaves nothing to copy from"));
    }

    void whatIsFoundCanBeStored() const
    {
        const Retouching healed = retouched(*m_source, R"({"points":[[0.5,0.3]],"radius":0.03,"mode":"heal"})");
        QCOMPARE(parseRemovals(textOf(healed.strokes))[0].source, healed.strokes[0].source);

        // Just within the limit of the text, until the fill is added.
        Retouching full{.strokes = parseRemovals(R"({"strokes":[)" + overPost + "]}")};
        const Removal padding{.points = std::vector(5000, QPointF(-0.12345, -0.12345)),
                              .mode = Removal::Mode::Clone,
                              .source = QPointF()};
        full.strokes.resize(21, padding);
        const qsizetype excess = textOf(full.strokes).size() - 2'000'000;
        full.strokes.back().points.resize(5000 - excess / std::ssize("[-0.12345,-0.12345]") - 1);
        QVERIFY(failureOf([&] { parseRemovals(textOf(full.strokes)); }).isEmpty());
        const auto search = [&](Queue &queue) { complete(queue, *m_source, full); };
        QVERIFY(
            failureOf([&] { Renderer(sharedEngine(), RenderPriority::Export).run(search); }).contains("longer than"));
    }

    void aSearchCanBeCancelled() const
    {
        Retouching retouching = Retouching::of(editOf(*m_source, {setting(overPost)}));
        std::stop_source stop;
        stop.request_stop();
        const auto search = [&](Queue &queue) {
            queue.setCancellation({stop.get_token()});
            complete(queue, *m_source, retouching);
        };
        QCOMPARE(failureOf([&] { Renderer(sharedEngine(), RenderPriority::Export).run(search); }), "Cancelled");
    }

    static void theCutIsTheCheapest()
    {
        const auto nodeOf = [](int bit) { return 5 * (bit / 3 + 1) + bit % 3 + 1; };
        for (int seed = 0; seed < 20; ++seed) {
            const auto own = [&](int bit) { return int(100 * noise(bit, 0, seed)) - 50; };
            const auto link = [&](int bit, int side) { return int(30 * noise(bit, side + 1, seed)); };
            const auto forEachLink = [](const auto &visit) {
                for (int bit = 0; bit < 9; ++bit) {
                    if (bit % 3 < 2)
                        visit(bit, 0, bit + 1);
                    if (bit < 6)
                        visit(bit, 2, bit + 3);
                }
            };
            const auto costOf = [&](int set) {
                int cost = 0;
                for (int bit = 0; bit < 9; ++bit)
                    cost += (set >> bit & 1) * own(bit);
                forEachLink(
                    [&](int bit, int side, int other) { cost += ((set >> bit ^ set >> other) & 1) * link(bit, side); });
                return cost;
            };
            MinCut cut;
            cut.reset({5, 5});
            for (int bit = 0; bit < 9; ++bit)
                cut.addCost(nodeOf(bit), own(bit));
            forEachLink([&](int bit, int side, int) { cut.link(nodeOf(bit), side, link(bit, side)); });
            cut.solve();
            int chosen = 0;
            for (int bit = 0; bit < 9; ++bit)
                chosen |= int(cut.isChosen(nodeOf(bit))) << bit;
            for (int set = 0; set < 512; ++set)
                QVERIFY(costOf(chosen) <= costOf(set));
        }
    }

    static void dustIsFoundOnASoftCloud()
    {
        const auto sky = [](double depth) {
            return makeSource(size, [depth](int x, int y) {
                const double shadow = depth * std::exp(-std::pow(std::hypot(x - 90, y - 80) / 17, 8));
                const double cloud = 0.15 * std::cos((y - 80) / 35.0) + 0.04 * std::cos((x - 70) / 30.0);
                const double level = 0.4 * std::exp2(cloud - shadow) * (1 + 0.02 * (noise(x, y) - 0.5));
                return Vector3{0.7 * level, 0.8 * level, level};
            });
        };
        QVERIFY(retouched(*sky(0), {}, true).strokes.empty());
        const Retouching healed = retouched(*sky(0.035), {}, true);
        QCOMPARE(healed.strokes.size(), 1U);
        VERIFY_NEAR(healed.strokes[0].points[0].x() * size.width(), 90, 2);
        QVERIFY(healed.strokes[0].radius * size.width() > 19);
    }

    static void onlyDustIsTakenForDust()
    {
        const auto blob = [](int x, int y, QPointF centre, double radius) {
            return std::exp(-std::pow(QLineF(QPointF(x, y), centre).length() / radius, 3));
        };
        const auto sky = [&](int x, int y) {
            const bool isBird = std::abs(x - 60) < 7 && std::abs(y - 150 + std::abs(x - 60) / 2) < 2;
            const bool isDot = std::hypot(x - 130, y - 150) < 4;
            const bool isTwig = std::abs(y - 140 - (x - 180) / 3) < 2 && x > 180 && x < 240;
            double level =
                0.4 * std::exp2(y / 500.0) * (1 + 0.03 * (noise(x, y) - 0.5)) * (1 + blob(x, y, {280, 150}, 3));
            level *= isBird || isDot || isTwig ? 0.7 : x > 340 ? 0.6 + 0.8 * noise(x / 5, y / 5, 1) : 1;
            return Vector3{0.6 * level * (1 - 0.4 * blob(x, y, {280, 60}, 6)), 0.8 * level, level};
        };
        const SourcePointer clean = makeSource({420, 200}, sky);
        const SourcePointer dusty = makeSource(clean->size(), [&](int x, int y) {
            const double light = 1 - 0.2 * blob(x, y, {60, 60}, 4) - 0.05 * blob(x, y, {170, 60}, 11);
            const Vector3 colour = sky(x, y);
            return Vector3{light * colour[0], light * colour[1], light * colour[2]};
        });
        QVERIFY(retouched(*clean, {}, true).strokes.empty());
        const Retouching healed = retouched(*dusty, {}, true);
        QCOMPARE(healed.strokes.size(), 2U);
        VERIFY_NEAR(largestDifference(renderZoomedOut(dusty, editOf(*dusty, {setting(healed)}), 0.5),
                                      renderZoomedOut(clean, {}, 0.5)),
                    0, 0.012);

        const Bitmap view = render(dusty, withDustView({}));
        QVERIFY(pixelOf(view, 60, 60)[1] < pixelOf(view, 110, 60)[1] / 2);
    }
};

QTEST_GUILESS_MAIN(RemoveTest)
#include "remove_test.moc"
