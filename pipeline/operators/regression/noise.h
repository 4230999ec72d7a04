#pragma once

#include "kernels/shared/denoise.h"
#include "pipeline/compute/queue.h"
#include "pipeline/engine/context.h"

namespace calotype::regression {

// Luma and two chromas, of the values in which the source's noise averages out to nothing: linear light for a raw or
// a render, and sRGB's encoded values for a finished picture. Any passes follow as further planes. Where `rect`
// reaches beyond `colour`, the picture is mirrored.
Image toBasis(Queue &queue, const Source &source, const Image &colour, const Image &passes, const QRect &rect);

// Working RGB on the rectangle of `denoised`, with these shares of its luma and chroma and the rest from `noisy`.
Image fromBasis(Queue &queue, const Source &source, const Image &noisy, const Image &denoised, float luma,
                float chroma);

// The means of 2 x 2 blocks. The grid is anchored to the picture, so it is the same in every tile.
Image halved(Queue &queue, const Image &in, const QRect &rect);

using kernels::Noise;

// A picture's noise, at full size and scaled down.
struct NoiseProfile {
    // Full size, a half and a quarter. Beyond that, even demosaiced noise is no longer correlated.
    static constexpr int octaves = 3;

    std::array<Noise, octaves> measured;

    // Of the operator's input: a whole-image statistic.
    static NoiseProfile of(const Context &context);
    // Of pixels in the basis, at the origin.
    static NoiseProfile measure(Queue &queue, const Source &source, Image samples);

    // What to remove from means of blocks of 2 ^ octave pixels a side, with the variance multiplied by `factor`.
    Noise at(double octave, double factor = 1) const;
};

} // namespace calotype::regression
