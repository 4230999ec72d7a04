// Drivers that crash or hang, and GPUs that fail. The faults are those of the libraries in drivers/.

#include "pipeline/compute/device_list.h"
#include "pipeline/engine/pipes.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/engine/variations.h"
#include "tests/app/cli_process.h"
#include "tests/app/grey_photos.h"
#include "tests/compute/drivers/faulty_process.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr int patience = 240'000;

// An engine whose GPU has a fault.
struct Faulty {
    explicit Faulty(const char *fault, std::size_t memory = 0)
    {
        qputenv(gpuFaultVariable, fault);
        engine.emplace(EngineOptions{.memory = memory, .listener = [this](const QString &text) { notices += text; }});
        engine->device();
    }

    bool hasFallenBack() const
    {
        return !engine->deviceInfo().isGpu && notices.size() == 1 && notices.front().contains("the processor is used");
    }

    QStringList notices;
    std::optional<Engine> engine;
};

// The computer's drivers and one more, with a cache of their own.
class Drivers {
public:
    Drivers()
    {
        for (const QFileInfo &driver : QDir(qEnvironmentVariable("OCL_ICD_VENDORS")).entryInfoList({"*.icd"}))
            QFile::copy(driver.filePath(), m_folder.filePath(driver.fileName()));
        install("");
        writeGreyRaw(m_folder.filePath("grey.dng"), 0.2);
        // The kernels stay in the usual cache, as building them would take most of the test's time.
        const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
        for (const QString &name : QStringList{"calotype/kernels", "pocl"}) {
            QDir().mkpath(usual + '/' + name);
            QDir(m_folder.path()).mkpath("calotype");
            QFile::link(usual + '/' + name, m_folder.filePath(name));
        }
    }

    void install(const QByteArray &ending) const
    {
        putBytes(m_folder.filePath("test.icd"), QByteArray(CALOTYPE_STARTING_DRIVER) + ending);
    }

    // Takes every driver out of the folder, and names its library in the environment instead, twice.
    void nameInEnvironment()
    {
        for (const QFileInfo &driver : QDir(m_folder.path()).entryInfoList({"*.icd"})) {
            m_libraries += QFile::decodeName(bytesIn(driver.filePath()).trimmed());
            QFile::remove(driver.filePath());
        }
        m_libraries += QStringList(m_libraries);
    }

    Outcome run(const QString &line, const QString &fault) const
    {
        QFile::remove(m_folder.filePath("log"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OCL_ICD_VENDORS", m_folder.path() + '/');
        environment.insert("OCL_ICD_FILENAMES", m_libraries.join(':'));
        environment.insert("XDG_CACHE_HOME", m_folder.path());
        environment.insert("TEST_DRIVER_START", fault);
        environment.insert("TEST_DRIVER_LOG", m_folder.filePath("log"));
        return runCli(line, environment);
    }

    Outcome exportPhoto(const QString &fault) const
    {
        return run(QString(R"(export "%1/grey.dng" -o "%1/grey.png" --plain --overwrite)").arg(m_folder.path()), fault);
    }

    // How often the last run, with its children, started the driver.
    qint64 starts() const { return QFileInfo(m_folder.filePath("log")).size(); }

private:
    QTemporaryDir m_folder;
    QStringList m_libraries;
};

bool wentOnAfter(const Outcome &outcome, const QString &notice)
{
    return outcome.status == 0 && outcome.errors.count('\n') == 1 && outcome.errors.contains(notice);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    const SourcePointer m_source = makeRaw({700, 500}, busyScene);
    const Edit m_edit = editOf(*m_source, {"exposure.ev=0.7", "display.enabled=true", "sharpen.amount=0.5"});
    Bitmap m_expected;

private slots:
    void initTestCase()
    {
        qputenv(gpuFaultVariable, "");
        if (listDevices().back().isGpu)
            QSKIP("PoCL is not installed");
        Engine processor({"cpu"});
        m_expected = render(m_source, m_edit, {}, processor);
    }

    static void failingDriverIsSetAside_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char *fault : {"crash", "exit", "hang"})
            QTest::newRow(fault) << fault;
    }

    static void failingDriverIsSetAside()
    {
        QFETCH(QString, fault);
        const Drivers drivers;
        const Outcome first = drivers.exportPhoto(fault);
        QVERIFY2(wentOnAfter(first, "test.icd crashed or hung"), qPrintable(first.errors));
        QVERIFY(wentOnAfter(drivers.exportPhoto(fault), "test.icd crashed or hung"));
        QCOMPARE(drivers.starts(), 0);

        QVERIFY(drivers.run("devices", "none").succeeded());
        QVERIFY(drivers.exportPhoto("none").succeeded());
    }

    static void driversAreTestedOnlyAfterAChangeOrAFailedStart()
    {
        const Drivers drivers;
        for (const int starts : {2, 1, 1}) {
            QVERIFY(drivers.run("devices", "none").succeeded());
            QCOMPARE(drivers.starts(), starts);
        }
        drivers.install("\n");
        QVERIFY(drivers.run("devices", "none").succeeded());
        QCOMPARE(drivers.starts(), 2);

        // One that goes bad without changing gets one process.
        QVERIFY(drivers.exportPhoto("crash").status != 0);
        QVERIFY(wentOnAfter(drivers.exportPhoto("crash"), "test.icd"));
    }

    static void driversCanBeNamedInTheEnvironment()
    {
        Drivers drivers;
        const Outcome fromFolder = drivers.run("devices", "none");
        drivers.nameInEnvironment();
        const QString notice = QString(CALOTYPE_STARTING_DRIVER) + " crashed or hung";
        QVERIFY(wentOnAfter(drivers.exportPhoto("crash"), notice));
        QVERIFY(wentOnAfter(drivers.exportPhoto("crash"), notice));
        QCOMPARE(drivers.starts(), 0);

        const Outcome named = drivers.run("devices", "none");
        QVERIFY(named.succeeded());
        QCOMPARE(named.output.count('\n'), fromFolder.output.count('\n'));
    }

    static void fullMemoryMeansSmallerTiles_data()
    {
        QTest::addColumn<QByteArray>("fault");
        for (const char *fault :
             {"full-at-creation 6", "full-at-launch 6", "full-in-event 6", "full-in-status 6", "full-at-read 6"})
            QTest::newRow(fault) << QByteArray(fault);
    }

    void fullMemoryMeansSmallerTiles()
    {
        QFETCH(QByteArray, fault);
        Faulty faulty(fault.constData());
        VERIFY_NEAR(largestDifference(render(m_source, m_edit, {}, *faulty.engine), m_expected), 0, 4e-3);
        QCOMPARE_GT(gpuFailures(), 0);
        QCOMPARE(faulty.notices, QStringList());
    }

    // The steps whose kernels never ran must not stay in a pipe's cache.
    void lateFailureSpoilsNoLaterFrame()
    {
        Faulty faulty("full-in-event 6");
        Renderer renderer(*faulty.engine, RenderPriority::View);
        const Plan plan(m_source, m_edit);
        for (const QRect &rect : {m_expected.rect(), QRect(300, 200, 90, 70)}) {
            const Bitmap out(rect.size(), 3, Sample::Float32);
            renderer.render(
                plan, {.region = {rect}, .profile = Profile::named("linear-rec2020"), .policy = {.caches = true}}, out);
            VERIFY_NEAR(largestDifference(out, m_expected.part(rect)), 0, 4e-3);
        }
        QVERIFY(gpuFailures() > 0 && faulty.notices.isEmpty());
    }

    static void failedGpuMeansTheProcessor_data()
    {
        QTest::addColumn<QByteArray>("fault");
        for (const char *fault : {"no-context", "no-build", "lost 0", "lost 4", "gone 0", "gone 4", "full-at-launch 0"})
            QTest::newRow(fault) << QByteArray(fault);
    }

    void failedGpuMeansTheProcessor()
    {
        QFETCH(QByteArray, fault);
        Faulty faulty(fault.constData());
        QCOMPARE(largestDifference(render(m_source, m_edit, {}, *faulty.engine), m_expected), 0.0);
        QVERIFY2(faulty.hasFallenBack(), qPrintable(faulty.notices.join('\n')));
    }

    void pipesAndThumbnailsGoOnTogether()
    {
        Faulty faulty("lost 9");
        std::atomic<int> frames = 0;
        std::atomic<int> failures = 0;
        Pipes pipes(*faulty.engine);
        Variations variations(*faulty.engine);
        connect(&pipes, &Pipes::previewReady, [&] { ++frames; });
        connect(&pipes, &Pipes::viewReady, [&] { ++frames; });
        connect(&pipes, &Pipes::failed, [&] { ++failures; });
        connect(&variations, &Variations::ready, [&] { ++frames; });
        pipes.setView({{100, 100, 200, 150}});
        pipes.show(m_source, m_edit);
        variations.show({m_source, m_edit, {"blur"}, "kind", {"gaussian", "box"}, {700, 500}});
        QVERIFY(QTest::qWaitFor([&] { return frames == 4 || failures > 0; }, patience));
        QCOMPARE(failures.load(), 0);
        QVERIFY(faulty.hasFallenBack());
    }

    static void preferredDeviceIsFoundByName()
    {
        QStringList notices;
        for (const QString &name : {deviceName(listDevices().front()), QString("Absent")})
            Engine({.preferred = name, .listener = [&](const QString &text) { notices += text; }}).device();
        QVERIFY(notices.size() == 1 && notices.front().contains("Absent"));
    }

    void tooSmallABudgetIsNotTheGpusFault()
    {
        Faulty faulty("", 8 << 10);
        QVERIFY(!render(m_source, m_edit, {}, *faulty.engine).isNull());
        QVERIFY(faulty.engine->deviceInfo().isGpu);
        QVERIFY(faulty.notices.size() == 1 && faulty.notices.front().contains("does not fit"));
    }

    static void commandLineSaysSoInOneLine()
    {
        const QTemporaryDir folder;
        for (const QString &name : QStringList{"a.dng", "b.dng", "c.dng"})
            writeGreyRaw(folder.filePath(name), 0.2);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", CALOTYPE_LAPTOP_GPU);
        environment.insert(QString::fromUtf8(gpuFaultVariable), "lost 8");
        const Outcome outcome =
            runCli(QString(R"(export "%1" -o "%1/out/" --format png --plain)").arg(folder.path()), environment);
        QVERIFY2(wentOnAfter(outcome, "the processor is used"), qPrintable(outcome.errors));
        for (const QString &name : QStringList{"a", "b", "c"})
            VERIFY_NEAR(centreOf<quint8>(folder.filePath("out/" + name + ".png")), 124, 1);
    }

    static void signalEndsAnExportWhoseKernelHangs_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("terminated") << SIGTERM;
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("hang-up") << SIGHUP;
    }

    static void signalEndsAnExportWhoseKernelHangs()
    {
        QFETCH(int, signal);
        const QTemporaryDir folder;
        constexpr int count = 9;
        for (int index = 0; index < count; ++index)
            writeGreyRaw(folder.filePath(QString("%1.dng").arg(index)), 0.2);
        const QDir out(folder.filePath("out"));
        FaultyProcess process(CALOTYPE_CLI, {"export", folder.path(), "-o", out.path(), "--format", "png", "--plain"},
                              "hang 12");
        QVERIFY(process.waitForHang());
        QVERIFY(process.endsAfter(signal));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), signal);
        QCOMPARE(process.readAllStandardError(), "");
        const QFileInfoList files = out.entryInfoList(QDir::Files | QDir::Hidden);
        QCOMPARE_LT(files.size(), count);
        for (const QFileInfo &file : files) {
            QCOMPARE(file.suffix(), "png");
            VERIFY_NEAR(centreOf<quint8>(file.filePath()), 124, 1);
        }
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
