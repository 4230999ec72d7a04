#include "pipeline/compute/device_list.h"
#include "pipeline/library/sidecar_store.h"
#include "tests/compute/drivers/faulty_process.h"
#include "tests/support/held_lock.h"
#include "tests/ui/window_fixture.h"
#include "ui/preferences/device_names.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/widgets/option_box.h"
#include "ui/window/crash_recovery.h"

#include <QAction>
#include <QScopeGuard>

using namespace calotype;
using namespace calotype::test;

class WindowFaultsTest : public QObject, WindowFixture {
    Q_OBJECT

    // As the program starts, but in this process, where the window can be seen.
    void startAgain(const QString &device = {}, const QString &given = {})
    {
        m_window.reset();
        QSettings().sync();
        const CrashRecovery recovery;
        restart(m_started.emplace(Preferences::load().completed({device})));
        recovery.open(*m_window, given);
    }

    std::optional<Engine> m_started;

private slots:
    // So that this process and the program have the same settings.
    static void initTestCase() { QCoreApplication::setApplicationName("calotype"); }

    void init()
    {
        if (!m_engine.deviceInfo().isGpu || listDevices().back().isGpu)
            QSKIP("PoCL is not installed");
        qputenv(gpuFaultVariable, "");
        m_folder.emplace();
        writeRaw(photo());
        QSettings().clear();
    }

    void cleanup() { m_window.reset(); }

    void lostGpuIsNoticedAndThePhotoStillShown()
    {
        qputenv(gpuFaultVariable, "lost 2");
        Engine failing;
        const auto closing = qScopeGuard([this] { m_window.reset(); });
        start(failing);
        QVERIFY(open(photo()) && settle());
        QVERIFY(gpuFailures() > 0);
        QCOMPARE(notice(Topic::Device).count("the processor is used"), 1);
        QCOMPARE(notice(Topic::Rendering), QString());
        const QImage shown = picture();

        qputenv(gpuFaultVariable, "");
        Engine processor({"cpu"});
        const auto closingAgain = qScopeGuard([this] { m_window.reset(); });
        start(processor);
        QVERIFY(open(photo()) && settle());
        QCOMPARE(notice(Topic::Device), QString());
        const auto middleOf = [](const QImage &image) {
            return image.scaled(3, 3, {}, Qt::SmoothTransformation).pixel(1, 1);
        };
        QCOMPARE_LE(std::abs(qGray(middleOf(shown)) - qGray(middleOf(picture()))), 3);
    }

    static void afterADriversCrashTheProcessorShowsTheSamePhoto_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char *fault : {"crash 2", "abort 2", "exit 2"})
            QTest::newRow(fault) << fault;
    }

    void afterADriversCrashTheProcessorShowsTheSamePhoto()
    {
        QFETCH(QString, fault);
        writeRaw(path("another.dng"), {60, 40});
        QVERIFY(FaultyProcess(CALOTYPE_WINDOW, {photo()}, fault).waitForEnd());
        startAgain({}, fault == "abort 2" ? m_folder->path() : QString());
        QVERIFY(waitFor(photo()) && settle());
        QVERIFY(!m_started->deviceInfo().isGpu);
        QVERIFY(notice(Topic::Device).contains(deviceModel(m_engine.deviceInfo().name) + " has crashed"));
        QCOMPARE(notice(Topic::Rendering), QString());
    }

    void theUserDecidesWhenToGoBackToTheGpu()
    {
        QVERIFY(FaultyProcess(CALOTYPE_WINDOW, {photo()}, "crash 2").waitForEnd());
        QSettings().clear();
        {
            // The program itself goes back to the photo, which it can only survive on the processor.
            FaultyProcess again(CALOTYPE_WINDOW, {}, "crash 0");
            QVERIFY(eventually([&] {
                QSettings settings;
                settings.sync();
                return settings.value("recent/folders").toStringList().contains(m_folder->path());
            }));
            QVERIFY(!again.waitForFinished(2000));
        }
        startAgain("gpu");
        QVERIFY(m_started->deviceInfo().isGpu);

        startAgain();
        QVERIFY(!m_started->deviceInfo().isGpu);
        EVENTUALLY(notice(Topic::Device).contains("has crashed"));
        QVERIFY(!m_window->document().isOpen());
        {
            const PreferencesDialog dialog(app(), Preferences::load());
            auto *box = dialog.findChild<OptionBox *>("device");
            QVERIFY(box->currentText().contains("crashed"));
            emit box->activated(box->findText("Automatic"));
        }
        startAgain();
        QVERIFY(m_started->deviceInfo().isGpu);
        QCoreApplication::processEvents();
        QCOMPARE(notice(Topic::Device), QString());
    }

    void windowEndsAlthoughAKernelHangs()
    {
        // The lock keeps this change from its sidecar until the kernel hangs.
        keepUnsaved(Photo{photo()}, [](Record &record) { record.annotations.rating = 4; });
        std::optional<HeldLock> lock(m_folder->path());
        FaultyProcess hung(CALOTYPE_WINDOW, {photo()}, "hang 2");
        QVERIFY(hung.waitForHang());
        QVERIFY(!QFile::exists(Photo{photo()}.sidecar()));
        lock.reset();
        QVERIFY(hung.endsAfter(SIGTERM));
        QCOMPARE(hung.exitStatus(), QProcess::NormalExit);
        QCOMPARE(hung.exitCode(), 0);
        QVERIFY(!unsavedRecord(Photo{photo()}));
        QCOMPARE(readRecord(Photo{photo()}).annotations.rating, 4);
    }

    void stuckRendersStopNeitherTheWindowNorItsSaves()
    {
        writeRaw(path("second.dng"));
        qputenv(gpuFaultVariable, "stall");
        Engine stuck;
        const auto closing = qScopeGuard([this] {
            endStall();
            m_window.reset();
        });
        start(stuck);
        QVERIFY(open(photo()));
        app().actions[Command::ShowComparison]->trigger();
        // The editor's two pipes and the thumbnails account for three at most.
        EVENTUALLY(stalledThreads() >= 4);
        app().actions[Command::ShowEditor]->trigger();
        QCOMPARE_GE(stalledThreads(), 4);

        QVERIFY(std::signal(SIGTERM, SIG_DFL) != SIG_ERR); // It may be ignored in whatever runs the tests.
        m_window->quitOnSignals();
        app().actions[Command::Stars3]->trigger();
        QCOMPARE_GT(app().sidecars.progress().left, 0);
        QCOMPARE(std::raise(SIGTERM), 0);
        QCOMPARE(QApplication::exec(), 0);
        // Side by side has made the right photo the current one.
        QCOMPARE(readRecord(Photo{path("second.dng")}).annotations.rating, 3);
    }

    static void otherEndsAreNotBlamedOnTheDriver_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("a crash elsewhere") << 0;
        QTest::newRow("killed, as in a power cut") << SIGKILL;
        QTest::newRow("aborted from outside") << SIGABRT;
    }

    void otherEndsAreNotBlamedOnTheDriver()
    {
        QFETCH(int, signal);
        FaultyProcess other(CALOTYPE_WINDOW, {photo()}, signal == 0 ? QString("crash-elsewhere 2") : QString("hang 2"));
        if (signal == 0) {
            QVERIFY(other.waitForEnd());
        } else {
            QVERIFY(other.waitForHang());
            // Nor is a window that is still running.
            startAgain();
            QVERIFY(m_started->deviceInfo().isGpu);
            QVERIFY(other.endsAfter(signal));
        }
        QCOMPARE(other.exitStatus(), QProcess::CrashExit);
        startAgain();
        QVERIFY(m_started->deviceInfo().isGpu);
        QCoreApplication::processEvents();
        QCOMPARE(notice(Topic::Device), QString());
    }
};

QTEST_MAIN(WindowFaultsTest)
#include "faults_test.moc"
