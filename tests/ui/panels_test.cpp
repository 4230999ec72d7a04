// The list of tools: its panels, their folds and instances, and the search.

#include "tests/ui/panels_fixture.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPointer>
#include <QScrollArea>

using namespace calotype;
using namespace calotype::test;

class PanelsTest : public QObject, PanelsFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }
    void init() { start(); }
    void cleanup() { m_list.reset(); }

    void everyOperatorHasItsPanel_data()
    {
        QTest::addColumn<QString>("id");
        for (const OperatorType &type : operatorTypes())
            QTest::newRow(qPrintable(type.id)) << type.id;
    }

    void everyOperatorHasItsPanel()
    {
        QFETCH(QString, id);
        const Settings start = m_document.settings({id});
        auto *panel = find<OperatorPanel>(*m_list, id);
        QCOMPARE(panel->isHidden(), findOperatorType(id)->panel.onlyIfUsed);
        panel->show();
        panel->setUnfolded(true);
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
        click(*panel, "enabled");
        QCOMPARE(m_document.edit().isActive({id}), !wasOn);
        click(*panel, "reset");
        QVERIFY(m_document.settings({id}) == start);

        if (auto *add = panel->findChild<QAbstractButton *>("add"))
            QTest::mouseClick(add, Qt::LeftButton);
        QCOMPARE(m_document.edit().isActive({id, 2}), findOperatorType(id)->repeatable);
    }

    void theBasicsStartUnfoldedAndFoldsAreRemembered()
    {
        QVERIFY(isUnfolded("white_balance") && isUnfolded("exposure"));
        QVERIFY(!isUnfolded("input") && !isUnfolded("display"));
        QVERIFY(!find<OperatorPanel>(*m_list, "display")->findChild<Control *>());
        click(*m_list, "white_balance/title");
        click(*m_list, "display/title");
        const OperatorList next(PanelContext{m_document, m_engine, m_canvas, m_actions});
        m_document.noticeFiles();
        QVERIFY(!find<FoldButton>(next, "white_balance/")->isChecked());
        QVERIFY(find<FoldButton>(next, "display/")->isChecked());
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
    }

    void searchFinds()
    {
        QFETCH(QString, words);
        QFETCH(QString, control);
        m_actions[Command::FindTool]->trigger();
        auto *box = find<QLineEdit>(*m_list, "findTool");
        QCOMPARE(m_list->focusWidget(), box);
        box->setText(words);
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(m_list->focusWidget(), find<Control>(*m_list, control));
        QVERIFY(!exposure()->isVisible());

        QTest::keyClick(box, Qt::Key_Escape);
        QVERIFY(exposure()->isVisible() && !isUnfolded(control.section('/', 0, 0)));
    }

    void searchSaysWhenThereIsNothing()
    {
        auto *box = find<QLineEdit>(*m_list, "findTool");
        box->setText("xyzzy");
        EVENTUALLY(find<QWidget>(*m_list, "nothingFound")->isVisible());
        box->clear();
        EVENTUALLY(exposure()->isVisible());
    }

    void tabGoesDownTheColumn()
    {
        find<OperatorPanel>(*m_list, "input")->setUnfolded(true);
        QCoreApplication::processEvents();
        find<FoldButton>(*m_list, "white_balance/")->setFocus();
        QStringList wanted;
        for (const ToolGroup &group : toolGroups())
            wanted += group.operators;
        wanted.removeIf([](const QString &id) { return findOperatorType(id)->panel.onlyIfUsed; });
        QStringList visited;
        for (int press = 0; press < 2000 && visited.size() < wanted.size(); ++press) {
            const QObject *panel = m_list->focusWidget();
            while (!qobject_cast<const OperatorPanel *>(panel))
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
        m_document.setValue({"denoise"}, "method", QString("regression"));
        QVERIFY(!standsAside() && find<QWidget>(*panel, "amount")->isVisible());
    }

    void displayTransformThatIsSetAsideShowsAsOff()
    {
        click(*m_list, "tonemap/enabled");
        QVERIFY(!find<QAbstractButton>(*m_list, "display/enabled")->isChecked());
        click(*m_list, "display/enabled");
        QVERIFY(!find<QAbstractButton>(*m_list, "tonemap/enabled")->isChecked());
        QVERIFY(m_document.edit().isActive({"display"}));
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
