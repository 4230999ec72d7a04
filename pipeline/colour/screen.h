#pragma once

#include "pipeline/colour/colour_map.h"
#include "pipeline/colour/icc.h"

namespace calotype {

// A screen's profile, made ready for showing pictures. Any thread may use it.
class Screen {
public:
    // Throws if the profile is not one that a screen could have.
    explicit Screen(const Profile &profile);

    // Working RGB goes through the map, if there is one, and is then encoded in the profile, which a kernel can apply.
    const std::optional<ColourMap> &map() const { return m_map; }
    const Profile &encoding() const { return m_encoding; }

    // For pictures that come as 8-bit sRGB: converts RGBA pixels in place.
    void convertSrgb(quint8 *pixels, qsizetype count) const { m_fromSrgb.apply(pixels, count); }

private:
    icc::SrgbTransform m_fromSrgb;
    std::optional<ColourMap> m_map;
    Profile m_encoding;
};

} // namespace calotype
