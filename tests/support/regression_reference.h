#pragma once

#include "pipeline/operators/regression/noise.h"

namespace calotype::test {

// Planes of numbers on a rectangle. Reading outside it throws.
class Grid {
public:
    using Pixel = std::vector<double>;

    Grid(const QRect &rect, const std::function<Pixel(QPoint)> &pixelAt);

    const Pixel &operator[](QPoint point) const;
    const QRect &rect() const { return m_rect; }
    // Plane by plane, as Queue::upload() takes them.
    std::vector<float> floats() const;

private:
    QRect m_rect;
    std::vector<Pixel> m_pixels;
};

// The regression denoiser's pyramid, a pixel at a time and in doubles, as docs/internals/methods.md has it.
struct RegressionReference {
    regression::NoiseProfile profile;
    int radius = 0;
    double threshold = 0;

    Grid denoised(const Grid &noisy, const QRect &rect, int level = 0) const;
};

} // namespace calotype::test
