#include "pipeline/export/batch_run.h"
#include "pipeline/export/destinations.h"
#include "pipeline/export/saved_settings.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/sidecar/record.h"
#include "tests/app/cli_process.h"
#include "tests/app/grey_photos.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"
#include "tests/support/tags.h"

#include <QDirIterator>
#include <QTest>

#include <pty.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace calotype;
using namespace calotype::test;
using namespace std::chrono_literals;

namespace {

Photo photo(const QString &path, int copy = 1)
{
    return {QFileInfo(path).absoluteFilePath(), copy};
}

void annotate(const QString &path, const Annotations &annotations)
{
    updateRecord(photo(path), [&](Record &record) { record.annotations = annotations; });
}

// All that is in it and below it, as one line.
QString filesIn(const QString &folder)
{
    QStringList files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        files += each.next().mid(folder.size() + 1);
    files.sort();
    return files.join(' ');
}

// As a scanner's: with no word of where it comes from.
void writeScan(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    encode(rampBitmap({32, 24}, 3, Sample::UInt8), path, {.metadata = KeptMetadata::None});
}

void writeCameraJpeg(const QString &path)
{
    writeScan(path);
    addTags(path, {{"Exif.Image.Make", "Synthetic"}});
}

} // namespace

// Exporting many photos: their names, what is never overwritten, and being interrupted.
class BatchTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;

private slots:
    void initTestCase()
    {
        QCoreApplication::setApplicationName("calotype");
        prepareExiv2();
    }

    void init()
    {
        m_folder.emplace();
        qputenv("LC_ALL", "C");
        writeGreyRaw("shoot/a.dng", 0.1);
    }

    void tokensAreFilledIn()
    {
        addTags("shoot/a.dng", {{"Exif.Photo.DateTimeOriginal", "2024:03:09 17:05:59"}});
        const auto name = [](const QString &pattern, int copy = 1) {
            return NamePattern(pattern).nameOf(photo("shoot/a.dng", copy), {3, ColourLabel::Blue, "Dawn"}, 7);
        };
        QCOMPARE(name("{year}/{month}.{day}/{date}_{time}"), "2024/03.09/2024-03-09_170559");
        QCOMPARE(name("{folder} {name} {rating} {label} {title}"), "shoot a 3 blue Dawn");
        QVERIFY(name("{camera}").endsWith("Test camera"));
        QCOMPARE(name("{sequence}-{sequence:1}-{sequence:5}"), "007-7-00007");
        QCOMPARE(name("{name}", 2), "a_v2");
        QCOMPARE(name("{name}.{copy}", 2), "a.2");
    }

    void usersTextStaysText()
    {
        const auto name = [](const QString &pattern, const QString &title) {
            return NamePattern(pattern).nameOf(photo("shoot/a.dng"), {.title = title}, 1);
        };
        QCOMPARE(name("{title}", "../../up"), "_._.._up");
        QCOMPARE(name("{title}/{name}", "/etc"), "_etc/a");
        QCOMPARE(name("{title}/{title}", ""), "a");
        QCOMPARE(name(".{title}./{name}", ""), "a");
        QCOMPARE(name("{title}", "{name} %1 $HOME\na:b"), "{name} %1 $HOME a_b");
        QCOMPARE(NamePattern("{name}/x").nameOf(photo("shoot/...dng"), {}, 1), "x");

        annotate("shoot/a.dng", {.title = QString::fromUtf8("x📷").repeated(200)});
        VERIFY_SUCCEEDS("export shoot -o long --name {title}");
        QCOMPARE(filesIn("long"), QString::fromUtf8("x📷").repeated(46) + "x.jpg");

        annotate("shoot/a.dng", {.title = "door"});
        QVERIFY(QFile::link(m_folder->filePath("shoot"), "long/door"));
        VERIFY_FAILS("export shoot -o long --name {title}/deep/{name}", 1, "a link leads out of the folder");
        QCOMPARE(filesIn("shoot"), "a.dng a.dng.xmp");
    }

    void aFolderIsFilteredAndHasItsCopies()
    {
        writeGreyRaw("shoot/b.DNG", 0.2);
        writeGreyRaw("shoot/c.dng", 0.3);
        putBytes("shoot/notes.txt", "Not a photo.");
        annotate("shoot/a.dng", {.rating = 3, .label = ColourLabel::Red});
        annotate("shoot/c.dng", {.rating = Annotations::rejected, .label = ColourLabel::Green});
        VERIFY_SUCCEEDS("edit shoot/a.dng --copy 2 --rating 5 --label none --set exposure.ev=1");
        VERIFY_SUCCEEDS("export shoot shoot/a.dng -o all --plain --no-dither");
        QCOMPARE(filesIn("all"), "a.jpg a_v2.jpg b.jpg c.jpg");
        QCOMPARE(centreOf<quint8>("all/a.jpg"), 89);
        QCOMPARE(centreOf<quint8>("all/a_v2.jpg"), 124);
        VERIFY_SUCCEEDS("export shoot -o kept --rating 0 --name {rating}/{sequence}");
        QCOMPARE(filesIn("kept"), "0/003.jpg 3/001.jpg 5/002.jpg");
        VERIFY_SUCCEEDS("export shoot -o best --rating 4 --no-sidecar");
        QCOMPARE(filesIn("best"), "a_v2.jpg");
        VERIFY_SUCCEEDS("export shoot -o marked --label red --label green");
        QCOMPARE(filesIn("marked"), "a.jpg c.jpg");
        VERIFY_FAILS("export shoot -o none --label purple", 0, "No photo passes");
        QVERIFY(QDir().mkdir("empty"));
        VERIFY_FAILS("export empty -o none", 1, "empty: there are no photos");
        putBytes("shoot/c.dng.xmp", "<x:xmpmeta");
        VERIFY_FAILS("export shoot -o none --label purple", 1, "c.dng.xmp: ");
        QVERIFY(!QFileInfo::exists("none"));
    }

    void namesThatACardTakesForOneAreKeptApart()
    {
        const QString composed = QString::fromUtf8("\u00e9");
        const QString decomposed = QString::fromUtf8("e\u0301");
        for (const QString &name : QStringList{"A", composed, decomposed})
            writeGreyRaw("shoot/" + name + ".dng", 0.2);
        VERIFY_SUCCEEDS(QString("export shoot/A.dng shoot/%1.dng shoot -o out --overwrite").arg(decomposed));
        QCOMPARE(filesIn("out"), QString("A.jpg a-2.jpg %1.jpg %2-2.jpg").arg(decomposed, composed));
        VERIFY_SUCCEEDS("export shoot -o same --overwrite --name x");
        QCOMPARE(filesIn("same"), "x-2.jpg x-3.jpg x-4.jpg x.jpg");
    }

    void existingFilesAreSkippedRenamedOrReplaced()
    {
        writeGreyRaw("shoot/b.dng", 0.2);
        putBytes("out/a.jpg", "old");
        VERIFY_SUCCEEDS("export shoot -o out --existing skip");
        QCOMPARE(filesIn("out"), "a.jpg b.jpg");
        VERIFY_SUCCEEDS("export shoot -o out --existing rename");
        VERIFY_SUCCEEDS("export shoot/a.dng -o out/a.jpg --existing rename");
        QCOMPARE(filesIn("out"), "a-2.jpg a-3.jpg a.jpg b-2.jpg b.jpg");
        QCOMPARE(bytesIn("out/a.jpg"), "old");
        VERIFY_SUCCEEDS("export shoot -o out --existing overwrite");
        QCOMPARE(bytesIn("out/a.jpg"), bytesIn("out/a-2.jpg"));
    }

    void aFileThatComesMeanwhileStays()
    {
        // Returns where ours went.
        const auto race = [](const QString &folder, Collision collision) {
            const Batch batch{.photos = {{photo("shoot/a.dng")}, {photo("shoot/a-2.dng")}},
                              .target = {.folder = folder, .collision = collision},
                              .options = {.format = "jpeg"}};
            return Destinations(batch).write(0, [&](const QString &path) {
                putBytes(folder + "/a.jpg", "theirs");
                putBytes(path, "ours");
            });
        };
        QCOMPARE(race("renamed", Collision::Rename).value_or(QString()), "renamed/a-3.jpg");
        QCOMPARE(filesIn("renamed"), "a-3.jpg a.jpg");
        QCOMPARE(bytesIn("renamed/a-3.jpg"), "ours");
        QVERIFY(!race("skipped", Collision::Skip));
        QVERIFY(
            refusal(Error::Kind::Failure, [&] { race("failed", Collision::Fail); }).contains("a.jpg: the file exists"));
        QCOMPARE(filesIn("skipped") + ' ' + filesIn("failed"), "a.jpg a.jpg");
        for (const QString &folder : QStringList{"renamed", "skipped", "failed"})
            QCOMPARE(bytesIn(folder + "/a.jpg"), "theirs");
    }

    void noOriginalIsOverwritten()
    {
        writeCameraJpeg("shoot/a.jpg");
        writeScan("shoot/scan.jpg");
        writeCameraJpeg("elsewhere/a.jpg");
        writeScan("edited/a.jpg");
        annotate("edited/a.jpg", {.rating = 1});
        QVERIFY(QDir().mkdir("soft") && QDir().mkdir("hard") && QFile::link("shoot", "door"));
        QVERIFY(QFile::link("../shoot/scan.jpg", "soft/a.jpg"));
        std::filesystem::create_hard_link("shoot/a.dng", "hard/a.jpg");
        // Once it is among the photos, even an export is an original.
        VERIFY_SUCCEEDS("export shoot/a.dng -o shoot/made.jpg");
        annotate("shoot/a.dng", {.rating = 5});

        const std::map<QString, QString> calls{{"shoot/a.jpg", "shoot/a.dng -o door"},
                                               {"shoot/scan.jpg", "shoot/a.dng -o shoot/scan.jpg"},
                                               {"shoot/made.jpg", "shoot --rating 5 -o shoot --name made"},
                                               {"elsewhere/a.jpg", "shoot/a.dng -o elsewhere"},
                                               {"edited/a.jpg", "shoot/a.dng -o edited"},
                                               {"soft/a.jpg", "shoot/a.dng -o soft"},
                                               {"hard/a.jpg", "shoot/a.dng -o hard"}};
        for (const auto &[original, call] : calls) {
            const QByteArray before = bytesIn(original);
            VERIFY_FAILS("export --overwrite --size 8 " + call, 1, "original, which is never overwritten");
            QCOMPARE(bytesIn(original), before);
        }
        QVERIFY(QFile::link("../nothing.jpg", "soft/a.png"));
        VERIFY_FAILS("export shoot/a.dng -o soft/a.png --overwrite", 1, "this is a link");
    }

    void anEarlierExportIsKnownForOne()
    {
        // A copy has lost the file system's mark, so only its metadata tells.
        VERIFY_SUCCEEDS("export shoot/a.dng -o first.jpg");
        putBytes("shoot/a.jpg", bytesIn("first.jpg"));
        VERIFY_SUCCEEDS("export shoot/a.dng -o shoot --overwrite --size 16");
        QCOMPARE(decode("shoot/a.jpg")->size(), QSize(16, 12));

        // This keeps the mark.
        writeCameraJpeg("camera.jpg");
        putBytes("shoot/a.jpg", bytesIn("camera.jpg"));
        VERIFY_FAILS("export shoot/a.dng -o shoot --overwrite", 1, "never overwritten");
    }

    void savedSettingsYieldToOptions()
    {
        ExportSettings settings;
        settings.set("folder", "prints");
        settings.set("name", QString::fromUtf8("é, {name}"));
        settings.set("format", "tiff");
        settings.set("depth", "32");
        settings.set("size", "32");
        savedSettings::save("../50% wide", settings);
        QCOMPARE(savedSettings::list().back().key, "../50% wide");
        VERIFY_SUCCEEDS("export shoot --settings \"../50% wide\"");
        const SourcePointer made = decode(QString::fromUtf8("shoot/prints/é, a.tif"));
        QVERIFY(made->size() == QSize(32, 24) && made->pixels.sample() == Sample::Float32);
        VERIFY_SUCCEEDS("export shoot --settings \"../50% wide\" -o here --format jpeg --name x --size 16");
        QCOMPARE(decode("here/x.jpg")->size(), QSize(16, 12));
        VERIFY_SUCCEEDS("export shoot --settings web");
        QCOMPARE(filesIn("shoot/web"), "a.jpg");
        VERIFY_FAILS("export shoot --settings shoot/a.dng", 2, "no export settings");
        putBytes("mine.ini", "size=16\nmetdata=none\n");
        VERIFY_FAILS("export shoot --settings mine.ini", 2,
                     "mine.ini: unknown key 'metdata'; the nearest are metadata");
        putBytes("mine.ini", "quality=500\n");
        VERIFY_FAILS("export shoot --settings mine.ini", 2, "mine.ini: quality: 500 is outside");
        VERIFY_FAILS("export shoot --settings mine.ini --quality 0", 2, "--quality: 0 is outside");
        putBytes("mine.ini", "folder=mine\nprofile=gone.icc\n");
        VERIFY_SUCCEEDS("export shoot --settings mine.ini --profile srgb");
        QCOMPARE(filesIn("shoot/mine"), "a.jpg");
    }

    void threadsMakeTheSameFiles()
    {
        for (int index = 1; index < 12; ++index)
            writeGreyRaw(QString("shoot/%1.dng").arg(index), 0.02 * index);
        VERIFY_SUCCEEDS("export shoot -o one --jobs 1 --set tonemap.operator=drago");
        VERIFY_SUCCEEDS("export shoot -o many --jobs 8 --set tonemap.operator=drago");
        QCOMPARE(filesIn("one").count(".jpg"), 12);
        for (const QString &file : filesIn("one").split(' '))
            QCOMPARE(bytesIn("many/" + file), bytesIn("one/" + file));
    }

    void anInterruptionLeavesOnlyWholeFiles_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("terminated") << SIGTERM;
        QTest::newRow("killed") << SIGKILL;
    }

    void anInterruptionLeavesOnlyWholeFiles()
    {
        QFETCH(int, signal);
        constexpr int count = 200;
        writeDng("large.dng", {900, 600}, [](int x, int y) { return Vector3{x * y % 97 / 97.0, 0.2, y % 13 / 13.0}; });
        QVERIFY(QDir().mkdir("many"));
        for (int index = 0; index < count; ++index)
            QVERIFY(QFile::link("../large.dng", QString("many/%1.dng").arg(index)));
        QProcess process;
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start(CALOTYPE_CLI, {"export", "many", "-o", "out", "--format", "png"});
        QVERIFY(QTest::qWaitFor([] { return !filesIn("out").isEmpty(); }, 300'000));
        QCOMPARE(::kill(pid_t(process.processId()), signal), 0);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.readAllStandardError(), "");
        const QStringList files = filesIn("out").split(' ');
        QVERIFY(files.size() < count);
        // A kill may fall between a file's being whole and its getting its name.
        for (const QString &file : files) {
            QVERIFY2(file.endsWith(".png") || (signal == SIGKILL && file.contains(".part")), qPrintable(file));
            QCOMPARE(decode("out/" + file)->size(), QSize(900, 600));
        }
    }

    void aTerminalShowsProgress()
    {
        writeGreyRaw("shoot/b.dng", 0.2);
        putBytes("out/b.jpg", "old");
        int ours = -1;
        int theirs = -1;
        QCOMPARE(::openpty(&ours, &theirs, nullptr, nullptr, nullptr), 0);
        QProcess process;
        process.setChildProcessModifier([theirs] { ::dup2(theirs, STDERR_FILENO); });
        process.start(CALOTYPE_CLI, {"export", "shoot", "-o", "out", "--existing", "skip"});
        QVERIFY(process.waitForFinished(-1));
        ::close(theirs);
        QByteArray shown;
        for (char letter = 0; ::read(ours, &letter, 1) == 1;)
            shown += letter;
        ::close(ours);
        QVERIFY2(shown.contains("#] 2 of 2") && shown.endsWith(" \r1 exported, 1 skipped\r\n"), shown.constData());
    }

    void timeLeftIsTold()
    {
        QCOMPARE((Progress{.total = 50, .finished = 9}).text(), "10 of 50");
        QCOMPARE((Progress{50, 9, 1, 0.5}).text(), "10 of 50, 20 s left");
        QCOMPARE((Progress{50, 9, 1, 6}).text(), "10 of 50, 4 min left");
        QCOMPARE((Progress{1010, 9, 1, 7.5}).text(), "10 of 1010, 2 h 5 min left");
    }

    void photosWaitForMemory()
    {
        MemoryGate gate(1000);
        std::stop_source stop;
        const auto enter = [&] { const MemoryGate::Pass pass(gate, 10, stop.get_token()); };
        std::optional<MemoryGate::Pass> large(std::in_place, gate, 1'000'000, stop.get_token());
        std::future<void> next = std::async(std::launch::async, enter);
        QCOMPARE(next.wait_for(100ms), std::future_status::timeout);
        large->correct(500);
        next.get();

        large->correct(501);
        next = std::async(std::launch::async, enter);
        QCOMPARE(next.wait_for(100ms), std::future_status::timeout);
        stop.request_stop();
        QCOMPARE(refusal(Error::Kind::Cancelled, [&] { next.get(); }), "cancelled");
    }
};

QTEST_GUILESS_MAIN(BatchTest)
#include "batch_test.moc"
