// The two pipes, their shared statistics and the render service. This test also runs under ThreadSanitizer.

#include "pipeline/engine/pipes.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/engine/variations.h"
#include "pipeline/operators/table.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"
#include "tests/support/watched_pipes.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize pictureSize(1300, 200);
const Region zoomedIn{{40, 30, 120, 90}};

// Holds back any pass over the preview while it is shut, and counts those that reach it.
struct Gate : operators::PixelOperator {
    enum class State { Open, Shut, ShutUntilStopped, FailsOnce };

    static inline std::mutex mutex;
    static inline std::condition_variable_any moved;
    static inline State state = State::Open;
    static inline std::atomic<int> arrivals;

    static void set(State now)
    {
        const std::scoped_lock lock(mutex);
        state = now;
        moved.notify_all();
    }

    static void describe(operators::Table<Gate> &table) { table.type.id = "gate"; }

    Image render(Context &context, const Image &in) const override
    {
        if (context.raster() != context.previewRaster())
            return in;
        std::unique_lock lock(mutex);
        ++arrivals;
        moved.wait(lock, state == State::ShutUntilStopped ? context.queue().cancellation().token : std::stop_token(),
                   [] { return state == State::Open || state == State::FailsOnce; });
        if (state == State::FailsOnce) {
            state = State::Open;
            throw std::out_of_range("The gate broke"); // As a library might: it is not an Error.
        }
        return in;
    }
};

// Its brightest part lies far outside `zoomedIn`.
SourcePointer photo(double brightest)
{
    return makeSource(pictureSize, [=](int x, int y) {
        return x > 1200 && y > 100 ? Vector3{brightest, brightest, brightest} : busyScene(x, y);
    });
}

Edit drago(const Source &source, double ev)
{
    return editOf(source, {"exposure.ev=" + QString::number(ev), "tonemap.operator=drago", "sharpen.amount=1"});
}

std::shared_ptr<const Plan> gated(const SourcePointer &source, Edit edit)
{
    const std::vector types{*findOperatorType("exposure"), operators::typeOf<Gate>(), *findOperatorType("tonemap"),
                            *findOperatorType("sharpen")};
    edit.set({{"gate"}, 1, true});
    return std::make_shared<const Plan>(source, edit, types);
}

// As a pipe renders it.
Bitmap renderCached(Renderer &renderer, const Plan &plan, const Region &region, std::vector<Timing> *timings = nullptr)
{
    const Bitmap out(region.rect.size(), 3, Sample::Float32);
    renderer.render(
        plan,
        {.region = region, .profile = Profile::named("linear-rec2020"), .policy = {.caches = true}, .timings = timings},
        out);
    return out;
}

// Renders the preview of a gated plan on a thread, and so stays running for as long as the gate is shut.
std::future<void> renderAtGate(Engine &engine, RenderPriority priority)
{
    return std::async(std::launch::async, [&engine, priority] {
        const std::shared_ptr<const Plan> plan = gated(photo(30), {});
        const Raster raster = Raster::fitting(pictureSize, Raster::previewEdge);
        Renderer renderer(engine, priority);
        renderCached(renderer, *plan, {raster.bounds(), raster.scale});
    });
}

template <typename Result>
bool isReady(const std::future<Result> &future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

class PipesTest : public QObject {
    Q_OBJECT

    bool fullPipeWaits(bool waits = true)
    {
        return QTest::qWaitFor([&] { return m_engine.statistics().waiting() == int(waits); }, 120'000);
    }

    Engine m_engine;

public:
    // The drivers read the environment as they start, and Qt Test is about to change it.
    PipesTest() { m_engine.device(); }

private slots:
    static void init()
    {
        Gate::set(Gate::State::Open);
        Gate::arrivals = 0;
    }

    static void waitsForItsOwnStatistic_data()
    {
        QTest::addColumn<bool>("samePhoto");
        QTest::newRow("an older edit") << true;
        QTest::newRow("another photo") << false;
    }

    void waitsForItsOwnStatistic()
    {
        QFETCH(bool, samePhoto);
        const SourcePointer before = photo(30);
        const SourcePointer after = samePhoto ? before : photo(3000);
        const Edit edit = drago(*after, samePhoto ? 2 : 0);
        WatchedPipes watched(m_engine, zoomedIn);
        const int first = watched.pipes.show(gated(before, drago(*before, 0)));
        const Frame old = watched.view(first);
        watched.preview(first);

        Gate::set(Gate::State::ShutUntilStopped);
        const int second = watched.pipes.show(gated(after, edit));
        QVERIFY(fullPipeWaits());
        QTest::qWait(200);
        QVERIFY(fullPipeWaits() && !watched.hasView(second));

        Gate::set(Gate::State::Open);
        QVERIFY(isExportOf(watched.view(second), after, edit));
        QVERIFY(!isExportOf(old, after, edit));
        QCOMPARE(Gate::arrivals, 2); // The full pipe ran no preview pass of its own.
    }

    void editingEndsTheWait()
    {
        const SourcePointer source = photo(30);
        WatchedPipes watched(m_engine, zoomedIn);
        const auto openAtLast = qScopeGuard([] { Gate::set(Gate::State::Open); });
        Gate::set(Gate::State::Shut);
        const int abandoned = watched.pipes.show(gated(source, drago(*source, 0)));
        QVERIFY(fullPipeWaits());
        QTRY_COMPARE_WITH_TIMEOUT(Gate::arrivals, 1, 120'000);

        // The preview pipe stays stuck, and this edit does not need it.
        const Edit plain = editOf(*source, {"exposure.ev=-1"});
        QVERIFY(isExportOf(watched.view(watched.pipes.show(gated(source, plain))), source, plain));

        watched.pipes.show(gated(source, drago(*source, 1)));
        const int last = watched.pipes.show(gated(source, drago(*source, 2)));
        QVERIFY(fullPipeWaits());
        Gate::set(Gate::State::Open);
        QVERIFY(isExportOf(watched.view(last), source, drago(*source, 2)));
        QVERIFY(!watched.hasView(abandoned));
        QCOMPARE(watched.failures, 0);
    }

    void closingEndsTheWait()
    {
        const SourcePointer source = photo(30);
        WatchedPipes watched(m_engine, zoomedIn);
        const auto openAtLast = qScopeGuard([] { Gate::set(Gate::State::Open); });
        Gate::set(Gate::State::Shut);
        const int revision = watched.pipes.show(gated(source, drago(*source, 0)));
        QVERIFY(fullPipeWaits());
        watched.pipes.close();
        QVERIFY(fullPipeWaits(false));
        QVERIFY(!watched.hasView(revision));
    }

    void destructionEndsTheWait()
    {
        const SourcePointer source = photo(30);
        Gate::set(Gate::State::ShutUntilStopped);
        {
            WatchedPipes watched(m_engine, zoomedIn);
            watched.pipes.show(gated(source, drago(*source, 0)));
            QVERIFY(fullPipeWaits());
        }
        QVERIFY(fullPipeWaits(false));
        QTRY_COMPARE_WITH_TIMEOUT(source.use_count(), 1, 120'000);
    }

    static void aStuckJobIsLeftToTheEngine()
    {
        const SourcePointer source = photo(30);
        std::atomic<int> frames = 0;
        {
            Engine engine;
            const auto openAtLast = qScopeGuard([] { Gate::set(Gate::State::Open); });
            Gate::set(Gate::State::Shut);
            auto pipes = std::make_unique<Pipes>(engine);
            connect(pipes.get(), &Pipes::previewReady, [&] { ++frames; });
            pipes->show(gated(source, {}));
            QTRY_COMPARE_WITH_TIMEOUT(Gate::arrivals, 1, 120'000);
            pipes.reset();
            QCOMPARE_GT(source.use_count(), 1);
        }
        QCOMPARE(source.use_count(), 1);
        QCOMPARE(frames, 0);
    }

    void fullPipeStepsInForAFailedPreview()
    {
        const SourcePointer source = photo(30);
        WatchedPipes watched(m_engine, zoomedIn);
        Gate::set(Gate::State::ShutUntilStopped);
        const int revision = watched.pipes.show(gated(source, drago(*source, 0)));
        QVERIFY(fullPipeWaits());
        Gate::set(Gate::State::FailsOnce);
        QVERIFY(isExportOf(watched.view(revision), source, drago(*source, 0)));
        QCOMPARE(watched.failures, 1);
    }

    void aStormOfRequestsEndsOnTheNewest()
    {
        const std::array sources{photo(30), photo(300)};
        WatchedPipes watched(m_engine, zoomedIn);
        int revision = 0;
        for (int turn = 0; turn <= 60; ++turn) {
            watched.pipes.setView({zoomedIn.rect.translated(turn, 0), turn % 7 == 1 ? 0.6 : 1});
            revision = watched.pipes.show(sources[turn / 10 % 2], drago(*sources[0], turn * 0.05));
            QTest::qSleep(1 + turn % 5);
        }
        const Frame frame = watched.view(revision);
        QCOMPARE(frame.region.rect, zoomedIn.rect.translated(60, 0));
        QVERIFY(isExportOf(frame, sources[0], drago(*sources[0], 3)));
        QCOMPARE(watched.preview(revision).pixels.size(), QSize(1024, 158));
        QCOMPARE(watched.failures, 0);
    }

    void aZoomedOutViewRefinesToTheExport()
    {
        const SourcePointer source = photo(30);
        WatchedPipes watched(m_engine, zoomedIn);
        const Raster fit = Raster::fitting(pictureSize, 500);
        watched.pipes.setView({fit.bounds(), fit.scale});
        const int revision = watched.pipes.show(source, drago(*source, 0));
        QVERIFY(!watched.view(revision).exact);
        const Frame refined = watched.view(revision);
        QVERIFY(refined.exact && isExportOf(refined, source, drago(*source, 0), 500));
    }

    void variationsAreSentAgainAfterClosing()
    {
        std::atomic<int> frames = 0;
        Variations variations(m_engine);
        connect(&variations, &Variations::ready, [&] { ++frames; });
        const SourcePointer source = photo(30);
        for (const int sent : {2, 4}) {
            variations.show({source, {}, {"tonemap"}, "operator", {"reinhard", "filmic"}, {40, 30}});
            QVERIFY(QTest::qWaitFor([&] { return frames == sent; }, 120'000));
            variations.close();
        }
    }

    static void regionTilesAndWholeAgree()
    {
        const SourcePointer source = photo(3000);
        const Edit edit = drago(*source, 0);
        Engine inOnePiece({.tile = 2000});
        Engine inTiles({.tile = 90});
        const Bitmap whole = render(source, edit, {}, inOnePiece);
        VERIFY_NEAR(largestDifference(render(source, edit, {}, inTiles), whole), 0, 1e-4);
        VERIFY_NEAR(largestDifference(renderZoomedOut(source, edit, 1, zoomedIn.rect), whole.part(zoomedIn.rect)), 0,
                    1e-4);
        // The comparison can fail: these pixels do depend on the highlight that lies outside them.
        QCOMPARE_GT(largestDifference(render(photo(30), edit).part(zoomedIn.rect), whole.part(zoomedIn.rect)), 0.01);
    }

    // Each client needs most of the budget, so they must take it from each other.
    static void manyClientsShareOneBudget()
    {
        constexpr std::size_t budget = 24 << 20;
        const SourcePointer source = photo(30);
        const auto editFor = [&](int client, int round) { return drago(*source, client + round * 0.25); };
        Engine engine({.memory = budget});
        Engine alone({.memory = budget});
        constexpr int rounds = 3;
        const std::array priorities{RenderPriority::Overlay, RenderPriority::Thumbnail, RenderPriority::Thumbnail,
                                    RenderPriority::Export, RenderPriority::Export};
        const auto renderAll = [&](Engine &on, int client) {
            Renderer renderer(on, priorities.at(client));
            std::vector<Bitmap> results;
            results.reserve(rounds);
            for (int round = 0; round < rounds; ++round)
                results.push_back(renderCached(renderer, Plan(source, editFor(client, round)), {{{}, pictureSize}}));
            return results;
        };
        std::array<std::future<std::vector<Bitmap>>, priorities.size()> clients;
        for (int client = 0; client < std::ssize(clients); ++client)
            clients[client] = std::async(std::launch::async, renderAll, std::ref(engine), client);

        std::array<WatchedPipes, 2> views{WatchedPipes(engine, zoomedIn), WatchedPipes(engine, zoomedIn)};
        for (int round = 1; round <= rounds; ++round) {
            for (int view = 0; view < 2; ++view) {
                views[view].pipes.setView({{{}, pictureSize}});
                QCOMPARE(views[view].pipes.show(source, editFor(-1 - view, round)), round);
            }
            for (int view = 0; view < 2; ++view) {
                QVERIFY(isExportOf(views[view].view(round), source, editFor(-1 - view, round)));
                views[view].preview(round);
                QCOMPARE(views[view].failures, 0);
            }
        }
        for (int client = 0; client < std::ssize(clients); ++client) {
            const std::vector<Bitmap> results = clients[client].get();
            const std::vector<Bitmap> expected = renderAll(alone, client);
            for (int round = 0; round < rounds; ++round)
                QCOMPARE(largestDifference(results[round], expected[round]), 0.0);
        }
        QCOMPARE_GT(alone.renderService().peakMemory(), budget / 2);
        QCOMPARE_LE(engine.renderService().peakMemory(), budget);
        for (WatchedPipes &view : views)
            view.pipes.close();
        QTRY_COMPARE_WITH_TIMEOUT(engine.renderService().usedMemory(), 0, 120'000);
    }

    void aWaitingViewLendsItsMemoryToThePreview()
    {
        Engine engine({.memory = 10 << 20});
        RenderService::Client view(engine.renderService(), RenderPriority::View);
        RenderService::Client preview(engine.renderService(), RenderPriority::Preview);
        Statistics &statistics = m_engine.statistics();
        constexpr Hash key = 1;
        const Statistics::Promise promise = statistics.promise(key);
        int attempts = 0;
        std::future<void> viewed = std::async(std::launch::async, [&] {
            view.run(RenderPriority::View, [&] {
                ++attempts;
                const Buffer tile = view.queue().buffer(6 << 20);
                view.queue().waitForOthers([&](const std::stop_token &stop) { statistics.wait(key, key, stop); });
            });
        });
        const bool hasWaited = fullPipeWaits();
        preview.run(RenderPriority::Preview, [&] {
            const Buffer tile = preview.queue().buffer(6 << 20);
            statistics.publish(key, std::make_shared<std::vector<float>>(1));
        });
        viewed.get();
        QVERIFY(hasWaited);
        QCOMPARE(attempts, 2);
        QCOMPARE_LE(engine.renderService().peakMemory(), std::size_t(10) << 20);
    }

    static void aViewOvertakesAnExport()
    {
        const SourcePointer source = photo(30);
        const Edit edit = editOf(*source, {"exposure.ev=1", "sharpen.amount=1"});
        Engine engine({.tile = 16});
        std::atomic<double> done = 0;
        // However fast the device is, the export's thousand tiles then last until the view has ended.
        std::atomic<bool> isSlow = true;
        const ProgressSink progress{.report = [&](double part) {
            done = part;
            if (isSlow)
                QTest::qSleep(100);
        }};
        std::future<Bitmap> exported = std::async(std::launch::async, [&] {
            return Exporter(engine).render(
                source, edit,
                {.format = "tiff", .sample = Sample::Float32, .profile = Profile::named("linear-rec2020")}, progress);
        });
        while (done == 0 && !isReady(exported))
            std::this_thread::yield();

        Gate::set(Gate::State::Shut);
        std::future<void> view = renderAtGate(engine, RenderPriority::View);
        const bool hasPaused =
            QTest::qWaitFor([&] { return Gate::arrivals == 1 && engine.renderService().waiting() == 1; }, 120'000);
        Gate::set(Gate::State::Open);
        view.get();
        const double doneBeforeTheView = done;
        isSlow = false;
        QVERIFY(hasPaused);
        QCOMPARE_LT(doneBeforeTheView, 1.0);
        VERIFY_NEAR(largestDifference(exported.get(), render(source, edit)), 0, 1e-4);
    }

    void anEndlessViewStarvesNobodyAndPausedWorkCanBeCancelled()
    {
        const SourcePointer source = makeSource({40, 30}, busyScene);
        const Edit edit = editOf(*source, {"exposure.ev=1"});
        Gate::set(Gate::State::Shut);
        [[maybe_unused]] const std::future<void> view = renderAtGate(m_engine, RenderPriority::View);
        const auto openAtLast = qScopeGuard([] { Gate::set(Gate::State::Open); });
        QTRY_COMPARE_WITH_TIMEOUT(Gate::arrivals, 1, 120'000);
        QCOMPARE(largestDifference(render(source, edit, {}, m_engine), render(source, edit)), 0.0);

        RenderService::Client client(m_engine.renderService(), RenderPriority::Export);
        std::stop_source stop;
        client.queue().setCancellation({stop.get_token()});
        std::future<void> endless = std::async(std::launch::async, [&] {
            client.run(RenderPriority::Export, [&] {
                for (const Image image = client.queue().image({0, 0, 4, 4}, 1);;)
                    copy(client.queue(), image, image);
            });
        });
        const bool hasPaused = QTest::qWaitFor([&] { return m_engine.renderService().waiting() == 1; }, 120'000);
        stop.request_stop();
        QVERIFY(!refusal(Error::Kind::Cancelled, [&] { endless.get(); }).isEmpty());
        QVERIFY(hasPaused);
    }

    static void idleCachesGiveWayBeforeTilesShrink()
    {
        const SourcePointer source = photo(30);
        const Plan plan(source, editOf(*source, {"exposure.ev=1"}));
        const Region whole{{{}, pictureSize}};
        const auto isCachedIn = [&](Renderer &renderer) {
            std::vector<Timing> steps;
            renderCached(renderer, plan, whole, &steps);
            return steps.size() == 1;
        };
        Engine ample;
        Renderer measured(ample, RenderPriority::View);
        renderCached(measured, plan, whole);
        const std::size_t need = ample.renderService().peakMemory();

        // Room for two of the three.
        Engine engine({.memory = 2 * need});
        Renderer view(engine, RenderPriority::View);
        Renderer thumbnails(engine, RenderPriority::Thumbnail);
        Renderer overlay(engine, RenderPriority::Overlay);
        QVERIFY(!isCachedIn(view) && !isCachedIn(thumbnails) && isCachedIn(thumbnails));
        // Only what was rendered in one piece is cached.
        QVERIFY(!isCachedIn(overlay) && isCachedIn(overlay));
        QVERIFY(isCachedIn(view) && !isCachedIn(thumbnails));

        // Even the view's cache gives way to an export while it is idle.
        Renderer(engine, RenderPriority::Export).run([&](Queue &queue) { queue.buffer(need * 7 / 4); });
        QVERIFY(!isCachedIn(view));
        QCOMPARE_LE(engine.renderService().peakMemory(), 2 * need);
    }
};

QTEST_GUILESS_MAIN(PipesTest)
#include "pipes_test.moc"
