#include "pipeline/library/document.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"

#include <QFileInfo>

#include <algorithm>

namespace calotype {

void Document::open(SourcePointer source, History history, int copy)
{
    if (source)
        history.calibrateFor(*source);
    m_source = source ? calibrated(std::move(source), history.base().calibration()) : nullptr;
    m_copy = copy;
    m_looks.clear();
    m_history = std::move(history);
    m_announced = m_history;
    m_preview.reset();
    m_edit = m_history.edit();
    m_beforeGesture.reset();
    m_isGestureStale = true;
    emit photoChanged();
    emit changed();
}

QString Document::folder() const
{
    return isOpen() ? QFileInfo(m_source->path).path() : QString();
}

void Document::preview(std::optional<Edit> edit)
{
    if (edit)
        edit->setCalibration(m_edit.calibration());
    if (isOpen() && std::exchange(m_preview, std::move(edit)) != m_preview)
        emit previewChanged();
}

Settings Document::settings(const Instance &instance) const
{
    return m_edit.settingsFor(instance, *m_source);
}

Settings Document::defaults(const Instance &instance) const
{
    const bool isFurther = instance.number > 1;
    if (!m_looks.contains(instance.id))
        m_looks[instance.id] = findOperatorType(instance.id)->look(*m_source);
    if (const Settings &look = m_looks.at(instance.id); look.enabled && !isFurther)
        return look;
    Settings plain = unset(instance);
    plain.enabled = isFurther;
    if (belongsToMask(m_edit, instance))
        plain.values[maskKey] = m_edit.find(instance)->maskId();
    return plain;
}

Settings Document::unset(const Instance &instance) const
{
    return Edit().settingsFor(instance, *m_source);
}

// One that is off and has nothing set counts as gone, as that is how format 1 removed an instance.
std::vector<Instance> Document::instances(const QString &id) const
{
    std::vector<Instance> found{{id}};
    for (const Settings &stored : m_edit.all())
        if (const Instance &instance = stored.instance;
            instance.id == id && instance.number > 1 && settings(instance) != unset(instance))
            found.push_back(instance);
    std::ranges::sort(found, {}, &Instance::number);
    return found;
}

void Document::setValue(const Instance &instance, const QString &key, const Value &value, Gesture gesture)
{
    setValues(instance, {{key, value}}, gesture);
}

void Document::setValues(const Instance &instance, const std::map<QString, Value> &values, Gesture gesture)
{
    QStringList keys;
    for (const auto &[key, value] : values)
        keys += key;
    const QString refusal = failureOf([&] {
        step({instance, keys}, gesture, [&](Edit &edit) {
            for (const auto &[key, value] : values)
                edit.set(edit.changed(instance, key, value, *m_source));
        });
    });
    if (!refusal.isEmpty()) {
        emit refused(refusal);
        emit changed(); // The control shows the value that was refused.
    }
}

void Document::setMask(const Instance &instance, const Mask &mask, Gesture gesture)
{
    step({instance, {maskKey}}, gesture, [&](Edit &edit) {
        Settings settings = edit.settingsFor(instance, *m_source);
        settings.enabled = true;
        if (const NamedMask *used = edit.maskOf(instance); used && (!mask.parts.empty() || !edit.isOwnMask(*used))) {
            edit.maskToChange(used->id).mask = mask;
            edit.set(std::move(settings));
        } else {
            edit.setWithMask(std::move(settings), mask);
        }
        checkMasks(edit);
    });
}

void Document::changeEdit(const Instance &instance, const QString &what, Gesture gesture,
                          const std::function<void(Edit &)> &act)
{
    step({instance, {what}}, gesture, act);
}

void Document::setEnabled(const Instance &instance, bool enabled)
{
    Settings wanted = settings(instance);
    wanted.enabled = enabled;
    push(wanted);
}

void Document::reset(const Instance &instance)
{
    push(defaults(instance));
}

void Document::addInstance(const QString &id)
{
    Instance unused{id};
    for (const Instance &used : instances(id))
        if (used == unused)
            ++unused.number;
    reset(unused);
}

void Document::removeInstance(const Instance &instance)
{
    step({instance, {}}, Gesture::Begins, [&](Edit &edit) { edit.remove(instance); });
}

void Document::restore(const Edit &edit, const QString &name)
{
    const History before = m_history;
    change([&](History &history) { history.push(stepsBetween(m_edit, edit), name); });
    if (m_history != before)
        emit stepped(before, ++m_gesture);
}

void Document::setHistory(const History &history)
{
    change([&](History &own) { own = history; });
}

void Document::moveTo(int cursor)
{
    change([cursor](History &history) { history.moveTo(cursor); });
}

void Document::undo()
{
    change(&History::undo);
}

void Document::redo()
{
    change(&History::redo);
}

void Document::compress()
{
    change(&History::compress);
}

void Document::adopt(History history)
{
    if (isOpen())
        history.calibrateFor(*m_source);
    if (history == m_history)
        return;
    m_beforeGesture.reset();
    m_history = m_announced = history;
    announce();
}

void Document::noticeFiles()
{
    if (isOpen())
        emit filesChanged();
}

// A gesture that goes on replaces its own step. Back where it began it leaves none, and what could be redone still can.
void Document::step(const Target &target, Gesture gesture, const std::function<void(Edit &)> &act)
{
    const bool continues = gesture == Gesture::Continues && target == m_target;
    if (!isOpen() || (continues && m_isGestureStale))
        return;
    Edit after = m_edit;
    act(after);

    if (!continues || !m_beforeGesture) {
        m_beforeGesture = m_history;
        ++m_gesture;
    }
    m_target = target;
    m_isGestureStale = false;
    const History start = *m_beforeGesture;
    m_history = start;

    const Instance &instance = target.first;
    const Edit before = m_history.edit();
    if (after.masks() != before.masks() ||
        (!instance.id.isEmpty() && after.settingsFor(instance, *m_source) != before.settingsFor(instance, *m_source)))
        m_history.push(Step::between(before, after, instance));
    if (m_history != m_announced) {
        announce();
        emit stepped(start, m_gesture);
    }
}

void Document::push(const Settings &settings)
{
    step({settings.instance, {}}, Gesture::Begins, [&](Edit &edit) { edit.set(settings); });
}

void Document::change(const std::function<void(History &)> &act)
{
    m_beforeGesture.reset();
    act(m_history);
    if (m_history != m_announced)
        announce();
}

void Document::announce()
{
    m_edit = m_history.edit();
    m_preview.reset();
    if (m_history != m_announced)
        emit userEdited(std::exchange(m_announced, m_history));
    emit edited();
    emit changed();
}

} // namespace calotype
