#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

struct Source;

namespace regression {

// Luma and two chromas, of the values in which the source's noise averages out to nothing: linear light for a raw or
// a render, and sRGB's encoded values for a finished picture. Any passes follow as further planes. Where `rect`
// reaches beyond `colour`, the picture is mirrored.
Image toBasis(Queue &queue, const Source &source, const Image &colour, const Image &passes, const QRect &rect);

// Working RGB on the rectangle of `denoised`, with these shares of its luma and chroma and the rest from `noisy`.
Image fromBasis(Queue &queue, const Source &source, const Image &noisy, const Image &denoised, float luma,
                float chroma);

// The means of 2 x 2 blocks. The grid is anchored to the picture, so it is the same in every tile.
Image halved(Queue &queue, const Image &in, const QRect &rect);

} // namespace regression
} // namespace calotype
