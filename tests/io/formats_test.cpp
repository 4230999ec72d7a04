#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/formats/heif.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

#include <jxl/encode_cxx.h>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(96, 64);

// With only an orientation.
QByteArray exifBlock(int orientation)
{
    return QByteArray::fromHex("4d4d002a00000008 0001 0112000300000001 000" + QByteArray::number(orientation) +
                               "0000 00000000");
}

struct HeifOptions {
    heif_compression_format codec = heif_compression_AV1;
    int orientation = 1;
    int primaries = 1;
    int transfer = 13;
};

// Black, but for a colour in the top left quarter.
void makeHeif(const QString &path, const Vector3 &colour, const HeifOptions &options)
{
    const auto context = newHeifContext();
    heif_image *image = nullptr;
    heif_image_create(size.width(), size.height(), heif_colorspace_RGB, heif_chroma_444, &image);
    const int bits = options.orientation > 1 ? 8 : 12;
    for (int channel = 0; channel < 3; ++channel) {
        heif_image_add_plane(image, heifRgbChannels[channel], size.width(), size.height(), bits);
        int stride = 0;
        std::uint8_t *row = heif_image_get_plane(image, heifRgbChannels[channel], &stride);
        const long value = std::lround(colour[channel] * ((1 << bits) - 1));
        std::fill_n(row, stride * size.height(), 0);
        for (int y = 0; y < size.height() / 2; ++y, row += stride) {
            if (bits > 8)
                std::fill_n(reinterpret_cast<quint16 *>(row), size.width() / 2, value);
            else
                std::fill_n(row, size.width() / 2, value);
        }
    }
    heif_color_profile_nclx codes{};
    codes.color_primaries = heif_color_primaries(options.primaries);
    codes.transfer_characteristics = heif_transfer_characteristics(options.transfer);
    codes.matrix_coefficients = heif_matrix_coefficients_ITU_R_BT_601_6;
    codes.full_range_flag = 1;
    heif_image_set_nclx_color_profile(image, &codes);
    heif_encoding_options *settings = heif_encoding_options_alloc();
    settings->output_nclx_profile = &codes;
    settings->macOS_compatibility_workaround_no_nclx_profile = 0;
    settings->image_orientation = heif_orientation(options.orientation);
    heif_encoder *encoder = nullptr;
    heif_context_get_encoder_for_format(context.get(), options.codec, &encoder);
    heif_encoder_set_lossy_quality(encoder, 95);
    heif_image_handle *handle = nullptr;
    heif_context_encode_image(context.get(), image, encoder, settings, &handle);
    const QByteArray exif = exifBlock(options.orientation);
    heif_context_add_exif_metadata(context.get(), handle, exif.data(), int(exif.size()));
    heif_context_write_to_file(context.get(), qPrintable(path));
    heif_image_handle_release(handle);
    heif_encoder_release(encoder);
    heif_encoding_options_free(settings);
    heif_image_release(image);
}

// Two by one pixels of 16-bit grey, without loss, and with compressed metadata.
void makeJxl(const QString &path, double grey, int orientation, JxlTransferFunction transfer)
{
    const JxlEncoderPtr encoder = JxlEncoderMake(nullptr);
    JxlEncoderUseBoxes(encoder.get());
    JxlBasicInfo info{};
    JxlEncoderInitBasicInfo(&info);
    info.xsize = 2;
    info.ysize = info.num_color_channels = info.uses_original_profile = 1;
    info.bits_per_sample = 16;
    info.orientation = JxlOrientation(orientation);
    JxlEncoderSetBasicInfo(encoder.get(), &info);
    JxlColorEncoding colour{};
    JxlColorEncodingSetToSRGB(&colour, JXL_TRUE);
    colour.transfer_function = transfer;
    JxlEncoderSetColorEncoding(encoder.get(), &colour);
    const auto addBox = [&](const char *type, const QByteArray &bytes) {
        JxlEncoderAddBox(encoder.get(), type, reinterpret_cast<const std::uint8_t *>(bytes.data()), bytes.size(),
                         JXL_TRUE);
    };
    addBox("Exif", QByteArray::fromHex("00000000 4d4d002a00000008 0001 013b000200000004") + "Ann" + QByteArray(5, 0));
    addBox("xml ", R"(<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" )"
                   R"(xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Label="Purple"/></rdf:RDF>)");
    JxlEncoderFrameSettings *settings = JxlEncoderFrameSettingsCreate(encoder.get(), nullptr);
    JxlEncoderSetFrameLossless(settings, JXL_TRUE);
    const JxlPixelFormat format{1, JXL_TYPE_UINT16, JXL_NATIVE_ENDIAN, 0};
    const std::array<quint16, 2> pixels{quint16(std::lround(grey * 65535)), 0};
    JxlEncoderAddImageFrame(settings, &format, pixels.data(), sizeof pixels);
    JxlEncoderCloseInput(encoder.get());
    QByteArray bytes(4096, 0);
    auto *next = reinterpret_cast<std::uint8_t *>(bytes.data());
    std::size_t room = bytes.size();
    JxlEncoderProcessOutput(encoder.get(), &next, &room);
    putBytes(path, bytes.chopped(qsizetype(room)));
}

} // namespace

// Reading HEIF, WebP and JPEG XL files.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void heifIsTurnedOnce()
    {
        // Where the stored top left quarter belongs, for EXIF's tags 1 to 8.
        const std::array<QPoint, 8> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        for (const int tag : {1, 3, 6, 8}) {
            makeHeif(m_path, {1, 1, 1}, {.orientation = tag});
            const SourcePointer source = decode(m_path);
            QCOMPARE(source->orientation, Orientation());
            QCOMPARE(source->size(), tag < 5 ? size : size.transposed());
            const QPoint at = corners[tag - 1] * 50 + QPoint(5, 5);
            VERIFY_NEAR(linearSrgbAt(*source, at.x(), at.y()), (Vector3{1, 1, 1}), 0.02);
        }
    }

    void heifCodePoints()
    {
        const auto made = [&](const Vector3 &colour, const HeifOptions &options) {
            makeHeif(m_path, colour, options);
            return linearSrgbAt(*decode(m_path), 9, 9);
        };
        for (const heif_compression_format codec : {heif_compression_AV1, heif_compression_HEVC}) {
            if (!heif_have_encoder_for_format(codec))
                continue;
            VERIFY_NEAR(made({0.5, 0.5, 0.5}, {codec}), (Vector3{0.214, 0.214, 0.214}), 0.003);
            QVERIFY(decode(m_path)->profile.isSrgb());
            QCOMPARE(decode(m_path)->pixels.sample(), Sample::UInt16);
            // Display P3's red.
            VERIFY_NEAR(made({1, 0, 0}, {codec, 1, 12}), (Vector3{1.2249, -0.0421, -0.0196}), 0.015);
        }
        VERIFY_NEAR(made({0.5, 0.5, 0.5}, {.primaries = 2, .transfer = 8})[1], 0.5, 0.003);
        // In PQ, 1000 cd/m2.
        VERIFY_NEAR(made({0.7518, 0.7518, 0.7518}, {.primaries = 9, .transfer = 16})[1], 1000.0 / 203, 0.08);
        QVERIFY(decode(m_path)->sceneReferred);
        VERIFY_NEAR(made({0.5, 0.5, 0.5}, {.primaries = 9, .transfer = 18})[1], 0.3145, 0.004);
    }

    void webpOrientation()
    {
        encode(rampBitmap(size, 3, Sample::UInt8), m_path, {.format = "webp"});
        QByteArray bytes = bytesIn(m_path);
        const qsizetype exif = bytes.indexOf("EXIF") + 8;
        for (const QByteArray &block : {exifBlock(6), QByteArray("Exif\0\0", 6) + exifBlock(6)}) {
            putBytes(m_path, bytes.replace(exif, block.size(), block));
            QCOMPARE(decode(m_path)->orientation, Orientation::fromExif(6));
        }
    }

    void jxlOrientationColourAndMetadata()
    {
        for (int tag = 1; tag <= 8; ++tag) {
            makeJxl(m_path, 0.5, tag, JXL_TRANSFER_FUNCTION_SRGB);
            const SourcePointer source = decode(m_path);
            QCOMPARE(source->orientation, Orientation::fromExif(tag));
            QCOMPARE(source->pixels.size(), QSize(2, 1));
            VERIFY_NEAR(linearSrgbAt(*source, 0, 0), (Vector3{0.214, 0.214, 0.214}), 1e-3);
        }
        makeJxl(m_path, 0.58069, 1, JXL_TRANSFER_FUNCTION_PQ);
        VERIFY_NEAR(linearSrgbAt(*decode(m_path), 0, 0), (Vector3{1, 1, 1}), 1e-3);

        const QString copy = m_folder.filePath("copy");
        encode(rampBitmap(size, 3, Sample::UInt8), copy, {.metadataFrom = m_path});
        QVERIFY(bytesIn(copy).contains("Ann"));
        QVERIFY(bytesIn(copy).contains("Purple"));
    }

    void cutOffFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *format : {"webp", "avif", "jxl"}) {
            encode(rampBitmap(size, 4, Sample::UInt8), m_path,
                   {.format = QLatin1String(format), .metadata = KeptMetadata::None});
            QTest::newRow(format) << bytesIn(m_path);
        }
    }

    void cutOffFiles()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype kept = bytes.size() - 1; kept >= 12; kept -= 7) {
            putBytes(m_path, bytes.left(kept));
            QCOMPARE(errorOf([&] { decode(m_path); }), m_path + ": the file is cut off");
        }
    }

    void samples()
    {
        if (sampleFile("photo").isEmpty())
            QSKIP("No sample data");
        for (const auto &[name, upright, profile] : {std::tuple{"iphone.heic", QSize(4032, 3024), "display-p3"},
                                                     {"orientation6.avif", QSize(3024, 4032), "display-p3"},
                                                     {"nikon_p7000.webp", QSize(2736, 3648), "srgb"}}) {
            const SourcePointer source = decode(sampleFile("photo/formats/" + QLatin1String(name)));
            QCOMPARE(source->size(), upright);
            QCOMPARE(source->profile.shaper()->toWorking.rows,
                     Profile::named(QLatin1String(profile)).shaper()->toWorking.rows);
            encode(rampBitmap(size, 3, Sample::UInt8), m_path, {.metadataFrom = source->path});
            QVERIFY(bytesIn(m_path).contains("iPhone") || bytesIn(m_path).contains("COOLPIX"));
        }
        QCOMPARE(decode(sampleFile("photo/formats/reagan.jxl"))->size(), QSize(200, 130));
    }

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture");
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
