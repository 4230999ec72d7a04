#include "pipeline/operators/composite/placement.h"

#include "kernels/shared/geometry.h"
#include "pipeline/engine/plan.h"

#include <QRectF>
#include <QtMath>

namespace calotype {

Image placeLayer(const Context &context, const Plan &layer, const Placement &placement)
{
    // A layer that is shown smaller than it is gets rendered at that size, so that sampling it cannot alias.
    const double shown = placement.magnification * context.scale();
    const Raster raster{layer.size(), std::min(1.0, shown)};
    const double step = raster.scale / shown;
    const double cosine = step * std::cos(qDegreesToRadians(placement.degrees));
    const double sine = step * std::sin(qDegreesToRadians(placement.degrees));
    const QPointF middle = QPointF(layer.size().width(), layer.size().height()) * raster.scale / 2;
    // From the index of a pixel here to that of the layer's.
    const auto toLayer = [&](QPointF pixel) {
        const QPointF from = pixel + QPointF(0.5, 0.5) - placement.centre * context.scale();
        return middle + QPointF(cosine * from.x() + sine * from.y() - 0.5, cosine * from.y() - sine * from.x() - 0.5);
    };

    const QRect &rect = context.rect();
    QRectF reach;
    for (const QPoint corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
        reach |= QRectF(toLayer(corner) - QPointF(3, 3), QSizeF(7, 7));
    const QRect needed = (reach & QRectF(raster.bounds())).toAlignedRect() & raster.bounds();
    if (needed.isEmpty())
        return {};

    Queue &queue = context.queue();
    const Picture part = context.fetch(layer, {needed, raster.scale});
    const QPointF origin = toLayer({});
    const kernels::LayerMapping mapping{float(origin.x()), float(origin.y()), float(cosine), float(sine),
                                        float(1 / step)};
    return queue.compute({"place", "place"}, rect, 4, premultiplied(queue, part), part.alpha, mapping,
                         kernels::PictureSize{raster.size().width(), raster.size().height()});
}

} // namespace calotype
