#pragma once

#include "pipeline/io/source.h"

namespace calotype {

enum class PreviewMaker {
    Any,
    CameraOnly, // Not a DNG converter or an editor, whose previews show its own rendering.
};

// A small picture of a photo that is quick to get: the preview that a camera has put in a raw, or a JPEG read at a
// fraction of its size. It has 8-bit grey or RGB pixels, and if possible a long edge of `longEdge` or somewhat more.
// Nothing if there is none of at least half that size, or the file is damaged.
std::optional<Source> decodePreview(const QString &path, int longEdge, PreviewMaker maker = PreviewMaker::Any);

} // namespace calotype
