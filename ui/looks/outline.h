#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"

namespace calotype {

// Enough of a photo to take settings from it and put settings on it. It has no pixels.
struct Outline {
    SourcePointer source{};
    History history{};

    // Quick for a photo that has a history, which says what kind it is. Any other is decoded, since a raw's default
    // look depends on its pixels. Throws an error that names the file.
    static Outline of(const QString &path, const std::optional<History> &history);
};

} // namespace calotype
