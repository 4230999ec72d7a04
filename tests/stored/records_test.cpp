// What each released format stored besides an edit's settings must open whole: a history's shape, snapshots,
// annotations, changes that were kept aside, cameras' presets, searches and export settings. The files are never
// rewritten.

#include "pipeline/export/saved_settings.h"
#include "pipeline/library/places.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/edits.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class StoredRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void sidecarOpensWhole()
    {
        const Photo photo = newPhoto("beside.dng");
        putBytes(photo.path + ".xmp", stored("whole.xmp"));
        verifyWhole(readRecord(photo));
    }

    void virtualCopyIsFound()
    {
        const Photo photo = newPhoto("copies/photo.dng");
        putBytes(photo.path + ".2.xmp", stored("whole.xmp"));
        const std::vector<Photo> photos = photosIn(m_folder.filePath("copies"));
        QCOMPARE(photos.size(), 2);
        verifyWhole(readRecord(photos[1]));
    }

    void keptAsideChangesComeBack()
    {
        const Photo photo = newPhoto("aside.dng");
        const qint64 date = QFileInfo(photo.path).lastModified().toSecsSinceEpoch();
        const QByteArray identity = "4 " + QByteArray::number(date) + ' ' + photo.path.toUtf8() + ".xmp";
        const QString stem = inData("unsaved/") +
                             QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex());
        putBytes(stem + ".before.xmp", stored("empty.xmp"));
        putBytes(stem + ".xmp", stored("whole.xmp"));
        verifyWhole(readRecord(photo));
    }

    void exportSettingsOpenWhole()
    {
        putBytes(inData("exports/Web%2Fgallery.ini"), stored("export.ini"));
        const ExportSettings settings = savedSettings::load("Web/gallery");
        const Target target = settings.target();
        QCOMPARE(target.collision, Collision::Skip);
        QCOMPARE(settings.value("folder"), "Clients, 2024");
        QCOMPARE(settings.value("name"), "{year}/{name}");
        const ExportOptions options = settings.options();
        QCOMPARE(options.format, "png");
        QCOMPARE(options.sample, Sample::UInt16);
        QCOMPARE(options.longEdge, 1500);
        QCOMPARE(options.sharpening, OutputSharpening::Standard);
        QCOMPARE(options.quality, 77);
        QVERIFY(!options.dithers);
        QCOMPARE(settings.value("profile"), "display-p3");
        QCOMPARE(settings.value("metadata"), "no-location");
    }

    void format2SidecarOpensWhole()
    {
        const Photo photo = newPhoto("second/photo.dng");
        putBytes(photo.sidecar(), stored("whole.xmp", 2));
        const Record record = readRecord(photo);
        QVERIFY(record.annotations == secondAnnotations());
        const History history = record.history.value_or(History());
        QVERIFY(history.base().calibration().has_value());
        QVERIFY(history.groups() == std::vector({History::Group{0, 2, "Preset: mine"}}));
        QCOMPARE(history.steps().size(), 9);
        QCOMPARE(history.cursor(), 8);
        QVERIFY(history.editAt(6).isActive({"clarity"}) && !history.edit().find({"clarity"}));
        QCOMPARE(maskOf(history.editAt(3), {"exposure", 2}), Mask::parse(brushMask(8)));
        QCOMPARE(history.edit().maskTitled("Sky é")->mask, Mask::parse(brushMask(9)));
        QCOMPARE(toText(history.edit().find({"spots"})->values.at("circles")).count("target"), 21);
        QVERIFY(!history.edit().find({"exposure", 2}) && history.editAt(9).masks().empty());
        QCOMPARE(record.snapshots.size(), 1);
        QVERIFY(record.snapshots[0].name == "Kept" && record.snapshots[0].edit == history.editAt(7));

        // The sidecar has noted that the shared file had the keywords, so another program has removed them.
        putBytes(m_folder.filePath("second/photo.xmp"), sharedWith(2));
        QFile shared(m_folder.filePath("second/photo.xmp"));
        QVERIFY(shared.open(QIODevice::Append) &&
                shared.setFileTime(QDate(2020, 1, 1).startOfDay(), QFile::FileModificationTime));
        shared.close();
        QCOMPARE(readRecord(photo).annotations.rating, 2);
        QCOMPARE(readRecord(photo).annotations.keywords, QStringList());
    }

    void format2RejectHasItsStarsAndFindsItsLayer()
    {
        const Photo photo = newPhoto("layered/photo.dng");
        putBytes(photo.sidecar(), stored("layered-reject.xmp", 2));
        putBytes(m_folder.filePath("layered/1.png"), "different");
        putBytes(m_folder.filePath("layered/2.png"), "the layer");
        const Record record = readRecord(photo);
        QVERIFY(record.annotations == (Annotations{.rating = Annotations::rejected, .starsOfReject = 4}));
        QCOMPARE(toText(record.history.value().edit().find({"composite"})->values.at("image")), "2.png");
    }

    void format2ExportSettingsOpenWhole()
    {
        putBytes(inData("exports/Print.ini"), stored("export.ini", 2));
        const ExportSettings settings = savedSettings::load("Print");
        for (const auto &[key, value] : secondExportValues())
            QCOMPARE(settings.value(key), value);
        QCOMPARE(settings.options().headroom, 2);
    }

    void aCameraKeepsItsPreset()
    {
        putBytes(inData("presets/cameras.json"), stored("cameras.json", 2));
        QCOMPARE(camera_presets::presetFor({"Maker Model 1", true}), "mine");
        QCOMPARE(camera_presets::presetFor({"Maker Model 1", false}), "");
    }

    void theLibraryKeepsItsPlaces()
    {
        QCoreApplication::setOrganizationName("calotype");
        putBytes(QSettings().fileName(), bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-2/calotype.conf"));
        QCOMPARE(Places::favourites(), QStringList({"/photos/Tom, Jerry", "/photos/日本"}));
        QVERIFY(Places::searches() == (std::map<QString, Places::Search>{{"Best / 2026", storedSearch()}}));
        QCOMPARE(Places::scopeOf("Book").folders, QStringList{"/photos/archive"});
    }

private:
    static Annotations secondAnnotations()
    {
        return {0,
                ColourLabel::Green,
                "Café",
                {"Places|France|Paris", "snow, ice"},
                "© 2026",
                "Two\nlines & <more>",
                "One; Two",
                QDateTime(QDate(2026, 3, 4), QTime(5, 6, 7)),
                {"Book", "日本"}};
    }

    static QByteArray sharedWith(int stars)
    {
        return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
               "<rdf:Description xmlns:xmp='http://ns.adobe.com/xap/1.0/' xmp:Rating='" +
               QByteArray::number(stars) + "'/></rdf:RDF></x:xmpmeta>";
    }

    static std::map<QString, QString> secondExportValues()
    {
        return {{"folder", "Clients; 2026"},
                {"name", "{year}/{name}"},
                {"existing", "skip"},
                {"format", "avif"},
                {"depth", "8"},
                {"quality", "77"},
                {"profile", "display-p3"},
                {"size", "15x10cm"},
                {"sharpen", "standard"},
                {"dither", "false"},
                {"metadata", "none"},
                {"hdr", "true"},
                {"headroom", "2"},
                {"ppi", "240"},
                {"enlarge", "true"},
                {"pad", "true"},
                {"max-size", "500kb"},
                {"border", "5mm"},
                {"border-colour", "#f4f0e8"},
                {"watermark-text", R"(@ "A\B" 日本)"},
                {"watermark-position", "top-left"},
                {"watermark-size", "30"},
                {"watermark-opacity", "40"}};
    }

    static Places::Search storedSearch()
    {
        return {FolderSet{{"/photos/日本"}, {"/photos/loose"}},
                {.stars = PhotoFilter::Stars::Three,
                 .labels = {ColourLabel::Red, ColourLabel::Purple},
                 .edits = PhotoFilter::Edits::Edited,
                 .text = "snow",
                 .collection = "Book",
                 .camera = "Maker Model 1",
                 .lens = "50mm",
                 .type = "RAW",
                 .from = {2026, 1, 2},
                 .to = {2026, 11, 30}}};
    }

    static QByteArray stored(const QString &name, int format = 1)
    {
        return bytesIn(QString(QT_TESTCASE_SOURCEDIR "/stored/format-%1/records/").arg(format) + name);
    }

    static QString inData(const QString &name)
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
    }

    Photo newPhoto(const QString &name) const
    {
        putBytes(m_folder.filePath(name), "none");
        return {m_folder.filePath(name)};
    }

    static QString brushMask(int strokes)
    {
        QStringList list;
        for (int stroke = 1; stroke <= strokes; ++stroke)
            list += QString(R"({"points":[[0.1,0.%1],[0.5,0.%1],[0.9,0.%1]],"radius":0.02})").arg(stroke);
        return R"({"parts":[{"shape":"brush","strokes":[)" + list.join(',') + "]}]}";
    }

    static void verifyWhole(const Record &record)
    {
        QVERIFY(record.annotations ==
                Annotations({4, ColourLabel::Green, "Café <é> & 日本", {"Alps", "snow, ice"}, "© 2026"}));

        QCOMPARE(record.snapshots.size(), 1);
        QCOMPARE(record.snapshots[0].name, "Before “masks”");
        QCOMPARE(record.snapshots[0].edit.all().back().values.at("amount"), Value(0.25));

        const History history = record.history.value_or(History());
        QStringList names;
        for (const Step &step : history.steps())
            names += step.instance.name();
        QCOMPARE(names, QStringList({"exposure", "sharpen", "exposure:2", "exposure:2"}));
        QCOMPARE(history.base().all().size(), 4);
        QVERIFY(history.editAt(0).isActive({"display"}));
        QCOMPARE(history.cursor(), 3);
        QVERIFY(history.groups() == std::vector({History::Group{0, 2, "Preset: mine"}}));
        // The second is stored as its difference from the first.
        QCOMPARE(maskOf(history.editAt(3), {"exposure", 2}), Mask::parse(brushMask(8)));
        QCOMPARE(maskOf(history.editAt(4), {"exposure", 2}), Mask::parse(brushMask(9)));
    }

    PrivateHome m_home;
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(StoredRecordsTest)
#include "records_test.moc"
