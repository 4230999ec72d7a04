#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

enum class Direction { Both, Horizontal, Vertical };

// How far around a rectangle gaussianBlur() looks. It is 0 for a sigma so small that the blur changes nothing.
int gaussianMargin(double sigma);

// Blurs every plane of `in`, and returns the part on `rect`. Sigma is in the image's pixels. The edges of `in` repeat,
// so it must reach gaussianMargin() beyond `rect` wherever the picture does.
Image gaussianBlur(Queue &queue, const Image &in, const QRect &rect, double sigma,
                   Direction direction = Direction::Both);

} // namespace calotype
