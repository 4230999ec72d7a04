#include "tests/edit/toy_operators.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

std::span<const OperatorType> calotype::operatorTypes()
{
    static const std::vector<OperatorType> types = toyOperators();
    return types;
}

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
        QVERIFY(History::startFor(source).base().empty());
        source.sceneReferred = true;
        const History history = History::startFor(source);
        QVERIFY(history.edit().isActive({"display"}));
        QVERIFY(!history.canUndo() && !history.canRedo());
    }

    void undoAndRedoStayWithinTheSteps()
    {
        History history({}, {exposure(1), exposure(2)}, 2);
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
        History history({}, {exposure(1), exposure(2), exposure(3)}, 1);
        history.push(exposure(4));
        QCOMPARE(history, History({}, {exposure(1), exposure(4)}, 2));
    }

    void aDragIsOneStep()
    {
        History history({}, {switched("blur")}, 1);
        history.push(exposure(0.1));
        history.amend(exposure(0.2));
        history.amend(exposure(0.3));
        QCOMPARE(history, History({}, {switched("blur"), exposure(0.3)}, 2));
    }

    void compressingKeepsTheEdit()
    {
        History history(
            {switched("display")},
            {exposure(1), switched("display"), switched("film"), exposure(2), switched("display"), exposure(3)}, 5);
        const Edit before = history.edit();
        history.compress();
        QCOMPARE(history.edit(), before);
        QCOMPARE(history, History({switched("display")}, {switched("film"), exposure(2), switched("display")}, 3));
    }

    void onlyTheLastDisplayTransformIsActive()
    {
        History history({switched("display")}, {switched("film"), exposure(1)}, 2);
        QVERIFY(history.edit().isActive({"film"}));
        QVERIFY(!history.edit().isActive({"display"}));
        QVERIFY(!history.edit().settingsFor({"display"}, Source()).enabled);
        history.push(switched("film", false));
        QVERIFY(!history.edit().isActive({"film"}));
        QVERIFY(history.edit().isActive({"display"}));
    }

    void stepsAreDescribedByWhatTheyChange()
    {
        const auto blur = [](double passes, bool wrap, const QString &shape) {
            return Settings{{"blur", 2}, 1, true, {{"passes", passes}, {"wrap", wrap}, {"shape", shape}}};
        };
        const History history({},
                              {exposure(0.7), switched("exposure", false), blur(1, false, "box"), blur(3, false, "box"),
                               blur(3, true, "box"), blur(3, true, "disc"), blur(1, true, "box"), switched("future")},
                              0);
        QStringList descriptions;
        for (int step = 0; step < std::ssize(history.steps()); ++step)
            descriptions += history.describe(step);
        QCOMPARE(descriptions, QStringList({"Exposure: 0.70 EV", "Exposure: off", "Blur 2: on", "Blur 2: Passes 3",
                                            "Blur 2: Wrap on", "Blur 2: Shape DISC", "Blur 2", "future"}));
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
