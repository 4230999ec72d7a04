#include "pipeline/engine/plan.h"
#include "tests/support/lens_files.h"
#include "tests/support/near.h"
#include "tests/support/wall.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/operator_list.h"
#include "ui/tools/crop/crop_edits.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/tab_strip.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QLabel>
#include <QToolButton>

using namespace calotype;
using namespace calotype::test;

class CropTest : public QObject, WindowFixture {
    Q_OBJECT

    Canvas *canvas() const { return find<Canvas>(*m_window); }
    Plan plan() const { return {m_window->document().source(), m_window->document().edit()}; }
    QPointF cornerInSource() const { return plan().toSource(plan().lastStep(), {}); }
    crop::Framing framing() const { return CropEdits(m_window->document()).framing(); }
    bool shows(QSize size) const
    {
        return eventually([&] { return canvas()->viewport().picture() == size; });
    }

    QPoint onCanvas(QPointF onPlane) const
    {
        const Viewport &view = canvas()->viewport();
        return (view.placement().topLeft() + (onPlane - framing().whole().topLeft()) * view.scale()).toPoint();
    }

    void pull(QPointF from, QPointF distance) const
    {
        drag(canvas(), onCanvas(from), onCanvas(from + distance) - onCanvas(from));
    }

    void choose(const QString &list, const QString &label) const
    {
        auto *box = find<OptionBox>(*m_window, list);
        box->showPopup();
        box->hidePopup();
        QVERIFY(box->findText(label) >= 0);
        emit box->activated(box->findText(label));
    }

    void pressButton(const QString &name) const
    {
        const auto buttons = find<QWidget>(*m_window, "cropPanel")->findChildren<QToolButton *>();
        const auto found = std::ranges::find(buttons, name, &QAbstractButton::accessibleName);
        QVERIFY(found != buttons.end());
        QTest::mouseClick(*found, Qt::LeftButton);
    }

    // Where a corner of the result lies in the source: (0, 0) is the top left, and (1, 1) the bottom right.
    std::array<double, 2> corner(int x, int y) const
    {
        const Plan now = plan();
        const QPointF point = now.toSource(now.lastStep(), QPoint(x * now.size().width(), y * now.size().height()));
        return {point.x(), point.y()};
    }

    void showLens()
    {
        QTest::keyClick(canvas(), Qt::Key_Escape);
        find<OperatorList>(*m_window)->showGroupOf("lens");
    }

    // The one mode whose panel shows, if the strip agrees.
    QString mode() const
    {
        const QWidgetList panels{find<OperatorList>(*m_window), find<QWidget>(*m_window, "cropPanel"),
                                 find<QWidget>(*m_window, "masksPanel"), find<QWidget>(*m_window, "removePanel")};
        const bool agrees =
            std::ranges::count_if(panels, &QWidget::isVisible) == 1 && panels[modes()->currentIndex()]->isVisible();
        return agrees ? modes()->tabText(modes()->currentIndex()) : QString();
    }

    TabStrip *modes() const { return find<TabStrip>(*m_window, "modes"); }

    double slantOf(const QLineF &inSource) const { return std::remainder(framing().toPlane(inSource).angle(), 90); }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        writeRaw(photo(), {600, 400});
        start(m_engine);
        m_window->resize(1280, 760); // Room for the photo at 100%.
        QVERIFY(open(photo()));
        press(Qt::Key_C);
        QVERIFY(find<QWidget>(*m_window, "cropPanel")->isVisible() && shows({600, 400}) && settle());
        QCOMPARE(canvas()->viewport().scale(), 1.0);
    }

    void cleanup() { m_window.reset(); }

    void theStripTheKeysAndTheCanvasAgreeOnTheMode()
    {
        QCOMPARE(mode(), "Crop");
        for (const auto &[key, wanted] : {std::pair<Qt::Key, QString>{Qt::Key_M, "Masks"},
                                          {Qt::Key_Q, "Remove"},
                                          {Qt::Key_Return, "Edit"},
                                          {Qt::Key_S, "Crop"},
                                          {Qt::Key_Escape, "Edit"},
                                          {Qt::Key_Q, "Remove"},
                                          {Qt::Key_Q, "Edit"}}) {
            QTest::keyClick(m_window->focusWidget(), key);
            QCOMPARE(mode(), wanted);
        }
        for (const int index : {3, 1, 2, 0, 1}) {
            QTest::mouseClick(modes(), Qt::LeftButton, {}, modes()->tabRect(index).center());
            QCOMPARE(mode(), modes()->tabText(index));
            QCOMPARE(canvas()->hasTool(), index > 0);
        }
        QCOMPARE(history().cursor(), 0);

        QVERIFY(!modes()->isMarked(1));
        auto *angle = find<QWidget>(*m_window, "crop/angle");
        typeInto(angle, "2");
        QVERIFY(modes()->isMarked(1) && !modes()->isMarked(0));
        angle->setFocus();
        QTest::keyClick(angle, Qt::Key_Escape);
        QVERIFY(mode() == "Edit" && canvas()->hasFocus());

        press(Qt::Key_M);
        app().actions[Command::FindTool]->trigger();
        QCOMPARE(mode(), "Edit");
        typeInto(m_window->focusWidget(), "upright");
        QVERIFY(mode() == "Crop" && !find<OperatorList>(*m_window)->isSearching());

        writeRaw(path("next.dng"), {90, 60});
        QVERIFY(open(path("next.dng")));
        QVERIFY(mode() == "Edit" && !modes()->isMarked(1));
    }

    void eachDragIsOneStep()
    {
        const QImage whole = picture();
        pull({0, 0}, {50, 0});
        QCOMPARE(history().cursor(), 0);
        pull({-300, -200}, {200, 100});
        QCOMPARE(framing().rect(), QRectF(-100, -100, 400, 300));
        pull({300, 50}, {-100, 30});
        QCOMPARE(framing().rect(), QRectF(-100, -100, 300, 300));
        pull({0, 0}, {-40, -250});
        QCOMPARE(framing().rect(), QRectF(-140, -200, 300, 300));
        QCOMPARE(history().cursor(), 3);

        QVERIFY(settle());
        QCOMPARE(picture().size(), whole.size());
        QCOMPARE(picture().pixel(300, 150), whole.pixel(300, 150));
        QVERIFY(qGray(picture().pixel(550, 350)) < qGray(whole.pixel(550, 350)) * 0.6);

        canvas()->zoomStep(1);
        QTest::keyClick(canvas(), Qt::Key_Return);
        QVERIFY(shows({300, 300}) && canvas()->viewport().isFitted() && settle());
        QVERIFY(!find<QWidget>(*m_window, "cropPanel")->isVisible());
        // The dither depends on a pixel's place, which the crop has changed.
        const auto channels = [](QRgb pixel) { return std::array{qRed(pixel), qGreen(pixel), qBlue(pixel)}; };
        VERIFY_NEAR(channels(picture().pixel(140, 150)), channels(whole.pixel(300, 150)), 1);
        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        QVERIFY(shows({400, 300}));
    }

    void aCropCannotBeDraggedAway()
    {
        pull({300, 200}, {-900, -900});
        QCOMPARE(framing().rect(), QRectF(-300, -200, 16, 16));
        pull(framing().rect().bottomRight(), {900, 900});
        QCOMPARE(plan().size(), QSize(600, 400));
    }

    void handlesKeepTheRatio()
    {
        choose("cropPanel/ratios", "2:1");
        QCOMPARE(framing().rect(), QRectF(-300, -150, 600, 300));
        pressButton("Swap landscape and portrait");
        QCOMPARE(plan().size(), QSize(200, 400));
        QCOMPARE(find<OptionBox>(*m_window, "cropPanel/ratios")->currentText(), "1:2");
        pressButton("Swap landscape and portrait");
        pull({300, 150}, {-250, 0});
        QCOMPARE(framing().rect(), QRectF(-300, -150, 400, 200));
        pull({100, -50}, {-100, 0});
        QCOMPARE(framing().rect(), QRectF(-300, -125, 300, 150));
        pull({-150, 25}, {0, 500});
        QCOMPARE(plan().size(), QSize(600, 300));

        choose("cropPanel/ratios", "Custom…");
        auto *field = find<QLineEdit>(*m_window, "cropPanel/custom");
        typeInto(field, "wide");
        QVERIFY(field->isVisible() && plan().size() == QSize(600, 300));
        field->clear();
        typeInto(field, "3:5");
        QCOMPARE(plan().size(), QSize(240, 400));
        choose("cropPanel/ratios", "Free");
        QCOMPARE(plan().size(), QSize(240, 400));
    }

    void guidesAreDrawn()
    {
        choose("cropPanel/guides/", "No guides");
        const QImage bare = picture();
        for (const auto &[label, x] : {std::pair<QString, int>{"Thirds", 200}, {"Golden", 229}, {"Grid", 46}}) {
            choose("cropPanel/guides/", label);
            QVERIFY(picture().pixel(x, 10) != bare.pixel(x, 10) && picture().pixel(x + 5, 10) == bare.pixel(x + 5, 10));
        }
    }

    void aLineStraightens()
    {
        for (const auto &[vertical, distance] :
             {std::pair<QString, QPointF>{"0", QPointF(200, 20)}, {"30", QPointF(20, 150)}}) {
            typeInto(find<QWidget>(*m_window, "crop/vertical"), vertical);
            QVERIFY(shows(framing().whole().size().toSize()));
            const QPointF start(-150, -80);
            const QLineF inSource(framing().toInput(start), framing().toInput(start + distance));
            const int steps = history().cursor();
            pressButton("Straighten");
            pull(start, distance);
            QCOMPARE(history().cursor(), steps + 1);
            const QLineF level(framing().toPlane(inSource.p1()), framing().toPlane(inSource.p2()));
            VERIFY_NEAR(std::remainder(level.angle(), 90), 0, 0.4);
        }
        QVERIFY(shows(framing().whole().size().toSize()) && settle());
        QCOMPARE(picture().pixelColor(2, picture().height() - 3), theme::surround);
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QVERIFY(shows(plan().size()));
    }

    void aCropReachesAllOfAPictureInPerspective()
    {
        typeInto(find<QWidget>(*m_window, "cropPanel/vertical"), "50");
        QVERIFY(shows(framing().whole().size().toSize()));
        pull(framing().rect().topLeft(), {100, -80});
        pull(framing().rect().bottomRight(), {-100, 0});
        pull({framing().rect().center().x(), framing().rect().bottom()}, {0, 80});
        QCOMPARE_GT(plan().size().height(), 420);
        VERIFY_NEAR(plan().size().height(), framing().whole().height(), 1);
    }

    void uprightIsOneClickAndOneStep()
    {
        const Wall wall({600, 400}, 3, 12, 0);
        writeDng(path("wall.dng"), wall.size(), wall);
        QVERIFY(open(path("wall.dng")));
        press(Qt::Key_C);
        click(*m_window, "cropPanel/uprightVertical");
        QVERIFY(eventually([&] { return history().cursor() == 1; }));
        for (const QLineF &line : wall.verticals())
            VERIFY_NEAR(slantOf(line), 0, 0.1);

        writeDng(path("sky.dng"), {90, 60}, [](int, int) { return Vector3{0.2, 0.3, 0.5}; });
        QVERIFY(open(path("sky.dng")));
        press(Qt::Key_C);
        click(*m_window, "cropPanel/uprightFull");
        QVERIFY(eventually([&] { return find<QLabel>(*m_window, "cropPanel/status")->text().startsWith("No lines"); }));
        QCOMPARE(history().cursor(), 0);
    }

    void drawnLinesCanBeMovedAndUndone()
    {
        const auto draw = [&](QPointF from, QPointF to) {
            QVERIFY(shows(framing().whole().size().toSize()));
            drag(canvas(), onCanvas(framing().toPlane(from)),
                 onCanvas(framing().toPlane(to)) - onCanvas(framing().toPlane(from)));
        };
        const QLineF left(100, 350, 120, 50);
        QLineF right(500, 350, 470, 50);
        click(*m_window, "cropPanel/uprightLines");
        const auto *hint = find<QLabel>(*m_window, "cropPanel/hint");
        QVERIFY(hint->isVisible() && hint->text().startsWith("Drag along"));
        draw(left.p1(), left.p2());
        draw({300, 300}, {320, 100});
        QVERIFY(hint->text().startsWith("Draw another line"));
        press(QKeySequence::Undo);
        QVERIFY(hint->text().startsWith("Draw a second line"));
        draw(right.p1(), right.p2());
        QCOMPARE(history().cursor(), 2);
        VERIFY_NEAR((std::array{slantOf(left), slantOf(right)}), (std::array{0, 0}), 0.4);

        draw(right.p2(), {490, 60});
        right.setP2({490, 60});
        VERIFY_NEAR((std::array{slantOf(left), slantOf(right)}), (std::array{0, 0}), 0.4);
    }

    void turnsAndFlipsTakeTheCropAlong()
    {
        choose("crop/ratios", "16:9");
        pull(framing().rect().topLeft(), {250, 140});
        for (const QString &key : QStringList{"crop/angle", "crop/vertical", "crop/horizontal", "crop/shear"})
            typeInto(find<QWidget>(*m_window, key), "8");
        const auto first = corner(0, 0);
        const auto last = corner(1, 1);
        const std::vector<std::pair<QString, QPoint>> moves{
            {"Turn right", {1, 0}}, {"Flip vertically", {1, 1}}, {"Turn left", {1, 0}}, {"Flip horizontally", {0, 0}}};
        for (const auto &[button, place] : moves) {
            pressButton(button);
            VERIFY_NEAR(corner(place.x(), place.y()), first, 0.05);
            VERIFY_NEAR(corner(1 - place.x(), 1 - place.y()), last, 0.05);
        }
    }

    void theLensPanelSaysWhatItFound()
    {
        showLens();
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().startsWith("No profile"));
        const QString compact = path("compact.dng");
        writeDng(compact, {90, 60}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; },
                 {.make = "Canon", .model = "Canon PowerShot G12", .focalLength = 8});
        QVERIFY(open(compact));
        QVERIFY(!find<QWidget>(*m_window, "cropPanel")->isVisible());
        click(*m_window, "lens/enabled");
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().contains("G12"));
        QVERIFY(cornerInSource().x() > 0.5);
    }

    void aRawsOwnCorrectionsCanBeSwappedForTheProfile()
    {
        showLens();
        QVERIFY(!find<QWidget>(*m_window, "lens/built_in")->isEnabled());
        const QString compact = path("warped.dng");
        writeDng(compact, {90, 60}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; },
                 {.opcodeList3 = opcodeList({warpOpcode(1, false, 1, {1, -0.2, 0, 0, 0, 0, 0.5, 0.5})}),
                  .make = "Canon",
                  .model = "Canon PowerShot G12",
                  .focalLength = 8});
        QVERIFY(open(compact));
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().endsWith("in this raw, for distortion."));
        QCOMPARE(qRound(cornerInSource().x()), 9);
        find<QWidget>(*m_window, "lens/built_in")->findChild<QAbstractButton *>()->click();
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().contains("G12"));
        QVERIFY(cornerInSource().x() < 5);
    }

    void aLensIsChosenFromASearch()
    {
        showLens();
        auto *search = find<QLineEdit>(*m_window, "lens/search");
        search->setFocus();
        QTest::keyClicks(search, "24-105 canon f/4L IS USM");
        QAbstractItemView *matches = find<QWidget>(*m_window, "lens/model")->findChild<QCompleter *>()->popup();
        QTest::keyClick(matches, Qt::Key_Down);
        const QString name = matches->currentIndex().data().toString();
        QTest::keyClick(matches, Qt::Key_Return);
        QVERIFY(name.startsWith("Canon EF 24-105mm"));
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().startsWith(name + ", at 50 mm"));
        QVERIFY(cornerInSource() != QPointF());

        search->selectAll();
        QTest::keyClick(search, Qt::Key_Backspace);
        QVERIFY(find<QLabel>(*m_window, "lens/found")->text().startsWith("No profile"));
    }
};

QTEST_MAIN(CropTest)
#include "crop_test.moc"
