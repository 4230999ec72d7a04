// The settings that a release stored must mean the same to every later one. Its file has every kind of key, none at
// its default, and is never rewritten.

#include "tests/support/plain_files.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/editor/choice_dialog.h"
#include "ui/editor/operator_panel.h"
#include "ui/export/export_dialog.h"
#include "ui/preferences/preferences.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QSplitter>

using namespace calotype;
using namespace calotype::test;

class SettingsTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        QVERIFY(!m_stored.allKeys().isEmpty());
    }

    void init()
    {
        m_folder.emplace();
        writeRaw(photo(), {300, 200});
        QSettings settings;
        settings.clear();
        for (const QString &key : m_stored.allKeys())
            settings.setValue(key, m_stored.value(key));
    }

    void cleanup() { m_window.reset(); }

    void theProgramStartsAsItDid()
    {
        QCOMPARE(Preferences::load(), (Preferences{"Some GPU (Some driver)", 512, "fr"}));
        const MainWindow window(m_engine);
        QCOMPARE(window.size(), QSize(760, 560));
        const QList<QAction *> recent = window.app().actions.recentMenu()->actions();
        QCOMPARE(recent.at(0)->data(), "/photos/Tom, Jerry");
        QCOMPARE(recent.at(1)->data(), QStringLiteral("/photos/日本"));
        QCOMPARE(window.app().screen.chosen(), "display-p3");
    }

    void theGridIsAsItWas()
    {
        restart(m_engine);
        QVERIFY(openFolder());
        QCOMPARE(find<QComboBox>(*m_window, "order")->currentText(), "By capture time");
        QCOMPARE(find<QSlider>(*m_window, "thumbnailSize")->value(), 250);
        QVERIFY(isChecked("filterBar/reverse"));
        QVERIFY(isOn(Command::AutoAdvance));
        QVERIFY(!isOn(Command::ShowInfo));
    }

    void theEditorIsAsItWas()
    {
        restart(m_engine);
        QVERIFY(open(photo()));
        QVERIFY(isOn(Command::ShowInfo));
        QVERIFY(!isOn(Command::ShowFilmstrip));
        QVERIFY(!isOn(Command::ShowPanels));
        for (const QString &section : QStringList{"presets", "snapshots", "history"})
            QVERIFY2(!isChecked(section + "/title"), qPrintable(section));
        QVERIFY(!find<QAbstractButton>(*find<OperatorPanel>(*m_window, "exposure"), "title")->isChecked());
        QVERIFY(find<QAbstractButton>(*find<OperatorPanel>(*m_window, "crop"), "title")->isChecked());
        QVERIFY(isChecked("waveform"));
        QVERIFY(isChecked("proofBar/paper"));
        QCOMPARE(find<OptionBox>(*m_window, "proofBar/profile")->value(), "adobe-rgb");
        QCOMPARE(find<OptionBox>(*m_window, "proofBar/intent")->value(), "perceptual");

        m_window->resize(1900, 900);
        app().actions[Command::ShowPanels]->trigger();
        QTRY_COMPARE(find<QSplitter>(*m_window, "editor")->sizes().first(), 250);
        QCOMPARE(find<QSplitter>(*m_window, "editor")->sizes().last(), 428);
    }

    void copyingAndPresetsTickWhatTheyDid()
    {
        restart(m_engine);
        QVERIFY(open(photo()));
        app().document.setValue({"exposure"}, "ev", 1.0);
        for (const bool isMasked : {false, true}) {
            if (isMasked)
                app().document.setMask({"exposure"}, {{{.shape = MaskPart::Shape::Radial}}});
            for (const auto purpose : {ChoiceDialog::Purpose::Copy, ChoiceDialog::Purpose::Preset}) {
                const ChoiceDialog dialog(purpose, history(), *m_window->document().source(), nullptr);
                QCOMPARE(find<QCheckBox>(dialog, "exposure")->isChecked(), isMasked);
            }
        }
    }

    void exportsAreAsTheyWere()
    {
        restart(m_engine);
        QVERIFY(open(photo()));
        const ExportSettings offered = offeredExport();
        const std::map<QString, QString> wanted{
            {"depth", "16"},   {"dither", "false"},         {"existing", "overwrite"}, {"folder", "Clients, 2024"},
            {"format", "png"}, {"metadata", "no-location"}, {"name", "{year}/{name}"}, {"profile", "display-p3"},
            {"quality", "77"}, {"sharpen", "standard"},     {"size", "1500"}};
        for (const auto &[key, value] : wanted)
            QCOMPARE(offered.value(key), value);
    }

    void allMetadataIsRememberedOnlyIfItWasChosen()
    {
        QSettings().setValue("export/metadata", "all");
        restart(m_engine);
        QVERIFY(open(photo()));
        QCOMPARE(offeredExport().value("metadata"), "no-location");

        QSettings().setValue("export/metadataIsChosen", true);
        restart(m_engine);
        QVERIFY(open(photo()));
        QCOMPARE(offeredExport().value("metadata"), "all");
    }

    void format2IsAsItWas()
    {
        const QSettings stored(QT_TESTCASE_SOURCEDIR "/stored/format-2/calotype.conf", QSettings::IniFormat);
        for (const QString &key : stored.allKeys())
            QSettings().setValue(key, stored.value(key));
        for (const QString &key : QStringList{"session/name", "session/photo"})
            QSettings().setValue(key, stored.value(key).toString().replace("/photos", m_folder->path()));
        for (const QString &name : QStringList{"day/other.dng", "day/photo.dng"})
            putBytes(m_folder->filePath(name), bytesIn(photo()));
        restart(m_engine);
        m_window->openLastView();
        QVERIFY(waitForEditor("photo.dng"));
        QVERIFY(isOn(Command::ShowStacks) && isOn(Command::ShowSubFolders) && !isOn(Command::ShowFolders));

        // The dialog that the command opens has each of the values in a field or a list.
        const auto missingFrom = [this](Command command, QStringList values) {
            app().actions[command]->trigger();
            const QList<QDialog *> all = m_window->findChildren<QDialog *>();
            const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
            if (shown == all.end())
                return QString("no dialog");
            QDialog *dialog = *shown;
            for (const QLineEdit *field : dialog->findChildren<QLineEdit *>())
                values.removeAll(field->text());
            for (const OptionBox *box : dialog->findChildren<OptionBox *>())
                values.removeAll(box->value());
            dialog->reject();
            return values.join(' ');
        };
        QCOMPARE(missingFrom(Command::Print, {"title", "2x2", "relative", "0.5in", "landscape", "a3"}), "");
        QCOMPARE(missingFrom(Command::ImportPhotos, {"/backup", "{year}/{name}", "/photos"}), "");
        EVENTUALLY(!shoot().isReading());
        app().actions[Command::SelectAll]->trigger();
        QCOMPARE(missingFrom(Command::RenamePhotos, {"Wedding-{sequence}"}), "");
        QCOMPARE(missingFrom(Command::ChooseEditor, {"gimp --new-instance"}), "");
    }

    void damagedValuesDoNoHarm_data()
    {
        QTest::addColumn<QVariant>("value");
        for (const char *text : {"", "banana", "-7", "99999999999999999999"})
            QTest::addRow("'%s'", text) << QVariant(QString::fromLatin1(text));
        QTest::newRow("list") << QVariant(QStringList{"a", "b"});
        QTest::newRow("bytes") << QVariant(QByteArray(40, '\xff'));
    }

    void damagedValuesDoNoHarm()
    {
        QFETCH(const QVariant, value);
        for (const QString &key : m_stored.allKeys())
            QSettings().setValue(key, value);
        QCOMPARE(Preferences::load().megabytes, 0U);
        restart(m_engine);
        QVERIFY(!app().actions.recentMenu()->isEnabled());
        QVERIFY(openFolder());
        QCOMPARE(find<QComboBox>(*m_window, "order")->currentText(), "By name");
        QVERIFY(open(photo()) && settle());
        QCOMPARE(notice(Topic::Rendering), "");

        const ExportSettings offered = offeredExport();
        for (const QString &key : QStringList{"format", "depth", "quality", "size", "sharpen", "metadata"})
            QCOMPARE(offered.value(key), ExportSettings().value(key));
        QVERIFY(offered.value("existing") != "overwrite");
    }

    void tooLittleMemoryCountsAsAutomatic()
    {
        Preferences{.megabytes = 1}.save();
        QCOMPARE(Preferences::load().megabytes, 0U);
    }

private:
    bool isOn(Command command) const { return app().actions[command]->isChecked(); }
    bool isChecked(const QString &name) const { return find<QAbstractButton>(*m_window, name)->isChecked(); }

    ExportSettings offeredExport() const
    {
        app().actions[Command::Export]->trigger();
        return find<ExportDialog>(*m_window)->settings();
    }

    const QSettings m_stored{QT_TESTCASE_SOURCEDIR "/stored/format-1/calotype.conf", QSettings::IniFormat};
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
