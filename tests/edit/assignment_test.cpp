#include "pipeline/edit/assignment.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/edit/toy_operators.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class AssignmentTest : public QObject {
    Q_OBJECT

    std::vector<Settings> steps(const QStringList &texts, const Edit &edit = {}) const
    {
        std::vector<Assignment> assignments;
        for (const QString &text : texts)
            assignments.push_back(Assignment::parse(text));
        return settingsAfter(stepsFor(assignments, edit, m_source), edit);
    }

    QString storedTable(const QString &text) const
    {
        return toText(steps({"film.table=" + text})[0].values.at("table"));
    }

    QTemporaryDir m_folder;
    Source m_source;

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
        for (const QString &path : QStringList{"shoots/june/a.dng", "shoots/june/warm", "tables/a=b.cube"})
            putBytes(path, "x");
        m_source.path = m_folder.filePath("shoots/june/a.dng");
    }

    void wrongOnesAreRefused_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char *text, const QString &message) { QTest::newRow(text) << message; };
        row("exposure=1", "'exposure=1' is not of the form OPERATOR.PARAMETER=VALUE");
        row("exposure.ev", "'exposure.ev' is not of the form");
        row("exposur.ev=1", "exposur.ev: unknown operator 'exposur'; the nearest are exposure,");
        row("blur.pases=1", "blur.pases: blur has no parameter 'pases'; the nearest are passes,");
        row("exposure.gain=1", "exposure has no parameter 'gain'");
        row("exposure.ev=19", "exposure.ev: 19 is outside the range -18 to 18");
        row("exposure.ev=inf", "outside the range");
        row("exposure.ev=nan", "'nan' is not a number from -18 to 18");
        row("exposure.ev=0,7", "'0,7' is not a number");
        row("exposure.ev=", "'' is not a number");
        row("exposure.enabled=maybe", "'maybe' is neither true nor false");
        row("exposure:2.ev=1", "only one exposure");
        row("blur:0.passes=1", "instance: 0 is outside the range 1 to 99");
        row("blur.passes=1.5", "not a whole number from 1 to 5");
        row("blur.shape=star", "'star' is not one of box, disc");
        row("film.stock=fats", "unknown name 'fats'; the nearest are fast, slow");
        row("film.table=hot", "'hot' is neither a file nor one of warm, cool");
        row("film.table=tables", "'tables' is neither a file");
    }

    void wrongOnesAreRefused()
    {
        QFETCH(QString, message);
        const QString got =
            refusal(Error::Kind::Usage, [] { Assignment::parse(QString::fromUtf8(QTest::currentDataTag())); });
        QVERIFY2(got.contains(message), qPrintable(got));
    }

    void eachInstanceGetsOneWholeStep()
    {
        const std::vector<Settings> expected{
            {{"exposure"}, 1, true, {{"ev", -1.5}, {"gain", 3.0}}},
            {{"blur", 2}, 1, true, {{"passes", 3.0}, {"wrap", true}, {"shape", QString("box")}}}};
        QCOMPARE(steps({"blur:2.passes=3", "exposure.ev=-1.5", "blur:2.wrap=true"}), expected);
    }

    void switchingKeepsTheValues()
    {
        Edit edit;
        edit.set(exposure(2));
        const Settings off = steps({"exposure.enabled=false"}, edit)[0];
        QVERIFY(!off.enabled);
        QCOMPARE(off.values.at("ev"), Value(2.0));
        QVERIFY(!steps({"exposure.enabled=false", "exposure.ev=1"})[0].enabled);
        QVERIFY(steps({"exposure.enabled=false", "exposure.enabled=true"})[0].enabled);
    }

    void filesAreStoredRelativeToThePhoto()
    {
        QCOMPARE(storedTable("tables/a=b.cube"), "../../tables/a=b.cube");
        QCOMPARE(storedTable(m_folder.filePath("tables/a=b.cube")), "../../tables/a=b.cube");
        QCOMPARE(storedTable("warm"), "warm");
        QCOMPARE(storedTable("shoots/june/warm"), "./warm");
        QCOMPARE(storedTable(""), "");
    }

    void filesAreFoundFromALinkedFolder()
    {
        QVERIFY(QFile::link(m_folder.filePath("shoots/june"), "latest"));
        Source linked;
        linked.path = m_folder.filePath("latest/a.dng");
        const std::vector assignments{Assignment::parse("film.table=tables/a=b.cube")};
        QCOMPARE(bytesIn("latest/" + toText(stepsFor(assignments, {}, linked)[0].values.value("table"))), "x");
    }

    void filesAreFoundWhetherTheyMoveWithThePhotoOrNot()
    {
        const auto tableOf = [](const QString &sidecar) {
            return toText(readSidecar(sidecar).value().edit().all().front().values.at("table"));
        };
        const auto withTable = [](const QString &path) { return historyOf({{{"film"}, 1, true, {{"table", path}}}}); };
        putBytes("work/logo.cube", "first");
        QVERIFY(QDir().mkpath("work/shoot"));
        writeSidecar("work/shoot/a.xmp", withTable("../logo.cube"));
        const QByteArray sidecar = bytesIn("work/shoot/a.xmp");

        putBytes("work/2026/shoot/a.xmp", sidecar);
        QCOMPARE(tableOf("work/2026/shoot/a.xmp"), "../../logo.cube");
        QCOMPARE(bytesIn("work/2026/shoot/a.xmp"), sidecar);
        QCOMPARE(readEditFile("work/2026/shoot/a.xmp", MovedFiles::Ignore), withTable("../logo.cube"));

        putBytes("backup/shoot/a.xmp", sidecar);
        putBytes("backup/logo.cube", "second");
        QCOMPARE(tableOf("backup/shoot/a.xmp"), "../logo.cube");

        // A save while its drive is away does not forget where it was.
        QVERIFY(QFile::rename("work/logo.cube", "work/away.cube"));
        writeSidecar("work/2026/shoot/a.xmp", readSidecar("work/2026/shoot/a.xmp").value());
        QVERIFY(QFile::rename("work/away.cube", "work/logo.cube"));
        QCOMPARE(tableOf("work/2026/shoot/a.xmp"), "../../logo.cube");
    }

    void aPresetGivesItsActiveSettings()
    {
        const Settings film{{"film"}, 1, true, {{"table", QString("a=b.cube")}}};
        writeSidecar("tables/look.xmp",
                     historyOf({switched("display")}, {switched("blur", false), film, exposure(1)}, 2));
        const std::vector<Settings> expected{
            {{"film"}, 1, true, {{"stock", QString("slow")}, {"table", QString("../../tables/a=b.cube")}}}};
        QCOMPARE(settingsAfter(Preset::named("tables/look.xmp").stepsFor(m_source)), expected);
    }

    void aPresetIsFoundByName()
    {
        QVERIFY(Preset::folder().startsWith(m_folder.path()));
        QVERIFY(QDir().mkpath(Preset::folder()));
        writeSidecar(Preset::folder() + "/bright 1.5.xmp", historyOf({exposure(1.5)}));
        QCOMPARE(Preset::named("bright 1.5").stepsFor(m_source)[0].values.value("ev"), Value(1.5));
        QVERIFY(refusal(Error::Kind::Usage, [] { Preset::named("brigt"); }).contains("the nearest are bright 1.5"));
    }
};

QTEST_GUILESS_MAIN(AssignmentTest)
#include "assignment_test.moc"
