#include "pipeline/core/crash_report.h"
#include "pipeline/core/shutdown.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <cstdio>

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace calotype;

namespace {

constexpr std::chrono::seconds delay{2};
constexpr int longerThanDelay = 4000;

volatile std::sig_atomic_t hasHandled = 0;

// A program that gets a signal, does one thing for longer than the delay, and then is stuck for good.
[[noreturn]] void runStuckProgram(const QByteArray &activity)
{
    std::signal(SIGTERM, [](int) { hasHandled = 1; });
    if (activity == "exporting")
        catchInterruptions();
    else
        forceExitAfterSignal(delay);
    if (activity != "saving") {
        const auto writing = delayForcedExit();
        std::raise(SIGTERM);
        std::raise(SIGTERM);
        QTest::qSleep(longerThanDelay);
        std::puts("written");
        std::fflush(stdout);
    } else {
        std::raise(SIGTERM);
        for (const QDeadlineTimer end(longerThanDelay); !end.hasExpired(); QTest::qSleep(10))
            noteSavingProgress();
        std::puts(hasHandled != 0 ? "saved" : "the earlier handler was not called");
        std::fflush(stdout);
    }
    for (;;)
        ::pause();
}

void crashInQtCore()
{
    const rlimit noCoreFile{};
    ::setrlimit(RLIMIT_CORE, &noCoreFile);
    const void *unreadable = ::mmap(nullptr, 64, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    std::printf("%d", qChecksum({static_cast<const char *>(unreadable), 64}));
}

// Qt Core stands in for the driver.
void runCrashingProgram(const QByteArray &when, const QString &report)
{
    std::atexit(crashInQtCore);
    crashReport::enable(report);
    crashReport::watchLibrary(::dlsym(RTLD_DEFAULT, "qVersion"), "Qt Core");
    if (when == "after quitting")
        crashReport::disable();
    if (when != "in exit()")
        crashInQtCore();
}

} // namespace

class ShutdownTest : public QObject {
    Q_OBJECT

private slots:
    static void aSignalEndsAStuckProgramButCutsOffNothing_data()
    {
        QTest::addColumn<QString>("activity");
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("many saves") << "saving" << QByteArray("saved\n");
        QTest::newRow("one long write") << "writing" << QByteArray("written\n");
        QTest::newRow("the command line's write") << "exporting" << QByteArray("written\n");
    }

    static void aSignalEndsAStuckProgramButCutsOffNothing()
    {
        QFETCH(QString, activity);
        QFETCH(QByteArray, output);
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {"--stuck", activity});
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.readAllStandardOutput(), output);
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
    }

    static void onlyACrashAtWorkIsReported_data()
    {
        QTest::addColumn<QString>("when");
        for (const char *when : {"at work", "after quitting", "in exit()"})
            QTest::newRow(when) << when;
    }

    static void onlyACrashAtWorkIsReported()
    {
        QFETCH(QString, when);
        const QTemporaryDir folder;
        const QString report = folder.filePath("report");
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {"--crash", when, report});
        QVERIFY(program.waitForFinished(60'000));
        // A sanitizer makes an ordinary failure of the crash.
        QVERIFY(program.exitStatus() == QProcess::CrashExit || program.exitCode() != 0);
        QCOMPARE(QFile::exists(report), when == "at work");
    }
};

int main(int argc, char **argv)
{
    if (argc == 3 && qstrcmp(argv[1], "--stuck") == 0)
        runStuckProgram(argv[2]);
    if (argc == 4 && qstrcmp(argv[1], "--crash") == 0) {
        runCrashingProgram(argv[2], QFile::decodeName(argv[3]));
        return 0;
    }
    const QCoreApplication application(argc, argv);
    ShutdownTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "shutdown_test.moc"
