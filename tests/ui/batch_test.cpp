#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/user_presets.h"
#include "pipeline/sidecar/camera_presets.h"
#include "tests/support/near.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/choice_dialog.h"
#include "ui/editor/preview_list.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QMenu>

using namespace calotype;
using namespace calotype::test;

namespace {

const QStringList all{"a.dng", "b.dng", "c.dng"};
const Instance light{"exposure"};

void writeRed(const QString &path, double level, const DngOptions &options = {})
{
    writeDng(path, {96, 64}, [level](int, int) { return Vector3{level, level / 3, level / 3}; }, options);
}

bool isGrey(QColor colour)
{
    return colour.isValid() && colour.hsvSaturation() < 12 && colour.value() > 70;
}

QAction *entryOf(const QMenu &menu, const QString &text)
{
    for (QAction *action : menu.findChildren<QAction *>())
        if (action->text() == text)
            return action;
    qFatal("There is no entry '%s'", qPrintable(text));
}

} // namespace

class BatchTest : public QObject, ShootFixture {
    Q_OBJECT

    Document &document() const { return app().document; }
    void trigger(Command command) const { app().actions[command]->trigger(); }
    PreviewList *presets() const { return find<PreviewList>(*m_window, "presets/"); }
    QListWidgetItem *row(const QString &text) const { return presets()->findItems(text, Qt::MatchExactly).at(0); }

    // Once the work in the background is done.
    History historyOf(const QString &name) const
    {
        eventually([this] { return app().batchEditor.photosLeft() == 0; });
        return stored(name).history.value_or(History());
    }

    double number(const QString &name, const Instance &instance, const QString &key) const
    {
        return std::get<double>(historyOf(name).edit().settingsFor(instance, {}).values.at(key));
    }

    QList<double> numbers(const Instance &instance, const QString &key) const
    {
        return {number(all[0], instance, key), number(all[1], instance, key), number(all[2], instance, key)};
    }

    QList<int> cursors() const
    {
        return {historyOf(all[0]).cursor(), historyOf(all[1]).cursor(), historyOf(all[2]).cursor()};
    }

    void edit(const QString &name)
    {
        shoot().select({path(name)});
        trigger(Command::ShowEditor);
        QVERIFY(waitForEditor(name));
        EVENTUALLY(app().undoStack.isPhotoShown());
    }

    // The second photo has +3 EV, and the first is open.
    void editTwo()
    {
        edit("b.dng");
        document().setValue(light, "ev", 3.0);
        edit("a.dng");
    }

    void pointAndClick(const QString &text, Qt::MouseButton button = Qt::LeftButton) const
    {
        presets()->scrollToItem(row(text));
        const QPoint place = presets()->visualItemRect(row(text)).center();
        QContextMenuEvent menu(QContextMenuEvent::Mouse, place, presets()->mapToGlobal(place));
        if (button == Qt::LeftButton)
            QTest::mouseClick(presets()->viewport(), button, {}, place);
        else
            QApplication::sendEvent(presets()->viewport(), &menu);
    }

    void chooseAndCopy(const std::function<void(const ChoiceDialog &)> &choose) const
    {
        trigger(Command::CopyChosenSettings);
        const auto *dialog = find<ChoiceDialog>(*m_window);
        choose(*dialog);
        click(*dialog, "accept");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void pasteOn(const QString &name) const
    {
        app().selection.set({{path(name)}});
        trigger(Command::PasteSettings);
        app().selection.set({document().photo()});
    }

private slots:
    void initTestCase() { theme::apply(); }
    void cleanupTestCase() { m_window.reset(); }

    void init()
    {
        m_window.reset();
        QDir(Preset::folder()).removeRecursively();
        start(m_engine);
        m_folder.emplace();
        writeRed(path("a.dng"), 0.2);
        writeRed(path("b.dng"), 0.1, {.exposureTime = 1.0 / 125, .fNumber = 11.2, .iso = 400});
        writeRed(path("c.dng"), 0.025, {.model = "Other camera", .fNumber = 0});
        QVERIFY(openFolder());
    }

    void aCopyCarriesWhatWasChangedUnlessToldOtherwise()
    {
        editTwo();
        document().setValue(light, "contrast", 20.0);
        document().setValue(light, "shadows", 30.0);
        trigger(Command::CopySettings);
        pasteOn("b.dng");
        QCOMPARE(numbers(light, "ev"), (QList<double>{0, 3, 0}));
        QCOMPARE(numbers(light, "contrast"), (QList<double>{20, 20, 0}));

        chooseAndCopy([](const ChoiceDialog &dialog) {
            QCOMPARE(find<QCheckBox>(dialog, "exposure")->checkState(), Qt::PartiallyChecked);
            QVERIFY(find<QCheckBox>(dialog, "exposure.shadows")->isVisible());
            find<QCheckBox>(dialog, "exposure.shadows")->click();
        });
        document().setValue(light, "whites", 40.0);
        trigger(Command::CopySettings);
        pasteOn("c.dng");
        QCOMPARE(number("c.dng", light, "shadows"), 0);
        QCOMPARE(number("c.dng", light, "whites"), 40);

        chooseAndCopy([](const ChoiceDialog &dialog) {
            for (const Qt::CheckState state : {Qt::Unchecked, Qt::Checked}) {
                find<QCheckBox>(dialog, "exposure")->click();
                QCOMPARE(find<QCheckBox>(dialog, "exposure")->checkState(), state);
            }
        });
        trigger(Command::CopySettings);
        pasteOn("b.dng");
        QCOMPARE(number("b.dng", light, "ev"), 0);
    }

    void aPresetHasAnAmountAndLeavesTheRestAlone()
    {
        editTwo();
        document().setValue(light, "contrast", 20.0);
        trigger(Command::SavePreset);
        typeInto(find<QLineEdit>(*find<ChoiceDialog>(*m_window), "name"), "Punch");
        trigger(Command::Undo);
        trigger(Command::SelectAll);
        pointAndClick("Punch");
        QCOMPARE(numbers(light, "contrast"), (QList<double>{20, 20, 20}));

        auto *amount = find<Slider>(*m_window, "presetAmount");
        QVERIFY(amount->isVisible());
        for (const double percent : {50.0, 0.0, 150.0}) {
            amount->enter(percent / 2);
            amount->enter(percent);
            QCOMPARE(numbers(light, "contrast"), QList<double>(3, percent / 5));
        }
        QCOMPARE(numbers(light, "ev"), (QList<double>{0, 3, 0}));
        QCOMPARE(cursors(), (QList<int>{1, 2, 1}));
        trigger(Command::Undo);
        QCOMPARE(cursors(), (QList<int>{0, 1, 0}));
        QVERIFY(!amount->isVisible());
        trigger(Command::Redo);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{30, 30, 30}));

        // Its setting comes off again, though the user has since moved another of that tool.
        document().setValue(light, "ev", 1.0);
        pointAndClick("None");
        QCOMPARE(numbers(light, "contrast"), (QList<double>{0, 0, 0}));
        QCOMPARE(numbers(light, "ev"), (QList<double>{1, 3, 0}));
    }

    void presetsHavePicturesOfThePhoto()
    {
        edit("a.dng");
        const auto colourOf = [this](const QString &text) {
            presets()->scrollToItem(row(text));
            return middleOf(row(text)->icon().pixmap(presets()->iconSize()).toImage());
        };
        EVENTUALLY(colourOf("None").hsvSaturation() > 50);
        EVENTUALLY(isGrey(colourOf("Classic")));
    }

    void theGridHasPresetsTurnsAndAuto()
    {
        trigger(Command::SelectAll);
        entryOf(*app().actions.presetMenu(), "Vivid")->trigger();
        QCOMPARE(numbers({"colour"}, "vibrance"), (QList<double>{35, 35, 35}));
        trigger(Command::TurnLeft);
        trigger(Command::FlipHorizontally);
        trigger(Command::AutoLight);
        trigger(Command::TurnLeft);
        QCOMPARE(numbers({"crop"}, "turns"), (QList<double>{2, 2, 2}));
        QVERIFY(std::get<bool>(historyOf("c.dng").edit().find({"crop"})->values.at("flip_vertical")));
        const QList<double> evs = numbers(light, "ev");
        QVERIFY(evs[0] < evs[1] && evs[1] < evs[2]);

        trigger(Command::Undo);
        trigger(Command::Undo);
        QCOMPARE(numbers(light, "ev"), (QList<double>{0, 0, 0}));
        QCOMPARE(numbers({"crop"}, "turns"), (QList<double>{3, 3, 3}));
        for (int left = 3; left > 0; --left)
            trigger(Command::Undo);
        QCOMPARE(cursors(), (QList<int>{0, 0, 0}));
    }

    void inTheEditorOnlyTheOpenPhotoTurns()
    {
        edit("a.dng");
        trigger(Command::SelectAll);
        trigger(Command::TurnRight);
        QCOMPARE(numbers({"crop"}, "turns"), (QList<double>{1, 0, 0}));
        trigger(Command::KeepInStep);
        trigger(Command::TurnRight);
        QCOMPARE(numbers({"crop"}, "turns"), (QList<double>{2, 1, 1}));
    }

    void aSelectionIsKeptInStep()
    {
        editTwo();
        document().setValue(light, "blacks", -10.0);
        trigger(Command::SelectAll);
        const auto *bar = find<QWidget>(*m_window, "inStepBar");
        QVERIFY(!bar->isVisible());
        trigger(Command::KeepInStep);
        QVERIFY(bar->isVisible());

        document().setValue(light, "contrast", 5.0);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{5, 5, 5}));
        for (const double value : {0.0, 10.0, 25.0})
            document().setValue(light, "contrast", value, Gesture::Continues);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{25, 25, 25}));
        QCOMPARE(numbers(light, "ev"), (QList<double>{0, 3, 0}));
        QCOMPARE(numbers(light, "blacks"), (QList<double>{-10, 0, 0}));
        QCOMPARE(cursors(), (QList<int>{2, 2, 1}));

        document().setEnabled(light, false);
        QVERIFY(!historyOf("b.dng").edit().isActive(light));
        document().setEnabled(light, true);
        QVERIFY(historyOf("b.dng").edit().isActive(light));
        QCOMPARE(number("b.dng", light, "ev"), 3);

        for (int left = 3; left > 0; --left)
            trigger(Command::Undo);
        QCOMPARE(cursors(), (QList<int>{1, 1, 0}));
        trigger(Command::Undo);
        QCOMPARE(cursors(), (QList<int>{0, 1, 0}));
        trigger(Command::Redo);
        trigger(Command::Redo);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{25, 25, 25}));

        click(*bar, "");
        document().setValue(light, "contrast", 50.0);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{50, 25, 25}));
    }

    void onlyTheChangeIsKeptInStepUnlessItNeedsTheRest()
    {
        edit("b.dng");
        document().setValue(light, "ev", 3.0);
        document().setEnabled(light, false);
        edit("a.dng");
        document().setValue({"vignette"}, "amount", -70.0);
        trigger(Command::SelectAll);
        trigger(Command::KeepInStep);
        document().setValue(light, "contrast", 5.0);
        QCOMPARE(numbers(light, "contrast"), (QList<double>{5, 5, 5}));
        QCOMPARE(numbers(light, "ev"), (QList<double>{0, 0, 0}));
        document().setValue({"vignette"}, "size", 9.0);
        QCOMPARE(numbers({"vignette"}, "amount"), QList<double>(3, -70));
    }

    void aDragThatComesBackLeavesNothing()
    {
        edit("a.dng");
        trigger(Command::SelectAll);
        trigger(Command::KeepInStep);
        document().setValue(light, "contrast", 5.0);
        QCOMPARE(number("c.dng", light, "contrast"), 5);
        document().setValue(light, "contrast", 0.0, Gesture::Continues);
        QCOMPARE(cursors(), (QList<int>{1, 0, 0})); // It has switched the open photo's tool on.
        QVERIFY(!stored("c.dng").history);

        document().setValue(light, "contrast", 5.0);
        document().setValue(light, "contrast", 0.0, Gesture::Continues);
        trigger(Command::Undo);
        QCOMPARE(cursors(), (QList<int>{0, 0, 0}));
        QVERIFY(!app().undoStack.canUndo());
    }

    void undoLeavesUneditedPhotosUnedited()
    {
        camera_presets::set(camera_presets::Camera::of(path("a.dng")), "sepia");
        editTwo();
        trigger(Command::SelectAll);
        pointAndClick("Vivid");
        QCOMPARE(numbers({"colour"}, "vibrance"), (QList<double>{35, 35, 35}));
        trigger(Command::Undo);
        QVERIFY(!stored("a.dng").history && stored("b.dng").history && !stored("c.dng").history);
        trigger(Command::Redo);
        QCOMPARE(numbers({"colour"}, "vibrance"), (QList<double>{35, 35, 35}));
    }

    void theOldestCommandsOfManyPhotosAreDropped()
    {
        int undone = 0;
        for (int left = 5; left > 0; --left)
            UndoStack::Transaction(app().undoStack, {}).commit({[&] { ++undone; }, {}, std::vector<Photo>(8000)});
        while (app().undoStack.canUndo())
            app().undoStack.undo();
        QCOMPARE(undone, 2);
    }

    void aToolsSwitchClaimsNothingAndATurnDoesNotWakeACrop()
    {
        edit("a.dng");
        pointAndClick("Vivid");
        document().setEnabled({"colour"}, false);
        document().setEnabled({"colour"}, true);
        pointAndClick("None");
        QCOMPARE(number("a.dng", {"colour"}, "vibrance"), 0);

        const double whole = number("a.dng", {"crop"}, "width");
        document().setValue({"crop"}, "width", whole / 2);
        document().setEnabled({"crop"}, false);
        trigger(Command::FlipHorizontally);
        QVERIFY(document().edit().isActive({"crop"}));
        QCOMPARE(number("a.dng", {"crop"}, "width"), whole);
    }

    void tintsAreBlendedAsColours()
    {
        edit("a.dng");
        const Instance grading{"grading"};
        document().setValues(grading, {{"shadows_hue", 40.0}, {"shadows_strength", 50.0}}, Gesture::Begins);
        const Preset orange = Preset::of(document().history(), *document().source(), {grading});
        document().setValue(grading, "shadows_hue", 220.0);
        app().batchEditor.apply(Recipe::preset("Orange", orange, true, 0.1), {document().photo()});
        VERIFY_NEAR(number("a.dng", grading, "shadows_hue"), 220, 0.01);
        VERIFY_NEAR(number("a.dng", grading, "shadows_strength"), 40, 0.01);
    }

    void theGridCopiesACamerasPreset()
    {
        camera_presets::set(camera_presets::Camera::of(path("a.dng")), "sepia");
        shoot().select({path("a.dng")});
        trigger(Command::CopySettings);
        EVENTUALLY(app().actions[Command::PasteSettings]->isEnabled());
        pasteOn("c.dng");
        QVERIFY(historyOf("c.dng").edit().isActive({"monochrome"}));
    }

    void aDamagedDefaultIsReported()
    {
        user_presets::save(Preset::named("sepia"), "Mine");
        camera_presets::set(camera_presets::Camera::of(path("a.dng")), "Mine");
        for (const QString &file : {Preset::pathFor("Mine"), QString(Preset::folder() + "/cameras.json")}) {
            QVERIFY(QFile::resize(file, 9));
            QVERIFY(failureOf([this] { camera_presets::startFor(*decode(path("a.dng"))); }).contains(file));
        }
        edit("a.dng");
        EVENTUALLY(app().notices.text(NoticeBar::Topic::Settings).contains("cameras.json"));
    }

    void masksAreKeptInStep()
    {
        editTwo();
        trigger(Command::SelectAll);
        trigger(Command::KeepInStep);
        const Instance local{"exposure", 2};
        QString id;
        document().changeEdit({}, {}, Gesture::Begins,
                              [&](Edit &edit) { id = addMask(edit, "Spot", {{{.shape = MaskPart::Shape::Radial}}}); });
        document().setValues(local, {{"ev", 1.0}, {maskKey, id}}, Gesture::Begins);
        document().setValue(local, "ev", -1.0);
        const Mask gradient = Mask::parse(R"({"parts":[{"shape":"radial","invert":true}]})");
        document().setMask(local, gradient);
        QCOMPARE(numbers(local, "ev"), (QList<double>{-1, -1, -1}));
        QCOMPARE(number("b.dng", light, "ev"), 3);
        const Edit other = historyOf("b.dng").edit();
        QVERIFY(other.masks().size() == 1 && other.maskOf(local)->mask == gradient);

        document().changeEdit({}, {}, Gesture::Begins, [&](Edit &edit) { deleteMask(edit, id); });
        QVERIFY(historyOf("b.dng").edit().masks().empty() && !historyOf("b.dng").edit().find(local));
    }

    void exposureIsMatchedBySettingsOrElseByBrightness()
    {
        edit("a.dng");
        document().setValue(light, "ev", 0.5);
        trigger(Command::ShowGrid);
        trigger(Command::SelectAll);
        trigger(Command::MatchExposure);
        EVENTUALLY(number("c.dng", light, "ev") != 0);
        QCOMPARE(number("a.dng", light, "ev"), 0.5);
        VERIFY_NEAR(number("b.dng", light, "ev"), 1.5, 0.011);
        VERIFY_NEAR(number("c.dng", light, "ev"), 3.5, 0.02);
        trigger(Command::Undo);
        QCOMPARE(numbers(light, "ev"), (QList<double>{0.5, 0, 0}));
    }

    void aCamerasPresetIsForPhotosWithNoEdit()
    {
        editTwo();
        pointAndClick("Classic", Qt::RightButton);
        auto *command = find<QAction>(*presets(), "cameraPreset");
        QCOMPARE(command->text(), "Default for raws from Synthetic Test camera");
        command->trigger();
        find<QMenu>(*presets())->close();
        EVENTUALLY(document().edit().isActive({"monochrome"}));
        const auto isMonochrome = [this](const QString &name) {
            return historyFor(stored(name), *decode(path(name))).edit().isActive({"monochrome"});
        };
        QVERIFY(isMonochrome("a.dng") && !isMonochrome("b.dng") && !isMonochrome("c.dng"));
        trigger(Command::Stars3);
        trigger(Command::ShowGrid);
        EVENTUALLY(isGrey(colourInCell(0)));
        QVERIFY(!stored("a.dng").history);

        // Its first change keeps the preset with the photo, and Reset goes back to that.
        edit("a.dng");
        document().setValue(light, "ev", 1.0);
        camera_presets::set(camera_presets::Camera::of(path("a.dng")), {});
        trigger(Command::ResetEdit);
        QVERIFY(isMonochrome("a.dng") && !document().edit().isActive(light));
    }

    void aCamerasPresetIsFollowedWhenItIsRenamed()
    {
        const auto camera = camera_presets::Camera::of(path("a.dng"));
        user_presets::save(Preset::named("sepia"), "Mine");
        camera_presets::set(camera, "Mine");
        QCOMPARE(camera_presets::presetFor({camera.name, false}), QString());
        user_presets::rename("Mine", "Ours");
        QCOMPARE(camera_presets::presetFor(camera), "Ours");
        user_presets::remove("Ours");
        QCOMPARE(camera_presets::version(), 0);
    }
};

QTEST_MAIN(BatchTest)
#include "batch_test.moc"
