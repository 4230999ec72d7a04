#include "tests/support/edits.h"
#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/browser/side_pane.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QMenu>

#include <filesystem>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QColor red{200, 40, 40};
constexpr QColor green{40, 160, 60};
constexpr QColor blue{40, 60, 200};
constexpr QColor grey{100, 100, 100};

void writeJpeg(const QString &path, QColor colour)
{
    QImage image(900, 600, QImage::Format_RGB32);
    image.fill(colour);
    QVERIFY(image.save(path, "jpeg", 95));
}

QByteArray foreignSidecar(int rating)
{
    return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
           "<rdf:Description xmlns:xmp='http://ns.adobe.com/xap/1.0/' xmp:Rating='" +
           QByteArray::number(rating) + "'/></rdf:RDF></x:xmpmeta>";
}

} // namespace

// Going through one folder: looking, marking, filtering, comparing, and throwing away.
class CullingTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        for (const auto &[name, colour] : {std::pair("a.jpg", red), {"b.jpg", green}, {"c.jpg", blue}, {"d.jpg", grey}})
            writeJpeg(path(QString::fromUtf8(name)), colour);
        start(m_engine);
        QVERIFY(openFolder());
    }

    void cleanup() { m_window.reset(); }

    void folderShowsItsPhotosAndWritesNothing()
    {
        QCOMPARE(names(), "a.jpg b.jpg c.jpg d.jpg");
        QVERIFY(grid()->isVisible() && grid()->hasFocus());
        EVENTUALLY(isNear(colourInCell(0), red) && isNear(colourInCell(2), blue));
        QCOMPARE(app().selection.folder(), m_folder->path());
        clickCell(3);
        clickCell(1, Qt::ControlModifier);
        QVERIFY(app().selection.photos() == (std::vector<Photo>{{path("b.jpg")}, {path("d.jpg")}}));
        QCOMPARE(files(), "a.jpg b.jpg c.jpg d.jpg");

        press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!grid()->isVisible() && app().selection.photos().empty() && app().selection.folder().isEmpty());
    }

    void photosWithForeignNamesAreMentioned()
    {
        QCOMPARE(notice(Topic::Folder), "");
        const std::string latin1 = m_folder->path().toStdString() + "/caf\xe9.jpg";
        std::filesystem::copy_file(path("a.jpg").toStdString(), latin1);
        const QScopeGuard remover([&] { std::filesystem::remove(latin1); });
        QVERIFY(openFolder());
        EVENTUALLY(notice(Topic::Folder).contains("UTF-8"));
        QCOMPARE(names(), "a.jpg b.jpg c.jpg d.jpg");
        press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(notice(Topic::Folder), "");
    }

    void unreadableFolderIsNotTakenForAnEmptyOne()
    {
        const QString locked = path("locked");
        QVERIFY(QDir().mkdir(locked) && QFile::setPermissions(locked, {}));
        const QScopeGuard remover([&] { QDir().rmdir(locked); });
        if (QFileInfo(locked).isReadable())
            QSKIP("This user may read every folder");
        m_window->open(locked);
        EVENTUALLY(notice(Topic::Folder).contains("no permission"));
    }

    void largeCellsFillTheirRow()
    {
        QTest::keyClick(find<QWidget>(*m_window, "thumbnailSize"), Qt::Key_End);
        EVENTUALLY(cell(0).width() >= 400);
        QCOMPARE(cell(1).top(), cell(0).top());
        QVERIFY(cell(1).right() > grid()->viewport()->width() - 30);
    }

    void photoBringsItsFolderWhateverItsEnding()
    {
        QVERIFY(QDir().mkdir(path("other")));
        writeJpeg(path("other/a.jpg"), red);
        writeJpeg(path("other/scan.bin"), blue);
        QVERIFY(open(path("other/scan.bin")));
        QCOMPARE(page().mode(), ShootPage::Mode::Editor);
        QTRY_COMPARE_WITH_TIMEOUT(names(), "a.jpg scan.bin", patience);
        QCOMPARE(current(), "scan.bin");
    }

    void aRejectThatIsTakenBackHasItsStars()
    {
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_X, Qt::Key_X})
            press(key);
        QCOMPARE(stored("a.jpg").annotations.rating, 4);

        press(Qt::Key_X);
        QCOMPARE(stored("a.jpg").annotations.rating, Annotations::rejected);
        restart(m_engine);
        QVERIFY(openFolder());
        press(Qt::Key_X);
        QCOMPARE(stored("a.jpg").annotations.rating, 4);
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_X, Qt::Key_X})
            press(key);
        QCOMPARE(stored("a.jpg").annotations.rating, 0);
    }

    void keysMarkAdvanceAndUndo()
    {
        press(Qt::Key_2);
        QCOMPARE(current(), "a.jpg");
        press(Qt::SHIFT | Qt::Key_A);
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_X, Qt::Key_8})
            press(key);
        QCOMPARE(current(), "d.jpg");
        QCOMPARE(stored("a.jpg").annotations.rating, 4);
        QCOMPARE(stored("b.jpg").annotations.rating, Annotations::rejected);
        QCOMPARE(stored("c.jpg").annotations.label, ColourLabel::Green);

        for (int times = 0; times < 3; ++times)
            press(QKeySequence::Undo);
        QCOMPARE(current(), "a.jpg");
        QCOMPARE(stored("a.jpg").annotations.rating, 2);
        QCOMPARE(stored("c.jpg").annotations, Annotations());
        press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(stored("a.jpg").annotations.rating, 4);

        restart(m_engine);
        QVERIFY(openFolder());
        QCOMPARE(entry("a.jpg").annotations.rating, 4);
        QVERIFY(app().actions[Command::AutoAdvance]->isChecked());
    }

    void undoRestoresWhatTheWindowHadNotRead()
    {
        putBytes(path("b.xmp"), foreignSidecar(2));
        press(QKeySequence::SelectAll);
        press(Qt::Key_5);
        press(QKeySequence::Undo);
        QCOMPARE(stored("a.jpg").annotations.rating, 0);
        QCOMPARE(stored("b.jpg").annotations.rating, 2);
    }

    void clicksMarkAndUnmark()
    {
        clickCell(1, Qt::ShiftModifier);
        click(*m_window, "shootBar/star3");
        click(*m_window, "shootBar/label4");
        QCOMPARE(stored("a.jpg").annotations, (Annotations{3, ColourLabel::Blue}));
        QCOMPARE(stored("b.jpg").annotations, (Annotations{3, ColourLabel::Blue}));
        click(*m_window, "shootBar/star3");
        QCOMPARE(stored("b.jpg").annotations.rating, 0);

        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, cell(3).bottomLeft() + QPoint(28, -11));
        QCOMPARE(stored("d.jpg").annotations.rating, 2);
        QCOMPARE(shoot().selected().size(), 2);
    }

    void filtersAndSorts()
    {
        press(Qt::SHIFT | Qt::Key_A);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_X, Qt::Key_5, Qt::Key_3, Qt::Key_6})
            press(key);
        choose("stars", int(PhotoFilter::Stars::Three));
        QCOMPARE(names(), "c.jpg d.jpg");
        click(*m_window, "filterBar/label1");
        QCOMPARE(names(), "d.jpg");
        choose("edits", int(PhotoFilter::Edits::Edited));
        QVERIFY(names().isEmpty() && app().selection.photos().empty());
        click(*m_window, "filterBar/clear");
        choose("order", int(Order::Rating));
        QCOMPARE(names(), "c.jpg d.jpg a.jpg b.jpg");
        click(*m_window, "filterBar/reverse");
        QCOMPARE(names(), "b.jpg a.jpg d.jpg c.jpg");
        typeInto(find<QLineEdit>(*m_window, "filterBar/words"), "JPG c.");
        QCOMPARE(names(), "c.jpg");
    }

    void advancingPastHiddenRejectsSkipsNothing()
    {
        choose("stars", int(PhotoFilter::Stars::NotRejected));
        clickCell(1);
        press(Qt::Key_X);
        QCOMPARE(current(), "c.jpg");
        press(Qt::SHIFT | Qt::Key_A);
        press(Qt::Key_X);
        QCOMPARE(current(), "d.jpg");
        QCOMPARE(names(), "a.jpg d.jpg");
        press(QKeySequence::Undo);
        QTRY_COMPARE_WITH_TIMEOUT(current(), "c.jpg", patience);
    }

    void editDoesNotFilterItsPhotoAway()
    {
        choose("edits", int(PhotoFilter::Edits::Unedited));
        QTest::keyClick(grid(), Qt::Key_Return);
        QVERIFY(waitForEditor("a.jpg"));
        typeInto(exposure(), "1");
        EVENTUALLY(entry("a.jpg").isEdited());
        QCOMPARE(current(), "a.jpg");
        press(Qt::CTRL | Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(names(), "b.jpg c.jpg d.jpg", patience);
    }

    void textsGoToThePhotosTheyWereTypedFor()
    {
        typeInto(field("keywords"), "sea, own");
        clickCell(1);
        typeInto(field("keywords"), "sea");
        typeInto(field("title"), "<b>5 & x", Qt::Key_Shift);
        shoot().select({path("a.jpg")});
        QCOMPARE(field("title")->text(), "");
        QCOMPARE(stored("b.jpg").annotations, (Annotations{.title = "<b>5 & x", .keywords = {"sea"}}));

        clickCell(1, Qt::ControlModifier);
        QCOMPARE(field("keywords")->text(), "sea");
        QCOMPARE(field("title")->placeholderText(), "Various");
        field("keywords")->selectAll();
        typeInto(field("keywords"), "dusk");
        typeInto(field("copyright"), "Me");
        QCOMPARE(stored("a.jpg").annotations, (Annotations{.keywords = {"own", "dusk"}, .copyright = "Me"}));
        QCOMPARE(stored("b.jpg").annotations.title, "<b>5 & x");
        QVERIFY(grid()->hasFocus());
    }

    void showsShootingDataBesideTheEditor()
    {
        writeRaw(photo(), {64, 48});
        QVERIFY(open(photo()));
        press(Qt::Key_I);
        const auto says = [this](const QString &text) {
            return std::ranges::any_of(
                find<QWidget>(*m_window, "info")->findChildren<QLabel *>(),
                [&](const QLabel *label) { return label->isVisible() && label->text() == text; });
        };
        EVENTUALLY(says("1/125 s") && says("f/5.6") && says("Synthetic Test camera"));
    }

    void noticesWhatOthersDo()
    {
        EVENTUALLY(isNear(colourInCell(1), green));
        QVERIFY(QFile::remove(path("a.jpg")));
        writeJpeg(path("bb.jpg"), red);
        putBytes(path("c.xmp"), foreignSidecar(2));
        EVENTUALLY(names() == "b.jpg bb.jpg c.jpg d.jpg" && entry("c.jpg").annotations.rating == 2);
        QCOMPARE(current(), "b.jpg");

        // In place, of which a watch on the folder tells nothing.
        putBytes(path("c.xmp"), foreignSidecar(4));
        writeJpeg(path("b.jpg"), blue);
        EVENTUALLY(isNear(colourInCell(0), blue) && entry("c.jpg").annotations.rating == 4);
    }

    void brokenFileIsMarkedAndCanBeSteppedOver()
    {
        const QByteArray whole = bytesIn(path("b.jpg"));
        putBytes(path("b.jpg"), whole.left(whole.size() / 2));
        QVERIFY(openFolder());
        EVENTUALLY(entry("b.jpg").damage.contains("cut off") && isNear(colourInCell(2), blue));
        press(Qt::Key_E);
        QVERIFY(waitForEditor("a.jpg"));
        press(Qt::Key_Right);
        auto *refusal = find<QLabel>(*m_window, "refusal");
        EVENTUALLY(refusal->isVisible() && refusal->text().contains("cut off"));
        QVERIFY(!m_window->document().isOpen() && notice(Topic::Opening).isEmpty());
        press(Qt::Key_Right);
        QVERIFY(waitForEditor("c.jpg"));

        press(Qt::Key_Left);
        putBytes(path("b.jpg"), whole);
        QVERIFY(waitForEditor("b.jpg"));
        QVERIFY(!refusal->isVisible() && entry("b.jpg").damage.isEmpty());
    }

    void nextPhotoShowsAtOnceAndTakesNoEditOnItsWay()
    {
        doubleClick(grid()->viewport(), cell(0).center());
        QVERIFY(waitForEditor("a.jpg"));
        EVENTUALLY(page().previews().placeholderFor({path("b.jpg")}).size().width() > 400);
        typeInto(exposure(), "1", Qt::Key_Shift);

        // No event is processed from here on, so the next photo cannot arrive.
        app().actions[Command::Next]->trigger();
        QCOMPARE(m_window->document().photo().name(), "a.jpg");
        QVERIFY(isNear(middleOf(picture()), green));
        QVERIFY(app().selection.photos() == std::vector<Photo>{{path("b.jpg")}});
        const History before = history();
        turnWheel(exposure(), exposure()->handle(), 3);
        moveTo(exposure(), exposure()->handle() + QPointF(30, 0));
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Right, {});
        QApplication::sendEvent(exposure(), &key);
        app().actions[Command::Undo]->trigger();
        QVERIFY(history() == before && !app().actions[Command::Crop]->isEnabled());

        QVERIFY(waitForEditor("b.jpg"));
        QCOMPARE(history().cursor(), 0);
        QCOMPARE(test::described(stored("a.jpg").history.value(), 0), "Light: Exposure 1.00 EV");
        QVERIFY(!stored("b.jpg").history);
    }

    void thumbnailFollowsTheEdit()
    {
        QVERIFY(open(path("d.jpg")));
        const auto shade = [this] {
            return middleOf(imageOf(page().previews().thumbnails().imageOf({path("d.jpg")})));
        };
        typeInto(exposure(), "1");
        EVENTUALLY(isNear(shade(), {138, 138, 138}, 5));
        press(QKeySequence::Undo);
        EVENTUALLY(isNear(shade(), grey, 5));
        press(Qt::CTRL | Qt::Key_Y);
        EVENTUALLY(isNear(shade(), {138, 138, 138}, 5));

        // With no device, it can only come from the disk cache.
        Engine absent({.device = "99"});
        restart(absent);
        const bool isCached =
            openFolder() && eventually([this] { return isNear(colourInCell(3), {138, 138, 138}, 5); });
        m_window.reset();
        QVERIFY(isCached);
    }

    void comparesTwoWithOneZoom()
    {
        press(Qt::Key_N);
        const QList<SidePane *> panes = m_window->findChildren<SidePane *>();
        QCOMPARE(panes.size(), 2);
        const auto shade = [&](int side) { return middleOf(panes[side]->canvas().grab().toImage()); };
        QVERIFY(settle() && isNear(shade(0), red) && isNear(shade(1), green));

        QCOMPARE(current(), "b.jpg");
        press(Qt::CTRL | Qt::Key_1);
        drag(&panes[1]->canvas(), {200, 200}, {60, 0});
        const QRect placement = panes[1]->canvas().viewport().placement();
        QCOMPARE(placement.size(), QSize(900, 600));
        QVERIFY((panes[0]->canvas().viewport().placement().topLeft() - placement.topLeft()).manhattanLength() <= 1);
        press(Qt::Key_Right);
        press(Qt::Key_3);
        QVERIFY(settle() && isNear(shade(0), red) && isNear(shade(1), blue));
        QCOMPARE(panes[1]->canvas().viewport().placement(), placement);

        QTest::mouseClick(&panes[0]->canvas(), Qt::LeftButton);
        press(Qt::Key_X);
        QCOMPARE(stored("c.jpg").annotations.rating, 3);
        QCOMPARE(stored("a.jpg").annotations.rating, Annotations::rejected);
        press(Qt::Key_E);
        QVERIFY(waitForEditor("a.jpg"));
    }

    void escapeLeavesFullScreenInEveryView()
    {
        for (const Command view : {Command::ShowGrid, Command::ShowComparison, Command::ShowEditor, Command::Close}) {
            app().actions[view]->trigger();
            QVERIFY(settle());
            app().actions[Command::FullScreen]->trigger();
            EVENTUALLY(m_window->isFullScreen());
            QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
            QVERIFY2(!m_window->isFullScreen(), qPrintable(app().actions[view]->text()));
        }
    }

    void virtualCopyHasAnEditOfItsOwn()
    {
        QVERIFY(open(path("a.jpg")));
        typeInto(exposure(), "1");
        press(Qt::CTRL | Qt::Key_D);
        QVERIFY(waitForEditor("a.jpg (2)"));
        QCOMPARE(exposure()->valueText(), "1.00 EV");
        typeInto(exposure(), "2");
        QCOMPARE(stored("a.jpg").history.value().cursor(), 1);
        QCOMPARE(stored("a.jpg", 2).history.value().cursor(), 2);

        QVERIFY(trash());
        QVERIFY(waitForEditor("b.jpg") && app().sidecars.flush());
        QCOMPARE(files(), "a.jpg a.jpg.xmp b.jpg c.jpg d.jpg");
    }

    void trashTakesSidecarsAndTheSharedOneLast()
    {
        writeRaw(path("a.dng"), {64, 48});
        QVERIFY(QFile::rename(path("a.jpg"), path("a.png"))); // Or the two would be a pair.
        putBytes(path("a.xmp"), foreignSidecar(1));
        QVERIFY(openFolder());
        press(Qt::Key_3);
        press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE_WITH_TIMEOUT(current(), "a.dng (2)", patience);
        clickCell(0);
        QVERIFY(answering(QMessageBox::RejectRole, [this] { app().actions[Command::Trash]->trigger(); }));
        QVERIFY(trash());
        QTRY_COMPARE_WITH_TIMEOUT(names(), "a.png b.jpg c.jpg d.jpg", patience);
        QCOMPARE(files(), "a.png a.xmp b.jpg c.jpg d.jpg");
        QVERIFY(trash());
        QTRY_COMPARE_WITH_TIMEOUT(files(), "b.jpg c.jpg d.jpg", patience);
        const QDir bin(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files");
        QVERIFY(bin.exists("a.dng") && bin.exists("a.dng.xmp") && bin.exists("a.dng.2.xmp") && bin.exists("a.xmp"));
    }

    void undoTakesAPhotoOutOfTheTrash()
    {
        QVERIFY(open(path("a.jpg")));
        typeInto(exposure(), "1");
        QVERIFY(trash());
        QVERIFY(waitForEditor("b.jpg"));
        app().actions[Command::Undo]->trigger();
        QVERIFY(waitForEditor("a.jpg"));
        QCOMPARE(files(), "a.jpg a.jpg.xmp b.jpg c.jpg d.jpg");
        QCOMPARE(exposure()->valueText(), "1.00 EV");

        app().actions[Command::Redo]->trigger();
        QVERIFY(waitForEditor("b.jpg"));
        QCOMPARE(files(), "b.jpg c.jpg d.jpg");
        putBytes(path("a.jpg"), bytesIn(path("b.jpg")));
        app().actions[Command::Undo]->trigger();
        QVERIFY(notice(Topic::Shoot).contains("a.jpg: cannot take it out of the trash"));
        QCOMPARE(files(), "a.jpg b.jpg c.jpg d.jpg");
    }

    void aCorrectedTimeSetsTheOrder()
    {
        const auto setTime = [this](const QString &sidecar, const QByteArray &time) {
            putBytes(path(sidecar), "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description "
                                    "xmlns:exif='http://ns.adobe.com/exif/1.0/' exif:DateTimeOriginal='" +
                                        time + "'/></rdf:RDF>");
        };
        setTime("d.xmp", "1990-01-01T10:00:00");
        setTime("c.jpg.xmp", "1990-01-01T11:00:00");
        QVERIFY(openFolder());
        choose("order", int(Order::CaptureTime));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "d.jpg c.jpg a.jpg b.jpg", patience);
    }

    void menuActsOnThePhotoUnderThePointer()
    {
        const QPoint place = cell(2).center();
        // Qt 6.8's menu ignores a click unless it knows where the pointer was when it opened.
        QTest::mouseMove(m_window->windowHandle(), grid()->viewport()->mapTo(grid()->window(), place));
        QTest::mouseClick(grid()->viewport(), Qt::RightButton, {}, place);
        QContextMenuEvent request(QContextMenuEvent::Mouse, place, grid()->viewport()->mapToGlobal(place));
        QApplication::sendEvent(grid()->viewport(), &request);
        auto *menu = find<QMenu>(*m_window, "photoMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(app().actions[Command::Reject]).center());
        QCOMPARE(stored("c.jpg").annotations.rating, Annotations::rejected);
    }

private:
    QString files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).join(' '); }
    Slider *exposure() const { return find<Slider>(*m_window, "exposure/ev"); }
    QLineEdit *field(const QString &name) const { return find<QLineEdit>(*m_window, "info/" + name); }

    bool trash()
    {
        return QDir().mkpath(qEnvironmentVariable("XDG_DATA_HOME")) &&
               answering(QMessageBox::DestructiveRole, [this] { app().actions[Command::Trash]->trigger(); });
    }
};

QTEST_MAIN(CullingTest)
#include "culling_test.moc"
