#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/io/source.h"

#include <QLineF>

#include <stop_token>

namespace calotype {
class Engine;
}

namespace calotype::crop {

enum class UprightMode {
    Level,    // Only the angle.
    Vertical, // Also makes verticals parallel.
    Full,     // And horizontals.
};

// Ordinary values for the crop. They replace its angle and perspective, and keep a rectangle that the user has chosen.
struct Upright {
    std::map<QString, Value> values{}; // Empty if there was nothing to go by.
    QString remark{};                  // Why less was done than was asked; otherwise empty.
};

// From the picture's own lines, as lens correction leaves them. It renders, so keep it off the window's thread.
Upright autoUpright(Engine &engine, const SourcePointer &source, const Edit &edit, UprightMode mode,
                    const std::stop_token &stop = {});

// Makes each line vertical or horizontal, whichever is nearer. They are in the pixels of the crop's input. One line
// sets the angle, and two of each kind determine everything.
Upright uprightAlong(const std::vector<QLineF> &lines, const Source &source, const Edit &edit);

} // namespace calotype::crop
