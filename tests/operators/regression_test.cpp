#include "pipeline/compute/pool.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/regression/denoiser.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/regression_reference.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTest>

#include <numbers>

using namespace calotype;
using namespace calotype::regression;
using namespace calotype::test;

namespace {

const QStringList oneClick{"regression.enabled=true"};
constexpr QSize sceneSize(192, 160);

double gaussian(int x, int y, int seed)
{
    return std::sqrt(-2 * std::log(1 - noise(x, y, 100 + seed))) *
           std::cos(2 * std::numbers::pi * noise(x, y, 200 + seed));
}

// Shaded patches, some of them striped, from 0.1 to 0.9.
Vector3 patches(int x, int y)
{
    const auto random = [&](int seed) { return noise((x + y / 4) / 37, y / 31, seed); };
    const double stripes = random(0) > 0.7 ? 0.08 * std::sin(0.9 * x + 0.4 * y) : 0;
    const double grey = 0.27 + 0.35 * random(1) + 0.08 * std::sin(x * 0.05) * std::cos(y * 0.04) + stripes;
    return {grey + 0.12 * random(2), grey + 0.12 * random(3), grey + 0.12 * random(4)};
}

Scene withNoise(const Scene &scene, const std::function<double(double value)> &deviationAt)
{
    return [=](int x, int y) {
        Vector3 colour = scene(x, y);
        for (int channel = 0; channel < 3; ++channel)
            colour[channel] += deviationAt(colour[channel]) * gaussian(x, y, channel);
        return colour;
    };
}

// As an 8-bit sRGB file, with Gaussian noise of `sigma` levels.
SourcePointer srgbSource(QSize size, const Scene &encoded, double sigma)
{
    const Scene noisy = withNoise(encoded, [sigma](double) { return sigma / 255; });
    auto source = std::make_shared<Source>(*makeSource(size, [&](int x, int y) {
        Vector3 colour = noisy(x, y);
        for (double &value : colour)
            value = std::clamp(std::round(value * 255), 0.0, 255.0) / 255;
        return colour;
    }));
    source->profile = Profile::named("srgb");
    return source;
}

std::shared_ptr<Source> noisyRaw(QSize size, const Scene &scene, double electronsAtWhite)
{
    const auto deviation = [=](double light) { return std::sqrt(light * electronsAtWhite + 2) / electronsAtWhite; };
    return makeRaw(size, withNoise(scene, deviation));
}

// In decibels, on sRGB's encoded values.
double psnr(const Bitmap &first, const Bitmap &second)
{
    const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    const auto encoded = [&](const Bitmap &pixels, int x, int y, int channel) {
        return srgbCurve.encoded(float(std::clamp((toSrgb * pixelOf(pixels, x, y))[channel], 0.0, 1.0)));
    };
    double sum = 0;
    for (int y = 0; y < first.size().height(); ++y)
        for (int x = 0; x < first.size().width(); ++x)
            for (int channel = 0; channel < 3; ++channel)
                sum += std::pow(encoded(first, x, y, channel) - encoded(second, x, y, channel), 2);
    return -10 * std::log10(sum / 3 / first.size().width() / first.size().height());
}

struct Moments {
    double mean = 0;
    double deviation = 0;
};

// Of one mix of the channels, in means of square blocks.
Moments momentsOf(const Bitmap &pixels, const Vector3 &mix, int side = 1)
{
    const QSize blocks(pixels.size().width() / side, pixels.size().height() / side);
    const int count = blocks.width() * blocks.height();
    double sum = 0;
    double squares = 0;
    for (int block = 0; block < count; ++block) {
        double mean = 0;
        for (int index = 0; index < side * side; ++index) {
            const Vector3 colour = pixelOf(pixels, block % blocks.width() * side + index % side,
                                           block / blocks.width() * side + index / side);
            mean += (colour[0] * mix[0] + colour[1] * mix[1] + colour[2] * mix[2]) / (side * side);
        }
        sum += mean / count;
        squares += mean * mean / count;
    }
    return {sum, std::sqrt(squares - sum * sum)};
}

constexpr Vector3 luma{0.25, 0.5, 0.25};
constexpr Vector3 chroma{0.5, 0, -0.5};

// A bumpy ball before a tiled wall, under a lamp: its light, then albedo, normal and depth.
Grid::Pixel renderedAt(QPoint point)
{
    const double u = (point.x() - 96) / 60.0;
    const double v = (point.y() - 80) / 60.0;
    const bool ball = u * u + v * v < 1;
    const double height = ball ? std::sqrt(1 - u * u - v * v) : 1;
    const Vector3 normal = ball ? Vector3{u + 0.2 * std::sin(40 * v), v, height} : Vector3{0, 0, 1};
    const double light = 0.25 + 0.6 * std::max(0.0, -0.5 * normal[0] - 0.4 * normal[1] + 0.7 * normal[2]);
    Vector3 albedo{0.7, 0.4, 0.3};
    for (int channel = 0; channel < 3 && !ball; ++channel)
        albedo[channel] =
            0.3 + 0.25 * noise(point.x() / 3, point.y() / 3) + 0.1 * noise(point.x() / 12, point.y() / 12, channel);
    return {light * albedo[0], light * albedo[1], light * albedo[2], albedo[0], albedo[1],
            albedo[2],         normal[0],         normal[1],         normal[2], ball ? 4 - height : 6};
}

Vector3 renderedLight(int x, int y)
{
    const Grid::Pixel pixel = renderedAt({x, y});
    return {pixel[0], pixel[1], pixel[2]};
}

// Each pixel is the mean of 16 paths that found more or less light.
std::shared_ptr<Source> noisyRender(bool withPasses)
{
    auto source = std::make_shared<Source>(*makeSource(sceneSize, [](int x, int y) {
        double found = 0;
        for (int path = 0; path < 16; ++path)
            found -= std::log(1 - noise(x, y, 10 + path)) / 16;
        return Matrix3::diagonal({found, found, found}) * renderedLight(x, y);
    }));
    source->sceneReferred = true;
    if (withPasses) {
        source->passes = Bitmap(sceneSize, Source::passChannels, Sample::Float32);
        source->hasPasses = true;
        for (int y = 0; y < sceneSize.height(); ++y)
            for (int x = 0; x < sceneSize.width(); ++x)
                std::copy_n(renderedAt({x, y}).begin() + 3, Source::passChannels,
                            source->passes.row<float>(y) + x * Source::passChannels);
    }
    return source;
}

Bitmap plain(const SourcePointer &source)
{
    return render(source, Edit());
}

} // namespace

#define VERIFY_ABOVE(actual, least)                                                                                    \
    do {                                                                                                               \
        const double value = actual;                                                                                   \
        qInfo("%s: %.4g", #actual, value);                                                                             \
        QVERIFY(value > (least));                                                                                      \
    } while (false)

class RegressionTest : public QObject {
    Q_OBJECT

    Queue m_queue{sharedEngine().device(), sharedEngine().memoryBudget()};

    NoiseProfile profileOf(const Source &source, const Scene &scene)
    {
        const Grid grid({0, 0, 384, 320}, [&](QPoint point) {
            const Vector3 values = scene(point.x(), point.y());
            return Grid::Pixel(values.begin(), values.end());
        });
        return NoiseProfile::measure(m_queue, source, m_queue.upload(grid.floats(), grid.rect()));
    }

private slots:
    static void matchesTheReference_data()
    {
        QTest::addColumn<int>("planes");
        QTest::addColumn<int>("radius");
        QTest::addColumn<float>("threshold");
        QTest::newRow("photograph") << 3 << 8 << 0.1F;
        QTest::newRow("low rank") << 3 << 3 << 0.7F;
        QTest::newRow("render") << 3 + Source::passChannels << 5 << 0.1F;
    }

    void matchesTheReference()
    {
        QFETCH(int, planes);
        QFETCH(int, radius);
        QFETCH(float, threshold);
        const NoiseProfile profile{{Noise{0.1F, 1, {4e-3F, 2e-3F, 3e-3F}, 1}, Noise{0.1F, 1, {1e-3F, 1e-3F, 1e-3F}},
                                    Noise{0.1F, 1, {3e-4F, 4e-4F, 2e-4F}}}};
        const Denoiser denoiser({radius, threshold}, 1);
        const QRect rect(41, 43, 21, 11); // Across the edge of the ball.
        const Grid noisy(grown(rect, denoiser.margin()), [&](QPoint point) {
            Grid::Pixel pixel = renderedAt(point);
            pixel.resize(planes);
            for (int plane = 0; plane < 3; ++plane)
                pixel[plane] += 0.04 * gaussian(point.x(), point.y(), plane);
            return pixel;
        });
        const Image out = denoiser.denoised(m_queue, m_queue.upload(noisy.floats(), noisy.rect()), rect, profile, 1);
        const RegressionReference reference{profile, radius, threshold};
        VERIFY_NEAR(m_queue.download(out), reference.denoised(noisy, rect).floats(), 2e-5);
    }

    void eachPlaneCanBeASubBuffer()
    {
        const Image image = m_queue.image({0, 0, 37, 23}, 3 + Source::passChannels);
        for (int plane = 0; plane < image.planes(); ++plane) {
            const Image::Layout layout = image.plane(plane).layout();
            const cl_buffer_region region{layout.offset * sizeof(float), layout.stride * layout.height * sizeof(float)};
            cl_int status = CL_INVALID_VALUE;
            image.buffer()->memory.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
            QCOMPARE(status, CL_SUCCESS);
        }
    }

    void noiseIsMeasuredAtEachBrightness()
    {
        const auto photonNoise = [](double light) { return std::sqrt(0.002 * light + 4e-5); };
        for (const double chromas : {1, 0}) {
            const auto scene = [&](int x, int y) {
                const double light = std::pow(patches(x, y)[0], 3);
                const auto error = [&](int plane) { return photonNoise(light) * gaussian(x, y, plane); };
                return Vector3{light + error(0), chromas * error(1), chromas * error(2)};
            };
            const NoiseProfile profile = profileOf(*makeRaw({2, 2}, patches), scene);
            for (int octave = 0; octave < 2; ++octave) {
                const Noise &noise = profile.measured[octave];
                for (const double light : {0.03, 0.1, 0.4}) {
                    const double shape = std::pow(light + noise.pedestal, noise.power) * std::pow(4, octave);
                    const auto share = [&](int plane) {
                        return std::sqrt(noise.gain[plane] * shape) / photonNoise(light);
                    };
                    VERIFY_NEAR((Vector3{share(0), share(1), share(2)}), (Vector3{1, chromas, chromas}), 0.15);
                }
            }
        }
    }

    void aPlainBackgroundDoesNotHideTheNoise()
    {
        const Scene noisy = withNoise(patches, [](double) { return 0.05; });
        const Noise noise =
            profileOf({}, [&](int x, int y) { return x < 270 ? Vector3{1, 1, 1} : noisy(x, y); }).measured[0];
        VERIFY_NEAR(std::sqrt(noise.gain[0] * std::pow(0.5 + noise.pedestal, noise.power)), 0.05, 0.005);
    }

    static void oneClickSuitsAnyAmountOfNoise()
    {
        const Bitmap clean = plain(srgbSource(sceneSize, patches, 0));
        for (const double sigma : {4, 15, 40}) {
            const SourcePointer source = srgbSource(sceneSize, patches, sigma);
            VERIFY_ABOVE(psnr(render(source, oneClick), clean) - psnr(plain(source), clean), 7);
        }
    }

    static void cleanPicturesAreLeftAlone()
    {
        const auto print = [](int x, int y) {
            const double paper = y % 12 < 8 && noise(x / 2, y / 2) < 0.2 ? 0.3 : 0.8;
            return Vector3{paper, paper, paper};
        };
        for (const Scene &scene : {Scene(patches), Scene(print)}) {
            const SourcePointer source = srgbSource(sceneSize, scene, 0);
            VERIFY_ABOVE(psnr(render(source, oneClick), plain(source)), 55);
        }
    }

    static void kodakPicturesReachTheirTarget()
    {
        if (sampleFile("photo").isEmpty())
            QSKIP("No sample data");
        double mean = 0;
        for (const QString &number : QStringList{"05", "19", "23"}) {
            const SourcePointer clean = decode(sampleFile(QString("photo/kodak/kodim%1.png").arg(number)));
            const auto encoded = [&](int x, int y) {
                const Values values = valuesAt(clean->pixels, x, y);
                return Vector3{values[0], values[1], values[2]};
            };
            mean += psnr(render(srgbSource(clean->size(), encoded, 15), oneClick), plain(clean)) / 3;
        }
        VERIFY_ABOVE(mean, 32.1);
    }

    static void aRawKeepsItsDetail()
    {
        const Bitmap clean = plain(makeRaw(sceneSize, patches));
        const SourcePointer source = noisyRaw(sceneSize, patches, 300);
        VERIFY_ABOVE(psnr(render(source, oneClick), clean) - psnr(plain(source), clean), 7);
    }

    static void aRawLosesItsBlotchesAndKeepsItsBrightness()
    {
        const SourcePointer source = noisyRaw({256, 256}, [](int, int) { return Vector3{0.02, 0.02, 0.02}; }, 500);
        const Bitmap before = plain(source);
        const Bitmap after = render(source, oneClick);
        VERIFY_ABOVE(momentsOf(before, chroma, 8).deviation / momentsOf(after, chroma, 8).deviation, 3);
        VERIFY_NEAR(momentsOf(after, luma).mean / momentsOf(before, luma).mean, 1, 0.02);
    }

    static void amountsActApart()
    {
        const SourcePointer source = noisyRaw({96, 96}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; }, 300);
        const auto left = [&](const QString &setting, const Vector3 &mix) {
            return momentsOf(render(source, QStringList{setting}), mix).deviation /
                   momentsOf(plain(source), mix).deviation;
        };
        VERIFY_NEAR(left("regression.luma=0", luma), 1, 1e-3);
        VERIFY_NEAR(left("regression.luma=0", chroma), 0, 0.2);
        VERIFY_NEAR(left("regression.chroma=0", chroma), 1, 1e-3);
        VERIFY_NEAR(left("regression.chroma=0", luma), 0, 0.25);
        VERIFY_ABOVE(left("regression.strength=0.1", luma) / left("regression.strength=0.5", luma), 2);
    }

    static void zoomedOutItLooksLikeTheExport()
    {
        const SourcePointer source = noisyRaw({384, 320}, patches, 100);
        const Edit edit = editOf(*source, oneClick);
        for (const int longEdge : {288, 192, 96}) {
            const Bitmap exported = render(source, edit, {.longEdge = longEdge});
            const auto likeness = [&](const Edit &shown) {
                return psnr(renderZoomedOut(source, shown, longEdge / 384.0), exported);
            };
            VERIFY_ABOVE(likeness(edit) - likeness({}), 1);
        }
    }

    static void passesKeepARendersTexture()
    {
        const Bitmap clean = plain(makeSource(sceneSize, renderedLight));
        const double without = psnr(render(noisyRender(false), oneClick), clean);
        VERIFY_ABOVE(without - psnr(plain(noisyRender(false)), clean), 5);
        VERIFY_ABOVE(psnr(render(noisyRender(true), oneClick), clean) - without, 6);
    }

    static void passesLineUpInTilesAndZoomedOut()
    {
        const SourcePointer source = noisyRender(true);
        const Edit edit = editOf(*source, {"regression.radius=3"});
        const QRect part(77, 51, 19, 23);
        VERIFY_NEAR(largestDifference(render(source, edit, {.region = part}), render(source, edit).part(part)), 0,
                    1e-4);
        const Bitmap small = renderZoomedOut(source, edit, 0.6);
        VERIFY_NEAR(largestDifference(renderZoomedOut(source, edit, 0.6, part), small.part(part)), 0, 1e-4);
        const Bitmap clean = renderZoomedOut(makeSource(sceneSize, renderedLight), {}, 0.6);
        VERIFY_ABOVE(psnr(small, clean) - psnr(renderZoomedOut(noisyRender(false), edit, 0.6), clean), 1);
    }

    static void passesLineUpUnderALensCorrection()
    {
        const QStringList lens{"lens.distortion=10"};
        const Bitmap clean = render(makeSource(sceneSize, renderedLight), lens);
        const double without = psnr(render(noisyRender(false), oneClick + lens), clean);
        VERIFY_ABOVE(psnr(render(noisyRender(true), oneClick + lens), clean) - without, 5);
    }

    static void firefliesGoButStarsAndWiresStay()
    {
        const auto afterwards = [](bool isRender, int length) {
            const SourcePointer source = noisyRender(isRender);
            std::fill_n(source->pixels.row<float>(20) + 3 * (20 - length / 2), 3 * length, 50.0F);
            return pixelOf(render(source, editOf(*source, oneClick), {.region = QRect(20, 20, 1, 1)}), 0, 0)[1];
        };
        VERIFY_NEAR(afterwards(true, 1), renderedLight(20, 20)[1], 0.1);
        const double deviation = 50 / std::sqrt(16);
        VERIFY_NEAR(afterwards(true, 9), 50, deviation);
        VERIFY_NEAR(afterwards(false, 1), 50, deviation);
    }
};

QTEST_GUILESS_MAIN(RegressionTest)
#include "regression_test.moc"
