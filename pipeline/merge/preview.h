#pragma once

#include "pipeline/core/bitmap.h"

#include <stop_token>

namespace calotype {
class Renderer;
struct FloatDng;
} // namespace calotype

namespace calotype::merge {

// For FloatDng::preview: a small copy of a merge's four-channel pixels, in the default look that its file will get.
Bitmap previewOf(const FloatDng &dng, Renderer &renderer, const std::stop_token &stop);

} // namespace calotype::merge
