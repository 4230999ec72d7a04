#include "ui/tools/masks/mask_tool.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"
#include "ui/tools/masks/gradients.h"
#include "ui/tools/values.h"

#include <QGuiApplication>
#include <QPainter>

namespace calotype {
namespace {

using Shape = MaskPart::Shape;

constexpr double tremor = 3; // On the canvas.

} // namespace

void MaskOverlay::show(const local::Probe::Subject &subject, const Region &view)
{
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(m_engine);
        connect(m_probe.get(), &local::Probe::maskReady, this, [this](const Frame &frame) {
            if (m_wanted)
                m_frame = frame;
            emit changed();
        });
    }
    if (const std::pair wanted(subject.edit, view); std::exchange(m_wanted, wanted) != wanted)
        m_probe->showMask(subject, view);
}

void MaskOverlay::hide()
{
    if (std::exchange(m_wanted, {}))
        m_probe->close();
    m_frame.reset();
}

void MaskOverlay::paint(QPainter &painter, const CanvasTool::View &view) const
{
    if (!m_frame || m_frame->pictureSize != view.picture)
        return;
    const auto &[rect, scale] = m_frame->region;
    const Bitmap &pixels = m_frame->pixels;
    painter.drawImage((QTransform::fromScale(1 / scale, 1 / scale) * view.toCanvas).mapRect(QRectF(rect)),
                      QImage(pixels.row<uchar>(0), rect.width(), rect.height(), qsizetype(pixels.rowBytes()),
                             QImage::Format_RGBA8888));
}

MaskTool::MaskTool(const PanelContext &context, const Instance &instance)
    : SourceTool(context, instance, maskKey), m_overlay(context.engine)
{
    connect(&context.document, &Document::changed, this, &MaskTool::follow);
    connect(&context.canvas, &Canvas::viewChanged, this, &MaskTool::refreshOverlay);
    connect(this, &SourceTool::stateChanged, this, &MaskTool::refreshOverlay);
    connect(&m_overlay, &MaskOverlay::changed, this, &CanvasTool::changed);
    follow();
}

void MaskTool::follow()
{
    const Document &document = context().document;
    const Settings before = std::exchange(m_settings, document.isOpen() ? document.settings(instance()) : Settings());
    const NamedMask *used = document.edit().maskOf(instance());
    Mask mask = used && !isFromNewerVersion(m_settings) ? used->mask : Mask();
    // Whoever moves the operator's own sliders wants to see what they do.
    if (mask == m_mask && m_settings != before && before.version == m_settings.version &&
        before.values.contains(maskKey))
        m_showsOverlay = false;
    m_mask = std::move(mask);
    m_selected = std::max(std::min(m_selected, int(m_mask.parts.size()) - 1), 0);
    if (m_mask.parts.empty())
        emit ended();
    emit stateChanged();
}

void MaskTool::refreshOverlay()
{
    if (isActive() && m_showsOverlay && context().document.isOpen())
        m_overlay.show(subject(), context().canvas.viewport().region());
    else
        m_overlay.hide();
}

void MaskTool::setMask(const Mask &mask, Gesture gesture)
{
    change([&](const Parameter &) { context().document.setMask(instance(), mask, gesture); });
}

QString MaskTool::sharing() const
{
    const Edit &edit = context().document.edit();
    const NamedMask *used = edit.maskOf(instance());
    if (!used || edit.isOwnMask(*used))
        return {};
    QStringList others;
    for (const Instance &user : edit.usersOf(used->id))
        if (user != instance())
            others += titleOf(user);
    return others.isEmpty()
               ? tr("Mask “%1”").arg(used->title())
               : tr("Mask “%1”, also used by %2").arg(used->title(), QLocale().createSeparatedList(others));
}

const MaskPart *MaskTool::selectedPart() const
{
    return m_mask.parts.empty() ? nullptr : &m_mask.parts[m_selected];
}

void MaskTool::setPart(int index, const MaskPart &part, Gesture gesture)
{
    Mask mask = m_mask;
    mask.parts[index] = part.rounded();
    setMask(mask, gesture);
}

void MaskTool::select(int index)
{
    m_selected = index;
    m_isFresh = false;
    setActive(true);
    emit stateChanged();
}

// A gradient starts upright in the middle of what is in view. A range mostly serves to narrow what is there.
void MaskTool::add(Shape shape)
{
    const Region view = context().canvas.viewport().region();
    const QRectF rect(view.rect);
    const auto at = [&](double down) {
        return fromPicture(QPointF(rect.center().x(), rect.top() + down * rect.height()) / std::min(view.scale, 1.0));
    };
    MaskPart part = gradients::drawn({.shape = shape}, at(shape == Shape::Radial ? 0.5 : 0.2),
                                     at(shape == Shape::Radial ? 0.8 : 0.55), *this);
    if (part.isRange() && !std::ranges::all_of(m_mask.parts, &MaskPart::isRange))
        part.mode = MaskPart::Mode::Intersect;
    Mask mask = m_mask;
    mask.parts.push_back(part.rounded());
    setMask(mask);
    if (m_mask.parts.size() != mask.parts.size())
        return; // It was refused.
    m_showsOverlay = true;
    select(int(mask.parts.size()) - 1);
    m_isFresh = true;
}

void MaskTool::remove(int index)
{
    Mask mask = m_mask;
    mask.parts.erase(mask.parts.begin() + index);
    m_selected -= int(index < m_selected);
    m_isFresh = false;
    m_drag.reset();
    setMask(mask);
}

void MaskTool::setBrush(const Stroke &brush)
{
    m_brush = brush;
    emit stateChanged();
}

void MaskTool::setShowsOverlay(bool shows)
{
    m_showsOverlay = shows;
    setActive(shows || isActive());
    emit stateChanged();
}

void MaskTool::paint(QPainter &painter, const View &view) const
{
    m_overlay.paint(painter, view);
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
    const MaskPart &part = *selectedPart();
    if (part.isRange() ? QRectF({}, view.picture).contains(view.toPicture(point))
                       : m_isFresh || part.shape == Shape::Brush)
        return Qt::CrossCursor;
    return {};
}

void MaskTool::grab(QPointF point, const View &view)
{
    m_drag.reset();
    if (selectedPart()->isRange()) {
        constexpr int reach = 2;
        probe().sample(subject(), fromCanvas(point, view), std::min(view.toCanvas.m11(), 1.0), reach);
        return;
    }
    m_drag = {*selectedPart(), point, handleAt(point, view)};
    if (m_drag->part.shape == Shape::Brush) {
        Stroke &stroke = m_drag->part.strokes.emplace_back(m_brush);
        stroke.erase = stroke.erase != QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
        stroke.points = {fromCanvas(point, view)};
        setPart(m_selected, m_drag->part, std::exchange(m_drag->gesture, Gesture::Continues));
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
}

void MaskTool::dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view)
{
    if (!m_drag || m_drag->part.shape != selectedPart()->shape ||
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
    m_isFresh = false;
    setPart(m_selected, part, std::exchange(m_drag->gesture, Gesture::Continues));
}

void MaskTool::sampled(const local::Surroundings &surroundings)
{
    constexpr double halfRange = 8;
    MaskPart part = *selectedPart();
    part.colour = surroundings.meanColour();
    part.low = std::max(std::round(surroundings.meanLightness()) - halfRange, 0.0);
    part.high = std::min(std::round(surroundings.meanLightness()) + halfRange, 100.0);
    setPart(m_selected, part);
}

bool MaskTool::press(int key)
{
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        remove(m_selected);
    } else if (key == Qt::Key_O) {
        setShowsOverlay(!m_showsOverlay);
    } else if (growthFor(key) != 1) {
        m_brush.radius = std::clamp(m_brush.radius * growthFor(key), Stroke::usualRadii.low, Stroke::usualRadii.high);
        emit stateChanged();
    } else {
        return false;
    }
    return true;
}

} // namespace calotype
