#include "ui/tools/crop/crop_drag.h"

#include <algorithm>

namespace calotype {
namespace {

// The side or corner opposite the handle stays where it is.
QRectF resized(const QRectF &rect, QPoint handle, QSizeF size)
{
    const QSizeF growth = (size - rect.size()) / 2;
    return crop::centredOn(rect.center() + QPointF(handle.x() * growth.width(), handle.y() * growth.height()), size);
}

} // namespace

QRectF draggedCrop(const crop::Framing &start, QPoint handle, QPointF distance, double leastSide)
{
    const crop::Boundary &outline = start.outline();
    // Whole pixels would put a slanted crop a hair outside, and an exact ratio a hair off.
    const QRectF rect = start.resamples() || start.sides() ? outline.fitted(start.requested()) : start.rect();
    if (handle.isNull())
        return outline.movedInside(rect.translated(distance));

    const QSizeF size = rect.size();
    const QSizeF largest = start.turnedSize();
    const QSizeF pulled = size + QSizeF(handle.x() * distance.x(), handle.y() * distance.y());
    const auto grown = [&](const QRectF &from, QSizeF to) { return outline.towards(from, resized(from, handle, to)); };
    if (!start.sides()) {
        // One axis after the other, so that a corner slides along the picture's edge.
        const QSizeF wanted = pulled.expandedTo(size.boundedTo({leastSide, leastSide})).boundedTo(largest);
        const QRectF widened = grown(rect, {wanted.width(), size.height()});
        return grown(widened, {widened.width(), wanted.height()});
    }

    // The pull along the diagonal, or across the edge.
    const QPointF along(handle.x() == 0 ? 0 : size.width(), handle.y() == 0 ? 0 : size.height());
    const double pull =
        QPointF::dotProduct({pulled.width(), pulled.height()}, along) / QPointF::dotProduct(along, along);
    const double factor = std::clamp(pull, std::min(1.0, leastSide / std::min(size.width(), size.height())),
                                     std::max(1.0, size.scaled(largest, Qt::KeepAspectRatio).width() / size.width()));
    if (handle.x() != 0 && handle.y() != 0)
        return grown(rect, size * factor);
    // An edge makes the crop grow to both sides, and it gives way if one of them is blocked.
    const QRectF reached = grown(rect, size + QSizeF(along.x(), along.y()) * (factor - 1));
    const double allowed = handle.x() != 0 ? reached.width() / size.width() : reached.height() / size.height();
    return outline.fitted(resized(rect, handle, size * allowed));
}

} // namespace calotype
