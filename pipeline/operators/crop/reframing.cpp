#include "pipeline/operators/crop/reframing.h"

#include "kernels/shared/geometry.h"
#include "pipeline/compute/cubic.h"
#include "pipeline/develop/orientation.h"

namespace calotype::crop {
namespace {

// Where the frame starts in the turned raster. Zoomed out, that is the nearest whole pixel, so that none is blurred.
QPoint offsetOf(const Reframing &reframing)
{
    const QSizeF turned = reframing.framing.turnedSize();
    const double scale = reframing.raster.scale;
    const QPoint start =
        (reframing.frame.topLeft() * scale + QPointF(turned.width(), turned.height()) * scale / 2).toPoint();
    const QSize spare = Raster{turned.toSize(), scale}.size() - Raster{reframing.frame.size().toSize(), scale}.size();
    return {std::clamp(start.x(), 0, spare.width()), std::clamp(start.y(), 0, spare.height())};
}

// From the index of a pixel of the result to that of the input's.
Matrix3 mappingOf(const Reframing &reframing)
{
    const double scale = reframing.raster.scale;
    const QPointF first = reframing.frame.topLeft() + QPointF(0.5, 0.5) / scale;
    const Matrix3 toPlane{{{{1 / scale, 0, first.x()}, {0, 1 / scale, first.y()}, {0, 0, 1}}}};
    const Matrix3 toIndex{{{{scale, 0, -0.5}, {0, scale, -0.5}, {0, 0, 1}}}};
    return toIndex * reframing.framing.planeToInput() * toPlane;
}

} // namespace

QRect Reframing::input(const QRect &rect) const
{
    if (!framing.resamples())
        return storedRect(framing.orientation(), raster.size(), rect.translated(offsetOf(*this)));
    const Matrix3 mapping = mappingOf(*this);
    QRect needed;
    for (const QPoint corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const auto [x, y, w] = mapping * Vector3{double(corner.x()), double(corner.y()), 1};
        if (w <= 0) // Beyond the horizon.
            return raster.bounds();
        needed |= cubicFootprint({x / w, y / w}, raster.size());
    }
    constexpr int widestCubic = 3; // As in kernels/lib/cubic.cl.
    return grown(needed, 2 * (widestCubic - 1));
}

Picture Reframing::apply(Queue &queue, const Picture &in, const QRect &rect) const
{
    if (!framing.resamples()) {
        const QPoint offset = offsetOf(*this);
        const Picture turned = setUpright(queue, in, framing.orientation(), raster.size(), rect.translated(offset));
        return {turned.colour.translated(-offset), turned.alpha.translated(-offset)};
    }
    const bool hasAlpha = clearsOutside || !in.alpha.isNull();
    const QSize limits = clearsOutside ? raster.size() : QSize(0, 0);
    const Image out = queue.compute({"place", "project"}, rect, hasAlpha ? 4 : 3, premultiplied(queue, in), in.alpha,
                                    mappingOf(*this).floats(), kernels::PictureSize{limits.width(), limits.height()});
    return {out.plane(0, 3), hasAlpha ? out.plane(3) : Image()};
}

} // namespace calotype::crop
