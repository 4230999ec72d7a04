#pragma once

#include "pipeline/operators/regression/noise.h"

namespace calotype::regression {

// Denoises one level of the pyramid: a prefilter makes the guide, and each pixel's window is fitted to it.
struct LevelFilter {
    int radius = 8;
    float threshold = 0;

    // How far around a pixel it reads.
    int reach() const;
    // `noisy` is in the basis, and covers `rect` and the reach around it.
    Image apply(Queue &queue, const Image &noisy, const QRect &rect, const Noise &noise) const;
};

// Denoises a picture at its own size and at halvings of it, and takes each band of detail from its own level.
class Denoiser {
public:
    // For a raster at `scale`. A smaller one has less noise, and gets fewer levels and a smaller window.
    Denoiser(LevelFilter filter, double scale);

    int margin() const { return marginOf(0); }
    // `noisy` is in the basis, and covers `rect` and the margin around it. `factor` multiplies the noise's variance.
    Image denoised(Queue &queue, const Image &noisy, const QRect &rect, const NoiseProfile &profile,
                   double factor) const;

private:
    int marginOf(int level) const;

    LevelFilter m_filter;
    double m_octave;
    int m_levels;
};

} // namespace calotype::regression
