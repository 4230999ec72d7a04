#include "pipeline/core/folder_lock.h"
#include "tests/ui/saving_fixture.h"
#include "ui/browser/importing.h"
#include "ui/browser/move_commands.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QDesktopServices>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace calotype;
using namespace calotype::test;
using namespace std::chrono_literals;

// Importing, renaming and moving through the window.
class MovingTest : public QObject, SavingFixture {
    Q_OBJECT

public slots:
    void showUrl(const QUrl &url) { m_url = url; }

private slots:
    void initTestCase() { theme::apply(); }
    void cleanup() { m_window.reset(); }

    void init()
    {
        startAfresh();
        writeJpegs({"day/1.jpg", "day/2.jpg", "day/3.jpg"});
        m_moves = 0;
        connect(&page().moveCommands(), &MoveCommands::moved, this, [this](const PhotoMover::Paths &paths) {
            ++m_moves;
            m_moved = paths;
        });
    }

    void aCardIsImportedAndOpened()
    {
        writeRaw(path("raw.dng"), {48, 32});
        putBytes(path("card/DCIM/100/A.DNG"), bytesIn(path("raw.dng")));
        putBytes(path("card/DCIM/101/B.JPG"), bytesIn(path("day/1.jpg")));
        putBytes(path("card/DCIM/101/C.MOV"), "clip");
        putBytes(path("card/notes.txt"), "notes");
        click(*m_window, "welcome/importPhotos");
        field("importDialog/from")->setText(path("card"));
        field("importDialog/to")->setText(path("card/out"));
        QVERIFY(label("importDialog/message").contains("never written"));
        QVERIFY(!find<QPushButton>(*m_window, "importDialog/start")->isEnabled());
        field("importDialog/to")->setText(path("out"));
        field("importDialog/name")->setText("trip/{sequence}");
        field("importDialog/backup")->setText(path("safe"));
        EVENTUALLY(label("importDialog/example").endsWith("out/trip/001.DNG"));
        QVERIFY(label("importDialog/counts").startsWith("2 photo(s), 1 video(s)"));
        click(*m_window, "importDialog/start");
        QVERIFY(find<Importing>(*m_window)->isVisible());
        EVENTUALLY(names() == "001.DNG 002.JPG");
        QCOMPARE(shoot().folder(), path("out/trip"));
        QCOMPARE(filesIn("safe/trip"), "001.DNG 002.JPG 003.MOV");
        QCOMPARE(notice(Topic::Files), "1 other file(s) were not copied: notes.txt");

        restart(m_engine);
        app().actions[Command::ImportPhotos]->trigger();
        QCOMPARE(field("importDialog/to")->text(), path("out"));
        QCOMPARE(field("importDialog/name")->text(), "trip/{sequence}");
        QCOMPARE(field("importDialog/backup")->text(), path("safe"));
    }

    void renumberingKeepsEditsAndUndo()
    {
        openDay();
        press(Qt::Key_3);
        shoot().select({path("day/2.jpg")});
        press(Qt::Key_5);
        app().actions[Command::VirtualCopy]->trigger();
        EVENTUALLY(names() == "1.jpg 2.jpg 2.jpg (2) 3.jpg");
        app().actions[Command::SelectAll]->trigger();
        app().actions[Command::RenamePhotos]->trigger();
        field("renameDialog/name")->setText("{nonsense}");
        EVENTUALLY(label("renameDialog/message").contains("unknown"));
        field("renameDialog/name")->setText("{sequence:1}");
        find<QSpinBox>(*m_window, "renameDialog/first")->setValue(2);
        const auto *preview = find<QTreeWidget>(*m_window, "renamePreview");
        EVENTUALLY(preview->topLevelItemCount() == 3 && preview->topLevelItem(2)->text(1) == "4.jpg");
        click(*m_window, "renameDialog/start");
        EVENTUALLY(names() == "2.jpg 3.jpg 3.jpg (2) 4.jpg");
        QCOMPARE(filesIn("day"), "2.jpg 2.jpg.xmp 3.jpg 3.jpg.2.xmp 3.jpg.xmp 4.jpg");
        QCOMPARE(starsIn("day/2.jpg"), 3);
        QCOMPARE(shoot().selected().size(), 4U);
        EVENTUALLY(entry("day/2.jpg").annotations.rating == 3 && entry("day/3.jpg").annotations.rating == 5);

        // The second Undo comes while the first is still moving the photo that it is about.
        app().undoStack.undo();
        app().undoStack.undo();
        EVENTUALLY(m_moves == 2 && app().sidecars.flush());
        QCOMPARE(starsIn("day/1.jpg"), 3);
        QCOMPARE(starsIn("day/2.jpg"), 0);
        app().undoStack.redo();
        app().undoStack.redo();
        EVENTUALLY(m_moves == 3 && app().sidecars.flush());
        QCOMPARE(starsIn("day/2.jpg"), 3);
        QCOMPARE(starsIn("day/3.jpg"), 5);
        QCOMPARE(notice(Topic::Files) + notice(Topic::Moved) + notice(Topic::Sidecar), "");
    }

    void theOpenPhotoFollows()
    {
        QVERIFY(open(path("day/1.jpg")));
        EVENTUALLY(!shoot().isReading());
        drag(exposure(), exposure()->handle().toPoint(), {30, 0});
        const double ev = exposure()->value();
        app().actions[Command::RenamePhotos]->trigger();
        typeInto(field("renameDialog/name"), "sea");
        QVERIFY(waitForEditor("sea.jpg"));
        QVERIFY(ev > 0 && exposure()->value() == ev && exposureIn("day/sea.jpg") == ev);
        QCOMPARE(filesIn("day"), "2.jpg 3.jpg sea.jpg sea.jpg.xmp");
        app().undoStack.undo();
        QVERIFY(waitForEditor("1.jpg"));
        QCOMPARE(exposure()->value(), ev);
        QCOMPARE(filesIn("day"), "1.jpg 1.jpg.xmp 2.jpg 3.jpg");
    }

    void theOpenEditFollowsItsLayer()
    {
        QVERIFY(open(path("day/1.jpg")));
        EVENTUALLY(!shoot().isReading());
        app().document.setValue({"composite"}, "image", QString("2.jpg"));
        const auto layer = [this] { return toText(app().document.edit().find({"composite"})->values.at("image")); };
        page().moveCommands().move({{path("day/2.jpg")}}, path("best"));
        EVENTUALLY(layer() == "../best/2.jpg");
        app().undoStack.undo();
        EVENTUALLY(m_moves == 2 && layer() == "2.jpg");
        QCOMPARE(notice(Topic::Sidecar), "");
    }

    void aMoveTakesPairsAndLateChanges()
    {
        writeRaw(path("day/1.dng"), {48, 32});
        writeJpegs({"best/2.png"});
        openDay();
        std::optional<FolderLock> delay(std::in_place, path("best"), 1s);
        page().moveCommands().move({{path("day/1.dng")}, {path("day/2.jpg")}}, path("best"));
        EVENTUALLY(m_window->findChild<QProgressDialog *>());
        app().sidecars.change(Photo{path("day/2.jpg")}, [](Record &record) { record.annotations.rating = 2; });
        delay.reset();
        EVENTUALLY(names() == "3.jpg" && app().sidecars.flush());
        QCOMPARE(filesIn("best"), "1.dng 1.jpg 2-2.jpg 2-2.jpg.xmp 2.png");
        QCOMPARE(filesIn("day"), "3.jpg");
        QCOMPARE(m_moved.at(path("day/1.jpg")), path("best/1.jpg"));
        QCOMPARE(notice(Topic::Files), "“2.jpg” is now “2-2.jpg”, as its name was taken there");

        // Undo replaces nothing either.
        putBytes(path("day/2.jpg"), "stranger");
        app().undoStack.undo();
        EVENTUALLY(notice(Topic::Files).contains("of this name already"));
        QCOMPARE(filesIn("day"), "2.jpg 3.jpg");
        QVERIFY(rename("day/2.jpg", "stranger.jpg"));
        app().undoStack.redo();
        app().undoStack.undo();
        EVENTUALLY(m_moves == 2);
        QCOMPARE(filesIn("day"), "1.dng 1.jpg 2.jpg 2.jpg.xmp 3.jpg");
        QCOMPARE(starsIn("day/2.jpg"), 2);
    }

    void photosOfManyFoldersTakeEachOthersPaths()
    {
        writeJpegs({"day/in/1.jpg"});
        const std::vector<Photo> photos{{path("day/1.jpg")}, {path("day/in/1.jpg")}};
        const PhotoHandle outer = app().sidecars.handleOf(photos[0]);
        const PhotoHandle inner = app().sidecars.handleOf(photos[1]);
        PhotoMover mover(app().jobs, app().sidecars, app().undoStack);
        mover.rename(planRenaming(photos, NamePattern("in/{name}"), 1));
        app().sidecars.change(outer, [](Record &record) { record.annotations.rating = 1; });
        app().sidecars.change(inner, [](Record &record) { record.annotations.rating = 2; });
        EVENTUALLY(!mover.isBusy() && app().sidecars.flush());
        QCOMPARE(outer.photo().path, path("day/in/1.jpg"));
        QCOMPARE(inner.photo().path, path("day/in/in/1.jpg"));
        QCOMPARE(starsIn("day/in/1.jpg"), 1);
        QCOMPARE(starsIn("day/in/in/1.jpg"), 2);
        app().undoStack.undo();
        EVENTUALLY(!mover.isBusy());
        QVERIFY(outer.photo() == photos[0] && inner.photo() == photos[1]);
        QCOMPARE(starsIn("day/1.jpg"), 1);
        QCOMPARE(starsIn("day/in/1.jpg"), 2);
    }

    void aMoveCanBeCancelled()
    {
        openDay();
        std::optional<FolderLock> delay(std::in_place, path("day"), 1s);
        page().moveCommands().move(shoot().selected(), path("best"));
        EVENTUALLY(m_window->findChild<QProgressDialog *>());
        click(*m_window, "moveProgress/");
        delay.reset();
        EVENTUALLY(!m_window->findChild<QProgressDialog *>());
        QCOMPARE(filesIn("day"), "1.jpg 2.jpg 3.jpg");
        QVERIFY(!QFileInfo::exists(path("best")) && !app().undoStack.canUndo());
    }

    void keptChangesMoveToo()
    {
        putBytes(path("day/1.jpg.xmp"), "<damaged");
        QVERIFY(QDir().mkpath(path("best")));
        openDay();
        press(Qt::Key_4);
        EVENTUALLY(!unsavedCount().isEmpty());
        app().actions[Command::MovePhotos]->trigger();
        chooseFile(*m_window, path("best"));
        EVENTUALLY(names() == "2.jpg 3.jpg");
        QCOMPARE(bytesIn(path("best/1.jpg.xmp")), "<damaged");
        QCOMPARE(notice(Topic::Moved), "");

        m_window.reset();
        QVERIFY(QFile::remove(path("best/1.jpg.xmp")));
        restart(m_engine);
        EVENTUALLY(isNothingKept());
        QCOMPARE(starsIn("best/1.jpg"), 4);
    }

    void theFileManagerIsShownTheFolder()
    {
        openDay();
        QDesktopServices::setUrlHandler("file", this, "showUrl");
        app().actions[Command::ShowInFileManager]->trigger();
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_url, QUrl::fromLocalFile(path("day")));
    }

private:
    QLineEdit *field(const QString &name) const { return find<QLineEdit>(*m_window, name); }
    QString label(const QString &name) const { return find<QLabel>(*m_window, name)->text(); }
    QString filesIn(const QString &folder) const { return QDir(path(folder)).entryList(QDir::Files).join(' '); }

    void openDay()
    {
        m_window->open(path("day"));
        EVENTUALLY(!shoot().isReading());
    }

    int m_moves = 0;
    PhotoMover::Paths m_moved;
    QUrl m_url;
};

QTEST_MAIN(MovingTest)
#include "moving_test.moc"
