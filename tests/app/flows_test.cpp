#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/app/cli_process.h"
#include "tests/app/grey_photos.h"
#include "tests/support/lens_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>
#include <filesystem>

using namespace calotype;
using namespace calotype::test;

namespace {

// The linear value of an export, in thousandths; -1 if it fails.
int exported(const QString &arguments)
{
    const Outcome outcome = runCli("export -o linear.tif --overwrite --depth 32 --profile linear-srgb " + arguments);
    return outcome.succeeded() ? int(std::lround(1000 * centreOf<float>("linear.tif"))) : -1;
}

QJsonDocument historyOf(const QString &photo)
{
    return QJsonDocument::fromJson(runCli("history --json " + photo).output.toUtf8());
}

} // namespace

// What the command line does to files.
class FlowsTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("LC_ALL", "C");
        qunsetenv("LOCPATH");
        writeGreyRaw("a.dng", 0.1);
    }

    static void autoLightIsOneStepAndYieldsToSet()
    {
        writeGreyRaw("dark.dng", 0.01);
        VERIFY_SUCCEEDS("edit dark.dng --auto-light --set exposure.contrast=-7");
        const QList<Step> steps = readSidecar(sidecarPath("dark.dng")).value().steps();
        QCOMPARE(steps.size(), 1);
        QCOMPARE(toText(steps[0].values.value("contrast")), "-7");
        QVERIFY(std::get<double>(steps[0].values.value("ev")) > 2);
        QCOMPARE(exported("dark.dng --no-sidecar --auto-light --set exposure.contrast=-7"), exported("dark.dng"));
    }

    void exportingAndLookingWriteNoSidecar()
    {
        QCOMPARE(exported("a.dng --plain"), 100);
        QCOMPARE(exported("a.dng --plain --set exposure.ev=1"), 200);
        QVERIFY(exported("a.dng") > 100);
        QVERIFY(runCli("history a.dng").output.startsWith("*  0"));
        QVERIFY(!QFile::exists("a.dng.xmp"));
    }

    static void aPlainExportKeepsOnlyAMandatoryWarp()
    {
        for (const bool isOptional : {false, true}) {
            // It enlarges the left end, so that the middle comes from a quarter of the way along.
            const QByteArray warp = warpOpcode(1, isOptional, 1, {0.375, 0, 0, 0, 0, 0, 0.1, 0.5});
            writeDng("ramp.dng", {200, 48}, [](int x, int) { return Vector3{x / 200.0, x / 200.0, x / 200.0}; },
                     {.opcodeList3 = opcodeList({warp})});
            QVERIFY(std::abs(exported("ramp.dng --plain") - (isOptional ? 500 : 250)) < 5);
        }
    }

    void editsAreKeptUndoneAndRedone()
    {
        VERIFY_SUCCEEDS("edit a.dng --set exposure.ev=1");
        VERIFY_SUCCEEDS("edit a.dng --set exposure.ev=3 --set exposure.ev=2 --set sharpen.amount=0.5");
        QCOMPARE(historyOf("a.dng")["steps"].toArray().size(), 3);
        QCOMPARE(historyOf("a.dng")["steps"][1]["values"]["ev"].toDouble(), 2);
        QCOMPARE(exported("a.dng --plain"), 400);
        QCOMPARE(exported("a.dng --plain --no-sidecar"), 100);
        QCOMPARE(exported("a.dng --plain --set exposure.enabled=false"), 100);

        VERIFY_SUCCEEDS("edit a.dng --undo --undo");
        QCOMPARE(exported("a.dng --plain"), 200);
        QCOMPARE(runCli("history a.dng").output.count("(undone)"), 2);
        VERIFY_FAILS("edit a.dng --undo --undo", 1, "not enough steps to undo");
        VERIFY_SUCCEEDS("edit a.dng --redo --compress");
        QCOMPARE(historyOf("a.dng")["steps"].toArray().size(), 1);
        QCOMPARE(exported("a.dng --plain"), 400);
    }

    void aPresetIsOneGroup()
    {
        writeSidecar("look.dng.xmp", History());
        writeGreyRaw("look.dng", 0.1);
        VERIFY_SUCCEEDS("edit look.dng --set exposure.ev=1 --set sharpen.amount=1");
        VERIFY_SUCCEEDS("edit a.dng --preset look.dng.xmp --set exposure.ev=2");
        QCOMPARE(historyOf("a.dng")["groups"][0]["count"].toInt(), 2);
        QVERIFY(runCli("history a.dng").output.contains("look.dng.xmp\n   1    exposure"));
        VERIFY_SUCCEEDS("edit a.dng --undo --undo");
        QCOMPARE(historyOf("a.dng")["cursor"].toInt(), 0);
        VERIFY_SUCCEEDS("edit a.dng --redo");
        QCOMPARE(historyOf("a.dng")["cursor"].toInt(), 2);
        putBytes("sepia", "A file that has a preset's name");
        VERIFY_SUCCEEDS("edit a.dng --preset sepia");
        QCOMPARE(historyOf("a.dng")["groups"][1]["name"].toString(), "Preset: sepia");
    }

    static void amountsMatchesAndCamerasPresetsAreOnTheCommandLine()
    {
        QCoreApplication::setApplicationName("calotype"); // For the presets' folder.
        writeGreyRaw("model.dng", 0.1);
        VERIFY_SUCCEEDS("edit model.dng --set exposure.ev=1");
        camera_presets::set(camera_presets::Camera::of("a.dng"), "sepia");
        VERIFY_SUCCEEDS("edit a.dng --preset vivid --preset-amount 200 --match-exposure model.dng");
        camera_presets::set(camera_presets::Camera::of("a.dng"), {});
        const Edit edit = readEditFile("a.dng.xmp").edit();
        QVERIFY(edit.isActive({"monochrome"}));
        QCOMPARE(toText(edit.find({"colour"})->values.at("vibrance")), "70");
        QCOMPARE(toText(edit.find({"exposure"})->values.at("ev")), "1");

        writeGreyRaw("local.dng", 0.1);
        VERIFY_SUCCEEDS(
            R"(edit local.dng --mask Spot={"""parts""":[{"""shape""":"""radial"""}]} --set exposure.mask=Spot )"
            "--set exposure.ev=-2");
        VERIFY_SUCCEEDS("edit local.dng --match-exposure model.dng");
        const Edit local = readEditFile("local.dng.xmp").edit();
        QCOMPARE(toText(local.find({"exposure"})->values.at("ev")), "-2");
        QVERIFY(local.isActive({"exposure", 2}));
        QCOMPARE(toText(local.find({"exposure", 2})->values.at("ev")), "1");
    }

    void annotationsAreSetAndLeaveTheEditAlone()
    {
        const Photo photo{m_folder->filePath("a.dng")};
        VERIFY_SUCCEEDS(
            "edit a.dng --rating 4 --label Red --title \"<a> & %1\" --keywords \"x, y z,,x\" --copyright Me");
        QVERIFY(readRecord(photo) == (Record{.annotations = {4, ColourLabel::Red, "<a> & %1", {"x", "y z"}, "Me"}}));
        VERIFY_SUCCEEDS("edit a.dng --rating rejected --label none --keywords=");
        QVERIFY(readRecord(photo).annotations ==
                (Annotations{.rating = -1, .title = "<a> & %1", .copyright = "Me", .starsOfReject = 4}));
        QCOMPARE(historyOf("a.dng")["annotations"]["title"].toString(), "<a> & %1");
    }

    void aVirtualCopyStartsAsThePhotoAndGoesItsOwnWay()
    {
        VERIFY_FAILS("history a.dng --copy 2", 1, "no virtual copy 2");
        VERIFY_FAILS("export a.dng --copy 2 -o a.jpg", 1, "no virtual copy 2");
        VERIFY_SUCCEEDS("edit a.dng --set exposure.ev=1");
        VERIFY_SUCCEEDS("edit a.dng --copy 2");
        QCOMPARE(exported("a.dng --plain --copy 2"), 200);
        VERIFY_SUCCEEDS("edit a.dng --copy 2 --set exposure.ev=2");
        QCOMPARE(exported("a.dng --plain --copy 2"), 400);
        QCOMPARE(exported("a.dng --plain"), 200);
    }

    void editsMadeAtOnceAreAllKept()
    {
        std::array<QProcess, 4> editors;
        for (std::size_t index = 0; index < editors.size(); ++index)
            editors[index].start(CALOTYPE_CLI, {"edit", "a.dng", "--set", QString("exposure.ev=%1").arg(index + 1)});
        for (QProcess &editor : editors)
            QVERIFY(editor.waitForFinished(-1) && editor.exitCode() == 0);
        QCOMPARE(historyOf("a.dng")["steps"].toArray().size(), 4);
    }

    void anEditMovesToOtherPhotos()
    {
        writeGreyRaw("b.dng", 0.05);
        writeSidecar("a.dng.xmp", History()); // No default look, so that the values are easy to foresee.
        VERIFY_SUCCEEDS("edit a.dng --set exposure.ev=1");
        QCOMPARE(exported("b.dng --sidecar a.dng.xmp"), 100);
        QCOMPARE(exported("b.dng --plain --preset a.dng.xmp"), 100);
        QCOMPARE(exported("b.dng --plain --set exposure.ev=2 --preset a.dng.xmp"), 200);
    }

    void everyOperatorSurvivesTheSidecar()
    {
        const SourcePointer source = decode("a.dng");
        History history = History::startFor(*source);
        for (const OperatorType &type : operatorTypes())
            history.push(type.defaults(*source));
        writeSidecar("a.dng.xmp", history);
        QCOMPARE(readSidecar("a.dng.xmp"), history);
    }

    void aDamagedSidecarStopsItsPhoto()
    {
        putBytes("a.dng.xmp", "<x:xmpmeta");
        VERIFY_FAILS("export a.dng -o a.jpg", 1, "a.dng.xmp: ");
        VERIFY_FAILS("edit a.dng --set exposure.ev=1", 1, "a.dng.xmp: ");
        QCOMPARE(bytesIn("a.dng.xmp"), "<x:xmpmeta");
        QVERIFY(QFile::remove("a.dng.xmp") && QFile::link("unplugged/a.dng.xmp", "a.dng.xmp"));
        VERIFY_FAILS("export a.dng -o a.jpg", 1, "a link to a file that is not there");
        QCOMPARE(exported("a.dng --plain --no-sidecar"), 100);
    }

    void outputOptionsShapeTheFile()
    {
        VERIFY_SUCCEEDS("export a.dng -o small.PNG --plain --size 32 --depth 16");
        QCOMPARE(decode("small.PNG")->size(), QSize(32, 24));
        QCOMPARE(centreOf<quint16>("small.PNG") / 257, 89); // 0.1 in sRGB.
        VERIFY_SUCCEEDS("export a.dng -o part.jpg --plain --region 8,4,20,10 --tile 16");
        QCOMPARE(decode("part.jpg")->size(), QSize(20, 10));
        QCOMPARE(centreOf<quint8>("part.jpg"), 89);
        QVERIFY(bytesIn("part.jpg").contains("Test camera"));
        VERIFY_SUCCEEDS("export a.dng -o bare.avif --plain --depth 12 --sharpen high --metadata none");
        QCOMPARE(centreOf<quint16>("bare.avif") / 512, 44);
        QVERIFY(!bytesIn("bare.avif").contains("Test camera"));
        QVERIFY(runCli("export a.dng -o timed.jpg --timings").errors.contains("\n  display "));
    }

    void aBatchGoesOnAfterAFailureAndKeepsNamesApart()
    {
        writeGreyRaw("other/a.dng", 0.2);
        writeGreyRaw("a-2.dng", 0.3);
        VERIFY_FAILS(
            "export a.dng missing.dng other/a.dng a-2.dng -o out/new --format png --no-dither --plain --overwrite", 1,
            "missing.dng");
        QCOMPARE(QDir("out/new").entryList(QDir::Files).size(), 3);
        QCOMPARE(centreOf<quint8>("out/new/a.png"), 89);
        QCOMPARE(centreOf<quint8>("out/new/a-3.png"), 124);
        QCOMPARE(centreOf<quint8>("out/new/a-2.png"), 149);
    }

    void filesAreReplacedOnlyOnRequestAndOriginalsNever()
    {
        putBytes("a.jpg", "precious");
        VERIFY_FAILS("export a.dng -o a.jpg", 1, "a.jpg: the file exists");
        QCOMPARE(bytesIn("a.jpg"), "precious");
        VERIFY_SUCCEEDS("export a.dng -o a.jpg --overwrite");

        const QByteArray original = bytesIn("a.jpg");
        QVERIFY(QFile::link(m_folder->path(), "link"));
        VERIFY_FAILS("export a.jpg -o link/a.jpg --overwrite --size 8", 1, "never overwritten");
        QCOMPARE(runCli("export a.dng a.jpg -o . --format jpeg --overwrite --size 8").status, 1);
        QCOMPARE(bytesIn("a.jpg"), original);
    }

    void anyNameWorks_data()
    {
        QTest::addColumn<QByteArray>("locale");
        QTest::addColumn<QByteArray>("point");
        QTest::newRow("plain") << QByteArray("C") << QByteArray(".");
        QTest::newRow("decimal comma") << QByteArray("de_DE.UTF-8") << QByteArray(",");
    }

    void anyNameWorks()
    {
        QFETCH(QByteArray, locale);
        QFETCH(QByteArray, point);
        // Few machines have it installed, and without it the C library quietly keeps the point.
        if (locale != "C") {
            if (!QFile::exists("/usr/share/i18n/locales/de_DE"))
                QSKIP("The sources of the locales are not installed");
            QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder->filePath("de_DE.UTF-8")}),
                     0);
            qputenv("LOCPATH", QFile::encodeName(m_folder->path()));
        }
        qputenv("LC_ALL", locale);
        QProcess question;
        question.start("locale", {"decimal_point"});
        QVERIFY(question.waitForFinished(-1));
        QCOMPARE(question.readAllStandardOutput().trimmed(), point);

        const QString name = QString::fromUtf8("-é 写真 📷 100%1 %s {name} 'x' \"y\"");
        const QString file = name + '/' + name + ".DNG";
        writeGreyRaw(file, 0.1);
        const auto run = [](const QStringList &words) { return QProcess::execute(CALOTYPE_CLI, words); };
        QCOMPARE(run({"edit", "--set", "exposure.ev=1.5", "--title", name, "--", file}), 0);
        QVERIFY(bytesIn(sidecarPath(file)).contains(":ev>1.5<"));
        QCOMPARE(run({"export", "--plain", "--output=" + name + "/%2/", "--", name}), 0);
        const QString jpeg = name + "/%2/" + name + ".jpg";
        QVERIFY(std::abs(centreOf<quint8>(jpeg) - 144.9) < 1); // 0.283 in sRGB, dithered.
        QCOMPARE(readRecord({m_folder->filePath(jpeg)}).annotations.title, name);

        // A table that halves, and a layer that brings the light back, by way of a preset.
        const QString stem = name + '/' + name;
        putBytes(stem + ".CUBE", "LUT_1D_SIZE 2\n0 0 0\n0.5 0.5 0.5\n");
        putBytes(stem + ".ICC", Profile::named("linear-srgb").icc());
        QCOMPARE(run({"edit", "--set", "lut.file=" + stem + ".CUBE", "--set", "composite.image=" + jpeg, "--set",
                      "composite.mode=lighten", "--", file}),
                 0);
        QCOMPARE(run({"export", "--plain", "--preset=" + file + ".xmp", "--profile=" + stem + ".ICC", "--depth=32",
                      "--output=table.tif", "--set", "composite.enabled=false", "a.dng"}),
                 0);
        QVERIFY(std::abs(centreOf<float>("table.tif") - 0.0657) < 0.002); // Half of 144.9 in sRGB.
        QCOMPARE(run({"export", "--plain", "--preset=" + file + ".xmp", "--output=layer.jpg", "a.dng"}), 0);
        QVERIFY(std::abs(centreOf<quint8>("layer.jpg") - 144.9) < 1.5);
    }

    void aNameMayStartWithAColon()
    {
        writeGreyRaw("shoot/:b.dng", 0.1);
        QVERIFY(QDir::setCurrent("shoot"));
        VERIFY_SUCCEEDS("edit :b.dng --rating 2");
        VERIFY_SUCCEEDS("export . -o out --rating 2");
        QVERIFY(QFile::exists("out/:b.jpg"));
    }

    void aNameThatIsNotUtf8GetsOneLine()
    {
        QProcess shell; // Qt has no way to pass such a name.
        shell.start("sh", {"-c", R"(name=$(printf 'caf\351.dng'); mv a.dng $name; "$0" export $name -o a.jpg
                                    status=$?; rm $name; exit $status)",
                           CALOTYPE_CLI});
        QVERIFY(shell.waitForFinished(-1));
        QCOMPARE(shell.exitCode(), 1);
        QVERIFY(shell.readAllStandardError().endsWith(".dng: only files whose names are in UTF-8 can be opened\n"));
    }

    void aFolderTellsOfNamesThatAreNotUtf8()
    {
        writeGreyRaw("old/a.dng", 0.1);
        for (const char *name : {"old/caf\xe9.dng", "old/\xe9t\xe9.JPG", "old/caf\xe9.txt", "old/.caf\xe9.dng"})
            std::filesystem::copy_file("a.dng", name);
        const Outcome outcome = runCli("export old -o out");
        std::filesystem::remove_all("old");
        QVERIFY2(outcome.failedWith(1, "old: only photos whose names are in UTF-8 can be opened; 2 left out"),
                 qPrintable(outcome.errors));
        QCOMPARE(QDir("out").entryList(QDir::Files), QStringList{"a.jpg"});
    }
};

QTEST_GUILESS_MAIN(FlowsTest)
#include "flows_test.moc"
