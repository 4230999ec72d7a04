#pragma once

#include "pipeline/edit/edit.h"

// Where settings and masks that come from elsewhere go in a photo's edit.
namespace calotype {

const Settings *find(const std::vector<Settings> &list, const Instance &instance);

// The mask of that name in `edit`, if `mask` is to take its place: it is the same, or `incoming` replaces all its
// tools.
const NamedMask *namesakeOf(const NamedMask &mask, const std::vector<Settings> &incoming, const Edit &edit);

// Settings for the whole picture never take the place of a local edit, nor do a named mask's that of anything but its
// namesake's. They go to the next instance.
Instance placeFor(const Settings &settings, bool isOfNamedMask, const NamedMask *namesake, const Edit &edit,
                  const std::vector<Settings> &taken);
// The first from `instance` on that has no mask.
Instance placeForWholePicture(const Instance &instance, const Edit &edit);

// Brings masks into an edit, each once and with those that are parts of it.
struct MaskImport {
    const std::vector<NamedMask> &masks;
    std::map<QString, QString> newIds{};

    // Returns its id in `edit`. If it has no name, it goes by the first of `users`.
    QString bring(const QString &id, const std::vector<Instance> &users, Edit &edit);
};

} // namespace calotype
