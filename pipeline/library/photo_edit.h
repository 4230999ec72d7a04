#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"

namespace calotype {

// Enough of a photo to copy settings from it and paste settings on it.
struct PhotoEdit {
    SourceInfo source{};
    History history{};

    // Quick for a photo that has a history, which says what kind it is. Any other is decoded, since a raw's default
    // look depends on its pixels. Throws an error that names the file.
    static PhotoEdit of(const QString &path, const std::optional<History> &history);
    static PhotoEdit of(const SourcePointer &whole, const std::optional<History> &history);
};

} // namespace calotype
