#include "pipeline/engine/exporter.h"

#include "pipeline/engine/engine.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/engine/tiling.h"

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

} // namespace

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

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
            {"no-location", Text::tr("All but the location")},
            {"none", Text::tr("None", "no metadata")}};
}

Exporter::Exporter(Engine &engine) : m_renderer(std::make_unique<Renderer>(engine)) {}

Exporter::~Exporter() = default;

Bitmap Exporter::render(const SourcePointer &source, const Edit &edit, const ExportOptions &options,
                        const ProgressSink &sink)
{
    const Plan plan(source, edit);
    const Region region = regionToExport(plan, options);
    const Format &format = findFormat(options.format);
    const int channels = plan.hasAlpha() && format.keepsAlpha ? 4 : 3;
    const std::scoped_lock turn(m_turn);
    Bitmap pixels = m_renderer->bitmap(region.rect.size(), channels, options.sample);
    const auto cleanUp = qScopeGuard([this] { m_renderer->clearCache(); });
    m_renderer->render(plan,
                       {.region = region,
                        .exact = true,
                        .profile = format.storedProfile(options.profile),
                        .sharpening = amountOf(options.sharpening),
                        .dithers = options.dithers,
                        .policy = {.strict = true},
                        .cancellation = {sink.stop},
                        .progress = sink.progress,
                        .timings = sink.timings},
                       pixels);
    return pixels;
}

void Exporter::save(SourcePointer source, const Edit &edit, const QString &path, const ExportOptions &options,
                    const ProgressSink &sink)
{
    constexpr double renderingShare = 0.9;
    ProgressSink rendering = sink;
    if (sink.progress)
        rendering.progress = [&](double done) { sink.progress(done * renderingShare); };
    const Bitmap pixels = render(source, edit, options, rendering);
    const QString original = std::exchange(source, {})->path;

    const auto start = std::chrono::steady_clock::now();
    const Profile profile = findFormat(options.format).storedProfile(options.profile);
    encode(pixels, path,
           {options.format, options.quality, profile, original, options.metadata, options.bits, options.annotations},
           sink.stop);
    if (sink.timings)
        sink.timings->push_back({"encode", secondsSince(start)});
    if (sink.progress)
        sink.progress(1);
}

double Exporter::copySeconds(QSize size)
{
    const std::scoped_lock turn(m_turn);
    Queue &queue = m_renderer->queue();
    queue.setCancellation({});
    double best = HUGE_VAL;
    for (int run = 0; run < 5; ++run) {
        double total = 0;
        forEachTile({{}, size}, m_renderer->tileSide(0), [&](const QRect &tile) {
            const Image from = queue.image(tile, 3);
            const Image to = queue.image(tile, 3);
            copy(queue, from, to); // As the step before would, this leaves the input in the cache.
            queue.finish();
            const auto start = std::chrono::steady_clock::now();
            copy(queue, to, from);
            queue.finish();
            total += secondsSince(start);
        });
        best = std::min(best, total);
    }
    return best;
}

} // namespace calotype
