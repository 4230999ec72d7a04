#include "pipeline/colour/profile.h"
#include "pipeline/edit/operator_type.h"
#include "tests/app/cli_process.h"
#include "tests/support/make_dng.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <libraw/libraw_version.h>

using namespace calotype;
using namespace calotype::test;

// What the command line says: help, references and errors.
class CallsTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    WorkingFolder m_folder;

private slots:
    void initTestCase()
    {
        qputenv("LC_ALL", "C");
        writeDng("a.dng", {64, 48}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; });
        putBytes("empty.dng", {});
        putBytes("grey.icc", Profile::grey(srgbCurve).icc());
        putBytes("cut.dng", bytesIn("a.dng").chopped(3000));
        putBytes("text.jpg", QByteArray("Not a picture.\n").repeated(20));
    }

    void everyCommandHasHelp()
    {
        const QString overview = runCli("--help").output;
        for (const QString &command :
             QStringList{"export", "edit", "history", "operators", "devices", "kernels", "bench"}) {
            QVERIFY(overview.contains("\n  " + command + ' '));
            const Outcome help = runCli(command + " --help");
            QVERIFY(help.succeeded() && help.output.startsWith("Usage: calotype-cli " + command));
            QCOMPARE(runCli("help " + command).output, help.output);
        }
        const QString versions = runCli("--version").output;
        QVERIFY(versions.contains(QRegularExpression(R"(^calotype-cli \d+\.\d+\.\d+\n([\w -]+ \d+(\.\d+)+\n)+$)")));
        QVERIFY(versions.contains(QString("\nLibRaw %1.%2.").arg(LIBRAW_MAJOR_VERSION).arg(LIBRAW_MINOR_VERSION)));
    }

    void aWrongCallDoesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &line, const QString &cause) {
            QTest::newRow(qPrintable(line + '.')) << line << cause;
        };
        row("", "no command");
        row("exprot", "the nearest are export");
        row("export -o o.jpg", "no photo");
        row("export a.dng", "no output");
        row("export a.dng -o", "'-o'");
        row("export a.dng -o o", "a folder with --format");
        row("export a.dng -o o.gif", "jpeg");
        row("export a.dng cut.dng -o o.jpg", "need a folder");
        row("export a.dng -o o.jpg --format png", "does not fit");
        row("export a.dng -o o --format gif", "--format");
        const QString call = "export a.dng -o o.jpg ";
        row(call + "--qualty 9", "the nearest are --quality");
        row(call + "--quality 101", "--quality: 101 is outside the range 1 to 100");
        row(call + "--depth 32", "--depth: JPEG has no depth '32', only 8");
        row(call + "--metadata some", "--metadata: 'some' is not one of all, no-location, none");
        row(call + "--size 0", "--size");
        row(call + "--region 1,2,3", "X,Y,W,H");
        row(call + "--region 0,0,0,5", "--region");
        row(call + "--profile srbg", "srgb");
        row(call + "--device fast", "--device");
        row(call + "--memory lots", "--memory");
        row(call + "--tile -1", "--tile");
        row(call + "--set exposure.ev=99", "--set: exposure.ev: 99 is outside the range");
        row(call + "--set input.profile=srbg", "neither a file nor one of srgb, ");
        for (const QString &key : QStringList{"input.profile", "lut.file", "composite.image"})
            row("edit a.dng --set " + key + "=text.jpg", "text.jpg");
        row(call + "--preset nothing", "--preset");
        row(call + "--preset text.jpg", "--preset: text.jpg: ");
        row(call + "--sidecar missing.xmp", "--sidecar: missing.xmp: there is no such file");
        row(call + "--sidecar text.jpg", "--sidecar: text.jpg: ");
        row(call + "--profile grey.icc", "--profile: 'grey.icc' is not an RGB profile");
        row(call + "--sidecar x --no-sidecar", "cannot be used together");
        row(call + "--name {date}", "--name needs a folder");
        row(call + "--existing keep", "--existing: 'keep' is not one of fail, skip, rename, overwrite");
        row(call + "--existing skip --overwrite", "cannot be used together");
        row(call + "--rating 6", "--rating");
        row(call + "--rating rejected", "--rating: 'rejected' is not a whole number from 0 to 5");
        row(call + "--label pink", "--label: 'pink' is not one of none, red");
        row(call + "--settings wbe", "the nearest are web");
        row(call + "--jobs 0", "--jobs");
        row("export . -o o.jpg", "need a folder");
        row("export a.dng -o o --name {nmae}", "--name: {nmae} is unknown; the nearest are name");
        row("export a.dng -o o --name {name", "brace");
        row("export a.dng -o o --name ../{name}", "cannot lead out");
        row("export a.dng -o o --name /{name}", "cannot lead out");
        row("export a.dng -o o --name {name}/", "empty");
        row("edit a.dng --title x --rating many", "--rating");
        row("edit a.dng", "nothing to do");
        row("edit a.dng --undo --redo", "cannot be used together");
        row("edit a.dng --set exposure.ev=1 --set sharpn.amount=1", "the nearest are sharpen");
        row("history a.dng cut.dng", "unexpected argument 'cut.dng'");
        row("operators exposur", "the nearest are exposure");
    }

    void aWrongCallDoesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QStringList before = QDir().entryList();
        VERIFY_FAILS(line, 2, cause);
        QCOMPARE(QDir().entryList(), before);
    }

    void aBadFileGetsOneLine()
    {
        const QStringList before = QDir().entryList();
        for (const QString &file : QStringList{"missing.dng", "empty.dng", "cut.dng", "text.jpg"})
            for (const QString &call : QStringList{"export -o o.jpg ", "edit --set exposure.ev=1 ", "history "})
                VERIFY_FAILS(call + file, 1, file + ": ");
        VERIFY_FAILS("export a.dng -o nowhere/o.jpg", 1, "there is no folder nowhere");
        QCOMPARE(QDir().entryList(), before);
    }

    void withoutOpenClItSaysWhatToInstall()
    {
        const QTemporaryDir noDrivers;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OCL_ICD_VENDORS", noDrivers.path());
        environment.remove("OCL_ICD_FILENAMES");
        for (const QString &line : QStringList{"devices", "export a.dng -o o.jpg"}) {
            const Outcome outcome = runCli(line, environment);
            QVERIFY2(outcome.failedWith(1, "pocl-opencl-icd"), qPrintable(outcome.errors));
        }
        QVERIFY(runCli("history a.dng", environment).succeeded());
    }

    void devicesAreListed()
    {
        QVERIFY(runCli("devices").output.contains(QRegularExpression(R"(\n +0  [cg]pu )")));
        VERIFY_FAILS("export a.dng -o o.jpg --device 99", 2, "99");
    }

    void operatorsAreListed()
    {
        const QJsonDocument all = QJsonDocument::fromJson(runCli("operators --json").output.toUtf8());
        QCOMPARE(all["operators"].toArray().size(), std::ssize(operatorTypes()));
        const QJsonDocument one = QJsonDocument::fromJson(runCli("operators exposure --json").output.toUtf8());
        const QJsonValue ev = one["operators"][0]["parameters"][0];
        QCOMPARE(ev["key"].toString(), "ev");
        QCOMPARE(ev["maximum"].toDouble(), findOperatorType("exposure")->parameter("ev")->range.high);
        QVERIFY(runCli("operators").output.contains("exposure.ev"));
    }

    void theReferencePageIsUpToDate()
    {
        QVERIFY2(runCli("operators --markdown").output.toUtf8() ==
                     bytesIn(QString::fromUtf8(CALOTYPE_DOCS "/reference/operators.md")),
                 "Rewrite it with: ./run --cli operators --markdown > docs/reference/operators.md");
    }

    void theBenchmarkTimesEachStep()
    {
        const Outcome outcome = runCli("bench a.dng --plain --set exposure.ev=1 --runs 1");
        QVERIFY2(outcome.succeeded(), qPrintable(outcome.errors));
        QVERIFY(outcome.output.contains("64 x 48"));
        QVERIFY2(outcome.output.contains(QRegularExpression(R"(\n  exposure +[\d.]+ ms +\d+% +[\d.]+ x copy\n)")),
                 qPrintable(outcome.output));
    }
};

QTEST_GUILESS_MAIN(CallsTest)
#include "calls_test.moc"
