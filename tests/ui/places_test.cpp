// Where the user is and has been: the history's rows, the notices of a place, and the view that a start goes back to.

#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/recipe.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/widgets/theme.h"
#include "ui/window/crash_recovery.h"
#include "ui/window/welcome.h"

#include <QListWidget>
#include <QMenu>

using namespace calotype;
using namespace calotype::test;

class PlacesTest : public QObject, ShootFixture {
    Q_OBJECT

    QListWidget *steps() const { return find<QListWidget>(*m_window, "steps"); }
    QString lastRow() const { return steps()->item(steps()->count() - 1)->text(); }
    Document &document() const { return app().document; }

    void clickRow(int row, int x) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(steps()->viewport(), Qt::LeftButton, {},
                          {x, steps()->visualItemRect(steps()->item(row)).center().y()});
    }

    // As the program does with no argument. Without `quits`, the last run has crashed.
    void startAgain(bool quits = true)
    {
        QVERIFY(!quits || m_window->close());
        restart(m_engine);
        CrashRecovery().open(*m_window, {});
    }

    bool staysOnTheWelcomePage() const
    {
        QTest::qWait(400);
        return find<Welcome>(*m_window)->isVisible() && !page().isBusy();
    }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkdir("day"));
        for (const QString &name : QStringList{"photo.dng", "day/a.dng", "day/b.dng"})
            writeRaw(path(name), {300, 200});
        start(m_engine);
    }

    void cleanup() { m_window.reset(); }

    void rowsSayWhatWasDone()
    {
        QVERIFY(open(photo()));
        const auto says = [this](const QString &id, const std::map<QString, Value> &values) {
            document().setValues({id}, values, Gesture::Begins);
            return lastRow();
        };
        QCOMPARE(says("crop", {{"width", 50.0}, {"height", 50.0}, {"x", 5.0}}), "Cropped to 150 × 100");
        QCOMPARE(says("crop", {{"x", 1.0}, {"y", 2.0}}), "Crop moved");
        QCOMPARE(says("crop", {{"ratio", QString("1:1")}, {"width", 40.0}}), "Crop: Ratio 1:1");
        QCOMPARE(says("crop", {{"angle", 1.0}, {"vertical", 9.0}}), "Made upright");
        app().actions[Command::TurnLeft]->trigger();
        QCOMPARE(lastRow(), "Turned left");
        app().actions[Command::FlipVertically]->trigger();
        QCOMPARE(lastRow(), "Flipped vertically");
        document().reset({"crop"});
        QCOMPARE(lastRow(), "Crop: reset");
        QVERIFY(says("white_balance", {{"preset", QString("shade")}}).endsWith("Shade"));
        QVERIFY(says("white_balance", {{"temperature", 4321.0}})
                    .endsWith(": Temperature " + QLocale().toString(4321) + " K"));
        QCOMPARE(says("curves", {{"points", QString(R"({"blue":[[0,0.05],[1,1]]})")}}), "Curves: Blue");
        QCOMPARE(says("exposure", {{"shadows", 5.0}, {"contrast", 7.0}}), "Light: Contrast 7, Shadows 5");
        QCOMPARE(says("spots", {{"circles", QString(R"({"spots":[{"target":[0.5,0.5],"source":[0.2,0.2]}]})")}}),
                 "Remove: stroke added");

        Mask mask{{{.shape = MaskPart::Shape::Radial}}};
        document().setMask({"exposure"}, mask);
        QCOMPARE(lastRow(), "Light, mask: Radial added");
        QString id;
        document().changeEdit({}, {}, Gesture::Begins, [&](Edit &edit) { id = addMask(edit, "Face", mask); });
        QCOMPARE(lastRow(), "New mask: Face");
        const auto change = [&] {
            document().changeEdit({}, {}, Gesture::Begins, [&](Edit &edit) { edit.maskToChange(id).mask = mask; });
            return lastRow();
        };
        mask.parts.push_back({.shape = MaskPart::Shape::Brush});
        QCOMPARE(change(), "Mask Face: Brush added");
        mask.parts.back().strokes.push_back({.points = {{0.5, 0.5}}, .erase = true});
        QCOMPARE(change(), "Mask Face: erased");
        mask.parts.front().angle = 20;
        QCOMPARE(change(), "Mask Face: Radial adjusted");
    }

    void undoBringsBackTheStepsThatAChangeDropped()
    {
        QVERIFY(open(photo()));
        for (const QString &key : QStringList{"shadows", "contrast", "whites"})
            document().setValue({"exposure"}, key, 10.0);
        const History whole = history();
        clickRow(1, 60);
        document().setValue({"clarity"}, "amount", 5.0);
        const History branch = history();
        QCOMPARE(branch.steps().size(), 2);
        for (int times = 0; times < 2; ++times)
            app().undoStack.undo();
        QVERIFY(history() == whole);
        for (int times = 0; times < 2; ++times)
            app().undoStack.redo();
        QVERIFY(history() == branch);
    }

    void aRunIsOneRowThatOpens()
    {
        QVERIFY(open(photo()));
        for (const double ev : {1.0, 2.0, 3.0})
            document().setValue({"exposure"}, "ev", ev);
        document().setValue({"exposure"}, "contrast", 10.0);
        QCOMPARE(steps()->count(), 3);
        QCOMPARE(steps()->item(1)->text(), "Light: Exposure 3.00 EV");

        clickRow(1, 8);
        QCOMPARE(steps()->count(), 6);
        QCOMPARE(history().cursor(), 4);
        steps()->setFocus();
        for (const int cursor : {3, 2, 1, 0}) {
            QTest::keyClick(steps(), Qt::Key_Up);
            QCOMPARE(history().cursor(), cursor);
        }
        clickRow(3, 60);
        QCOMPARE(history().cursor(), 2);
        QTest::keyClick(steps(), Qt::Key_Return);
        QCOMPARE(steps()->count(), 3);
        QCOMPARE(history().cursor(), 2);

        document().moveTo(0);
        clickRow(1, 60);
        QCOMPARE(history().cursor(), 3);
        document().undo();
        QCOMPARE(steps()->currentItem()->text(), "Light: Exposure 2.00 EV");
    }

    void theCurrentStepStaysInSight()
    {
        QVERIFY(open(photo()));
        for (int step = 1; step <= 30; ++step)
            document().setValue({"exposure"}, step % 2 == 0 ? QString("shadows") : QString("contrast"), double(step));
        const auto isInSight = [this] {
            return steps()->viewport()->rect().contains(steps()->visualItemRect(steps()->currentItem()).center());
        };
        startAgain();
        QVERIFY(waitForEditor("photo.dng"));
        QCOMPARE(steps()->currentRow(), 30);
        QTRY_VERIFY(isInSight());

        // The snapshots are read after the history, and take room from it.
        const int height = steps()->height();
        app().sidecars.change(app().sidecars.handleOf(document().photo()),
                              [](Record &record) { record.snapshots = {{"a", {}}, {"b", {}}, {"c", {}}, {"d", {}}}; });
        EVENTUALLY(steps()->height() < height);
        QTRY_VERIFY(isInSight());
    }

    void aLongRowWraps()
    {
        QVERIFY(open(photo()));
        Edit edit = document().edit();
        edit.set(edit.changed({"exposure"}, "ev", 1.0, *document().source()));
        document().restore(edit, snapshotGroup(QString("a long name ").repeated(6)));
        const auto height = [this](int row) { return steps()->visualItemRect(steps()->item(row)).height(); };
        QTRY_VERIFY(height(1) > 3 * height(0) / 2);
    }

    void noticesMoveNothingAndHideNothing()
    {
        QVERIFY(open(photo()));
        NoticeBar &notices = app().notices;
        const auto area = [this](const QWidget *widget) {
            QCoreApplication::processEvents();
            return QRect(widget->mapTo(m_window.get(), QPoint()), widget->size());
        };
        const QRect before = area(find<Canvas>(*m_window));
        notices.post(Topic::Exporting, QString("A long story. ").repeated(60));
        notices.post(Topic::Sidecar, "Not\nsaved");
        QCOMPARE(area(find<Canvas>(*m_window)), before);
        QVERIFY(notices.isVisible() && area(&notices).width() > 300 && !area(&notices).intersects(area(&page())));

        click(notices, "more");
        QVERIFY(area(&notices).height() > 5 * notices.fontMetrics().height());
        QCOMPARE(area(find<Canvas>(*m_window)), before);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
        QVERIFY(!area(&notices).intersects(area(&page())));
    }

    void noticesGoWithTheirFolder()
    {
        QVERIFY(openFolder());
        const std::vector going{Topic::Shoot, Topic::Moved, Topic::Merging, Topic::Settings, Topic::Lightroom};
        const std::vector staying{Topic::Sidecar, Topic::LastExit, Topic::Exporting, Topic::Files, Topic::Device};
        for (const auto &topics : {going, staying})
            for (const Topic topic : topics)
                app().notices.post(topic, "Something");
        m_window->open(path("day"));
        for (const Topic topic : going)
            QCOMPARE(notice(topic), "");
        for (const Topic topic : staying)
            QCOMPARE(notice(topic), "Something");
    }

    void aStartGoesBackToTheLastView()
    {
        QVERIFY(open(path("day/b.dng")));
        startAgain();
        QVERIFY(waitForEditor("b.dng"));
        app().actions[Command::ShowGrid]->trigger();
        startAgain();
        EVENTUALLY(names() == "a.dng b.dng");
        QCOMPARE(current(), "b.dng");
        QVERIFY(page().mode() == ShootPage::Mode::Grid);

        app().actions[Command::Close]->trigger();
        startAgain();
        QVERIFY(staysOnTheWelcomePage());
    }

    void whatIsGoneIsNotGoneBackTo()
    {
        QVERIFY(open(path("day/b.dng")));
        // An unplugged disk leaves the empty folder in which it was mounted.
        QVERIFY(m_window->close());
        m_window.reset();
        QVERIFY(QDir().rename(path("day"), path("away")) && QDir().mkdir(path("day")));
        startAgain(false);
        QVERIFY(staysOnTheWelcomePage() && app().notices.isEmpty());

        QVERIFY(QFile::rename(path("away/a.dng"), path("day/a.dng")));
        startAgain();
        EVENTUALLY(names() == "a.dng");
        QVERIFY(page().mode() == ShootPage::Mode::Grid && app().notices.isEmpty());
    }

    void aViewThatCrashesIsTriedOnce()
    {
        QVERIFY(open(photo()));
        startAgain();
        QVERIFY(waitForEditor("photo.dng"));
        for (int start = 0; start < 2; ++start) {
            startAgain(false);
            QVERIFY(staysOnTheWelcomePage());
        }
    }

    void aCollectionIsGoneBackToAndIsNoRecentFolder()
    {
        click(*m_window, "openLibrary");
        chooseFile(*m_window, m_folder->path());
        EVENTUALLY(names().contains("b.dng") && !shoot().isReading());
        shoot().select({path("day/b.dng")});
        page().library().addToCollection("Best");
        QVERIFY(app().sidecars.flush());
        page().library().openCollection("Best");
        EVENTUALLY(names() == "b.dng" && !shoot().isReading());
        app().actions[Command::ShowEditor]->trigger();
        QVERIFY(waitForEditor("b.dng"));

        startAgain();
        QVERIFY(waitForEditor("b.dng"));
        QCOMPARE(shoot().shown().filter().collection, "Best");
        QVERIFY(!app().actions.recentMenu()->isEnabled());
        m_window->open(m_folder->path());
        QCOMPARE(app().actions.recentMenu()->actions().first()->data(), m_folder->path());
    }
};

QTEST_MAIN(PlacesTest)
#include "places_test.moc"
