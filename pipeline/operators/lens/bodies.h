#pragma once

#include <QByteArray>

namespace calotype {
class ExifFile;
struct Shooting;
} // namespace calotype
namespace calotype::lens {

// What it takes to fit a lens's profile to a camera. What is not known is zero, or empty.
struct Body {
    double cropFactor = 0;
    QByteArray mount{}; // As lensfun names it.

    // For a camera that is newer than lensfun's list: by its maker's way of naming, or else by what the file says.
    static Body of(const Shooting &shooting, const ExifFile &file);
};

} // namespace calotype::lens
