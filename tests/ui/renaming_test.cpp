#include "tests/ui/questions.h"
#include "tests/ui/saving_fixture.h"
#include "ui/widgets/theme.h"

#include <QAction>

using namespace calotype;
using namespace calotype::test;

// What becomes of edits and gestures when another program renames or removes their photos.
class RenamingTest : public QObject, SavingFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }
    void cleanup() { m_window.reset(); }

    void init()
    {
        startAfresh();
        writeJpegs({"day/shoot/A.jpg", "day/shoot/B.jpg"});
        QVERIFY(open(path("day/shoot/A.jpg")));
        EVENTUALLY(names() == "A.jpg B.jpg" && !shoot().isReading());
        press(Qt::Key_3);
        QVERIFY(app().sidecars.flush());
    }

    static void dragEndsAndItsEditFollows_data()
    {
        QTest::addColumn<QStringList>("renames");
        QTest::addColumn<QString>("name");
        QTest::newRow("photo") << QStringList{"day/shoot/A.jpg", "day/shoot/C.jpg"} << "day/shoot/C.jpg";
        QTest::newRow("photo and sidecar")
            << QStringList{"day/shoot/A.jpg", "day/shoot/C.jpg", "day/shoot/A.jpg.xmp", "day/shoot/C.jpg.xmp"}
            << "day/shoot/C.jpg";
        QTest::newRow("to the next one's name")
            << QStringList{"day/shoot/B.jpg", "day/shoot/C.jpg", "day/shoot/A.jpg", "day/shoot/B.jpg"}
            << "day/shoot/B.jpg";
        QTest::newRow("folder") << QStringList{"day/shoot", "day/wedding"} << "day/wedding/A.jpg";
        QTest::newRow("folder's parent") << QStringList{"day", "monday"} << "monday/shoot/A.jpg";
        QTest::newRow("folder moved up") << QStringList{"day/shoot", "shoot"} << "shoot/A.jpg";
    }

    void dragEndsAndItsEditFollows()
    {
        QFETCH(const QStringList, renames);
        QFETCH(const QString, name);
        const QPoint grip = beginDrag();
        for (int index = 0; index < renames.size(); index += 2)
            QVERIFY(rename(renames[index], renames[index + 1]));
        moveTo(exposure(), grip + QPoint(30, 0));
        const double ev = exposure()->value();
        EVENTUALLY(m_window->document().photo().path == path(name));
        QCOMPARE(exposure()->value(), ev);
        finishDrag(grip);

        QVERIFY(ev > 0 && exposure()->value() == ev);
        QCOMPARE(exposureIn(name), ev);
        QCOMPARE(starsIn(name), 3);
        const QDir folder = QFileInfo(path(name)).dir();
        QCOMPARE(folder.entryList({"*.xmp"}), QStringList{QFileInfo(name).fileName() + ".xmp"});
        QCOMPARE(shoot().folder(), folder.path());
        QVERIFY(app().selection.photos() == std::vector<Photo>{{path(name)}});
        QCOMPARE(notice(Topic::Moved) + notice(Topic::Sidecar), "");

        drag(exposure(), exposure()->handle().toPoint(), {20, 0});
        QVERIFY(app().sidecars.flush());
        QCOMPARE_GT(exposureIn(name), ev);
    }

    void removedPhotoIsReportedAndItsEditWaitsForIt()
    {
        const QPoint grip = beginDrag();
        const double ev = exposure()->value();
        QVERIFY(rename("day/shoot/A.jpg", "A.away"));
        QVERIFY(waitForEditor("B.jpg"));
        finishDrag(grip);
        QCOMPARE(history().cursor(), 0);
        QVERIFY(!QFile::exists(path("day/shoot/B.jpg.xmp")));
        QVERIFY(notice(Topic::Moved).contains("A.jpg"));
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "1 not saved", patience);

        QVERIFY(rename("A.away", "day/shoot/A.jpg"));
        EVENTUALLY(exposureIn("day/shoot/A.jpg") == ev && unsavedCount().isEmpty());
    }

    void folderThatGoesIsReportedAndItsMarksWaitForIt()
    {
        QVERIFY(rename("day/shoot", ".hidden"));
        app().actions[Command::Stars0]->trigger();
        EVENTUALLY(notice(Topic::Moved).contains("the folder has been moved or removed") && names().isEmpty());
        QVERIFY(m_window->close());

        QVERIFY(rename(".hidden", "day/shoot"));
        QCOMPARE(starsIn("day/shoot/A.jpg"), 3);
        restart(m_engine);
        QTRY_COMPARE_WITH_TIMEOUT(starsIn("day/shoot/A.jpg"), 0, patience);
    }

    void sidecarIsNeverMovedOverAnother()
    {
        updateRecord({path("day/shoot/C.jpg")}, [](Record &record) { record.annotations.rating = 1; });
        QVERIFY(rename("day/shoot/A.jpg", "day/shoot/C.jpg"));
        QVERIFY(waitForEditor("C.jpg"));
        QVERIFY(notice(Topic::Moved).contains("A.jpg.xmp"));
        QCOMPARE(starsIn("day/shoot/A.jpg"), 3);
        QCOMPARE(starsIn("day/shoot/C.jpg"), 1);
    }

    void copiesSelectionFilterAndUndoFollow()
    {
        press(Qt::CTRL | Qt::Key_D);
        QVERIFY(waitForEditor("A.jpg (2)"));
        press(Qt::Key_G);
        press(QKeySequence::SelectAll);
        press(Qt::Key_5);
        shoot().setFilter({.stars = PhotoFilter::Stars::Five});
        QVERIFY(rename("day/shoot/A.jpg", "day/shoot/C.jpg"));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "B.jpg C.jpg C.jpg (2)", patience);
        QCOMPARE(shoot().selected().size(), 3);
        QCOMPARE(current(), "C.jpg (2)");
        QVERIFY(app().sidecars.flush());
        QCOMPARE(inSidecar("day/shoot/C.jpg", 2).annotations.rating, 5);
        app().actions[Command::Undo]->trigger();
        QVERIFY(app().sidecars.flush());
        QCOMPARE(starsIn("day/shoot/C.jpg"), 3);
    }

    void keptEditFollows()
    {
        const auto setWritable = [this](const QString &name, bool writable) {
            return QFile::setPermissions(path(name),
                                         writable ? QFile::ReadOwner | QFile::WriteOwner : QFile::ReadOwner);
        };
        QVERIFY(setWritable("day/shoot/A.jpg.xmp", false));
        typeInto(exposure(), "1");
        QTRY_COMPARE_WITH_TIMEOUT(unsavedCount(), "1 not saved", patience);
        QVERIFY(rename("day/shoot/A.jpg", "day/shoot/C.jpg"));
        QVERIFY(waitForEditor("C.jpg"));
        QVERIFY(exposure()->value() == 1 && entry("day/shoot/C.jpg").isUnsaved());
        QVERIFY(setWritable("day/shoot/C.jpg.xmp", true));
        EVENTUALLY(exposureIn("day/shoot/C.jpg") == 1 && isNothingKept());
    }

    void typedValueFollows()
    {
        typeInto(exposure(), "1", Qt::Key_Shift);
        QVERIFY(rename("day/shoot/A.jpg", "day/shoot/C.jpg"));
        QVERIFY(waitForEditor("C.jpg") && app().sidecars.flush());
        QCOMPARE(exposureIn("day/shoot/C.jpg"), 1.0);
    }

    void dragOnTheCanvasEndsWithItsPhoto()
    {
        QVERIFY(settle());
        app().actions[Command::Crop]->trigger();
        QVERIFY(settle());
        auto *canvas = find<Canvas>(*m_window);
        const QPoint corner = canvas->viewport().placement().topLeft();
        QTest::mousePress(canvas, Qt::LeftButton, {}, corner);
        moveTo(canvas, corner + QPoint(15, 10));
        QVERIFY(open(path("day/shoot/B.jpg")));
        moveTo(canvas, corner + QPoint(30, 20));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, corner + QPoint(30, 20));
        QCOMPARE(history().cursor(), 0);
        QVERIFY(stored("day/shoot/A.jpg").history.value().edit().isActive({"crop"}));
    }

    void nudgesOnTheNextPhotoAreAStepOfItsOwn()
    {
        const auto nudge = [this] { turnWheel(exposure(), exposure()->handle(), 1, Qt::ControlModifier); };
        nudge();
        QVERIFY(open(path("day/shoot/B.jpg")));
        nudge();
        QCOMPARE(history().cursor(), 1);
    }

    void ownTrashIsNotReported()
    {
        QVERIFY(QDir().mkpath(qEnvironmentVariable("XDG_DATA_HOME")));
        typeInto(exposure(), "1");
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { app().actions[Command::Trash]->trigger(); }));
        QVERIFY(waitForEditor("B.jpg"));
        QCOMPARE(notice(Topic::Moved), "");
        QCOMPARE(app().sidecars.problems().unsavedCount(), 0);
    }

private:
    QPoint beginDrag() const
    {
        const QPoint grip = exposure()->handle().toPoint();
        QTest::mousePress(exposure(), Qt::LeftButton, {}, grip);
        moveTo(exposure(), grip + QPoint(15, 0));
        return grip;
    }

    void finishDrag(QPoint grip) const
    {
        moveTo(exposure(), grip + QPoint(60, 0));
        QTest::mouseRelease(exposure(), Qt::LeftButton, {}, grip + QPoint(60, 0));
        QVERIFY(app().sidecars.flush());
    }
};

QTEST_MAIN(RenamingTest)
#include "renaming_test.moc"
