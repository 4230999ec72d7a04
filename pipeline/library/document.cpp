#include "pipeline/library/document.h"

#include <QFileInfo>

#include <algorithm>

namespace calotype {

void Document::open(SourcePointer source, History history, int copy)
{
    m_source = std::move(source);
    m_copy = copy;
    m_history = std::move(history);
    m_announced = m_history;
    m_preview.reset();
    m_edit = m_history.edit();
    m_run.reset();
    emit photoChanged();
    emit changed();
}

QString Document::folder() const
{
    return isOpen() ? QFileInfo(m_source->path).path() : QString();
}

void Document::preview(std::optional<Edit> edit)
{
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
    if (Settings look = findOperatorType(instance.id)->look(*m_source); look.enabled && !isFurther)
        return look;
    Settings plain = removed(instance);
    plain.enabled = isFurther;
    return plain;
}

// A history cannot drop an instance. One that is off and has nothing set counts as gone.
Settings Document::removed(const Instance &instance) const
{
    return Edit().settingsFor(instance, *m_source);
}

std::vector<Instance> Document::instances(const QString &id) const
{
    std::vector<Instance> found{{id}};
    for (const Settings &stored : m_edit.all())
        if (const Instance &instance = stored.instance;
            instance.id == id && instance.number > 1 && settings(instance) != removed(instance))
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
    Edit edit = m_edit;
    QStringList keys;
    for (const auto &[key, value] : values) {
        edit.set(edit.changed(instance, key, value, *m_source));
        keys += key;
    }
    const Settings wanted = edit.settingsFor(instance, *m_source);
    if (gesture == Gesture::Begins || !m_run || m_run->instance != instance || m_run->keys != keys) {
        Run run{instance, keys, m_history};
        push(wanted);
        if (m_history != run.before)
            m_run = std::move(run);
        return;
    }
    if (wanted == m_run->before.edit().settingsFor(instance, *m_source)) {
        // Back where it began: no step is left, and what could be redone still can.
        m_history = std::move(m_run->before);
        m_run.reset();
    } else {
        m_history.amend(wanted);
    }
    announce();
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
    push(removed(instance));
}

void Document::apply(const std::vector<Settings> &steps, const QString &name)
{
    change([&](History &history) { history.push(effectiveSteps(m_edit, steps), name); });
}

void Document::restore(const Edit &edit, const QString &name)
{
    apply(stepsBetween(m_edit, edit, *m_source), name);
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

void Document::adopt(const History &history)
{
    if (history == m_history)
        return;
    m_run.reset();
    m_history = m_announced = history;
    announce();
}

void Document::noticeFiles()
{
    if (isOpen())
        emit filesChanged();
}

void Document::push(const Settings &settings)
{
    m_run.reset();
    if (settings == m_edit.settingsFor(settings.instance, *m_source))
        return;
    m_history.push(settings);
    announce();
}

void Document::change(const std::function<void(History &)> &act)
{
    m_run.reset();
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
