#include "pipeline/io/decoder.h"
#include "pipeline/io/preview.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/browser/shooting_text.h"

#include <QColorSpace>
#include <QPainter>
#include <QRandomGenerator>

#include <exiv2/image.hpp>

#include <random>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize box{400, 400};

void setExif(const QString &path, const std::map<std::string, std::string> &entries)
{
    const auto file = Exiv2::ImageFactory::open(path.toStdString());
    file->readMetadata();
    for (const auto &[key, value] : entries)
        file->exifData()[key] = value;
    file->writeMetadata();
}

// Four quarters that all differ.
QImage quarters()
{
    QImage image(1600, 1000, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.fillRect(0, 0, 800, 500, QColor(170, 70, 60));
    painter.fillRect(800, 0, 800, 500, QColor(90, 150, 80));
    painter.fillRect(0, 500, 800, 500, QColor(60, 80, 180));
    painter.fillRect(800, 500, 800, 500, QColor(200, 200, 200));
    painter.end();
    return image;
}

} // namespace

class ThumbnailsTest : public QObject {
    Q_OBJECT

private slots:
    void previewLooksLikeTheRendering_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QString>("space");
        for (int orientation = 1; orientation <= 8; ++orientation)
            QTest::addRow("orientation %d", orientation) << orientation << "sRGB";
        for (const char *space : {"profile", "camera's Adobe RGB", "grey"})
            QTest::newRow(space) << 1 << space;
    }

    void previewLooksLikeTheRendering()
    {
        QFETCH(int, orientation);
        QFETCH(QString, space);
        QImage image = quarters();
        if (space == "profile")
            image.setColorSpace(QColorSpace::ProPhotoRgb);
        if (space == "grey")
            image.convertTo(QImage::Format_Grayscale8);
        const QString path = m_folder.filePath("photo.jpg");
        QVERIFY(image.save(path, "jpeg", 95));
        setExif(path, {{"Exif.Image.Orientation", std::to_string(orientation)},
                       {"Exif.Iop.InteroperabilityIndex", space.contains("Adobe") ? "R03" : "R98"}});

        const QImage quick = imageOf(embeddedThumbnail(path, box));
        const QImage rendered = imageOf(m_renderer.render(decode(path), {}, box, {}));
        QCOMPARE(quick.size(), rendered.size());
        for (const QPoint corner : {QPoint(20, 20), QPoint(quick.width() - 20, 20), QPoint(20, quick.height() - 20)})
            QVERIFY2(isNear(quick.pixelColor(corner), rendered.pixelColor(corner), 4),
                     qPrintable(quick.pixelColor(corner).name() + ' ' + rendered.pixelColor(corner).name()));
        QCOMPARE(decodePreview(path, 400).value().pixels.size(), QSize(400, 250));
    }

    void rawGivesItsSmallestPreviewThatWillDo()
    {
        const QString raw = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (raw.isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        QCOMPARE(decodePreview(raw, 200).value().size(), QSize(256, 170));
        QCOMPARE(decodePreview(raw, 400).value().size(), QSize(570, 375));
        QVERIFY(!decodePreview(raw, 4000));
    }

    void aSmallPicturesThumbnailIsDenoised()
    {
        const QString path = m_folder.filePath("noisy.dng");
        QRandomGenerator random(1);
        std::normal_distribution noise(0.05, 0.02);
        writeDng(path, {240, 160}, [&](int, int) {
            const double light = noise(random);
            return Vector3{light, light, light};
        });
        const SourcePointer source = decode(path);
        const auto spreadOf = [&](const History &history) {
            const QImage image = imageOf(m_renderer.render(source, {history}, {120, 120}, {}));
            std::vector<int> greens;
            for (int x = 10; x < 110; ++x)
                greens.push_back(qGreen(image.pixel(x, 40)));
            return std::ranges::max(greens) - std::ranges::min(greens);
        };
        History history = History::startFor(*source);
        const int noisy = spreadOf(history);
        Settings denoise = findOperatorType("denoise")->defaults(*source);
        denoise.enabled = true;
        history.push(denoise);
        QVERIFY2(spreadOf(history) < noisy / 2, qPrintable(QString("%1 %2").arg(spreadOf(history)).arg(noisy)));
    }

    void aChangedLutMakesAnotherPicture()
    {
        const Photo photo{m_folder.filePath("graded.jpg")};
        History history;
        history.push(Settings{{"lut"}, 1, true, {{"file", QString("look.cube")}}});
        putBytes(m_folder.filePath("look.cube"), "one");
        const Hash first = pictureHashOf(photo, {history});
        QCOMPARE(pictureHashOf(photo, {history}), first);
        putBytes(m_folder.filePath("look.cube"), "another");
        QCOMPARE_NE(pictureHashOf(photo, {history}), first);
    }

    void whatHasNoPreviewGivesNone()
    {
        writeRaw(m_folder.filePath("bare.dng"), {600, 400});
        putBytes(m_folder.filePath("notes.jpg"), "Not a picture at all.");
        for (const char *name : {"bare.dng", "notes.jpg", "missing.jpg", "."})
            QVERIFY2(!decodePreview(m_folder.filePath(QString::fromUtf8(name)), 400), name);
    }

    void diskCacheKeepsToItsLimit()
    {
        const QDir folder(m_folder.filePath("cache"));
        const QString photo = m_folder.filePath("photo.jpg");
        QVERIFY(quarters().save(photo));
        const Bitmap image = embeddedThumbnail(photo, box);
        constexpr qint64 limit = 60'000;
        ThumbnailCache files(folder.path(), limit);
        putBytes(folder.filePath("abc.jpg"), QByteArray(limit, 'x'));
        for (Hash key = 1; key <= 60; ++key) {
            files.store(key, image);
            QVERIFY(!files.find(1).isNull());
            // A file system's clock is too coarse to tell these uses apart.
            QFile file(folder.filePath(QString::number(key, 16) + ".calotype-thumbnail"));
            QVERIFY(file.open(QFile::ReadOnly));
            if (key > 1)
                file.setFileTime(QDateTime::fromSecsSinceEpoch(qint64(key)), QFile::FileModificationTime);
        }
        QVERIFY(QFile::remove(folder.filePath("abc.jpg")));
        qint64 bytes = 0;
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files))
            bytes += file.size();
        QVERIFY(bytes <= limit && bytes > limit / 2);
        QVERIFY(files.find(2).isNull() && !files.find(60).isNull());
    }

    void burstIsSortedByItsFractionsOfASecond()
    {
        ShootModel all;
        PhotoFilterModel shown(all);
        const std::vector<Photo> photos{
            {m_folder.filePath("a.jpg")}, {m_folder.filePath("b.jpg")}, {m_folder.filePath("c.jpg")}};
        for (const auto &[row, fraction] : {std::pair(1, "5"), {2, "25"}}) {
            QVERIFY(quarters().save(photos[row].path));
            setExif(photos[row].path, {{"Exif.Photo.DateTimeOriginal", "2024:03:31 02:30:00"},
                                       {"Exif.Photo.SubSecTimeOriginal", fraction}});
        }
        std::vector<PhotoInfo> infos;
        infos.reserve(photos.size());
        for (const Photo &photo : photos)
            infos.push_back({.photo = photo, .shooting = Shooting::of(photo.path)});
        all.setPhotos(m_folder.path(), {}, infos);
        shown.rules().order = Order::CaptureTime;
        shown.setRows(shown.arrange(), -1);
        QCOMPARE(shown.at(0).photo.name() + shown.at(1).photo.name() + shown.at(2).photo.name(), "c.jpgb.jpga.jpg");
        QCOMPARE(shown.at(0).shooting.taken.time(), QTime(2, 30, 0, 250));
    }

    void exposureReadsAsOnACamera()
    {
        QCOMPARE(exposureText({.aperture = 1.4000001, .exposureTime = 1 / 4000.0, .iso = 12800}),
                 QStringLiteral("1/4000 s · f/1.4 · ISO 12800"));
        QCOMPARE(exposureText({.exposureTime = 0.4}), "0.4 s");
        QCOMPARE(exposureText({.iso = 1638400}), "ISO 1638400");
        QCOMPARE(exposureText({}), "");
    }

private:
    QTemporaryDir m_folder;
    Engine m_engine;
    ThumbnailRenderer m_renderer{m_engine};
};

QTEST_MAIN(ThumbnailsTest)
#include "thumbnails_test.moc"
