#pragma once

#include "pipeline/edit/settings.h"

#include <QSizeF>

namespace calotype {

// The size, in full-size pixels, of what an operator lays on the picture, before the user scales or turns it.
struct Extent {
    Instance instance;
    QSizeF size;

    bool operator==(const Extent &) const = default;
};

// What operators found out while rendering, for the window to show.
struct Notes {
    QStringList warnings{}; // What could not be rendered, and would fail an export.
    std::vector<Extent> extents{};
    bool isRough = false; // A costly step was left out, to be quick.

    // Leaves out what is there already.
    void add(const Notes &other);
};

} // namespace calotype
