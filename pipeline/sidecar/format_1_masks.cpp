#include "pipeline/sidecar/format_1_masks.h"

#include "pipeline/core/error.h"

namespace calotype {
namespace {

QList<MaskChange> changesFor(const Edit &edit, Settings &settings, const QString &json)
{
    Mask mask = Mask::parse(json);
    mask.attach({}); // Format 1 has no assets.
    Edit after = edit;
    after.setWithMask(settings, mask);
    settings = *after.find(settings.instance);
    return Step::between(edit, after).masks;
}

// If the splice only inserts a comma and a stroke, at the end of a list.
std::optional<Stroke> appendedStroke(const Splice &splice, const QString &json)
{
    if (splice.keepFirst + splice.keepLast != json.size() || !splice.text.startsWith(",{") ||
        !QStringView(json).last(splice.keepLast).startsWith(u']'))
        return std::nullopt;
    try {
        return Stroke::parse(splice.text.mid(1));
    } catch (const Error &) {
        return std::nullopt;
    }
}

MaskChange appending(const NamedMask &mask, int partIndex, const Stroke &stroke)
{
    const MaskPart &brush = mask.mask.parts[partIndex];
    const MaskPart added{.shape = brush.shape, .mode = brush.mode, .invert = brush.invert, .strokes = {stroke}};
    return {.target = {mask.id, mask.name, mask.place, {{added}, mask.mask.invert, mask.mask.feather}},
            .keepFirst = partIndex,
            .keepLast = int(mask.mask.parts.size()) - partIndex - 1,
            .keepStrokes = int(brush.strokes.size())};
}

} // namespace

QList<MaskChange> Format1Masks::set(const Edit &edit, Settings &settings, const std::optional<QString> &json)
{
    QList<MaskChange> changes = changesFor(edit, settings, json.value_or(QString()));
    State &state = m_states[settings.instance.name()];
    if (json) {
        state = {*json, {}};
    } else {
        state.growingPart.reset();
        settings.values.erase(maskKey);
    }
    return changes;
}

QList<MaskChange> Format1Masks::splice(const Edit &edit, Settings &settings, const Splice &splice,
                                       const std::function<void(const Splice &)> &beforeParsing)
{
    State &state = m_states[settings.instance.name()];
    const NamedMask *mask = edit.maskOf(settings.instance);
    if (mask && splice.text.isEmpty() && splice.keepFirst + splice.keepLast == state.json.size()) {
        settings.values[maskKey] = mask->id;
        return {};
    }

    const std::optional<Stroke> stroke = appendedStroke(splice, state.json);
    splice.applyTo(state.json);
    if (mask && stroke && state.growingPart && state.charactersAfter == splice.keepLast) {
        settings.values[maskKey] = mask->id;
        return {appending(*mask, *state.growingPart, *stroke)};
    }

    beforeParsing(splice);
    QList<MaskChange> changes = changesFor(edit, settings, state.json);
    const bool grew = stroke && changes.size() == 1 && changes.constFirst().keepStrokes > 0;
    state.growingPart = grew ? std::optional(changes.constFirst().keepFirst) : std::nullopt;
    state.charactersAfter = splice.keepLast;
    return changes;
}

} // namespace calotype
