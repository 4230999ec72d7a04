#include "ui/tools/masks/mask_tool.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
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

MaskTool::MaskTool(const PanelContext &context, const Instance &instance)
    : SourceTool(context, instance, maskKey), m_overlay(context.engine), m_selection(context)
{
    connect(&context.document, &Document::photoChanged, this, [this] {
        m_maskId.clear();
        m_pins.clear();
    });
    connect(&context.document, &Document::changed, this, &MaskTool::follow);
    connect(&context.canvas, &Canvas::viewChanged, this, &MaskTool::refreshOverlay);
    connect(&context.canvas, &Canvas::toolChanged, this, [this] {
        if (!isActive())
            m_selection.stop();
    });
    connect(&m_selection, &PendingSelection::changed, this, &SourceTool::stateChanged);
    connect(&m_selection, &PendingSelection::finished, this, &MaskTool::finishSelecting);
    connect(this, &SourceTool::stateChanged, this, &MaskTool::refreshOverlay);
    connect(&m_overlay, &MaskOverlay::changed, this, &CanvasTool::changed);
    follow();
}

const Edit &MaskTool::edit() const
{
    return context().document.edit();
}

void MaskTool::follow()
{
    const Document &document = context().document;
    const NamedMask *used = isForAllMasks() ? edit().mask(m_maskId) : edit().maskOf(instance());
    if (used && !isForAllMasks() && isFromNewerVersion(document.settings(instance())))
        used = nullptr;
    std::vector<Settings> users;
    for (const Instance &user : used ? edit().usersOf(used->id) : std::vector<Instance>())
        users.push_back(*edit().find(user));
    Mask mask = used ? used->mask : Mask();
    // Whoever moves its tools' sliders wants to see what they do.
    if (used && used->id == m_maskId && mask.hash() == m_mask.hash() && (users != m_users || mask != m_mask))
        m_showsOverlay = false;
    m_maskId = used ? used->id : QString();
    m_users = std::move(users);
    m_mask = std::move(mask);
    m_selected = std::max(std::min(m_selected, int(m_mask.parts.size()) - 1), 0);
    if (m_mask.parts.empty() && !isForAllMasks())
        emit ended();
    emit stateChanged();
}

local::Probe::Subject MaskTool::maskSubject() const
{
    return {context().document.source(), edit(), instance(), m_maskId};
}

// A selection shows as soon as there is a draft of it.
void MaskTool::refreshOverlay()
{
    if (isActive() && m_showsOverlay && context().document.isOpen()) {
        if (local::Probe::Subject subject = maskSubject(); m_selection.addDraftTo(subject) || subject.mask()) {
            m_overlay.show(subject, context().canvas.viewport().region());
            return;
        }
    }
    m_overlay.hide();
}

void MaskTool::attempt(const std::function<void()> &act)
{
    if (const QString refusal = failureOf(act); !refusal.isEmpty())
        complain(tr("That cannot be done: %1").arg(refusal));
}

void MaskTool::choose(const QString &id)
{
    m_maskId = id;
    m_mask = {};
    m_selected = 0;
    m_isFresh = false;
    m_drag.reset();
    m_selection.stop();
    follow();
    setShowsOverlay(true);
}

void MaskTool::create(Shape shape, const QString &name, bool isInverted)
{
    choose({});
    MaskPart part = newPart(shape);
    part.invert = isInverted;
    if (part.isSelection())
        startSelecting({.part = part, .newMask = name});
    else
        createWith(part, name);
}

void MaskTool::createWith(const MaskPart &part, const QString &name)
{
    attempt([&] {
        QString id;
        context().document.changeEdit({}, name, Gesture::Begins,
                                      [&](Edit &changed) { id = addMask(changed, name, {{part}}); });
        choose(id);
        m_isFresh = true;
    });
}

void MaskTool::deleteMask()
{
    attempt([this] {
        Edit without = edit();
        calotype::deleteMask(without, m_maskId);
        const QString group = maskDeletionGroup(edit().mask(m_maskId)->title());
        m_selection.stop();
        context().document.restore(without, group);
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

void MaskTool::setMask(const Mask &mask, Gesture gesture)
{
    Document &document = context().document;
    if (!isForAllMasks()) {
        change([&](const Parameter &) { document.setMask(instance(), mask, gesture); });
    } else if (!m_maskId.isEmpty()) {
        attempt([&] {
            document.changeEdit({}, m_maskId, gesture, [&](Edit &changed) {
                changed.maskToChange(m_maskId).mask = mask;
                checkMasks(changed);
            });
        });
    }
}

QString MaskTool::sharing() const
{
    const NamedMask *used = edit().maskOf(instance());
    if (!used || edit().isOwnMask(*used))
        return {};
    QStringList others;
    for (const Instance &user : edit().usersOf(used->id))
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
MaskPart MaskTool::newPart(Shape shape) const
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
    part.refine = part.isRange();
    return shape == Shape::Object ? MaskPart{shape} : part.rounded();
}

void MaskTool::add(Shape shape)
{
    if (const MaskPart part = newPart(shape); part.isSelection())
        startSelecting({part});
    else
        append(part);
}

void MaskTool::append(const MaskPart &part)
{
    m_selection.stop();
    Mask mask = m_mask;
    mask.parts.push_back(part);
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
    m_selection.stop();
    // With no parts, it would cover the whole picture.
    if (mask.parts.empty() && isForAllMasks())
        deleteMask();
    else
        setMask(mask);
}

void MaskTool::selectAgain(int index)
{
    select(index);
    startSelecting({m_mask.parts[index], index});
}

void MaskTool::startSelecting(const Wanted &wanted)
{
    if (m_selection.start(wanted))
        setShowsOverlay(true);
}

void MaskTool::finishSelecting(const Wanted &wanted)
{
    const MaskPart &part = wanted.part;
    const int index = wanted.replaces.value_or(0);
    if (!wanted.newMask.isEmpty()) {
        createWith(part, wanted.newMask);
    } else if (!wanted.replaces) {
        append(part);
    } else if (index < std::ssize(m_mask.parts) && m_mask.parts[index].shape == part.shape) {
        MaskPart present = m_mask.parts[index];
        std::tie(present.points, present.exclude, present.image) = std::tie(part.points, part.exclude, part.image);
        setPart(index, present);
    }
}

// The object that a click would add to. Null if there is none.
const MaskPart *MaskTool::clickedObject() const
{
    const MaskPart *part = m_selection.wanted() ? &m_selection.wanted()->part : selectedPart();
    return part && part->shape == Shape::Object ? part : nullptr;
}

void MaskTool::addClick(QPointF point)
{
    Wanted wanted = m_selection.wanted().value_or(Wanted{*clickedObject(), m_selected});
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

void MaskTool::setShowsOverlay(bool shows)
{
    m_showsOverlay = shows;
    setActive(shows || isActive());
    emit stateChanged();
}

void MaskTool::setOverlayColour(const QString &key)
{
    m_overlay.setColour(key);
    setShowsOverlay(true);
}

// Of a mask that is not the chosen one. Empty if there is none.
QString MaskTool::pinAt(QPointF point, const View &view) const
{
    for (const auto &[id, place] : m_pins)
        if (id != m_maskId && edit().mask(id) &&
            handles::isNear(view.toCanvas.map(inPixels(place, view.picture)), point))
            return id;
    return {};
}

void MaskTool::paint(QPainter &painter, const View &view) const
{
    m_overlay.paint(painter, view);
    for (const auto &[id, place] : m_pins)
        if (id != m_maskId && edit().mask(id))
            handles::drawPin(painter, view.toCanvas.map(inPixels(place, view.picture)));
    if (const MaskPart *object = clickedObject(); object && pointer()) {
        for (const QPointF point : object->points)
            handles::drawRound(painter, toCanvas(point, view), true);
        for (const QPointF point : object->exclude)
            handles::drawSquare(painter, toCanvas(point, view));
    }
    if (!selectedPart() || m_selection.wanted())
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
    if (!selectedPart() || m_selection.wanted())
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
    if (!m_selection.wanted() && !pinAt(point, view).isEmpty())
        return Qt::PointingHandCursor;
    const MaskPart *part = m_selection.wanted() ? nullptr : selectedPart();
    const bool picks = clickedObject() || (part && part->isRange());
    const bool draws =
        part && (part->shape == Shape::Brush || (m_isFresh && !gradients::handlesOf(*part, *this).empty()));
    if (picks ? QRectF({}, view.picture).contains(view.toPicture(point)) : draws)
        return Qt::CrossCursor;
    return {};
}

void MaskTool::grab(QPointF point, const View &view)
{
    m_drag.reset();
    if (const QString id = pinAt(point, view); !id.isEmpty() && !m_selection.wanted() && !handleAt(point, view)) {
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
    m_isFresh = false;
    setPart(m_selected, part, std::exchange(m_drag->gesture, Gesture::Continues));
}

void MaskTool::sampled(const local::Surroundings &surroundings)
{
    constexpr double halfRange = 8;
    if (!selectedPart() || !selectedPart()->isRange())
        return;
    MaskPart part = *selectedPart();
    part.colour = surroundings.meanColour();
    part.low = std::max(std::round(surroundings.meanLightness()) - halfRange, 0.0);
    part.high = std::min(std::round(surroundings.meanLightness()) + halfRange, 100.0);
    setPart(m_selected, part);
}

bool MaskTool::press(int key)
{
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (selectedPart())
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
