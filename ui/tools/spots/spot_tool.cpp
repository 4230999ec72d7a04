#include "ui/tools/spots/spot_tool.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/spots/source_search.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"

namespace calotype {

using local::Spot;

SpotTool::SpotTool(const PanelContext &context, const Instance &instance) : SourceTool(context, instance, "circles")
{
    connect(&context.document, &Document::changed, this, &SpotTool::follow);
    connect(&context.canvas, &Canvas::toolChanged, this, [this] {
        m_waiting.clear();
        m_selected.reset();
        emit stateChanged();
    });
    follow();
}

void SpotTool::follow()
{
    const int before = count();
    m_spots = local::parseSpots(stored());
    if (count() != before)
        m_selected.reset();
    emit stateChanged();
}

void SpotTool::setCurrent(const Spot &spot, Gesture gesture)
{
    m_pattern = spot;
    if (m_selected) {
        std::vector<Spot> spots = m_spots;
        spots[*m_selected] = spot;
        store(local::textOf(spots), gesture);
    }
    emit stateChanged();
}

void SpotTool::removeSelected()
{
    if (!m_selected)
        return;
    std::vector<Spot> spots = m_spots;
    spots.erase(spots.begin() + *m_selected);
    store(local::textOf(spots), Gesture::Begins);
}

QPolygonF SpotTool::circle(QPointF centre, double radius, const View &view) const
{
    return ellipse(centre, {radius, radius}, 0, view);
}

// On the side away from the source, and clear of a circle that is small on the screen.
QPointF SpotTool::sizeHandle(const Spot &spot, const View &view) const
{
    constexpr double leastArm = 14;
    const QPointF centre = toCanvas(spot.target, view);
    const double radius = QLineF(centre, toCanvas(spot.target + fromLengths({spot.radius, 0}), view)).length();
    return centre -
           QLineF::fromPolar(std::max(radius, leastArm), QLineF(centre, toCanvas(spot.source, view)).angle()).p2();
}

// Nothing is drawn while the pointer is elsewhere, so that the result can be judged.
void SpotTool::paint(QPainter &painter, const View &view) const
{
    if (!pointer())
        return;
    for (const Spot &spot : m_spots)
        handles::drawLine(painter, circle(spot.target, spot.radius, view));
    if (m_selected) {
        const Spot &spot = current();
        handles::drawLine(painter, circle(spot.source, spot.radius, view), Qt::DashLine);
        const QLineF link(toLengths(spot.source), toLengths(spot.target));
        if (const double gap = spot.radius / link.length(); gap < 0.5)
            handles::drawLine(painter, QPolygonF{toCanvas(fromLengths(link.pointAt(gap)), view),
                                                 toCanvas(fromLengths(link.pointAt(1 - gap)), view)});
        handles::drawRound(painter, sizeHandle(spot, view));
    }
    if (cursorAt(*pointer(), view) == Qt::CrossCursor)
        handles::drawLine(painter, circle(fromCanvas(*pointer(), view), current().radius, view), Qt::DotLine);
}

std::optional<SpotTool::Hold> SpotTool::holdAt(QPointF point, const View &view) const
{
    const QPointF place = fromCanvas(point, view);
    const auto isIn = [&](QPointF centre, double radius) {
        return QLineF({}, toLengths(place - centre)).length() < radius ||
               handles::isNear(toCanvas(centre, view), point);
    };
    if (m_selected) {
        if (handles::isNear(sizeHandle(current(), view), point))
            return Hold{*m_selected, Handle::Size};
        if (isIn(current().target, current().radius))
            return Hold{*m_selected, Handle::Target};
        if (isIn(current().source, current().radius))
            return Hold{*m_selected, Handle::Source};
    }
    for (int index = count() - 1; index >= 0; --index)
        if (isIn(m_spots[index].target, m_spots[index].radius))
            return Hold{index};
    return {};
}

std::optional<Qt::CursorShape> SpotTool::cursorOver(QPointF point, const View &view) const
{
    if (const std::optional<Hold> hold = holdAt(point, view))
        return hold->handle == Handle::Size ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    if (QRectF({}, view.picture).contains(view.toPicture(point)))
        return Qt::CrossCursor;
    return {};
}

void SpotTool::grab(QPointF point, const View &view)
{
    m_drag.reset();
    if (const std::optional<Hold> hold = holdAt(point, view)) {
        m_selected = hold->index;
        m_drag = {hold->handle, current(), point};
        emit stateChanged();
        return;
    }
    m_pattern = current();
    m_waiting.emplace_back(m_pattern).target = fromCanvas(point, view);
    if (m_waiting.size() == 1)
        searchNext();
}

void SpotTool::searchNext()
{
    if (!m_waiting.empty())
        local::sampleForSpot(probe(), subject(), m_waiting.front());
}

void SpotTool::sampled(const local::Surroundings &surroundings)
{
    if (m_waiting.empty() || m_waiting.front().target != surroundings.point)
        return;
    Spot spot = m_waiting.front();
    m_waiting.erase(m_waiting.begin());
    spot.source = local::bestSource(spot, surroundings, m_spots, context().document.source()->size());
    std::vector<Spot> spots = m_spots;
    spots.push_back(spot);
    store(local::textOf(spots), Gesture::Begins);
    if (m_spots.size() == spots.size()) // Or it was refused.
        m_selected = count() - 1;
    m_drag.reset();
    emit stateChanged();
    searchNext();
}

void SpotTool::dragTo(QPointF point, Qt::KeyboardModifiers, const View &view)
{
    constexpr double tremor = 2;
    if (!m_drag || !m_selected ||
        (m_drag->gesture == Gesture::Begins && QLineF(point, m_drag->start).length() < tremor))
        return;
    Spot spot = m_drag->spot;
    const QPointF start = fromCanvas(m_drag->start, view);
    const QPointF now = fromCanvas(point, view);
    if (m_drag->handle == Handle::Size)
        spot.radius *=
            QLineF({}, toLengths(now - spot.target)).length() / QLineF({}, toLengths(start - spot.target)).length();
    else
        (m_drag->handle == Handle::Target ? spot.target : spot.source) += now - start;
    spot.radius = std::clamp(spot.radius, Spot::radii.low, Spot::radii.high);
    setCurrent(spot, std::exchange(m_drag->gesture, Gesture::Continues));
}

bool SpotTool::press(int key)
{
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelected();
        return true;
    }
    if (growthFor(key) == 1)
        return false;
    Spot spot = current();
    spot.radius = std::clamp(spot.radius * growthFor(key), Spot::radii.low, Spot::radii.high);
    // The keys size the circle at the pointer, for the next click.
    m_selected.reset();
    setCurrent(spot, Gesture::Begins);
    return true;
}

} // namespace calotype
