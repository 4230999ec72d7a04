#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/merge.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/shared_marks.h"
#include "tests/edit/packets.h"
#include "tests/support/private_home.h"
#include "tests/support/sample_data.h"

#include <QTest>

#include <exiv2/image.hpp>
#include <exiv2/jpgimage.hpp>

using namespace calotype;
using namespace calotype::test;

// Stars, labels and words, as they are shared with other programs.
class AnnotationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void pastedControlCharactersAreLeftOut()
    {
        updateRecord(photo(), [](Record &record) { record.annotations.title = "one\vtwo"; });
        QCOMPARE(readRecord(photo()).annotations.title, "onetwo");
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
            // digiKam has a flag beside the stars.
            const int kept = packet.contains("PickLabel") ? 2 : 0;
            QCOMPARE(readRecord(photo()).annotations,
                     (Annotations{.rating = stars, .label = label, .starsOfReject = kept}));
            for (const Annotations &wanted : {Annotations{5, ColourLabel::Red}, Annotations()}) {
                updateRecord(photo(), [&](Record &record) { record.annotations = wanted; });
                QVERIFY(readRecord(photo()).annotations == wanted);
            }
        }
        QVERIFY(annotationsIn(readXmpFile(m_folder->filePath("IMG_1.xmp"))) == Annotations());
    }

    void aLabelThatIsChangedLaterWins()
    {
        const auto setLabel = [this](ColourLabel label) {
            updateRecord(photo(), [=](Record &record) { record.annotations.label = label; });
        };
        // As darktable and Lightroom do it: each changes its own field alone.
        const auto change = [this](const char *key, const char *value) {
            Exiv2::XmpProperties::registerNs("http://darktable.sf.net/", "darktable");
            Exiv2::XmpData data = readByExiv2(photo().sidecar());
            if (const auto old = data.findKey(Exiv2::XmpKey(key)); old != data.end())
                data.erase(old);
            if (value)
                data[key] = value;
            std::string packet;
            Exiv2::XmpParser::encode(packet, data);
            putBytes(photo().sidecar(), QByteArray::fromStdString(packet));
            return readRecord(photo()).annotations.label;
        };
        using enum ColourLabel;
        setLabel(Red);
        QCOMPARE(change("Xmp.darktable.colorlabels", "2"), Green);
        QCOMPARE(change("Xmp.darktable.xmp_version", "5"), Green);
        updateRecord(photo(), [](Record &record) { record.annotations.rating = 1; });
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.xmp.Label"), "Green");
        QCOMPARE(change("Xmp.xmp.Label", "Blue"), Blue);
        setLabel(Red);
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.darktable.colorlabels"), "0");
        QCOMPARE(change("Xmp.darktable.colorlabels", nullptr), None);
        setLabel(Purple);
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.darktable.colorlabels"), "4");
        QCOMPARE(change("Xmp.xmp.Label", nullptr), None);
    }

    void darktableKeepsItsFurtherLabels()
    {
        putBytes(photo().sidecar(), packetOf("", "<darktable:colorlabels><rdf:Seq><rdf:li>0</rdf:li><rdf:li>2</rdf:li>"
                                                 "</rdf:Seq></darktable:colorlabels>"));
        updateRecord(photo(), [](Record &record) { record.annotations.rating = 3; });
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.darktable.colorlabels"), "0, 2");
    }

    void withoutANoteTheLastWriterTellsTheLabel()
    {
        const auto labelBy = [this](const QByteArray &toolkit, const QByteArray &items) {
            putBytes(photo().sidecar(), packetOf("xmp:Label='Red'", "<darktable:colorlabels><rdf:Seq>" + items +
                                                                        "</rdf:Seq></darktable:colorlabels>")
                                            .replace("<x:xmpmeta", "<x:xmpmeta x:xmptk='" + toolkit + "'"));
            return readRecord(photo()).annotations.label;
        };
        QCOMPARE(labelBy("XMP Core 4.4.0-Exiv2", "<rdf:li>2</rdf:li>"), ColourLabel::Green);
        QCOMPARE(labelBy("XMP Core 4.4.0-Exiv2", "<rdf:li>2</rdf:li><rdf:li>0</rdf:li>"), ColourLabel::Red);
        QCOMPARE(labelBy("Adobe XMP Core 7.0", "<rdf:li>2</rdf:li>"), ColourLabel::Red);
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

        image->xmpData()["Xmp.xmp.Label"] = "Green";
        image->writeMetadata();
        QCOMPARE(readRecord(jpeg).annotations.label, ColourLabel::Green);
    }

    void translationsAndKeywordTreesFollow()
    {
        putBytes(photo().sidecar(),
                 packetOf("", "<dc:title><rdf:Alt><rdf:li xml:lang='de'>Hafen</rdf:li><rdf:li xml:lang='x-default'>"
                              "Port</rdf:li></rdf:Alt></dc:title><dc:subject><rdf:Bag><rdf:li>Oslo</rdf:li><rdf:li>"
                              "Gull</rdf:li></rdf:Bag></dc:subject><lr:hierarchicalSubject><rdf:Bag><rdf:li>"
                              "Norway|Oslo</rdf:li><rdf:li>Birds|Gull</rdf:li></rdf:Bag></lr:hierarchicalSubject>"));
        QCOMPARE(readRecord(photo()).annotations.title, "Port");
        updateRecord(photo(), [](Record &record) {
            record.annotations = {.title = "Quay", .keywords = {"Norway|Oslo", "Fog"}};
        });
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.dc.title"), "lang=\"x-default\" Quay, lang=\"de\" Hafen");
        QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.lr.hierarchicalSubject"), "Norway|Oslo, Fog");
    }

    void otherProgramsTreesAreKeptWhole_data()
    {
        QTest::addColumn<QByteArray>("elements");
        QTest::addColumn<QString>("words"); // In the standard field, once Fog is added.
        const QByteArray tree = bagOf("lr:hierarchicalSubject", {"Places|France|Paris", "Bands|AC/DC"});
        QTest::newRow("Lightroom") << bagOf("dc:subject", {"France", "Paris", "Places", "AC/DC", "Bands"}) + tree
                                   << "Paris, AC/DC, Fog, Places, France, Bands";
        QTest::newRow("digiKam") << bagOf("dc:subject", {"Paris", "AC/DC"}) +
                                        bagOf("digiKam:TagsList", {"Places/France/Paris", "Bands/AC/DC"})
                                 << "Paris, AC/DC, Fog";
        QTest::newRow("only a tree") << tree << "Paris, AC/DC, Fog";
    }

    void otherProgramsTreesAreKeptWhole()
    {
        QFETCH(const QByteArray, elements);
        QFETCH(const QString, words);
        const QString shared = m_folder->filePath("IMG_1.xmp");
        putBytes(shared, packetOf("", elements));
        QStringList wanted{"Places|France|Paris", "Bands|AC/DC"};
        QCOMPARE(readRecord(photo()).annotations.keywords, wanted);
        const auto verifyStored = [&] {
            updateRecord(photo(), [&](Record &record) { record.annotations.keywords = wanted; });
            QCOMPARE(readRecord(photo()).annotations.keywords, wanted);
            for (const QString &path : {shared, photo().sidecar()})
                QCOMPARE(annotationsIn(readXmpFile(path)).keywords, wanted);
        };
        wanted += "Fog";
        verifyStored();
        QCOMPARE(readByExiv2(shared, "Xmp.dc.subject"), words);
        for (const char *text : {"Places > France > Paris, People|Paris, France", "Paris, Places>France", "", "a>b"}) {
            wanted = parseKeywords(QString::fromUtf8(text));
            verifyStored();
        }
        QCOMPARE(readByExiv2(shared, "Xmp.dc.subject"), "b, a");
        QCOMPARE(readByExiv2(shared, "Xmp.lr.hierarchicalSubject"), "a|b");
        QVERIFY(!bytesIn(shared).contains("France"));
    }

    void aSidecarOfWordsTakesTheirParentsFromTheSharedOne()
    {
        putBytes(photo().sidecar(), packetOf("", bagOf("dc:subject", {"Oslo", "Norway", "a|b"})));
        putBytes(m_folder->filePath("IMG_1.xmp"), packetOf("", bagOf("lr:hierarchicalSubject", {"Norway|Oslo"})));
        QCOMPARE(readRecord(photo()).annotations.keywords, QStringList({"Norway|Oslo", "a|b"}));
    }

    void aRejectKeepsItsStars()
    {
        // Lightroom has a flag beside them.
        const QString shared = m_folder->filePath("IMG_1.xmp");
        putBytes(shared, packetOf("xmp:Rating='3' xmpDM:pick='-1'"));
        QCOMPARE(readRecord(photo()).annotations, (Annotations{.rating = Annotations::rejected, .starsOfReject = 3}));
        for (const int rating : {2, Annotations::rejected, Annotations::rejected})
            updateRecord(photo(), [&](Record &record) { record.annotations.setRating(rating); });
        QCOMPARE(readRecord(photo()).annotations, (Annotations{.rating = Annotations::rejected, .starsOfReject = 2}));
        QCOMPARE(readByExiv2(shared, "Xmp.xmp.Rating"), "-1");
        QVERIFY(!bytesIn(shared).contains("urn:calotype:marks"));

        updateRecord(photo(), [](Record &record) { record.annotations.setRating(2); });
        putBytes(shared, packetOf("xmp:Rating='4' xmpDM:pick='-1'"));
        QCOMPARE(readRecord(photo()).annotations.starsOfReject, 4);
        const Photo copy{photo().path, 2};
        updateRecord(copy, [](Record &record) { record.annotations.title = "Second"; });
        QCOMPARE(readRecord(copy).annotations.starsOfReject, 4);

        putBytes(photo().path, "raw");
        keepUnsaved(photo(), [](Record &record) { record.annotations.setRating(5); });
        keepUnsaved(photo(), [](Record &record) { record.annotations.setRating(Annotations::rejected); });
        QCOMPARE(readRecord(photo()).annotations.starsOfReject, 5);
    }

    void digiKamKeepsItsOwnParents()
    {
        const QString shared = m_folder->filePath("IMG_1.xmp");
        putBytes(shared, packetOf("", bagOf("dc:subject", {"Paris", "Anna"}) +
                                          bagOf("lr:hierarchicalSubject", {"Places|Paris", "Anna"}) +
                                          bagOf("digiKam:TagsList", {"Trips/2019/Paris", "People/Family/Anna"})));
        updateRecord(photo(), [](Record &record) { record.annotations.keywords += "Fog"; });
        QCOMPARE(readByExiv2(shared, "Xmp.digiKam.TagsList"), "Trips/2019/Paris, People/Family/Anna, Fog");
        updateRecord(photo(), [](Record &record) { record.annotations.keywords = {"France|Paris", "Anna"}; });
        QCOMPARE(readByExiv2(shared, "Xmp.digiKam.TagsList"), "People/Family/Anna, France/Paris");
    }

    void wordsThatOnlyTheSharedSidecarHasStayRemoved_data()
    {
        QTest::addColumn<QByteArray>("elements");
        QTest::addColumn<QStringList>("wanted");
        const auto note = [](const QByteArray &name) {
            return bagOf("n:" + name, {"0", "0", "Anna", "People"})
                .replace("><rdf:Bag>", " xmlns:n='urn:calotype:marks:1/'><rdf:Bag>");
        };
        QTest::newRow("notes of words") << bagOf("dc:subject", {"Fog"}) + note("seen") + note("sent")
                                        << QStringList("Fog");
        QTest::newRow("no notes") << bagOf("dc:subject", {"Fog"}) << QStringList("Fog");
        QTest::newRow("only the parent") << bagOf("dc:subject", {"Anna"}) << QStringList("Anna");
    }

    void wordsThatOnlyTheSharedSidecarHasStayRemoved()
    {
        QFETCH(const QByteArray, elements);
        QFETCH(const QStringList, wanted);
        const QString shared = m_folder->filePath("IMG_1.xmp");
        putBytes(shared, packetOf("", bagOf("dc:subject", {"Anna", "People"}) +
                                          bagOf("lr:hierarchicalSubject", {"People|Anna"})));
        QVERIFY(QFile::setPermissions(shared, QFile::ReadOwner));
        putBytes(photo().sidecar(), packetOf("", elements));
        QCOMPARE(readRecord(photo()).annotations.keywords, wanted);
        updateRecord(photo(), [](Record &record) { record.annotations.rating = 2; });
        QCOMPARE(readRecord(photo()).annotations.keywords, wanted);

        QVERIFY(QFile::setPermissions(shared, QFile::ReadOwner | QFile::WriteOwner));
        updateRecord(photo(), [](Record &record) { record.annotations.keywords = {"Mist"}; });
        QCOMPARE(readRecord(photo()).annotations.keywords, QStringList("Mist"));
        if (wanted.contains("Anna"))
            QVERIFY(!bytesIn(shared).contains("Anna"));
    }

    static void onlyPlainSignsPartLevels()
    {
        QCOMPARE(parseKeywords(">100mm, a -> b, c->d, > e, f>2, g>h > 2019|i"),
                 QStringList({">100mm", "a -> b", "c->d", "> e", "f>2", "g|h|2019|i"}));
    }

    void aSeparateDateOfCreationStays()
    {
        for (const QByteArray &date : QByteArrayList{"1950-06-01", "1950-06"}) {
            putBytes(photo().sidecar(), packetOf("xmlns:e='http://ns.adobe.com/exif/1.0/' "
                                                 "xmlns:p='http://ns.adobe.com/photoshop/1.0/' "
                                                 "e:DateTimeOriginal='2024-03-09T10:00:00' p:DateCreated='" +
                                                 date + "'"));
            for (const QDateTime &time : {CaptureTime::parse("2024-03-09T11:00:00")->exact(), QDateTime()}) {
                updateRecord(photo(), [&](Record &record) { record.annotations.taken = time; });
                QCOMPARE(readByExiv2(photo().sidecar(), "Xmp.photoshop.DateCreated").toUtf8(), date);
            }
        }
    }

    void captionAndCreatorComeFromTheCamera()
    {
        const Photo jpeg{m_folder->filePath("own.jpg")};
        const auto image = Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg, jpeg.path.toStdString());
        const auto readWith = [&](const char *description) {
            image->exifData()["Exif.Image.ImageDescription"] = description;
            image->writeMetadata();
            return readRecord(jpeg, embeddedXmp(jpeg.path)).annotations;
        };
        image->exifData()["Exif.Image.Artist"] = "Zo\xeb; Al";
        image->exifData()["Exif.Image.Model"] = "LG-H815";
        image->xmpData()["Xmp.dc.description"] = "";
        QCOMPARE(readWith("My first digital camera").caption, "My first digital camera");
        for (const char *placeholder :
             {"OLYMPUS DIGITAL CAMERA         ", "SONY DSC", "LG-H815", "   ", "DCIM\\100GOPRO\\G1.JPG"})
            QVERIFY2(readWith(placeholder) == Annotations{.creator = QString::fromUtf8("Zoë; Al")}, placeholder);
        image->iptcData()["Iptc.Application2.Caption"] = "From IPTC";
        QCOMPARE(readWith("From EXIF").caption, "From IPTC");

        updateRecord(jpeg, [](Record &record) { record.annotations = {.creator = "A; B"}; });
        QVERIFY(readRecord(jpeg).annotations == Annotations{.creator = "A; B"});
        QCOMPARE(readByExiv2(jpeg.sidecar(), "Xmp.dc.creator"), "A, B");
    }

    void aTimeIsCorrectedAndPutBack()
    {
        const Photo jpeg{m_folder->filePath("own.jpg")};
        const auto image = Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg, jpeg.path.toStdString());
        image->exifData()["Exif.Photo.DateTimeOriginal"] = "2024:03:09 23:30:00";
        image->exifData()["Exif.Photo.SubSecTimeOriginal"] = "25";
        image->writeMetadata();
        const QDateTime camera = CaptureTime::parse("2024-03-09T23:30:00.25")->exact();
        const auto timeOf = [](const QByteArray &text) {
            return packetOf("xmlns:exif='http://ns.adobe.com/exif/1.0/' exif:DateTimeOriginal='" + text + "'");
        };
        const auto verifySet = [&](const QDateTime &time) {
            updateRecord(jpeg, [&](Record &record) { record.annotations.taken = time; });
            QCOMPARE(readRecord(jpeg).annotations.taken, time);
            QCOMPARE(readRecord({jpeg.path, 2}).annotations.taken, time);
            QCOMPARE(timeTaken(sidecarsOf(jpeg), camera), time.isValid() ? time : camera);
        };
        putBytes(jpeg.sidecar(), timeOf("2024-03-09T23:30:00.25+09:00"));
        QVERIFY(!readRecord(jpeg).annotations.taken.isValid());
        verifySet(camera.addSecs(1800));
        QCOMPARE(readByExiv2(jpeg.sidecar(), "Xmp.exif.DateTimeOriginal"), "2024-03-10T00:00:00.25+09:00");
        verifySet({});
        QCOMPARE(readByExiv2(jpeg.sidecar(), "Xmp.exif.DateTimeOriginal"), "2024-03-09T23:30:00.25+09:00");

        putBytes(m_folder->filePath("own.xmp"), timeOf("2024-03-09T22:30:00"));
        QCOMPARE(readRecord(jpeg).annotations.taken, camera.addSecs(-3600));
        verifySet(camera);
    }

    static void shiftsAreParsed()
    {
        for (const auto &[text, seconds] :
             {std::pair("+01:30", 5400), std::pair("-00:00:20", -20), std::pair("+2d 06:00", 194'400)}) {
            QCOMPARE(parseTimeShift(QString::fromUtf8(text)).value_or(0), seconds);
            QCOMPARE(timeShiftText(seconds), QString::fromUtf8(text));
        }
        QCOMPARE(parseTimeShift("-1d").value_or(0), -86'400);
        for (const char *text : {"", "+", "90", "1:5", "+01:60", "1:30 pm", "99999999999999999999d"})
            QVERIFY2(!parseTimeShift(QString::fromUtf8(text)), text);
    }

    void allAreKeptAsideAndMerged()
    {
        putBytes(photo().path, "photo");
        const QByteArray theirs = packetOf("xmp:Rating='0'");
        putBytes(m_folder->filePath("IMG_1.xmp"), theirs);
        const Annotations wanted{.caption = "Two\nlines & <more>",
                                 .creator = "Me",
                                 .taken = CaptureTime::parse("2024-03-09T23:30:00.007")->exact(),
                                 .collections = {"Best, of all", "Trip"}};
        keepUnsaved(photo(), [&](Record &record) { record.annotations = wanted; });
        QVERIFY(readRecord(photo()).annotations == wanted);
        updateRecord(photo(), [](Record &) {});
        QVERIFY(annotationsIn(readXmpFile(photo().sidecar())) == wanted);
        QCOMPARE(bytesIn(m_folder->filePath("IMG_1.xmp")), theirs);
        // To this photo, that sidecar is another program's.
        QCOMPARE(readRecord({photo().path + ".jpg"}).annotations.collections, QStringList());

        const auto in = [](const QStringList &names) { return Record{.annotations = {.collections = names}}; };
        QVERIFY(merged(in({"a", "b"}), in({"b", "c"}), in({"a", "b", "d"})) == in({"b", "d", "c"}));
    }

private:
    static QByteArray bagOf(const QByteArray &name, const QByteArrayList &items)
    {
        return '<' + name + "><rdf:Bag><rdf:li>" + items.join("</rdf:li><rdf:li>") + "</rdf:li></rdf:Bag></" + name +
               '>';
    }

    Photo photo() const { return {m_folder->filePath("IMG_1.NEF")}; }

    PrivateHome m_home;
    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(AnnotationsTest)
#include "annotations_test.moc"
