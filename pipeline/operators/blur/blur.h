#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

enum class Direction { Both, Horizontal, Vertical };

// `rect` with a margin on the sides that a blur in this direction reads.
inline QRect grown(const QRect &rect, int margin, Direction direction)
{
    const int across = direction == Direction::Vertical ? 0 : margin;
    const int down = direction == Direction::Horizontal ? 0 : margin;
    return rect.adjusted(-across, -down, across, down);
}

enum class GaussianRegime { Direct, Recursive, Decimated };

// It is the same on every device, so that they agree.
GaussianRegime gaussianRegime(double sigma);

// How far around a rectangle gaussianBlur() looks. It is 0 for a sigma so small that the blur changes nothing.
int gaussianMargin(double sigma);

// Blurs every plane of `in`, and returns the part on `rect`. Sigma is in the image's pixels. The edges of `in` repeat,
// so it must reach gaussianMargin() beyond `rect` wherever the picture does.
Image gaussianBlur(Queue &queue, const Image &in, const QRect &rect, double sigma,
                   Direction direction = Direction::Both);

// The same for the mean over a width of 2 radius + 1 pixels. A pixel that is partly inside counts in part.
int boxMargin(double radius);
Image boxBlur(Queue &queue, const Image &in, const QRect &rect, double radius, Direction direction = Direction::Both);

} // namespace calotype
