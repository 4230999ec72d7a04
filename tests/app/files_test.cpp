#include "pipeline/core/folder_lock.h"
#include "pipeline/library/file_groups.h"
#include "pipeline/library/move_journal.h"
#include "pipeline/library/photo_import.h"
#include "pipeline/library/photo_moves.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "pipeline/sidecar/unsaved_store.h"
#include "tests/app/cli_process.h"
#include "tests/app/faulty_disk.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

// Importing, renaming and moving, on disks that fail and in processes that are killed.
class FilesTest : public QObject {
    Q_OBJECT

    using Tree = QMap<QString, QByteArray>;

private slots:
    void initTestCase() { QCoreApplication::setApplicationName("calotype"); } // To share the program's data folder.
    void init() { startAfresh(); }
    void cleanup() { faults = {}; }

    void aCardIsImported()
    {
        put("card", m_card);
        put("card", {{"MISC/AUTPRINT.MRK", "print"}});
        const QDateTime taken(QDate(2021, 3, 4), QTime(12, 0));
        for (const QString &name : m_card.keys()) {
            QFile file("card/" + name);
            QVERIFY(file.open(QIODevice::Append) && file.setFileTime(taken, QFile::FileModificationTime));
        }
        const Tree card = treeOf("card");
        const Outcome outcome = runCli("import card --to out --name {year}/{name} --backup safe");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "calotype-cli: " + path("card/MISC/AUTPRINT.MRK") + ": it was not copied\n");
        QCOMPARE(outcome.output, "Files: 4 imported, 4 backed up\n");
        QCOMPARE(textOf("out/2021"), "CLIP.MP4=clip IMG_1-2.JPG=jpeg2 IMG_1.JPG=jpeg1 IMG_1.NEF=raw1 "
                                     "IMG_1.NEF.2.xmp=copy IMG_1.NEF.xmp=edit IMG_1.xmp=shared");
        QCOMPARE(treeOf("safe"), treeOf("out"));
        QCOMPARE(treeOf("card"), card);
        QCOMPARE(QFileInfo("safe/2021/IMG_1.NEF").lastModified(), taken);
    }

    void whatIsThereIsSkippedUnderAnyName()
    {
        put("card", m_card);
        put("out", {{"old/sea.nef", "raw1"}, {"old/sea.nef.xmp", "newer"}, {"IMG_1.JPG", "jpeg3"}, {"CLIP.xmp", "x"}});
        const ImportResult result = importCard("{name}", "safe");
        QCOMPARE(textOf("out"), "CLIP-2.MP4=clip CLIP.xmp=x IMG_1-2.JPG=jpeg2 IMG_1.JPG=jpeg3 old/sea.JPG=jpeg1 "
                                "old/sea.nef=raw1 old/sea.nef.2.xmp=copy old/sea.nef.xmp=newer old/sea.xmp=shared");
        QCOMPARE(result.text(), "Files: 3 imported, 1 there already, 4 backed up");
        QCOMPARE(result.superseded, QStringList{path("card/DCIM/100/IMG_1.NEF.xmp")});
        QCOMPARE(bytesIn("safe/old/sea.NEF"), "raw1");

        QVERIFY(QFile::remove("safe/CLIP-2.MP4"));
        QCOMPARE(importCard("other-{sequence}", "safe").text(), "Files: 0 imported, 4 there already, 1 backed up");
        QCOMPARE(bytesIn("safe/CLIP-2.MP4"), "clip");
    }

    void changesToALockedCardComeAlong()
    {
        put("card", {{"a.jpg", "a"}});
        keepUnsaved(Photo{path("card/a.jpg")}, [](Record &record) { record.annotations.rating = 2; });
        QCOMPARE(importCard("b").errors, QStringList());
        QCOMPARE(readRecord({path("out/b.jpg")}).annotations.rating, 2);
        QCOMPARE(textOf("card"), "a.jpg=a");

        // Also if a kill has come after the sidecar was copied.
        const Photo photo{path("card/a.jpg")};
        updateRecord(photo, [](Record &record) { record.annotations.rating = 1; });
        putBytes("out/b.jpg.xmp", bytesIn(photo.sidecar()));
        keepUnsaved(photo, [](Record &record) { record.annotations.rating = 5; });
        QCOMPARE(importCard("b").errors, QStringList());
        QCOMPARE(readRecord({path("out/b.jpg")}).annotations.rating, 5);
    }

    void theFileItselfOrOneInABinIsNoDuplicate()
    {
        put("card", {{"a.jpg", "a"}, {"b.jpg", "b"}});
        put("out", {{"#recycle/a.jpg", "a"}, {"$RECYCLE.BIN/S-1/R1.jpg", "a"}});
        QCOMPARE(::link("card/b.jpg", "out/same.jpg"), 0);
        QCOMPARE(importCard().text(), "Files: 2 imported");
    }

    void aServersPreviewsAndBinsAreNotImported()
    {
        put("card",
            {{"a.jpg", "a"}, {"@eaDir/a.jpg/THUMB.jpg", "small"}, {"@Recycle/b.jpg", "b"}, {"Recycler/c.jpg", "c"}});
        QCOMPARE(importCard().left, QStringList({path("card/@eaDir"), path("card/@Recycle")}));
        QCOMPARE(textOf("out"), "a.jpg=a c.jpg=c");
        QCOMPARE(runCli("find card").output, path("card/a.jpg") + '\n' + path("card/Recycler/c.jpg") + '\n');
    }

    void anImportThatIsCancelledBeforeASidecarIsNotComplete()
    {
        put("card", {{"a.jpg", "a"}, {"a.wav", "memo"}});
        FileProgress progress;
        faults.beforeRename = [&](const char *) { progress.isCancelled = true; };
        QCOMPARE(importPhotos({"card", "out"}, progress).errors, QStringList{"Cancelled"});
        QCOMPARE(textOf("out"), "a.jpg=a");
    }

    void onlyTheSameBytesAreADuplicate()
    {
        QByteArray bytes(3'000'000, 'a');
        put("out", {{"a.NEF", bytes}});
        bytes[2'500'000] = 'b';
        put("card", {{"b.NEF", bytes}, {"c.NEF", bytes}});
        QVERIFY(QFile::link(path("card/b.NEF"), "out/link.NEF") && QFile::link(path("card"), "out/linked"));
        QCOMPARE(importCard().text(), "Files: 1 imported, 1 there already");
        QVERIFY(bytesIn("out/b.NEF") == bytes);
    }

    void aSourceOrABackupInsideTheDestinationIsNoDuplicate()
    {
        put("out", {{"new/a.jpg", "a"}, {"safe/a.jpg", "a"}});
        VERIFY_SUCCEEDS("import out/new --to out --backup out/safe");
        QCOMPARE(textOf("out"), "a.jpg=a new/a.jpg=a safe/a.jpg=a");
        QCOMPARE(runCli("import out/new --to out --name new/x").status, 1);
        QCOMPARE(textOf("out/new"), "a.jpg=a");
    }

    void wrongCallsWriteNothing()
    {
        put("card", m_card);
        QVERIFY(QFile::link(path("card/DCIM"), "link"));
        VERIFY_FAILS("import card --to card/out", 2, "never written");
        VERIFY_FAILS("import card --to link/new/out", 2, "never written");
        VERIFY_FAILS("import card --to out --backup card", 2, "never written");
        VERIFY_FAILS("import card --to out --backup ./out/", 2, "a folder of its own");
        VERIFY_FAILS("import card --to out --name ../{name}", 2, "--name");
        VERIFY_FAILS("import card", 2, "no folder");
        VERIFY_FAILS("import nothing --to out", 2, "no such folder");
        QCOMPARE(treeOf("card"), m_card);
        QVERIFY(!QFileInfo::exists("out"));
    }

    void whatStaysOnTheCardIsNamed()
    {
        put("card", m_card);
        QVERIFY(QFile::link("gone", "card/DCIM/100/IMG_0.JPG"));
        const Outcome outcome = runCli("import card/DCIM --to out");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("IMG_0.JPG: cannot read it"), qPrintable(outcome.errors));
        QVERIFY(outcome.errors.contains("PRIVATE/CLIP.MP4: it was not copied"));
        QCOMPARE(treeOf("out").size(), 6);
    }

    void aWrongCopyIsNotKept()
    {
        put("card", m_card);
        faults.garblesWrites = true;
        const ImportResult result = importCard();
        QCOMPARE(result.missing, 4);
        QVERIFY(result.errors.value(0).contains("differs"));
        QCOMPARE(textOf("out"), "");
    }

    void anImportCanBeStoppedAnywhereAndRepeated()
    {
        put("card", m_card);
        const auto run = [this] { return importCard("day/{sequence}", "safe"); };
        faults = {};
        run();
        const int calls = faults.calls;
        const Tree whole = treeOf("out");
        QCOMPARE(whole.value("day/002.JPG"), "jpeg2");
        int fullDisks = 0;
        for (int step = 0; step < 2 * calls; ++step) {
            QVERIFY(QDir("out").removeRecursively() && QDir("safe").removeRecursively());
            if (step < calls) {
                QVERIFY(isKilledAt(step + 1, run));
            } else {
                faults = {.failAt = step - calls + 1};
                const ImportResult result = run();
                fullDisks += result.errors.value(0).endsWith("the disk is full") ? 1 : 0;
                QVERIFY(!result.errors.isEmpty() || (treeOf("out") == whole && treeOf("safe") == whole));
                faults = {};
            }
            for (const Tree &tree : {treeOf("out"), treeOf("safe")})
                for (const QString &name : tree.keys())
                    QVERIFY(name.endsWith(".part") || tree[name] == whole.value(name));
            QCOMPARE(run().errors, QStringList());
            QCOMPARE(treeOf("out"), whole);
            QCOMPARE(treeOf("safe"), whole);
        }
        QCOMPARE_GT(fullDisks, 14);
        QCOMPARE(treeOf("card"), m_card);
    }

    void renamingTakesAllThatBelongsToAPhoto()
    {
        put("day", {{"a.NEF", "raw"}, {"a.JPG", "jpeg"}, {"a.JPG.xmp", "1"}, {"a.NEF.3.xmp", "2"}, {"a.xmp", "3"}});
        put("day", {{"a.tif", "tif"}, {"a.tif.xmp", "4"}, {"a.txt", "5"}, {"b.jpg", "b"}, {"X-07.png.xmp", "6"}});
        move(planRenaming({{path("day/a.NEF"), 3}, {path("day/b.jpg")}}, NamePattern("x-{sequence:2}"), 7));
        QCOMPARE(textOf("day"), "X-07.png.xmp=6 a.tif=tif a.tif.xmp=4 a.txt=5 x-07-2.JPG=jpeg x-07-2.JPG.xmp=1 "
                                "x-07-2.NEF=raw x-07-2.NEF.3.xmp=2 x-07-2.xmp=3 x-08.jpg=b");
    }

    void sidecarsAreFoundAsTheyAreRead()
    {
        put("day", {{"A.JPG", "a"}, {"a.jpg.xmp", "1"}, {"a.jpg.2.xmp", "2"}, {".b.jpg", "b"}, {".b.jpg.xmp", "3"}});
        const auto sidecars = [this] { return GroupedFolder::of(path("day")).groups.at(0).files.at(0).sidecars; };
        QCOMPARE(sidecars(), QStringList());
        faults.ignoresCase = true;
        QCOMPARE(sidecars(), QStringList({path("day/A.JPG.2.xmp"), path("day/A.JPG.xmp")}));
        faults = {};
        move(planRenaming({{path("day/.b.jpg")}}, NamePattern("c"), 1));
        QCOMPARE(bytesIn("day/c.jpg.xmp"), "3");
    }

    void editsKeepTheirFiles()
    {
        const auto prepare = [this] {
            startAfresh();
            put("old", {{"1.jpg", "A"}, {"2.jpg", "B"}, {"look.cube", "right"}});
            put("best", {{"look.cube", "wrong"}, {"2.jpg", "stranger"}});
            updateRecord({path("old/1.jpg")}, [](Record &record) {
                record.history.emplace(Edit({{{"lut"}, 1, true, {{"file", QString("look.cube")}}}}));
                record.history->push(Settings{{"composite"}, 2, true, {{"image", QString("2.jpg")}}});
                record.snapshots = {{"first", record.history->edit()}};
            });
            // Where the files were last seen is out of date now.
            QDir().rename("old", "day");
            faults = {};
            return planMoving({{path("day/1.jpg")}, {path("day/2.jpg")}}, "best");
        };
        const auto filesOf = [this](const QString &photo) {
            const Record record = readRecord({path(photo)});
            QByteArrayList files;
            for (const Edit &edit : {record.history.value().edit(), record.snapshots.at(0).edit})
                for (const auto &[id, key] : std::map<QString, QString>{{"composite", "image"}, {"lut", "file"}})
                    files += bytesIn(QFileInfo(photo).dir().filePath(toText(edit.find({id})->values.at(key))));
            return files.join(' ');
        };
        const QByteArray right = "B right B right";
        std::vector<PhotoMove> plan = prepare();
        const Record before = readRecord({path("day/1.jpg")});
        move(plan);
        const int calls = faults.calls;
        QCOMPARE(filesOf("best/1.jpg"), right);
        // As Undo does.
        for (PhotoMove &back : plan)
            std::swap(back.from, back.to);
        move(plan);
        QVERIFY(readRecord({path("day/1.jpg")}) == before);
        move(planRenaming({{path("day/2.jpg")}, {path("day/1.jpg")}}, NamePattern("new/{sequence:1}"), 1));
        QCOMPARE(filesOf("day/new/2.jpg"), right);

        for (int call = 1; call <= calls; ++call) {
            plan = prepare();
            QVERIFY(isKilledAt(call, [&] { move(plan); }));
            QCOMPARE(settleInterruptedMoves(), QStringList());
            QCOMPARE(QFileInfo::exists("day/1.jpg") ? filesOf("day/1.jpg") : filesOf("best/1.jpg"), right);
            QCOMPARE(treeOf(".").size(), 6);
        }
    }

    void editsThatStayFollowTheirLayer()
    {
        const auto withLayer = [](const QString &file) {
            return [file](Record &record) {
                record.history.emplace(Edit());
                record.history->push(Settings{{"composite"}, 2, true, {{"image", file}}});
            };
        };
        const auto prepare = [&] {
            startAfresh();
            put("day", {{"1.jpg", "layer"}, {"2.jpg", "other"}, {"user.jpg", "U"}, {"locked.jpg", "L"}});
            put("far", {{"user.jpg", "F"}});
            updateRecord({path("day/user.jpg"), 2}, withLayer("1.jpg"));
            updateRecord({path("far/user.jpg")}, withLayer("../day/1.jpg"));
            keepUnsaved(Photo{path("day/locked.jpg")}, withLayer("1.jpg"));
            QDir().mkpath(Preset::folder());
            Preset::read("far/user.jpg.xmp").write(Preset::pathFor("texture"));
            faults = {};
            // The layer's name goes to another photo.
            return planRenaming({{path("day/2.jpg")}, {path("day/1.jpg")}}, NamePattern("{sequence:1}"), 1);
        };
        const auto layers = [this] {
            const auto of = [](const QString &folder, const std::optional<History> &history) {
                return bytesIn(folder + '/' + toText(history.value().edit().find({"composite"})->values.at("image")));
            };
            return QByteArrayList{of("day", readRecord({path("day/user.jpg"), 2}).history),
                                  of("far", readRecord({path("far/user.jpg")}).history),
                                  of("day", unsavedRecord({path("day/locked.jpg")}).value().history),
                                  of(Preset::folder(), readSidecar(Preset::pathFor("texture")))};
        };
        const QByteArrayList right(4, "layer");
        move(prepare());
        const int calls = faults.calls;
        QCOMPARE(bytesIn("day/2.jpg"), "layer");
        QCOMPARE(layers(), right);
        // They are found again when it moves on from there.
        move(planMoving({{path("day/2.jpg")}}, "best"));
        move(planRenaming({{path("best/2.jpg")}}, NamePattern("texture"), 1));
        QCOMPARE(layers(), right);

        std::vector<PhotoMove> plan = prepare();
        QVERIFY(QFile::setPermissions("far/user.jpg.xmp", QFile::ReadOwner));
        QVERIFY(
            failureOf([&] { move(plan); }).contains("far/user.jpg.xmp: this edit has one of the photos as a layer"));
        QCOMPARE(bytesIn("day/1.jpg"), "layer");

        for (int call = 1; call <= calls; call += 3) {
            plan = prepare();
            QVERIFY(isKilledAt(call, [&] { move(plan); }));
            QCOMPARE(settleInterruptedMoves(), QStringList());
            QCOMPARE(layers(), right);
            QCOMPARE(treeOf(".").size(), 7);
        }
    }

    void onAShareTheLastNameIsNotRemoved()
    {
        put("day", {{"a.jpg", "a"}});
        faults.hasNoRenameFlag = true;
        // NFS does this, and then fails, when a request has to be sent again.
        faults.afterLink = [](const char *from) { ::unlink(from); };
        move(planRenaming({{path("day/a.jpg")}}, NamePattern("b"), 1));
        QCOMPARE(textOf("day"), "b.jpg=a");
    }

    void anotherCardInThePlaceIsNotTakenForTheOne()
    {
        put("day", m_day);
        faults.beforeRename = [](const char *to) {
            if (QByteArray(to).endsWith("/placing.json"))
                faults.killAt = faults.calls + 1;
        };
        QVERIFY(isKilledAt(0, [this] { move(shift()); }));
        faults = {};
        QVERIFY(QDir().rename("day", "away"));
        for (const QString &name : m_day.keys())
            putBytes("day/" + name, "another");
        QCOMPARE(settleInterruptedMoves(), QStringList());
        QVERIFY(QDir().rename("day", "other") && QDir().rename("away", "day"));
        QCOMPARE(settleInterruptedMoves(), QStringList());
        QCOMPARE(treeOf("day"), m_day);
    }

    void aFileThatAppearsIsNotReplaced()
    {
        put("day", m_day);
        faults.beforeRename = [](const char *to) {
            if (QByteArray(to).endsWith("/4.jpg.xmp"))
                putBytes("day/4.jpg.xmp", "stranger");
        };
        QVERIFY(failureOf([this] { move(shift()); }).contains("another file has it"));
        Tree wanted = m_day;
        wanted["4.jpg.xmp"] = "stranger";
        QCOMPARE(treeOf("day"), wanted);
    }

    static void aMoveIsAllOrNothing_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"chain", "swap on a share", "other drive"})
            QTest::newRow(kind) << kind;
    }

    void aMoveIsAllOrNothing()
    {
        QFETCH(const QString, kind);
        const auto prepare = [&] {
            startAfresh();
            put("day", m_day);
            UnsavedStore::lock();
            UnsavedStore({path("day/3.jpg")}).change({}, [](Record &record) { record.annotations.rating = 4; });
            faults = {.hasNoRenameFlag = kind.startsWith("swap"), .hasTwoDrives = true};
            const std::vector<Photo> photos{{path("day/3.jpg")}, {path("day/2.jpg")}, {path("day/1.NEF")}};
            return kind == "chain"         ? shift()
                   : kind == "other drive" ? planMoving(photos, "far")
                                           : planRenaming(photos, NamePattern("{sequence:1}"), 1);
        };
        std::vector<PhotoMove> plan = prepare();
        const QString before = state();
        move(plan);
        const int calls = faults.calls;
        const QString after = state();
        QVERIFY2(after.contains(kind == "chain"         ? "day/4.jpg=C**** day/4.jpg.xmp=c"
                                : kind == "other drive" ? "far/3.jpg=C**** far/3.jpg.xmp=c"
                                                        : "day/1.jpg=C**** day/1.jpg.xmp=c"),
                 qPrintable(after));

        int finished = 0;
        for (int call = 1; call <= calls; ++call) {
            plan = prepare();
            QVERIFY(isKilledAt(call, [&] { move(plan); }));
            // So is the next start, a few times.
            for (const int early : {1 + call % 3, 1 + call % 7})
                isKilledAt(early, settleInterruptedMoves);
            QCOMPARE(settleInterruptedMoves(), QStringList());
            QVERIFY2(state() == before || state() == after, qPrintable(QString::number(call) + ": " + state()));
            finished += state() == after ? 1 : 0;

            plan = prepare();
            faults.failAt = call;
            const bool isDone = failureOf([&] { move(plan); }).isEmpty();
            QCOMPARE(settleInterruptedMoves(), QStringList());
            QCOMPARE(state(), isDone ? after : before);
        }
        QVERIFY(finished > 5 && finished < calls - 5);
    }

    void theNextStartWaitsForADriveAndReplacesNothing()
    {
        put("day", m_day);
        faults.beforeRename = [](const char *to) {
            if (QByteArray(to).endsWith("/4.jpg"))
                faults.killAt = faults.calls + 1;
        };
        QVERIFY(isKilledAt(0, [this] { move(shift()); }));
        faults = {};
        QVERIFY(QDir().rename("day", "away"));
        VERIFY_SUCCEEDS("--version");
        QVERIFY(QDir().rename("away", "day"));
        putBytes("day/4.jpg", "stranger");
        QVERIFY(runCli("--version").errors.contains("A move was interrupted"));
        QCOMPARE(bytesIn("day/4.jpg"), "stranger");
        QVERIFY(!QFileInfo::exists("day/4.jpg.xmp"));

        QVERIFY(QFile::remove("day/4.jpg"));
        {
            const FolderLock atWork(
                QDir(dataFolder() + "/moves").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).value(0).filePath(),
                std::chrono::seconds(1));
            VERIFY_SUCCEEDS("--version");
            QVERIFY(!QFileInfo::exists("day/4.jpg"));
        }
        VERIFY_SUCCEEDS("--version");
        QVERIFY(textOf("day").endsWith("4.jpg=C 4.jpg.xmp=c"));
    }

    void theSourceOfAWrongCopyStays()
    {
        put("day", m_day);
        const std::vector<PhotoMove> plan = planMoving({{path("day/2.jpg")}}, "far");
        faults.hasTwoDrives = true;
        faults.beforeRename = [](const char *to) { faults.garblesWrites = std::strstr(to, "/far/") != nullptr; };
        QVERIFY(failureOf([&] { move(plan); }).contains("differs"));
        QCOMPARE(treeOf("day"), m_day);
        QVERIFY(!QFileInfo::exists("far"));
    }

private:
    static QString dataFolder() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation); }
    QString path(const QString &name) const { return m_folder->filePath(name); }

    void startAfresh()
    {
        faults = {};
        QDir(dataFolder()).removeRecursively();
        m_folder.emplace();
    }

    static void put(const QString &folder, const Tree &files)
    {
        for (const QString &name : files.keys())
            putBytes(folder + '/' + name, files[name]);
    }

    static Tree treeOf(const QString &folder)
    {
        Tree tree;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            tree[QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath())] = bytesIn(file);
        }
        return tree;
    }

    static QString textOf(const Tree &tree)
    {
        QStringList files;
        for (const QString &name : tree.keys())
            files += name + '=' + QString::fromUtf8(tree[name]);
        return files.join(' ');
    }
    static QString textOf(const char *folder) { return textOf(treeOf(QString::fromUtf8(folder))); }

    // All files, and as stars, the ratings that are kept for them.
    QString state() const
    {
        Tree tree = treeOf(".");
        for (const QString &name : tree.keys())
            tree[name] += QByteArray(unsavedRecord({path(name)}).value_or(Record()).annotations.rating, '*');
        return textOf(tree);
    }

    static ImportResult importCard(const QString &pattern = "{name}", const QString &backup = {})
    {
        FileProgress progress;
        return importPhotos({"card", "out", NamePattern(pattern), backup}, progress);
    }

    static void move(const std::vector<PhotoMove> &plan)
    {
        FileProgress progress;
        movePhotos(plan, progress);
    }

    std::vector<PhotoMove> shift() const
    {
        return planRenaming({{path("day/1.NEF")}, {path("day/2.jpg")}, {path("day/3.jpg")}},
                            NamePattern("{sequence:1}"), 2);
    }

    const Tree m_card{{"DCIM/100/IMG_1.NEF", "raw1"},     {"DCIM/100/IMG_1.JPG", "jpeg1"},
                      {"DCIM/100/IMG_1.NEF.xmp", "edit"}, {"DCIM/100/IMG_1.NEF.2.xmp", "copy"},
                      {"DCIM/100/IMG_1.xmp", "shared"},   {"DCIM/101/IMG_1.JPG", "jpeg2"},
                      {"PRIVATE/CLIP.MP4", "clip"}};
    const Tree m_day{{"1.NEF", "A"}, {"1.jpg", "J"},       {"1.NEF.xmp", "a"}, {"1.xmp", "s"},
                     {"2.jpg", "B"}, {"2.jpg.2.xmp", "b"}, {"3.jpg", "C"},     {"3.jpg.xmp", "c"}};
    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
