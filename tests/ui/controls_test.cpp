// The controls in the tools' panels, under the pointer and the keys.

#include "tests/support/edits.h"
#include "tests/ui/panels_fixture.h"
#include "ui/tools/curves/curve_editor.h"
#include "ui/tools/grading/grading_control.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace calotype;
using namespace calotype::test;

namespace {

// A control on its own, which is shown whatever it asks for.
struct Bench {
    explicit Bench(Parameter declared) : parameter(std::move(declared)), control(Control::create(parameter))
    {
        QObject::connect(control.get(), &Control::edited, [this](const Value &wanted) { present(wanted); });
        present(parameter.fallback);
        control->resize(212, control->sizeHint().height());
        control->show();
    }

    void present(const Value &wanted)
    {
        value = wanted;
        control->present({value, parameter.fallback, true, folder.path()});
    }

    Parameter parameter;
    std::unique_ptr<Control> control;
    QTemporaryDir folder;
    Value value;
};

std::vector<Option> someOptions()
{
    return {{"a", "First"}, {"b", "Second"}};
}

} // namespace

class ControlsTest : public QObject, PanelsFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }
    void init() { start(); }
    void cleanup() { m_list.reset(); }

    void autoLightIsOneStepUnlessTheUserIsQuicker()
    {
        auto *button = find<QAbstractButton>(*m_list, "exposure/auto");
        button->click();
        QCOMPARE(m_document.history().cursor(), 0);
        EVENTUALLY(m_document.history().cursor() == 1);
        const double ev = number("exposure", "ev");
        QVERIFY(m_document.settings({"exposure"}).values != m_document.defaults({"exposure"}).values);

        button->click();
        m_document.setValue({"exposure"}, "ev", 3.0);
        QTest::qWait(500);
        QCOMPARE(number("exposure", "ev"), 3.0);
        button->click();
        EVENTUALLY(number("exposure", "ev") == ev);
        QCOMPARE(m_document.history().cursor(), 3);
    }

    void curvePointsAreAddedMovedAndRemoved()
    {
        QVERIFY(unfold("curves"));
        auto *editor = find<CurveEditor>(*m_list);
        const auto stored = [this] { return toText(m_document.settings({"curves"}).values.at("points")); };
        const auto at = [&](double x, double y) { return editor->placeOf({x, y}).toPoint(); };

        drag(editor, at(0.5, 0.5), at(0.4, 0.7) - at(0.5, 0.5));
        QCOMPARE(m_document.history().cursor(), 1);
        QCOMPARE(test::described(m_document.history(), 0), "Curves: Points");
        QVERIFY(QLineF(CurveSet::parse(stored()).curves[0].points.at(1), {0.4, 0.7}).length() < 0.01);
        drag(editor, at(0.4, 0.7), {900, -900});
        QCOMPARE(CurveSet::parse(stored()).curves[0].points.at(1), QPointF(1 - 2 / 255.0, 1));
        m_document.undo();
        doubleClick(editor, at(0.4, 0.7));
        QCOMPARE(stored(), "");

        click(*m_list, "curves/channel3");
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Up, Qt::Key_Up, Qt::Key_PageDown, Qt::Key_Left})
            QTest::keyClick(editor, key);
        QCOMPARE(stored(), R"({"blue":[[0,0],[0.5,0.5078],[0.9961,1]]})");
        QCOMPARE(m_document.history().cursor(), 5);
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Delete, Qt::Key_PageDown, Qt::Key_Delete})
            QTest::keyClick(editor, key);
        QCOMPARE(stored(), "");
    }

    void shiftInTheMidstOfACurvesDragMakesNoFurtherStep()
    {
        QVERIFY(unfold("curves"));
        auto *editor = find<CurveEditor>(*m_list);
        const QPoint middle = editor->placeOf({0.5, 0.5}).toPoint();
        QTest::mousePress(editor, Qt::LeftButton, {}, middle);
        moveTo(editor, middle - QPoint(0, 20));
        QTest::keyPress(editor, Qt::Key_Shift);
        moveTo(editor, middle - QPoint(0, 60), Qt::ShiftModifier);
        QTest::keyRelease(editor, Qt::Key_Shift);
        QTest::mouseRelease(editor, Qt::LeftButton);
        QCOMPARE(m_document.history().cursor(), 1);
    }

    void aWheelSetsHueAndStrengthInOneStep()
    {
        QVERIFY(unfold("grading"));
        auto *wheel = find<TintWheel>(*m_list, "grading/midtones");
        drag(wheel, wheel->disc().center().toPoint(), {0, -900});
        QCOMPARE(number("grading", "midtones_hue"), 90.0);
        QCOMPARE(number("grading", "midtones_strength"), 100.0);
        QCOMPARE(m_document.history().cursor(), 1);
        doubleClick(wheel, {20, 20});
        QCOMPARE(number("grading", "midtones_strength"), 0.0);
    }

    void draggingASliderLeavesTheKeysToThePage()
    {
        auto *photo = new QWidget(m_list.get());
        photo->setFocusPolicy(Qt::StrongFocus);
        photo->show();
        m_list->setFocusProxy(photo);
        exposure()->setFocus();
        drag(exposure(), exposure()->handle().toPoint(), {30, 0});
        QCOMPARE(m_list->focusWidget(), photo);
        const double dragged = number("exposure", "ev");
        QTest::keyClick(m_list->focusWidget(), Qt::Key_Right);
        QCOMPARE(number("exposure", "ev"), dragged);

        QTest::mouseClick(exposure(), Qt::LeftButton, {}, {exposure()->width() - 15, 8});
        QCOMPARE(m_list->focusWidget(), find<QLineEdit>(*exposure()));
    }

    void runOfNudgesIsOneStep()
    {
        const double start = number("exposure", "ev");
        QVERIFY(!turnWheel(exposure(), {50, 10}, 1));
        QCOMPARE(m_document.history().cursor(), 0);
        turnWheel(exposure(), {50, 10}, 2, Qt::ControlModifier);
        QTest::keyClick(exposure(), Qt::Key_Right);
        QTest::keyClick(exposure(), Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(number("exposure", "ev"), start + 0.29);
        QCOMPARE(m_document.history().cursor(), 1);

        // What follows an undo must not replace the step before it.
        m_document.setEnabled({"tonemap"}, true);
        QTest::keyClick(exposure(), Qt::Key_Right);
        m_document.undo();
        QTest::keyClick(exposure(), Qt::Key_Right);
        QCOMPARE(m_document.history().cursor(), 3);
    }

    void doubleClickResetsInOneStep()
    {
        const double start = number("exposure", "ev");
        const QPoint bareTrack(20, exposure()->handle().toPoint().y());
        typeInto(exposure(), "2");
        doubleClick(exposure(), bareTrack);
        QCOMPARE(number("exposure", "ev"), start);
        QCOMPARE(m_document.history().cursor(), 2);
        doubleClick(exposure(), bareTrack);
        QCOMPARE(m_document.history().cursor(), 2);
    }

    void typedValues_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::newRow("beyond the slider") << "en" << "-9.5" << "-9.50 EV";
        QTest::newRow("with the unit") << "en" << "+1.25 ev" << "1.25 EV";
        QTest::newRow("comma") << "de" << "1,5" << "1,50 EV";
        QTest::newRow("point for a comma") << "de" << "1.500" << "1,50 EV";
        QTest::newRow("no number") << "en" << "1x" << "3.00 EV";
    }

    void typedValues()
    {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        QLocale::setDefault(QLocale(locale));
        const QScopeGuard restore([] { QLocale::setDefault(QLocale::system()); });
        typeInto(exposure(), "3");
        typeInto(exposure(), "4", Qt::Key_Escape);
        typeInto(exposure(), typed, Qt::Key_Tab);
        QCOMPARE(QAccessible::queryAccessibleInterface(exposure())->text(QAccessible::Value), shown);
    }

    void travelIsLinearOrLogarithmicAndFineWithShift()
    {
        Bench linear({.range = {-50, 50}, .softRange = Range{0, 10}, .fallback = 1.0});
        drag(linear.control.get(), {26, 8}, {100, 0});
        QCOMPARE(toText(linear.value), "6");
        drag(linear.control.get(), {26, 8}, {100, 0}, Qt::ShiftModifier);
        QCOMPARE(toText(linear.value), "6.5");
        drag(linear.control.get(), {26, 8}, {800, 0});
        QCOMPARE(toText(linear.value), "10");

        Bench logarithmic({.range = {1, 100}, .travel = Parameter::Travel::Logarithmic, .fallback = 1.0});
        drag(logarithmic.control.get(), {26, 8}, {100, 0});
        QCOMPARE(toText(logarithmic.value), "10");
    }

    void aFractionIsShownAndTypedAsAPercentage()
    {
        Bench bench({.range = {0, 8}, .softRange = Range{0, 1}, .isFraction = true, .fallback = 1.0});
        auto *slider = qobject_cast<Slider *>(bench.control.get());
        QCOMPARE(slider->valueText(), "100 %");
        QTest::keyClick(slider, Qt::Key_Left);
        QCOMPARE(toText(bench.value), "0.99");
        for (const auto &[typed, stored] :
             {std::pair<QString, QString>{"33.3", "0.333"}, {"250 %", "2.5"}, {"1", "0.01"}, {"900", "8"}})
            QCOMPARE(toText(slider->scale().parse(typed).value_or(-1)), stored);
        QCOMPARE(bench.parameter.describe(0.35), "35 %");
    }

    void toggleFlips()
    {
        Bench bench({.kind = Parameter::Kind::Toggle, .fallback = true});
        click(*bench.control, {});
        QCOMPARE(toText(bench.value), "false");
    }

    void unknownNameIsKeptAndShownAsSuch()
    {
        Bench bench({.options = someOptions, .kind = Parameter::Kind::Name, .fallback = QString("a")});
        bench.present(QString("gone"));
        auto *box = find<OptionBox>(*bench.control);
        QCOMPARE(box->currentText(), "gone (unknown)");
        QVERIFY(!turnWheel(box, {5, 5}, 1));
        QCOMPARE(toText(bench.value), "gone");
        QTest::keyClick(box, Qt::Key_Up);
        QCOMPARE(toText(bench.value), "b");
    }

    void chosenFileIsRelativeToThePhoto()
    {
        Bench bench({.options = someOptions, .kind = Parameter::Kind::File, .fallback = QString()});
        QVERIFY(QDir(bench.folder.path()).mkdir("layers"));
        QVERIFY(QFile(bench.folder.filePath("layers/logo.png")).open(QFile::WriteOnly));
        auto *box = find<OptionBox>(*bench.control);
        QCOMPARE(box->currentText(), "None");
        QTest::keyClick(box, Qt::Key_End);
        chooseFile(*box, "layers/logo.png");
        QCOMPARE(toText(bench.value), "layers/logo.png");
        QCOMPARE(box->currentText(), "logo.png");

        QVERIFY(QDir(bench.folder.path()).mkpath("deep/shoot"));
        QVERIFY(QFile::link(bench.folder.filePath("deep/shoot"), bench.folder.filePath("link")));
        bench.control->present({QString(), QString(), true, bench.folder.filePath("link")});
        QTest::keyClick(box, Qt::Key_End);
        chooseFile(*box, bench.folder.filePath("layers/logo.png"));
        QCOMPARE(toText(bench.value), "../../layers/logo.png");
    }

private:
    // Until the list has made room for it. Before that, its controls are squeezed out of the pointer's reach.
    bool unfold(const QString &id)
    {
        auto *panel = find<OperatorPanel>(*m_list, id);
        panel->setUnfolded(true);
        return eventually([panel] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            return panel->height() >= panel->sizeHint().height();
        });
    }
};

QTEST_MAIN(ControlsTest)
#include "controls_test.moc"
