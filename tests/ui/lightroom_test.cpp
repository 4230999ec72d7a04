#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/lightroom_files.h"
#include "tests/support/plain_files.h"
#include "tests/ui/window_fixture.h"

#include <QAction>

using namespace calotype;
using namespace calotype::test;

class LightroomTest : public QObject, WindowFixture {
    Q_OBJECT

    void trigger(Command command) const { app().actions[command]->trigger(); }
    bool isOffered() const { return find<QAbstractButton>(*m_window, "convertPhoto")->isVisible(); }

    // As it is saved. Empty if the tool is off.
    QString stored(const QString &name, const QString &id, const QString &key) const
    {
        const Edit edit = readRecord({path(name)}).history.value_or(History()).edit();
        return edit.isActive({id}) ? toText(edit.find({id})->values.at(key)) : QString();
    }
    QString exposureOf(const QString &name) const { return stored(name, "exposure", "ev"); }

private slots:
    void init()
    {
        m_folder.emplace();
        for (const QString &name : QStringList{"a", "b", "c", "d"})
            writeRaw(path(name + ".dng"), {96, 64});
        putBytes(path("a.xmp"), lightroomXmp("crs:Exposure2012='+1.00' crs:RedHue='5'"));
        putBytes(path("b.xmp"), lightroomXmp("crs:Exposure2012='+2.00'"));
        putBytes(path("c.xmp"), lightroomXmp("crs:Exposure2012='-1.00' crs:HasCrop='True' crs:CropRight='0.5'"));
        putBytes(path("d.xmp"), lightroomXmp("crs:Exposure2012='0.00' crs:Sharpness='40' crs:AutoLateralCA='1'"));
        start(m_engine);
    }

    void cleanup() { m_window.reset(); }

    void aPhotoOffersItsEditUntilItHasOurs()
    {
        const QByteArray theirs = bytesIn(path("a.xmp"));
        QVERIFY(open(path("a.dng")));
        EVENTUALLY(isOffered());
        click(*m_window, "convertPhoto");
        EVENTUALLY(exposureOf("a.dng") == "1");
        QVERIFY(!isOffered());
        QVERIFY(notice(Topic::Lightroom).contains("Calibration (RedHue)"));
        QCOMPARE(exposureOf("b.dng"), "");
        QCOMPARE(bytesIn(path("a.xmp")), theirs);

        trigger(Command::Undo);
        QCOMPARE(history().cursor(), 0);
        EVENTUALLY(isOffered());
        // Its sliders are all at rest.
        QVERIFY(open(path("d.dng")));
        EVENTUALLY(!isOffered());
    }

    void theFolderIsOneStepAndSparesOurEdits()
    {
        QVERIFY(open(path("c.dng")));
        app().document.setValue({"exposure"}, "ev", 0.5);
        QVERIFY(open(path("a.dng")));
        EVENTUALLY(isOffered() && exposureOf("c.dng") == "0.5");
        click(*m_window, "convertFolder");
        EVENTUALLY(exposureOf("a.dng") == "1" && exposureOf("b.dng") == "2" && app().batchEditor.photosLeft() == 0);
        QCOMPARE(exposureOf("c.dng"), "0.5");
        trigger(Command::Undo);
        EVENTUALLY(exposureOf("a.dng").isEmpty() && exposureOf("b.dng").isEmpty());

        // The command replaces an edit, also of a photo that is not open.
        putBytes(path("b.xmp"), "<damaged");
        trigger(Command::SelectAll);
        trigger(Command::ConvertLightroom);
        EVENTUALLY(exposureOf("c.dng") == "-1");
        QCOMPARE(stored("c.dng", "crop", "width"), "50");
        QVERIFY(notice(Topic::Lightroom).contains("b.xmp"));
    }

    void aCamerasPresetIsNoEditOfOurs()
    {
        const auto camera = camera_presets::Camera::of(path("a.dng"));
        camera_presets::set(camera, "sepia");
        const auto restore = qScopeGuard([&] { camera_presets::set(camera, {}); });
        QVERIFY(open(path("a.dng")));
        QCOMPARE_GT(history().cursor(), 0);
        EVENTUALLY(isOffered());
        click(*m_window, "convertFolder");
        EVENTUALLY(exposureOf("a.dng") == "1" && exposureOf("b.dng") == "2");
    }

    void aDismissedOfferStaysAwayInThatFolder()
    {
        QVERIFY(open(path("a.dng")));
        EVENTUALLY(isOffered());
        click(*find<QAbstractButton>(*m_window, "convertPhoto")->parentWidget(), "dismiss");
        QVERIFY(open(path("b.dng")));
        QVERIFY(settle());
        QVERIFY(!isOffered());
    }

    void presetsAreImportedAsFilesOrFolders()
    {
        putBytes(path("pack/old/one.lrtemplate"), lightroomTemplate);
        putBytes(path("pack/Two.xmp"), lightroomXmp("crs:Clarity2012='30' crs:PerspectiveUpright='1'"));
        putBytes(path("pack/cut.lrtemplate"), lightroomTemplate.first(100));
        trigger(Command::ImportPresetFolder);
        chooseFile(*m_window, path("pack"));
        QCOMPARE(Preset::names(), (QStringList{"Two", "Warm \"day\""}));
        QVERIFY(notice(Topic::Lightroom).contains("Calibration (RedHue), Transform (PerspectiveUpright)"));
        QVERIFY(notice(Topic::Settings).contains("cut.lrtemplate"));

        trigger(Command::ImportPresets);
        chooseFile(*m_window, path("pack/old/one.lrtemplate"));
        QVERIFY(open(path("d.dng")));
        app().document.setValue({"exposure"}, "ev", 3.0);
        app().batchEditor.apply(Recipe::preset("Warm", Preset::named("Warm \"day\" 2"), false), {{path("d.dng")}});
        EVENTUALLY(stored("d.dng", "exposure", "contrast") == "-20");
        QCOMPARE(exposureOf("d.dng"), "3");
        QCOMPARE(app().document.edit().masks().size(), 1U);
    }
};

QTEST_MAIN(LightroomTest)
#include "lightroom_test.moc"
