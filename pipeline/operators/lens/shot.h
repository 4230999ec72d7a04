#pragma once

#include <QString>

namespace calotype {
struct Source;
}

namespace calotype::lens {

// What a photo's metadata says about its optics. What it does not say is empty, or zero.
struct Shot {
    QString maker{};
    QString camera{};
    QString lens{};
    double focalLength = 0; // Millimetres.
    double equivalent = 0;  // The focal length that has the same view on full frame.
    double aperture = 0;
    double distance = 0; // Metres.

    // The file is read the first time only.
    static Shot of(const Source &source);
    // The same for shots that take the same correction, and empty if there can be none.
    QString key() const;
};

} // namespace calotype::lens
