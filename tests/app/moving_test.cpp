#include "pipeline/core/folder_lock.h"
#include "pipeline/library/file_groups.h"
#include "pipeline/library/move_journal.h"
#include "pipeline/library/photo_moves.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "pipeline/sidecar/unsaved_store.h"
#include "tests/app/disk_fixture.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

// Renaming and moving, on disks that fail and in processes that are killed.
class MovingTest : public QObject, DiskFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanup() { faults = {}; }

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

    void anEditThatWasAwayFindsItsLayer()
    {
        put("day", {{"1.jpg", "layer"}, {"2.jpg", "other"}});
        put("drive", {{"user.jpg", "U"}});
        const Photo user{path("drive/user.jpg")};
        updateRecord(user, [](Record &record) {
            record.history.emplace(Edit());
            record.history->push(Settings{{"composite"}, 2, true, {{"image", QString("../day/1.jpg")}}});
        });
        const auto layerAfter = [&](const std::function<void()> &change) {
            QDir().rename("drive", "away");
            change();
            QDir().rename("away", "drive");
            return toText(readRecord(user).history.value().edit().find({"composite"})->values.at("image"));
        };
        const auto renumber = [this](const std::vector<Photo> &photos) {
            move(planRenaming(photos, NamePattern("{sequence:1}"), 1));
        };
        QCOMPARE(layerAfter([&] { renumber({{path("day/2.jpg")}, {path("day/1.jpg")}}); }), "../day/2.jpg");
        QCOMPARE(layerAfter([&] {
                     move(planMoving({{path("day/2.jpg")}}, "good"));
                     move(planMoving({{path("good/2.jpg")}}, "best"));
                 }),
                 "../best/2.jpg");
        // By another program.
        QCOMPARE(layerAfter([] { QFile::rename("best/2.jpg", "best/sky.jpg"); }), "../best/sky.jpg");
        // Where it is nowhere, what has its name is taken for a new version of it.
        QCOMPARE(layerAfter([] { QFile::remove("best/sky.jpg"); }), "../day/1.jpg");
        // So it is if only backups are left.
        for (const char *backup : {"day/1.jpg~", "day/1.jpg_original", "day/1-old.jpg"})
            putBytes(QString::fromUtf8(backup), "layer");
        QCOMPARE(layerAfter([] { putBytes("day/1.jpg", "a new version"); }), "../day/1.jpg");
        putBytes("day/11.jpg", "layer");
        QCOMPARE(layerAfter([] { putBytes("day/1.jpg", "yet another photo"); }), "../day/11.jpg");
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
    // All files, and as stars, the ratings that are kept for them.
    QString state() const
    {
        Tree tree = treeOf(".");
        for (const QString &name : tree.keys())
            tree[name] += QByteArray(unsavedRecord({path(name)}).value_or(Record()).annotations.rating, '*');
        return textOf(tree);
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

    const Tree m_day{{"1.NEF", "A"}, {"1.jpg", "J"},       {"1.NEF.xmp", "a"}, {"1.xmp", "s"},
                     {"2.jpg", "B"}, {"2.jpg.2.xmp", "b"}, {"3.jpg", "C"},     {"3.jpg.xmp", "c"}};
};

QTEST_GUILESS_MAIN(MovingTest)
#include "moving_test.moc"
