#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/choice_dialog.h"
#include "ui/editor/preview_list.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QInputDialog>

using namespace calotype;
using namespace calotype::test;

namespace {

Edit storedEdit(const Photo &photo)
{
    return readRecord(photo).history.value_or(History()).edit();
}

// 0 if the tool is off.
double exposureOf(const Photo &photo)
{
    const Edit edit = storedEdit(photo);
    const auto found = std::ranges::find(edit.all(), Instance{"exposure"}, &Settings::instance);
    return edit.isActive({"exposure"}) ? std::get<double>(found->values.at("ev")) : 0;
}

bool allHave(const std::vector<Photo> &photos, double ev)
{
    return std::ranges::all_of(photos, [ev](const Photo &photo) { return exposureOf(photo) == ev; });
}

QPoint placeOf(QListWidget *list, const QString &text)
{
    QListWidgetItem *item = list->findItems(text, Qt::MatchExactly).value(0);
    if (!item)
        qFatal("There is no row '%s'", qPrintable(text));
    list->scrollToItem(item);
    return list->visualItemRect(item).center();
}

void clickRow(QListWidget *list, const QString &text)
{
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, placeOf(list, text));
}

void pointAt(QListWidget *list, const QString &text)
{
    const QPointF place = placeOf(list, text);
    QMouseEvent move(QEvent::MouseMove, place, list->mapToGlobal(place), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(list->viewport(), &move);
}

void leave(QWidget *widget)
{
    QEvent event(QEvent::Leave);
    QApplication::sendEvent(widget, &event);
}

} // namespace

class PresetsTest : public QObject, WindowFixture {
    Q_OBJECT

    Document &document() const { return app().document; }
    void trigger(Command command) const { app().actions[command]->trigger(); }
    PreviewList *presets() const { return find<PreviewList>(*m_window, "presets/"); }
    PreviewList *snapshots() const { return find<PreviewList>(*m_window, "snapshots/"); }
    QListWidget *steps() const { return find<QListWidget>(*m_window, "steps"); }
    void flush() const { QVERIFY(app().sidecars.flush()); }

    void onSelection(const std::vector<Photo> &photos, Command command) const
    {
        app().selection.set(photos);
        trigger(command);
    }

    std::vector<Photo> writeShoot(int count) const
    {
        std::vector<Photo> photos;
        for (int number = 0; number < count; ++number) {
            photos.push_back({path(QString("shot%1.dng").arg(number))});
            writeRaw(photos.back().path, {48, 32});
        }
        return photos;
    }

    void copyExposure(double ev) const
    {
        document().setValue({"exposure"}, "ev", ev);
        onSelection({document().photo()}, Command::CopySettings);
    }

    static void dropClosedDialogs() { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); }

    void giveName(const QString &name) const
    {
        auto *field = find<QLineEdit>(*find<QInputDialog>(*m_window));
        field->setText(name);
        QTest::keyClick(field, Qt::Key_Return);
        dropClosedDialogs();
    }

private slots:
    void initTestCase() { theme::apply(); }
    void cleanupTestCase() { m_window.reset(); }

    void init()
    {
        start(m_engine);
        m_folder.emplace();
        writeRaw(photo(), {120, 80});
        QVERIFY(open(photo()));
    }

    void pasteIsOneGroupOnEachPhotoAndOneUndoForAll()
    {
        std::vector<Photo> photos = writeShoot(5);
        putBytes(path("broken.dng"), "not a photo");
        document().setValue({"colour"}, "vibrance", 20.0);
        document().setValue({"crop"}, "angle", 3.0);
        copyExposure(1);
        std::vector<Photo> selected = photos;
        selected.insert(selected.begin() + 2, {path("broken.dng")});
        onSelection(selected, Command::PasteSettings);
        EVENTUALLY(allHave(photos, 1) && notice(Topic::Settings).contains("broken.dng"));
        QVERIFY(!QFile::exists(path("broken.dng.xmp")));
        const History pasted = readRecord(photos.back()).history.value_or(History());
        QVERIFY(pasted.groups() == (std::vector<History::Group>{{0, 2, "Pasted settings"}}));
        QVERIFY(pasted.edit().isActive({"display"}) && !pasted.edit().isActive({"crop"}));

        trigger(Command::Undo);
        EVENTUALLY(allHave(photos, 0));
        QCOMPARE(history().cursor(), 3);
        trigger(Command::Redo);
        EVENTUALLY(allHave(photos, 1));

        photos.push_back(document().photo());
        onSelection(photos, Command::ResetEdit);
        EVENTUALLY(allHave(photos, 0));
        QVERIFY(!document().edit().isActive({"crop"}));
        trigger(Command::Undo);
        EVENTUALLY(allHave(photos, 1));
        QVERIFY(document().edit().isActive({"crop"}));
    }

    // A photo that has an edit is not decoded for any other paste.
    void aPastedDenoiseStoresEachPhotosOwnNoise()
    {
        const std::vector<Photo> photos = writeShoot(1);
        copyExposure(1);
        onSelection(photos, Command::PasteSettings);
        EVENTUALLY(allHave(photos, 1));
        document().setValue({"denoise"}, "strength", 60.0);
        copyExposure(2);
        onSelection(photos, Command::PasteSettings);
        EVENTUALLY(allHave(photos, 2));
        const Edit pasted = readRecord(photos.front()).history.value_or(History()).edit();
        const SourcePointer source = decode(photos.front().path);
        QVERIFY(toText(pasted.find({"denoise"})->values.at("measurement")).contains(source->sensor->fingerprint));
    }

    void switchingPhotosDuringAPasteMixesNothingUp()
    {
        const std::vector<Photo> all = writeShoot(40);
        const std::vector<Photo> left(all.begin(), all.begin() + 4);
        const std::vector<Photo> pasted(all.begin() + 4, all.end() - 1);
        copyExposure(1);
        onSelection({all.begin() + 4, all.end()}, Command::PasteSettings);
        QVERIFY(open(all.back().path));
        document().setValue({"exposure"}, "ev", 2.0);
        for (std::size_t index = 0; index < left.size(); ++index) {
            m_window->open(pasted[index * 8].path);
            QCoreApplication::processEvents();
            QVERIFY(open(left[index].path));
            QCOMPARE(history().cursor(), 0);
        }
        EVENTUALLY(allHave(pasted, 1));
        flush();
        QCOMPARE(exposureOf(all.back()), 2.0);
        for (const Photo &other : left)
            QVERIFY(!readRecord(other).history);
    }

    void undoStopsAPasteThatIsUnderWay()
    {
        const std::vector<Photo> photos = writeShoot(30);
        copyExposure(1);
        onSelection(photos, Command::PasteSettings);
        EVENTUALLY(exposureOf(photos.front()) == 1);
        trigger(Command::Undo);
        const Photo last{path("last.dng")};
        writeRaw(last.path, {48, 32});
        onSelection({last}, Command::PasteSettings);
        EVENTUALLY(exposureOf(last) == 1);
        flush();
        QVERIFY(allHave(photos, 0));
    }

    // A fill has to be searched for first, as a sky has to be selected.
    void whatIsSetWhileAPasteWaitsStays()
    {
        const auto setting = [](const QStringList &settings) {
            return Recipe{"Paste", [=](const History &history, const SourceInfo &source) {
                              Edit edit = history.edit();
                              for (const QString &each : settings) {
                                  const QStringList words = each.split('|');
                                  const Value value = findOperatorType(words[0])->parameter(words[1])->parse(words[2]);
                                  edit.set(edit.changed({words[0]}, words[1], value, source));
                              }
                              return edit;
                          }};
        };
        const QString fill = R"(spots|strokes|{"strokes": [{"points": [[0.5, 0.5]], "radius": 0.03}]})";
        app().batchEditor.apply(setting({fill, "exposure|ev|1", "exposure|contrast|20", "exposure|shadows|30"}),
                                {document().photo()});
        app().batchEditor.apply(setting({"exposure|shadows|40"}), {document().photo()});
        QCOMPARE(app().batchEditor.photosLeft(), 1);
        document().setValue({"exposure"}, "ev", 2.0);
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        QVERIFY(document().edit().isActive({"spots"}));
        for (const auto &[key, wanted] : {std::pair(QString("ev"), 2.0), {"contrast", 20.0}, {"shadows", 40.0}})
            QCOMPARE(std::get<double>(document().settings({"exposure"}).values.at(key)), wanted);
    }

    void quittingDuringAPasteAsks()
    {
        const std::vector<Photo> photos = writeShoot(30);
        copyExposure(1);
        onSelection(photos, Command::PasteSettings);
        QVERIFY(answering(QMessageBox::RejectRole, [this] { m_window->close(); }));
        QVERIFY(m_window->isVisible());
        EVENTUALLY(allHave(photos, 1));
        QVERIFY(m_window->close());
    }

    void settingsAreCopiedFromAPhotoThatIsNotOpen()
    {
        const std::vector<Photo> photos = writeShoot(2);
        copyExposure(1);
        onSelection({photos[0]}, Command::PasteSettings);
        copyExposure(2);
        EVENTUALLY(exposureOf(photos[0]) == 1);
        onSelection({photos[0]}, Command::CopySettings);
        EVENTUALLY(app().actions[Command::PasteSettings]->isEnabled());
        onSelection({photos[1]}, Command::PasteSettings);
        EVENTUALLY(exposureOf(photos[1]) == 1);
    }

    void ticksStartSensiblyAndAreRemembered()
    {
        const Photo other = writeShoot(1).front();
        document().setValue({"exposure"}, "ev", 1.0);
        document().setValue({"colour"}, "vibrance", 20.0);
        document().setMask({"exposure", 2}, {{{.shape = MaskPart::Shape::Radial}}});
        trigger(Command::CopyChosenSettings);
        const auto *dialog = find<ChoiceDialog>(*m_window);
        const auto isTicked = [&](const QString &name) { return find<QAbstractButton>(*dialog, name)->isChecked(); };
        QVERIFY(isTicked("exposure.ev") && !isTicked("exposure.contrast") && !isTicked("white_balance"));
        QVERIFY(!isTicked("exposure:2") && !isTicked("crop") && !isTicked("spots"));
        find<QAbstractButton>(*dialog, "colour")->click();
        click(*dialog, "accept");

        restart(m_engine);
        QVERIFY(open(photo()));
        trigger(Command::CopySettings);
        onSelection({other}, Command::PasteSettings);
        EVENTUALLY(exposureOf(other) == 1);
        QVERIFY(!storedEdit(other).isActive({"colour"}) && !storedEdit(other).isActive({"exposure", 2}));
    }

    void presetsAreTriedByPointerAndKeyboard()
    {
        pointAt(presets(), "Sepia");
        EVENTUALLY(document().shownEdit().isActive({"monochrome"}));
        leave(presets());
        QVERIFY(document().shownEdit() == document().edit());

        presets()->setFocus();
        QTest::keyClick(presets(), Qt::Key_End);
        EVENTUALLY(document().shownEdit().isActive({"film"}));
        QCOMPARE(history().cursor(), 0);
        QTest::keyClick(presets(), Qt::Key_Return);
        QVERIFY(document().edit().isActive({"film"}));
        QCOMPARE(steps()->currentItem()->text(), "Preset: Reportage");
    }

    void aPresetTakesThePlaceOfTheLast()
    {
        const auto vibrance = [this] { return toText(document().settings({"colour"}).values.at("vibrance")); };
        document().setValue({"colour"}, "vibrance", -7.0);
        clickRow(presets(), "Vivid");
        QVERIFY(vibrance() != "-7");
        document().setValue({"exposure"}, "ev", 1.0);
        clickRow(presets(), "Slide");
        clickRow(presets(), "Sepia");
        const Edit &edit = document().edit();
        QCOMPARE(vibrance(), "-7");
        QVERIFY(edit.isActive({"exposure"}) && edit.isActive({"monochrome"}) && edit.isActive({"display"}));
        QVERIFY(!edit.isActive({"clarity"}) && !edit.isActive({"film"}));

        presets()->setCurrentRow(presets()->count() - 1);
        QTest::keyClick(presets(), Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(edit.isActive({"monochrome"}) && edit.isActive({"film"}));
        clickRow(presets(), "None");
        QVERIFY(edit.isActive({"exposure"}) && !edit.isActive({"monochrome"}) && !edit.isActive({"film"}));

        QCOMPARE(steps()->count(), 5); // The last four are a run.
        trigger(Command::Undo);
        trigger(Command::Undo);
        QCOMPARE(steps()->currentItem()->text(), "Preset: Sepia");
        clickRow(steps(), "Preset: Vivid");
        QVERIFY(edit.isActive({"clarity"}) && edit.isActive({"curves"}) && !edit.isActive({"exposure"}));
    }

    void undoNeverAltersAnEditThatIsOutOfSight()
    {
        const Photo other = writeShoot(1).front();
        clickRow(presets(), "Sepia");
        const History styled = history();
        QVERIFY(open(other.path));
        QVERIFY(!app().actions[Command::Undo]->isEnabled());
        QVERIFY(open(photo()));
        QVERIFY(history() == styled);
        trigger(Command::Undo);
        QCOMPARE(history().cursor(), 0);
    }

    void aPasteThatWasBuiltOnIsUndoneOnOnePhotoOnly()
    {
        const Photo other = writeShoot(1).front();
        copyExposure(1);
        document().setValue({"exposure"}, "ev", 0.0);
        onSelection({{photo()}, other}, Command::PasteSettings);
        EVENTUALLY(allHave({{photo()}, other}, 1));
        document().setValue({"colour"}, "vibrance", 20.0);
        QVERIFY(open(other.path));
        trigger(Command::Undo);
        flush();
        QCOMPARE(exposureOf(other), 0);
        QCOMPARE(exposureOf({photo()}), 1);
    }

    void ownPresetsAreSavedRenamedExchangedAndDeleted()
    {
        document().setValue({"exposure"}, "ev", 1.0);
        document().setValue({"crop"}, "angle", 3.0);
        trigger(Command::SavePreset);
        auto *name = find<QLineEdit>(*find<ChoiceDialog>(*m_window), "name");
        name->setText("../<b>Été</b> 100%");
        QTest::keyClick(name, Qt::Key_Return);
        dropClosedDialogs();
        QCOMPARE(Preset::names(), QStringList{presets()->currentItem()->text()});

        QTest::keyClick(presets(), Qt::Key_F2);
        giveName("Bright");
        QCOMPARE(Preset::names(), QStringList{"Bright"});
        find<QAction>(*presets(), "exportPreset")->trigger();
        chooseFile(*m_window, path("Gift"));
        find<QAction>(*presets(), "exportPreset")->trigger();
        chooseFile(*m_window, path("Gift 1.5"));
        QVERIFY(QFile::exists(path("Gift 1.5.xmp")));
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { QTest::keyClick(presets(), Qt::Key_Delete); }));
        QVERIFY(Preset::names().isEmpty());

        putBytes(path("damaged.xmp"), "<x:xmpmeta");
        for (const QString &file : QStringList{"Gift.xmp", "Gift.xmp", "damaged.xmp"}) {
            trigger(Command::ImportPresets);
            chooseFile(*m_window, path(file));
        }
        QCOMPARE(Preset::names(), (QStringList{"Gift", "Gift 2"}));
        QVERIFY(notice(Topic::Settings).contains("damaged.xmp"));

        const std::vector<Photo> photos = writeShoot(2);
        app().selection.set(photos);
        clickRow(presets(), "Gift");
        EVENTUALLY(allHave(photos, 1));
        QVERIFY(!storedEdit(photos[0]).isActive({"crop"}));
    }

    void snapshotsAreKeptTriedRestoredAndDeleted()
    {
        document().setValue({"film"}, "grain", 0.0);
        trigger(Command::TakeSnapshot);
        giveName("Warm");
        QTest::keyClick(snapshots(), Qt::Key_F2);
        giveName("On <film>");
        trigger(Command::ResetEdit);
        document().setValue({"exposure"}, "ev", 1.0);
        restart(m_engine);
        QVERIFY(open(photo()));
        EVENTUALLY(snapshots()->isVisible());

        pointAt(snapshots(), "On <film>");
        EVENTUALLY(document().shownEdit().isActive({"film"}));
        const Edit &edit = document().edit();
        clickRow(snapshots(), "On <film>");
        QVERIFY(edit.isActive({"film"}) && !edit.isActive({"exposure"}));
        QCOMPARE(steps()->currentItem()->text(), "Snapshot: On <film>");
        trigger(Command::Undo);
        QVERIFY(!edit.isActive({"film"}) && edit.isActive({"exposure"}));

        QTest::keyClick(snapshots(), Qt::Key_Delete);
        flush();
        QVERIFY(readRecord({photo()}).snapshots.empty());
        trigger(Command::Undo);
        flush();
        QCOMPARE(readRecord({photo()}).snapshots.size(), 1);
        QVERIFY(open(writeShoot(1).front().path));
        QCOMPARE(snapshots()->count(), 0);
    }
};

QTEST_MAIN(PresetsTest)
#include "presets_test.moc"
