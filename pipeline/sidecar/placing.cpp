#include "pipeline/sidecar/placing.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/sidecar/preset.h"

#include <algorithm>

namespace calotype {
namespace {

bool isSame(const NamedMask &present, const NamedMask &incoming)
{
    Mask mask = withoutSelections(present.mask);
    mask.amount = incoming.mask.amount;
    return mask == incoming.mask;
}

// A mask of another edit, as it is to be in `edit`. It replaces one of its name only if nothing but `users` would
// notice.
NamedMask adopted(NamedMask mask, const std::vector<Instance> &users, const Edit &edit)
{
    const auto isReplaced = [&](const Instance &user) { return std::ranges::count(users, user) > 0; };
    const QString title = mask.title();
    for (int number = 1;; ++number) {
        mask.id = number == 1 ? title : title + ' ' + QString::number(number);
        mask.name = mask.name.isEmpty() ? QString() : mask.id;
        const NamedMask *present = edit.maskTitled(mask.id);
        if (!present && !edit.mask(mask.id))
            return mask;
        if (!present)
            continue;
        mask.id = present->id;
        const std::vector<Instance> presentUsers = edit.usersOf(present->id);
        if (isSame(*present, mask) && !mask.name.isEmpty() && runsBefore(present->place, mask.place))
            mask.place = present->place;
        if ((isSame(*present, mask) && (!mask.name.isEmpty() || present->place == mask.place)) ||
            (!presentUsers.empty() && std::ranges::all_of(presentUsers, isReplaced)))
            return mask;
    }
}

} // namespace

const Settings *find(const std::vector<Settings> &list, const Instance &instance)
{
    const auto found = std::ranges::find(list, instance, &Settings::instance);
    return found == list.end() ? nullptr : &*found;
}

const NamedMask *namesakeOf(const NamedMask &mask, const std::vector<Settings> &incoming, const Edit &edit)
{
    const NamedMask *present = edit.maskTitled(mask.name);
    const auto isReplaced = [&](const Instance &user) {
        return std::ranges::any_of(
            incoming, [&](const Settings &each) { return each.instance.id == user.id && each.maskId() == mask.id; });
    };
    return present && (isSame(*present, mask) || std::ranges::all_of(edit.usersOf(present->id), isReplaced)) ? present
                                                                                                             : nullptr;
}

Instance placeFor(const Settings &settings, bool isOfNamedMask, const NamedMask *namesake, const Edit &edit,
                  const std::vector<Settings> &taken)
{
    for (const Instance &user : namesake ? edit.usersOf(namesake->id) : std::vector<Instance>())
        if (user.id == settings.instance.id && !find(taken, user))
            return user;

    Instance place = settings.instance;
    const auto isKept = [&] {
        const Settings *present = edit.find(place);
        return present && (isOfNamedMask || belongsToMask(edit, place) || (hasMask(*present) && !hasMask(settings)));
    };
    while (isKept() || find(taken, place))
        ++place.number;
    return place;
}

Instance placeForWholePicture(const Instance &instance, const Edit &edit)
{
    return placeFor({instance}, false, nullptr, edit, {});
}

QString MaskImport::bring(const QString &id, const std::vector<Instance> &users, Edit &edit)
{
    if (newIds.contains(id))
        return newIds.at(id);
    const auto found = std::ranges::find(masks, id, &NamedMask::id);
    if (found == masks.end())
        return id;
    NamedMask own = *found;
    own.id = users.front().name();
    own = adopted(std::move(own), users, edit);
    newIds[id] = own.id;
    edit.setMask(own);
    own.mask.forEachPart([&](MaskPart &part) {
        if (part.shape == MaskPart::Shape::Mask)
            part.mask = bring(part.mask, users, edit);
    });
    edit.setMask(own);
    return own.id;
}

} // namespace calotype
