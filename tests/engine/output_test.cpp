#include "pipeline/io/decoder.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <lcms2.h>

#include <numbers>
#include <numeric>

using namespace calotype;
using namespace calotype::test;

namespace {

Scene greys(const std::function<double(int x, int y)> &level)
{
    return [level](int x, int y) { return Vector3{level(x, y), level(x, y), level(x, y)}; };
}

std::shared_ptr<Source> sourceOf(const Bitmap &pixels, const Profile &profile)
{
    auto source = std::make_shared<Source>();
    source->pixels = pixels;
    source->profile = profile;
    source->hasAlpha = pixels.channels() > profile.channels();
    return source;
}

// A profile that is one look-up table into Lab: red, green and blue, or their inks, give L, a and b.
Profile tableProfile(cmsColorSpaceSignature space)
{
    const std::shared_ptr<void> profile(cmsCreateProfilePlaceholder(nullptr), cmsCloseProfile);
    cmsSetProfileVersion(profile.get(), 4.3);
    cmsSetDeviceClass(profile.get(), cmsSigInputClass);
    cmsSetColorSpace(profile.get(), space);
    cmsSetPCS(profile.get(), cmsSigLabData);
    cmsUInt32Number channels = cmsChannelsOf(space);
    const std::shared_ptr<cmsPipeline> steps(cmsPipelineAlloc(nullptr, channels, 3), cmsPipelineFree);
    cmsStage *table = cmsStageAllocCLut16bit(nullptr, 2, channels, 3, nullptr);
    cmsStageSampleCLut16bit(
        table,
        [](const cmsUInt16Number *in, cmsUInt16Number *out, void *count) {
            const bool inks = *static_cast<cmsUInt32Number *>(count) == 4;
            std::transform(in, in + 3, out, [inks](cmsUInt16Number value) { return inks ? 65535 - value : value; });
            return 1;
        },
        &channels, 0);
    for (cmsStage *stage :
         {cmsStageAllocToneCurves(nullptr, channels, nullptr), table, cmsStageAllocToneCurves(nullptr, 3, nullptr)})
        cmsPipelineInsertStage(steps.get(), cmsAT_END, stage);
    cmsWriteTag(profile.get(), cmsSigAToB0Tag, steps.get());
    QByteArray bytes(4096, 0);
    cmsUInt32Number size = bytes.size();
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    return Profile::fromIcc(bytes.left(size));
}

} // namespace

// From a photo's kind of pixels, through the engine, to an export's.
class OutputTest : public QObject {
    Q_OBJECT

private slots:
    static void everyKindOfProfileIsRendered()
    {
        const auto rendered = [](const Profile &profile, const Values &values) {
            const Bitmap pixels({11, 3}, int(values.size()), Sample::UInt16);
            pixels.forEachPixel([&]<typename Value>(Value *pixel) {
                std::ranges::transform(values, pixel, [](double value) { return Value(std::round(value * 65535)); });
            });
            return valuesAt(render(sourceOf(pixels, profile), Edit()), 10, 2);
        };
        VERIFY_NEAR(rendered(Profile::grey({2}), {0.5, 0.2}), (Values{0.25, 0.25, 0.25, 0.2}), 1e-4);
        // sRGB's red is (54.29, 80.81, 69.89) under D50.
        const auto [l, a, b] = Vector3{0.5429, 208.81 / 255, 197.89 / 255};
        const Values red{0.6274, 0.0691, 0.0164};
        VERIFY_NEAR(rendered(Profile::lab(), {l, a, b}), red, 1e-3);
        VERIFY_NEAR(rendered(tableProfile(cmsSigRgbData), {l, a, b}), red, 1e-3);
        VERIFY_NEAR(rendered(tableProfile(cmsSigCmykData), {1 - l, 1 - a, 1 - b, 0, 0.4}),
                    (Values{red[0], red[1], red[2], 0.4}), 1e-3);
    }

    static void everyOrientationOfAnOrdinaryPicture()
    {
        const auto source = sourceOf(rampBitmap({37, 22}, 4, Sample::Float32), Profile::named("linear-rec2020"));
        // Where the stored pixel (5, 2) belongs, for EXIF's tags 1 to 8.
        const std::array<QPoint, 8> places{{{5, 2}, {31, 2}, {31, 19}, {5, 19}, {2, 5}, {19, 5}, {19, 31}, {2, 31}}};
        for (int tag = 1; tag <= 8; ++tag) {
            source->orientation = Orientation::fromExif(tag);
            const QPoint at = places[tag - 1];
            VERIFY_NEAR(valuesAt(render(source, Edit()), at.x(), at.y()), valuesAt(source->pixels, 5, 2), 1e-5);
        }
    }

    void anOffsetExrOfOtherPrimariesOrLuminance()
    {
        const QString path = m_folder.filePath("in.exr");
        for (const Imf::RgbaChannels channels : {Imf::WRITE_RGB, Imf::WRITE_Y}) {
            {
                Imf::Header header(Imath::Box2i({-2, -2}, {9, 9}), Imath::Box2i({3, 4}, {3, 4}));
                Imf::addChromaticities(header,
                                       {{0.708F, 0.292F}, {0.17F, 0.797F}, {0.131F, 0.046F}, {0.3127F, 0.329F}});
                Imf::RgbaOutputFile file(qPrintable(path), header, channels);
                const std::vector<Imf::Rgba> row(4, {8, 0, 0});
                file.setFrameBuffer(row.data(), 1, 0);
                file.writePixels(1);
            }
            const Bitmap out = render(decode(path), Edit());
            QCOMPARE(out.size(), QSize(12, 12));
            VERIFY_NEAR(pixelOf(out, 5, 6),
                        (channels == Imf::WRITE_Y ? Vector3{2.102, 2.102, 2.102} : Vector3{8, 0, 0}), 2e-3);
            QCOMPARE(pixelOf(out, 6, 5), Vector3());
        }
    }

    void anExrExportIsLinearWhateverTheProfile()
    {
        const SourcePointer source = makeSource({40, 30}, busyScene, [](int x, int) { return (x + 1) / 40.0; });
        const QString path = m_folder.filePath("out.exr");
        Exporter(sharedEngine())
            .save(source, {}, path,
                  {.format = "exr", .sample = Sample::Float32, .profile = Profile::named("prophoto")});
        VERIFY_NEAR(largestDifference(render(decode(path), Edit()), source->pixels), 0, 1e-4);
    }

    // The rings of a zone plate get finer outwards. Those that the small picture cannot hold must average out, and to
    // the mean of the light: that of the encoded values would be 0.38.
    static void aDownscaleIsLinearAndDoesNotAlias()
    {
        constexpr int side = 600;
        const Bitmap plate({side, side}, 1, Sample::UInt8);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const double light = 0.5 + 0.5 * std::cos(std::numbers::pi * (x * x + y * y) / (2 * side));
                plate.row<quint8>(y)[x] = std::lround(255 * srgbCurve.encoded(float(light)));
            }
        }
        for (const int edge : {60, 137, 250}) {
            const Bitmap out = render(sourceOf(plate, Profile::grey(srgbCurve)), {}, {.longEdge = edge});
            double alias = 0;
            double contrast = 0;
            for (int y = 3; y < edge - 3; ++y) {
                for (int x = 3; x < edge - 3; ++x) {
                    // In units of the finest detail that the small picture can hold.
                    const double frequency = (std::max(x, y) + 0.5) * side / edge / edge;
                    double &largest = frequency > 1.5 ? alias : contrast;
                    largest = std::max(largest, std::abs(pixelOf(out, x, y)[1] - 0.5));
                }
            }
            VERIFY_NEAR(alias, 0, 0.025);
            QVERIFY(contrast > 0.25);
        }
    }

    static void ditherLeavesWholeLevelsAlone()
    {
        const Bitmap pixels({256, 256}, 3, Sample::UInt8);
        for (int y = 0; y < 256; ++y)
            for (int index = 0; index < 3 * 256; ++index)
                pixels.row<quint8>(y)[index] = int(std::clamp(noise(index, y) * 400 - 72, 0.0, 255.0));
        for (const char *name : {"srgb", "display-p3", "adobe-rgb"}) {
            const Profile profile = Profile::named(QLatin1String(name));
            const Bitmap out = Exporter(sharedEngine()).render(sourceOf(pixels, profile), {}, {.profile = profile});
            VERIFY_NEAR(valuesOf(out), valuesOf(pixels), 0);
        }
    }

    static void ditherKeepsTheMeanBetweenLevels()
    {
        const SourcePointer ramp =
            makeSource({40, 400}, greys([](int x, int) { return srgbCurve.linear((50 + float(x) / 20) / 255); }));
        const auto errorOfMeans = [&](bool dithers) {
            const Bitmap out = Exporter(sharedEngine()).render(ramp, {}, {.dithers = dithers});
            double largest = 0;
            for (int x = 0; x < 40; ++x) {
                const Values column = valuesOf(out.part({x, 0, 1, 400}));
                largest =
                    std::max(largest, std::abs(std::reduce(column.begin(), column.end()) * 255 / 1200 - 50 - x / 20.0));
            }
            return largest;
        };
        QCOMPARE_LT(errorOfMeans(true), 0.04);
        QCOMPARE_GT(errorOfMeans(false), 0.4);
    }

    static void regionsAndTilesEqualTheWhole()
    {
        const SourcePointer source = makeSource({200, 150}, busyScene, [](int x, int) { return x % 50 / 49.0; });
        Engine tiled({.tile = 37});
        for (const int edge : {0, 90}) {
            ExportOptions options{.format = "png", .longEdge = edge, .sharpening = OutputSharpening::High};
            const Bitmap whole = Exporter(sharedEngine()).render(source, {}, options);
            VERIFY_NEAR(valuesOf(Exporter(tiled).render(source, {}, options)), valuesOf(whole), 0);
            options.region = QRect(13, 7, 41, 29);
            VERIFY_NEAR(valuesOf(Exporter(sharedEngine()).render(source, {}, options)),
                        valuesOf(whole.part(*options.region)), 0);
        }
    }

    static void sharpeningGrowsByStepsAndSparesFlatAreas()
    {
        const SourcePointer lines =
            makeSource({160, 8}, greys([](int x, int) { return x > 80 ? 0.3 : 0.3 + 0.1 * std::sin(x * 0.4); }));
        double last = 0;
        for (std::size_t level = 0; level < sharpeningOptions().size(); ++level) {
            const Bitmap out = render(lines, {}, {.longEdge = 40, .sharpening = OutputSharpening(level)});
            const auto [low, high] = std::ranges::minmax(valuesOf(out.part({4, 0, 12, 1})));
            QCOMPARE_GT(high - low, last * 1.05);
            last = high - low;
            VERIFY_NEAR(pixelOf(out, 39, 1), (Vector3{0.3, 0.3, 0.3}), 1e-5);
        }
        const SourcePointer cutOut =
            makeSource({9, 9}, greys([](int x, int) { return x < 4 ? 0.3 : 1; }), [](int x, int) { return x < 4; });
        VERIFY_NEAR(pixelOf(render(cutOut, {}, {.sharpening = OutputSharpening::High}), 3, 4)[1], 0.3, 1e-5);
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(OutputTest)
#include "output_test.moc"
