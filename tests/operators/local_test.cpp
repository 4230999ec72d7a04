// Masks, blending and spots.

#include "pipeline/compute/device_list.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/mask.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/operators/spots/spot.h"
#include "tests/support/blend_reference.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QLineF>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;
using Shape = MaskPart::Shape;

namespace {

constexpr QSize size(200, 120);
constexpr double edge = 200;

using Field = std::function<double(QPointF)>;

double ramp(double low, double high, double x)
{
    const double t = std::clamp((x - low) / (high - low), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Vector3 greyOf(double level)
{
    return {level, level, level};
}

SourcePointer flat(QSize extent = size)
{
    return makeSource(extent, [](int, int) { return greyOf(0.25); });
}

// One stop more light inside the mask shows its value at each pixel.
Field coverage(const SourcePointer &source, const Mask &mask, const QStringList &others = {})
{
    const Bitmap before = render(source, others);
    const Bitmap after = render(source, others + QStringList{"exposure.ev=1", "exposure.mask=" + mask.text()});
    return [before, after](QPointF point) {
        const int x = int(point.x());
        const int y = int(point.y());
        return pixelOf(after, x, y)[1] / pixelOf(before, x, y)[1] - 1;
    };
}

double largestError(const Field &actual, const Field &expected, const QRect &rect = {{}, size})
{
    double largest = 0;
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            if (const double error = std::abs(actual({x + 0.5, y + 0.5}) - expected({x + 0.5, y + 0.5}));
                std::isnan(error) || error > largest)
                largest = error;
    return largest;
}

const MaskPart linear{.shape = Shape::Linear, .from = {0.2, 0.25}, .to = {0.6, 0.75}};
const MaskPart radial{.shape = Shape::Radial, .centre = {0.6, 0.4}, .radii = {0.3, 0.1}, .angle = 30, .softness = 0.4};

double linearAt(QPointF point)
{
    return 1 - ramp(0, 1, QPointF::dotProduct(point - QPointF(40, 30), {80, 60}) / 1e4);
}

double radialAt(QPointF point)
{
    const QPointF offset = point - QPointF(120, 48);
    const double cosine = std::sqrt(0.75);
    const QPointF upright(cosine * offset.x() + 0.5 * offset.y(), cosine * offset.y() - 0.5 * offset.x());
    return 1 - ramp(0.6 - 0.025, 1.025, std::hypot(upright.x() / 60, upright.y() / 20));
}

MaskPart scribble()
{
    MaskPart part{.shape = Shape::Brush};
    for (int number = 0; number < 4; ++number) {
        Stroke &stroke = part.strokes.emplace_back(
            Stroke{{}, 0.2 / (1 + number * number), 0.9 - 0.3 * number, 1 - 0.1 * number, number == 1});
        for (int step = 0; step < 60 * number + 1; ++step)
            stroke.points.emplace_back(0.5 + 0.55 * std::sin(0.05 * step * number), 0.5 + 0.4 * std::sin(0.11 * step));
    }
    return Mask::parse(Mask{{part}}.text()).parts.front();
}

double paintAt(const MaskPart &brush, QPointF point)
{
    double paint = 0;
    for (const Stroke &stroke : brush.strokes) {
        QPointF start = inPixels(stroke.points.front(), size);
        double nearest = HUGE_VAL;
        for (const QPointF next : stroke.points) {
            const QPointF along = inPixels(next, size) - start;
            const double share =
                QPointF::dotProduct(point - start, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
            nearest = std::min(nearest, QLineF(point, start + along * std::clamp(share, 0.0, 1.0)).length());
            start += along;
        }
        const double radius = stroke.radius * edge;
        paint += ((stroke.erase ? 0 : 1) - paint) * stroke.strength *
                 (1 - ramp(radius * stroke.hardness - 0.5, radius + 0.5, nearest));
    }
    return paint;
}

QString spots(const QString &list)
{
    return R"(spots.circles={"spots":[)" + list + "]}";
}

// Each depends on the one before, and the last lies over a corner.
const QString chainOfSpots = spots(R"({"target":[0.1,0.2],"source":[0.9,0.8],"radius":0.06},
    {"target":[0.45,0.5],"source":[0.12,0.2],"radius":0.05,"mode":"clone","opacity":0.8},
    {"target":[0.5,0.55],"source":[0.7,0.02],"radius":0.1},
    {"target":[1,1],"source":[0.5,0.5],"radius":0.04,"softness":0})");

} // namespace

class LocalTest : public QObject {
    Q_OBJECT

private slots:
    static void shapesFollowTheirFormulas()
    {
        VERIFY_NEAR(largestError(coverage(flat(), {{linear}}), linearAt), 0, 1e-4);
        VERIFY_NEAR(largestError(coverage(flat(), {{radial}}), radialAt), 0, 1e-4);
        const MaskPart brush = scribble();
        VERIFY_NEAR(largestError(coverage(flat(), {{brush}}), [&](QPointF point) { return paintAt(brush, point); }), 0,
                    1e-4);
        QCOMPARE(largestError(coverage(flat(), {{{.shape = Shape::Brush}}}), [](QPointF) { return 0.0; }), 0.0);
    }

    static void partsCombine()
    {
        using Mode = MaskPart::Mode;
        const auto error = [](Mode mode, bool inverts, const std::function<double(double, double)> &expected) {
            Mask mask{{linear, radial}, inverts};
            mask.parts[1].mode = mode;
            mask.parts[0].invert = inverts;
            return largestError(coverage(flat(), mask),
                                [&](QPointF at) { return expected(linearAt(at), radialAt(at)); });
        };
        VERIFY_NEAR(error(Mode::Add, false, [](double a, double b) { return a + b - a * b; }), 0, 1e-4);
        VERIFY_NEAR(error(Mode::Subtract, false, [](double a, double b) { return a * (1 - b); }), 0, 1e-4);
        VERIFY_NEAR(error(Mode::Intersect, true, [](double a, double b) { return 1 - (1 - a) * b; }), 0, 1e-4);

        MaskPart hole = radial;
        hole.mode = Mode::Subtract;
        VERIFY_NEAR(largestError(coverage(flat(), {{hole}}), [](QPointF at) { return 1 - radialAt(at); }), 0, 1e-4);
    }

    static void luminanceRangeCountsInLightness()
    {
        const SourcePointer wedge = makeSource(size, [](int x, int) { return greyOf(std::pow((x + 26.5) / 116, 3)); });
        const auto range = [&](double low, double high) {
            return coverage(wedge, {{{.shape = Shape::Luminance, .low = low, .high = high, .softness = 0.25}}});
        };
        // Lightness is x + 10.
        VERIFY_NEAR(largestError(range(40, 60), [](QPointF at) { return ramp(20, 30, at.x()) - ramp(50, 60, at.x()); }),
                    0, 1e-3);
        VERIFY_NEAR(largestError(range(80, 100), [](QPointF at) { return ramp(60, 70, at.x()); }), 0, 1e-3);
    }

    static void colourRangeTakesASurfaceInSunAndShade()
    {
        const std::array<Vector3, 4> colours{{{0.4, 0.15, 0.1}, {0.16, 0.06, 0.04}, {0.2, 0.2, 0.2}, {0.1, 0.3, 0.1}}};
        const SourcePointer patches = makeSource(size, [&](int x, int) { return colours[x / 50]; });
        VERIFY_NEAR(largestError(coverage(patches, {{{.shape = Shape::Colour, .colour = colours[0]}}}),
                                 [](QPointF at) { return double(at.x() < 100); }),
                    0, 1e-4);
    }

    // The edge is one of colour alone, and the picture is larger than the preview.
    static void featherSettlesOnAnEdge()
    {
        const SourcePointer source = makeSource(
            {1400, 64}, [](int x, int) { return x < 700 ? Vector3{0.4, 0.2, 0.1} : Vector3{0.1, 0.3, 0.3}; });
        Mask mask{{{.from = {0.48, 0.5}, .to = {0.52, 0.5}}}};
        const auto step = [&] {
            const Field field = coverage(source, mask);
            return field({699, 30}) - field({700, 30});
        };
        QVERIFY(step() < 0.03);
        mask.feather = 0.06;
        QVERIFY2(step() > 0.75, qPrintable(QString::number(step())));
        VERIFY_NEAR(coverage(source, mask)({300, 30}), 1, 1e-3);
        VERIFY_NEAR(coverage(source, mask)({1100, 30}), 0, 1e-3);
    }

    static void modesBlendAsTheW3CSays()
    {
        const Vector3 colour{0.1, 0.3, 0.22};
        const SourcePointer source = makeSource({9, 2}, [&](int, int) { return colour; });
        Vector3 below{};
        Vector3 above{};
        for (int channel = 0; channel < 3; ++channel) {
            below[channel] = srgbCurve.encoded(float(colour[channel]));
            above[channel] = srgbCurve.encoded(float(2 * colour[channel]));
        }
        for (const QString &mode : findOperatorType("exposure")->parameter("blend")->optionKeys()) {
            Vector3 expected = referenceBlend(mode, below, above);
            for (int channel = 0; channel < 3; ++channel)
                expected[channel] = 0.25 * colour[channel] + 0.75 * srgbCurve.linear(float(expected[channel]));
            VERIFY_NEAR(
                pixelOf(render(source, {"exposure.ev=1", "exposure.opacity=0.75", "exposure.blend=" + mode}), 8, 1),
                expected, 1e-4);
        }
        const SourcePointer bright = makeSource({9, 2}, [](int, int) { return greyOf(8); });
        VERIFY_NEAR(pixelOf(render(bright, {"exposure.ev=1", "exposure.blend=luminosity"}), 0, 0), greyOf(16), 1e-2);
    }

    static void outsideTheMaskNothingChanges()
    {
        const SourcePointer source = makeSource(size, busyScene, [](int x, int y) { return 0.2 + 0.8 * noise(x, y); });
        const QString left = "blur:2.mask=" + Mask{{{.from = {0.45, 0}, .to = {0.55, 0}}}}.text();
        const Bitmap masked = render(source, {"blur:2.radius=3", "blur:2.inside=false", left});
        const QRect inside(0, 0, 90, 120);
        const QRect outside(110, 0, 90, 120);
        QCOMPARE(largestDifference(masked.part(outside), render(source, QStringList()).part(outside)), 0.0);
        VERIFY_NEAR(largestDifference(masked.part(inside), render(source, {"blur.radius=3"}).part(inside)), 0, 1e-6);
    }

    static void partsEqualTheWhole_data()
    {
        QTest::addColumn<QStringList>("settings");
        Mask mask{
            {linear, scribble(), radial, {.shape = Shape::Luminance, .low = 0, .high = 50}, {.shape = Shape::Colour}}};
        mask.parts[2].mode = MaskPart::Mode::Subtract;
        mask.parts[3].mode = MaskPart::Mode::Intersect;
        QTest::newRow("mask") << QStringList{"blur.radius=2", "blur.mask=" + mask.text()};
        mask.feather = 0.03;
        QTest::newRow("feathered") << QStringList{"exposure.ev=1", "exposure.mask=" + mask.text()};
        QTest::newRow("spots") << QStringList{chainOfSpots};
    }

    void partsEqualTheWhole()
    {
        QFETCH(QStringList, settings);
        const SourcePointer source = makeRaw(size, busyScene);
        const Edit edit = editOf(*source, settings);
        const Bitmap whole = render(source, edit);
        QVERIFY(largestDifference(whole, render(source, Edit())) > 0.1);
        VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), whole), 0, 1e-4);
        const QRect part(37, 21, 30, 17);
        VERIFY_NEAR(largestDifference(renderZoomedOut(source, edit, 0.43, part),
                                      renderZoomedOut(source, edit, 0.43).part(part)),
                    0, 1e-4);

        // The scalar form of the kernels, on the last device: a processor, if there is one.
        qputenv("CALOTYPE_LANES", "1");
        Engine other({QString::number(listDevices().size() - 1)});
        other.device();
        qunsetenv("CALOTYPE_LANES");
        VERIFY_NEAR(largestDifference(render(source, edit, {}, other), whole), 0, 2e-3);

        // A single pixel renders, and is finite.
        const SourcePointer tiny = makeSource({1, 1}, busyScene);
        QCOMPARE(largestDifference(render(tiny, settings), render(tiny, settings)), 0.0);
    }

    static void zoomedOutMaskLiesInTheSamePlace()
    {
        const SourcePointer source = flat();
        const Bitmap half =
            renderZoomedOut(source, editOf(*source, {"exposure.ev=1", "exposure.mask=" + Mask{{linear}}.text()}), 0.5);
        VERIFY_NEAR(largestError([&](QPointF at) { return pixelOf(half, int(at.x()), int(at.y()))[0] * 4 - 1; },
                                 [](QPointF at) { return linearAt(2 * at); }, half.rect()),
                    0, 1e-4);
    }

    // Red and blue say where in the source each pixel comes from.
    static void maskStaysOnItsSubject()
    {
        const SourcePointer source =
            makeSource(size, [](int x, int y) { return Vector3{(x + 0.5) / edge, 0.25, (y + 0.5) / edge}; });
        const QStringList geometry{"lens.distortion=5", "crop.turns=1", "crop.angle=12", "crop.flip_horizontal=true",
                                   "crop.vertical=20"};
        const Bitmap places = render(source, geometry);
        const auto expected = [&](QPointF at) {
            const Vector3 place = pixelOf(places, int(at.x()), int(at.y()));
            return linearAt(QPointF(place[0], place[2]) * edge);
        };
        VERIFY_NEAR(
            largestError(coverage(source, {{linear}}, geometry), expected, places.rect().adjusted(3, 3, -3, -3)), 0,
            0.02);
    }

    // The first user lifts the selected tones out of the range.
    static void aSharedMaskSelectsTheSamePixelsForAll()
    {
        const SourcePointer source = makeSource(size, [](int x, int) { return greyOf(x < 100 ? 0.05 : 0.5); });
        const QString darks = R"({"parts":[{"shape":"luminance","low":0,"high":30,"softness":0}]})";
        const QStringList first{"exposure.ev=2", "exposure.mask=" + darks, "exposure:2.ev=1"};
        const Bitmap shared = render(source, first + QStringList{"exposure:2.mask=exposure"});
        VERIFY_NEAR(pixelOf(shared, 50, 9), greyOf(0.4), 1e-4);
        VERIFY_NEAR(pixelOf(shared, 150, 9), greyOf(0.5), 1e-4);
        VERIFY_NEAR(pixelOf(render(source, first + QStringList{"exposure:2.mask=" + darks}), 50, 9), greyOf(0.2), 1e-4);
    }

    // The denoiser, which does next to nothing, puts the mask's place before the lens and the crop.
    void aSharedMaskMovesWithThePicture()
    {
        const SourcePointer source =
            makeSource(size, [](int x, int y) { return greyOf(0.05 + 0.002 * x + 0.001 * y); });
        const QStringList geometry{"lens.distortion=5", "crop.turns=1", "crop.angle=12", "exposure.ev=1"};
        const QString range = R"({"parts":[{"shape":"luminance","low":50,"high":60,"refine":false}]})";
        const Bitmap direct = render(source, geometry + QStringList{"exposure.mask=" + range});
        QVERIFY(largestDifference(direct, render(source, geometry)) > 0.1);

        const Edit edit = editOf(
            *source, geometry + QStringList{"nlmeans.mask=" + range, "nlmeans.enabled=false", "exposure.mask=nlmeans"});
        QCOMPARE(edit.masks().front().place, Instance{"nlmeans"});
        const Bitmap moved = render(source, edit);
        VERIFY_NEAR(largestDifference(moved, direct), 0, 2e-3);
        VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), moved), 0, 1e-4);
        const QRect part(17, 21, 20, 17);
        VERIFY_NEAR(largestDifference(renderZoomedOut(source, edit, 0.43, part),
                                      renderZoomedOut(source, edit, 0.43).part(part)),
                    0, 1e-4);
    }

    static void aMaskIsRenderedAgainOnlyIfItsInputChanges()
    {
        const SourcePointer source = flat();
        const auto maskHash = [&](const Mask &mask, const QString &other) {
            const Plan plan(source, editOf(*source, {other, "clarity.amount=9", "clarity.mask=" + mask.text()}));
            return plan.hashAfter(plan.step(plan.lastStep()).mask);
        };
        const Mask drawn{{scribble()}};
        const Mask range{{{.shape = Shape::Luminance}}};
        QCOMPARE(maskHash(drawn, "exposure.ev=1"), maskHash(drawn, "exposure.ev=2"));
        QVERIFY(maskHash(drawn, "crop.angle=1") != maskHash(drawn, "crop.angle=2"));
        QVERIFY(maskHash(range, "exposure.ev=1") != maskHash(range, "exposure.ev=2"));
    }

    // If each mask rendered its input anew, the first step would run 2 to the power of 40 times.
    static void manyRangesCostLittle()
    {
        QStringList settings;
        for (int number = 1; number <= 40; ++number)
            settings << QString("exposure:%1.ev=0.025").arg(number)
                     << QString(R"(exposure:%1.mask={"parts":[{"shape":"luminance","low":0}]})").arg(number);
        VERIFY_NEAR(pixelOf(render(flat(), settings), 9, 9), greyOf(0.5), 1e-3);
    }

    void aPictureIsStretchedOverThePhoto_data()
    {
        QTest::addColumn<QSize>("extent");
        QTest::newRow("smaller") << QSize(50, 40);
        QTest::newRow("the same") << size;
        QTest::newRow("larger") << QSize(650, 390);
    }

    void aPictureIsStretchedOverThePhoto()
    {
        QFETCH(const QSize, extent);
        const auto slope = [](QPointF at) { return 0.7 * at.x() / size.width() + 0.3 * at.y() / size.height(); };
        const Bitmap grey(extent, 1, Sample::UInt8);
        for (int y = 0; y < extent.height(); ++y)
            for (int x = 0; x < extent.width(); ++x)
                grey.row<quint8>(y)[x] =
                    quint8(std::lround(255 * (0.7 * (x + 0.5) / extent.width() + 0.3 * (y + 0.5) / extent.height())));
        const QTemporaryDir folder;
        putBytes(folder.filePath("mask.png"), writeGreyPng(grey));
        const SourcePointer source = flat();
        const Edit edit = editOf(
            *source,
            {"exposure.ev=1",
             QString(R"(exposure.mask={"parts":[{"shape":"image","file":"%1"}]})").arg(folder.filePath("mask.png"))});
        QVERIFY(QFile::remove(folder.filePath("mask.png")));

        const auto errorAt = [&](const Bitmap &out, double scale) {
            return largestError([&](QPointF at) { return pixelOf(out, int(at.x()), int(at.y()))[0] * 4 - 1; },
                                [&](QPointF at) { return slope(at / scale); }, grown(out.rect(), -4));
        };
        const Bitmap whole = render(source, edit);
        VERIFY_NEAR(errorAt(whole, 1), 0, 3e-3);
        VERIFY_NEAR(errorAt(renderZoomedOut(source, edit, 0.25), 0.25), 0, 3e-3);
        VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), whole), 0, 1e-4);
    }

    // Stored edits rely on them.
    static void membersThatAreLeftOutKeepTheirDefaults()
    {
        const QString brief = R"({"parts":[{"shape":"linear"},{"shape":"radial"},{"shape":"luminance"},
            {"shape":"colour"},{"shape":"brush","strokes":[{"points":[[0,0]]}]}]})";
        QCOMPARE(Mask::parse(brief).text(),
                 R"({"feather":0,"parts":[{"from":[0.5,0.25],"mode":"add","shape":"linear","to":[0.5,0.55]},)"
                 R"({"angle":0,"centre":[0.5,0.5],"mode":"add","radii":[0.2,0.2],"shape":"radial","softness":0.5},)"
                 R"({"high":100,"low":60,"mode":"add","refine":false,"shape":"luminance","softness":0.5},)"
                 R"({"colour":[0.18,0.18,0.18],"mode":"add","refine":false,"shape":"colour",)"
                 R"("softness":0.5,"tolerance":20},)"
                 R"({"mode":"add","shape":"brush",)"
                 R"("strokes":[{"hardness":0.5,"points":[[0,0]],"radius":0.03,"strength":1}]}]})");
        QCOMPARE(local::textOf(local::parseSpots(R"({"spots":[{"target":[0,0],"source":[1,1]}]})")),
                 R"({"spots":[{"mode":"heal","opacity":1,"radius":0.01,"softness":0.3,)"
                 R"("source":[1,1],"target":[0,0]}]})");
    }

    static void wrongDataIsRefused_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("reason");
        const auto part = [](const QString &json) { return R"(blur.mask={"parts":[)" + json + "]}"; };
        QTest::newRow("syntax") << "blur.mask={parts" << "blur.mask: it is not JSON";
        QTest::newRow("list") << "blur.mask=[]" << "an object";
        QTest::newRow("no shape") << part("{}") << "parts 1: 'shape' is missing";
        QTest::newRow("shape") << part(R"({"shape":"oval"})") << "shape: one of linear, radial, brush";
        QTest::newRow("key") << part(R"({"shape":"radial","center":[0,0]})") << "'center' is not one of shape,";
        QTest::newRow("range") << part(R"({"shape":"luminance","low":70,"high":20})")
                               << "high: a number from 70 to 100";
        QTest::newRow("low alone") << part(R"({"shape":"luminance","low":"dark"})") << "low: a number from 0 to 100";
        QTest::newRow("point") << part(R"({"shape":"brush","strokes":[{"points":[[1]]}]})")
                               << "parts 1: strokes 1: points: a list of 2 numbers";
        QTest::newRow("many") << part(QStringList(33, R"({"shape":"linear"})").join(',')) << "at most 32";
        QTest::newRow("long") << part(QString(20'000'000, ' ')) << "longer than";
        QTest::newRow("spot") << spots(R"({"target":[0.5,0.5]})") << "spots 1: 'source' is missing";
    }

    static void wrongDataIsRefused()
    {
        QFETCH(QString, setting);
        QFETCH(QString, reason);
        const QString message = refusal(Error::Kind::Usage, [&] { Assignment::parse(setting); });
        QVERIFY2(message.contains(reason), qPrintable(message));
    }

private:
    Engine m_tiling{{.tile = 47}};
};

QTEST_GUILESS_MAIN(LocalTest)
#include "local_test.moc"
