#include "pipeline/edit/history.h"

#include <algorithm>

namespace calotype {
namespace {

// An unnamed mask comes and goes with its users.
void copyMask(Edit &to, const Edit &from, const QString &id)
{
    const NamedMask *wanted = from.mask(id);
    const NamedMask *present = to.mask(id);
    if (wanted && (present || !wanted->name.isEmpty()))
        to.setMask(*wanted);
    else if (!wanted && present && !present->name.isEmpty())
        to.removeMask(id);
}

} // namespace

History::History(Edit base, QList<Step> steps, int cursor, std::vector<Group> groups)
    : m_base(std::move(base)), m_steps(std::move(steps)), m_groups(std::move(groups))
{
    moveTo(cursor);
}

History History::startFor(const Source &source)
{
    Edit base;
    for (const OperatorType &type : operatorTypes())
        if (Settings look = type.look(source); look.enabled)
            base.set(std::move(look));
    base.setCalibration(RawCalibration::of(source));
    return History(std::move(base));
}

const History::Group *History::groupOf(int step) const
{
    const auto found = std::ranges::find_if(
        m_groups, [step](const Group &group) { return group.first <= step && step < group.end(); });
    return found == m_groups.end() ? nullptr : &*found;
}

Edit History::editAt(int cursor) const
{
    Edit edit = m_base;
    for (int step = 0; step < cursor; ++step)
        m_steps.at(step).applyTo(edit);
    return edit;
}

// Each instance and mask is copied only at its last step, or a mask would be copied once for each of its strokes.
Edit History::replayedOn(Edit start, const std::function<bool(int step)> &isChosen) const
{
    std::map<QString, int> instances;
    std::map<QString, int> masks;
    Edit edit = m_base;
    for (int index = 0; index < m_cursor; ++index) {
        const Step &step = m_steps.at(index);
        if (isChosen(index)) {
            for (const Instance &instance : step.instancesChangedIn(edit))
                instances[instance.name()] = index;
            for (const MaskChange &change : step.masks)
                masks[change.target.id] = index;
        }
        step.applyTo(edit);
    }

    edit = m_base;
    for (int index = 0; index < m_cursor; ++index) {
        const Step &step = m_steps.at(index);
        const std::vector<Instance> changed = isChosen(index) ? step.instancesChangedIn(edit) : std::vector<Instance>();
        step.applyTo(edit);
        for (const Instance &instance : changed)
            if (instances.at(instance.name()) == index)
                start.copyFrom(edit, instance);
        for (const MaskChange &change : step.masks)
            if (isChosen(index) && masks.at(change.target.id) == index)
                copyMask(start, edit, change.target.id);
    }
    return start;
}

void History::dropUndone()
{
    if (canRedo())
        m_steps.resize(m_cursor);
    std::erase_if(m_groups, [this](const Group &group) { return group.first >= m_cursor; });
    for (Group &group : m_groups)
        group.count = std::min(group.count, m_cursor - group.first);
}

void History::push(const Step &step)
{
    Edit next = edit();
    step.applyTo(next);
    m_edit = std::make_shared<const Edit>(std::move(next));
    dropUndone();
    m_steps += step;
    ++m_cursor;
}

void History::push(const Settings &settings)
{
    const Edit before = edit();
    Edit after = before;
    after.set(settings);
    push(Step::between(before, after, settings.instance));
}

void History::push(const std::vector<Step> &steps, const QString &name)
{
    if (steps.empty())
        return;
    const int first = m_cursor;
    for (const Step &step : steps)
        push(step);
    m_groups.push_back({first, int(steps.size()), name});
}

void History::moveTo(int cursor)
{
    m_cursor = std::clamp(cursor, 0, int(m_steps.size()));
    m_edit = std::make_shared<const Edit>(editAt(m_cursor));
}

void History::undo()
{
    const Group *group = groupOf(m_cursor - 1);
    moveTo(group ? group->first : m_cursor - 1);
}

void History::redo()
{
    const Group *group = groupOf(m_cursor);
    moveTo(group ? group->end() : m_cursor + 1);
}

void History::compress()
{
    const Edit wanted = edit();
    const QList<Step> inForce = m_steps.first(m_cursor);
    *this = History(m_base);
    // An instance that was set keeps its step even if that changes nothing: it decides the order of display
    // transforms, and what is left without the default look.
    for (const Settings &settings : wanted.all()) {
        if (std::ranges::find(inForce, settings.instance, &Step::instance) == inForce.end())
            continue;
        Edit next = *m_edit;
        next.copyFrom(wanted, settings.instance);
        push(Step::between(*m_edit, next, settings.instance));
    }
    for (const Step &step : stepsBetween(*m_edit, wanted))
        push(step);
}

void History::setCalibration(const std::optional<RawCalibration> &calibration)
{
    if (calibration == m_base.calibration())
        return;
    m_base.setCalibration(calibration);
    moveTo(m_cursor);
}

void History::calibrateFor(const SourceInfo &source)
{
    const std::optional<RawCalibration> present = RawCalibration::of(source);
    if (present && !(m_base.calibration() && m_base.calibration()->fits(source)))
        setCalibration(present);
}

bool History::operator==(const History &other) const
{
    return m_cursor == other.m_cursor && m_steps == other.m_steps && m_groups == other.m_groups &&
           m_base == other.m_base;
}

} // namespace calotype
