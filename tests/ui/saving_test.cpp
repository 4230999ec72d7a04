#include "tests/support/held_lock.h"
#include "tests/ui/questions.h"
#include "tests/ui/saving_fixture.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QCryptographicHash>
#include <QLabel>
#include <QProcess>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSessionManager>

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr rlim_t roomOnAFullDisk = 100'000;

// While it lives, there is no room for a large sidecar. The small files in the data folder still fit.
class FullDisk {
public:
    FullDisk()
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit little{roomOnAFullDisk, m_before.rlim_max};
        if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &little) != 0)
            qFatal("The size of files cannot be limited");
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

QByteArray largeSidecar()
{
    return "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description xmlns:other='urn:other' "
           "other:data='" +
           QByteArray(roomOnAFullDisk, 'x') + "'/></rdf:RDF>";
}

bool hasAccent(const QImage &image)
{
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (isNear(image.pixelColor(x, y), theme::accent, 40))
                return true;
    return false;
}

} // namespace

// That no save is silently late: with a full disk, a locked folder, thousands of marks, and at the program's end.
class SavingTest : public QObject, SavingFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        QCoreApplication::setApplicationName("calotype"); // So that the real program has the same data folder.
    }

    void init() { startAfresh(); }

    void cleanup()
    {
        *m_isSlow = false;
        m_window.reset();
    }

    void marksOnAFullDiskAreShownAndWrittenOnceThereIsRoom()
    {
        std::optional<FullDisk> full;
        rateThreeOnAFullDisk(full);
        QVERIFY(m_window->close());

        restart(m_engine);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "3 not saved", patience);
        QVERIFY(openFolder());
        EVENTUALLY(notice(Topic::Sidecar).contains("kept on this computer"));
        QCOMPARE(entry("b.jpg").annotations.rating, 4);
        QVERIFY(hasBadge(*grid(), 0) && hasBadge(*grid(), 2) && !hasBadge(*grid(), 3));
        QCOMPARE(starsIn("a.jpg"), 0);

        full.reset();
        EVENTUALLY(allHave(m_three, 4) && unsavedCount().isEmpty() && notice(Topic::Sidecar).isEmpty());
        QVERIFY(!hasBadge(*grid(), 0) && isNothingKept());
    }

    void keptMarksAreWrittenAtTheNextStartWithNoFolderOpen()
    {
        std::optional<FullDisk> full;
        rateThreeOnAFullDisk(full);
        m_window.reset();
        full.reset();
        QProcess program;
        program.start(CALOTYPE_PROGRAM, {"--device", "cpu"});
        EVENTUALLY(allHave(m_three, 4) && isNothingKept());
        program.terminate();
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }

    void programSurvivesABrokenPipe()
    {
        std::optional<FullDisk> full;
        rateThreeOnAFullDisk(full);
        m_window.reset();
        full.reset();
        QProcess program;
        program.start(CALOTYPE_PROGRAM, {"--device", "cpu"});
        EVENTUALLY(allHave(m_three, 4)); // So it has finished starting.
        QCOMPARE(::kill(pid_t(program.processId()), SIGPIPE), 0);
        program.terminate();
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }

    void marksThatTheFirstReleaseKeptAreWrittenFromTheGrid()
    {
        writeJpegs({"a.jpg"});
        const QFileInfo file(path("a.jpg"));
        const QString key =
            QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toSecsSinceEpoch()) + path("a.jpg.xmp");
        const QString stem =
            unsavedFolder() + '/' +
            QString::fromLatin1(QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex());
        putBytes(stem + ".before.xmp", bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-1/records/empty.xmp"));
        putBytes(stem + ".xmp", bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-1/records/whole.xmp"));
        QVERIFY(openFolder());
        EVENTUALLY(starsIn("a.jpg") == 4 && isNothingKept());
        QCOMPARE(inSidecar("a.jpg").snapshots.size(), 1);
    }

    void keptMarksFindAFolderThatWasRenamedBetweenRuns()
    {
        std::optional<FullDisk> full;
        rateThreeOnAFullDisk(full);
        m_window.reset();
        full.reset();
        QVERIFY(QDir().mkdir(path("moved")));
        for (const QString &name : m_three)
            QVERIFY(rename(name, "moved/" + name));
        restart(m_engine);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "3 not saved", patience);
        m_window->open(path("moved"));
        EVENTUALLY(allHave({"moved/a.jpg", "moved/b.jpg", "moved/c.jpg"}, 4) && unsavedCount().isEmpty());
    }

    void missingPhotosNeedNotBeWaitedFor()
    {
        std::optional<FullDisk> full;
        rateThreeOnAFullDisk(full);
        m_window.reset();
        full.reset();
        QVERIFY(rename("a.jpg", "a.away"));
        restart(m_engine);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "1 not saved", patience);
        EVENTUALLY(allHave({"b.jpg", "c.jpg"}, 4));
        find<QAction>(*m_window, "forgetMissing")->trigger();
        EVENTUALLY(unsavedCount().isEmpty());

        QVERIFY(rename("a.away", "a.jpg") && openFolder());
        QTRY_COMPARE_WITH_TIMEOUT(starsIn("a.jpg"), 4, patience);
    }

    void lockedFolderWarnsKeepsTheMarksAndLetsTheUserQuit()
    {
        // A wait for each would outlast the test's patience.
        const QStringList names = linkMany(100);
        std::optional<HeldLock> lock(m_folder->path());
        rateAll(2);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "100 not saved", patience);
        QVERIFY2(notice(Topic::Sidecar).contains("locked"), qPrintable(notice(Topic::Sidecar)));
        QVERIFY(open(path(names.front())));
        QVERIFY(hasBadge(*find<PhotoView>(*m_window, "filmstrip"), 1));
        rateAll(3);
        QVERIFY(m_window->close());
        QVERIFY(!QFile::exists(path(names.front() + ".xmp")));

        restart(m_engine);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "100 not saved", patience);
        lock.reset();
        EVENTUALLY(unsavedCount().isEmpty());
        QVERIFY(allHave(names, 3));
    }

    void manyMarksShowProgressAndLetAnEditGoFirst()
    {
        const QStringList names = linkMany(many);
        slowDown(names);
        rateAll(3);
        const auto *progress = find<QLabel>(*m_window, "saveStatus/progressText");
        EVENTUALLY(progress->isVisible() && progress->text().endsWith(QLocale().toString(many)));

        // From the middle, as neither end of the queue may help it.
        const QString &name = names[many / 2];
        QVERIFY(open(path(name)));
        typeInto(exposure(), "1");
        QTRY_COMPARE_WITH_TIMEOUT(exposureIn(name), 1.0, patience);
        QCOMPARE(starsIn(name), 3);
        QCOMPARE_GT(app().sidecars.progress().left, many / 2 + 1);
        QCOMPARE(entry(names.front()).annotations.rating, 3);

        *m_isSlow = false;
        EVENTUALLY(!progress->isVisible());
        QVERIFY(allHave(names, 3));
    }

    void quittingSaysWhatItWaitsForAndCanBeCancelled()
    {
        const QStringList names = linkMany(200);
        slowDown(names);
        rateAll(5);
        QString text;
        std::function<void(QProgressDialog &)> act = [](QProgressDialog &dialog) { click(dialog, {}); };
        QTimer user;
        user.callOnTimeout([&] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
                text = dialog->labelText();
                act(*dialog);
            }
        });
        user.start(10);
        QVERIFY(!m_window->close());
        QVERIFY2(text.contains("will quit when it has saved"), qPrintable(text));
        QVERIFY(m_window->isVisible() && !allHave(names, 5));

        act = [this](QProgressDialog &) { *m_isSlow = false; };
        QVERIFY(m_window->close());
        QVERIFY(allHave(names, 5));
    }

    void failingWritesThatOutlastTheRetryStillEnd()
    {
        writeJpegs({"a.jpg"});
        putBytes(unsavedFolder(), {});
        putBytes(path("a.jpg.xmp"), largeSidecar());
        QVERIFY(openFolder());
        const FullDisk full;
        app().sidecars.change({path("a.jpg")}, [isSlow = m_isSlow](Record &record) {
            record.annotations.rating = 1;
            if (*isSlow && QThread::currentThread() != qApp->thread())
                QThread::msleep(2500);
        });
        QVERIFY(!app().sidecars.flush());
        *m_isSlow = true;
        app().sidecars.saveAll();
        QCOMPARE(app().sidecars.progress().left, 1);
        EVENTUALLY(app().sidecars.progress().left == 0);
    }

    static void signalSavesEverything_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("hang up") << SIGHUP;
        QTest::newRow("interrupt") << SIGINT;
    }

    void signalSavesEverything()
    {
        QFETCH(int, signal);
        const QStringList names = linkMany(200);
        QVERIFY(open(path(names.front())));
        QVERIFY(std::signal(signal, SIG_DFL) != SIG_ERR); // It may be ignored in whatever runs the tests.
        m_window->quitOnSignals();
        rateAll(2);
        typeInto(exposure(), "1", Qt::Key_Shift);
        QCOMPARE_GT(app().sidecars.progress().left, 0);
        QCOMPARE(std::raise(signal), 0);
        QCOMPARE(QApplication::exec(), 0);
        QVERIFY(!m_window->isVisible() && allHave(names, 2));
        QCOMPARE(exposureIn(names.front()), 1.0);
    }

    void signalSavesEverythingWhenNobodyReadsTheErrors()
    {
        const QStringList names = linkMany(200);
        QVERIFY(std::signal(SIGPIPE, SIG_DFL) != SIG_ERR);
        m_window->quitOnSignals();
        std::array<int, 2> ends{};
        const int errors = ::dup(STDERR_FILENO);
        const auto restoring = qScopeGuard([errors] {
            ::dup2(errors, STDERR_FILENO);
            ::close(errors);
        });
        QVERIFY(::pipe(ends.data()) == 0 && ::dup2(ends[1], STDERR_FILENO) >= 0);
        std::ranges::for_each(ends, ::close);
        rateAll(2);
        QCOMPARE(std::raise(SIGTERM), 0);
        QCOMPARE(QApplication::exec(), 0);
        QVERIFY(std::ferror(stderr) != 0); // It has tried to say what it is doing.
        std::clearerr(stderr);
        QVERIFY(allHave(names, 2));
    }

    void signalAsksNothingAndTheNextStartSaysWhatWasLost()
    {
        writeJpegs({"a.jpg"});
        putBytes(unsavedFolder(), {});
        QVERIFY(QDir().mkdir(path("a.jpg.xmp")) && openFolder());
        m_window->quitOnSignals();
        press(Qt::Key_1);
        QCOMPARE(std::raise(SIGTERM), 0);
        QVERIFY(!answering(QMessageBox::RejectRole, [] { QApplication::exec(); }));
        restart(m_engine);
        QVERIFY(notice(Topic::LastExit).contains("a.jpg.xmp"));
        restart(m_engine);
        QCOMPARE(notice(Topic::LastExit), "");
    }

    void loggingOutSavesEverything()
    {
        const QStringList names = linkMany(200);
        rateAll(1);
        auto *manager = qApp->findChild<QSessionManager *>();
        QVERIFY(manager && !allHave(names, 1));
        emit qApp->commitDataRequest(*manager);
        QVERIFY(allHave(names, 1) && m_window->isVisible());
    }

private:
    static constexpr int many = 2000;

    void rateAll(int stars)
    {
        app().actions[Command::SelectAll]->trigger();
        app().actions[Command(int(Command::Stars0) + stars)]->trigger();
    }

    bool allHave(const QStringList &names, int stars) const
    {
        return std::ranges::all_of(names, [&](const QString &name) { return starsIn(name) == stars; });
    }

    void rateThreeOnAFullDisk(std::optional<FullDisk> &full)
    {
        writeJpegs(m_three + QStringList{"d.jpg"});
        for (const QString &name : m_three)
            putBytes(path(name + ".xmp"), largeSidecar());
        QVERIFY(openFolder());
        full.emplace();
        clickCell(2, Qt::ShiftModifier);
        press(Qt::Key_4);
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "3 not saved", patience);
    }

    // And opens their folder.
    QStringList linkMany(int count)
    {
        QStringList names{"0.jpg"};
        writeJpegs(names);
        for (int number = 1; number < count; ++number) {
            names += QString("%1.jpg").arg(number);
            std::filesystem::create_hard_link(path("0.jpg").toStdString(), path(names.back()).toStdString());
        }
        m_window->open(m_folder->path());
        eventually([&] { return shoot().all().rowCount() == count; });
        return names;
    }

    // Until the flag is cleared, the next save of each is as slow as on a poor network.
    void slowDown(const QStringList &names)
    {
        *m_isSlow = true;
        for (const QString &name : names)
            app().sidecars.change({path(name)}, [isSlow = m_isSlow](Record &) {
                if (*isSlow && QThread::currentThread() != qApp->thread())
                    QThread::msleep(200);
            });
    }

    // In the corner of the picture, which is grey.
    bool hasBadge(const PhotoView &view, int row) const
    {
        const QRect cell = view.visualRect(shoot().shown().index(row, 0));
        return hasAccent(view.viewport()->grab({cell.right() - 27, cell.top() + 7, 20, 20}).toImage());
    }

    const QStringList m_three{"a.jpg", "b.jpg", "c.jpg"};
    const std::shared_ptr<std::atomic<bool>> m_isSlow = std::make_shared<std::atomic<bool>>();
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
