// HDR pictures: their rendering, their files, and the gain maps of other programs.

#include "pipeline/engine/renderer.h"
#include "pipeline/export/export_settings.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/xmp.h"
#include "tests/support/gain_map_files.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(96, 64);

Bitmap renderHdr(const SourcePointer &source, const QStringList &settings, float stops = 3,
                 Engine &engine = sharedEngine())
{
    return render(source, editOf(*source, settings), {.headroom = stops}, engine);
}

// From 4 stops below middle grey to 8 above, and from grey at the top to orange.
SourcePointer wedge()
{
    return makeSource(size, [](int x, int y) {
        const double level = 0.18 * std::exp2(x / 8.0 - 4);
        return Vector3{level, level * (1 - y / 160.0), level * (1 - y / 90.0)};
    });
}

// Grey at 0.5, with a lamp at 0.9 that its half-size map makes four times as bright.
std::shared_ptr<Source> lampPhoto()
{
    static constexpr QRect lamp(16, 12, 12, 12);
    auto source = std::make_shared<Source>(*makeSource(size, [](int x, int y) {
        const double level = lamp.contains(x, y) ? 0.9 : 0.5;
        return Vector3{level, level, level};
    }));
    const Bitmap map(size / 2, 1, Sample::UInt8);
    for (int y = 0; y < map.size().height(); ++y)
        for (int x = 0; x < map.size().width(); ++x)
            map.row<quint8>(y)[x] = lamp.contains(2 * x, 2 * y) ? 255 : 0;
    source->gainMap = std::make_shared<const HdrGainMap>(twoStopMap(map));
    return source;
}

double brightestOf(const Bitmap &floats)
{
    return std::ranges::max(valuesOf(floats));
}

ExportOptions hdrOptions(const QString &format, const QString &key = "quality", const QString &value = "92")
{
    ExportSettings settings;
    settings.set("format", format);
    settings.set("hdr", "true");
    settings.set(key, value);
    return settings.options();
}

} // namespace

class HdrTest : public QObject {
    Q_OBJECT

private slots:
    static void displayTransformsTakeAHeadroom_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::newRow("display") << "display.enabled=true";
        QTest::newRow("tonemap") << "tonemap.operator=drago";
    }

    static void displayTransformsTakeAHeadroom()
    {
        QFETCH(const QString, setting);
        const SourcePointer source = wedge();
        const Bitmap plain = render(source, {setting});
        for (const float stops : {1.0F, 3.0F}) {
            const Bitmap bright = renderHdr(source, {setting}, stops);
            QCOMPARE_LE(brightestOf(bright), std::exp2(stops) + 1e-3);
            QCOMPARE_GT(brightestOf(bright), 1 + 0.35 * (std::exp2(stops) - 1));
            for (int x = 1; x < size.width(); ++x) {
                QCOMPARE_GT(pixelOf(bright, x, 0)[1], pixelOf(bright, x - 1, 0)[1]);
                if (pixelOf(plain, x, 0)[1] < 0.18)
                    VERIFY_NEAR(pixelOf(bright, x, 0), pixelOf(plain, x, 0), 1e-4);
            }
        }
    }

    static void highlightsRegainTheirColourUnlessTheEditTakesIt()
    {
        const auto saturation = [](const Bitmap &picture) {
            const Vector3 colour = pixelOf(picture, 68, 60);
            return 1 - colour[2] / colour[0];
        };
        QCOMPARE_GT(saturation(renderHdr(wedge(), {"display.enabled=true"})),
                    saturation(render(wedge(), {"display.enabled=true"})) + 0.2);
        const Bitmap grey = renderHdr(wedge(), {"display.enabled=true", "monochrome.enabled=true"});
        VERIFY_NEAR(saturation(grey), 0, 1e-3);
        QCOMPARE_GT(pixelOf(grey, 68, 60)[1], 2);
    }

    static void anOrdinaryPhotoStaysAsItIs()
    {
        const SourcePointer source = makeSource(size, [](int x, int y) { return Vector3{x / 96.0, y / 64.0, 0.5}; });
        QCOMPARE_LT(largestDifference(renderHdr(source, {}), render(source, QStringList())), 1e-6);
        QCOMPARE(hdrNotices(source, {}, hdrOptions("jpeg")).size(), 1);
        QCOMPARE(hdrNotices(lampPhoto(), {}, hdrOptions("jpeg")), QStringList());
    }

    static void tilesEqualTheWhole()
    {
        Engine tiled({.tile = 37});
        const QStringList settings{"crop.angle=7", "blur.radius=1", "display.enabled=true", "sharpen.amount=1"};
        for (const SourcePointer &source : {makeSource(size, busyScene), SourcePointer(lampPhoto())})
            QCOMPARE_LT(largestDifference(renderHdr(source, settings, 3, tiled), renderHdr(source, settings)), 1e-4);
    }

    static void gainMapIsAppliedAsFarAsThereIsRoom()
    {
        const SourcePointer source = lampPhoto();
        VERIFY_NEAR(pixelOf(render(source, QStringList()), 22, 18)[1], 0.9, 1e-3);
        VERIFY_NEAR(pixelOf(renderHdr(source, {}), 22, 18)[1], 3.6, 1e-2);
        VERIFY_NEAR(pixelOf(renderHdr(source, {}), 60, 40)[1], 0.5, 1e-3);
        VERIFY_NEAR(pixelOf(renderHdr(source, {}, 1), 22, 18)[1], 1.8, 1e-2);
        VERIFY_NEAR(pixelOf(renderHdr(source, {"exposure.ev=-1"}), 22, 18)[1], 1.8, 1e-2);

        const Plan plan(source, {}, Headroom{.stops = 3, .isDimmed = true});
        const Bitmap small(size / 4, 3, Sample::Float32);
        Renderer(sharedEngine(), RenderPriority::View)
            .render(plan, {.region = {small.rect(), 0.25}, .profile = Profile::named("linear-rec2020")}, small);
        VERIFY_NEAR(pixelOf(small, 5, 4)[1], 3.6 / 8, 1e-2);
    }

    static void gainFollowsThePixels_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<bool>("hasLamp");
        QTest::newRow("stored sideways") << 6 << QStringList() << true;
        QTest::newRow("stored mirrored") << 7 << QStringList{"crop.angle=-4"} << true;
        QTest::newRow("turned") << 1 << QStringList{"crop.turns=1", "crop.flip_horizontal=true", "crop.angle=5"}
                                << true;
        QTest::newRow("cropped") << 1 << QStringList{"crop.width=70", "crop.height=80", "crop.x=-10"} << true;
        QTest::newRow("removed")
            << 1
            << QStringList{R"(spots.circles={"spots":[{"target":[0.23,0.28],"source":[0.7,0.6],"radius":0.1,"softness":0,"mode":"clone"}]})"}
            << false;
    }

    static void gainFollowsThePixels()
    {
        QFETCH(const int, orientation);
        QFETCH(const QStringList, settings);
        QFETCH(const bool, hasLamp);
        const std::shared_ptr<Source> source = lampPhoto();
        source->orientation = Orientation::fromExif(orientation);
        const Bitmap plain = render(source, settings);
        const Bitmap bright = renderHdr(source, settings);
        QCOMPARE(bright.size(), plain.size());
        // The map is softer than the picture, so the lamp's edge is left out.
        const auto isFlat = [&](int x, int y) {
            return std::ranges::all_of(
                std::array{QPoint(-3, -3), QPoint(3, -3), QPoint(-3, 3), QPoint(3, 3)}, [&](QPoint step) {
                    return std::abs(pixelOf(plain, x + step.x(), y + step.y())[1] - pixelOf(plain, x, y)[1]) < 1e-3;
                });
        };
        int lit = 0;
        for (int y = 3; y < plain.size().height() - 3; ++y) {
            for (int x = 3; x < plain.size().width() - 3; ++x) {
                if (!isFlat(x, y))
                    continue;
                const double level = pixelOf(plain, x, y)[1];
                lit += level > 0.7 ? 1 : 0;
                VERIFY_NEAR(pixelOf(bright, x, y)[1], level > 0.7 ? 3.6 : 0.5, 0.05);
            }
        }
        QCOMPARE(lit > 10, hasLamp);
    }

    void whatIsHiddenLeavesNoEdgeInTheGain()
    {
        const auto steepestAtLamp = [](const QStringList &settings) {
            const Bitmap bright = renderHdr(lampPhoto(), settings);
            double steepest = 0;
            for (int x = 12; x < 32; ++x)
                steepest = std::max(steepest, std::abs(pixelOf(bright, x + 1, 18)[1] - pixelOf(bright, x, 18)[1]));
            return steepest;
        };
        const SourcePointer grey = makeSource(size, [](int, int) { return Vector3{0.6, 0.6, 0.6}; });
        Exporter(sharedEngine()).save(grey, {}, path("grey.png"), {.format = "png", .dithers = false});
        const QString mask = R"({"parts":[{"shape":"radial","centre":[0.23,0.28],"radii":[0.3,0.3],"softness":0}]})";
        QCOMPARE_GT(steepestAtLamp({}), 1);
        QCOMPARE_LT(steepestAtLamp({"blur.radius=10", "blur.mask=" + mask}), 0.1);
        QCOMPARE_LT(steepestAtLamp({"composite.image=" + path("grey.png")}), 1e-3);
        QCOMPARE_LT(steepestAtLamp({"vignette.amount=100", "vignette.size=0", "vignette.feather=0"}), 1e-3);
    }

    void jpegHasTheOrdinaryExportAsItsBase()
    {
        const SourcePointer source = wedge();
        const QStringList settings{"display.enabled=true"};
        ExportOptions options = hdrOptions("jpeg", "profile", "display-p3");
        options.annotations = Annotations{.title = "Sun & <rain>"};
        Exporter(sharedEngine()).save(source, editOf(*source, settings), path("hdr.jpg"), options);
        options.headroom = 0;
        Exporter(sharedEngine()).save(source, editOf(*source, settings), path("plain.jpg"), options);

        const SourcePointer read = decode(path("hdr.jpg"));
        QCOMPARE(read->notices, QStringList());
        QVERIFY(read->gainMap && !decode(path("plain.jpg"))->gainMap);
        QCOMPARE(valuesOf(read->pixels), valuesOf(decode(path("plain.jpg"))->pixels));
        const Bitmap wanted = renderHdr(source, settings);
        QCOMPARE_LT(meanDifference(renderHdr(read, {}), wanted), 0.012);

        // For a reader that knows only Ultra HDR, and finds the map by its length.
        const QByteArray bytes = bytesIn(path("hdr.jpg"));
        putBytes(path("xmp.jpg"), withoutIsoRecord(bytes));
        QCOMPARE_LT(largestDifference(renderHdr(decode(path("xmp.jpg")), {}), renderHdr(read, {})), 1e-4);
        const qsizetype mapBytes = bytes.size() - bytes.lastIndexOf("\xff\xd9\xff\xd8") - 2;
        QVERIFY(bytes.contains("Item:Length=\"" + QByteArray::number(mapBytes) + '"'));
        const qsizetype packet = bytes.indexOf("<x:xmpmeta");
        const XmpPacket xmp(bytes.sliced(packet, bytes.indexOf("</x:xmpmeta>") + 12 - packet));
        QCOMPARE(xmp.text({"hdrgm", "http://ns.adobe.com/hdr-gain-map/1.0/"}, "Version").value_or(QString()), "1.0");
        QVERIFY(bytes.contains("Sun &amp; &lt;rain") && !bytes.first(packet).contains("<?xml"));
    }

    void metadataRulesHold()
    {
        ExportOptions options = hdrOptions("jpeg", "metadata", "none");
        options.annotations = Annotations{.title = "Secret"};
        Exporter(sharedEngine()).save(lampPhoto(), {}, path("bare.jpg"), options);
        QVERIFY(!bytesIn(path("bare.jpg")).contains("Secret") && !bytesIn(path("bare.jpg")).contains("Exif"));
        QVERIFY(decode(path("bare.jpg"))->gainMap);

        // An ordinary export must not promise the map of its original.
        Exporter(sharedEngine()).save(decode(path("bare.jpg")), {}, path("again.jpg"), {.metadata = KeptMetadata::All});
        QVERIFY(!bytesIn(path("again.jpg")).contains("GainMap") && !bytesIn(path("again.jpg")).contains("hdrgm"));

        // A packet that fills its segment makes room for the directory.
        options.metadata = KeptMetadata::All;
        for (int index = 0; index < 1900; ++index)
            options.annotations->keywords += QStringLiteral("keyword %1").arg(index);
        Exporter(sharedEngine()).save(lampPhoto(), {}, path("full.jpg"), options);
        QVERIFY(bytesIn(path("full.jpg")).contains("Container:Directory") && decode(path("full.jpg"))->gainMap);
    }

    static void pqKeepsTheLight_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("avif") << "avif";
        QTest::newRow("jxl") << "jxl";
    }

    void pqKeepsTheLight()
    {
        QFETCH(const QString, format);
        const SourcePointer source = wedge();
        const QStringList settings{"display.enabled=true"};
        Exporter(sharedEngine()).save(source, editOf(*source, settings), path("pq." + format), hdrOptions(format));
        const SourcePointer read = decode(path("pq." + format));
        QVERIFY(read->sceneReferred);
        QCOMPARE_LT(meanDifference(render(read, QStringList()), renderHdr(source, settings)), 0.01);
    }

    static void otherFormatsAreRefused()
    {
        for (const QString &format : QStringList{"png", "tiff", "webp", "exr"})
            QVERIFY(errorOf([&] { hdrOptions(format); }).endsWith("choose JPEG, AVIF or JPEG XL"));
        QVERIFY(errorOf([] { hdrOptions("jpeg", "headroom", "9"); }).startsWith("headroom"));
    }

    void unusableGainMapGivesTheBaseAndANotice()
    {
        const QByteArray good = gainMapJpeg(path("good.jpg"), size, size / 4);
        const Values base = valuesOf(decode(path("good.jpg"))->pixels);
        const auto changed = [&](const char *from, const char *to) { return withoutIsoRecord(good).replace(from, to); };
        const qsizetype record = good.lastIndexOf("21496:-1") + 9;
        for (const auto &[bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {good.chopped(40), "cut off"},
                 {good.first(good.lastIndexOf("\xff\xd8\xff")), "missing"},
                 {gainMapJpeg(path("turned.jpg"), size, size.transposed() / 4), "16 × 24 pixels do not fit"},
                 {changed("MapMax=\"2.000000", "MapMax=\"2000000."), "no sense"},
                 {changed("Gamma=\"1.000000", "Gamma=\"     nan"), "no sense"},
                 {changed("MapMax=\"2.000000", "MapMax=\"2,000000"), "damaged"},
                 {changed("IsHDR=\"False", "IsHDR=\"True "), "from HDR"},
                 {QByteArray(good).replace(record, 1, "\1"), "newer"},
                 {QByteArray(good).replace(record + 9, 4, QByteArray(4, 0)), "damaged"}}) {
            putBytes(path("bad.jpg"), bytes);
            const SourcePointer source = decode(path("bad.jpg"));
            QVERIFY2(source->notices.size() == 1 && source->notices.first().contains(cause),
                     qPrintable(cause + ": " + source->notices.join(' ')));
            QVERIFY(!source->gainMap);
            QCOMPARE(valuesOf(source->pixels), base);
        }
    }

    static void applesFiguresGiveTheHeadroom()
    {
        const Bitmap samples({2, 1}, 1, Sample::UInt8);
        samples.row<quint8>(0)[0] = 255;
        samples.row<quint8>(0)[1] = 180; // Half the light, in BT.709.
        const HdrGainMap map = appleGainMap(samples, {}, appleMakerNote(1500, 0));
        QCOMPARE(map.fullHeadroom, 3.0F);
        VERIFY_NEAR(valuesOf(map.pixels), (Values{1, std::log2(4.5) / 3}), 2e-3);
        VERIFY_NEAR(appleGainMap(samples, {}, appleMakerNote(900, 1000)).fullHeadroom, 1.5, 1e-4);
    }

    static void phonesPhotosHaveTheirMaps_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("stops");
        QTest::newRow("Ultra HDR") << "ultrahdr_01.jpg" << 2.657;
        QTest::newRow("Adobe") << "seine_sdr_gainmap_srgb.jpg" << 1.3;
        QTest::newRow("Apple") << "iphone_gainmap_pug.heic" << 1.8;
    }

    static void phonesPhotosHaveTheirMaps()
    {
        QFETCH(const QString, name);
        QFETCH(const double, stops);
        const QString file = sampleFile("gainmap/" + name);
        if (file.isEmpty())
            QSKIP("No sample data");
        const SourcePointer source = decode(file);
        QCOMPARE(source->notices, QStringList());
        QVERIFY(source->gainMap);
        VERIFY_NEAR(source->gainMap->fullHeadroom, stops, 1e-3);
        QCOMPARE_GT(brightestOf(render(source, {}, {.longEdge = 200, .headroom = 3})), 1.2);
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(HdrTest)
#include "hdr_test.moc"
