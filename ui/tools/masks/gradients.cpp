#include "ui/tools/masks/gradients.h"

#include "ui/canvas/handles.h"

namespace calotype::gradients {
namespace {

using Shape = MaskPart::Shape;

// The line through `point` at right angles to the gradient, where it is in the source. Lens correction bends it.
QPolygonF contour(const MaskPart &part, QPointF point, const SourceTool &tool, const CanvasTool::View &view)
{
    constexpr int steps = 200;
    const QLineF along({}, tool.toLengths(part.to - part.from));
    const QPointF across = tool.fromLengths(QLineF::fromPolar(1.5, along.angle() + 90).p2());
    QPolygonF line;
    for (int step = -steps; step <= steps; ++step)
        if (const QPointF place = point + across * step / steps; QRectF(-0.005, -0.005, 1.01, 1.01).contains(place))
            line += tool.toCanvas(place, view);
    return line;
}

} // namespace

std::vector<QPointF> handlesOf(const MaskPart &part, const SourceTool &tool)
{
    if (part.shape == Shape::Linear)
        return {(part.from + part.to) / 2, part.from, part.to};
    if (part.shape != Shape::Radial)
        return {};
    std::vector handles{part.centre};
    for (int quarter = 0; quarter < 4; ++quarter)
        handles.push_back(
            part.centre +
            tool.fromLengths(QLineF::fromPolar(part.radii[quarter % 2], -part.angle - 90 * quarter).p2()));
    return handles;
}

MaskPart dragged(MaskPart part, int handle, QPointF point, bool keepsShape, const SourceTool &tool)
{
    const QPointF shift = point - handlesOf(part, tool)[handle];
    if (part.shape == Shape::Linear) {
        part.from += handle == 2 ? QPointF() : shift;
        part.to += handle == 1 ? QPointF() : shift;
    } else if (handle == 0) {
        part.centre = point;
    } else {
        const int quarter = handle - 1;
        const QLineF arm({}, tool.toLengths(point - part.centre));
        if (keepsShape)
            part.radii[1 - quarter % 2] *= arm.length() / part.radii[quarter % 2];
        else
            part.angle = std::remainder(-arm.angle() - 90 * quarter, 360);
        part.radii[quarter % 2] = arm.length();
    }
    return part;
}

MaskPart drawn(MaskPart part, QPointF start, QPointF end, const SourceTool &tool)
{
    part.from = part.centre = start;
    part.to = end;
    part.radii.fill(QLineF({}, tool.toLengths(end - start)).length());
    return part;
}

void paint(QPainter &painter, const MaskPart &part, const SourceTool &tool, const CanvasTool::View &view)
{
    const std::vector<QPointF> places = handlesOf(part, tool);
    if (part.shape == Shape::Linear) {
        handles::drawLine(painter, contour(part, part.from, tool, view));
        handles::drawLine(painter, contour(part, places.front(), tool, view), Qt::DashLine);
        handles::drawLine(painter, contour(part, part.to, tool, view));
    } else if (part.shape == Shape::Radial) {
        const double core = 1 - part.softness;
        handles::drawLine(painter, tool.ellipse(part.centre, part.radii, part.angle, view));
        handles::drawLine(painter,
                          tool.ellipse(part.centre, {part.radii[0] * core, part.radii[1] * core}, part.angle, view),
                          Qt::DashLine);
    }
    for (const QPointF &handle : places)
        handles::drawRound(painter, tool.toCanvas(handle, view), &handle == places.data());
}

} // namespace calotype::gradients
