#include "pipeline/edit/mask_edits.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <algorithm>

namespace calotype {

void checkMasks(const Edit &edit)
{
    for (const NamedMask &each : edit.masks())
        if (each.mask.hasPart([](const MaskPart &part) { return part.shape == MaskPart::Shape::Mask; }))
            edit.resolved(each.mask);
        else
            each.mask.checkSize();
}

QString checkedMaskName(const QString &text)
{
    constexpr int longestName = 100;
    QString name = text.simplified();
    if (name.isEmpty() || name.size() > longestName ||
        std::ranges::any_of(name, [](QChar each) { return each < ' ' || each.isNonCharacter(); }))
        refuse(Text::tr("a name is up to %1 printable characters").arg(longestName));
    return name;
}

// It looks at the picture before any tool of light or colour, so it does not move as it is given more of them.
QString addMask(Edit &edit, const QString &name, const Mask &mask)
{
    const auto first = std::ranges::find_if(
        operatorTypes(), [](const OperatorType &type) { return type.stage == Stage::Scene && type.id != "negative"; });
    QString id = edit.unusedMaskId(checkedMaskName(name));
    edit.setMask({.id = id, .name = id, .place = {first->id}, .mask = mask});
    checkMasks(edit);
    return id;
}

QString duplicateMask(Edit &edit, const QString &id, const QString &name)
{
    NamedMask copy = *edit.mask(id);
    copy.id = copy.name = edit.unusedMaskId(name);
    edit.setMask(copy);
    for (const Instance &user : edit.usersOf(id)) {
        Settings settings = *edit.find(user);
        settings.instance = unusedInstance(edit, user.id);
        settings.values[maskKey] = copy.id;
        edit.set(std::move(settings));
    }
    return copy.id;
}

void renameMask(Edit &edit, const QString &id, const QString &name)
{
    const QString checked = checkedMaskName(name);
    if (const NamedMask *other = edit.maskTitled(checked); other && other->id != id)
        refuse(Text::tr("there is a mask '%1' already").arg(checked));
    edit.maskToChange(id).name = checked;
}

void deleteMask(Edit &edit, const QString &id)
{
    for (const Instance &user : edit.usersOf(id))
        if (user.number > 1)
            edit.remove(user);
    edit.removeMask(id);
    checkMasks(edit);
}

// De Morgan's laws, which hold for the modes' products too.
Mask inverted(Mask mask)
{
    using enum MaskPart::Mode;
    if (mask.invert || mask.parts.empty()) {
        mask.invert = false;
        return mask;
    }
    for (MaskPart &part : mask.parts) {
        const bool staysAdded = part.mode == Intersect || (part.mode == Add && &part == &mask.parts.front());
        part.invert = part.invert != staysAdded;
        part.mode = part.mode == Add && !staysAdded ? Subtract : Add;
    }
    return mask;
}

Instance unusedInstance(const Edit &edit, const QString &operatorId)
{
    Instance instance{operatorId, 2};
    while (edit.find(instance))
        ++instance.number;
    return instance;
}

bool belongsToMask(const Edit &edit, const Instance &instance)
{
    const NamedMask *mask = edit.maskOf(instance);
    return instance.number > 1 && mask && !mask->name.isEmpty();
}

bool hasPendingSelections(const Edit &edit)
{
    return std::ranges::any_of(edit.masks(),
                               [](const NamedMask &each) { return each.mask.hasPart(&MaskPart::isPending); });
}

Mask withoutSelections(Mask mask)
{
    mask.forEachPart([](MaskPart &part) {
        if (part.isSelection())
            part.image = {};
    });
    return mask;
}

} // namespace calotype
