#include "pipeline/engine/frame.h"
#include "pipeline/engine/renderer.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;

class RendererTest : public QObject {
    Q_OBJECT

    static std::vector<int> bytesOf(const Bitmap &bitmap)
    {
        return {bitmap.row<std::uint8_t>(0), bitmap.row<std::uint8_t>(0) + bitmap.rowBytes()};
    }

private slots:
    static void aSliderRerunsOnlyWhatFollowsIt()
    {
        const SourcePointer source = makeSource({300, 200}, busyScene);
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const Bitmap out({100, 80}, 3, Sample::Float32);
        const QRect rect(QPoint(50, 60), out.size());
        const auto stepsRunFor = [&](const QStringList &changes) {
            const Edit edit =
                editOf(*source, QStringList{"exposure.ev=1", "display.contrast=1.5", "sharpen.radius=1"} + changes);
            std::vector<Timing> timings;
            renderer.render(Plan(source, edit),
                            {.region = {rect},
                             .profile = Profile::named("linear-rec2020"),
                             .policy = {.caches = true},
                             .timings = &timings},
                            out);
            QStringList steps;
            for (const Timing &timing : timings)
                steps += timing.step;
            return largestDifference(out, render(source, edit, {.region = rect})) == 0 ? steps.join(' ') : "wrong";
        };
        QCOMPARE(stepsRunFor({}), "develop exposure display sharpen output");
        QCOMPARE(stepsRunFor({}), "output");
        QCOMPARE(stepsRunFor({"sharpen.radius=1.5"}), "sharpen output");
        QCOMPARE(stepsRunFor({"exposure.ev=2"}), "exposure display sharpen output");
        QCOMPARE(stepsRunFor({"exposure.ev=2", "display.enabled=false"}), "sharpen output");
        QCOMPARE(stepsRunFor({"exposure.ev=2"}), "output");
    }

    static void aHugePhotoIsViewedThroughAReducedCopy()
    {
        const auto source = makeRaw({64, 64}, busyScene);
        source->pixels = Bitmap({7200, 4800}, 1, Sample::UInt16);
        const auto paint = [&](int base) {
            for (int y = 0; y < 4800; ++y)
                std::iota(source->pixels.row<quint16>(y), source->pixels.row<quint16>(y) + 7200, quint16(base + y));
        };
        Engine engine({.memory = 256 << 20});
        Renderer renderer(engine, RenderPriority::View);
        const Plan plan(source, {});
        const auto view = [&](const Region &region, bool caches) {
            const Bitmap out(region.rect.size(), 3, Sample::Float32);
            renderer.render(
                plan, {.region = region, .profile = Profile::named("linear-rec2020"), .policy = {.caches = caches}},
                out);
            return out;
        };
        const Region zoomedOut{{300, 200, 90, 60}, 0.2};
        const Region panned{{900, 700, 90, 60}, 0.25};
        const Region preview{zoomedOut.rect, Raster::fitting(plan.size(), Raster::previewEdge).scale};
        paint(2000);
        const Bitmap pannedDirectly = view(panned, false);
        QCOMPARE_LT(largestDifference(view(zoomedOut, true), view(zoomedOut, false)), 1e-4);
        for (const int x : {0, 500, 1000})
            view({{x, 0, 90, 60}, 1}, true);

        // What goes back to the mosaic now sees another picture.
        paint(3000);
        QCOMPARE_LT(largestDifference(view(panned, true), pannedDirectly), 1e-4);
        QCOMPARE_GT(largestDifference(view(panned, false), pannedDirectly), 1e-2);
        QCOMPARE(largestDifference(view(preview, true), view(preview, false)), 0);
    }

    static void aResultsMemoryIsLentAgainOnceItIsFree()
    {
        Renderer renderer(sharedEngine(), RenderPriority::View);
        const auto take = [&] { return renderer.bitmap({300, 200}, 4, Sample::UInt8); };
        Bitmap first = take();
        const std::byte *address = first.row(0);
        Bitmap part = first.part({5, 5, 10, 10});
        first = {};
        const Bitmap second = take();
        QVERIFY(second.row(0) != address);
        part = {};
        QVERIFY(take().row(0) == address);
    }

    static void aSmallBudgetGivesTheSamePicture()
    {
        const SourcePointer source = makeRaw({900, 700}, busyScene);
        const Edit edit = editOf(*source, {"display.enabled=true", "sharpen.amount=1"});
        // The tile is too large for the budget, so the renderer has to find a smaller one.
        Engine tight({.memory = 4 << 20, .tile = 900});
        for (const bool caches : {false, true}) {
            Renderer renderer(tight, RenderPriority::View);
            const Bitmap out(source->size(), 3, Sample::Float32);
            renderer.render(Plan(source, edit),
                            {.region = {out.rect()}, .profile = Profile::named("linear-rec2020"), .policy = {caches}},
                            out);
            QCOMPARE_LE(tight.renderService().peakMemory(), std::size_t(4) << 20);
            VERIFY_NEAR(largestDifference(out, render(source, edit)), 0, 1e-4);
        }
        VERIFY_NEAR(
            largestDifference(render(source, edit, {.longEdge = 200}, tight), render(source, edit, {.longEdge = 200})),
            0, 1e-4);
    }

    static void sizesAreExactAndNeverEnlarge()
    {
        const SourcePointer source = makeSource({300, 201}, busyScene);
        QCOMPARE(render(source, {}, {.longEdge = 100}).size(), QSize(100, 67));
        QCOMPARE(render(source, {}, {.longEdge = 999}).size(), QSize(300, 201));
        QVERIFY(refusal(Error::Kind::Failure, [&] {
                    render(source, {}, {.region = QRect(290, 0, 11, 5)});
                }).contains("300 x 201"));
    }

    static void outputIsEncodedAndTransparencyLaidOnWhite()
    {
        const SourcePointer source = makeSource(
            {3, 1}, [](int x, int) { return x == 1 ? Vector3{9, 9, 9} : Vector3{0.18, 0.18, 0.18}; },
            [](int x, int) { return x == 2 ? 0 : 1; });
        Exporter exporter(sharedEngine());
        QCOMPARE(bytesOf(exporter.render(source, {}, {.dithers = false})),
                 (std::vector{118, 118, 118, 255, 255, 255, 255, 255, 255}));
        QCOMPARE(bytesOf(exporter.render(source, {}, {.format = "png", .dithers = false})),
                 (std::vector{118, 118, 118, 255, 255, 255, 255, 255, 0, 0, 0, 0}));
        const Bitmap deep = exporter.render(source, {}, {.format = "png", .sample = Sample::UInt16});
        QCOMPARE(deep.row<std::uint16_t>(0)[0], 30235);
    }

    static void hiddenColourDoesNotBleedWhenScaledDown()
    {
        const SourcePointer source = makeSource(
            {40, 40}, [](int x, int) { return x % 2 ? Vector3{0, 1, 0} : Vector3{1, 0, 0}; },
            [](int x, int) { return x % 2 ? 0 : 1; });
        const Bitmap small = render(source, {}, {.longEdge = 10});
        VERIFY_NEAR(pixelOf(small, 5, 5), (Vector3{1, 0, 0}), 1e-3);
        VERIFY_NEAR(small.row<float>(5)[5 * 4 + 3], 0.5, 0.01);
    }

    static void aCancelledExportStopsAndLeavesNoFile()
    {
        const QTemporaryDir folder;
        Engine tiled({.tile = 50});
        std::stop_source stop;
        double reached = 0;
        const ProgressSink progress{stop.get_token(), [&](double done) {
                                        reached = done;
                                        stop.request_stop();
                                    }};
        QVERIFY(!refusal(Error::Kind::Cancelled, [&] {
                     Exporter(tiled).save(makeSource({200, 200}, busyScene), {}, folder.filePath("a.jpg"), {},
                                          progress);
                 }).isEmpty());
        QVERIFY(reached > 0 && reached < 0.1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    static void anUnknownOperatorWarnsTheViewAndFailsAnExport()
    {
        const SourcePointer source = makeSource({4, 4}, busyScene);
        Edit edit;
        edit.set({{"relight"}, 1, true});
        const Bitmap out({4, 4}, 4, Sample::UInt8);
        QVERIFY(Renderer(sharedEngine(), RenderPriority::View)
                    .render(Plan(source, edit), {{out.rect()}}, out)
                    .warnings.join(' ')
                    .contains("relight"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { render(source, edit); }).contains("relight"));
    }

    static void theHistogramCountsVisiblePixels()
    {
        Frame frame;
        frame.pixels = Bitmap({3, 1}, 4, Sample::UInt8);
        std::ranges::copy(std::array{1, 2, 3, 255, 1, 9, 3, 128, 1, 2, 3, 0}, frame.pixels.row<std::uint8_t>(0));
        const Histogram histogram = histogramOf(frame);
        QCOMPARE((std::array{histogram[0][1], histogram[1][2], histogram[1][9], histogram[2][3]}),
                 (std::array{2, 1, 1, 2}));
    }
};

QTEST_GUILESS_MAIN(RendererTest)
#include "renderer_test.moc"
