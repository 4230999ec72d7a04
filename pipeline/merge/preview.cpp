#include "pipeline/merge/preview.h"

#include "pipeline/edit/history.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/formats/dng_writer.h"
#include "pipeline/io/overview.h"
#include "pipeline/merge/plane.h"

namespace calotype::merge {
namespace {

constexpr int longestEdge = 1280;

// What decoding the file would give, but small and not yet upright.
SourcePointer smallSourceOf(const FloatDng &dng)
{
    Rgb small(dng.pixels);
    while (std::max(small.width(), small.height()) > longestEdge)
        small = halved(small);
    Source source;
    source.sceneReferred = true;
    source.pixels = Bitmap(small.size(), 3, Sample::Float32);
    small.forEach([&](const Pixel &pixel, int x, int y) {
        for (int colour = 0; colour < 3; ++colour)
            source.pixels.row<float>(y)[3 * x + colour] = std::min(pixel[colour] / dng.white, 1.F);
    });
    Sensor &sensor = source.sensor.emplace(dng.sensor);
    sensor.black = {};
    sensor.white = 1;
    sensor.xTrans.reset();
    source.overview = std::make_shared<const Overview>(Overview::of(source));
    return std::make_shared<const Source>(std::move(source));
}

} // namespace

Bitmap previewOf(const FloatDng &dng, Renderer &renderer, const std::stop_token &stop)
{
    const SourcePointer source = smallSourceOf(dng);
    const Plan plan(source, History::startFor(*source).base());
    Bitmap preview(plan.size(), 3, Sample::UInt8);
    renderer.render(plan, {.region = {preview.rect(), 1}, .dithers = false, .cancellation = {stop}}, preview);
    return preview;
}

} // namespace calotype::merge
