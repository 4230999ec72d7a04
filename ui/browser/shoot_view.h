#pragma once

#include "pipeline/sidecar/photo.h"

namespace calotype {

// What the window shows, well enough to show it again.
struct ShootView {
    enum class Kind { None, Folder, Library, Search, Collection };

    Kind kind = Kind::None;
    QString name{}; // A folder's path, or the name of a search or a collection.
    Photo photo{};
    bool isInEditor = false;
};

} // namespace calotype
