#include "pipeline/library/batch_editor.h"
#include "tests/support/held_lock.h"
#include "tests/ui/questions.h"
#include "tests/ui/saving_fixture.h"
#include "ui/widgets/theme.h"

#include <QAction>

using namespace calotype;
using namespace calotype::test;

// That nothing reaches the wrong photo when another program gives one photo's path to another.
class RenumberingTest : public QObject, SavingFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }
    void cleanup() { m_window.reset(); }

    void init()
    {
        startAfresh();
        m_first = bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-1/photo.png");
        m_second = m_first + 'x';
        putBytes(path("1.png"), m_first);
        putBytes(path("2.png"), m_second);
    }

    static void trashLeavesAPhotoThatTookTheName_data()
    {
        QTest::addColumn<bool>("isNoticed");
        QTest::newRow("confirmed at once") << false;
        QTest::newRow("confirmed once it is shown") << true;
    }

    void trashLeavesAPhotoThatTookTheName()
    {
        QFETCH(const bool, isNoticed);
        QVERIFY(QDir().mkpath(qEnvironmentVariable("XDG_DATA_HOME")));
        openRated();
        QTimer user;
        user.callOnTimeout([&] {
            auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            if (box && !QFile::exists(path("0.png")))
                shiftDown(true);
            if (!box || (isNoticed && names() != "0.png 1.png"))
                return;
            for (QAbstractButton *button : box->buttons())
                if (box->buttonRole(button) == QMessageBox::DestructiveRole)
                    button->click();
        });
        user.start(10);
        app().actions[Command::Trash]->trigger();
        EVENTUALLY(notice(Topic::Shoot).contains("1.png: cannot move it to the trash"));
        QVERIFY(bytesIn(path("0.png")) == m_first && bytesIn(path("1.png")) == m_second);
        QCOMPARE(stars("0.png", "1.png"), QPoint(2, 5));
    }

    void undoAndRedoOfARatingFollow()
    {
        openRated();
        press(Qt::Key_4);
        QVERIFY(app().sidecars.flush());
        shiftDown(true);
        EVENTUALLY(names() == "0.png 1.png");
        QCOMPARE(notice(Topic::Moved), "");
        app().undoStack.undo();
        QCOMPARE(stars("0.png", "1.png"), QPoint(2, 5));
        app().undoStack.redo();
        QCOMPARE(stars("0.png", "1.png"), QPoint(4, 5));
    }

    void ratingFollowsBeforeTheGridShowsTheNewNames()
    {
        openRated();
        connect(
            &app().sidecars, &SidecarStore::followed, this, [this] { app().actions[Command::Stars4]->trigger(); },
            Qt::SingleShotConnection);
        shiftDown(true);
        EVENTUALLY(names() == "0.png 1.png");
        QCOMPARE(stars("0.png", "1.png"), QPoint(4, 5));
    }

    void undoLeavesAPhotoThatWasRenamedOverItsOwn()
    {
        openRated();
        press(Qt::Key_4);
        QVERIFY(app().sidecars.flush());
        QVERIFY(QFile::remove(path("1.png")) && QFile::remove(path("1.png.xmp")) && rename("2.png", "1.png"));
        EVENTUALLY(names() == "1.png");
        app().undoStack.undo();
        QVERIFY(app().sidecars.flush());
        QCOMPARE(starsIn("1.png"), 5);
    }

    static void pasteWithItsUndoAndRedoFollows_data()
    {
        QTest::addColumn<bool>("isRunning");
        QTest::newRow("running") << true;
        QTest::newRow("finished") << false;
    }

    void pasteWithItsUndoAndRedoFollows()
    {
        QFETCH(const bool, isRunning);
        editFirst();
        Edit edit = history().edit();
        m_window.reset();
        QVERIFY(QFile::remove(path("1.png.xmp")));
        restart(m_engine);
        openRated();
        const auto isDone = [this] { return app().batchEditor.photosLeft() == 0 && app().sidecars.flush(); };
        const auto isOnlyOnFirst = [this] { return exposureIn("0.png") == 1 && !inSidecar("1.png").history; };

        app().batchEditor.apply({"Paste", [edit](const History &, const SourceInfo &) { return edit; }},
                                {{path("1.png")}});
        EVENTUALLY(isRunning || isDone());
        shiftDown(true);
        EVENTUALLY(names() == "0.png 1.png" && isDone());
        QVERIFY(isOnlyOnFirst());
        app().undoStack.undo();
        QVERIFY(isDone() && exposureIn("0.png") == 0);
        app().undoStack.redo();
        EVENTUALLY(isDone());
        QVERIFY(isOnlyOnFirst());
    }

    void photoRenamedOverTheOpenOneDoesNotGetItsEdit()
    {
        editFirst();
        typeInto(exposure(), "2"); // It is still to be written.
        QVERIFY(QFile::remove(path("1.png")) && QFile::remove(path("1.png.xmp")) && rename("2.png", "1.png"));
        EVENTUALLY(names() == "1.png" && m_window->document().isOpen() && history().cursor() == 0);
        QVERIFY(notice(Topic::Moved).contains("1.png"));
        QVERIFY(app().sidecars.flush());
        QVERIFY(!QFile::exists(path("1.png.xmp")));
        QCOMPARE(app().sidecars.problems().missing().size(), 1);
    }

    void sidecarThatIsRenamedFirstIsNotWrittenAgain()
    {
        editFirst();
        bool isNoticed = false;
        const QObject listener;
        connect(&app().sidecars, &SidecarStore::changed, &listener, [&] { isNoticed = true; });
        QVERIFY(rename("1.png.xmp", "0.png.xmp"));
        EVENTUALLY(isNoticed);
        QVERIFY(app().sidecars.flush());
        shiftDown(false);
        QVERIFY(waitForEditor("0.png") && app().sidecars.flush());
        QCOMPARE(exposure()->value(), 1.0);
        QVERIFY(!QFile::exists(path("1.png.xmp")));
    }

    void sidecarThatIsDeletedIsWrittenAgain()
    {
        editFirst();
        QVERIFY(QFile::remove(path("1.png.xmp")));
        EVENTUALLY(exposureIn("1.png") == 1);
    }

    void sidecarsMayBeRenumberedLongAfterTheirPhotos()
    {
        openRated();
        std::optional<HeldLock> lock(m_folder->path());
        press(Qt::Key_1);
        QVERIFY(app().sidecars.flush());
        QVERIFY(rename("2.png", "3.png") && rename("1.png", "2.png"));
        EVENTUALLY(names() == "2.png 3.png");
        lock.reset();
        EVENTUALLY(notice(Topic::Sidecar).contains("2.png.xmp: it may belong to another photo"));
        QCOMPARE(stars("1.png", "2.png"), QPoint(2, 5));
        QVERIFY(rename("2.png.xmp", "3.png.xmp") && rename("1.png.xmp", "2.png.xmp"));
        EVENTUALLY(isNothingKept());
        QCOMPARE(stars("2.png", "3.png"), QPoint(1, 5));
        QVERIFY(!QFile::exists(path("1.png.xmp")));
    }

    void writeThatWaitsForTheLockFollows()
    {
        openRated();
        std::optional<HeldLock> lock(m_folder->path());
        press(Qt::Key_1);
        QThread::msleep(300); // For the write to begin.
        shiftDown(true);
        lock.reset();
        QCOMPARE(stars("0.png", "1.png"), QPoint(1, 5));
    }

    void disputedSidecarIsNotWrittenUntilItIsPutRight()
    {
        const auto swap = [this](const QString &one, const QString &other) {
            return rename(one, "spare") && rename(other, one) && rename("spare", other);
        };
        openRated();
        QVERIFY(swap("1.png", "2.png"));
        press(Qt::Key_1);
        EVENTUALLY(notice(Topic::Sidecar).contains("2.png.xmp: it may belong to another photo"));
        QCOMPARE(stars("1.png", "2.png"), QPoint(2, 5));

        restart(m_engine);
        EVENTUALLY(notice(Topic::Sidecar).contains("may belong to another photo"));
        QCOMPARE(stars("1.png", "2.png"), QPoint(2, 5));
        QVERIFY(swap("1.png.xmp", "2.png.xmp"));
        EVENTUALLY(isNothingKept());
        QCOMPARE(stars("1.png", "2.png"), QPoint(5, 1));
    }

    static void changesInMemoryWaitForTheirOwnCard_data()
    {
        QTest::addColumn<bool>("isNoticed");
        QTest::newRow("swapped at once") << false;
        QTest::newRow("seen to be gone") << true;
    }

    void changesInMemoryWaitForTheirOwnCard()
    {
        QFETCH(const bool, isNoticed);
        putBytes(unsavedFolder(), {});
        QVERIFY(QDir().mkdir(path("1.png.xmp")) && openFolder());
        press(Qt::Key_4);
        QVERIFY(!app().sidecars.flush());
        QVERIFY(rename("1.png", "first.away") && QDir().rmdir(path("1.png.xmp")));
        EVENTUALLY(!isNoticed || names() == "2.png");

        putBytes(path("1.png"), m_first + "another card's");
        EVENTUALLY(names() == "1.png 2.png");
        QVERIFY(!app().sidecars.flush());
        QVERIFY(!QFile::exists(path("1.png.xmp")));
        QCOMPARE(app().sidecars.problems().unsavedCount(), 1);
        QVERIFY(answering(QMessageBox::RejectRole, [this] { m_window->close(); }));

        QVERIFY(QFile::remove(path("1.png")) && rename("first.away", "1.png"));
        EVENTUALLY(starsIn("1.png") == 4 && unsavedCount().isEmpty());
    }

private:
    // 1.png has 2 stars and is selected, and 2.png has 5.
    void openRated()
    {
        updateRecord({path("1.png")}, [](Record &record) { record.annotations.rating = 2; });
        updateRecord({path("2.png")}, [](Record &record) { record.annotations.rating = 5; });
        // Sidecars that are written together may differ in neither size nor date.
        QFile second(path("2.png.xmp"));
        QVERIFY(second.open(QIODevice::ReadWrite) &&
                second.setFileTime(QFileInfo(path("1.png.xmp")).lastModified(), QFile::FileModificationTime));
        second.close();
        QVERIFY(openFolder());
        QCOMPARE(current(), "1.png");
    }

    void editFirst()
    {
        QVERIFY(open(path("1.png")));
        EVENTUALLY(names() == "1.png 2.png" && !shoot().isReading());
        typeInto(exposure(), "1");
        QVERIFY(app().sidecars.flush());
    }

    void shiftDown(bool withSidecars) const
    {
        QVERIFY(rename("1.png", "0.png") && (!withSidecars || rename("1.png.xmp", "0.png.xmp")));
        QVERIFY(rename("2.png", "1.png") && (!withSidecars || rename("2.png.xmp", "1.png.xmp")));
    }

    // In the sidecars, once all changes have been tried.
    QPoint stars(const QString &one, const QString &other) const
    {
        app().sidecars.flush();
        return {starsIn(one), starsIn(other)};
    }

    QByteArray m_first;
    QByteArray m_second;
};

QTEST_MAIN(RenumberingTest)
#include "renumbering_test.moc"
