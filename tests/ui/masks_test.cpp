#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/selection/network.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/near.h"
#include "tests/ui/canvas_fixture.h"
#include "tests/ui/questions.h"
#include "ui/editor/operator_list.h"
#include "ui/editor/operator_panel.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <QToolTip>

using namespace calotype;
using namespace calotype::test;
using Shape = MaskPart::Shape;

// The Masks mode. The photo has a blue sky over rough brown ground.
class MasksTest : public QObject, CanvasFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        for (const char *name : {"CALOTYPE_MODEL_DIR", "HF_HUB_CACHE", "HF_HOME"})
            qunsetenv(name);
    }

    void init()
    {
        m_folder.emplace();
        QVERIFY(landscape(0.4).save(path("photo.png")));
        start(m_engine);
        QVERIFY(open(path("photo.png")) && settle());
        QSettings().setValue("models/declined", true);
        press(Qt::Key_M);
    }

    void cleanup() { m_window.reset(); }

    void theSkyIsOneClickAndItsSlidersMakeTheirTools()
    {
        const QColor sky = seen(0.5, 0.2);
        const QColor ground = seen(0.5, 0.8);
        QVERIFY(find<OperatorList>(*m_window)->isHidden());
        click(*m_window, "new-sky");
        EVENTUALLY(history().cursor() == 1 && isRed(0.5, 0.2) && !isRed(0.5, 0.8));
        QCOMPARE(edit().assets().size(), 1U);

        setSlider("exposure_ev", "-1");
        setSlider("warmth_temperature", "30");
        QCOMPARE(history().cursor(), 3);
        QCOMPARE(edit().usersOf("Sky"), (std::vector<Instance>{{"exposure", 2}, {"warmth", 2}}));
        EVENTUALLY(seen(0.5, 0.2).blue() < sky.blue() - 40);
        QCOMPARE(seen(0.5, 0.8), ground);
        QVERIFY(!m_window->findChild<OperatorPanel *>("exposure:2"));

        setSlider("warmth_temperature", "0");
        QCOMPARE(edit().usersOf("Sky").size(), 1U);
        list()->item(0)->setCheckState(Qt::Unchecked);
        EVENTUALLY(seen(0.5, 0.2) == sky);
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QVERIFY(find<OperatorList>(*m_window)->isVisible());
    }

    void masksAreRenamedDuplicatedInvertedAndDeleted()
    {
        click(*m_window, "new-radial");
        setSlider("exposure_ev", "1");
        list()->item(0)->setText("<b>Face");
        EVENTUALLY(edit().maskTitled("<b>Face"));
        click(*m_window, "masks/duplicate");
        click(*m_window, "masks/invert");
        QCOMPARE(list()->currentItem()->text(), "<b>Face 2");
        QVERIFY(edit().maskOf({"exposure", 3})->mask.parts[0].invert &&
                !edit().maskOf({"exposure", 2})->mask.parts[0].invert);

        list()->currentItem()->setText("<b>Face");
        EVENTUALLY(QToolTip::text().contains("already") && list()->currentItem()->text() == "<b>Face 2");
        const Edit before = edit();
        list()->setFocus();
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Delete);
        QCOMPARE(list()->count(), 1);
        QVERIFY(!edit().find({"exposure", 3}) && QFile::exists(path("photo.png")));
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(edit(), before);
    }

    void aPinChoosesItsMask()
    {
        click(*m_window, "new-radial");
        drag(canvas(), at(0.2, 0.6), at(0.3, 0.6) - at(0.2, 0.6));
        click(*m_window, "new-brush");
        QCOMPARE(list()->currentItem()->text(), "Brush");
        QPoint pin;
        const auto findPin = [&] {
            const QRect around = grown({at(0.2, 0.6), QSize(1, 1)}, 25);
            const QImage image = canvas()->grab(around).toImage();
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    if (image.pixelColor(x, y) == theme::line)
                        pin = around.topLeft() + QPoint(x, y);
            return !pin.isNull();
        };
        EVENTUALLY(findPin());
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, pin);
        QCOMPARE(list()->currentItem()->text(), "Radial");
        QVERIFY(edit().mask("Brush")->mask.parts[0].strokes.empty());
    }

    void anotherMaskAndAnotherToolAreAdded()
    {
        click(*m_window, "new-radial");
        click(*m_window, "new-brush");
        const auto addOther = [this] {
            QMenu *menu = find<QToolButton>(*m_window, "masksPanel/more")->menu();
            emit menu->aboutToShow();
            menu->actions().back()->trigger();
        };
        addOther();
        EVENTUALLY(isRed(0.45, 0.55) && !isRed(0.05, 0.9));
        find<QAction>(*m_window, "addTool/add-colour")->trigger();
        typeInto(find<Slider>(*m_window, "masksPanel/colour:2/vibrance"), "40");
        QCOMPARE(edit().find({"colour", 2})->maskId(), "Brush");

        list()->setCurrentRow(1);
        addOther();
        QVERIFY(QToolTip::text().contains("part of itself"));
        QCOMPARE(edit().mask("Radial")->mask.parts.size(), 1U);
    }

    void aMasksToolsOfferNothingThatEndsTheMode()
    {
        click(*m_window, "new-radial");
        for (const QString &id : QStringList{"curves", "mixer"}) {
            find<QAction>(*m_window, "addTool/add-" + id)->trigger();
            QVERIFY(!find<OperatorPanel>(*m_window, "masksPanel/" + id + ":2")->findChild<QWidget *>("target"));
        }

        // A tool's own mask is edited by the mode's controls too.
        app().document.setMask({"blur"}, {{{.shape = Shape::Linear}}});
        list()->setCurrentItem(list()->findItems("Blur", Qt::MatchExactly).value(0));
        QVERIFY(!find<OperatorPanel>(*m_window, "masksPanel/blur")->findChild<QWidget *>("mask"));
    }

    void aToolThatIsAddedComesIntoView()
    {
        click(*m_window, "new-radial");
        find<QAction>(*m_window, "addTool/add-curves")->trigger();
        const auto *panel = find<OperatorPanel>(*m_window, "masksPanel/curves:2");
        EVENTUALLY(panel->visibleRegion().contains(QPoint(panel->width() / 2, 40)));
        const auto *steps = find<QListWidget>(*m_window, "steps");
        EVENTUALLY(steps->item(steps->count() - 1)->text() == "Mask Radial: Curves added");
    }

    void aDragAfterUndoLeavesTheOlderGradientAlone()
    {
        click(*m_window, "new-linear");
        drag(canvas(), at(0.5, 0.1), at(0.5, 0.3) - at(0.5, 0.1));
        const Edit drawn = edit();
        click(*m_window, "masksPanel/radial");
        press(Qt::CTRL | Qt::Key_Z);
        drag(canvas(), at(0.2, 0.8), {40, 10});
        QCOMPARE(edit(), drawn);
    }

    void theOverlayHasTheChosenColour()
    {
        click(*m_window, "new-radial");
        EVENTUALLY(isRed(0.45, 0.55));
        find<QToolButton>(*m_window, "overlayColour")->menu()->actions()[1]->trigger();
        EVENTUALLY(seen(0.45, 0.55).green() > seen(0.45, 0.55).red() + 60);
    }

    void aPensPressureIsKept()
    {
        click(*m_window, "new-brush");
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Pressure, 1, 1);
        const auto touch = [&](QEvent::Type type, QPoint place, double pressure) {
            QTabletEvent event(type, &pen, place, place, pressure, 0, 0, 0, 0, 0, {}, Qt::LeftButton, Qt::LeftButton);
            QApplication::sendEvent(canvas(), &event);
        };
        touch(QEvent::TabletPress, at(0.2, 0.6), 0.25);
        QTest::mousePress(canvas(), Qt::LeftButton, {}, at(0.2, 0.6));
        touch(QEvent::TabletMove, at(0.6, 0.6), 0.75);
        moveTo(canvas(), at(0.6, 0.6));
        touch(QEvent::TabletRelease, at(0.6, 0.6), 0);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at(0.6, 0.6));
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(0.8, 0.8));
        const std::vector<Stroke> &strokes = edit().mask("Brush")->mask.parts[0].strokes;
        QCOMPARE(strokes[0].pressures, (std::vector{0.25, 0.75}));
        QVERIFY(strokes[1].pressures.empty());
    }

    void nothingIsDownloadedUnlessTheUserAgrees()
    {
        const auto no = selection::Network::isSupported() ? QMessageBox::RejectRole : QMessageBox::AcceptRole;
        QVERIFY(answering(no, [this] { click(*m_window, "new-subject"); }));
        QVERIFY(history().steps().isEmpty() && find<QWidget>(*m_window, "masksPanel/cancel")->isHidden());
    }

    void aSkyRecommendsTheModelOnce()
    {
        QSettings().remove("models/declined");
        const auto selectSky = [this] { click(*m_window, "new-sky"); };
        QCOMPARE(answering(QMessageBox::NoRole, selectSky), selection::Network::isSupported());
        EVENTUALLY(history().cursor() == 1);
        QVERIFY(!answering(QMessageBox::NoRole, selectSky));
    }

    void aSelectionIsCancelledAndNeverGoesToAnotherPhoto()
    {
        QVERIFY(landscape(0.7).save(path("second.png")));
        click(*m_window, "new-sky");
        click(*m_window, "masksPanel/cancel");
        QVERIFY(settle());
        QVERIFY(edit().masks().empty());

        click(*m_window, "new-sky");
        QVERIFY(open(path("second.png")) && settle());
        QVERIFY(edit().masks().empty());
    }

    void aSelectionIsFinishedAfterItsModeIsLeft()
    {
        click(*m_window, "new-sky");
        app().actions[Command::Crop]->trigger();
        EVENTUALLY(edit().maskTitled("Sky"));
        QVERIFY(app().actions[Command::Crop]->isChecked());
    }

    void aPasteSelectsAfreshOnEachPhoto()
    {
        click(*m_window, "new-sky");
        EVENTUALLY(history().cursor() == 1);
        setSlider("exposure_ev", "-1");
        const Recipe paste = Recipe::paste(Preset::of(history(), *m_window->document().source(), {{"exposure", 2}}));
        QVERIFY(landscape(0.7).save(path("open.png")) && landscape(0.2).save(path("closed.png")));
        QVERIFY(open(path("open.png")));
        app().batchEditor.apply(paste, {{path("open.png")}, {path("closed.png")}});
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        QVERIFY(app().sidecars.flush());
        VERIFY_NEAR(shareOfSky(edit()), 0.7, 0.02);
        VERIFY_NEAR(shareOfSky(readRecord({path("open.png")}).history->edit()), 0.7, 0.02);
        VERIFY_NEAR(shareOfSky(readRecord({path("closed.png")}).history->edit()), 0.2, 0.02);

        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app().sidecars.flush());
        QVERIFY(edit().masks().empty() && !readRecord({path("closed.png")}).history);

        // What comes while it is selecting has its turn after it.
        app().batchEditor.apply(paste, {{path("open.png")}});
        app().batchEditor.apply(Recipe::reset(), {{path("open.png")}});
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        QVERIFY(history().groups().size() == 2 && edit().masks().empty());
    }

private:
    static QImage landscape(double horizon)
    {
        QImage image(900, 600, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int rough = int(qHash(x / 3 * 1000 + y / 3, 0) % 40);
                image.setPixel(x, y,
                               y < horizon * image.height() ? qRgb(120 + y / 20, 165 + y / 20, 230)
                                                            : qRgb(70 + rough, 65 + rough, 40 + rough));
            }
        }
        return image;
    }

    static double shareOfSky(const Edit &edit)
    {
        const Bitmap grey = edit.maskOf({"exposure", 2})->mask.parts[0].decodedImage();
        double sum = 0;
        grey.forEachPixel([&](const auto *sample) { sum += *sample; });
        return sum / 255 / grey.size().width() / grey.size().height();
    }

    QListWidget *list() const { return find<QListWidget>(*m_window, "maskList"); }
    const Edit &edit() const { return m_window->document().edit(); }
    void setSlider(const QString &name, const QString &text)
    {
        typeInto(find<Slider>(*m_window, "sliders/" + name), text);
    }
};

QTEST_MAIN(MasksTest)
#include "masks_test.moc"
