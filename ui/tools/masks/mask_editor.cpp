#include "ui/tools/masks/mask_editor.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/masks/gradients.h"
#include "ui/tools/values.h"

#include <QLocale>

namespace calotype {

using Shape = MaskPart::Shape;

MaskEditor::MaskEditor(const PanelContext &context, const Instance &instance)
    : SourceTool(context), m_instance(instance), m_overlay(context.engine), m_selection(context)
{
    connect(&context.document, &Document::photoChanged, this, [this] { m_maskId.clear(); });
    connect(&context.document, &Document::changed, this, &MaskEditor::follow);
    connect(&context.canvas, &Canvas::viewChanged, this, &MaskEditor::refreshOverlay);
    connect(&context.canvas, &Canvas::toolChanged, this, [this] {
        // A new mask that needs no more clicks is finished while the user does other things.
        const std::optional<Wanted> &wanted = m_selection.wanted();
        if (!isActive() && (!wanted || wanted->newMask.isEmpty() || !m_selection.isBusy()))
            m_selection.stop();
    });
    connect(&m_selection, &PendingSelection::changed, this, &SourceTool::stateChanged);
    connect(&m_selection, &PendingSelection::finished, this, &MaskEditor::finishSelecting);
    connect(this, &SourceTool::stateChanged, this, &MaskEditor::refreshOverlay);
    connect(&m_overlay, &MaskOverlay::changed, this, &CanvasTool::changed);
    follow();
}

const Edit &MaskEditor::edit() const
{
    return context().document.edit();
}

void MaskEditor::follow()
{
    const Document &document = context().document;
    const NamedMask *used = isForAllMasks() ? edit().mask(m_maskId) : edit().maskOf(m_instance);
    if (used && !isForAllMasks() && isFromNewerVersion(document.settings(m_instance)))
        used = nullptr;
    std::vector<Settings> users;
    for (const Instance &user : used ? edit().usersOf(used->id) : std::vector<Instance>())
        users.push_back(*edit().find(user));
    Mask mask = used ? used->mask : Mask();
    // Whoever moves its tools' sliders wants to see what they do.
    if (used && used->id == m_maskId && mask.hash() == m_mask.hash() && (users != m_users || mask != m_mask))
        m_showsOverlay = false;
    // The fresh part may be gone, as after Undo, and a drag must not draw another one anew.
    if (!used || used->id != m_maskId || mask.parts.size() != m_mask.parts.size())
        m_isFresh = false;
    m_maskId = used ? used->id : QString();
    m_users = std::move(users);
    m_mask = std::move(mask);
    m_selected = std::max(std::min(m_selected, int(m_mask.parts.size()) - 1), 0);
    if (m_mask.parts.empty() && !isForAllMasks())
        emit ended();
    emit stateChanged();
}

local::Probe::Subject MaskEditor::maskSubject() const
{
    return {context().document.source(), edit(), m_instance, m_maskId};
}

// A selection shows as soon as there is a draft of it.
void MaskEditor::refreshOverlay()
{
    if (isActive() && m_showsOverlay && context().document.isOpen()) {
        if (local::Probe::Subject subject = maskSubject(); m_selection.addDraftTo(subject) || subject.mask()) {
            m_overlay.show(subject, context().canvas.viewport().region());
            return;
        }
    }
    m_overlay.hide();
}

void MaskEditor::attempt(const std::function<void()> &act)
{
    if (const QString refusal = failureOf(act); !refusal.isEmpty())
        complain(tr("That cannot be done: %1").arg(refusal));
}

void MaskEditor::choose(const QString &id)
{
    m_maskId = id;
    m_mask = {};
    m_selected = 0;
    emit interrupted();
    m_selection.stop();
    follow();
    setShowsOverlay(true);
}

void MaskEditor::create(Shape shape, const QString &name, bool isInverted)
{
    choose({});
    MaskPart part = newPart(shape);
    part.invert = isInverted;
    if (part.isSelection())
        startSelecting({.part = part, .newMask = name});
    else
        createWith(part, name);
}

void MaskEditor::createWith(const MaskPart &part, const QString &name)
{
    attempt([&] {
        QString id;
        context().document.changeEdit({}, name, Gesture::Begins,
                                      [&](Edit &changed) { id = addMask(changed, name, {{part}}); });
        if (part.isSelection() && !isActive()) {
            m_maskId = id;
            follow();
            return;
        }
        choose(id);
        m_isFresh = true;
    });
}

void MaskEditor::deleteMask()
{
    attempt([this] {
        Edit without = edit();
        calotype::deleteMask(without, m_maskId);
        const QString group = maskDeletionGroup(edit().mask(m_maskId)->title());
        m_selection.stop();
        context().document.restore(without, group);
    });
}

void MaskEditor::setMask(const Mask &mask, Gesture gesture)
{
    Document &document = context().document;
    if (isForAllMasks()) {
        if (m_maskId.isEmpty())
            return;
        attempt([&] {
            document.changeEdit({}, m_maskId, gesture, [&](Edit &changed) {
                changed.maskToChange(m_maskId).mask = mask;
                checkMasks(changed);
            });
        });
    } else if (isFromNewerVersion(document.settings(m_instance))) {
        complain(tr("This tool was set by a newer version of Calotype. Reset it to use it here"));
    } else if (const QString refusal = failureOf([&] { document.setMask(m_instance, mask, gesture); });
               !refusal.isEmpty()) {
        const QString label = findOperatorType(m_instance.id)->parameter(maskKey)->label;
        complain(tr("%1: no more can be added (%2)").arg(label, refusal));
    }
}

QString MaskEditor::sharing() const
{
    const NamedMask *used = edit().maskOf(m_instance);
    if (!used || edit().isOwnMask(*used))
        return {};
    QStringList others;
    for (const Instance &user : edit().usersOf(used->id))
        if (user != m_instance)
            others += titleOf(user);
    return others.isEmpty()
               ? tr("Mask “%1”").arg(used->title())
               : tr("Mask “%1”, also used by %2").arg(used->title(), QLocale().createSeparatedList(others));
}

const MaskPart *MaskEditor::selectedPart() const
{
    return m_mask.parts.empty() ? nullptr : &m_mask.parts[m_selected];
}

void MaskEditor::setPart(int index, const MaskPart &part, Gesture gesture)
{
    Mask mask = m_mask;
    mask.parts[index] = part.rounded();
    setMask(mask, gesture);
}

void MaskEditor::select(int index)
{
    m_selected = index;
    m_isFresh = false;
    setActive(true);
    emit stateChanged();
}

// A gradient starts upright in the middle of what is in view. A range mostly serves to narrow what is there.
MaskPart MaskEditor::newPart(Shape shape) const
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

void MaskEditor::add(Shape shape)
{
    if (const MaskPart part = newPart(shape); part.isSelection())
        startSelecting({part});
    else
        append(part);
}

void MaskEditor::append(const MaskPart &part)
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

void MaskEditor::remove(int index)
{
    Mask mask = m_mask;
    mask.parts.erase(mask.parts.begin() + index);
    m_selected -= int(index < m_selected);
    emit interrupted();
    m_selection.stop();
    // With no parts, it would cover the whole picture.
    if (mask.parts.empty() && isForAllMasks())
        deleteMask();
    else
        setMask(mask);
}

void MaskEditor::selectAgain(int index)
{
    select(index);
    startSelecting({m_mask.parts[index], index});
}

void MaskEditor::startSelecting(const Wanted &wanted)
{
    if (m_selection.start(wanted))
        setShowsOverlay(true);
}

void MaskEditor::finishSelecting(const Wanted &wanted)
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

void MaskEditor::setShowsOverlay(bool shows)
{
    m_showsOverlay = shows;
    setActive(shows || isActive());
    emit stateChanged();
}

void MaskEditor::setOverlayColour(const QString &key)
{
    m_overlay.setColour(key);
    setShowsOverlay(true);
}

} // namespace calotype
