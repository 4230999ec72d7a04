#include "pipeline/library/photo_import.h"
#include "pipeline/sidecar/sidecar.h"
#include "pipeline/sidecar/unsaved_store.h"
#include "tests/app/disk_fixture.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

// Importing, on disks that fail and in processes that are killed.
class ImportingTest : public QObject, DiskFixture {
    Q_OBJECT

private slots:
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

private:
    static ImportResult importCard(const QString &pattern = "{name}", const QString &backup = {})
    {
        FileProgress progress;
        return importPhotos({"card", "out", NamePattern(pattern), backup}, progress);
    }

    const Tree m_card{{"DCIM/100/IMG_1.NEF", "raw1"},     {"DCIM/100/IMG_1.JPG", "jpeg1"},
                      {"DCIM/100/IMG_1.NEF.xmp", "edit"}, {"DCIM/100/IMG_1.NEF.2.xmp", "copy"},
                      {"DCIM/100/IMG_1.xmp", "shared"},   {"DCIM/101/IMG_1.JPG", "jpeg2"},
                      {"PRIVATE/CLIP.MP4", "clip"}};
};

QTEST_GUILESS_MAIN(ImportingTest)
#include "importing_test.moc"
