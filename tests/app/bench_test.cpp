#include "app/bench/working_settings.h"
#include "pipeline/edit/operator_type.h"
#include "pipeline/engine/programs.h"
#include "tests/app/cli_process.h"
#include "tests/support/make_dng.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

class BenchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeDng("a.dng", {64, 48}, busyScene); }

    static void theViewTheHistoryAndMemoryAreMeasured()
    {
        const Outcome outcome = runCli("bench a.dng --plain --runs 1 --view --history 30 --photos 3");
        QVERIFY2(outcome.succeeded(), qPrintable(outcome.errors));
        for (const char *row : {R"(Slider at 100%( +[\d.]+ ms){3})", R"(30( +[\d.]+ ms){2})", R"(3 +\d+ MB)"})
            QVERIFY2(outcome.output.contains(QRegularExpression(QString("\n +%1\n").arg(QLatin1String(row)))), row);
        VERIFY_FAILS("bench --photos 3", 2, "photo");
    }

    // Those of the raw stage are timed as part of developing, and those that need a file are not timed.
    static void everyOperatorIsTimedAtWork()
    {
        const SourcePointer raw = makeRaw({130, 91}, busyScene, {1, 0}, {2, 1, 1.5});
        const Bitmap plain = render(raw, Edit());
        for (const OperatorType &type : operatorTypes()) {
            const Edit edit = editOf(*raw, cli::workingSettings(type.id));
            if (type.stage != Stage::Raw && type.id != "lut" && type.id != "composite")
                QVERIFY2(largestDifference(render(raw, edit), plain) > 1e-3, qPrintable(type.id));
        }
    }

    static void everyProgramThatIsBuiltAheadExists()
    {
        for (const QString &name : likelyPrograms())
            QVERIFY2(QFile::exists(":/kernels/" + name + ".cl"), qPrintable(name));
        VERIFY_FAILS("kernels exposur", 2, "exposure");
    }

    void kernelsAreBuiltAheadOnce()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CACHE_HOME", m_folder.filePath("cache"));
        const auto cacheAfterBuilding = [&] {
            const bool built = runCli("kernels exposure", environment).succeeded();
            return built ? QDir("cache/calotype/kernels").entryInfoList(QDir::Files) : QFileInfoList();
        };
        const QFileInfoList first = cacheAfterBuilding();
        QCOMPARE(first.size(), 1);
        const QDateTime written = first.front().lastModified();
        const QFileInfoList second = cacheAfterBuilding();
        QCOMPARE(second, first);
        QCOMPARE(second.front().lastModified(), written);
    }

private:
    WorkingFolder m_folder;
};

QTEST_GUILESS_MAIN(BenchTest)
#include "bench_test.moc"
