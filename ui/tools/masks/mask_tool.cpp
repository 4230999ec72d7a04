#include "ui/tools/masks/mask_tool.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"
#include "ui/tools/masks/gradients.h"

#include <QGuiApplication>
#include <QPainter>

namespace calotype {
namespace {

using Shape = MaskPart::Shape;

constexpr double tremor = 3; // On the canvas.

} // namespace

MaskTool::MaskTool(const PanelContext &context, const Instance &instance) : MaskEditor(context, instance)
{
    connect(&context.document, &Document::photoChanged, this, [this] { m_pins.clear(); });
    connect(this, &MaskEditor::interrupted, this, [this] { m_drag.reset(); });
    connect(&context.canvas, &Canvas::toolChanged, this, [this] {
        if (m_probe && !isActive())
            m_probe->close();
    });
}

void MaskTool::setPin(const QString &id, std::optional<QPointF> place)
{
    if (place)
        m_pins[id] = *place;
    else
        m_pins.erase(id);
    emit changed();
}

// The object that a click would add to. Null if there is none.
const MaskPart *MaskTool::clickedObject() const
{
    const MaskPart *part = selection().wanted() ? &selection().wanted()->part : selectedPart();
    return part && part->shape == Shape::Object ? part : nullptr;
}

void MaskTool::addClick(QPointF point)
{
    Wanted wanted = selection().wanted().value_or(Wanted{*clickedObject(), selected()});
    const bool excludes =
        !wanted.part.points.empty() && QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    std::vector<QPointF> &clicks = excludes ? wanted.part.exclude : wanted.part.points;
    clicks.push_back(point);
    attempt([&] {
        wanted.part = wanted.part.rounded();
        startSelecting(wanted);
    });
}

void MaskTool::setBrush(const Stroke &brush)
{
    m_brush = brush;
    emit stateChanged();
}

// Of a mask that is not the chosen one. Empty if there is none.
QString MaskTool::pinAt(QPointF point, const View &view) const
{
    for (const auto &[id, place] : m_pins)
        if (id != maskId() && edit().mask(id) &&
            handles::isNear(view.toCanvas.map(inPixels(place, view.picture)), point))
            return id;
    return {};
}

void MaskTool::paint(QPainter &painter, const View &view) const
{
    overlay().paint(painter, view);
    for (const auto &[id, place] : m_pins)
        if (id != maskId() && edit().mask(id))
            handles::drawPin(painter, view.toCanvas.map(inPixels(place, view.picture)));
    if (const MaskPart *object = clickedObject(); object && pointer()) {
        for (const QPointF point : object->points)
            handles::drawRound(painter, toCanvas(point, view), true);
        for (const QPointF point : object->exclude)
            handles::drawSquare(painter, toCanvas(point, view));
    }
    if (!selectedPart() || selection().wanted())
        return;
    const MaskPart &part = *selectedPart();
    gradients::paint(painter, part, *this, view);
    if (part.shape == Shape::Brush && pointer()) {
        const QPointF centre = fromCanvas(*pointer(), view);
        const double core = m_brush.radius * m_brush.hardness;
        handles::drawLine(painter, ellipse(centre, {m_brush.radius, m_brush.radius}, 0, view));
        handles::drawLine(painter, ellipse(centre, {core, core}, 0, view), Qt::DashLine);
    }
}

std::optional<int> MaskTool::handleAt(QPointF point, const View &view) const
{
    if (!selectedPart() || selection().wanted())
        return {};
    const std::vector<QPointF> places = gradients::handlesOf(*selectedPart(), *this);
    // From the last, so that a gradient that has shrunk to a point can be pulled open again.
    for (int handle = int(places.size()) - 1; handle >= 0; --handle)
        if (handles::isNear(toCanvas(places[handle], view), point))
            return handle;
    return {};
}

std::optional<Qt::CursorShape> MaskTool::cursorOver(QPointF point, const View &view) const
{
    if (const std::optional<int> handle = handleAt(point, view))
        return handle == 0 ? Qt::SizeAllCursor : Qt::PointingHandCursor;
    if (!selection().wanted() && !pinAt(point, view).isEmpty())
        return Qt::PointingHandCursor;
    const MaskPart *part = selection().wanted() ? nullptr : selectedPart();
    const bool picks = clickedObject() || (part && part->isRange());
    const bool draws =
        part && (part->shape == Shape::Brush || (isFresh() && !gradients::handlesOf(*part, *this).empty()));
    if (picks ? QRectF({}, view.picture).contains(view.toPicture(point)) : draws)
        return Qt::CrossCursor;
    return {};
}

void MaskTool::grab(QPointF point, const View &view)
{
    m_drag.reset();
    if (const QString id = pinAt(point, view); !id.isEmpty() && !selection().wanted() && !handleAt(point, view)) {
        choose(id);
        return;
    }
    if (clickedObject()) {
        addClick(fromCanvas(point, view));
        return;
    }
    if (selectedPart()->isRange()) {
        constexpr int reach = 2;
        probe().sample(maskSubject(), fromCanvas(point, view), std::min(view.toCanvas.m11(), 1.0), reach);
        return;
    }
    m_drag = {*selectedPart(), point, handleAt(point, view)};
    if (m_drag->part.shape == Shape::Brush) {
        Stroke &stroke = m_drag->part.strokes.emplace_back(m_brush);
        stroke.erase = stroke.erase != QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
        stroke.points = {fromCanvas(point, view)};
        if (pen()) {
            stroke.erase = stroke.erase || pen()->isEraser;
            stroke.pressures = {pen()->pressure};
        }
        setPart(selected(), m_drag->part, std::exchange(m_drag->gesture, Gesture::Continues));
    }
}

// The stroke ends under the pointer, but keeps only as many points as its curves need.
void MaskTool::paintTo(QPointF point, const View &view)
{
    Stroke &stroke = m_drag->part.strokes.back();
    std::vector<QPointF> &points = stroke.points;
    if (points.size() > 1) {
        const QPointF kept = points[points.size() - 2];
        if (QLineF(toLengths(kept), toLengths(points.back())).length() < stroke.radius / 3 ||
            QLineF(toCanvas(kept, view), toCanvas(points.back(), view)).length() < tremor)
            points.pop_back();
    }
    points.push_back(fromCanvas(point, view));
    if (!stroke.pressures.empty()) {
        const double last = stroke.pressures.back();
        const bool isSamePoint = stroke.pressures.size() == points.size();
        stroke.pressures.resize(points.size());
        // The hardest press near a point counts, or a dab would fade as the pen is lifted.
        stroke.pressures.back() = std::max(pen() ? pen()->pressure : last, isSamePoint ? last : 0);
    }
}

void MaskTool::dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view)
{
    if (!m_drag || !selectedPart() || m_drag->part.shape != selectedPart()->shape ||
        (m_drag->gesture == Gesture::Begins && QLineF(point, m_drag->start).length() < tremor))
        return;
    if (m_drag->part.shape == Shape::Brush)
        paintTo(point, view);
    MaskPart part = m_drag->part;
    if (const std::optional<int> handle = m_drag->handle) {
        const QPointF held = toCanvas(gradients::handlesOf(part, *this)[*handle], view);
        part = gradients::dragged(part, *handle, fromCanvas(held + point - m_drag->start, view),
                                  modifiers.testFlag(Qt::ShiftModifier), *this);
    } else if (part.shape != Shape::Brush) {
        part = gradients::drawn(part, fromCanvas(m_drag->start, view), fromCanvas(point, view), *this);
    }
    endFreshness();
    setPart(selected(), part, std::exchange(m_drag->gesture, Gesture::Continues));
}

local::Probe &MaskTool::probe()
{
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(context().engine);
        connect(m_probe.get(), &local::Probe::failed, this, [this](const QString &message) {
            setActive(false);
            complain(message);
        });
        connect(m_probe.get(), &local::Probe::sampled, this, &MaskTool::takeSample);
    }
    return *m_probe;
}

void MaskTool::takeSample(const local::Surroundings &surroundings)
{
    constexpr double halfRange = 8;
    if (!isActive() || !selectedPart() || !selectedPart()->isRange())
        return;
    MaskPart part = *selectedPart();
    part.colour = surroundings.meanColour();
    part.low = std::max(std::round(surroundings.meanLightness()) - halfRange, 0.0);
    part.high = std::min(std::round(surroundings.meanLightness()) + halfRange, 100.0);
    setPart(selected(), part);
}

bool MaskTool::press(int key)
{
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (selectedPart())
            remove(selected());
    } else if (key == Qt::Key_O) {
        setShowsOverlay(!showsOverlay());
    } else if (growthFor(key) != 1) {
        m_brush.radius = std::clamp(m_brush.radius * growthFor(key), Stroke::usualRadii.low, Stroke::usualRadii.high);
        emit stateChanged();
    } else {
        return false;
    }
    return true;
}

} // namespace calotype
