#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/formats/heif.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/metadata.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/operators/film/stock.h"
#include "pipeline/operators/lut/cube_file.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/bare_tiff.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <exiv2/image.hpp>
#include <sys/resource.h>
#include <tiffio.h>

#include <future>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr qint64 largeFileBytes = qint64(6) << 30; // Sparse, so it takes no room.

qint64 dataBytes()
{
    const QByteArray status = bytesIn("/proc/self/status");
    return status.mid(status.indexOf("VmData:")).simplified().split(' ').at(1).toLongLong() << 10;
}

// A sanitizer reserves terabytes, and aborts where an allocation fails.
bool canCapMemory()
{
    return dataBytes() < qint64(1) << 40;
}

// With 48 MB to spare, beside the stacks of one thread for each core.
QString errorUnderCap(const std::function<void()> &action)
{
    rlimit before{};
    getrlimit(RLIMIT_DATA, &before);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_DATA, &before); });
    const rlimit cap{rlim_t(dataBytes()) + (rlim_t(48 + 9 * QThread::idealThreadCount()) << 20), before.rlim_max};
    if (canCapMemory())
        setrlimit(RLIMIT_DATA, &cap);
    return errorOf(action);
}

Encoding encodingFor(const Format &format)
{
    return {.format = format.name, .quality = 100, .profile = format.storedProfile({})};
}

// With that many pixels of (0.5, 0.25, 0.125), not in runs.
QByteArray radianceFile(QSize size, qsizetype pixels)
{
    return QString("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %1 +X %2\n")
               .arg(size.height())
               .arg(size.width())
               .toUtf8() +
           QByteArray::fromHex("80402080").repeated(pixels);
}

TiffTags greyTiffTags(quint32 width, quint32 height)
{
    return {{TIFFTAG_IMAGEWIDTH, TiffNumbers{width}},
            {TIFFTAG_IMAGELENGTH, TiffNumbers{height}},
            {TIFFTAG_BITSPERSAMPLE, TiffNumbers{16}},
            {TIFFTAG_COMPRESSION, TiffNumbers{COMPRESSION_NONE}},
            {TIFFTAG_PHOTOMETRIC, TiffNumbers{PHOTOMETRIC_MINISBLACK}}};
}

} // namespace

// Files of odd names, shapes, sizes and metadata, in every format.
class AwkwardTest : public QObject {
    Q_OBJECT

private slots:
    void endingsDoNotMatter()
    {
        QByteArrayList files{radianceFile({32, 24}, qsizetype(32) * 24)};
        writeDng(m_path, {32, 24}, [](int, int) { return Vector3{0.5, 0.5, 0.5}; });
        files += bytesIn(m_path);
        for (const Format &format : writableFormats())
            files += encoded(format.name, {32, 24});
        for (const QByteArray &bytes : files) {
            putBytes(m_path, bytes);
            const Values expected = valuesOf(decode(m_path)->pixels);
            for (const char *ending : {".JPG", ".Png", ".NEF", ".tif", ".txt", "."}) {
                const QString path = m_path + QLatin1String(ending);
                putBytes(path, bytes);
                QCOMPARE(valuesOf(decode(path)->pixels), expected);
            }
        }
    }

    void extremeShapes_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1, 1), QSize(2000, 2), QSize(2, 2000)})
            QTest::addRow("%d x %d", size.width(), size.height()) << size;
    }

    // In every depth, with alpha and without.
    void extremeShapes()
    {
        QFETCH(QSize, size);
        for (const Format &format : writableFormats()) {
            for (const Depth &depth : format.depths) {
                for (int channels = 3; channels <= 3 + int(format.keepsAlpha); ++channels) {
                    const Bitmap pixels = rampBitmap(size, channels, depth.sample);
                    Encoding encoding = encodingFor(format);
                    encoding.bits = depth.bits;
                    encode(pixels, m_path, encoding);
                    const SourcePointer source = decode(m_path);
                    QCOMPARE(source->size(), size);
                    VERIFY_NEAR(valuesOf(source->pixels), valuesOf(pixels), format.hasQuality ? 0.04 : 1e-3);
                }
            }
        }
        putBytes(m_path, radianceFile(size, qsizetype(size.width()) * size.height()));
        VERIFY_NEAR(valuesAt(decode(m_path)->pixels, size.width() - 1, size.height() - 1), (Values{0.5, 0.25, 0.125}),
                    0.01);
    }

    void aLongPanoramaOpens()
    {
        for (const char *format : {"jpeg", "png", "tiff", "avif", "jxl", "exr"}) {
            putBytes(m_path, encoded(QLatin1String(format), {33'000, 8}));
            if (QByteArray(format) == "avif" && !LIBHEIF_HAVE_VERSION(1, 19, 0)) {
                // Old versions limit each side, and later ones only the area.
                if (const QString error = errorOf([&] { decode(m_path); }); !error.isEmpty()) {
                    QVERIFY2(error.contains("micromamba") && !error.contains("damaged"), qPrintable(error));
                    continue;
                }
            }
            QCOMPARE(decode(m_path)->size(), QSize(33'000, 8));
        }
    }

    // Each says 40000 x 30000. WebP has no way to.
    void tooManyPixels_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto patched = [this](const QString &format, const QByteArray &from, const QByteArray &to) {
            return encoded(format, {72, 64}).replace(QByteArray::fromHex(from), QByteArray::fromHex(to));
        };
        QTest::newRow("jpeg") << patched("jpeg", "08 0040 0048", "08 7530 9c40");
        QTest::newRow("avif") << patched("avif", "00000048 00000040", "00009c40 00007530");
        QTest::newRow("exr") << patched("exr", "47000000 3f000000", "3f9c0000 2f750000") + QByteArray(20'000, 0);
        QTest::newRow("png") << QByteArray::fromHex(
            "89504e470d0a1a0a 0000000d 49484452 00009c40 00007530 0802000000 43747757 00100000 49444154");
        QTest::newRow("jxl") << QByteArray::fromHex("ff0a 7ca903fe7032") + QByteArray(100, 0);
        QTest::newRow("radiance") << radianceFile({40'000, 30'000}, 100);

        TiffTags tags = greyTiffTags(40'000, 30'000);
        QTest::newRow("tiff") << bareTiff(tags, QByteArray(100, 0));
        tags[TIFFTAG_PHOTOMETRIC] = TiffNumbers{PHOTOMETRIC_CFA};
        tags[TIFFTAG_MAKE] = QByteArray("Synthetic");
        tags[TIFFTAG_DNGVERSION] = QByteArray::fromHex("01040000");
        QTest::newRow("dng") << bareTiff(tags, QByteArray(100, 0));

        TIFF *big = TIFFOpen(qPrintable(m_path), "w8");
        for (const auto &[tag, value] : greyTiffTags(40'000, 30'000))
            TIFFSetField(big, tag, std::get<TiffNumbers>(value).front());
        TIFFWriteRawStrip(big, 0, QByteArray(100, 0).data(), 100);
        TIFFClose(big);
        QTest::newRow("bigtiff") << bytesIn(m_path);
    }

    // Both as a header alone, and at the length that such a file has.
    void tooManyPixels()
    {
        QFETCH(QByteArray, bytes);
        putBytes(m_path, bytes);
        for (const qint64 length : {qint64(bytes.size()), largeFileBytes}) {
            QVERIFY(QFile::resize(m_path, length));
            QCOMPARE(errorUnderCap([&] { decode(m_path); }),
                     m_path + ": the picture has 40000 × 30000 pixels, and the limit is 1000 megapixels");
        }
    }

    // The look at their first bytes must not spoil it.
    void largeFilesWithinTheLimitOpen()
    {
        for (const char *format : {"jpeg", "tiff"}) {
            putBytes(m_path, encoded(QLatin1String(format), {72, 64}));
            const Values expected = valuesOf(decode(m_path)->pixels);
            QVERIFY(QFile::resize(m_path, 65 << 20));
            QCOMPARE(valuesOf(decode(m_path)->pixels), expected);
        }
    }

    void lackOfMemoryGetsOneLine()
    {
        if (!canCapMemory())
            QSKIP("Built with a sanitizer");
        putBytes(m_path, bareTiff(greyTiffTags(40'000, 25'000), QByteArray(100, 0)));
        QCOMPARE(errorUnderCap([&] { decode(m_path); }), m_path + ": there is not enough memory to open it");
    }

    void otherFilesHaveLimitsToo()
    {
        const auto refusal = [this](qint64 megabytes, auto read) {
            putBytes(m_path, {});
            QFile::resize(m_path, (megabytes << 20) + 1);
            return errorUnderCap([&] { read(m_path); }).remove(m_path + ": ");
        };
        QCOMPARE(refusal(256, CubeFile::read), "a LUT may be at most 256 MB");
        QCOMPARE(refusal(64, Profile::named), "a colour profile may have at most 64 MB");
        QVERIFY(refusal(32, Preset::read).endsWith("it is over the limit of 32 MB"));
        for (const qint64 megabytes : {qint64(4), largeFileBytes >> 20})
            QCOMPARE(refusal(megabytes, film::readStockFile), "over 4 MB, too large for a film profile");
        putBytes(m_path, "LUT_3D_SIZE 145\n");
        QVERIFY(errorUnderCap([&] { CubeFile::read(m_path); }).endsWith("is not a whole number from 2 to 144"));
    }

    // As drones and phones do with "Camera".
    void photosMayGiveOnePrefixToDifferentNamespaces()
    {
        const auto space = [](int index) { return "\"urn:example:" + QByteArray::number(index) + "/\""; };
        const auto original = [this](int index) { return m_path + QString::number(index); };
        constexpr int photos = 4;
        for (int index = 0; index < photos; ++index) {
            TiffTags tags = greyTiffTags(2, 2);
            tags[TIFFTAG_XMLPACKET] = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                                      "<rdf:Description xmlns:Camera=" +
                                      space(index) + " Camera:Pitch='1'/></rdf:RDF>";
            putBytes(original(index), bareTiff(tags, QByteArray(8, 0)));
        }
        const auto keepsItsOwn = [&](int index) {
            bool kept = true;
            for (int round = 0; round < 25; ++round) {
                const Metadata metadata(original(index), KeptMetadata::All, {}, {{2, 2}});
                embeddedXmp(original((index + 1) % photos));
                for (const QByteArray &packet : {metadata.xmp(Metadata::anySize), metadata.allAsXmp()})
                    kept = kept && packet.contains("xmlns:Camera=" + space(index));
            }
            return kept;
        };
        std::array<std::future<bool>, photos> threads;
        for (int index = 0; index < photos; ++index)
            threads[index] = std::async(std::launch::async, keepsItsOwn, index);
        for (std::future<bool> &thread : threads)
            QVERIFY(thread.get());
    }

    void aLensWhoseNumberIsSharedGoesByItsName()
    {
        encoded("jpeg", {8, 8});
        const auto image = Exiv2::ImageFactory::open(m_path.toStdString());
        Exiv2::ExifData &exif = image->exifData();
        exif["Exif.Image.Make"] = "Canon";
        exif["Exif.CanonCs.LensType"] = std::uint16_t(61182);
        exif["Exif.CanonCs.Lens"] = "200 70 1";
        exif["Exif.CanonCs.MaxAperture"] = std::uint16_t(96);
        exif["Exif.Photo.LensModel"] = "RF70-200mm F2.8 L IS USM";
        image->writeMetadata();
        QCOMPARE(Shooting::of(m_path).lens, "RF70-200mm F2.8 L IS USM");
    }

    void latin1InExifIsRead()
    {
        TiffTags tags = greyTiffTags(2, 2);
        tags[TIFFTAG_MODEL] = tags[TIFFTAG_COPYRIGHT] = QByteArray("Cam\xe9ra") + '\0';
        putBytes(m_path, bareTiff(tags, QByteArray(8, 0)));
        const OwnMetadata own = OwnMetadata::of(m_path);
        QCOMPARE(own.shooting.camera, "Caméra");
        QVERIFY(own.xmp.join().contains("Caméra"));
    }

private:
    QByteArray encoded(const QString &name, QSize size) const
    {
        const Format &format = findFormat(name);
        encode(rampBitmap(size, 3, format.depths.front().sample), m_path, encodingFor(format));
        return bytesIn(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture");
};

QTEST_GUILESS_MAIN(AwkwardTest)
#include "awkward_test.moc"
