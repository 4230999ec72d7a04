#include "pipeline/core/error.h"
#include "pipeline/core/system.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dng_writer.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/overview.h"
#include "pipeline/io/preview.h"
#include "pipeline/merge/hdr.h"
#include "pipeline/merge/merge.h"
#include "pipeline/merge/response.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/make_dng.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_data.h"
#include "tests/support/sensor_noise.h"

#include <QTemporaryDir>
#include <QTest>

#include <complex>

using namespace calotype;
using namespace calotype::test;

#define VERIFY_BELOW(value, limit)                                                                                     \
    do {                                                                                                               \
        const double got = (value);                                                                                    \
        QVERIFY2(got < (limit), qPrintable(QString::number(got)));                                                     \
    } while (false)

namespace {

constexpr QSize frameSize(480, 320);
constexpr QRect inner(24, 24, 432, 272);
constexpr Vector3 neutral{0.5, 1, 0.7};

using Light = std::function<double(double x, double y)>;

// Smooth hills of this width, from -1 to 1.
double hills(double x, double y, double width, int seed)
{
    const int left = int(std::floor(x / width));
    const int top = int(std::floor(y / width));
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const auto along = [&](int row) {
        return std::lerp(noise(left, row, seed), noise(left + 1, row, seed), ease(x / width - left));
    };
    return 2 * std::lerp(along(top), along(top + 1), ease(y / width - top)) - 1;
}

double texture(double x, double y, int seed = 0)
{
    return std::exp2(0.8 * hills(x, y, 37, seed) + 0.5 * hills(x, y, 13, seed + 1) + 0.3 * hills(x, y, 5, seed + 2));
}

// As a camera sees it that has been shifted, turned and zoomed.
Light seen(const Light &light, QPointF shift, double degrees = 0, double zoom = 1)
{
    return [=](double x, double y) {
        const std::complex centre(frameSize.width() / 2.0, frameSize.height() / 2.0);
        const auto point = centre + (std::complex(x, y) - centre) * std::polar(1 / zoom, qDegreesToRadians(degrees));
        return light(point.real() + shift.x(), point.imag() + shift.y());
    };
}

QString raw(const QString &path, const Light &light, double exposure, DngOptions options = {}, QSize size = frameSize)
{
    static int shot = 0;
    options.black = {512, 512, 512, 512};
    options.neutral = neutral;
    writeDng(
        path, size,
        [&, seed = 10 * ++shot](int x, int y) {
            const double level = exposure * light(x, y);
            const double value = level + gaussian(x, y, seed) * std::sqrt(level / 40'000 + 4e-9);
            return Vector3{value, value, value};
        },
        options);
    return path;
}

// In 8 bits and with no metadata. `curve` goes from light to what the file's profile says.
QString picture(const QString &path, const Light &light, const std::function<double(double)> &curve)
{
    const Bitmap pixels(frameSize, 3, Sample::UInt8);
    for (int y = 0; y < frameSize.height(); ++y)
        for (int x = 0; x < frameSize.width(); ++x)
            std::fill_n(pixels.row<quint8>(y) + 3 * x, 3,
                        quint8(255 * srgbCurve.encoded(float(std::min(curve(light(x, y)), 1.0))) + noise(x, y)));
    encode(pixels, path, {.format = "png", .metadata = KeptMetadata::None});
    return path;
}

MergeResult mergeOf(const MergeRequest &request, const ProgressSink &progress = {})
{
    return mergePhotos(request, sharedEngine, progress);
}

// In the units of the frame that it looks like.
Light lightIn(const QString &path, int colour = 1)
{
    return [source = decode(path), colour](double x, double y) {
        return levelAt(*source, {int(x), int(y)}, colour) * std::exp2(source->sensor->baselineExposure) *
               source->sensor->asShot[colour];
    };
}

double meanIn(const Light &light, const QRect &area)
{
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            sum += light(x, y);
    return sum / (area.width() * area.height());
}

// The largest error of any block, in stops.
double worstError(const Light &light, const Light &truth, int side, const QRect &area = inner)
{
    double worst = 0;
    for (int y = area.top(); y + side <= area.bottom() + 1; y += side) {
        for (int x = area.left(); x + side <= area.right() + 1; x += side) {
            const double error = std::log2(meanIn(light, {x, y, side, side}) / meanIn(truth, {x, y, side, side}));
            worst = std::isnan(error) ? HUGE_VAL : std::max(worst, std::abs(error));
        }
    }
    return worst;
}

double meanError(const Light &light, const Light &truth, const QRect &area = inner)
{
    return meanIn([&](double x, double y) { return std::abs(std::log2(light(x, y) / truth(x, y))); }, area);
}

Light times(const Light &light, double gain)
{
    return [=](double x, double y) { return gain * light(x, y); };
}

// By the mean over a disc.
Light defocused(const Light &light, double radius)
{
    return [=](double x, double y) {
        const int count = 1 + int(8 * radius);
        double sum = 0;
        for (int index = 0; index < count; ++index) {
            const auto step = std::polar(radius * std::sqrt((index + 0.5) / count), 2.39996 * index);
            sum += light(x + step.real(), y + step.imag());
        }
        return sum / count;
    };
}

Bitmap defaultLook(const QString &path)
{
    const SourcePointer source = decode(path);
    return render(source, History::startFor(*source).base(), {.longEdge = 120});
}

QStringList files()
{
    return QDir().entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    static QStringList bracket()
    {
        const Light light = [](double x, double y) { return 0.3 * texture(x, y); };
        return {raw("a.dng", light, 1), raw("b.dng", light, 0.25)};
    }

    PrivateHome m_home;
    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }

    static void aHandHeldBracketIsTrueOverFourteenStops_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("Bayer") << QByteArray("GBRG");
        QTest::newRow("X-Trans") << QByteArray("GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG");
    }

    // All of its frames state the same exposure.
    static void aHandHeldBracketIsTrueOverFourteenStops()
    {
        QFETCH(QByteArray, pattern);
        const Light light = [](double x, double y) { return 3 * std::exp2(14 * (x - 456) / 432) * texture(x, y); };
        const MergeResult result =
            mergeOf({.photos = {raw("light.dng", seen(light, {7.3, -4.6}, 0.7), 10, {.pattern = pattern}),
                                raw("dark.dng", seen(light, {-5.5, 8.2}, -0.5), 0.1, {.pattern = pattern}),
                                raw("middle.dng", light, 1, {.pattern = pattern})}});
        QCOMPARE(result.path, QDir().absoluteFilePath("light-hdr.dng"));
        QCOMPARE(result.frames[0].path, "middle.dng");
        VERIFY_BELOW(std::abs(result.frames[1].stops - std::log2(0.1)), 0.02);
        VERIFY_BELOW(std::abs(result.frames[2].stops - std::log2(10)), 0.02);
        for (int colour = 0; colour < 3; ++colour)
            VERIFY_BELOW(worstError(lightIn(result.path, colour), light, 16), 0.1);
        // The shadows are the light frame's, and the highlights lie where the middle one has them.
        VERIFY_BELOW(meanError(lightIn(result.path), light, {40, 24, 40, 272}), 0.12);
        VERIFY_BELOW(meanError(lightIn(result.path), light, {420, 24, 36, 272}), 0.03);
    }

    static void aChartIsTrueToo_data()
    {
        QTest::addColumn<double>("step");
        QTest::newRow("ramp") << 1.0;
        QTest::newRow("wedge") << 32.0;
    }

    // It has nothing to align by, and a shift along it looks like a change of exposure.
    static void aChartIsTrueToo()
    {
        QFETCH(double, step);
        const Light light = [step](double x, double) {
            return 8 * std::exp2((step * std::floor(x / step) - 448) / 32);
        };
        const QString path =
            mergeOf({.photos = {raw("1.dng", light, 0.05), raw("2.dng", light, 1), raw("3.dng", light, 16)}}).path;
        for (int left = 8; left < frameSize.width(); left += 32)
            VERIFY_BELOW(worstError(lightIn(path), light, 16, {left, 0, 16, 320}), 0.1);
    }

    static void aCamerasCurveIsMeasured()
    {
        const Light light = [](double x, double y) { return 3 * std::exp2(14 * (x - 456) / 432) * texture(x, y); };
        const auto shoulder = [](double level) {
            return level < 0.4 ? level : 0.4 + 0.7 * std::tanh((level - 0.4) / 0.7);
        };
        QStringList photos;
        for (int step = -2; step <= 2; ++step)
            photos += picture(QString("%1.png").arg(step + 2),
                              times(seen(light, {2.3 * step, -1.6 * step}), std::exp2(2 * step + 1)), shoulder);
        const MergeResult result = mergeOf({.photos = photos});
        VERIFY_BELOW(std::abs(result.frames.back().stops - 4), 0.1);
        const Light merged = lightIn(result.path);
        const QRect middle(280, 24, 32, 272);
        VERIFY_BELOW(worstError(merged, times(light, meanIn(merged, middle) / meanIn(light, middle)), 16), 0.1);
        VERIFY_BELOW(meanDifference(defaultLook(result.path), defaultLook("2.png")), 0.01);
    }

    // Three stops under the plain curve would give the same pictures.
    static void statedExposuresSettleHowSteepACurveIs()
    {
        merge::Response::Matches matches;
        for (int step = 0; step < 4000; ++step) {
            const double light = std::exp2(-step / 500.0);
            matches.emplace_back(std::pow(light / 4, 1.5), std::pow(light, 1.5));
        }
        VERIFY_BELOW(std::abs(merge::Response::measured({matches}, 2).lightOf(0.125F) - 0.25), 0.005);
        VERIFY_BELOW(std::abs(merge::Response::measured({matches}, {}).lightOf(0.125F) - 0.125), 0.005);
    }

    // One thing moves in the shade, and another in front of a sky that the middle frame has clipped.
    static void whatMovesIsThereOnce()
    {
        const auto scene = [](double offset) -> Light {
            return [offset](double x, double y) {
                const auto disc = [&](double row) {
                    return std::clamp(14 - std::hypot(x - 240 - offset, y - row), 0.0, 1.0);
                };
                const double sky = std::clamp((130 - y) / 3, 0.0, 1.0);
                const double still = std::lerp(0.03 * texture(x, y), 1.6 * std::pow(texture(x, y), 0.2), sky);
                return std::lerp(std::lerp(still, 0.15, disc(60)), 0.12, disc(230));
            };
        };
        const Light merged =
            lightIn(mergeOf({.photos = {raw("1.dng", seen(scene(-40), {3, 1.5}), 0.25), raw("2.dng", scene(0), 1),
                                        raw("3.dng", seen(scene(18), {-2.5, 2}), 4)}})
                        .path);
        VERIFY_BELOW(worstError(merged, scene(0), 4, {24, 140, 432, 156}), 0.1);
        VERIFY_BELOW(worstError(merged, scene(-40), 8, {24, 24, 432, 96}), 0.15);
    }

    // The darker frame lacks the left edge, and beside that it has nothing as bright.
    static void whatStaysClippedIsWhite()
    {
        const Light light = [](double x, double y) { return x < 12 ? 1.3 : 0.1 * texture(x, y); };
        const QString path = mergeOf({.photos = {raw("1.dng", seen(light, {20, 0}), 0.25), raw("2.dng", light, 1),
                                                 raw("3.dng", light, 4)}})
                                 .path;
        for (const int colour : {0, 2})
            VERIFY_BELOW(worstError(lightIn(path, colour), lightIn(path), 4, {0, 0, 12, 320}), 0.02);
        QVERIFY(meanIn(lightIn(path), {0, 0, 8, 320}) > 1);
    }

    // Twigs before a clipped sky run out of the picture, on the side that the darker frame lacks.
    static void aMissedEdgeHasNoFalseColours()
    {
        const Light light = [](double x, double y) {
            const double twig = std::clamp(3 - std::abs(std::remainder(y + 0.7 * x, 23)), 0.0, 1.0);
            return x > 120 ? 0.1 * texture(x, y) : std::lerp(1.7, 0.05, twig);
        };
        const QString path = mergeOf({.photos = {raw("1.dng", seen(light, {11, 0}), 0.25), raw("2.dng", light, 1),
                                                 raw("3.dng", light, 4)}})
                                 .path;
        const Light green = lightIn(path);
        for (const int colour : {0, 2}) {
            const Light other = lightIn(path, colour);
            const Light tint = [&](double x, double y) { return green(x, y) > 0.8 ? other(x, y) / green(x, y) : 1; };
            VERIFY_BELOW(worstError(tint, [](double, double) { return 1; }, 1, {0, 8, 10, 304}), 0.1);
        }
        VERIFY_BELOW(worstError(green, light, 8, {0, 8, 8, 304}), 0.3);
    }

    static void aClippedSkyGetsTheMiddleFramesWhiteBalance()
    {
        const auto frame = [](merge::Pixel gain) {
            return merge::Rgb::made(frameSize, [=](int x, int y) {
                return merge::lesser(gain * (y < 200 ? 2.F : float(texture(x, y)) / 4), merge::uniform(1));
            });
        };
        merge::HdrMerge bracket(frame(merge::uniform(1)), {1, 1, 1}, true);
        bracket.add(frame(merge::Pixel{0.3F, 0.25F, 0.2F, 0.3F}), 0.25F, {});
        for (int colour = 0; colour < 3; ++colour)
            VERIFY_BELOW(std::abs(bracket.merged()[30][240][colour] - 2), 0.08);
    }

    static void itLooksLikeItsMiddleFrameAndKeepsItsMetadata()
    {
        const Light light = [](double x, double y) { return 0.1 * texture(x, y); };
        const DngOptions options{.orientation = 6, .baselineExposure = 0.5, .model = "Bracketeer", .focalLength = 35};
        const QStringList photos{raw("1.dng", light, 0.25, options), raw("2.dng", light, 1, options),
                                 raw("3.dng", light, 4, options)};
        updateRecord({QDir().absoluteFilePath("2.dng")}, [](Record &record) { record.annotations.title = "Hills"; });
        const QString path = mergeOf({.photos = photos, .output = "out.dng"}).path;
        VERIFY_BELOW(largestDifference(defaultLook(path), defaultLook("2.dng")), 0.02);
        QCOMPARE(Shooting::of(path).camera, Shooting::of("2.dng").camera);
        QCOMPARE(Shooting::of(path).focalLength, 35);
        QCOMPARE(readRecord({QDir().absoluteFilePath(path)}).annotations.title, "Hills");

        const std::optional<Source> preview = decodePreview(path, 480);
        QVERIFY(preview && preview->size() == frameSize.transposed());
        QVERIFY(!decodePreview(path, 480, PreviewMaker::CameraOnly));
        const Bitmap shown = render(std::make_shared<const Source>(*preview), Edit(), {.longEdge = 120});
        VERIFY_BELOW(meanDifference(shown, defaultLook(path)), 0.01);
    }

    static void aDngKeepsWhatIsKnownOfItsCamera()
    {
        const LensCorrection lens{.distortion = {1, 0, -0.05, 0.02},
                                  .red = {1.001},
                                  .vignetting = {1, -0.5},
                                  .axis = {0.02, -0.01},
                                  .isFramed = true};
        const Matrix3 matrix = rgbToXyz(srgbPrimaries).inverted();
        const GainTableMap table{{1, 1}, {}, {1, 1}, 2, {0, 1, 0, 0, 0}, 1, {3, 2}};
        const Sensor sensor{.red = {},
                            .asShot = {1.2, 1, 1.5},
                            .xyzToCamera = matrix,
                            .calibrations = {{2856, Matrix3::diagonal({1.1, 1, 0.9}) * matrix}, {6504, matrix}},
                            .gainTable = std::make_shared<GainTableMap>(table),
                            .lens = std::make_shared<LensData>(LensData{lens})};
        const Bitmap pixels(frameSize, 3, Sample::Float32);
        pixels.forEachPixel([](auto *pixel) { std::fill_n(pixel, 3, 1); });
        writeFloatDng({pixels, 1 << 20, Orientation::fromExif(8), sensor}, "out.dng", [](double) {});

        const SourcePointer source = decode("out.dng");
        const Sensor &read = *source->sensor;
        QCOMPARE(source->notices, QStringList());
        QCOMPARE(levelAt(*source, {479, 319}, 2), 0x1p-20);
        QVERIFY(source->orientation == Orientation::fromExif(8));
        VERIFY_BELOW(std::abs(read.asShot[2] - 1.5), 1e-4);
        VERIFY_BELOW(std::abs(matrixUnder(read, 4000).rows[0][0] - matrixUnder(sensor, 4000).rows[0][0]), 1e-4);
        QVERIFY(read.gainTable && read.gainTable->gains == table.gains);
        VERIFY_BELOW(std::abs(shadingNear(*source, {}, 0) - 2), 0.01);
        const LensCorrection &kept = read.lens->builtIn;
        VERIFY_BELOW((kept.axis - lens.axis).manhattanLength(), 1e-6);
        for (const double radius : {0.2, 0.6, 1.0}) {
            VERIFY_BELOW(std::abs(valueOf(kept.distortion, radius) - valueOf(lens.distortion, radius)), 1e-4);
            VERIFY_BELOW(std::abs(valueOf(kept.red, radius) - 1.001), 1e-4);
        }
    }

    // The scene recedes to the right, and the lens's view narrows by 3% from frame to frame.
    static void aStackIsSharpThroughout()
    {
        const Light light = [](double x, double y) { return 0.15 * texture(x, y) * (1 + 0.3 * hills(x, y, 3, 9)); };
        QStringList photos;
        for (int frame = 0; frame < 3; ++frame) {
            const Light focused = [&](double x, double y) {
                return defocused(light, 2.5 * std::abs(std::floor(x / 160) - frame))(x, y);
            };
            photos += raw(QString("%1.dng").arg(frame), seen(focused, {2.0 - frame, 0}, 0, std::pow(1.03, frame - 2)),
                          frame == 1 ? 1.1 : 1, {.pattern = "RGB"});
        }
        const MergeResult result = mergeOf({MergeKind::Focus, photos});
        QCOMPARE(result.path, QDir().absoluteFilePath("0-focus.dng"));
        for (const int left : {0, 170, 330}) {
            const QRect area(left, 0, 150, 320);
            VERIFY_BELOW(meanError(lightIn(result.path), light, area), 0.04);
            QVERIFY(left == 330 || meanError(lightIn("2.dng"), light, area) > 0.06);
        }
    }

    // A bright thing on a plain, dark ground.
    static void aStackHasNoHalos()
    {
        const Light light = [](double x, double y) {
            const double thing = std::clamp(60 - std::hypot(x - 240, y - 160), 0.0, 1.0);
            return std::lerp(0.02, 0.6, thing);
        };
        const DngOptions options{.pattern = "RGB"};
        const QString path = mergeOf({MergeKind::Focus,
                                      {raw("1.dng", light, 1, options), raw("2.dng", defocused(light, 5), 1, options),
                                       raw("3.dng", defocused(light, 10), 1, options)}})
                                 .path;
        // Right up to its edge, on both sides.
        for (const QRect &area : {QRect(303, 100, 60, 120), QRect(180, 38, 120, 60), QRect(185, 152, 112, 16)})
            VERIFY_BELOW(worstError(lightIn(path), light, 4, area), 0.15);
    }

    static void photosThatDoNotSuitAreRefused()
    {
        bracket();
        const Light light = [](double x, double y) { return 0.3 * texture(x, y); };
        raw("again.dng", seen(light, {3, 2}), 1);
        raw("small.dng", light, 0.25, {}, {320, 320});
        raw("other.dng", light, 0.25, {.model = "Other"});
        raw("elsewhere.dng", [](double x, double y) { return texture(x, y, 20); }, 0.1);
        raw("white.dng", light, 100);
        picture("picture.png", light, std::identity());
        encode(decode("picture.png")->pixels, "export.jpg", {});
        QVERIFY(QFile::link("export.jpg", "link.dng") && QFile::link("nothing.txt", "dangling.dng"));
        const QStringList before = files();
        const std::vector<std::pair<MergeRequest, const char *>> cases{
            {{.photos = {"a.dng"}}, "at least two"},
            {{.photos = QStringList(16, "a.dng")}, "the limit is 15"},
            {{.photos = {"a.dng", "b.dng", "./a.dng"}}, "given twice"},
            {{.photos = {"a.dng", "missing.dng"}}, "no such file"},
            {{.photos = {"a.dng", "again.dng"}}, "same exposure"},
            {{.photos = {"a.dng", "small.dng"}}, "different sizes"},
            {{.photos = {"a.dng", "other.dng"}}, "different cameras"},
            {{.photos = {"a.dng", "elsewhere.dng"}}, "same view"},
            {{.photos = {"a.dng", "white.dng"}}, "nothing in common"},
            {{.photos = {"a.dng", "picture.png"}}, "only one of them is a raw"},
            {{MergeKind::Focus, {"a.dng", "b.dng"}}, "differ too much in exposure"},
            {{.photos = {"a.dng", "b.dng"}, .output = "out.jpg"}, "must end in .dng"},
            {{.photos = {"a.dng", "b.dng"}, .output = "nowhere/out.dng"}, "no folder"},
            {{.photos = {"a.dng", "b.dng"}, .output = "b.dng", .overwrites = true}, "the original"},
            {{.photos = {"a.dng", "b.dng"}, .output = "other.dng", .overwrites = true}, "never replaced"},
            {{.photos = {"a.dng", "b.dng"}, .output = "link.dng", .overwrites = true}, "never replaced"},
            {{.photos = {"a.dng", "b.dng"}, .output = "dangling.dng", .overwrites = true}, "never replaced"}};
        for (const auto &each : cases) {
            const QString failure = failureOf([&] { mergeOf(each.first); });
            QVERIFY2(failure.contains(QLatin1String(each.second)),
                     qPrintable(QLatin1String(each.second) + ": " + failure));
        }
        QCOMPARE(files(), before);
    }

    static void noFileIsReplacedUnasked()
    {
        const QStringList photos = bracket();
        mergeOf({.photos = photos});
        mergeOf({.photos = photos});
        QVERIFY(failureOf([&] { mergeOf({.photos = photos, .output = "a-hdr.dng"}); }).contains("--overwrite"));
        const auto first = fileId("a-hdr.dng");
        mergeOf({.photos = photos, .output = "a-hdr.dng", .overwrites = true});
        QVERIFY(fileId("a-hdr.dng") != first);
        const ProgressSink rival{.report = [](double done) {
            if (done == 1)
                QFile::copy("a.dng", "late.dng");
        }};
        QVERIFY(failureOf([&] {
                    mergeOf({.photos = photos, .output = "late.dng", .overwrites = true}, rival);
                }).contains("never replaced"));
        QCOMPARE(decode("late.dng")->pixels.channels(), 1);
        QCOMPARE(files(), QStringList({"a-hdr-2.dng", "a-hdr.dng", "a.dng", "b.dng", "late.dng"}));
    }

    static void aCancelledMergeLeavesNothing()
    {
        const QStringList photos = bracket();
        for (const double when : {0.0, 0.5, 0.85}) {
            std::stop_source stop;
            const auto cancel = [&](double done) {
                if (done >= when)
                    stop.request_stop();
            };
            QVERIFY(!refusal(Error::Kind::Cancelled, [&] {
                         mergeOf({.photos = photos}, {stop.get_token(), cancel});
                     }).isEmpty());
            QCOMPARE(files(), photos);
        }
    }

    static void realBracketsAreMeasured()
    {
        if (sampleFile("raw").isEmpty())
            QSKIP("No sample photos");
        const QString middle = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        const MergeResult raws =
            mergeOf({.photos = {sampleFile("raw/nikon_d5000_bracket_over.dng"), middle}, .output = "raws.dng"});
        VERIFY_BELOW(std::abs(raws.frames.back().stops - 2), 0.1);
        QCOMPARE(Shooting::of(raws.path).lens, Shooting::of(middle).lens);

        const MergeResult jpegs =
            mergeOf({.photos = {sampleFile("bracket/2.jpg"), sampleFile("bracket/4.jpg"), sampleFile("bracket/6.jpg")},
                     .output = "jpegs.dng"});
        QVERIFY(jpegs.frames[1].path.endsWith("4.jpg") && jpegs.frames[1].stops < -1);
        VERIFY_BELOW(meanDifference(defaultLook(jpegs.path), defaultLook(jpegs.frames[0].path)), 0.01);
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
