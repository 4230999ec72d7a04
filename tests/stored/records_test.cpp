// What each released format stored besides an edit's settings must open whole: a history's shape, snapshots,
// annotations, changes that were kept aside, and export settings. The files are never rewritten.

#include "pipeline/export/saved_settings.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/edits.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QCryptographicHash>
#include <QDateTime>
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

private:
    static QByteArray stored(const QString &name)
    {
        return bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-1/records/" + name);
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
