#include "ui/tools/spots/spot_tool.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/spots/dust.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

using local::Removal;
using local::Retouching;
using local::Spot;

namespace {

constexpr double tremor = 2;

// Only healing and cloning have a source, and a stroke that was pasted may not have its own yet.
std::optional<QPointF> shiftOf(const Removal &stroke)
{
    if (stroke.mode == Removal::Mode::Fill || !stroke.source)
        return {};
    return *stroke.source - stroke.points.front();
}

void drawOutline(QPainter &painter, const QPainterPath &shape, Qt::PenStyle style)
{
    for (const QPolygonF &line : shape.simplified().toSubpathPolygons())
        handles::drawLine(painter, line, style);
}

// A later fill may have taken in a stroke that it touches, and would hide any change to that.
void refillOver(Retouching &retouching, int index, QSize picture)
{
    const int stroke = index - int(retouching.circles.size());
    if (stroke < 0 || stroke >= std::ssize(retouching.strokes) ||
        retouching.strokes[stroke].mode != Removal::Mode::Fill)
        return;
    const std::vector<QPointF> &points = retouching.strokes[stroke].points;
    for (Removal &later : std::span(retouching.strokes).subspan(stroke + 1)) {
        const auto isCovered = [&](QPointF point) {
            const QPoint pixel = local::clampedTo(inPixels(point, picture).toPoint(), {{}, picture});
            return later.fill && later.fill->covers(pixel);
        };
        if (isCovered(points.front()) && isCovered(points.back()))
            later.variant = (later.variant + 1) % Removal::mostVariants;
    }
}

void eraseAt(Retouching &retouching, int index)
{
    if (const int stroke = index - int(retouching.circles.size()); stroke < 0)
        retouching.circles.erase(retouching.circles.begin() + index);
    else if (stroke < std::ssize(retouching.strokes))
        retouching.strokes.erase(retouching.strokes.begin() + stroke);
}

// A circle stays one for as long as it has a source.
void putAt(Retouching &retouching, int index, const Removal &changed)
{
    if (const int stroke = index - int(retouching.circles.size()); stroke >= 0) {
        if (stroke < std::ssize(retouching.strokes))
            retouching.strokes[stroke] = changed;
    } else if (const std::optional<QPointF> shift = shiftOf(changed)) {
        const QPointF target = changed.points.front();
        const Spot::Mode mode = changed.mode == Removal::Mode::Heal ? Spot::Mode::Heal : Spot::Mode::Clone;
        retouching.circles[index] = {target, target + *shift, changed.radius, mode, changed.softness, changed.opacity};
    } else {
        eraseAt(retouching, index);
        retouching.strokes.push_back(changed);
    }
}

} // namespace

SpotTool::SpotTool(const PanelContext &context) : SourceTool(context), m_queue(context.document, context.engine)
{
    connect(&m_queue, &RetouchQueue::changed, this, &SpotTool::follow);
    connect(&m_queue, &RetouchQueue::failed, this, [this](const QString &message) { complain(message); });
    // A fill is not selected, so that the next stroke's size can be set without changing it.
    connect(&m_queue, &RetouchQueue::strokeAdded, this, [this] {
        if (isActive() && !m_painted && shiftOf(m_strokes.back()))
            m_selected = int(m_strokes.size()) - 1;
        emit stateChanged();
    });
    connect(&context.canvas, &Canvas::toolChanged, this, [this](const CanvasTool *tool) {
        m_selected.reset();
        m_painted.reset();
        m_drag.reset();
        m_showsDust &= tool == this;
        emit stateChanged();
    });
    follow();
}

void SpotTool::follow()
{
    const Retouching &retouching = m_queue.retouching();
    const std::size_t before = m_strokes.size();
    m_strokes.clear();
    std::ranges::transform(retouching.circles, std::back_inserter(m_strokes), Removal::of);
    std::ranges::copy(retouching.strokes, std::back_inserter(m_strokes));
    // A second change to a stroke builds on one that still waits. Past an erasure, the numbers are of another list.
    for (const RetouchQueue::Change &change : m_queue.waiting()) {
        if (change.erases)
            break;
        if (change.target && change.shown && *change.target < std::ssize(m_strokes))
            m_strokes[*change.target] = *change.shown;
    }
    if (m_strokes.size() != before)
        m_selected.reset();
    emit stateChanged();
}

void SpotTool::replace(int index, const Removal &stroke, Gesture gesture)
{
    // A circle that becomes a stroke moves in the list.
    const bool moves = index < std::ssize(m_queue.retouching().circles) && !shiftOf(stroke);
    if (moves)
        m_selected.reset();
    const std::optional<int> place = m_queue.placeOf(index);
    if (!place)
        return;
    const auto apply = [index = *place, stroke, picture = context().document.source()->size()](Retouching &retouching) {
        refillOver(retouching, index, picture);
        putAt(retouching, index, stroke);
    };
    m_queue.add({.apply = apply, .gesture = gesture, .shown = stroke, .target = place, .erases = moves});
}

void SpotTool::setCurrent(const Removal &stroke, Gesture gesture)
{
    m_pattern = {.radius = stroke.radius, .mode = stroke.mode, .softness = stroke.softness, .opacity = stroke.opacity};
    if (m_selected)
        replace(*m_selected, Removal(stroke), gesture);
    emit stateChanged();
}

void SpotTool::removeSelected()
{
    const std::optional<int> selected = std::exchange(m_selected, {});
    const std::optional<int> place = selected ? m_queue.placeOf(*selected) : std::nullopt;
    if (!place)
        return;
    const auto apply = [index = *place, picture = context().document.source()->size()](Retouching &retouching) {
        refillOver(retouching, index, picture);
        eraseAt(retouching, index);
    };
    m_queue.add({.apply = apply, .target = place, .erases = true});
}

void SpotTool::tryAnother()
{
    if (m_strokes.empty() || m_queue.isBusy())
        return;
    const int index = m_selected.value_or(int(m_strokes.size()) - 1);
    Removal stroke = m_strokes[index];
    stroke.variant = (stroke.variant + 1) % Removal::mostVariants;
    stroke.source.reset();
    replace(index, stroke, Gesture::Begins);
}

// The view asks a tool what to show when it is taken up.
void SpotTool::setShowsDust(bool shows)
{
    m_showsDust = shows;
    context().canvas.setTool(this);
}

Edit SpotTool::shown(const Edit &edit) const
{
    return m_showsDust ? local::withDustView(edit) : edit;
}

double SpotTool::radiusOnCanvas(const Removal &stroke, const View &view) const
{
    const QPointF first = stroke.points.front();
    return QLineF(toCanvas(first, view), toCanvas(first + fromLengths({stroke.radius, 0}), view)).length();
}

QPainterPath SpotTool::outline(const Removal &stroke, QPointF shift, const View &view) const
{
    QPainterPath path;
    if (stroke.points.size() == 1) {
        path.addPolygon(ellipse(stroke.points.front() + shift, {stroke.radius, stroke.radius}, 0, view));
        return path;
    }
    path.moveTo(toCanvas(stroke.points.front() + shift, view));
    for (const QPointF point : stroke.points)
        path.lineTo(toCanvas(point + shift, view));
    const QPen brush(Qt::black, 2 * radiusOnCanvas(stroke, view), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    return QPainterPathStroker(brush).createStroke(path);
}

// A dab's: on the side away from the source, and clear of a circle that is small on the screen.
std::optional<QPointF> SpotTool::sizeHandle(const Removal &stroke, const View &view) const
{
    constexpr double leastArm = 14;
    const std::optional<QPointF> shift = shiftOf(stroke);
    if (stroke.points.size() > 1 || !shift)
        return {};
    const QPointF centre = toCanvas(stroke.points.front(), view);
    const double angle = QLineF(centre, toCanvas(stroke.points.front() + *shift, view)).angle();
    return centre - QLineF::fromPolar(std::max(radiusOnCanvas(stroke, view), leastArm), angle).p2();
}

void SpotTool::paintSelected(QPainter &painter, const View &view) const
{
    const Removal &stroke = current();
    const QPointF first = stroke.points.front();
    drawOutline(painter, outline(stroke, {}, view), Qt::SolidLine);
    if (const std::optional<QPointF> shift = shiftOf(stroke)) {
        drawOutline(painter, outline(stroke, *shift, view), Qt::DashLine);
        handles::drawLine(painter, QPolygonF{toCanvas(first, view), toCanvas(first + *shift, view)}, Qt::DotLine);
    }
    if (const std::optional<QPointF> handle = sizeHandle(stroke, view))
        handles::drawRound(painter, *handle);
}

void SpotTool::paint(QPainter &painter, const View &view) const
{
    QColor tint = theme::accent;
    tint.setAlpha(130);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const RetouchQueue::Change &change : m_queue.waiting())
        if (change.shown)
            painter.fillPath(outline(*change.shown, {}, view), tint);
    if (m_painted)
        painter.fillPath(outline(*m_painted, {}, view), tint);
    // No more is drawn while the pointer is elsewhere, so that the result can be judged.
    if (!pointer())
        return;
    for (const Removal &stroke : m_strokes)
        handles::drawRound(painter, toCanvas(stroke.points.front(), view), &stroke == &current());
    if (m_selected)
        paintSelected(painter, view);
    if (m_painted || cursorAt(*pointer(), view) == Qt::CrossCursor)
        handles::drawLine(painter, ellipse(fromCanvas(*pointer(), view), {m_pattern.radius, m_pattern.radius}, 0, view),
                          Qt::DotLine);
}

// Away from its pin, a stroke that is not selected can be painted over.
std::optional<SpotTool::Hold> SpotTool::holdAt(QPointF point, const View &view) const
{
    if (const std::optional<QPointF> shift = shiftOf(current()); m_selected && shift) {
        const auto isIn = [&](QPointF moved) {
            return outline(current(), moved, view).contains(point) ||
                   handles::isNear(toCanvas(current().points.front() + moved, view), point);
        };
        if (const std::optional<QPointF> handle = sizeHandle(current(), view);
            handle && handles::isNear(*handle, point))
            return Hold{*m_selected, Handle::Size};
        if (isIn({}))
            return Hold{*m_selected, Handle::Target};
        if (isIn(*shift))
            return Hold{*m_selected, Handle::Source};
    }
    for (int index = int(m_strokes.size()) - 1; index >= 0; --index)
        if (handles::isNear(toCanvas(m_strokes[index].points.front(), view), point))
            return Hold{index};
    return {};
}

std::optional<Qt::CursorShape> SpotTool::cursorOver(QPointF point, const View &view) const
{
    if (const std::optional<Hold> hold = holdAt(point, view))
        return hold->handle == Handle::Size || !shiftOf(m_strokes[hold->index]) ? Qt::PointingHandCursor
                                                                                : Qt::SizeAllCursor;
    if (QRectF({}, view.picture).contains(view.toPicture(point)))
        return Qt::CrossCursor;
    return {};
}

void SpotTool::grab(QPointF point, const View &view)
{
    m_drag.reset();
    if (const std::optional<Hold> hold = holdAt(point, view)) {
        m_selected = hold->index;
        if (shiftOf(current()))
            m_drag = {hold->handle, current(), point};
    } else {
        m_selected.reset();
        m_painted = m_pattern;
        m_painted->points = {fromCanvas(point, view)};
    }
    emit stateChanged();
}

void SpotTool::dragTo(QPointF point, Qt::KeyboardModifiers, const View &view)
{
    const QPointF now = fromCanvas(point, view);
    if (m_painted) {
        const double step = QLineF(toCanvas(m_painted->points.back(), view), point).length();
        if (step > std::max(tremor, radiusOnCanvas(*m_painted, view) / 4))
            m_painted->points.emplace_back(std::clamp(now.x(), -1.0, 2.0), std::clamp(now.y(), -1.0, 2.0));
        emit changed();
        return;
    }
    if (!m_drag || !m_selected ||
        (m_drag->gesture == Gesture::Begins && QLineF(point, m_drag->start).length() < tremor))
        return;
    Removal stroke = m_drag->stroke;
    const QPointF first = stroke.points.front();
    const QPointF start = fromCanvas(m_drag->start, view);
    if (m_drag->handle == Handle::Size) {
        stroke.radius *= QLineF({}, toLengths(now - first)).length() / QLineF({}, toLengths(start - first)).length();
        stroke.radius = std::clamp(stroke.radius, Spot::radii.low, Spot::radii.high);
    } else if (m_drag->handle == Handle::Source) {
        stroke.source = stroke.source.value_or(first) + now - start;
    } else {
        for (QPointF &each : stroke.points)
            each += now - start;
    }
    setCurrent(stroke, std::exchange(m_drag->gesture, Gesture::Continues));
}

void SpotTool::release()
{
    if (const std::optional<Removal> painted = std::exchange(m_painted, {}))
        m_queue.add({.apply = [stroke = *painted](Retouching &retouching) { retouching.strokes.push_back(stroke); },
                     .shown = painted});
}

bool SpotTool::press(int key)
{
    if (key == Qt::Key_Escape && (m_painted || m_queue.isBusy())) {
        m_painted.reset();
        m_queue.cancel();
        return true;
    }
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelected();
        return true;
    }
    if (growthFor(key) == 1)
        return false;
    // The keys size the brush at the pointer, for the next stroke.
    m_selected.reset();
    m_pattern.radius = std::clamp(m_pattern.radius * growthFor(key), Spot::radii.low, Spot::radii.high);
    emit stateChanged();
    return true;
}

} // namespace calotype
