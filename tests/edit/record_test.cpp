#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/edit/packets.h"
#include "tests/edit/toy_operators.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"

#include <QRandomGenerator>
#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

using namespace calotype;
using namespace calotype::test;

namespace {

Record::Change pushing(const Settings &step)
{
    return [step](Record &record) {
        History history = record.history.value_or(History());
        history.push(step);
        record.history = history;
    };
}

Record::Change rating(int stars)
{
    return [stars](Record &record) { record.annotations.rating = stars; };
}

// Does `work` in a process of its own, which ends with 0 if that returns true.
pid_t forked(const std::function<bool()> &work)
{
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(work() ? 0 : 1);
        } catch (const std::exception &) {
            _exit(2);
        }
    }
    return child;
}

int statusOf(pid_t child)
{
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        putBytes(photo().path, "not read");
    }

    void folderListsPhotosWithTheirCopies()
    {
        for (const char *name : {"b.JPG", "b.JPG.xmp", "b.JPG.10.xmp", "b.JPG.2.xmp", "b.JPG.02.xmp", "gone.jpg.2.xmp",
                                 "IMG_10.NEF", "IMG_2.NEF", "notes.txt", "jpg", ".hidden.jpg", "sub.jpg/c.jpg"})
            putBytes(m_folder->filePath(QString::fromUtf8(name)), {});
        QStringList names;
        for (const Photo &found : photosIn(m_folder->path()))
            names += found.name();
        QCOMPARE(names, QStringList({"b.JPG", "b.JPG (2)", "b.JPG (10)", "IMG_1.NEF", "IMG_2.NEF", "IMG_10.NEF"}));
    }

    void whatAKilledSaveLeavesIsNoPhoto()
    {
        // QSaveFile's temporary file has the final name, a dot and six random letters.
        for (const QString &suffix : photoSuffixes())
            QCOMPARE_LT(suffix.size(), 6);
        for (const char *name : {"b.jpg.xyZjpg", "1f2e.part", "IMG_1.NEF.2.xmp.abcxmp"})
            putBytes(m_folder->filePath(QString::fromUtf8(name)), {});
        QVERIFY(photosIn(m_folder->path()) == std::vector{photo()});
    }

    void recordSurvivesWhole()
    {
        const QString text = QString::fromUtf8("<b>\"Été\" &amp; 写真 📷 %1</b>");
        History history = historyOf({exposure(1)});
        pushGroup(history, {blur(2), switched("film")}, text);
        history.undo();
        const Record record{history, {{text, history.editAt(3)}}, {4, ColourLabel::Blue, text, {text, "two"}, text}};
        updateRecord(photo(), [&](Record &old) { old = record; });
        QVERIFY(readRecord(photo()) == record);
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.xmp.Rating"), "4");
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.xmp.Label"), "Blue");
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.dc.title"), "lang=\"x-default\" " + text);
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.dc.subject"), text + ", two");

        updateRecord(photo(), [](Record &old) { old = {}; });
        QVERIFY(readRecord(photo()) == Record());
    }

    void onlyAChangeOrACopyMakesAFile()
    {
        updateRecord(photo(), [](Record &) {});
        QVERIFY(!QFileInfo::exists(photo().sidecar()));
        updateRecord({photo().path, 2}, [](Record &) {});
        QVERIFY(QFileInfo::exists(m_folder->filePath("IMG_1.NEF.2.xmp")));
    }

    void laterVersionsFieldsSurvive()
    {
        const QByteArray list =
            "<rdf:Bag><rdf:li>a</rdf:li><rdf:li rdf:parseType='Resource'><c:deep>b</c:deep></rdf:li></rdf:Bag>";
        putBytes(photo().sidecar(),
                 packetOf("c:format='1' c:cursor='1' c:later='kept'",
                          "<c:steps><rdf:Seq><rdf:li rdf:parseType='Resource'><c:operator>exposure</c:operator>"
                          "<c:instance>1</c:instance><c:version>1</c:version><c:enabled>True</c:enabled><c:note>mine"
                          "</c:note><c:values rdf:parseType='Resource'><c:ev>1</c:ev><c:zones>" +
                              list +
                              "</c:zones></c:values></rdf:li></rdf:Seq></c:steps><c:snapshots><rdf:Seq>"
                              "<rdf:li c:name='Old' c:date='today'/></rdf:Seq></c:snapshots>"));
        updateRecord(photo(), [](Record &record) { record.snapshots.push_back({"New", {}}); });
        const Step first = updateRecord(photo(), pushing(blur(2))).history.value().steps().front();
        QVERIFY(readRecord(photo()).history.value().steps().front() == first);
        const QByteArray saved = bytesIn(photo().sidecar());
        for (const char *part :
             {"c:later=\"kept\"", "<c:note>mine<", "<c:zones>", "<rdf:Bag>", "<c:deep>b<", "<c:date>today<"})
            QVERIFY2(saved.count(part) == 1, part);

        updateRecord(photo(), [](Record &record) { record.snapshots.front().name = "Renamed"; });
        QCOMPARE(bytesIn(photo().sidecar()).count("<c:date>today<"), 1);
        updateRecord(photo(), [](Record &record) { record.snapshots.erase(record.snapshots.begin()); });
        QCOMPARE(bytesIn(photo().sidecar()).count("<c:date>today<"), 0);
    }

    void strokesGrowTheFileInProportion()
    {
        History history;
        QString strokes;
        QRandomGenerator random(1);
        for (int stroke = 0; stroke < 500; ++stroke) {
            for (int point = 0; point < 40; ++point)
                strokes += QString("[%1],").arg(random.generateDouble());
            history.push(Settings{{"future"}, 1, true, {{"mask", "{[" + strokes + "]}"}}});
        }
        history.push(Settings{{"future"}, 1, true, {{"mask", "{[" + strokes.mid(1000) + "]}"}}});
        updateRecord(photo(), [&](Record &record) { record.history = history; });
        QVERIFY(readRecord(photo()).history == history);
        QCOMPARE_LT(QFileInfo(photo().sidecar()).size(), 3 * strokes.size());

        putBytes(photo().sidecar(), bytesIn(photo().sidecar())
                                        .replace("keepFirst>", "keepFirst>9")
                                        .replace("/calotype:keepFirst>9", "/calotype:keepFirst>"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { readRecord(photo()); }).contains("keepFirst"));
    }

    void programsTakeTurns()
    {
        const auto work = [this](const Settings &step) {
            return forked([=, this] {
                for (int turn = 0; turn < 40; ++turn)
                    updateRecord(photo(), pushing(step));
                return true;
            });
        };
        for (const pid_t child : {work(exposure(1)), work(blur(2)), work(blur(3))})
            QCOMPARE(statusOf(child), 0);
        QCOMPARE(readRecord(photo()).history.value().cursor(), 120);
    }

    void killedSaveLeavesTheOldStateOrTheNew()
    {
        const auto stateOf = [](int stars) {
            return Record{historyOf(std::vector(60 + stars, exposure(stars))), {}, {.rating = stars}};
        };
        updateRecord(photo(), [&](Record &record) { record = stateOf(1); });
        QRandomGenerator random(2);
        std::set<int> seen;
        for (int kill = 0; kill < 200; ++kill) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = forked([&] {
                close(ends[0]); // So that it ends with the test, however that ends.
                while (true) {
                    updateRecord(photo(), [&](Record &record) { record = stateOf(3 - record.annotations.rating); });
                    if (write(ends[1], "!", 1) != 1)
                        return false;
                }
            });
            // From its second save on, so that it is at work however slow the machine is.
            close(ends[1]);
            char mark = 0;
            QCOMPARE(read(ends[0], &mark, 1), 1);
            std::this_thread::sleep_for(std::chrono::microseconds(random.bounded(15'000)));
            ::kill(child, SIGKILL);
            QCOMPARE(statusOf(child), SIGKILL);
            close(ends[0]);
            const Record found = readRecord(photo());
            QVERIFY(found == stateOf(1) || found == stateOf(2));
            seen.insert(found.annotations.rating);
        }
        QCOMPARE(seen.size(), 2);
    }

    void changesAreKeptForAReadOnlyFolder()
    {
        updateRecord(photo(), pushing(exposure(1)));
        const QString data = qEnvironmentVariable("XDG_DATA_HOME");
        QVERIFY(QDir().mkpath(data));
        for (const QString &folder : {data, QFileInfo(data).path()})
            QFile::setPermissions(folder, QFile::Permissions(0x7777));
        QFile::setPermissions(m_folder->path(), QFile::Permissions(0x5555));
        QFile::setPermissions(photo().sidecar(), QFile::Permissions(0x6644));
        const pid_t child = forked([this] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                return false;
            const bool isRefused =
                !refusal(Error::Kind::Failure, [this] { updateRecord(photo(), rating(3)); }).isEmpty();
            keepUnsaved(photo(), rating(3));
            keepUnsaved(photo(), pushing(blur(2)));
            return isRefused;
        });
        const int status = statusOf(child);
        QFile::setPermissions(m_folder->path(), QFile::Permissions(0x7700));
        QCOMPARE(status, 0);

        // Meanwhile another computer has been at it.
        writeSidecar(photo().sidecar(), historyOf({exposure(1), exposure(2)}));
        const Record both{historyOf({exposure(1), exposure(2), blur(2)}), {}, {.rating = 3}};
        QVERIFY(readRecord(photo()) == both);
        updateRecord(photo(), [](Record &) {});
        QVERIFY(!unsavedRecord(photo()) && readRecord(photo()) == both);
    }

    void fullDiskLosesNothing()
    {
        const Record before = updateRecord(photo(), pushing(exposure(1)));
        const pid_t child = forked([this] {
            const rlimit little{200, 200};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &little) == 0 &&
                   !refusal(Error::Kind::Failure, [this] { updateRecord(photo(), rating(3)); }).isEmpty() &&
                   !refusal(Error::Kind::Failure, [this] { keepUnsaved(photo(), rating(3)); }).isEmpty();
        });
        QCOMPARE(statusOf(child), 0);
        QVERIFY(readRecord(photo()) == before);
    }

    void keptChangesAreForOnePhotoOnly()
    {
        keepUnsaved(photo(), rating(3));
        QCOMPARE(readRecord(photo()).annotations.rating, 3);
        QCOMPARE(readRecord({photo().path, 2}).annotations.rating, 0);
        QVERIFY(QFile::remove(photo().path));
        QVERIFY(!refusal(Error::Kind::Failure, [this] { keepUnsaved(photo(), rating(4)); }).isEmpty());
        putBytes(photo().path, "another card's");
        QCOMPARE(readRecord(photo()).annotations.rating, 0);
    }

private:
    Photo photo() const { return {m_folder->filePath("IMG_1.NEF")}; }

    PrivateHome m_home;
    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
