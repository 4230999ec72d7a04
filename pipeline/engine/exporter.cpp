#include "pipeline/engine/exporter.h"

#include "pipeline/engine/engine.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/hdr_gain_map.h"
#include "pipeline/io/resolution.h"

#include <QScopeGuard>

namespace calotype {
namespace {

Region regionToExport(const Plan &plan, const ExportOptions &options)
{
    const Raster raster = options.longEdge > 0 ? Raster::fitting(plan.size(), options.longEdge) : Raster{plan.size()};
    const QRect rect = options.region.value_or(raster.bounds());
    if (rect.isEmpty() || !raster.bounds().contains(rect))
        throw Error(Text::tr("The region does not lie within the picture's %1 x %2 pixels")
                        .arg(raster.size().width())
                        .arg(raster.size().height()));
    return {rect, raster.scale};
}

float amountOf(OutputSharpening sharpening)
{
    return std::array{0.0F, 0.5F, 1.0F, 1.8F}.at(std::size_t(sharpening));
}

ProgressSink halfOf(ProgressSink progress, int half)
{
    if (progress.report)
        progress.report = [report = progress.report, half](double done) { report((half + done) / 2); };
    return progress;
}

} // namespace

std::vector<Option> sharpeningOptions()
{
    return {{"none", Text::tr("None", "no sharpening")},
            {"low", Text::tr("Low")},
            {"standard", Text::tr("Standard")},
            {"high", Text::tr("High")}};
}

std::vector<Option> metadataOptions()
{
    return {{"all", Text::tr("All", "all metadata")},
            {"no-location", Text::tr("No location, serial numbers or faces")},
            {"none", Text::tr("None", "no metadata")}};
}

std::optional<QSizeF> exportedResolution(const SourcePointer &source, const Edit &edit, const ExportOptions &options)
{
    const std::optional<QSizeF> stated = resolutionOf(*source);
    if (!stated)
        return {};
    const Plan plan(source, edit);
    // A step in the middle of the picture, which may have been turned.
    const QPointF middle(plan.size().width() / 2.0, plan.size().height() / 2.0);
    const auto along = [&](QPointF step) {
        const QPointF covered = plan.toSource(plan.lastStep(), middle + step) - plan.toSource(plan.lastStep(), middle);
        const double inches = std::hypot(covered.x() / stated->width(), covered.y() / stated->height());
        return std::round(100 * regionToExport(plan, options).scale / inches) / 100;
    };
    const QSizeF resolution(along({1, 0}), along({0, 1}));
    return resolution.isEmpty() || !std::isfinite(resolution.width() + resolution.height()) ? stated : resolution;
}

ExportOptions withHeadroom(ExportOptions options, float stops)
{
    const Format &format = findFormat(options.format);
    if (format.hdr == HdrForm::None)
        refuse(Text::tr("%1 cannot hold a picture for HDR screens; choose JPEG, AVIF or JPEG XL").arg(format.label));
    if (format.hdr == HdrForm::GainMap && !primariesOf(options.profile))
        refuse(Text::tr("a gain map needs an RGB profile that is one curve and a matrix"));
    options.headroom = stops;
    if (format.hdr == HdrForm::Pq) {
        options.sample = Sample::Float32;
        options.bits = 0;
        options.profile = Profile::fromPrimaries(workingPrimaries);
    }
    return options;
}

std::optional<ExportOptions> gainMapTarget(const ExportOptions &options)
{
    if (options.headroom <= 0 || options.sample == Sample::Float32)
        return {};
    ExportOptions target = options;
    target.sample = Sample::Float32;
    target.bits = 0;
    target.profile = Profile::fromPrimaries(primariesOf(options.profile).value_or(srgbPrimaries));
    return target;
}

QStringList hdrNotices(const SourcePointer &source, const Edit &edit, const ExportOptions &options)
{
    const auto isDisplayTransform = [&](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return type && type->stage == Stage::Display && edit.isActive(settings.instance);
    };
    if (options.headroom <= 0 || source->gainMap || source->sceneReferred ||
        std::ranges::any_of(edit.all(), isDisplayTransform))
        return {};
    return {Text::tr("It is not an HDR photo, so only what the edit takes past white is brighter on an HDR screen.")};
}

Exporter::Exporter(Engine &engine) : m_renderer(std::make_unique<Renderer>(engine, RenderPriority::Export)) {}

Exporter::~Exporter() = default;

Bitmap Exporter::render(const SourcePointer &source, const Edit &edit, const ExportOptions &options,
                        const ProgressSink &progress)
{
    // A gain map's base is the ordinary picture.
    const Plan plan(source, edit, Headroom{options.sample == Sample::Float32 ? options.headroom : 0});
    const Region region = regionToExport(plan, options);
    const Format &format = findFormat(options.format);
    const int channels = plan.hasAlpha() && format.keepsAlpha ? 4 : 3;
    const std::scoped_lock lock(m_rendering);
    Bitmap pixels = m_renderer->bitmap(region.rect.size(), channels, options.sample);
    const auto cleanUp = qScopeGuard([this] { m_renderer->clearCache(); });
    m_renderer->render(plan,
                       {.region = region,
                        .exact = true,
                        .profile = format.storedProfile(options.profile),
                        .sharpening = amountOf(options.sharpening),
                        .dithers = options.dithers,
                        .policy = {.strict = true},
                        .cancellation = {progress.stop},
                        .progress = progress.report,
                        .timings = progress.timings},
                       pixels);
    return pixels;
}

Bitmap Exporter::renderWithGainMap(const SourcePointer &source, const Edit &edit, ExportOptions &options,
                                   const ProgressSink &progress)
{
    const std::optional<ExportOptions> target = gainMapTarget(options);
    if (!target)
        return render(source, edit, options, progress);
    Bitmap base = render(source, edit, options, halfOf(progress, 0));
    options.gainMap = std::make_shared<const HdrGainMap>(HdrGainMap::between(
        base, options.profile, render(source, edit, *target, halfOf(progress, 1)), options.headroom));
    return base;
}

Placement Exporter::placementOf(const SourcePointer &source, const Edit &edit, const ExportOptions &options)
{
    const Plan plan(source, edit);
    const Region region = regionToExport(plan, options);
    const QSizeF scaled = Raster{plan.size(), region.scale}.size();
    return {source->size(), [&](QPointF point) {
                point = plan.fromSource(plan.lastStep(), point);
                return QPointF(point.x() * scaled.width() / plan.size().width(),
                               point.y() * scaled.height() / plan.size().height()) -
                       region.rect.topLeft();
            }};
}

void Exporter::save(SourcePointer source, const Edit &edit, const QString &path, const ExportOptions &options,
                    const ProgressSink &progress)
{
    ExportOptions placed = options;
    const Bitmap pixels = renderWithGainMap(source, edit, placed, progress);
    placed.placement = placementOf(source, edit, options);
    placed.resolution = exportedResolution(source, edit, options);
    write(pixels, std::exchange(source, {})->path, path, placed, progress);
}

void Exporter::write(const Bitmap &pixels, const QString &original, const QString &path, const ExportOptions &options,
                     const ProgressSink &progress)
{
    const auto start = std::chrono::steady_clock::now();
    const Profile profile = findFormat(options.format).storedProfile(options.profile);
    encode(pixels, path,
           {options.format, options.quality, profile, original, options.metadata, options.bits, options.annotations,
            options.sidecars, options.placement, options.resolution, options.gainMap,
            options.headroom > 0 && pixels.sample() == Sample::Float32},
           progress.stop);
    if (progress.timings)
        progress.timings->push_back({"encode", secondsSince(start)});
}

double Exporter::copySeconds(QSize size)
{
    const std::scoped_lock lock(m_rendering);
    return m_renderer->copySeconds(size);
}

} // namespace calotype
