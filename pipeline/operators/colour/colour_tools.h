#pragma once

#include "kernels/shared/colour.h"
#include "pipeline/colour/standard_spaces.h"
#include "pipeline/edit/parameter.h"
#include "pipeline/operators/table.h"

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

// The space that a tool may not push colours out of. These are the first three of standardSpaces.
enum class GamutLimit { Srgb, DisplayP3, AdobeRgb };

template <typename Self>
void describeGamut(Table<Self> &table, GamutLimit Self::*member)
{
    table.choice(
        member,
        {.key = "gamut",
         .label = Text::tr("Keep within"),
         .tooltip = Text::tr("No colour is pushed outside this. Choose the space that you export to"),
         .group = Text::tr("Advanced")},
        {{"srgb", Text::tr("sRGB")}, {"display-p3", Text::tr("Display P3")}, {"adobe-rgb", Text::tr("Adobe RGB")}});
}

// From linear sRGB, as kernels/colour_tools.cl takes it.
inline std::array<float, 9> matrixOf(GamutLimit gamut)
{
    return rgbToRgb(srgbPrimaries, standardSpaces[int(gamut)].primaries).floats();
}

} // namespace calotype::operators
