#include "pipeline/io/encoder.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/record.h"
#include "tests/app/cli_process.h"
#include "tests/app/grey_photos.h"
#include "tests/edit/packets.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/sample_data.h"
#include "tests/support/tags.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

const QByteArray namespaces =
    "xmlns:exif='http://ns.adobe.com/exif/1.0/' xmlns:aux='http://ns.adobe.com/exif/1.0/aux/' "
    "xmlns:photoshop='http://ns.adobe.com/photoshop/1.0/' xmlns:pdf='http://ns.adobe.com/pdf/1.3/' "
    "xmlns:GPano='http://ns.google.com/photos/1.0/panorama/' xmlns:new='urn:example:drone/' "
    "xmlns:mwg-rs='http://www.metadataworkinggroup.com/schemas/regions/' "
    "xmlns:stArea='http://ns.adobe.com/xmp/sType/Area#' xmlns:acdsee='http://ns.acdsee.com/iptc/1.0/' "
    "xmlns:mediapro='http://ns.iview-multimedia.com/mediapro/1.0/' "
    "xmlns:MicrosoftPhoto='http://ns.microsoft.com/photo/1.0/' "
    "xmlns:Iptc4xmpExt='http://iptc.org/std/Iptc4xmpExt/2008-02-29/' ";

QByteArray listOf(const QByteArray &name, const QByteArrayList &items, const QByteArray &form = "Bag")
{
    const QByteArray item = form == "Alt" ? "<rdf:li xml:lang='x-default'>" : "<rdf:li>";
    return '<' + name + "><rdf:" + form + '>' + item + items.join("</rdf:li>" + item) + "</rdf:li></rdf:" + form +
           "></" + name + '>';
}

// Each a name and the x of its centre.
QByteArray facesOf(const QList<std::pair<QByteArray, QByteArray>> &faces)
{
    QByteArrayList items;
    for (const auto &[name, x] : faces)
        items += "<rdf:Description mwg-rs:Name='" + name + "'><mwg-rs:Area stArea:x='" + x +
                 "' stArea:y='0.25' stArea:w='0.1' stArea:h='0.2'/></rdf:Description>";
    return "<mwg-rs:Regions rdf:parseType='Resource'>" + listOf("mwg-rs:RegionList", items) + "</mwg-rs:Regions>";
}

QString windowsBytes(const QString &text)
{
    QString numbers;
    for (const QChar letter : text)
        numbers += QString::number(letter.unicode()) + " 0 ";
    return numbers + "0 0";
}

// a.jpg, of 200 x 100 pixels.
void writePhoto(const Tags &tags, const QByteArray &attributes = {}, const QByteArray &elements = {})
{
    encode(rampBitmap({200, 100}, 3, Sample::UInt8), "a.jpg", {.metadata = KeptMetadata::None});
    const auto image = Exiv2::ImageFactory::open("a.jpg");
    image->readMetadata();
    image->setXmpPacket(packetOf(namespaces + attributes, elements).toStdString());
    image->writeMetadata();
    addTags("a.jpg", tags);
}

Tags exported(const QString &options)
{
    const Outcome outcome = runCli("export a.jpg -o out.jpg --overwrite " + options);
    if (!outcome.succeeded())
        throw Error(outcome.errors);
    return tagsOf("out.jpg");
}

// Unlike addTags(), with bytes that need not be UTF-8.
void changeExif(const QString &path, const char *key, const std::string &value)
{
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    image->readMetadata();
    image->exifData()[key] = value;
    image->writeMetadata();
}

void annotate(const QString &path, const Annotations &annotations)
{
    updateRecord({QFileInfo(path).absoluteFilePath()}, [&](Record &record) { record.annotations = annotations; });
}

Annotations annotationsOf(const QString &path)
{
    return readRecord({QFileInfo(path).absoluteFilePath()}).annotations;
}

QVariant annotation(const QString &key)
{
    return QJsonDocument::fromJson(runCli("history a.jpg --json").output.toUtf8())["annotations"][key].toVariant();
}

} // namespace

// What an export tells of a photo, from the file and from its sidecars.
class MetadataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareExiv2(); }

    void init() { m_folder.emplace(); }

    void byDefaultOnlyKnownFieldsAreKept()
    {
        Tags tags{{"Exif.Image.Artist", "Author"}, {"Exif.Photo.ExposureTime", "1/125"}};
        for (const char *key :
             {"Exif.Photo.BodySerialNumber", "Exif.Photo.LensSerialNumber", "Exif.Photo.CameraOwnerName",
              "Exif.Photo.ImageUniqueID", "Exif.Photo.UserComment", "Exif.Image.DocumentName",
              "Exif.GPSInfo.GPSMapDatum", "Iptc.Application2.City", "Iptc.Application2.LocationName"})
            tags[QLatin1String(key)] = "Secret";
        writePhoto(tags, "new:TargetLat='Secret' aux:SerialNumber='Secret' dc:coverage='Secret' aux:Lens='50mm'",
                   facesOf({{"Secret", "0.5"}}) + listOf("Iptc4xmpExt:PersonInImage", {"Secret"}) +
                       listOf("photoshop:DocumentAncestors", {"Secret"}));
        putBytes("a.xmp",
                 packetOf(namespaces + "photoshop:State='Secret' exif:GPSLatitude='1,2N' exif:GPSLongitude='3,4E'"));
        for (const Format &format : writableFormats()) {
            const QString file = "out." + format.suffixes.first();
            VERIFY_SUCCEEDS("export a.jpg -o " + file);
            const QByteArray bytes = bytesIn(file);
            QVERIFY2(bytes.contains("Author") && bytes.contains("50mm"), qPrintable(file));
            QVERIFY2(!bytes.contains("Secret") && !bytes.contains("GPS"), qPrintable(file));
        }
        QCOMPARE(tagsOf("out.jpg").keys().filter("GPS"), QStringList());
        QCOMPARE(tagsOf("out.jpg")["Exif.Photo.ExposureTime"], "1/125");
        for (const QString &name : QStringList{"full", "print"}) {
            VERIFY_SUCCEEDS("export a.jpg -o saved.tif --overwrite --settings " + name);
            QVERIFY(!bytesIn("saved.tif").contains("Secret"));
        }

        Tags all = exported("--metadata all");
        for (const char *key : {"Exif.Photo.BodySerialNumber", "Exif.Photo.CameraOwnerName", "Iptc.Application2.City",
                                "Iptc.Application2.ProvinceState", "Xmp.new.TargetLat",
                                "Xmp.mwg-rs.Regions/mwg-rs:RegionList[1]/mwg-rs:Name"})
            QCOMPARE(all[QLatin1String(key)], "Secret");
    }

    void aRemovedKeywordIsInNoField()
    {
        const QByteArrayList branches{"People|Gone", "Gone|Wren", "Birds|Gull"};
        writePhoto(
            {{"Exif.Image.XPKeywords", windowsBytes("Gone;Wren")}, {"Iptc.Application2.Keywords", "Gone"}},
            "pdf:Keywords='Wren, Gone' new:Tag='Gone' acdsee:categories='&lt;Categories>&lt;Category "
            "Assigned=\"1\">Gone&lt;Category Assigned=\"1\">Wren&lt;/Category>&lt;/Category>&lt;/Categories>'",
            listOf("dc:subject", {"Gone", "Wren", "Gull", "AC/DC"}) + listOf("lr:hierarchicalSubject", branches) +
                listOf("mediapro:CatalogSets", branches) + listOf("lr:weightedFlatSubject", {"Gone"}) +
                listOf("digiKam:TagsList", {"People/Gone", "Bands/AC/DC"}) + listOf("new:Tags", {"a/Gone", "b"}) +
                listOf("MicrosoftPhoto:LastKeywordXMP", {"People/Gone"}) +
                listOf("Iptc4xmpExt:PersonInImage", {"Gone", "Ann"}) + facesOf({{"Gone", "0.2"}, {"Ann", "0.7"}}));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Wren,Gull,AC/DC");
        Tags tags = exported("--metadata all");
        QVERIFY(!bytesIn("out.jpg").contains("Gone"));
        QCOMPARE(tags["Exif.Image.XPKeywords"], windowsBytes("Wren; Gull; AC/DC"));
        QCOMPARE(tags["Iptc.Application2.Keywords"], "Wren, Gull, AC/DC");
        QCOMPARE(tags["Xmp.lr.hierarchicalSubject"], "Wren, Birds|Gull, Bands|AC/DC");
        QCOMPARE(tags["Xmp.digiKam.TagsList"].section(", ", 0, 0), "Bands/AC/DC");
        QCOMPARE(tags["Xmp.acdsee.categories"], "<Categories><Category Assigned=\"1\">Wren</Category></Categories>");
        QCOMPARE(tags["Xmp.new.Tags"], "b");
        QCOMPARE(tags["Xmp.iptcExt.PersonInImage"], "Ann");
        QCOMPARE(tags["Xmp.mwg-rs.Regions/mwg-rs:RegionList[1]/mwg-rs:Name"], "Ann");
    }

    void aRemovedKeywordStaysAPersonOnlyInTheSidecar()
    {
        writePhoto({});
        putBytes("a.xmp", packetOf(namespaces, listOf("dc:subject", {"Gone", "Wren"}) +
                                                   listOf("Iptc4xmpExt:PersonInImage", {"Gone", "Ann"})));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Wren");
        QCOMPARE(bytesIn("a.xmp").count("Gone"), 1);
        QCOMPARE(exported("--metadata all")["Xmp.iptcExt.PersonInImage"], "Ann");
        QVERIFY(!bytesIn("out.jpg").contains("Gone"));

        VERIFY_SUCCEEDS("edit a.jpg --keywords Wren,Gone");
        QCOMPARE(exported("--metadata all")["Xmp.iptcExt.PersonInImage"], "Gone, Ann");
    }

    void keywordsThatOnlyWindowsHasAreKeywords()
    {
        writePhoto({{"Exif.Image.XPKeywords", windowsBytes("one;two")}});
        QCOMPARE(exported({})["Xmp.dc.subject"], "one, two");
        VERIFY_SUCCEEDS("edit a.jpg --keywords=");
        QCOMPARE(exported("--metadata all").keys().filter(QRegularExpression("Keywords|subject")), QStringList());
    }

    void iptcThatIsNotTheUtf8ItClaimsLosesNothing()
    {
        writePhoto({{"Iptc.Envelope.CharacterSet", "\x1b%G"}, {"Iptc.Application2.Caption", "Caf? noir"}}, {},
                   listOf("dc:creator", {"Author"}, "Seq"));
        putBytes("a.jpg", bytesIn("a.jpg").replace("Caf? noir", "Caf\xe9 noir"));
        Tags tags = exported({});
        QCOMPARE(tags["Xmp.dc.creator"], "Author");
        QVERIFY(tags["Xmp.dc.description"].endsWith(QString::fromUtf8("Café noir")));
    }

    void whatASidecarSaysArrives_data()
    {
        QTest::addColumn<QString>("sidecar");
        QTest::newRow("ours") << "a.jpg.xmp";
        QTest::newRow("shared") << "a.xmp";
    }

    void whatASidecarSaysArrives()
    {
        QFETCH(const QString, sidecar);
        writePhoto({{"Exif.Photo.DateTimeOriginal", "2024:03:09 23:30:00"},
                    {"Exif.Photo.OffsetTimeOriginal", "+01:00"},
                    {"Exif.Image.ImageDescription", "Former"},
                    {"Exif.GPSInfo.GPSMapDatum", "Former"},
                    {"Iptc.Application2.Byline", "Former"}});
        // It only repeats the camera's time, in darktable's way.
        putBytes("a.jpg.xmp", packetOf(namespaces + "exif:DateTimeOriginal='2024:03:09 23:30:00.000'"));
        putBytes(sidecar,
                 packetOf(namespaces + "exif:DateTimeOriginal='2024-03-10T07:30:00+09:00' "
                                       "exif:GPSLatitude='10,30.0S' exif:GPSLongitude='20,15.0E'",
                          listOf("dc:description", {"Un café"}, "Alt") + listOf("dc:title", {"Dawn"}, "Alt") +
                              listOf("dc:rights", {"© Zoë"}, "Alt") + listOf("dc:creator", {"Zoë", "Al"}, "Seq") +
                              listOf("lr:hierarchicalSubject", {"Birds|Wren"})));
        const Tags wanted{{"Exif.Photo.DateTimeOriginal", "2024:03:10 07:30:00"},
                          {"Exif.Photo.OffsetTimeOriginal", "+09:00"},
                          {"Iptc.Application2.DateCreated", "2024-03-10"},
                          {"Iptc.Application2.TimeCreated", "07:30:00+09:00"},
                          {"Xmp.photoshop.DateCreated", "2024-03-10T07:30:00+09:00"},
                          {"Exif.Image.ImageDescription", "Un café"},
                          {"Iptc.Application2.Caption", "Un café"},
                          {"Xmp.dc.description", "lang=\"x-default\" Un café"},
                          {"Exif.Image.Artist", "Zoë; Al"},
                          {"Iptc.Application2.Byline", "Zoë, Al"},
                          {"Xmp.dc.creator", "Zoë, Al"},
                          {"Exif.Image.Copyright", "© Zoë"},
                          {"Iptc.Application2.Copyright", "© Zoë"},
                          {"Iptc.Application2.ObjectName", "Dawn"},
                          {"Iptc.Envelope.CharacterSet", "\x1b%G"},
                          {"Xmp.dc.subject", "Wren"},
                          {"Xmp.lr.hierarchicalSubject", "Birds|Wren"}};
        VERIFY_SUCCEEDS("edit a.jpg --copy 2 --rating 1");
        for (const QString &options : QStringList{"", "--copy 2", "--metadata all"}) {
            const Tags tags = exported(options);
            for (const auto &[key, value] : wanted.toStdMap())
                QCOMPARE(tags[key], value);
            QVERIFY(!bytesIn("out.jpg").contains("Former"));
        }
        const Tags all = tagsOf("out.jpg");
        QCOMPARE(all["Exif.GPSInfo.GPSLatitude"] + all["Exif.GPSInfo.GPSLatitudeRef"], "10/1 30/1 0/1S");
        QCOMPARE(exported("--no-sidecar")["Exif.Image.ImageDescription"], "Former");
        VERIFY_SUCCEEDS("export a.jpg -o named --name {date}-{time}");
        QVERIFY(QFile::exists("named/2024-03-10-073000.jpg"));
    }

    void anExportHasParentsAsTheFilesDo()
    {
        const QByteArray tree = listOf("lr:hierarchicalSubject", {"Places|France|Paris"});
        for (const QByteArrayList &words :
             {QByteArrayList{"France", "Paris", "Places"}, QByteArrayList{"Paris", "a|b"}}) {
            writePhoto({}, {}, tree);
            putBytes("a.jpg.xmp", packetOf({}, listOf("dc:subject", words)));
            Tags tags = exported({});
            QCOMPARE(tags["Xmp.dc.subject"].toUtf8(), words.join(", "));
            QCOMPARE(tags["Xmp.lr.hierarchicalSubject"].section(", ", 0, 0), "Places|France|Paris");
        }
        QFile::remove("a.jpg.xmp");
        writePhoto({}, {}, listOf("dc:subject", {"France", "Paris"}) + tree);
        VERIFY_SUCCEEDS("edit a.jpg --keywords Paris,Fog,France");
        QCOMPARE(exported({})["Xmp.dc.subject"], "Paris, Fog, France");
        QFile::remove("a.jpg.xmp");
        writePhoto({}, {}, listOf("dc:subject", {"Wren"}) + listOf("digiKam:TagsList", {"Wren"}));
        VERIFY_SUCCEEDS("edit a.jpg --keywords \"Birds > Wren, Places|Oslo, Fog\"");
        Tags tags = exported({});
        QCOMPARE(tags["Iptc.Application2.Keywords"], "Wren, Oslo, Fog, Birds, Places");
        QCOMPARE(tags["Xmp.lr.hierarchicalSubject"], "Birds|Wren, Places|Oslo, Fog");
        QCOMPARE(tags["Xmp.digiKam.TagsList"], "Birds/Wren, Places/Oslo, Fog");
    }

    void aParentThatASidecarOfWordsLacksIsRemoved()
    {
        writePhoto({}, {},
                   listOf("dc:subject", {"Anna", "Patients"}) + listOf("lr:hierarchicalSubject", {"Patients|Anna"}));
        putBytes("a.jpg.xmp", packetOf({}, listOf("dc:subject", {"Anna"})));
        QVERIFY(!runCli("history a.jpg --json").output.contains("Patients"));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Anna,Fog");
        QCOMPARE(exported({})["Xmp.dc.subject"], "Anna, Fog");
        QVERIFY(!bytesIn("out.jpg").contains("Patients"));
    }

    void scriptsSeeAndSetPlainWords()
    {
        writePhoto({}, {},
                   listOf("dc:subject", {"Anna", "Patients"}) +
                       listOf("lr:hierarchicalSubject", {"People|Patients|Anna"}));
        QCOMPARE(annotation("keywords").toStringList(), QStringList({"Anna", "Patients"}));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Anna,Fog,Patients");
        QCOMPARE(annotation("keywords").toStringList(), QStringList({"Anna", "Fog", "Patients"}));
        QCOMPARE(annotation("keywordTrees").toStringList(), QStringList("People|Patients|Anna"));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Anna");
        QCOMPARE(annotation("keywords").toStringList(), QStringList("Anna"));
        QCOMPARE(exported({})["Xmp.lr.hierarchicalSubject"], "People|Anna");
        QVERIFY(!bytesIn("out.jpg").contains("Patients"));
    }

    void thousandsOfBranchesAreKept()
    {
        writePhoto({});
        QByteArrayList words;
        QByteArrayList branches;
        for (int index = 0; index < 4000; ++index) {
            words += 'k' + QByteArray::number(index);
            branches += "All|" + words.last();
        }
        putBytes("a.jpg.xmp", packetOf({}, listOf("dc:subject", words) + listOf("lr:hierarchicalSubject", branches)));
        VERIFY_SUCCEEDS("edit a.jpg --keywords Fog," + QString::fromUtf8(words.join(',')));
        QCOMPARE(annotation("keywords").toStringList().size(), 4001);
        QCOMPARE(annotation("keywordTrees").toStringList().size(), 4000);
    }

    void aTypedCaptionIsNoPlaceholder()
    {
        writePhoto({{"Exif.Image.ImageDescription", "Former"}});
        VERIFY_SUCCEEDS("edit a.jpg --caption LEICA");
        QCOMPARE(annotation("caption").toString(), "LEICA");
        QCOMPARE(exported("--metadata all")["Exif.Image.ImageDescription"], "LEICA");
        QVERIFY(!bytesIn("out.jpg").contains("Former") && !bytesIn("out.jpg").contains("urn:calotype"));
    }

    void aReplacedTextIsInNoLanguage()
    {
        QByteArray texts;
        for (const QByteArray &name : QByteArrayList{"dc:title", "dc:description", "dc:rights"})
            texts += listOf(name, {"Former</rdf:li><rdf:li xml:lang='en-GB'>Former"}, "Alt");
        writePhoto({}, {}, texts);
        for (const QByteArray &elements : {QByteArray(), texts}) {
            putBytes("a.jpg.xmp", packetOf({}, elements));
            VERIFY_SUCCEEDS("edit a.jpg --title New --caption New --copyright New");
            QCOMPARE(exported("--metadata all")["Exif.Image.ImageDescription"], "New");
            QVERIFY(!bytesIn("out.jpg").contains("Former"));
        }
    }

    void whatIsNoPhotoGetsNoSidecar()
    {
        putBytes("a.jpg", "Only text");
        QCOMPARE(runCli("edit a.jpg --rating 2").status, 1);
        QVERIFY(!QFile::exists("a.jpg.xmp"));
    }

    void manyAreDescribedAndShifted()
    {
        writePhoto({});
        QVERIFY(QFile::rename("a.jpg", "timeless.jpg"));
        writePhoto({{"Exif.Photo.DateTimeOriginal", "2024:03:09 23:30:00"},
                    {"Exif.Photo.OffsetTimeOriginal", "+01:00"},
                    {"Exif.Photo.SubSecTimeOriginal", "123756"},
                    {"Exif.Image.ImageDescription", "Former"},
                    {"Exif.Image.Artist", "Former"}});
        const QByteArray original = bytesIn("a.jpg");
        QCOMPARE(exported({})["Exif.Image.Artist"], "Former");
        QCOMPARE(runCli("edit a.jpg --shift-time 90").status, 2);
        const Outcome outcome = runCli("edit missing.jpg timeless.jpg a.jpg ./a.jpg --shift-time +02:00 "
                                       "--caption Dawn --creator \"A;B\" --collections Secret");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("missing.jpg") && outcome.errors.contains("timeless.jpg"),
                 qPrintable(outcome.errors));
        QCOMPARE(QDir().entryList({"*.xmp"}), QStringList("a.jpg.xmp"));
        VERIFY_SUCCEEDS("edit a.jpg --shift-time -00:30");

        const Tags wanted{{"Exif.Photo.DateTimeOriginal", "2024:03:10 01:00:00"},
                          {"Exif.Photo.OffsetTimeOriginal", "+01:00"},
                          {"Exif.Photo.SubSecTimeOriginal", "123756"},
                          {"Xmp.photoshop.DateCreated", "2024-03-10T01:00:00.123756+01:00"},
                          {"Exif.Image.ImageDescription", "Dawn"},
                          {"Iptc.Application2.Caption", "Dawn"},
                          {"Exif.Image.Artist", "A; B"},
                          {"Xmp.dc.creator", "A, B"}};
        for (const QString &options : QStringList{"", "--metadata all"}) {
            const Tags tags = exported(options);
            for (const auto &[key, value] : wanted.toStdMap())
                QCOMPARE(tags[key], value);
            QVERIFY(!bytesIn("out.jpg").contains("Former") && !bytesIn("out.jpg").contains("Secret"));
        }
        exported("--metadata none");
        QVERIFY(!bytesIn("out.jpg").contains("Dawn"));
        VERIFY_SUCCEEDS("export a.jpg -o named --name {date}-{time}");
        QVERIFY(QFile::exists("named/2024-03-10-010000.jpg"));
        const QString json = runCli("history a.jpg --json").output;
        QVERIFY2(json.contains("Secret") && json.contains("Dawn"), qPrintable(json));
        QCOMPARE(annotation("taken").toString(), "2024-03-10T01:00:00.124");

        VERIFY_SUCCEEDS("edit a.jpg timeless.jpg --caption= --creator=");
        exported("--metadata all");
        QVERIFY(!bytesIn("out.jpg").contains("Former") && !bytesIn("out.jpg").contains("Dawn"));
        QCOMPARE(bytesIn("a.jpg"), original);
    }

    void exportsCarryTheAnnotations()
    {
        writeGreyRaw("shoot/a.dng", 0.1);
        const Annotations first{4, ColourLabel::Purple, QString::fromUtf8("<é & 写>"), {"one", "two, three"}, "Ann"};
        annotate("shoot/a.dng", first);
        for (const QString &file : QStringList{"a.jpg", "a.tif", "a.png", "a.webp"}) {
            VERIFY_SUCCEEDS("export shoot/a.dng -o " + file);
            QVERIFY2(annotationsOf(file) == first, qPrintable(file));
        }
        VERIFY_SUCCEEDS("export shoot/a.dng -o bare.jpg --metadata none");
        QVERIFY(annotationsOf("bare.jpg") == Annotations());

        const Annotations second{.rating = 2, .keywords = {"one"}};
        annotate("a.jpg", second);
        VERIFY_SUCCEEDS("export a.jpg -o again.jpg");
        QVERIFY(annotationsOf("again.jpg") == second);
        QVERIFY(!bytesIn("again.jpg").contains("Ann"));
    }

    void aClearedCopyrightIsNotExported()
    {
        writeGreyRaw("shoot/a.dng", 0.1);
        changeExif("shoot/a.dng", "Exif.Image.Copyright", "Last owner");
        VERIFY_SUCCEEDS("export shoot/a.dng -o kept.jpg");
        QCOMPARE(annotationsOf("kept.jpg").copyright, "Last owner");
        VERIFY_SUCCEEDS("edit shoot/a.dng --copyright=");
        VERIFY_SUCCEEDS("export shoot/a.dng -o cleared.jpg");
        QVERIFY(!bytesIn("cleared.jpg").contains("Last owner"));
    }

    void awkwardMetadataLosesNothingElse()
    {
        writeGreyRaw("shoot/a.dng", 0.1);
        changeExif("shoot/a.dng", "Exif.Image.Artist", "Ren\xe9");
        changeExif("shoot/a.dng", "Exif.Image.Model", "Cam\xe9ra");
        QStringList keywords;
        for (int index = 0; index < 5000; ++index)
            keywords += QString("keyword %1").arg(index);
        annotate("shoot/a.dng",
                 {.rating = 3, .title = "Dawn", .keywords = keywords, .creator = QString::fromUtf8("René")});
        VERIFY_SUCCEEDS("export shoot/a.dng -o a.jpg");
        QVERIFY(bytesIn("a.jpg").contains("Ren\xe9"));
        QVERIFY(annotationsOf("a.jpg") ==
                (Annotations{.rating = 3, .title = "Dawn", .creator = QString::fromUtf8("René")}));
        VERIFY_SUCCEEDS("export shoot/a.dng -o a.exr");
        QVERIFY(bytesIn("a.exr").contains("Ren\xc3\xa9") && bytesIn("a.exr").contains("keyword 4999"));
    }

    void aClearedCaptionIsInNoField()
    {
        writePhoto({{"Exif.Image.ImageDescription", "Former"}, {"Iptc.Application2.Caption", "Former"}},
                   "xmlns:tiff='http://ns.adobe.com/tiff/1.0/'",
                   listOf("tiff:ImageDescription", {"Former"}, "Alt") + listOf("dc:description", {""}, "Alt"));
        QCOMPARE(exported({})["Exif.Image.ImageDescription"], "Former");
        putBytes("a.xmp", packetOf({}, listOf("dc:description", {""}, "Alt")));
        exported("--metadata all");
        QVERIFY(!bytesIn("out.jpg").contains("Former"));
    }

    void aCamerasClockIsNotMovedToTheComputersZone()
    {
        const QString sample = sampleFile("cameras/canon_d30_tree.crw");
        if (sample.isEmpty())
            QSKIP("No sample data");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TZ", "JST-9");
        runCli("export \"" + sample + "\" -o named --plain --region 0,0,8,8 --name {time}", environment);
        QCOMPARE(tagsOf("named/130332.jpg")["Exif.Photo.DateTimeOriginal"], "2018:01:01 13:03:32");
    }

    static void aCrwHasItsFocalLength()
    {
        if (sampleFile("cameras").isEmpty())
            QSKIP("No sample data");
        QCOMPARE(Shooting::of(sampleFile("cameras/canon_g2_0304.crw")).focalLength, 7.0);
        QCOMPARE(Shooting::of(sampleFile("cameras/canon_d30_tree.crw")).focalLength, 31.0);
    }

    void aNikonNoteInADngKeepsItsNumbers()
    {
        const QString sample = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (sample.isEmpty())
            QSKIP("No sample data");
        runCli("export \"" + sample + "\" -o note.jpg --plain --region 0,0,8,8 --metadata all");
        QCOMPARE(tagsOf("note.jpg")["Exif.NikonWt.Timezone"], "60");
    }

    void aPanoramasTagsFollow_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("wanted"); // The whole's size, and the area in it.
        QTest::newRow("as it is") << "" << "400 200 40 20 200 100";
        QTest::newRow("resized") << "--size 100" << "200 100 20 10 100 50";
        QTest::newRow("cropped") << "--set crop.width=50 --set crop.height=60 --set crop.x=10"
                                 << "400 200 110 40 100 60";
        QTest::newRow("a region") << "--size 100 --region 5,6,7,8" << "200 100 25 16 7 8";
        QTest::newRow("upside down") << "--set crop.turns=2" << "400 200 160 80 200 100";
        QTest::newRow("on its side") << "--set crop.turns=1" << "";
        QTest::newRow("tilted") << "--set crop.angle=2" << "";
    }

    void aPanoramasTagsFollow()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, wanted);
        // For twice the size that the file has.
        writePhoto({},
                   "GPano:ProjectionType='equirectangular' GPano:FullPanoWidthPixels='800' "
                   "GPano:FullPanoHeightPixels='400' GPano:CroppedAreaLeftPixels='80' GPano:CroppedAreaTopPixels='40' "
                   "GPano:CroppedAreaImageWidthPixels='400' GPano:CroppedAreaImageHeightPixels='200'");
        const Tags tags = exported(options);
        QString found;
        for (const QString &name : QStringList{"FullPanoWidth", "FullPanoHeight", "CroppedAreaLeft", "CroppedAreaTop",
                                               "CroppedAreaImageWidth", "CroppedAreaImageHeight"})
            found += tags["Xmp.GPano." + name + "Pixels"] + ' ';
        QCOMPARE(found.trimmed(), wanted);
        QCOMPARE(tags.contains("Xmp.GPano.ProjectionType"), !wanted.isEmpty());
    }

    void facesFollow()
    {
        const auto faces = [](const QString &options) {
            const Tags tags = exported("--metadata all " + options);
            QStringList found;
            for (const QString &key : tags.keys().filter(QRegularExpression(":(Name|[hwxy])$")))
                found += tags[key];
            return found.join(' '); // In the order of the keys: h, w, x, y and the name.
        };
        writePhoto({}, {}, facesOf({{"Left", "0.1"}, {"Right", "0.7"}}));
        QCOMPARE(faces("--set crop.width=50 --set crop.x=25"), "0.2 0.2 0.4 0.25 Right");
        writePhoto({{"Exif.Image.Orientation", "6"}}, {}, facesOf({{"Turned", "0.1"}}));
        QCOMPARE(faces({}), "0.1 0.2 0.75 0.1 Turned");
        writePhoto({{"Exif.Image.Orientation", "256"}}, {}, facesOf({{"Misstated", "0.1"}}));
        QCOMPARE(faces({}), "0.2 0.1 0.1 0.25 Misstated");
    }

private:
    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;
};

QTEST_GUILESS_MAIN(MetadataTest)
#include "metadata_test.moc"
