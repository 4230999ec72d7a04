#include "pipeline/sidecar/record.h"
#include "tests/edit/packets.h"
#include "tests/support/private_home.h"
#include "tests/support/sample_data.h"

#include <QDateTime>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

QByteArray subjectOf(const QByteArrayList &keywords)
{
    return "<dc:subject><rdf:Bag><rdf:li>" + keywords.join("</rdf:li><rdf:li>") + "</rdf:li></rdf:Bag></dc:subject>";
}

void setAge(const QString &path, int seconds)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
}

} // namespace

// Marks that are kept in step with another program's IMG_1.xmp.
class SharedMarksTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        putBytes(photo().path, "photo");
    }

    void itIsNeverMade()
    {
        mark({3, ColourLabel::Red, {}, {"one"}});
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).join(' '), "IMG_1.NEF IMG_1.NEF.xmp");
    }

    void onlyTheMarksChange_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after) {
            QTest::newRow(name) << before << after;
        };
        const QByteArray wanted = subjectOf({"é &amp; 𝄞"});
        row("attributes", packetOf("c:a='&#65; > 𝄞' xmp:Rating = '1'\txmp:Label=\"Red\"", subjectOf({"old"})),
            packetOf("c:a='&#65; > 𝄞' xmp:Rating = '4'\txmp:Label=\"Green\"", wanted));
        row("elements",
            packetOf("", "<!-- <xmp:Rating>2</xmp:Rating> --><xmp:Rating>1</xmp:Rating><xmp:Label/><dc:subject/>"),
            packetOf("", "<!-- <xmp:Rating>2</xmp:Rating> --><xmp:Rating>4</xmp:Rating><xmp:Label>Green</xmp:Label>" +
                             wanted));
        row("a list as an attribute", packetOf("xmp:Rating='4' dc:subject='old' xmp:Label='Green'"),
            packetOf("xmp:Rating='4' xmp:Label='Green'", wanted));
        const QByteArray start =
            "\xef\xbb\xbf<?xpacket begin=''?>\r\n<r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
            "\r\n <r:Description\r\n   xmlns:xap='http://ns.adobe.com/xap/1.0/'";
        const QByteArray end = "\r\n</r:RDF>\r\n      \r\n<?xpacket end='w'?>";
        row("from Windows, with none of them", start + "/>" + end,
            start +
                "\r\n   xap:Rating=\"4\"\r\n   xap:Label=\"Green\"\r\n   xmlns:dc=\"http://purl.org/dc/elements/1.1/\">"
                "\r\n  <dc:subject>\r\n   <r:Bag>\r\n    <r:li>é &amp; 𝄞</r:li>\r\n   </r:Bag>\r\n  </dc:subject>"
                "\r\n </r:Description>" +
                end);
    }

    void onlyTheMarksChange()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        putBytes(shared(), before);
        updateRecord(photo(), [](Record &record) { record.annotations.title = "Not a mark"; });
        QCOMPARE(bytesIn(shared()), before);
        mark({4, ColourLabel::Green, "Nor this", {QString::fromUtf8("é & 𝄞")}});
        QCOMPARE(bytesIn(shared()), after);
    }

    void realFilesKeepEveryOtherLine()
    {
        for (const char *name :
             {"lightroom/edits/lr_7d2.xmp", "lightroom/edits/lr_retouch.xmp", "xmp/lightroom_embedded_7d.xmp"}) {
            const QString sample = sampleFile(QLatin1String(name));
            if (sample.isEmpty())
                QSKIP("There is no sample data");
            init();
            putBytes(shared(), bytesIn(sample));
            mark({5, ColourLabel::Purple, {}, {"Wren"}});
            QCOMPARE(readByExiv2(shared(), "Xmp.xmp.Rating") + readByExiv2(shared(), "Xmp.xmp.Label") +
                         readByExiv2(shared(), "Xmp.dc.subject"),
                     "5PurpleWren");
            const QByteArray now = bytesIn(shared());
            for (const QByteArray &line : bytesIn(sample).split('\n'))
                QVERIFY2(now.contains(line.left(line.size() - 1)) || line.contains(":Rating") ||
                             line.contains(":Label"),
                         line);
        }
    }

    void changesGoBothWays()
    {
        putBytes(shared(), packetOf("xmp:Rating='1'", subjectOf({"a", "b"})));
        mark({3, ColourLabel::Red, {}, {"a", "b", "c"}});
        // The other program leaves out what it has cleared. Its file need not look newer.
        putBytes(shared(), packetOf("xmp:Rating='5'", subjectOf({"b", "c", "d"})));
        setAge(shared(), 100);
        QVERIFY(marks() == Annotations({5, ColourLabel::None, {}, {"b", "c", "d"}}));

        updateRecord(photo(), [](Record &record) { record.annotations.label = ColourLabel::Blue; });
        QCOMPARE(readByExiv2(shared(), "Xmp.xmp.Rating") + readByExiv2(shared(), "Xmp.dc.subject"), "5b, c, d");
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.xmp.Rating"), "5");

        putBytes(shared(), bytesIn(shared()).replace("'5'", "'2'"));
        updateRecord(photo(), [](Record &record) { record.annotations.rating = 5; });
        QCOMPARE(readByExiv2(shared(), "Xmp.xmp.Rating"), "5");
        QVERIFY(QFile::remove(shared()));
        QVERIFY(marks() == Annotations({5, ColourLabel::Blue, {}, {"b", "c", "d"}}));
    }

    void aChangeDuringOursIsKept()
    {
        putBytes(shared(), packetOf("xmp:Rating='1'"));
        updateRecord(photo(), [this](Record &record) {
            record.annotations.label = ColourLabel::Red;
            putBytes(shared(), packetOf("xmp:Rating='4'"));
        });
        QCOMPARE(bytesIn(shared()), packetOf("xmp:Rating='4' xmp:Label=\"Red\""));
        QVERIFY(marks() == Annotations({4, ColourLabel::Red}));
    }

    void aRejectReachesLightroomsFlag()
    {
        putBytes(shared(), packetOf("xmp:Rating='2' xmpDM:pick='0'"));
        mark({.rating = Annotations::rejected});
        QCOMPARE(bytesIn(shared()), packetOf("xmp:Rating='-1' xmpDM:pick='-1'"));
        mark({.rating = 1});
        QCOMPARE(bytesIn(shared()), packetOf("xmp:Rating='1'"));
    }

    void whatCannotBeSentIsSentLater_data()
    {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::newRow("read-only") << packetOf("xmp:Rating='2'", subjectOf({"a", "b"}));
        QTest::newRow("damaged") << QByteArray("<x:xmpmeta><rdf");
        QTest::newRow("empty") << QByteArray();
    }

    void whatCannotBeSentIsSentLater()
    {
        QFETCH(const QByteArray, meanwhile);
        putBytes(shared(), packetOf("xmp:Rating='1'", subjectOf({"a", "b"})));
        mark({.rating = 2, .keywords = {"a", "b"}});
        const QByteArray sound = bytesIn(shared());
        putBytes(shared(), meanwhile);
        if (meanwhile.contains("Rating"))
            QFile::setPermissions(shared(), QFile::ReadOwner);
        QCOMPARE(marks().rating, 2);
        const Annotations wanted{.rating = 4, .keywords = {"b"}};
        mark(wanted);
        QCOMPARE(bytesIn(shared()), meanwhile);
        QVERIFY(marks() == wanted);

        QFile::remove(shared());
        putBytes(shared(), sound);
        QVERIFY(marks() == wanted);
        mark(wanted);
        QCOMPARE(bytesIn(shared()), packetOf("xmp:Rating='4'", subjectOf({"b"})));
    }

    void anEarlierVersionsSidecarLosesNothing()
    {
        const QByteArray theirs = packetOf("xmp:Rating='2' xmp:Label=''", subjectOf({"theirs"}));
        putBytes(photo().sidecar(), packetOf("xmp:Rating='5' xmp:Label='Red'", subjectOf({"ours"})));
        putBytes(shared(), theirs);
        QVERIFY(marks() == Annotations({5, ColourLabel::Red, {}, {"ours"}}));
        setAge(photo().sidecar(), 100);
        QVERIFY(marks() == Annotations({2, ColourLabel::Red, {}, {"ours", "theirs"}}));

        setAge(shared(), 200);
        updateRecord(photo(), [](Record &record) { record.annotations.title = "Dawn"; });
        QCOMPARE(bytesIn(shared()), packetOf("xmp:Rating='2' xmp:Label='Red'", subjectOf({"theirs", "ours"})));
        QCOMPARE(marks().rating, 5);
    }

    void ofAPairItIsTheRawsUnlessItNamesTheJpeg()
    {
        const Photo jpeg{m_folder->filePath("IMG_1.JPG")};
        putBytes(shared(), packetOf("xmp:Rating='1'"));
        mark({.rating = 2}, jpeg);
        QCOMPARE(marks().rating, 1);
        mark({.rating = 3});
        QCOMPARE(readRecord(jpeg).annotations.rating, 2);

        const QByteArray ofRaw =
            packetOf("xmlns:p='http://ns.adobe.com/photoshop/1.0/' p:SidecarForExtension='NEF' xmp:Rating='3'");
        putBytes(shared(), ofRaw);
        mark({.rating = Annotations::rejected}, jpeg);
        QCOMPARE(bytesIn(shared()), ofRaw);
        QCOMPARE(marks().rating, 3);

        putBytes(shared(), QByteArray(ofRaw).replace("'NEF'", "'JPG'"));
        mark({.rating = 4}, jpeg);
        QCOMPARE(readByExiv2(shared(), "Xmp.xmp.Rating"), "4");
    }

    void anotherPhotosSidecarIsLeftAlone()
    {
        mark({.rating = 2});
        mark({.rating = 5}, {photo().path + ".jpg"});
        QCOMPARE(marks().rating, 2);
    }

    void aVirtualCopyHasMarksOfItsOwn()
    {
        const Photo copy{photo().path, 2};
        const QByteArray theirs = packetOf("xmp:Rating='1'");
        putBytes(shared(), theirs);
        mark({1, ColourLabel::Blue}, copy);
        QCOMPARE(bytesIn(shared()), theirs);
        mark({4, ColourLabel::Red, {}, {"new"}});
        QVERIFY(readRecord(copy).annotations == Annotations({1, ColourLabel::Blue}));
    }

    void anOlderCopyDoesNotFollowItsOriginal()
    {
        const Photo copy{photo().path, 3};
        putBytes(copy.sidecar(), packetOf(""));
        putBytes(shared(), packetOf("xmp:Rating='1'"));
        mark({Annotations::rejected, ColourLabel::Red, {}, {"new"}});
        QVERIFY(readRecord(copy).annotations == Annotations({1, ColourLabel::None}));
    }

private:
    Photo photo() const { return {m_folder->filePath("IMG_1.NEF")}; }
    QString shared() const { return m_folder->filePath("IMG_1.xmp"); }
    Annotations marks() const { return readRecord(photo()).annotations; }
    void mark(const Annotations &wanted) const { mark(wanted, photo()); }

    static void mark(const Annotations &wanted, const Photo &which)
    {
        updateRecord(which, [&](Record &record) { record.annotations = wanted; });
    }

    PrivateHome m_home;
    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(SharedMarksTest)
#include "shared_marks_test.moc"
