#pragma once

#include "pipeline/operators/regression/filter.h"

namespace calotype::regression {

// Denoises a picture at its own size and at halvings of it, and takes each band of detail from its own level.
class Pyramid {
public:
    // For a raster at `scale`. A smaller one has less noise, and gets fewer levels and a smaller window.
    Pyramid(Filter filter, double scale);

    int margin() const { return marginOf(0); }
    // `noisy` is in the basis, and covers `rect` and the margin around it. `factor` multiplies the noise's variance.
    Image denoised(Queue &queue, const Image &noisy, const QRect &rect, const NoiseProfile &profile,
                   double factor) const;

private:
    int marginOf(int level) const;

    Filter m_filter;
    double m_octave;
    int m_levels;
};

} // namespace calotype::regression
