#include "pipeline/io/decoder.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"

#include <QFloat16>
#include <QTemporaryDir>
#include <QTest>

#include <tiffio.h>

#include <cmath>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(53, 37);
constexpr int block = 16;

struct Layout {
    int photometric = PHOTOMETRIC_RGB;
    int samples = 3;
    int bits = 8;
    bool floats = false;
    int compression = COMPRESSION_NONE;
    bool tiled = false;
    bool planar = false;
    std::optional<quint16> extra{};
    const char *mode = "w";
};

using Scene = std::function<double(int x, int y, int channel)>;

void appendSample(QByteArray &bytes, qsizetype index, double value, const Layout &layout)
{
    const auto append = [&](auto number) { bytes.append(reinterpret_cast<const char *>(&number), sizeof number); };
    const auto code = quint32(std::llround(value * (std::exp2(std::min(layout.bits, 32)) - 1)));
    if (layout.floats && layout.bits == 16) {
        append(qfloat16(float(value)));
    } else if (layout.floats) {
        layout.bits == 32 ? append(float(value)) : append(value);
    } else if (layout.bits >= 16) {
        layout.bits == 16 ? append(quint16(code)) : append(code);
    } else {
        for (int bit = 0; bit < layout.bits; ++bit) {
            const qsizetype place = index * layout.bits + bit;
            if (place % 8 == 0)
                bytes.append('\0');
            bytes.back() |= char((code >> (layout.bits - 1 - bit) & 1) << (7 - place % 8));
        }
    }
}

QByteArray blockBytes(const QRect &area, int plane, const Layout &layout, const Scene &scene)
{
    QByteArray bytes;
    const int samples = layout.planar ? 1 : layout.samples;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int index = 0; index < area.width() * samples; ++index)
            appendSample(bytes, index, scene(area.x() + index / samples, y, plane + index % samples), layout);
    return bytes;
}

void writePage(TIFF *tiff, const Layout &layout, const Scene &scene)
{
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, size.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, size.height());
    TIFFSetField(tiff, TIFFTAG_MAKE, "NIKON CORPORATION"); // Which tempts LibRaw.
    TIFFSetField(tiff, TIFFTAG_MODEL, "NIKON D5000");
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, layout.photometric);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, layout.samples);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, layout.floats ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, layout.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, layout.compression);
    if (layout.compression == COMPRESSION_JPEG) {
        TIFFSetField(tiff, TIFFTAG_JPEGQUALITY, 100);
        TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    }
    if (layout.extra)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &*layout.extra);
    TIFFSetField(tiff, layout.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block);
    if (layout.tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block);
    int index = 0;
    for (int plane = 0; plane < (layout.planar ? layout.samples : 1); ++plane) {
        for (int y = 0; y < size.height(); y += block) {
            for (int x = 0; x < (layout.tiled ? size.width() : 1); x += block) {
                const QRect strip(0, y, size.width(), std::min(block, size.height() - y));
                QByteArray bytes = blockBytes(layout.tiled ? QRect(x, y, block, block) : strip, plane, layout, scene);
                (layout.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, index++, bytes.data(),
                                                                              bytes.size());
            }
        }
    }
    TIFFWriteDirectory(tiff);
}

Scene flat(const Values &values)
{
    return [values](int, int, int channel) { return values[channel]; };
}

} // namespace

class TiffTest : public QObject {
    Q_OBJECT

private slots:
    void layouts_data()
    {
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<int>("channels");
        QTest::addColumn<double>("tolerance");
        constexpr int grey = PHOTOMETRIC_MINISBLACK;
        QTest::newRow("8") << Layout{} << 3 << 0.002;
        QTest::newRow("12") << Layout{.bits = 12} << 3 << 1.4e-4;
        QTest::newRow("16, LZW") << Layout{.bits = 16, .compression = COMPRESSION_LZW} << 3 << 8e-6;
        QTest::newRow("16, big-endian") << Layout{.bits = 16, .mode = "wb"} << 3 << 8e-6;
        QTest::newRow("32, BigTIFF") << Layout{.bits = 32, .mode = "w8"} << 3 << 8e-6;
        QTest::newRow("half") << Layout{.bits = 16, .floats = true} << 3 << 5e-4;
        QTest::newRow("float") << Layout{.bits = 32, .floats = true, .mode = "wb"} << 3 << 0.0;
        QTest::newRow("double") << Layout{.bits = 64, .floats = true} << 3 << 0.0;
        QTest::newRow("tiles") << Layout{.bits = 16, .tiled = true} << 3 << 8e-6;
        QTest::newRow("planes") << Layout{.planar = true} << 3 << 0.002;
        QTest::newRow("planar tiles") << Layout{.bits = 32, .floats = true, .tiled = true, .planar = true} << 3 << 0.0;
        QTest::newRow("1-bit grey") << Layout{.photometric = grey, .samples = 1, .bits = 1} << 1 << 0.5;
        QTest::newRow("4-bit grey") << Layout{.photometric = grey, .samples = 1, .bits = 4} << 1 << 0.034;
        QTest::newRow("16-bit grey") << Layout{.photometric = grey, .samples = 1, .bits = 16} << 1 << 8e-6;
        QTest::newRow("grey tiles") << Layout{.photometric = grey, .samples = 1, .bits = 16, .tiled = true} << 1
                                    << 8e-6;
        QTest::newRow("grey, alpha") << Layout{.photometric = grey, .samples = 2, .extra = EXTRASAMPLE_UNASSALPHA} << 2
                                     << 0.002;
        QTest::newRow("alpha") << Layout{.samples = 4, .bits = 16, .extra = EXTRASAMPLE_UNASSALPHA} << 4 << 8e-6;
        QTest::newRow("infrared") << Layout{.samples = 4, .bits = 16, .extra = EXTRASAMPLE_UNSPECIFIED} << 3 << 8e-6;
        QTest::newRow("JPEG") << Layout{.compression = COMPRESSION_JPEG} << 3 << 0.012;
        QTest::newRow("JPEG, YCbCr") << Layout{.photometric = PHOTOMETRIC_YCBCR, .compression = COMPRESSION_JPEG} << 3
                                     << 0.04;
    }

    void layouts()
    {
        QFETCH(Layout, layout);
        QFETCH(int, channels);
        QFETCH(double, tolerance);
        const SourcePointer source = made(layout, ramp, [](TIFF *tiff) { TIFFSetField(tiff, TIFFTAG_ORIENTATION, 7); });
        QVERIFY(!source->sensor && !source->sceneReferred);
        QCOMPARE(source->pixels.size(), size);
        QCOMPARE(source->orientation, Orientation::fromExif(7));
        QCOMPARE(source->hasAlpha, channels % 2 == 0);
        QCOMPARE(source->profile.channels(), channels < 3 ? 1 : 3);
        QCOMPARE(source->profile.shaper()->curve, layout.floats ? ToneCurve() : srgbCurve);
        VERIFY_NEAR(valuesOf(source->pixels), valuesOf(rampBitmap(size, channels, Sample::Float32)), tolerance);
    }

    void whiteIsZero()
    {
        const SourcePointer source = made({.photometric = PHOTOMETRIC_MINISWHITE, .samples = 1}, flat({0.2}));
        VERIFY_NEAR(valuesAt(source->pixels, 5, 5), Values{0.8}, 1e-9);
    }

    void palette()
    {
        const SourcePointer source =
            made({.photometric = PHOTOMETRIC_PALETTE, .samples = 1, .bits = 2}, flat({2.0 / 3}), [](TIFF *tiff) {
                const std::array<quint16, 6> map{0, 0, 13107, 26214, 65535, 0};
                TIFFSetField(tiff, TIFFTAG_COLORMAP, map.data(), map.data() + 1, map.data() + 2);
            });
        VERIFY_NEAR(valuesAt(source->pixels, 52, 36), (Values{0.2, 0.4, 1}), 1e-9);
    }

    void associatedAlphaIsMadeStraight()
    {
        const SourcePointer source =
            made({.samples = 4, .bits = 16, .extra = EXTRASAMPLE_ASSOCALPHA}, flat({0.1, 0.2, 0.4, 0.4}));
        VERIFY_NEAR(valuesAt(source->pixels, 5, 5), (Values{0.25, 0.5, 1, 0.4}), 5e-5);
    }

    void lab()
    {
        // sRGB's green is (87.82, -79.27, 80.99) under D50.
        const Scene green = flat({0.8782, (256 - 79.27) * 256 / 65535, 80.99 * 256 / 65535});
        VERIFY_NEAR(linearSrgbAt(*made({.photometric = PHOTOMETRIC_CIELAB, .bits = 16}, green), 5, 5),
                    (Vector3{0, 1, 0}), 1e-3);
        VERIFY_NEAR(linearSrgbAt(*made({.photometric = PHOTOMETRIC_CIELAB}, flat({1, 0, 0})), 5, 5), (Vector3{1, 1, 1}),
                    1e-3);
    }

    void cmykWithNoProfile()
    {
        const SourcePointer source =
            made({.photometric = PHOTOMETRIC_SEPARATED, .samples = 5, .extra = EXTRASAMPLE_UNASSALPHA},
                 flat({1, 0, 0.4, 0.2, 0.6}));
        QVERIFY(source->profile.isSrgb());
        VERIFY_NEAR(valuesAt(source->pixels, 5, 5), (Values{0, 0.8, 0.48, 0.6}), 0.002);
    }

    void profilesThatDoNotFit()
    {
        const auto with = [](const QByteArray &icc) {
            return [icc](TIFF *tiff) { TIFFSetField(tiff, TIFFTAG_ICCPROFILE, quint32(icc.size()), icc.data()); };
        };
        QVERIFY(made({}, ramp, with(QByteArray(300, 'x')))->profile.isSrgb());
        QVERIFY(made({}, ramp, with(Profile::grey({2}).icc()))->profile.isSrgb());
        const Layout grey{.photometric = PHOTOMETRIC_MINISBLACK, .samples = 1};
        const Profile profile = made(grey, ramp, with(Profile::named("prophoto").icc()))->profile;
        QCOMPARE(profile.model(), Profile::Model::Grey);
        QCOMPARE(profile.shaper()->curve.gamma, 1.8F);
    }

    void aThumbnailIsPassedOver()
    {
        const SourcePointer source = made({}, flat({0.2, 0.4, 0.6}), [](TIFF *tiff) {
            TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
            writePage(tiff, {}, ramp);
            TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
        });
        VERIFY_NEAR(valuesAt(source->pixels, 5, 5), (Values{0.2, 0.4, 0.6}), 1e-9);
    }

private:
    SourcePointer
    made(const Layout &layout, const Scene &scene, const std::function<void(TIFF *)> &prepare = [](TIFF *) {})
    {
        const QString path = m_folder.filePath("picture.tif");
        TIFF *tiff = TIFFOpen(qPrintable(path), layout.mode);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, layout.bits);
        prepare(tiff);
        writePage(tiff, layout, scene);
        TIFFClose(tiff);
        return decode(path);
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TiffTest)
#include "tiff_test.moc"
