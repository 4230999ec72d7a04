#pragma once

#include "pipeline/selection/superpixels.h"

namespace calotype::selection {

// How much of each pixel a thing covers. Near its outline, that is a linear function of the pixel's colour, which also
// holds for the same picture at a larger size.
class Matte {
public:
    enum class Effort { Quick, Full };

    // `shape` says which pieces are the thing's. `hair`, of any size, is 1 where the background may show deep inside
    // it.
    Matte(const Colours &picture, const Superpixels &superpixels, const Plane &shape, const Plane &hair, Effort effort,
          const std::stop_token &stop);

    // At the size of the picture that it was made from.
    const Plane &alpha() const { return m_alpha; }

    // For a pixel of any size, at a place in fractions of the picture.
    float at(float u, float v, Colour colour) const
    {
        const int x = std::min(int(u * m_alpha.width), m_alpha.width - 1);
        const int y = std::min(int(v * m_alpha.height), m_alpha.height - 1);
        return m_isEdge(x, y) > 0 ? ramp(dot(m_lines.at(u, v), weighted(colour)), 0.03F, 0.97F) : m_alpha(x, y);
    }

private:
    Plane m_alpha;
    Plane m_isEdge;
    Colours m_lines; // The factors of red, green and blue, and a constant.
};

} // namespace calotype::selection
