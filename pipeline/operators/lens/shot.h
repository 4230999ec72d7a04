#pragma once

#include "pipeline/metadata/shooting.h"

namespace calotype {
struct SourceInfo;
}

namespace calotype::lens {

inline constexpr QLatin1StringView fromMetadata("auto");

// A lens that the user names, such as one that tells the camera nothing. Zero stands for what the photo says.
struct Choice {
    QString model = fromMetadata;
    float focalLength = 0;
    float aperture = 0;
};

// What a photo's metadata says, with the user's choice in its place.
struct Shot : Shooting {
    bool isChosen = false; // Whether `lens` is one of lensNames(), from a Choice.

    // The file is read the first time only.
    static Shot of(const SourceInfo &source, const Choice &choice = {});
    // The same for shots that take the same correction, and empty if there can be none.
    QString key() const;
};

} // namespace calotype::lens
