#include "pipeline/develop/gain_table.h"

#include "kernels/shared/gain_table.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/source.h"

namespace calotype {

Image applyGainTable(Queue &queue, const Source &source, const Development &development, const Image &working,
                     int pitch, QPoint origin)
{
    if (!source.sensor || !source.sensor->gainTable || !development.usesGainTable)
        return working;
    const GainTableMap &map = *source.sensor->gainTable;
    const auto axis = [pitch](int points, double first, double spacing, int length, int corner) {
        return kernels::GridAxis{.start = float(((corner + pitch / 2.0) / length - first) / spacing),
                                 .step = float(pitch / (length * spacing)),
                                 .points = points};
    };
    const QSize size = source.pixels.size();
    // The table goes by the phone's own exposure, whatever the edit's baseline.
    const double stops = source.sensor->baselineExposure - std::log2(development.gain);
    const kernels::GainTable table{
        .across = axis(map.points.width(), map.origin.x(), map.spacing.x(), size.width(), origin.x()),
        .down = axis(map.points.height(), map.origin.y(), map.spacing.y(), size.height(), origin.y()),
        .levels = map.levels,
        .fromWorking = {GainTableMap::fromWorking(stops).floats()},
        .weights = map.weights,
        .gamma = map.gamma};
    const Buffer gains = queue.table(hashOf(source.id, QStringLiteral("gain table")), [&] { return map.gains; });
    return queue.compute({"gain_table", "apply_gains"}, working.rect(), 3, working, gains, table);
}

} // namespace calotype
