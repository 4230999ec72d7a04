#include "pipeline/operators/spots/retouched_mask.h"

#include "pipeline/core/error.h"
#include "pipeline/operators/spots/retoucher.h"

namespace calotype::local {
namespace {

struct Copy {
    QPoint to;
    QPoint from;
};

// In the pixels of a raster.
std::vector<Copy> copiesOf(const Removal &stroke, const Raster &raster)
{
    std::vector<Copy> copies;
    if (stroke.mode != Removal::Mode::Fill) {
        const QPoint offset =
            (inPixels(stroke.source.value_or(QPointF()) - stroke.points.front(), raster.fullSize) * raster.scale)
                .toPoint();
        for (const Removal::Pixel &pixel : stroke.pixels(raster, 0))
            copies.push_back({pixel.place, pixel.place + offset});
        return copies;
    }
    const double cell = stroke.fill->cell * raster.scale;
    for (const Fill::Run &run : stroke.fill->runs) {
        const QRect pixels(run.first * cell, (run.first + QPoint(run.length, 1)) * cell - QPoint(1, 1));
        forEachPoint(pixels, [&](QPoint point) { copies.push_back({point, point + run.offset * cell}); });
    }
    return copies;
}

} // namespace

Bitmap retouchedMask(const Bitmap &grey, const Settings &retouching, QSize source)
{
    auto [circles, strokes] = Retouching::of(Edit({retouching}));
    // The tool itself reports these.
    if (!failureOf([&strokes = strokes, source] { checkAreas(strokes, source); }).isEmpty())
        return grey;
    std::vector<Removal> all;
    std::ranges::transform(circles, std::back_inserter(all), &Removal::of);
    std::ranges::move(strokes, std::back_inserter(all));

    Bitmap result(grey.size(), 1, Sample::UInt8);
    for (int y = 0; y < grey.size().height(); ++y)
        std::copy_n(grey.row<quint8>(y), grey.size().width(), result.row<quint8>(y));
    const auto at = [&](QPoint point) -> quint8 & {
        point = clampedTo(point, result.rect());
        return result.row<quint8>(point.y())[point.x()];
    };
    const Raster raster{source, double(longEdge(grey.size())) / longEdge(source)};
    for (const Removal &stroke : all) {
        if (!stroke.isComplete(source))
            continue;
        // All are read before any is written, as a clone may overlap its source.
        const std::vector<Copy> copies = copiesOf(stroke, raster);
        std::vector<quint8> values;
        values.reserve(copies.size());
        for (const auto &[to, from] : copies)
            values.push_back(quint8(std::lround(std::lerp(double(at(to)), double(at(from)), stroke.opacity))));
        for (std::size_t index = 0; index < copies.size(); ++index)
            at(copies[index].to) = values[index];
    }
    return result;
}

} // namespace calotype::local
