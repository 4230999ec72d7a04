#include "pipeline/colour/profile.h"
#include "pipeline/compute/device_list.h"
#include "tests/support/plain_files.h"
#include "tests/ui/audit.h"
#include "tests/ui/tour.h"
#include "ui/preferences/device_names.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"
#include "ui/window/shortcut_sheet.h"
#include "ui/window/welcome.h"

#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSignalSpy>
#include <QSplitter>
#include <QTextBrowser>

using namespace calotype;
using namespace calotype::test;

class ShellTest : public QObject, TouringFixture {
    Q_OBJECT

    Slider *exposure() const { return find<Slider>(*m_window, "exposure/ev"); }

    PreferencesDialog *openPreferences() const
    {
        m_engine.device(); // Until then, the dialog lists none.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        action(Command::Preferences)->trigger();
        return find<PreferencesDialog>(*m_window);
    }

    QStringList recentFolders() const
    {
        QStringList folders;
        for (const QAction *entry : app().actions.recentMenu()->actions())
            if (entry->data().isValid())
                folders += entry->data().toString();
        return folders;
    }

    // Whether the key went to a shortcut, had `widget` the focus.
    bool isStolenFrom(QWidget *widget, Qt::Key key)
    {
        QShortcut shortcut(key, widget->window());
        const QSignalSpy fired(&shortcut, &QShortcut::activated);
        const QSignalSpy shared(&shortcut, &QShortcut::activatedAmbiguously);
        widget->setFocus();
        // Two presses, because Qt takes turns between the shortcuts that share a key.
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(widget->window()->focusWidget(), key);
        return fired.size() + shared.size() > 0;
    }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        start(m_engine);
    }

    void cleanup()
    {
        m_window.reset();
        QLocale::setDefault(QLocale::system());
    }

    void everyControlIsReachableNamedAndShowsTheFocus()
    {
        QStringList faults;
        int most = 0;
        tour([&](const QString &place, QWidget &window) {
            const Audit found = audit(window);
            most = std::max(most, found.controls);
            for (const QString &fault : found.faults)
                if (faults.filter(fault).isEmpty())
                    faults += place + ": " + fault;
        });
        for (const QString &fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
        QVERIFY(most > 60);
    }

    void theAuditFindsFaults()
    {
        QWidget window;
        auto *row = new QHBoxLayout(&window);
        auto *unreachable = new QPushButton("Mouse only");
        unreachable->setFocusPolicy(Qt::NoFocus);
        auto *blank = new QWidget;
        blank->setFocusPolicy(Qt::StrongFocus);
        blank->setAccessibleName("Blank");
        blank->setFixedSize(20, 20);
        for (QWidget *control : std::initializer_list<QWidget *>{new QLineEdit, unreachable, blank})
            row->addWidget(control);
        window.show();
        QCOMPARE(audit(window).faults, (QStringList{"QWidget does not show the focus", "QLineEdit has no name",
                                                    "QPushButton is not reached by Tab"}));
    }

    void noTwoCommandsShareAShortcut()
    {
        writeRaw(photo(), {300, 200});
        QVERIFY(open(photo()));
        QList<QKeySequence> keys;
        // A context menu's shortcuts hold only while it is open.
        const auto isOutsideMenus = [](const QObject *place) { return !place->inherits("QMenu"); };
        for (const QAction *command : m_window->findChildren<QAction *>())
            if (std::ranges::any_of(command->associatedObjects(), isOutsideMenus))
                keys += command->shortcuts();
        for (const QShortcut *shortcut : m_window->findChildren<QShortcut *>())
            keys += shortcut->keys();
        QVERIFY(keys.size() > 50);
        for (const QKeySequence &key : std::as_const(keys))
            QVERIFY2(!key.toString().isEmpty() && keys.count(key) == 1, qPrintable(key.toString()));
    }

    void focusedControlsKeepTheirKeys_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QList<Qt::Key>>("kept");
        QTest::addColumn<QList<Qt::Key>>("passed");
        using enum Qt::Key;
        using Keys = QList<Qt::Key>;
        QTest::newRow("field") << "field" << Keys{Key_3, Key_X, Key_Left, Key_Delete, Key_Up} << Keys{Key_F9};
        QTest::newRow("slider") << "slider" << Keys{Key_Left, Key_Right, Key_Delete, Key_3} << Keys{Key_X, Key_Z};
        QTest::newRow("list") << "list" << Keys{Key_Up, Key_End, Key_Delete} << Keys{Key_3, Key_Right};
        QTest::newRow("grid") << "grid" << Keys{Key_Up, Key_Left, Key_Right} << Keys{Key_3, Key_X, Key_Delete};
        QTest::newRow("choice") << "choice" << Keys{Key_Up, Key_Down} << Keys{Key_3, Key_Right};
        QTest::newRow("button") << "button" << Keys{Key_Space} << Keys{Key_3, Key_Right};
    }

    void focusedControlsKeepTheirKeys()
    {
        QFETCH(QString, kind);
        QFETCH(QList<Qt::Key>, kept);
        QFETCH(QList<Qt::Key>, passed);
        QWidget window;
        const Parameter parameter;
        auto *grid = new QListWidget;
        grid->setViewMode(QListView::IconMode);
        const std::map<QString, QWidget *> controls{{"field", new QLineEdit},  {"slider", new Slider(parameter)},
                                                    {"list", new QListWidget}, {"grid", grid},
                                                    {"choice", new QComboBox}, {"button", new QPushButton}};
        auto *row = new QHBoxLayout(&window);
        for (const auto &[name, control] : controls)
            row->addWidget(control);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        for (const Qt::Key key : kept + passed)
            QVERIFY2(isStolenFrom(controls.at(kind), key) == passed.contains(key),
                     qPrintable(QKeySequence(key).toString()));
    }

    void aScreenReaderReadsAndSetsASlider()
    {
        writeRaw(photo(), {300, 200});
        QVERIFY(open(photo()));
        QAccessibleInterface *slider = QAccessible::queryAccessibleInterface(exposure());
        QCOMPARE(slider->role(), QAccessible::Slider);
        QCOMPARE(slider->text(QAccessible::Name), "Exposure");
        QAccessibleValueInterface *value = slider->valueInterface();
        QCOMPARE(value->maximumValue(), 18.0);
        QCOMPARE(value->minimumStepSize(), 0.1);
        value->setCurrentValue(1.5);
        QCOMPARE(toText(m_window->document().settings({"exposure"}).values.at("ev")), "1.5");
        value->setCurrentValue(-99);
        QCOMPARE(value->currentValue(), value->minimumValue());
    }

    void numbersAreReadInTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("most");
        QTest::addColumn<QString>("meant");
        QTest::newRow("comma") << "de" << "-1,25" << 10.0 << "-1.25";
        QTest::newRow("point for a comma") << "de" << "1.25" << 10.0 << "1.25";
        QTest::newRow("comma for a point") << "en" << "0,5" << 10.0 << "0.5";
        QTest::newRow("German thousands") << "de" << "5.500" << 25000.0 << "5500";
        QTest::newRow("English thousands") << "en" << "5,500" << 25000.0 << "5500";
        QTest::newRow("French thousands") << "fr" << "5 500,5" << 25000.0 << "5500.5";
        QTest::newRow("both signs") << "de" << "5.500,5" << 25000.0 << "5500.5";
        QTest::newRow("no room for thousands") << "de" << "5.500" << 10.0 << "5.5";
        QTest::newRow("no thousands after a zero") << "de" << "0.500" << 25000.0 << "0.5";
        QTest::newRow("three decimals") << "de" << "5,500" << 25000.0 << "5.5";
        QTest::newRow("two fractions") << "de" << "1,2.3" << 10.0 << "";
    }

    void numbersAreReadInTheLocale()
    {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(double, most);
        QLocale::setDefault(QLocale(locale));
        const std::optional<double> value = SliderScale({.range = {-most, most}}).parse(typed);
        QTEST(value ? toText(*value) : QString(), "meant");
    }

    void aDecimalCommaNeverReachesTheSidecar()
    {
        QLocale::setDefault(QLocale("de_DE"));
        writeRaw(photo(), {300, 200});
        restart(m_engine);
        QVERIFY(open(photo()));
        typeInto(exposure(), "1,25");
        QCOMPARE(exposure()->valueText(), "1,25 EV");
        QVERIFY(m_window->close());
        const QByteArray sidecar = bytesIn(photo() + ".xmp");
        QVERIFY(sidecar.contains("1.25") && !sidecar.contains("1,25"));

        QLocale::setDefault(QLocale("en_GB"));
        restart(m_engine);
        QVERIFY(open(photo()));
        QCOMPARE(exposure()->valueText(), "1.25 EV");
    }

    void f1OpensTheGuide()
    {
        press(Qt::Key_F1);
        QVERIFY(find<QTextBrowser>(*m_window, "guide")->isVisible());
    }

    void theSheetListsEveryShortcut()
    {
        press(Qt::SHIFT | Qt::Key_F1);
        const QString sheet = find<QTextBrowser>(*find<ShortcutSheet>(*m_window))->toPlainText();
        for (const QAction *command : m_window->actions())
            for (const QKeySequence &key : command->shortcuts())
                QVERIFY2(sheet.section(command->text().remove('&').remove(u'…') + '\n', 1).contains(key.toString()),
                         qPrintable(command->text()));
        QVERIFY(sheet.contains("Nudge\nArrow keys"));
    }

    void recentFoldersComeBackNewestFirst()
    {
        const QStringList folders{path("Tom & <b>Jerry"), path("日本, 100%")};
        for (const QString &folder : folders + QStringList(folders.first())) {
            QDir().mkpath(folder);
            writeRaw(folder + "/photo.dng", {300, 200});
            QVERIFY(open(folder + "/photo.dng"));
        }
        restart(m_engine);
        QCOMPARE(recentFolders(), folders);
        const auto buttons = find<Welcome>(*m_window)->findChildren<QPushButton *>("folder");
        QCOMPARE(buttons.size(), 2);
        QCOMPARE(buttons.first()->text().trimmed(), "Tom && <b>Jerry");
        QTest::keyClick(buttons.last(), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(app().selection.folder(), folders.last(), patience);
        QCOMPARE(recentFolders().first(), folders.last());

        action(Command::Close)->trigger();
        app().actions.recentMenu()->actions().last()->trigger();
        EVENTUALLY(!find<Welcome>(*m_window)->findChild<QPushButton *>("folder"));
        restart(m_engine);
        QVERIFY(!app().actions.recentMenu()->isEnabled());
    }

    void theEmptyWindowOffersAFolderFirst()
    {
        QCOMPARE(m_window->focusWidget(), find<QPushButton>(*m_window, "openFolder"));
        const QSignalSpy asked(action(Command::OpenFolder), &QAction::triggered);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Return);
        QCOMPARE(asked.size(), 1);
    }

    void theLayoutIsRemembered()
    {
        writeRaw(photo(), {300, 200});
        QVERIFY(open(photo()));
        const auto columns = [this] { return find<QSplitter>(*m_window, "editor"); };
        const int before = columns()->sizes().last();
        drag(columns()->handle(2), {0, 50}, {-40, 0});
        const QList<int> sizes = columns()->sizes();
        QVERIFY(sizes.last() > before);
        press(Qt::Key_F9);

        restart(m_engine);
        QVERIFY(open(photo()));
        QVERIFY(!exposure()->isVisible());
        press(Qt::Key_F9);
        QTRY_COMPARE_WITH_TIMEOUT(columns()->sizes(), sizes, patience);

        action(Command::Close)->trigger();
        m_window->resize(760, 560);
        const QSize size = m_window->size();
        QVERIFY(m_window->close());
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
        QCOMPARE(MainWindow(m_engine).size(), size);
#else // It may fit the width to the tests' screen, which is narrower than the window.
        QCOMPARE(MainWindow(m_engine).height(), size.height());
#endif
    }

    void preferencesAreKeptAndSayWhenTheyNeedARestart()
    {
        PreferencesDialog *dialog = openPreferences();
        const QLabel *restart = find<QLabel>(*dialog, "restart");
        QCOMPARE(restart->text(), "");
        QTest::keyClick(find<OptionBox>(*dialog, "language"), Qt::Key_Down);
        QVERIFY(restart->text().startsWith("Restart"));
        QTest::keyClick(find<OptionBox>(*dialog, "language"), Qt::Key_Up);
        QCOMPARE(restart->text(), "");

        for (const char *name : {"language", "device", "memory"})
            QTest::keyClick(find<OptionBox>(*dialog, QString::fromLatin1(name)), Qt::Key_Down);
        dialog->close();
        QCOMPARE(Preferences::load(), (Preferences{deviceName(listDevices().front()), 256, "de"}));
        QCOMPARE(find<OptionBox>(*openPreferences(), "language")->currentText(), "Deutsch");

        const EngineOptions remembered = Preferences::load().completed({});
        QCOMPARE(remembered.preferred, deviceName(listDevices().front()));
        QCOMPARE(remembered.memory, 256U << 20);
        const EngineOptions flags = Preferences::load().completed({.device = "cpu", .memory = 64U << 20});
        QCOMPARE(flags.device, "cpu");
        QCOMPARE(flags.memory, 64U << 20);
    }

    void aScreenProfileTakesEffectAtOnce()
    {
        putBytes(path("wide.icc"), Profile::named("display-p3").icc());
        PreferencesDialog *dialog = openPreferences();
        QTest::keyClick(find<OptionBox>(*dialog, "profile"), Qt::Key_End);
        chooseFile(*dialog, path("wide.icc"));
        QCOMPARE(app().screen.chosen(), path("wide.icc"));
        QCOMPARE(find<QLabel>(*dialog, "restart")->text(), "");
        QTest::keyClick(find<OptionBox>(*dialog, "profile"), Qt::Key_Home);
        QCOMPARE(app().screen.chosen(), "");
    }

    void devicesHavePlainNames()
    {
        const std::map<QString, QString> models{
            {"pthread-skylake-avx512-Intel(R) Xeon(R) Processor @ 2.10GHz", "Intel Xeon"},
            {"cpu-alderlake-12th Gen Intel(R) Core(TM) i7-1260P", "12th Gen Intel Core i7-1260P"},
            {"cpu-znver3-AMD Ryzen 7 5800X 8-Core Processor (Portable Computing Language)", "AMD Ryzen 7 5800X"},
            {"pthread-cortex-a72", ""},
            {"llvmpipe (LLVM 15.0.6, 256 bits)", ""},
            {"AMD Radeon RX 6800 (radeonsi, navi21, LLVM 19.1.7, DRM 3.61)", "AMD Radeon RX 6800"},
            {"Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "Intel UHD Graphics 620"},
            {"NVIDIA GeForce RTX 4070", "NVIDIA GeForce RTX 4070"}};
        for (const auto &[name, model] : models)
            QCOMPARE(deviceModel(name), model);
        QCOMPARE(find<OptionBox>(*openPreferences(), "device")->itemText(1).section(", ", 0, 0),
                 deviceTitle(listDevices().front()));
    }

    void aDeviceThatIsGoneIsOnlyMentioned()
    {
        QCOMPARE(notice(Topic::Device), "");
        Preferences{.device = "Voodoo (3dfx)"}.save();
        Engine engine(Preferences::load().completed({}));
        restart(engine);
        const QScopeGuard closer([this] { m_window.reset(); });
        EVENTUALLY(notice(Topic::Device).contains("Voodoo"));
        writeRaw(photo(), {300, 200});
        QVERIFY(open(photo()) && settle());
        QCOMPARE(notice(Topic::Rendering), "");
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
