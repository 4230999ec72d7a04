#include "pipeline/develop/gain_map.h"

#include "pipeline/develop/developer.h"
#include "pipeline/io/hdr_gain_map.h"
#include "pipeline/io/source.h"

namespace calotype {

Image withGainMap(Queue &queue, const Source &source, const Image &base, double scale, float headroom)
{
    const HdrGainMap &map = *source.gainMap;
    // As a picture in working RGB, its samples are scaled and set upright, and otherwise left alone.
    static const Profile unchanged = Profile::fromPrimaries(workingPrimaries);
    Source samples;
    samples.pixels = map.pixels;
    samples.orientation = source.orientation;
    samples.profile = unchanged;

    const double width = double(samples.size().width()) / source.size().width();
    const double height = double(samples.size().height()) / source.size().height();
    const Raster raster{samples.size(), std::min(1.0, scale / std::max(width, height))};
    const double across = width * raster.scale / scale;
    const double down = height * raster.scale / scale;
    const QRect rect = base.rect();
    const QRectF covered(rect.x() * across, rect.y() * down, rect.width() * across, rect.height() * down);
    const QRect needed = grown(covered.toAlignedRect(), 2) & raster.bounds();

    const Matrix3 toWorking = map.toWorking.value_or(source.profile.shaper().value_or(Shaper()).toWorking);
    return queue.compute({"hdr", "apply_gain_map"}, rect, 3, base,
                         develop(queue, samples, {}, {needed, raster.scale}).colour, float(across), float(down),
                         map.coding, map.weightFor(headroom), toWorking.inverted().floats(), toWorking.floats());
}

} // namespace calotype
