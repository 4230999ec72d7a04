// Stored edits of photos that are larger than the preview, on which shared statistics, feathered masks and wide blurs
// are computed. As with the small ones, the files are never rewritten.
// large/PHOTO-NAME.xmp is an edit of the raw, the turned raw or the picture, and PHOTO-NAME.png is the digest of
// `calotype-cli export PHOTO --sidecar PHOTO-NAME.xmp --depth 16`. To add one, put the sidecar there and run this
// test with CALOTYPE_FREEZE_WITH set to the released calotype-cli, which then makes the digests that are missing.

#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/stored/large_photos.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

// In levels of 255.
struct Difference {
    double largest = 0;
    double mean = 0;
};

Difference differenceIn(const QRect &part, const Bitmap &first, const Bitmap &second)
{
    const Values now = valuesOf(first.part(part));
    const Values then = valuesOf(second.part(part));
    Difference result;
    for (std::size_t index = 0; index < now.size(); ++index) {
        const double difference = 255 * std::abs(now[index] - then[index]);
        result.largest = std::max(result.largest, difference);
        result.mean += difference / double(now.size());
    }
    return result;
}

// FNV-1a, over values and not bytes, so that the byte order does not matter.
quint64 checksumOf(const Bitmap &pixels)
{
    quint64 sum = 0xcbf29ce484222325;
    pixels.forEachPixel([&](const auto *samples) {
        for (int channel = 0; channel < pixels.channels(); ++channel)
            sum = (sum ^ quint64(samples[channel])) * 0x100000001b3;
    });
    return sum;
}

} // namespace

class StoredLargeTest : public QObject {
    Q_OBJECT

private slots:
    // If this fails, the photos are not the ones that the digests were made from, and the edits are not to blame.
    void initTestCase()
    {
        large::writeRaw(m_folder.filePath("raw.dng"), 1);
        large::writeRaw(m_folder.filePath("turned.dng"), 6);
        large::writePicture(m_folder.filePath("picture.png"));
        for (const QString &name : QStringList{"raw.dng", "turned.dng", "picture.png"})
            m_photos[name.chopped(4)] = decode(m_folder.filePath(name));
        for (const QString &name : QStringList{"look.cube", "layer.png"})
            putBytes(m_folder.filePath(name), bytesIn(m_format1.filePath(name)));

        QCOMPARE(checksumOf(m_photos.at("raw")->pixels), 0xe1c39e5e6f3da05fULL);
        QCOMPARE(checksumOf(m_photos.at("turned")->pixels), checksumOf(m_photos.at("raw")->pixels));
        QCOMPARE(checksumOf(m_photos.at("picture")->pixels), 0x1265c8abeb5e087aULL);
    }

    void sidecarsRenderAsTheyDid_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(m_format1.filePath("large")).entryInfoList({"*.xmp"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
    }

    void sidecarsRenderAsTheyDid()
    {
        QFETCH(const QString, path);
        const SourcePointer photo = m_photos.at(QFileInfo(path).fileName().section('-', 0, 0));
        const QString digestPath = path.chopped(3) + "png";
        if (const QString cli = qEnvironmentVariable("CALOTYPE_FREEZE_WITH");
            !cli.isEmpty() && !QFile::exists(digestPath)) {
            const QString out = m_folder.filePath("out.tif");
            QCOMPARE(QProcess::execute(
                         cli, {"export", photo->path, "--sidecar", path, "--depth", "16", "--overwrite", "-o", out}),
                     0);
            encode(large::digestOf(decode(out)->pixels), digestPath, {.format = "png"});
        }

        const History history = readEditFile(path);
        const Bitmap expected = decode(digestPath)->pixels;
        const Bitmap rendered =
            Exporter(sharedEngine()).render(photo, history.edit(), {.format = "tiff", .sample = Sample::UInt16});
        QCOMPARE(rendered.size(), large::sizeInDigest(expected));
        QCOMPARE(rendered.channels(), expected.channels());

        // Devices round differently, by under a level in a pixel and by far less over a block.
        const Bitmap digest = large::digestOf(rendered);
        const Difference means = differenceIn(large::meansInDigest, digest, expected);
        const Difference patches = differenceIn(large::patchesInDigest, digest, expected);
        VERIFY_NEAR(means.largest, 0, 0.1);
        VERIFY_NEAR(means.mean, 0, 0.005);
        VERIFY_NEAR(patches.largest, 0, 1);
        VERIFY_NEAR(patches.mean, 0, 0.05);

        writeSidecar(m_folder.filePath("again.xmp"), history);
        QVERIFY(readEditFile(m_folder.filePath("again.xmp")) == history);
    }

private:
    QDir m_format1{QT_TESTCASE_SOURCEDIR "/stored/format-1"};
    QTemporaryDir m_folder;
    std::map<QString, SourcePointer> m_photos;
};

QTEST_GUILESS_MAIN(StoredLargeTest)
#include "large_test.moc"
