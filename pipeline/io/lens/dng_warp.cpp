// WarpRectilinear, WarpRectilinear2 and WarpFisheye, from the DNG specification's "Opcode List Processing".

#include "pipeline/io/lens/dng_warp.h"

#include "pipeline/io/formats/dng_opcodes.h"

#include <QDataStream>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// Radii are 1 at the corner of the opcode's area that is furthest from its centre.
struct Plane {
    Polynomial radial{};
    QPointF tangential{};
    double leastRadius = 0;
    double greatestRadius = HUGE_VAL;
};

Plane readPlane(QDataStream &in, quint32 id)
{
    Plane plane{.radial = Polynomial(id == DngOpcode::WarpRectilinear2 ? 15 : 4)};
    for (double &term : plane.radial)
        in >> term;
    if (id != DngOpcode::WarpFisheye)
        in >> plane.tangential.ry() >> plane.tangential.rx();
    if (id == DngOpcode::WarpRectilinear2)
        in >> plane.leastRadius >> plane.greatestRadius;
    return plane;
}

double factorOf(const Plane &plane, quint32 id, double radius)
{
    if (id == DngOpcode::WarpRectilinear)
        return valueOf(plane.radial, radius * radius);
    if (id == DngOpcode::WarpRectilinear2)
        return valueOf(plane.radial, std::min(std::max(radius, plane.leastRadius), plane.greatestRadius));
    const double angle = std::atan(radius);
    return angle * valueOf(plane.radial, angle * angle) / radius;
}

double furthestCorner(const QRectF &rect, QPointF from)
{
    return std::hypot(std::max(from.x() - rect.left(), rect.right() - from.x()),
                      std::max(from.y() - rect.top(), rect.bottom() - from.y()));
}

} // namespace

std::optional<LensCorrection> correctionOf(const DngOpcode &warp, QSize size, const QRectF &area)
{
    QDataStream in(warp.parameters);
    quint32 count = 0;
    in >> count;
    if (count < 1 || count > 4)
        return {};
    std::vector<Plane> planes(count);
    std::ranges::generate(planes, [&] { return readPlane(in, warp.id); });
    QPointF share;
    in >> share.rx() >> share.ry();
    quint32 isReciprocal = 0;
    if (warp.id == DngOpcode::WarpRectilinear2)
        in >> isReciprocal;
    const bool hasColours = count == 3;
    const Plane &green = planes[hasColours ? 1 : 0];

    const QRectF picture({}, size);
    const QPointF centre = area.topLeft() + QPointF(share.x() * area.width(), share.y() * area.height());
    const double corner = furthestCorner(picture, picture.center());
    const QPointF axis = (centre - picture.center()) / corner;
    const bool isInside =
        std::abs(centre.x() / picture.width() - 0.5) < 0.45 && std::abs(centre.y() / picture.height() - 0.5) < 0.45;
    const double unit = corner / furthestCorner(area, centre);
    if (in.status() != QDataStream::Ok || !isInside || !((green.tangential * unit).manhattanLength() < 0.1))
        return {};

    const auto pointAt = [&](double radius) {
        const auto factor = [&](const Plane &plane) {
            const double value = factorOf(plane, warp.id, radius * unit);
            return isReciprocal ? 1 / value : value;
        };
        const auto fringe = [&](const Plane &plane) { return hasColours ? factor(plane) / factor(green) : 1; };
        return RadialPoint{radius, radius * factor(green), fringe(planes.front()), fringe(planes.back())};
    };
    const double reach = furthestCorner(picture, centre) / corner;
    std::optional<LensCorrection> correction =
        fittedGeometry(pointAt, [&](const RadialPoint &point) { return point.corrected >= reach; });
    if (correction) {
        correction->axis = axis;
        correction->tangential = green.tangential * unit;
        correction->isFramed = true;
    }
    return correction;
}

} // namespace calotype
