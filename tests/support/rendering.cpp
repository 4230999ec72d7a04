#include "tests/support/rendering.h"

#include "pipeline/edit/assignment.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/overview.h"

#include <QDir>

namespace calotype::test {
namespace {

template <typename Combine>
double foldDifferences(const Bitmap &first, const Bitmap &second, Combine combine)
{
    if (first.size() != second.size() || first.channels() != second.channels())
        return HUGE_VAL;
    double result = 0;
    for (int y = 0; y < first.size().height(); ++y) {
        for (int index = 0; index < first.size().width() * first.channels(); ++index) {
            const double a = first.row<float>(y)[index];
            const double b = second.row<float>(y)[index];
            if (!std::isfinite(a) || !std::isfinite(b))
                return HUGE_VAL;
            result = combine(result, std::abs(a - b) / std::max({1.0, std::abs(a), std::abs(b)}));
        }
    }
    return result;
}

} // namespace

double noise(int x, int y, int seed)
{
    Hash bits = hashOf(x, y, seed);
    bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15;
    return std::ldexp(double(bits >> 11), -53);
}

Vector3 busyScene(int x, int y)
{
    static const Matrix3 toWorking = rgbToRgb(srgbPrimaries, workingPrimaries);
    const double patch = 0.05 + 0.6 * noise(x / 23, y / 17, 1);
    const double light = noise(x / 5, y / 5, 2) > 0.99 ? 20 : 1;
    Vector3 colour{};
    for (int channel = 0; channel < 3; ++channel) {
        const double wave = 0.65 + 0.35 * std::sin(x * 0.031 * (channel + 1) + y * 0.019 * (3 - channel));
        colour[channel] = light * patch * wave + 0.03 * noise(x, y, 3 + channel);
    }
    return toWorking * colour;
}

SourcePointer makeSource(QSize size, const Scene &scene, const std::function<double(int x, int y)> &alpha)
{
    auto source = std::make_shared<Source>();
    source->path = QDir::temp().filePath("made.tif");
    source->hasAlpha = alpha != nullptr;
    source->pixels = Bitmap(size, alpha ? 4 : 3, Sample::Float32);
    source->profile = Profile::named("linear-rec2020");
    for (int y = 0; y < size.height(); ++y) {
        auto *sample = source->pixels.row<float>(y);
        for (int x = 0; x < size.width(); ++x) {
            for (const double value : scene(x, y))
                *sample++ = float(value);
            if (alpha)
                *sample++ = float(alpha(x, y));
        }
    }
    source->overview = std::make_shared<const Overview>(Overview::of(*source));
    return source;
}

std::shared_ptr<Source> makeRaw(QSize size, const Scene &scene, QPoint red, const Vector3 &asShot)
{
    const Sensor sensor{red, {2000, 2100, 2200, 2300}, 60000, asShot, rgbToXyz(workingPrimaries).inverted()};
    auto source = std::make_shared<Source>();
    source->path = QDir::temp().filePath("made.dng");
    source->pixels = Bitmap(size, 1, Sample::UInt16);
    source->sensor = sensor;
    source->sceneReferred = true;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const int column = (x + red.x()) % 2;
            const int row = (y + red.y()) % 2;
            const double black = sensor.black[row == 0 ? column : 3 - column];
            const double level = std::min(scene(x, y)[row + column] / asShot[row + column], 1.0);
            source->pixels.row<std::uint16_t>(y)[x] = std::lround(black + level * (sensor.white - black));
        }
    }
    source->overview = std::make_shared<const Overview>(Overview::of(*source));
    return source;
}

Edit editOf(const Source &source, const QStringList &settings)
{
    std::vector<Assignment> assignments;
    for (const QString &text : settings)
        assignments.push_back(Assignment::parse(text));
    Edit edit;
    for (const Step &step : stepsFor(assignments, {}, source))
        step.applyTo(edit);
    return edit;
}

Engine &sharedEngine()
{
    // Never destroyed: OpenCL drivers shut down before static objects do.
    static auto *const engine =
        new Engine({.listener = [](const QString &notice) { qFatal("%s", qPrintable(notice)); }});
    return *engine;
}

Bitmap render(const SourcePointer &source, const Edit &edit, const ExportOptions &options, Engine &engine)
{
    ExportOptions floats = options;
    floats.format = "tiff";
    floats.sample = Sample::Float32;
    floats.profile = Profile::named("linear-rec2020");
    return Exporter(engine).render(source, edit, floats);
}

Bitmap render(const SourcePointer &source, const QStringList &settings)
{
    return render(source, editOf(*source, settings));
}

Bitmap renderZoomedOut(const SourcePointer &source, const Edit &edit, double scale, std::optional<QRect> rect)
{
    const Plan plan(source, edit);
    const Region region{rect.value_or(Raster{plan.size(), scale}.bounds()), scale};
    Bitmap out(region.rect.size(), plan.hasAlpha() ? 4 : 3, Sample::Float32);
    Renderer(sharedEngine(), RenderPriority::View)
        .render(plan, {.region = region, .profile = Profile::named("linear-rec2020"), .policy = {.caches = true}}, out);
    return out;
}

Vector3 pixelOf(const Bitmap &floats, int x, int y)
{
    const float *pixel = floats.row<float>(y) + x * floats.channels();
    return {pixel[0], pixel[1], pixel[2]};
}

double largestDifference(const Bitmap &first, const Bitmap &second)
{
    return foldDifferences(first, second, [](double a, double b) { return std::max(a, b); });
}

double meanDifference(const Bitmap &first, const Bitmap &second)
{
    return foldDifferences(first, second, std::plus()) / first.size().width() / first.size().height() /
           first.channels();
}

} // namespace calotype::test
