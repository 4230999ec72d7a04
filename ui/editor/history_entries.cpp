#include "ui/editor/history_entries.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/recipe.h"
#include "pipeline/operators/crop/framing.h"
#include "pipeline/operators/curves/curve.h"
#include "ui/editor/history_panel.h"
#include "ui/tools/masks/part_row.h"
#include "ui/tools/values.h"

namespace calotype {
namespace {

constexpr int mostListed = 3;

QString joined(const QString &subject, const QString &action)
{
    return HistoryPanel::tr("%1: %2").arg(subject, action);
}

HistoryEntry plainEntry(const QString &title)
{
    return {title, title};
}

QString partAction(const MaskPart &before, const MaskPart &after, bool isAlone)
{
    const QString part = namesOf(after.shape).label;
    if (after.strokes.size() > before.strokes.size())
        return after.strokes.back().erase ? HistoryPanel::tr("erased") : HistoryPanel::tr("painted");
    if (isAlone)
        return HistoryPanel::tr("changed", "a mask");
    if (after.invert != before.invert)
        return HistoryPanel::tr("%1 inverted", "a part of a mask").arg(part);
    return HistoryPanel::tr("%1 adjusted", "a part of a mask").arg(part);
}

// Of the first part that differs.
QString partsAction(const std::vector<MaskPart> &before, const std::vector<MaskPart> &after)
{
    const auto [old, now] = std::ranges::mismatch(before, after);
    if (after.size() > before.size())
        return HistoryPanel::tr("%1 added", "a part of a mask").arg(namesOf(now->shape).label);
    if (after.size() < before.size())
        return HistoryPanel::tr("%1 removed", "a part of a mask").arg(namesOf(old->shape).label);
    return old == before.end() ? HistoryPanel::tr("changed", "a mask") : partAction(*old, *now, after.size() == 1);
}

HistoryEntry maskEntry(const QString &subject, const Mask &before, const Mask &after)
{
    const auto amount = [&](const QString &label, double value) {
        const QString setting = joined(subject, label);
        return HistoryEntry{setting + ' ' + QLocale().toString(qRound(100 * value)), setting};
    };
    if (after.hidden != before.hidden)
        return plainEntry(
            joined(subject, after.hidden ? HistoryPanel::tr("hidden", "a mask") : HistoryPanel::tr("shown", "a mask")));
    if (after.amount != before.amount)
        return amount(HistoryPanel::tr("Amount"), after.amount);
    if (after.invert != before.invert || (!before.parts.empty() && after == inverted(before)))
        return plainEntry(joined(subject, HistoryPanel::tr("inverted", "a mask")));
    if (after.feather != before.feather)
        return plainEntry(joined(subject, HistoryPanel::tr("feathered", "a mask")));
    return plainEntry(joined(subject, partsAction(before.parts, after.parts)));
}

// A step that sets a tool.
class ToolChange {
public:
    ToolChange(const Step &step, const Edit &before, const Edit &after, const Source &source)
        : m_source(source), m_before(before.settingsFor(step.instance, source)),
          m_after(after.settingsFor(step.instance, source)), m_type(*findOperatorType(step.instance.id)),
          m_name(titleOf(step.instance))
    {
        if (const NamedMask *mask = after.maskOf(step.instance); mask && !mask->name.isEmpty())
            m_name = HistoryPanel::tr("%1, %2").arg(mask->name, m_type.label);
        for (const Parameter &parameter : m_type.parameters)
            if (!parameter.hidden && parameter.key != maskKey && differs(parameter.key))
                m_changed.push_back(&parameter);
    }

    bool changesValues() const { return !m_changed.empty(); }

    HistoryEntry entry() const
    {
        if (!m_after.enabled)
            return plainEntry(joined(m_name, HistoryPanel::tr("reset", "a tool was reset")));
        HistoryEntry special;
        // What a newer version has stored may not be understood, and is then listed like any other setting.
        failureOf([&] { special = specialEntry(); });
        return special.title.isEmpty() ? listing() : special;
    }

private:
    bool differs(const QString &key) const { return m_before.values.at(key) != m_after.values.at(key); }

    HistoryEntry specialEntry() const
    {
        if (isFromNewerVersion(m_before) || isFromNewerVersion(m_after))
            return {};
        if (m_type.id == "crop")
            return cropEntry();
        if (m_type.id == "spots")
            return plainEntry(joined(m_name, removalAction()));
        return plainEntry(m_type.id == "curves" && differs("points") ? joined(m_name, changedCurves()) : QString());
    }

    QString turnTitle() const
    {
        // A turn starts afresh from a crop that is switched off.
        const crop::CropParameters old = m_before.enabled ? crop::parametersOf(m_before) : crop::CropParameters();
        const crop::CropParameters now = crop::parametersOf(m_after);
        if (const int turns = (now.turns - old.turns + 4) % 4; turns != 0)
            return turns == 1   ? HistoryPanel::tr("Turned right")
                   : turns == 3 ? HistoryPanel::tr("Turned left")
                                : HistoryPanel::tr("Turned upside down");
        if (now.flipHorizontal != old.flipHorizontal)
            return HistoryPanel::tr("Flipped horizontally");
        return now.flipVertical != old.flipVertical ? HistoryPanel::tr("Flipped vertically") : QString();
    }

    HistoryEntry cropEntry() const
    {
        if (const QString turn = turnTitle(); !turn.isEmpty())
            return plainEntry(turn);
        if (m_changed.size() > 1 && (differs("vertical") || differs("horizontal") || differs("shear")))
            return plainEntry(HistoryPanel::tr("Made upright"));
        if (differs("ratio") || differs("angle"))
            return {};
        if (!differs("width") && !differs("height"))
            return plainEntry(differs("x") || differs("y") ? HistoryPanel::tr("Crop moved") : QString());
        const QSize size = crop::Framing(crop::parametersOf(m_after), m_source.size()).rect().size().toSize();
        const QString title = HistoryPanel::tr("Cropped to %1 × %2");
        return {title.arg(size.width()).arg(size.height()), title};
    }

    QString removalAction() const
    {
        // Each has one of these keys. Parsing them for every step of a long history would take seconds.
        const auto count = [](const Settings &settings) {
            return int(toText(settings.values.at("strokes")).count("\"points\"") +
                       toText(settings.values.at("circles")).count("\"target\""));
        };
        const int added = count(m_after) - count(m_before);
        if (added == 0)
            return HistoryPanel::tr("stroke adjusted");
        if (added == 1 || added == -1)
            return added > 0 ? HistoryPanel::tr("stroke added") : HistoryPanel::tr("stroke deleted");
        return added > 0 ? HistoryPanel::tr("%1 strokes added").arg(added)
                         : HistoryPanel::tr("%1 strokes deleted").arg(-added);
    }

    QString changedCurves() const
    {
        const CurveSet old = CurveSet::parse(toText(m_before.values.at("points")));
        const CurveSet now = CurveSet::parse(toText(m_after.values.at("points")));
        const QStringList names{HistoryPanel::tr("RGB"), HistoryPanel::tr("Red"), HistoryPanel::tr("Green"),
                                HistoryPanel::tr("Blue")};
        QStringList changed;
        for (std::size_t channel = 0; channel < now.curves.size(); ++channel)
            if (old.curves[channel] != now.curves[channel])
                changed += names[qsizetype(channel)];
        return changed.join(", ");
    }

    // Without those that merely follow another.
    std::vector<const Parameter *> causes() const
    {
        if (m_type.id == "crop" && (differs("ratio") || differs("angle")))
            return {m_type.parameter(differs("ratio") ? QString("ratio") : QString("angle"))};
        if (m_type.id != "white_balance" || m_changed.size() == 1)
            return m_changed;
        const Parameter *preset = m_type.parameter("preset");
        if (differs("preset") && toText(m_after.values.at("preset")) != "custom")
            return {preset};
        std::vector<const Parameter *> numbers = m_changed;
        std::erase(numbers, preset);
        if (differs("temperature") || differs("tint"))
            std::erase_if(numbers, [](const Parameter *each) { return each->key == "red" || each->key == "blue"; });
        return numbers;
    }

    QString settingText(const Parameter &parameter) const
    {
        const bool sharesLabel = std::ranges::count(m_type.parameters, parameter.label, &Parameter::label) > 1;
        QStringList words;
        if (sharesLabel && !parameter.group.isEmpty())
            words += HistoryPanel::tr("%1, %2").arg(parameter.group, parameter.label);
        else if (parameter.label != m_type.label || parameter.kind == Parameter::Kind::Data)
            words += parameter.label;
        if (parameter.kind != Parameter::Kind::Data)
            words += parameter.describe(m_after.values.at(parameter.key));
        return words.join(' ').trimmed();
    }

    HistoryEntry listing() const
    {
        QString kind = m_after.instance.name();
        QStringList settings;
        for (const Parameter *parameter : causes()) {
            kind += ' ' + parameter->key;
            settings += settingText(*parameter);
        }
        if (settings.size() > mostListed)
            return {joined(m_name, HistoryPanel::tr("%1 settings").arg(settings.size())), kind, settings.join('\n')};
        return {joined(m_name, settings.join(", ")), kind};
    }

    const Source &m_source;
    Settings m_before;
    Settings m_after;
    const OperatorType &m_type;
    QString m_name;
    std::vector<const Parameter *> m_changed;
};

// Nothing if the step does something else to masks than change one's shape or make a named one.
std::optional<HistoryEntry> entryOfMasks(const Step &step, const Edit &before, const Edit &after)
{
    const QString id = step.masks.back().target.id;
    const NamedMask *old = before.mask(id);
    const NamedMask *now = after.mask(id);
    const Mask none;
    const Mask &from = old ? old->mask : none;
    const Mask &to = now ? now->mask : none;
    if (!old && now && !now->name.isEmpty())
        return plainEntry(HistoryPanel::tr("New mask: %1").arg(now->name));
    if (from == to || step.removes || (!now && !step.hasInstance()))
        return {};
    if (step.hasInstance() && (!now || now->name.isEmpty()))
        return maskEntry(HistoryPanel::tr("%1, mask").arg(titleOf(step.instance)), from, to);
    return maskEntry(HistoryPanel::tr("Mask %1").arg(now->title()), from, to);
}

HistoryEntry entryOf(const Step &step, Edit &edit, const Source &source)
{
    const Edit before = edit;
    step.applyTo(edit);
    if (findOperatorType(step.instance.id) && !step.removes)
        if (const ToolChange change(step, before, edit, source); change.changesValues())
            return change.entry();
    if (!step.masks.isEmpty())
        if (const std::optional<HistoryEntry> entry = entryOfMasks(step, before, edit))
            return *entry;
    if (step.hasInstance() && !before.find(step.instance) && belongsToMask(edit, step.instance) &&
        edit.isActive(step.instance) && findOperatorType(step.instance.id))
        return plainEntry(joined(HistoryPanel::tr("Mask %1").arg(edit.maskOf(step.instance)->title()),
                                 HistoryPanel::tr("%1 added").arg(findOperatorType(step.instance.id)->label)));
    return plainEntry(describe(step, before, &source));
}

} // namespace

HistoryEntry historyEntry(const History &history, int firstStep, Edit &edit, const Source &source)
{
    const History::Group *group = history.groupOf(firstStep);
    const int end = group ? group->end() : firstStep + 1;
    HistoryEntry entry;
    QStringList lines;
    QStringList tools;
    for (const Step &step : std::span(history.steps()).subspan(firstStep, end - firstStep)) {
        entry = entryOf(step, edit, source);
        lines += entry.details.isEmpty() ? entry.title : joined(titleOf(step.instance), entry.details);
        if (step.hasInstance())
            tools += titleOf(step.instance);
    }

    // These groups' one step says more than their names do.
    if (group && group->name != Recipe::turn(Turn::Left).name &&
        group->name != Recipe::turn(Turn::FlipVertically).name) {
        entry = {titleOfGroup(group->name), Preset::nameIn(group->name) ? Preset::groupFor({}) : group->name,
                 lines.join('\n')};
        if (group->name == Recipe::paste(Preset::from({})).name && !tools.isEmpty())
            entry.title = joined(entry.title, tools.size() > mostListed ? HistoryPanel::tr("%1 tools").arg(tools.size())
                                                                        : tools.join(", "));
    }
    entry.end = end;
    return entry;
}

} // namespace calotype
