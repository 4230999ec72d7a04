// The list of tools: its groups and panels, their folds and instances, and the search.

#include "tests/ui/panels_fixture.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/tab_strip.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

using namespace calotype;
using namespace calotype::test;

class PanelsTest : public QObject, PanelsFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }
    void init()
    {
        start();
        m_actions.setHasPhoto(true);
    }

    void cleanup() { m_list.reset(); }

    void everyOperatorHasItsPanel_data()
    {
        QTest::addColumn<QString>("id");
        for (const ToolGroup &group : toolGroups())
            for (const QString &id : group.isTab ? group.operators : QStringList())
                QTest::newRow(qPrintable(id)) << id;
    }

    void everyOperatorHasItsPanel()
    {
        QFETCH(QString, id);
        const Settings start = m_document.settings({id});
        auto *panel = find<OperatorPanel>(*m_list, id);
        panel->setUnfolded(true);
        QCOMPARE(panel->isHidden(), findOperatorType(id)->panel.onlyIfUsed || id == "film" || id == "tonemap");
        panel->setListed(true);
        for (FoldButton *group : panel->findChildren<FoldButton *>())
            group->setChecked(true);
        QCoreApplication::processEvents();
        QCOMPARE(m_document.history().cursor(), 0);

        for (const Parameter &parameter : findOperatorType(id)->parameters) {
            auto *control = panel->findChild<Control *>(parameter.key);
            QCOMPARE(control == nullptr, parameter.hidden);
            if (control && parameter.form != Parameter::Form::Mixer) // That shows a third of its sliders at a time.
                QCOMPARE(control->isVisible(), m_document.settings({id}).satisfies(parameter.shownWhen) &&
                                                   (!parameter.shownFor || parameter.shownFor(*m_document.source())));
            if (auto *slider = qobject_cast<Slider *>(control); slider && slider->isVisible()) {
                typeInto(slider, "99999999999");
                QCOMPARE(number(id, parameter.key), parameter.range.high);
            }
        }
        for (QWidget *widget : panel->findChildren<QWidget *>())
            if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus)
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());

        const bool wasOn = m_document.edit().isActive({id});
        find<QAbstractButton>(*panel, "enabled")->click();
        QCOMPARE(m_document.edit().isActive({id}), !wasOn);
        find<QAbstractButton>(*panel, "reset")->click();
        QVERIFY(m_document.settings({id}) == start);

        if (auto *add = panel->findChild<QAbstractButton *>("add"))
            QTest::mouseClick(add, Qt::LeftButton);
        QCOMPARE(m_document.edit().isActive({id, 2}), findOperatorType(id)->repeatable);
    }

    void onlyTheModesOwnToolsAreInNoTab()
    {
        QStringList others;
        for (const OperatorType &type : operatorTypes())
            if (!m_list->findChild<OperatorPanel *>(type.id))
                others += type.id;
        QCOMPARE(others, (QStringList{"spots", "crop"}));
    }

    void aTabShowsItsGroupAndIsMarkedWhileThatIsChanged()
    {
        auto *tabs = find<TabStrip>(*m_list, "toolGroups");
        const auto marked = [tabs] {
            QStringList titles;
            for (int index = 0; index < tabs->count(); ++index)
                if (tabs->isMarked(index))
                    titles += tabs->tabText(index);
            return titles.join(' ');
        };
        QCOMPARE(marked(), "");
        exposure()->setFocus();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tabs->count() - 1).center());
        QVERIFY(!exposure()->isVisible() && find<Slider>(*m_list, "vignette/amount")->isVisible());
        click(*m_list, "vignette/enabled");
        m_document.setEnabled({"sharpen"}, false);
        QCOMPARE(marked(), "Detail Effects");
        m_document.setValue({"vignette"}, "size", 10.0);
        m_document.setEnabled({"vignette"}, false);
        m_document.reset({"sharpen"});
        QCOMPARE(marked(), "");
    }

    void theBasicsStartUnfoldedAndFoldsAreRemembered()
    {
        QVERIFY(isUnfolded("white_balance") && isUnfolded("exposure"));
        QVERIFY(!isUnfolded("blur"));
        QVERIFY(!find<OperatorPanel>(*m_list, "blur")->findChild<Control *>());
        click(*m_list, "white_balance/title");
        click(*m_list, "blur/title");
        const OperatorList next(PanelContext{m_document, m_engine, m_canvas, m_actions});
        m_document.noticeFiles();
        QVERIFY(!find<FoldButton>(next, "white_balance/")->isChecked());
        QVERIFY(find<FoldButton>(next, "blur/")->isChecked());
    }

    void panelsOutlastThePhoto()
    {
        const QPointer before = exposure();
        const SourcePointer source = m_document.source();
        for (OperatorPanel *panel : m_list->findChildren<OperatorPanel *>())
            panel->setUnfolded(true);
        m_document.setMask({"exposure"}, {{{.shape = MaskPart::Shape::Radial}}});
        for (FoldButton *group : m_list->findChildren<FoldButton *>())
            group->setChecked(true);
        m_document.close();
        QVERIFY(!find<QScrollArea>(*m_list)->widget()->grab().isNull() && !exposure()->isEnabled());
        m_document.open(source, History::startFor(*source));
        QVERIFY(exposure() == before && exposure()->isEnabled());
    }

    void searchFinds_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("control");
        QTest::newRow("a tool") << "vignette" << "vignette/amount";
        QTest::newRow("a parameter in a folded group") << "COUPLERS" << "film/couplers";
        QTest::newRow("a tool and its parameter") << " radius sharp" << "sharpen/radius";
        QTest::newRow("a tooltip, with a stray accent") << "sépia" << "monochrome/tone_strength";
        QTest::newRow("a key") << "pca_threshold" << "regression/pca_threshold";
        for (const auto &[words, control] : {std::pair<QString, QString>{"chromatic", "fringes/"},
                                             {"fringe", "fringes/"},
                                             {"noise reduction", "denoise/"},
                                             {"HSL", "mixer/"},
                                             {"split toning", "grading/"},
                                             {"texture", "clarity/texture"},
                                             {"contrast", "exposure/contrast"},
                                             {"Black and white", "monochrome/"},
                                             {"tone curve", "curves/"},
                                             {"profile", "input/"},
                                             {"logo", "composite/"},
                                             {"drago", "tonemap/operator"}})
            QTest::newRow(qPrintable(words)) << words << control;
    }

    void searchFinds()
    {
        QFETCH(QString, words);
        QFETCH(QString, control);
        m_actions[Command::FindTool]->trigger();
        auto *box = find<QLineEdit>(*m_list, "findTool");
        QCOMPARE(m_list->focusWidget(), box);
        const QString id = control.section('/', 0, 0);
        const bool wasUnfolded = isUnfolded(id);
        box->setText(words);
        QTest::keyClick(box, Qt::Key_Return);
        QVERIFY(find<QWidget>(*m_list, control.endsWith('/') ? id : control)->isAncestorOf(m_list->focusWidget()));
        QVERIFY(!exposure()->isVisible());

        QTest::keyClick(box, Qt::Key_Escape);
        QVERIFY(exposure()->isVisible() && isUnfolded(id) == wasUnfolded);
    }

    void searchFindsCommands_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("tool");
        QTest::newRow("upright") << "upright" << "Crop" << "";
        QTest::newRow("perspective") << "perspective" << "Crop" << "";
        QTest::newRow("heal") << "heal" << "Remove|Heal dust" << "";
        QTest::newRow("spot") << "spot" << "Remove|Show dust" << "";
        QTest::newRow("gradient") << "gradient" << "Masks" << "";
        QTest::newRow("watermark") << "watermark" << "Export…" << "composite";
        QTest::newRow("HDR") << "hdr" << "Merge a bracket to HDR|HDR, dimmed to fit" << "tonemap";
        QTest::newRow("print") << "print" << "Print…|Soft proof" << "film";
    }

    void searchFindsCommands()
    {
        QFETCH(QString, words);
        QFETCH(QString, tool);
        m_actions[Command::FindTool]->trigger();
        find<QLineEdit>(*m_list, "findTool")->setText(words);
        const auto *found = find<QWidget>(*m_list, "foundCommands");
        EVENTUALLY(found->isVisible());
        QStringList names;
        for (const QPushButton *row : found->findChildren<QPushButton *>())
            names += row->accessibleName();
        QTEST(names.join('|'), "commands");
        QVERIFY(tool.isEmpty() || find<OperatorPanel>(*m_list, tool)->isVisible());
    }

    void aFoundCommandTakesASecondEnter()
    {
        int exports = 0;
        m_actions.setHasSelection(true);
        connect(m_actions[Command::Export], &QAction::triggered, m_list.get(), [&] { ++exports; });
        m_actions[Command::FindTool]->trigger();
        typeInto(m_list->focusWidget(), "watermark");
        QCOMPARE(exports, 0);
        QTest::keyClick(m_list->focusWidget(), Qt::Key_Return);
        QVERIFY(exports == 1 && exposure()->isVisible());
    }

    void searchSaysWhenThereIsNothing()
    {
        m_actions[Command::FindTool]->trigger();
        auto *box = find<QLineEdit>(*m_list, "findTool");
        box->setText("xyzzy");
        EVENTUALLY(find<QWidget>(*m_list, "nothingFound")->isVisible());
        box->clear();
        EVENTUALLY(exposure()->isVisible());
    }

    void tabGoesDownTheColumn()
    {
        m_list->showGroupOf("input");
        QCoreApplication::processEvents();
        find<FoldButton>(*m_list, "input/")->setFocus();
        const QStringList wanted{"input", "rendering", "display", "lut", "negative"};
        QStringList visited;
        for (int press = 0; press < 2000 && visited.size() < wanted.size(); ++press) {
            const QObject *panel = m_list->focusWidget();
            while (panel->parent() != find<QScrollArea>(*m_list)->widget())
                panel = panel->parent();
            if (visited.isEmpty() || visited.last() != panel->objectName())
                visited += panel->objectName();
            QTest::keyClick(m_list->focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(visited, wanted);
    }

    void aMethodOfDenoiseIsListedWhileTheEditHasIt()
    {
        const auto *panel = find<OperatorPanel>(*m_list, "nlmeans");
        m_list->showGroupOf("nlmeans");
        m_document.setValue({"denoise"}, "method", QString("nlmeans"));
        QVERIFY(!panel->isVisible());
        m_document.setValue({"nlmeans"}, "radius", 3.0);
        QVERIFY(panel->isVisible());
        m_document.moveTo(0);
        QVERIFY(!panel->isVisible());
    }

    void colourNoiseSaysWhenTheNetworkTakesItsPlace()
    {
        auto *panel = find<OperatorPanel>(*m_list, "colour_noise");
        panel->setUnfolded(true);
        const auto standsAside = [&] { return find<QWidget>(*panel, "whyIdle")->isVisible(); };
        QVERIFY(!standsAside());
        m_document.setEnabled({"denoise"}, true);
        QVERIFY(standsAside() && !find<QWidget>(*panel, "amount")->isVisible());
        m_document.setValue({"denoise"}, "strength", 0.0);
        QVERIFY(!standsAside());
        m_document.setValue({"denoise"}, "strength", 50.0);
        m_document.setValue({"denoise"}, "method", QString("regression"));
        QVERIFY(!standsAside() && find<QWidget>(*panel, "amount")->isVisible());
    }

    void theDisplayTransformsAreOneChoice()
    {
        m_list->showGroupOf("display");
        auto *choices = find<TabStrip>(*m_list, "rendering/");
        const auto state = [&] {
            QStringList parts{choices->tabText(choices->currentIndex())};
            for (const QString &id : QStringList{"display", "film", "tonemap"}) {
                if (m_document.edit().isActive({id}))
                    parts += id;
                if (find<OperatorPanel>(*m_list, id)->isVisible())
                    parts += "shown";
            }
            return parts.join(' ');
        };
        const QStringList states{"Standard display shown", "Film film shown", "Tone mapping tonemap shown", "Off"};
        QCOMPARE(state(), states[0]);
        for (const int index : {2, 1, 0, 2, 3}) {
            QTest::mouseClick(choices, Qt::LeftButton, {}, choices->tabRect(index).center());
            QCOMPARE(state(), states[index]);
        }
        m_document.undo();
        QCOMPARE(state(), states[2]);
        click(*m_list, "rendering/reset");
        QCOMPARE(state(), states[0]);
        QVERIFY(find<QWidget>(*m_list, "rendering/reset")->isHidden());
    }

    void theWhiteBalanceAsShotIsNotShownAsOff()
    {
        const auto *enabled = find<QAbstractButton>(*m_list, "white_balance/enabled");
        QVERIFY(!m_document.edit().isActive({"white_balance"}) && enabled->isHidden());
        m_document.setValue({"white_balance"}, "temperature", 4000.0);
        QVERIFY(enabled->isVisible() && enabled->isChecked());
        m_document.setEnabled({"white_balance"}, false);
        QVERIFY(enabled->isVisible() && !enabled->isChecked());
    }

    void aLenssSwitchesSayWhatIsCorrected()
    {
        m_list->showGroupOf("lens");
        const auto switches = [this] {
            QString states;
            for (const QString &key : QStringList{"distortion", "fringes", "vignetting"})
                states += find<QAbstractButton>(*m_list, "lens/profile_" + key + '/')->isChecked() ? '1' : '0';
            return states;
        };
        QCOMPARE(switches(), "000");
        click(*m_list, "lens/enabled");
        QCOMPARE(switches(), "111");
        m_document.undo();
        find<QAbstractButton>(*m_list, "lens/profile_vignetting/")->click();
        QCOMPARE(switches(), "001");
        QVERIFY(m_document.edit().isActive({"lens"}) && m_document.history().cursor() == 1);
    }

    void instancesComeAndGo()
    {
        const Instance second{"exposure", 2};
        m_document.addInstance(second.id);
        QVERIFY(m_document.edit().isActive(second));
        click(*m_list, second.name() + "/remove");
        QVERIFY(!m_document.edit().isActive(second));
        QVERIFY(!m_list->findChild<OperatorPanel *>(second.name()));
        m_document.undo();
        QVERIFY(find<QAbstractButton>(*m_list, second.name() + "/enabled")->isChecked());
    }

    void anAddedInstanceComesIntoView()
    {
        m_list->resize(320, 560);
        click(*m_list, "exposure/add");
        const auto *panel = find<OperatorPanel>(*m_list, Instance{"exposure", 2}.name());
        EVENTUALLY(panel->visibleRegion().boundingRect() == panel->rect());
        QVERIFY(find<Slider>(*panel, "blacks")->isVisible());
        QVERIFY(find<QWidget>(*panel, "mask/brush")->isVisible() && find<QWidget>(*panel, "mask/hint")->isVisible());
    }

private:
    bool isUnfolded(const QString &id) const { return find<FoldButton>(*m_list, id + '/')->isChecked(); }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
