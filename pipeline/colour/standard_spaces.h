#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/core/text.h"

namespace calotype {

struct StandardSpace {
    const char *name;
    const char *label; // Untranslated, it is also the description in the profile that we embed.
    Primaries primaries;
    ToneCurve curve;
};

inline constexpr std::array standardSpaces{
    StandardSpace{"srgb", QT_TRANSLATE_NOOP("calotype::Text", "sRGB"), srgbPrimaries, srgbCurve},
    StandardSpace{"display-p3",
                  QT_TRANSLATE_NOOP("calotype::Text", "Display P3"),
                  {{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, d65},
                  srgbCurve},
    StandardSpace{"adobe-rgb",
                  QT_TRANSLATE_NOOP("calotype::Text", "Adobe RGB (1998) compatible"),
                  {{0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}, d65},
                  {563.0F / 256}},
    StandardSpace{"prophoto", QT_TRANSLATE_NOOP("calotype::Text", "ProPhoto RGB"), proPhotoPrimaries, {1.8F}},
    StandardSpace{"linear-srgb", QT_TRANSLATE_NOOP("calotype::Text", "Linear sRGB"), srgbPrimaries, {}},
    StandardSpace{"linear-rec2020", QT_TRANSLATE_NOOP("calotype::Text", "Linear Rec. 2020"), workingPrimaries, {}},
};

} // namespace calotype
