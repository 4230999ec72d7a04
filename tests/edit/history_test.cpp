#include "pipeline/sidecar/merge.h"
#include "tests/edit/toy_operators.h"
#include "tests/support/edits.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static double evOf(const History &history)
    {
        return std::get<double>(history.edit().settingsFor({"exposure"}, Source()).values.at("ev"));
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void onlySceneLightHasADefaultLook()
    {
        Source source;
        QVERIFY(History::startFor(source).base().all().empty());
        source.sceneReferred = true;
        const History history = History::startFor(source);
        QVERIFY(history.edit().isActive({"display"}));
        QVERIFY(!history.canUndo() && !history.canRedo());
    }

    void undoAndRedoStayWithinTheSteps()
    {
        History history = historyOf({}, {exposure(1), exposure(2)}, 2);
        QCOMPARE(evOf(history), 2);
        history.moveTo(1);
        QCOMPARE(evOf(history), 1);
        QVERIFY(history.canUndo() && history.canRedo());
        history.moveTo(-5);
        QCOMPARE(history.cursor(), 0);
        QVERIFY(!history.edit().isActive({"exposure"}));
        history.moveTo(9);
        QCOMPARE(history.cursor(), 2);
        QCOMPARE(evOf(history), 2);
    }

    void aNewStepDropsWhatWasUndone()
    {
        History history = historyOf({}, {exposure(1), exposure(2), exposure(3)}, 1);
        history.push(exposure(4));
        QCOMPARE(history, historyOf({}, {exposure(1), exposure(4)}, 2));
    }

    void aStepHoldsOnlyWhatItChanges()
    {
        const History history = historyOf({blur(2), blur(2, true), switched("blur")});
        QCOMPARE(history.steps()[1].values.keys(), QStringList{"wrap"});
        QCOMPARE(*history.editAt(2).find({"blur"}), blur(2, true));
        QCOMPARE(*history.edit().find({"blur"}), switched("blur"));
    }

    void compressingKeepsTheEdit()
    {
        History history = historyOf(
            {switched("display")},
            {exposure(1), switched("display"), switched("film"), exposure(2), switched("display"), exposure(3)}, 5);
        const Edit before = history.edit();
        history.compress();
        QCOMPARE(history.edit(), before);
        QCOMPARE(history, historyOf({switched("display")}, {switched("film"), exposure(2), switched("display")}, 3));
    }

    void onlyTheLastDisplayTransformIsActive()
    {
        History history = historyOf({switched("display")}, {switched("film"), exposure(1)}, 2);
        QVERIFY(history.edit().isActive({"film"}));
        QVERIFY(!history.edit().isActive({"display"}));
        QVERIFY(!history.edit().settingsFor({"display"}, Source()).enabled);
        history.push(switched("film", false));
        QVERIFY(!history.edit().isActive({"film"}));
        QVERIFY(history.edit().isActive({"display"}));
    }

    void stepsAreDescribedByWhatTheyChange()
    {
        const auto second = [](double passes, bool wrap, const QString &shape) {
            return Settings{{"blur", 2}, 1, true, {{"passes", passes}, {"wrap", wrap}, {"shape", shape}}};
        };
        const History history =
            historyOf({},
                      {exposure(0.7), switched("exposure", false), second(1, false, "box"), second(3, false, "box"),
                       second(3, true, "box"), second(3, true, "disc"), second(1, true, "box"), switched("future")},
                      0);
        QStringList descriptions;
        for (int step = 0; step < std::ssize(history.steps()); ++step)
            descriptions += described(history, step);
        QCOMPARE(descriptions, QStringList({"Exposure: 0.70 EV", "Exposure: off", "Blur 2: on", "Blur 2: Passes 3",
                                            "Blur 2: Wrap on", "Blur 2: Shape DISC", "Blur 2", "future"}));
    }

    void groupsUndoAtOnce()
    {
        History history = historyOf({exposure(1)});
        pushGroup(history, {blur(2), switched("film")}, "Preset");
        history.undo();
        QCOMPARE(history.cursor(), 1);
        history.redo();
        QCOMPARE(history.cursor(), 3);
        history.moveTo(2);
        history.push(exposure(2));
        QVERIFY(history.groups() == std::vector<History::Group>({{1, 1, "Preset"}}));
    }

    void stepsLeadFromOneEditToAnother()
    {
        const Source source;
        History history = historyOf({switched("display"), exposure(1)});
        const Edit wanted = history.edit();
        pushGroup(history, {blur(2), switched("film")}, {});
        QVERIFY(stepsBetween(history.edit(), history.edit()).empty());
        history.push(stepsBetween(history.edit(), wanted), {});
        for (const OperatorType &type : operatorTypes())
            QVERIFY(history.edit().settingsFor({type.id}, source) == wanted.settingsFor({type.id}, source));
        QVERIFY(stepsBetween(wanted, wanted).empty());
    }

    void historiesMerge()
    {
        const History before = historyOf({exposure(1), blur(2)});
        const auto after = [&](const std::vector<Settings> &steps) {
            History history = before;
            std::ranges::for_each(steps, [&](const Settings &step) { history.push(step); });
            return history;
        };
        QVERIFY(merged(before, after({exposure(2)}), after({blur(3)})) == after({blur(3), exposure(2)}));
        QVERIFY(merged(before, after({blur(2, true)}), after({blur(3)})) == after({blur(3), blur(3, true)}));
        QVERIFY(merged(before, after({exposure(2)}), after({exposure(3)})) == after({exposure(3), exposure(2)}));

        History undone = before;
        undone.undo();
        QVERIFY(merged(before, undone, before) == undone);
        const Edit edit = merged(before, undone, after({exposure(3)})).edit();
        QVERIFY(!edit.isActive({"blur"}) && edit.all().front() == exposure(3));
    }

    void numbersSurviveAsText()
    {
        const Parameter &ev = *findOperatorType("exposure")->parameter("ev");
        for (const double number : {0.1 + 0.2, -18.0, 1e-30, double(0.7F), 1.0 / 3})
            QVERIFY2(ev.parse(toText(number)) == Value(number), qPrintable(toText(number)));
        QCOMPARE(toText(0.7), "0.7");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
