// Every kernel in its GPU form, within a laptop's limits. The tests that `.ci/deep races` names reach
// them all, on pictures that are small enough for Oclgrind to interpret. With CALOTYPE_TEST_PLATFORM, as in
// `.ci/deep rusticl`, they run on that OpenCL platform instead, and must agree with PoCL.

#include "pipeline/colour/proof.h"
#include "pipeline/compute/device.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/engine/output.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/operators/local/probe.h"
#include "pipeline/operators/spots/dust.h"
#include "tests/compute/drivers/laptop_gpu.h"
#include "tests/support/device_profiles.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/operator_cases.h"
#include "tests/support/plain_files.h"
#include "tests/support/profile_files.h"
#include "tests/support/rendering.h"
#include "tests/support/sensor_noise.h"

#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;

class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr QSize small{25, 22};

    static QString chosenPlatform() { return qEnvironmentVariable("CALOTYPE_TEST_PLATFORM"); }

    // As sharedEngine(), it is never destroyed, and no other device may take over from it.
    static Engine &newEngineOn(const QString &platform)
    {
        const std::vector<DeviceInfo> devices = listDevices();
        const auto found = std::ranges::find(devices, platform, &DeviceInfo::platform);
        if (found == devices.end())
            qFatal("%s has no device", qPrintable(platform));
        return *new Engine({.device = QString::number(found - devices.begin()),
                            .listener = [](const QString &notice) { qFatal("%s", qPrintable(notice)); }});
    }

    static Engine &engine()
    {
        static Engine &chosen = chosenPlatform().isEmpty() ? sharedEngine() : newEngineOn(chosenPlatform());
        return chosen;
    }

    static void verifyWorks(const SourcePointer &source, const Edit &edit, const ExportOptions &options = {})
    {
        const Bitmap out = render(source, edit, options, engine());
        QCOMPARE(largestDifference(out, out), 0.0);
        if (chosenPlatform().isEmpty())
            return;
        static Engine &pocl = newEngineOn("Portable Computing Language");
        const Bitmap wanted = render(source, edit, options, pocl);
        VERIFY_NEAR(meanDifference(out, wanted), 0, 1e-4);
        VERIFY_NEAR(largestDifference(out, wanted), 0, 4e-3);
    }

    static void addOperators(bool denoisers)
    {
        QTest::addColumn<QString>("id");
        for (const OperatorType &type : operatorTypes())
            if ((type.stage == Stage::Denoise) == denoisers)
                QTest::newRow(qPrintable(type.id)) << type.id;
    }

    QTemporaryDir m_folder;
    OperatorCases m_cases;
    const SourcePointer m_source = makeSource(small, busyScene, rampAlpha);

private slots:
    static void initTestCase()
    {
        if (chosenPlatform().isEmpty() && !sharedEngine().deviceInfo().isGpu)
            QSKIP("There is neither a GPU nor PoCL");
    }

    static void operatorsWork_data() { addOperators(false); }

    void operatorsWork()
    {
        QFETCH(QString, id);
        const OperatorType &type = *findOperatorType(id);
        const SourcePointer source = type.stage == Stage::Raw ? makeRaw(small, busyScene) : m_source;
        for (const Settings &settings : m_cases.variations(type, *source))
            verifyWorks(source, only(settings));
    }

    // Too slow for Oclgrind, which gets the smallest windows instead.
    static void denoisersWork_data() { addOperators(true); }
    void denoisersWork() { operatorsWork(); }

    static void smallestDenoisersWork()
    {
        const auto source = std::make_shared<Source>(*makeSource({9, 8}, busyScene));
        verifyWorks(source, editOf(*source, {"regression.radius=2", "nlmeans.search=1"}));
        source->passes = Bitmap(source->size(), Source::passChannels, Sample::Float32);
        source->hasPasses = true;
        for (int y = 0; y < source->size().height(); ++y)
            std::fill_n(source->passes.row<float>(y), source->size().width() * Source::passChannels, float(y) / 8);
        verifyWorks(source, editOf(*source, {"regression.radius=2"}));
        const SourcePointer raw = makeRaw({64, 48}, noisy(busyScene, 150, {1, 1, 1}));
        const Edit edit = editOf(*raw, {"colour_noise.enabled=true"});
        QVERIFY(largestDifference(render(raw, edit), render(raw, Edit())) > 0.01);
        verifyWorks(raw, edit);
    }

    static void otherKernelsWork_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("masks") << QStringList{"exposure.ev=1", R"(exposure.mask={"feather": 0.05, "parts": [
            {"shape": "linear"}, {"shape": "radial"}, {"shape": "luminance"}, {"shape": "colour"},
            {"shape": "brush", "strokes": [{"points": [[0.1, 0.1], [0.8, 0.9]], "radius": 0.1}]}]})"};
        QTest::newRow("pen and edges") << QStringList{"exposure.ev=1", R"(exposure.mask={"parts": [{"shape": "brush",
            "strokes": [{"points": [[0.1, 0.1], [0.8, 0.9]], "radius": 0.2, "edges": true, "pressures": [0.3, 1]}]}]})"};
        QTest::newRow("lens blur on a grid") << QStringList{"blur.kind=lens", "blur.radius=9", "blur.highlights=50"};
        QTest::newRow("spots") << QStringList{R"(spots.circles={"spots": [
            {"target": [0.3, 0.3], "source": [0.7, 0.6], "radius": 0.1},
            {"target": [0.9, 0.1], "source": [0.2, 0.6], "radius": 0.1, "mode": "clone"}]})"};
        QTest::newRow("recursive blur") << QStringList{"blur.kind=gaussian", "blur.radius=6"};
        QTest::newRow("decimated blur") << QStringList{"blur.kind=gaussian", "blur.radius=40"};
        QTest::newRow("box blur") << QStringList{"blur.kind=box", "blur.radius=20"};
        QTest::newRow("wide glow on film") << QStringList{"film.frame=2", "film.diffusion=bloom"};
        QTest::newRow("tone with detail") << QStringList{"tonemap.operator=drago", "tonemap.detail=0.5"};
    }

    void otherKernelsWork()
    {
        QFETCH(QStringList, settings);
        verifyWorks(m_source, editOf(*m_source, settings));
    }

    void sensorsAndOutputsWork()
    {
        const QByteArray shading = opcodeList({gainMapOpcode({30, 24}, {}, 1, {2, 2}, {1, 2, 1.5, 1})});
        for (const char *pattern : {"RGGB", "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG", "RGB"}) {
            writeDng(m_folder.filePath("raw.dng"), {30, 24}, busyScene,
                     {.pattern = pattern, .orientation = 6, .opcodeList2 = shading});
            const SourcePointer raw = decode(m_folder.filePath("raw.dng"));
            const Plan plan(raw, editOf(*raw, {"hot_pixels.sensitivity=1"}));
            Renderer renderer(engine(), RenderPriority::View);
            for (const double scale : {1.0, 0.25})
                renderFrame(renderer, plan, 0, {.region = {Raster{plan.size(), scale}.bounds(), scale}},
                            {.aids = {.marksClipping = true}});
        }
        // A phone's mosaic of floats, with a gain table.
        const BareDng phone{.size = {30, 24},
                            .bits = 32,
                            .isFloat = true,
                            .blobs = {{52525, gainTableTag({2, 2}, 2, {1, 2, 3, 4, 4, 3, 2, 1})}}};
        putBytes(m_folder.filePath("raw.dng"), phone.bytes([](int x, int y, int) { return (x + y) / 64.0; }));
        const SourcePointer floats = decode(m_folder.filePath("raw.dng"));
        verifyWorks(floats, editOf(*floats, {"input.gain_table=true"}));

        // A blue lamp that clips, through a profile with every part.
        const auto lamp = makeRaw({30, 24}, [](int x, int) { return Vector3{0.0005 * x, 0.0002 * x, 0.05 * x}; });
        lamp->overview = std::make_shared<const Overview>(Overview::of(*lamp));
        putBytes(m_folder.filePath("camera.dcp"), dcpOf(wholeProfile()));
        verifyWorks(lamp, editOf(*lamp, {"input.profile=" + m_folder.filePath("camera.dcp"), "input.blown=1",
                                         "display.enabled=true"}));
        verifyWorks(m_source, {}, {.longEdge = 17, .sharpening = OutputSharpening::Standard});
    }

    void viewingAidsWork()
    {
        const Edit edit = editOf(*m_source, {R"(exposure.mask={"parts": [{"shape": "radial"}]})"});
        const Plan mask = local::maskPlan({m_source, edit, {"exposure"}});
        const auto proof = std::make_shared<const Proof>(Profile::fromIcc(printerProfile()), Proof::Options());
        Renderer renderer(engine(), RenderPriority::View);
        const Frame frame = renderFrame(renderer, mask, 0, {.region = {QRect({}, small)}}, {.aids = {proof, true}});
        QCOMPARE(frame.shown.size(), small);
        verifyWorks(m_source, local::withDustView({}));
    }

    // A group holds at most 128 of these columns, and the sums of as many patches.
    static void largestPatchFitsAGroup()
    {
        const SourcePointer wide = makeSource({150, 3}, busyScene);
        const int radius = int(findOperatorType("nlmeans")->parameter("radius")->range.high);
        verifyWorks(wide, editOf(*wide, {QString("nlmeans.radius=%1").arg(radius), "nlmeans.search=1"}));
    }

    // The first goes the driver's way. The others are staged, and the second does not fit the staging memory at once.
    static void largeUploadsArriveWhole()
    {
        const Bitmap all({4001, 4400}, 1, Sample::UInt16);
        for (int y = 0; y < all.size().height(); ++y)
            std::iota(all.row<quint16>(y), all.row<quint16>(y) + all.size().width(), quint16(y * 7));
        Queue queue(sharedEngine().device(), 256 << 20);
        for (const QRect &rect : {QRect(0, 0, 1200, 1200), all.rect(), QRect(3, 5, 1777, 2001)}) {
            const Bitmap sent = all.part(rect);
            const Bitmap back(rect.size(), 1, Sample::UInt16);
            queue.download(queue.upload(sent), back);
            for (int y = 0; y < rect.height(); ++y)
                QVERIFY(std::equal(back.row(y), back.row(y + 1), sent.row(y)));
        }

        const Device &device = sharedEngine().device();
        const cl::CommandQueue commands(device.context(), device.handle());
        Uploader::Events writes;
        const cl::Buffer buffer(device.context(), CL_MEM_READ_WRITE, 8 << 20);
        const auto status = device.uploader().send(commands, all.part({0, 0, 2000, 2000}), buffer, writes);
        commands.finish();
        QCOMPARE(status == CL_SUCCESS && !writes.empty(), !device.info().sharesHostMemory);
    }

    static void bandsThatOverlapTheirDownloadsEqualTiles()
    {
        const SourcePointer raw = makeRaw({2600, 2001}, [](int x, int y) { return Vector3{x / 3e3, y / 3e3, 0.1}; });
        const Edit edit = editOf(*raw, {"sharpen.amount=0.5"});
        const QRect whole({}, raw->size());
        QCOMPARE(overlappingBands(Plan(raw, edit), whole).size(), std::size_t(2));
        QCOMPARE(overlappingBands(Plan(raw, editOf(*raw, {"blur.radius=50"})), whole), std::vector{whole});

        Engine ample({.memory = 512 << 20});
        Engine tiled({.tile = 1400});
        VERIFY_NEAR(largestDifference(render(raw, edit, {}, ample), render(raw, edit, {}, tiled)), 0, 1e-5);
        QVERIFY(ample.deviceInfo().isGpu);
    }

    // The mosaic is more than a buffer may hold, though it is a small part of the budget.
    static void largePhotoIsDividedAmongBuffers()
    {
        const std::shared_ptr<Source> raw = makeRaw({64, 64}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; });
        const Bitmap grey = std::exchange(raw->pixels, Bitmap({8400, 8100}, 1, Sample::UInt16));
        for (int y = 0; y < raw->pixels.size().height(); ++y)
            std::ranges::generate_n(raw->pixels.row<quint16>(y), raw->pixels.size().width(),
                                    [row = grey.row<quint16>(y % 2), x = 0]() mutable { return row[x++ % 2]; });

        Engine generous({.memory = std::size_t(4) << 30});
        const Bitmap part = render(raw, {}, {.region = QRect(4000, 4000, 99, 99)}, generous);
        QVERIFY(generous.deviceInfo().isGpu && gpuLaunches() > 0);
        VERIFY_NEAR(pixelOf(part, 50, 50), (Vector3{0.2, 0.2, 0.2}), 1e-3);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
