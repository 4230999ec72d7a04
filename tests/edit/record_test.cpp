#include "pipeline/edit/merge.h"
#include "pipeline/edit/sidecar.h"
#include "tests/edit/toy_operators.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_data.h"

#include <QRandomGenerator>
#include <QTest>

#include <exiv2/image.hpp>
#include <exiv2/jpgimage.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

using namespace calotype;
using namespace calotype::test;

std::span<const OperatorType> calotype::operatorTypes()
{
    static const std::vector<OperatorType> types = toyOperators();
    return types;
}

namespace {

QByteArray packetOf(const QByteArray &attributes, const QByteArray &elements = {})
{
    return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
           "<rdf:Description rdf:about='' xmlns:c='urn:calotype:xmp:1/' xmlns:xmp='http://ns.adobe.com/xap/1.0/' "
           "xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:darktable='http://darktable.sf.net/' "
           "xmlns:digiKam='http://www.digikam.org/ns/1.0/' xmlns:lr='http://ns.adobe.com/lightroom/1.0/' "
           "xmlns:xmpDM='http://ns.adobe.com/xmp/1.0/DynamicMedia/' " +
           attributes + ">" + elements + "</rdf:Description></rdf:RDF></x:xmpmeta>";
}

Settings blur(double passes, bool wraps = false)
{
    return {{"blur"}, 1, true, {{"passes", passes}, {"wrap", wraps}}};
}

History historyOf(const std::vector<Settings> &steps)
{
    return {{}, steps, int(steps.size())};
}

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

QString readByExiv2(const QString &path, const char *key)
{
    const auto image = Exiv2::ImageFactory::open(QFile::encodeName(path).toStdString());
    image->readMetadata();
    return QString::fromStdString(image->xmpData()[key].toString());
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

    void recordSurvivesWhole()
    {
        const QString text = QString::fromUtf8("<b>\"Été\" &amp; 写真 📷 %1</b>");
        History history = historyOf({exposure(1)});
        history.push({blur(2), switched("film")}, text);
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

    void pastedControlCharactersAreLeftOut()
    {
        updateRecord(photo(), [](Record &record) { record.annotations.title = "one\vtwo"; });
        QCOMPARE(readRecord(photo()).annotations.title, "onetwo");
    }

    void onlyAChangeOrACopyMakesAFile()
    {
        updateRecord(photo(), [](Record &) {});
        QVERIFY(!QFileInfo::exists(photo().sidecar()));
        updateRecord({photo().path, 2}, [](Record &) {});
        QVERIFY(QFileInfo::exists(m_folder->filePath("IMG_1.NEF.2.xmp")));
    }

    void otherProgramsAreUnderstood_data()
    {
        QTest::addColumn<QByteArray>("packet");
        QTest::addColumn<int>("stars");
        QTest::addColumn<ColourLabel>("label");
        using enum ColourLabel;
        QTest::newRow("Lightroom") << packetOf("xmp:Rating='3' xmp:Label='Green'") << 3 << Green;
        QTest::newRow("Lightroom in German") << packetOf("xmp:Label='Gelb' xmpDM:pick='-1'") << -1 << Yellow;
        QTest::newRow("Bridge") << packetOf("", "<xmp:Rating>\n2.0\n</xmp:Rating><xmp:Label>Review</xmp:Label>") << 2
                                << Blue;
        QTest::newRow("darktable") << packetOf("xmp:Rating='-1'", "<darktable:colorlabels><rdf:Seq><rdf:li>4</rdf:li>"
                                                                  "</rdf:Seq></darktable:colorlabels>")
                                   << -1 << Purple;
        QTest::newRow("digiKam") << packetOf("xmp:Rating='2' digiKam:ColorLabel='3' digiKam:PickLabel='1'") << -1
                                 << Yellow;
        QTest::newRow("nonsense") << packetOf("xmp:Rating='nan' xmp:Label='Mine'") << 0 << None;
    }

    void otherProgramsAreUnderstood()
    {
        QFETCH(const QByteArray, packet);
        QFETCH(const int, stars);
        QFETCH(const ColourLabel, label);
        for (const QString &path : {m_folder->filePath("IMG_1.xmp"), photo().sidecar()}) {
            QFile::remove(photo().sidecar());
            putBytes(path, packet);
            QVERIFY(readRecord(photo()).annotations == Annotations({.rating = stars, .label = label}));
            for (const Annotations &wanted : {Annotations{5, ColourLabel::Red}, Annotations()}) {
                updateRecord(photo(), [&](Record &record) { record.annotations = wanted; });
                QVERIFY(readRecord(photo()).annotations == wanted);
            }
        }
        QCOMPARE(bytesIn(m_folder->filePath("IMG_1.xmp")), packet);
    }

    void realSidecarsAreRead()
    {
        const QString sample = sampleFile("xmp/digikam-example.xmp");
        if (sample.isEmpty())
            QSKIP("There is no sample data");
        putBytes(m_folder->filePath("IMG_1.xmp"), bytesIn(sample));
        const Annotations found = readRecord(photo()).annotations;
        QVERIFY(!found.keywords.isEmpty());
        QCOMPARE(found.keywords.join(", "), readByExiv2(m_folder->filePath("IMG_1.xmp"), "Xmp.dc.subject"));
    }

    void photosOwnFieldsComeLast()
    {
        const Photo jpeg{m_folder->filePath("own.jpg")};
        const auto image = Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg, jpeg.path.toStdString());
        image->exifData()["Exif.Image.Copyright"] = "\xa9 Zo\xeb";
        image->iptcData()["Iptc.Application2.Keywords"] = "harbour";
        image->xmpData()["Xmp.xmp.Rating"] = 2;
        image->writeMetadata();
        Annotations wanted{.rating = 2, .keywords = {"harbour"}, .copyright = QString::fromUtf8("© Zoë")};
        QVERIFY(readRecord(jpeg).annotations == wanted);
        putBytes(m_folder->filePath("own.xmp"), packetOf("xmp:Rating='1'"));
        wanted.rating = 1;
        QVERIFY(readRecord(jpeg).annotations == wanted);
        putBytes(m_folder->filePath("own.xmp"), "<broken");
        QCOMPARE(readRecord(jpeg).annotations.rating, 2);
    }

    void translationsAndKeywordTreesFollow()
    {
        putBytes(photo().sidecar(),
                 packetOf("", "<dc:title><rdf:Alt><rdf:li xml:lang='de'>Hafen</rdf:li><rdf:li xml:lang='x-default'>"
                              "Port</rdf:li></rdf:Alt></dc:title><dc:subject><rdf:Bag><rdf:li>Oslo</rdf:li><rdf:li>"
                              "Gull</rdf:li></rdf:Bag></dc:subject><lr:hierarchicalSubject><rdf:Bag><rdf:li>"
                              "Norway|Oslo</rdf:li><rdf:li>Birds|Gull</rdf:li></rdf:Bag></lr:hierarchicalSubject>"));
        QCOMPARE(readRecord(photo()).annotations.title, "Port");
        updateRecord(photo(),
                     [](Record &record) { record.annotations = {.title = "Quay", .keywords = {"Oslo", "Fog"}}; });
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.dc.title"), "lang=\"x-default\" Quay, lang=\"de\" Hafen");
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.lr.hierarchicalSubject"), "Norway|Oslo, Fog");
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
                              list + "</c:zones></c:values></rdf:li></rdf:Seq></c:steps>"));
        const Settings first = updateRecord(photo(), pushing(blur(2))).history.value().steps().front();
        QVERIFY(readRecord(photo()).history.value().steps().front() == first);
        const QByteArray saved = bytesIn(photo().sidecar());
        for (const char *part : {"c:later=\"kept\"", "<c:note>mine<", "<c:zones>", "<rdf:Bag>", "<c:deep>b<"})
            QVERIFY2(saved.contains(part), part);
    }

    void strokesGrowTheFileInProportion()
    {
        History history;
        QString strokes;
        QRandomGenerator random(1);
        for (int stroke = 0; stroke < 500; ++stroke) {
            for (int point = 0; point < 40; ++point)
                strokes += QString("[%1],").arg(random.generateDouble());
            history.push({{"future"}, 1, true, {{"mask", "{[" + strokes + "]}"}}});
        }
        history.push({{"future"}, 1, true, {{"mask", "{[" + strokes.mid(1000) + "]}"}}});
        updateRecord(photo(), [&](Record &record) { record.history = history; });
        QVERIFY(readRecord(photo()).history == history);
        QCOMPARE_LT(QFileInfo(photo().sidecar()).size(), 3 * strokes.size());

        putBytes(photo().sidecar(), bytesIn(photo().sidecar())
                                        .replace("keepFirst>", "keepFirst>9")
                                        .replace("/calotype:keepFirst>9", "/calotype:keepFirst>"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { readRecord(photo()); }).contains("keepFirst"));
    }

    void groupsUndoAtOnce()
    {
        History history = historyOf({exposure(1)});
        history.push({blur(2), switched("film")}, "Preset");
        history.undo();
        QCOMPARE(history.cursor(), 1);
        history.redo();
        QCOMPARE(history.cursor(), 3);
        history.moveTo(2);
        history.push(exposure(2));
        QVERIFY(history.groups() == std::vector<History::Group>({{1, 1, "Preset"}}));
    }

    void stepsLeadFromOneEditToAnother()
    {
        const Source source;
        History history = historyOf({switched("display"), exposure(1)});
        const Edit wanted = history.edit();
        history.push({blur(2), switched("film")}, {});
        QVERIFY(stepsBetween(history.edit(), history.edit(), source).empty());
        history.push(stepsBetween(history.edit(), wanted, source), {});
        for (const OperatorType &type : operatorTypes())
            QVERIFY(history.edit().settingsFor({type.id}, source) == wanted.settingsFor({type.id}, source));
        QVERIFY(stepsBetween(wanted, wanted, source).empty());
    }

    void historiesMerge()
    {
        const History before = historyOf({exposure(1), blur(2)});
        const auto after = [&](const std::vector<Settings> &steps) {
            History history = before;
            std::ranges::for_each(steps, [&](const Settings &step) { history.push(step); });
            return history;
        };
        QVERIFY(merged(before, after({exposure(2)}), after({blur(3)})) == after({blur(3), exposure(2)}));
        QVERIFY(merged(before, after({blur(2, true)}), after({blur(3)})) == after({blur(3), blur(3, true)}));
        QVERIFY(merged(before, after({exposure(2)}), after({exposure(3)})) == after({exposure(3), exposure(2)}));

        History undone = before;
        undone.undo();
        QVERIFY(merged(before, undone, before) == undone);
        const Edit edit = merged(before, undone, after({exposure(3)})).edit();
        QVERIFY(!edit.isActive({"blur"}) && edit.all().front() == exposure(3));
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

    void changesWaitAsideForAReadOnlyFolder()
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
            keepAside(photo(), rating(3));
            keepAside(photo(), pushing(blur(2)));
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
        QVERIFY(!keptAside(photo()) && readRecord(photo()) == both);
    }

    void fullDiskLosesNothing()
    {
        const Record before = updateRecord(photo(), pushing(exposure(1)));
        const pid_t child = forked([this] {
            const rlimit little{200, 200};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &little) == 0 &&
                   !refusal(Error::Kind::Failure, [this] { updateRecord(photo(), rating(3)); }).isEmpty() &&
                   !refusal(Error::Kind::Failure, [this] { keepAside(photo(), rating(3)); }).isEmpty();
        });
        QCOMPARE(statusOf(child), 0);
        QVERIFY(readRecord(photo()) == before);
    }

    void whatIsKeptAsideIsForOnePhotoOnly()
    {
        keepAside(photo(), rating(3));
        QCOMPARE(readRecord(photo()).annotations.rating, 3);
        QCOMPARE(readRecord({photo().path, 2}).annotations.rating, 0);
        QVERIFY(QFile::remove(photo().path));
        QVERIFY(!refusal(Error::Kind::Failure, [this] { keepAside(photo(), rating(4)); }).isEmpty());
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
