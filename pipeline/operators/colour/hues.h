#pragma once

#include "kernels/shared/colour.h"
#include "pipeline/edit/parameter.h"

#include <array>

namespace calotype::operators {

struct NamedHue {
    const char *key;
    const char *label; // Untranslated.
    float wheel;       // Degrees on the usual colour wheel, that of HSV.
    float oklab;       // The same colour's hue in Oklab.
};

inline constexpr std::array<NamedHue, 8> namedHues{
    {{"red", QT_TRANSLATE_NOOP("calotype::Text", "Red"), 0, 29},
     {"orange", QT_TRANSLATE_NOOP("calotype::Text", "Orange"), 30, 53},
     {"yellow", QT_TRANSLATE_NOOP("calotype::Text", "Yellow"), 60, 110},
     {"green", QT_TRANSLATE_NOOP("calotype::Text", "Green"), 120, 142},
     {"aqua", QT_TRANSLATE_NOOP("calotype::Text", "Aqua"), 180, 195},
     {"blue", QT_TRANSLATE_NOOP("calotype::Text", "Blue"), 240, 264},
     {"purple", QT_TRANSLATE_NOOP("calotype::Text", "Purple"), 270, 294},
     {"magenta", QT_TRANSLATE_NOOP("calotype::Text", "Magenta"), 300, 328}}};

// The same, going on round the circle in either direction.
NamedHue namedHue(int index);

// For a hue on the colour wheel, and a strength from 0 to 100.
kernels::Tint tintOf(float hue, float strength);

Parameter hueSlider(const QString &key, const QString &group);

} // namespace calotype::operators
