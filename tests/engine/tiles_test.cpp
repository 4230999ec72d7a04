// What is kept from one view to the next: the tiles of costly steps, and finished pixels.

#include "pipeline/core/tiles.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/engine/view_pixels.h"
#include "pipeline/operators/table.h"
#include "tests/support/near.h"
#include "tests/support/sensor_noise.h"
#include "tests/support/watched_pipes.h"

#include <QTest>

#include <random>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize pictureSize(1300, 260);

// Counts the full-size pixels that it is asked for.
struct Counter : operators::PixelOperator {
    static inline std::atomic<int> pixels;

    static void describe(operators::Table<Counter> &table) { table.type.id = "counter"; }

    Image render(Context &context, const Image &in) const override
    {
        if (context.scale() == 1)
            pixels += context.rect().width() * context.rect().height();
        return in;
    }
};

std::shared_ptr<const Plan> counted(const SourcePointer &source, double ev, bool isCostly)
{
    std::vector types{operators::typeOf<Counter>(), *findOperatorType("exposure")};
    types.front().costly = isCostly;
    Edit edit = editOf(*source, {"exposure.ev=" + QString::number(ev)});
    edit.set({{"counter"}, 1, true});
    return std::make_shared<const Plan>(source, edit, types);
}

// As the full pipe renders it.
Frame viewOf(Renderer &renderer, const Plan &plan, const Region &region, bool hurries = false)
{
    return renderFrame(renderer, plan, 0,
                       {.region = region, .policy = {.caches = true, .keepsTiles = true, .hurries = hurries}});
}

Frame exactView(WatchedPipes &watched, int revision, const Region &region)
{
    watched.pipes.setView(region);
    for (;;)
        if (Frame frame = watched.view(revision); frame.exact && frame.region == region)
            return frame;
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

    const SourcePointer m_picture = makeSource(pictureSize, busyScene);
    const SourcePointer m_raw = makeRaw(
        pictureSize, noisy([](int x, int y) { return Vector3{0.1 + x * 1e-4, 0.1, 0.1 + y * 1e-3}; }, 300, {1, 1, 1}));

private slots:
    static void uncoveredCellsAreExactlyThoseWithAGap()
    {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed)
        const auto anyRect = [&] {
            return QRect(int(random() % 30) - 15, int(random() % 30) - 15, int(random() % 25) + 1,
                         int(random() % 25) + 1);
        };
        for (int round = 0; round < 200; ++round) {
            const QRect rect = anyRect();
            std::vector<QRect> held(round % 7);
            std::ranges::generate(held, anyRect);
            std::set<std::pair<int, int>> wanted;
            for (int y = rect.top(); y <= rect.bottom(); ++y)
                for (int x = rect.left(); x <= rect.right(); ++x)
                    if (std::ranges::none_of(held, [&](const QRect &each) { return each.contains(x, y); }))
                        wanted.emplace(x >> 2, y >> 2);
            for (const QRect &cells : uncoveredCells(rect, 4, held))
                for (const QRect &cell : tilesOf(cells, 1))
                    QCOMPARE(wanted.erase({cell.x(), cell.y()}), 1U);
            QVERIFY(wanted.empty());
        }
    }

    void aCostlyStepRunsOnceForEachPixel()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        Counter::pixels = 0;
        for (int move = 0; move < 6; ++move)
            viewOf(renderer, *counted(m_picture, move, true), {{70 * move, 20 * move, 300, 100}});
        QVERIFY(Counter::pixels < 700 * 260);

        const Raster raster{pictureSize, 0.5};
        for (const double ev : {1, 2})
            renderFrame(renderer, *counted(m_picture, ev, true), 0,
                        {.region = {raster.bounds(), raster.scale}, .exact = true, .policy = {.keepsTiles = true}});
        QCOMPARE(Counter::pixels, pictureSize.width() * pictureSize.height());
    }

    void aHurriedFrameIsRoughUntilTheTilesAreThere()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const Region view{{500, 40, 200, 100}};
        for (const QString &denoiser : QStringList{"denoise.enabled=true", "nlmeans.search=2"}) {
            const Edit edit = editOf(*m_raw, {denoiser, "tonemap.operator=drago"});
            QVERIFY(!viewOf(renderer, Plan(m_raw, edit), view, true).exact);
            QVERIFY(isExportOf(viewOf(renderer, Plan(m_raw, edit), view), m_raw, edit));
            QVERIFY(viewOf(renderer, Plan(m_raw, edit), view, true).exact);
        }
    }

    void aRoughFrameLeavesNoTraceInAFill()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const Region view{{500, 40, 200, 100}};
        const Edit edit = editOf(*m_raw, {"denoise.enabled=true", R"(spots.strokes={"strokes": [
            {"points": [[0.45, 0.3]], "radius": 0.005, "mode": "clone", "source": [0.47, 0.3]}]})"});
        const Plan plan(m_raw, edit);
        QVERIFY(!viewOf(renderer, plan, {grown(view.rect, 40).adjusted(-400, 0, 400, 80)}, true).exact);
        QVERIFY(isExportOf(viewOf(renderer, plan, view), m_raw, edit));
    }

    void theNetworksTilesOutlastTheWhiteBalance()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const Region view{{500, 40, 200, 100}};
        viewOf(renderer, Plan(m_raw, editOf(*m_raw, {"denoise.enabled=true"})), view);
        for (int kelvin = 3000; kelvin < 9000; kelvin += 1000) {
            const Edit edit =
                editOf(*m_raw, {"denoise.enabled=true", "white_balance.temperature=" + QString::number(kelvin)});
            const Frame frame = viewOf(renderer, Plan(m_raw, edit), view, true);
            QVERIFY(frame.exact && isExportOf(frame, m_raw, edit));
        }
    }

    // Or each touch of a slider would bring the noise back for a moment.
    void aZoomedOutFrameUsesTheNetworksTiles()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const Plan plan(m_raw, editOf(*m_raw, {"denoise.enabled=true", "sharpen.amount=0.1"}));
        // It ends just short of a cell, which a quick frame's wider margins reach into.
        const Region whole{{0, 0, 560, 200}, 0.9};
        const auto roughness = [&] {
            const Bitmap pixels = viewOf(renderer, plan, whole).pixels;
            int sum = 0;
            for (int x = 1; x < pixels.size().width(); ++x)
                sum += std::abs(pixels.row<quint8>(100)[4 * x + 1] - pixels.row<quint8>(100)[4 * x - 3]);
            return sum;
        };
        const int before = roughness();
        renderFrame(renderer, plan, 0, {.region = whole, .exact = true, .policy = {.keepsTiles = true}});
        QVERIFY(roughness() < before / 3);
    }

    void aPanRendersOnlyWhatItUncovers()
    {
        const Region first{{128, 64, 384, 128}};
        ViewPixels pixels;
        QVERIFY(!pixels.moveTo(first, 1));
        Frame frame;
        frame.region = first;
        frame.revision = 1;
        frame.exact = true;
        pixels.add(frame);

        const Region moved{first.rect.translated(50, 0)};
        const QRect bounds({}, pictureSize);
        QVERIFY(pixels.moveTo(moved, 1));
        QCOMPARE(pixels.missing(moved.rect, bounds, true), std::vector{QRect(512, 64, 64, 128)});
        QVERIFY(!pixels.moveTo(moved, 2));
        QCOMPARE(pixels.missing(moved.rect, bounds, false), std::vector{moved.rect});
    }

    void theSurroundingsAreRenderedWhenIdle()
    {
        const Region view{{500, 100, 100, 60}};
        WatchedPipes watched(sharedEngine(), view);
        Counter::pixels = 0;
        const int revision = watched.pipes.show(counted(m_picture, 1, false));
        constexpr int around = (100 + 2 * ViewPixels::surroundings) * pictureSize.height();
        QTRY_VERIFY_WITH_TIMEOUT(Counter::pixels >= around, 60'000);
        QVERIFY(isExportOf(exactView(watched, revision, {view.rect.translated(300, -70)}), m_picture,
                           editOf(*m_picture, {"exposure.ev=1"})));
    }

    void everyViewEndsAsTheExport_data()
    {
        QTest::addColumn<SourcePointer>("source");
        QTest::addColumn<QString>("denoiser");
        auto turned = std::make_shared<Source>(*m_raw);
        turned->id = Source().id;
        turned->orientation = Orientation::fromExif(3);
        QTest::newRow("the network") << SourcePointer(turned) << "denoise.enabled=true";
        const auto fading = [](int x, int) { return 1 - x * 5e-4; };
        QTest::newRow("a costly step") << makeSource(pictureSize, busyScene, fading) << "nlmeans.search=2";
    }

    void everyViewEndsAsTheExport()
    {
        QFETCH(SourcePointer, source);
        QFETCH(QString, denoiser);
        const Edit edit = editOf(*source, {denoiser, "crop.angle=1", "tonemap.operator=drago", "sharpen.amount=1"});
        WatchedPipes watched(sharedEngine(), {});
        const int revision = watched.pipes.show(source, edit);
        for (const QPoint corner : {QPoint(400, 30), {437, 51}, {300, 0}, {900, 90}, {410, 33}})
            QVERIFY(isExportOf(exactView(watched, revision, {{corner, QSize(201, 99)}}), source, edit));

        const Raster half = Raster::fitting(watched.pipes.pictureSize(), 600);
        for (const int left : {100, 150})
            QVERIFY(isExportOf(exactView(watched, revision, {{left, 0, 200, 80}, half.scale}), source, edit, 600));
        QCOMPARE(watched.failures, 0);
    }
};

QTEST_GUILESS_MAIN(TilesTest)
#include "tiles_test.moc"
