#include "pipeline/edit/assignment.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/io/preview.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/profile_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size{192, 128};
const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);

// Patches over seven stops, in linear sRGB.
Vector3 patches(int x, int y)
{
    const double level = std::exp2(-1.5 - 7 * noise(x / 16, y / 16));
    const auto tinted = [&](int seed) { return level * (0.5 + noise(x / 16, y / 16, seed)); };
    return {tinted(1), tinted(2), tinted(3)};
}

// How a made-up camera renders linear sRGB: it shows 0.18 as it is, with more colour, and a curve for each channel.
Vector3 cameraRendering(const Vector3 &light)
{
    const double mean = (light[0] + 2 * light[1] + light[2]) / 4;
    Vector3 shown{};
    for (int channel = 0; channel < 3; ++channel) {
        const double t = std::pow(std::max(std::lerp(mean, light[channel], 1.3), 0.0) / 0.18, 1.25);
        shown[channel] = t / (t + 1 / 0.18 - 1);
    }
    return shown;
}

Vector3 labOf(const Vector3 &working)
{
    Vector3 f = Matrix3::diagonal(reciprocal(d65.xyz())) * rgbToXyz(workingPrimaries) * working;
    for (double &t : f)
        t = t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116;
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

double colourDifference(const Vector3 &first, const Vector3 &second)
{
    const Vector3 a = labOf(first);
    const Vector3 b = labOf(second);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Edit defaultEdit(const Source &source, const QStringList &settings = {})
{
    std::vector<Assignment> assignments;
    for (const QString &setting : settings)
        assignments.push_back(Assignment::parse(setting));
    History history = History::startFor(source);
    history.push(stepsFor(assignments, history.edit(), source), {});
    return history.edit();
}

double baselineOf(const SourcePointer &raw)
{
    return std::get<double>(defaultEdit(*raw).find({"input"})->values.at("baseline"));
}

// What an sRGB export shows.
Vector3 clipped(const Vector3 &working)
{
    Vector3 srgb = toSrgb * working;
    for (double &channel : srgb)
        channel = std::clamp(channel, 0.0, 1.0);
    return toSrgb.inverted() * srgb;
}

struct Shot {
    double exposure = 0; // In stops.
    double headroom = 1; // The stops by which the camera brightens its preview.
    // Where a pixel of the preview lies in the raw. There is black beyond its edges.
    std::function<QPoint(int x, int y)> place = [](int x, int y) { return QPoint(x, y); };
    QSize previewSize = size;
    ProfileTags tags{};
};

} // namespace

class DefaultLookTest : public QObject {
    Q_OBJECT

    SourcePointer rawOf(const Shot &shot) const
    {
        const auto light = [&](QPoint site, double stops) {
            const double gain = QRect({}, size).contains(site) ? std::exp2(stops) : 0;
            return Matrix3::diagonal({gain, gain, gain}) * patches(site.x(), site.y());
        };
        BareDng dng{.size = size, .tags = shot.tags};
        const auto bytes = [&] {
            return dng.bytes(
                [&](int x, int y, int) { return std::min(light({x, y}, shot.exposure)[x % 2 + y % 2], 1.0) * 65535; });
        };
        if (!shot.previewSize.isEmpty()) {
            const Matrix3 fromSrgb = toSrgb.inverted();
            const Scene preview = [&](int x, int y) {
                return fromSrgb * cameraRendering(light(shot.place(x, y), shot.exposure + shot.headroom));
            };
            Exporter(sharedEngine())
                .save(makeSource(shot.previewSize, preview), {}, m_folder.filePath("preview.jpg"), {});
            const QByteArray jpeg = dng.blobs[65000] = bytesIn(m_folder.filePath("preview.jpg"));
            dng.tags[TIFFTAG_JPEGIFBYTECOUNT] = dng.tags[TIFFTAG_JPEGIFOFFSET] = {TIFF_LONG, {double(jpeg.size())}};
            dng.tags[TIFFTAG_JPEGIFOFFSET].numbers = {double(bytes().indexOf(jpeg))};
        }
        const QString path = m_folder.filePath(QString("%1.dng").arg(++m_files));
        putBytes(path, bytes());
        return decode(path);
    }

    // The median over the patches.
    static double differenceFromCamera(const SourcePointer &raw, const Edit &edit, double headroom)
    {
        const Bitmap shown = render(raw, edit);
        const Matrix3 gain = Matrix3::diagonal({std::exp2(headroom), std::exp2(headroom), std::exp2(headroom)});
        std::vector<double> differences;
        for (int y = 8; y < size.height(); y += 16)
            for (int x = 8; x < size.width(); x += 16)
                differences.push_back(
                    colourDifference(pixelOf(shown, x, y), toSrgb.inverted() * cameraRendering(gain * patches(x, y))));
        return medianOf(differences);
    }

    QTemporaryDir m_folder;
    mutable int m_files = 0;

private slots:
    void withoutAPreviewTheBaselineIsAConstant()
    {
        for (const double exposure : {-3, 0, 2})
            QCOMPARE(baselineOf(rawOf({.exposure = exposure, .previewSize = {}})), 1.0);
        QCOMPARE(baselineOf(rawOf({.previewSize = {}, .tags = {{TIFFTAG_BASELINEEXPOSURE, {TIFF_SRATIONAL, {8}}}}})),
                 9.0);
    }

    void theBaselineIsTheCamerasAtAnyExposure()
    {
        for (const double headroom : {0.0, 1.0, 3.0})
            for (const double exposure : {-1.5, 0.0, 1.5})
                VERIFY_NEAR(baselineOf(rawOf({.exposure = exposure - headroom / 2, .headroom = headroom})), headroom,
                            0.11);
    }

    void aPreviewMayBeTurnedCroppedOrPadded()
    {
        const std::vector<Shot> shots{
            {.headroom = 2, .place = [](int x, int y) { return QPoint(y, 127 - x); }, .previewSize = size.transposed()},
            {.headroom = 2, .place = [](int x, int y) { return QPoint(x + 32, y); }, .previewSize = {128, 128}},
            {.headroom = 2, .place = [](int x, int y) { return QPoint(x, y - 8); }, .previewSize = {192, 144}},
            {.headroom = 2, .place = [](int x, int y) { return QPoint(x / 2 + 48, y / 2 + 32); }}};
        for (const Shot &shot : shots)
            VERIFY_NEAR(baselineOf(rawOf(shot)), 2, 0.11);
    }

    void aPreviewThatIsNotTheCamerasGivesNoBaseline()
    {
        QCOMPARE(baselineOf(rawOf({.headroom = 2, .place = [](int x, int y) { return QPoint((x + 80) % 192, y); }})),
                 1.0);
        constexpr int previewApplicationName = 50966;
        QCOMPARE(baselineOf(rawOf({.headroom = 2, .tags = {{previewApplicationName, {TIFF_ASCII, {'E', 'd', 0}}}}})),
                 1.0);
    }

    void theCamerasLookIsOneSettingAway()
    {
        const SourcePointer raw = rawOf({.headroom = 1.5});
        QVERIFY(differenceFromCamera(raw, defaultEdit(*raw), 1.5) > 3);
        VERIFY_NEAR(differenceFromCamera(raw, defaultEdit(*raw, {"input.look=camera"}), 1.5), 0, 1.5);
        VERIFY_NEAR(differenceFromCamera(raw, defaultEdit(*raw, {"input.baseline=0", "input.look=camera"}), 1.5), 0,
                    1.5);
        // Exposure then acts as it would have in the camera.
        VERIFY_NEAR(differenceFromCamera(raw, defaultEdit(*raw, {"input.look=camera", "exposure.ev=-1"}), 0.5), 0, 1.5);
    }

    void aPastedLookIsFittedToEachPhoto()
    {
        const SourcePointer first = rawOf({.headroom = 0});
        const SourcePointer second = rawOf({.headroom = 2});
        History history = History::startFor(*second);
        History origin = History::startFor(*first);
        origin.push(*defaultEdit(*first, {"input.look=camera"}).find({"input"}));
        const Preset copy = Preset::of(origin, *first, {{"input"}});
        history.push(copy.stepsFor(*second, history), {});
        VERIFY_NEAR(differenceFromCamera(second, history.edit(), 2), 0, 1.5);
    }

    void theLookNeedsAPreview()
    {
        const SourcePointer raw = rawOf({.previewSize = {}});
        QVERIFY(refusal(Error::Kind::Usage, [&] { defaultEdit(*raw, {"input.look=camera"}); }).contains("no preview"));

        // The rest of a paste still arrives, and the photo keeps its own baseline.
        const SourcePointer other = rawOf({.headroom = 2});
        History origin = History::startFor(*other);
        origin.push(*defaultEdit(*other, {"input.look=camera", "input.blown=3"}).find({"input"}));
        History history = History::startFor(*raw);
        history.push(Preset::of(origin, *other, {{"input"}}).stepsFor(*raw, history), {});
        const Settings input = *history.edit().find({"input"});
        QCOMPARE(toText(input.values.at("look")), "standard");
        QCOMPARE(toText(input.values.at("blown")), "3");
        QCOMPARE(toText(input.values.at("baseline")), "1");
    }

    void thePreviewSuppliesAMissingMatrix()
    {
        const SourcePointer raw = rawOf({.tags = {{ColourMatrix1, {TIFF_SRATIONAL, std::vector<double>(9)}}}});
        QVERIFY(raw->notices.join(' ').contains("colour matrix"));
        VERIFY_NEAR(differenceFromCamera(raw, defaultEdit(*raw), 1), 0, 1.5);
    }

    static void makersRawsAreNearTheirPreviews()
    {
        if (sampleFile("cameras").isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        for (const QString &name : QStringList{"canon_d30_tree.crw", "canon_g2_0304.crw", "canon_s40_0119.crw",
                                               "nikon_d2h.nef", "panasonic_lx7.rw2"}) {
            const SourcePointer raw = decode(sampleFile("cameras/" + name));
            const Bitmap preview =
                render(std::make_shared<const Source>(*decodePreview(raw->path, 512)), {}, {.longEdge = 128});
            const double scale = 128.0 / std::max(raw->size().width(), raw->size().height());
            const Bitmap standard = renderZoomedOut(raw, defaultEdit(*raw), scale);
            const Bitmap fitted = renderZoomedOut(raw, defaultEdit(*raw, {"input.look=camera"}), scale);
            std::array<std::vector<double>, 3> lists;
            const QSize common = preview.size().boundedTo(standard.size());
            for (int index = 0; index < common.width() * common.height(); ++index) {
                const auto [y, x] = std::div(index, common.width());
                lists[0].push_back((rgbToXyz(workingPrimaries) * pixelOf(standard, x, y))[1]);
                lists[1].push_back((rgbToXyz(workingPrimaries) * pixelOf(preview, x, y))[1]);
                lists[2].push_back(colourDifference(clipped(pixelOf(fitted, x, y)), pixelOf(preview, x, y)));
            }
            const double stops = std::log2(medianOf(lists[0]) / medianOf(lists[1]));
            qInfo("%s: %+.2f EV; the camera's look is %.1f dE away", qPrintable(name), stops, medianOf(lists[2]));
            VERIFY_NEAR(stops, 0, 0.35);
            VERIFY_NEAR(medianOf(lists[2]), 0, 3);
        }
    }

    static void blownAreasStayWhiteWhenExposureIsLowered()
    {
        const Scene scene = [](int x, int) { return x < 32 ? Vector3{9, 9, 9} : Vector3{0.75, 0.75, 0.75}; };
        for (const Vector3 &asShot : {Vector3{2, 1, 1.5}, Vector3{1, 1, 1}}) {
            const SourcePointer raw = makeRaw({64, 16}, scene, {}, asShot);
            const Bitmap out = render(raw, defaultEdit(*raw, {"exposure.ev=-2"}));
            QVERIFY(pixelOf(out, 8, 8)[1] > 0.75);
            QVERIFY(pixelOf(out, 56, 8)[1] < 0.5);
        }
    }

    static void lampsOfOneColourBrightenSmoothly_data()
    {
        QTest::addColumn<QStringList>("settings");
        for (const char *setting : {"exposure.ev=0", "white_balance.preset=tungsten", "white_balance.temperature=12000",
                                    "exposure.shadows=80", "exposure.contrast=60", "exposure.highlights=-80",
                                    "monochrome.enabled=true", "tonemap.operator=reinhard", "film.grain=0"})
            QTest::newRow(setting) << QStringList{QString::fromUtf8(setting)};
    }

    // Deep blue, blue, red and green, as a camera's channels see them. Each rises to well past clipping.
    static void lampsOfOneColourBrightenSmoothly()
    {
        QFETCH(const QStringList, settings);
        const Vector3 asShot{2.65, 1, 1.39};
        for (const Vector3 &lamp : {Vector3{0.03, 0.12, 1}, {0.02, 0.33, 1}, {1, 0.125, 0.02}, {0.055, 1, 0.25}}) {
            const auto raw = makeRaw(
                {360, 32},
                [&](int x, int) {
                    const double level = 0.88 * std::exp2((x - 239) / 40.0);
                    return Matrix3::diagonal({level, level, level}) * Matrix3::diagonal(asShot) * lamp;
                },
                {}, asShot);
            raw->sensor->xyzToCamera = {{{{0.65, -0.12, -0.09}, {-0.38, 1.16, 0.25}, {-0.04, 0.15, 0.6}}}};
            raw->overview = std::make_shared<const Overview>(Overview::of(*raw));
            const Bitmap out = render(raw, defaultEdit(*raw, settings));
            const auto lightness = [&](int x) { return labOf(clipped(pixelOf(out, x, 8)))[0]; };
            // Each half of a stop shows.
            for (int x = 50; x < 355 && lightness(x) < 90; x += 20)
                QVERIFY2(
                    lightness(x) > lightness(x - 20) + 0.1,
                    qPrintable(
                        QString("%1 at %2: %3 after %4").arg(lamp[1]).arg(x).arg(lightness(x)).arg(lightness(x - 20))));
            QVERIFY(lightness(230) > 25);
            const Vector3 middle = labOf(clipped(pixelOf(out, 120, 8)));
            QVERIFY(settings.front().startsWith("monochrome") || std::hypot(middle[1], middle[2]) > 25);
        }
    }
};

QTEST_GUILESS_MAIN(DefaultLookTest)
#include "default_look_test.moc"
