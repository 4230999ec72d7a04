#pragma once

#include "pipeline/colour/standard_spaces.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {

// The space that a tool may not push colours out of. These are the first three of standardSpaces.
enum class Gamut { Srgb, DisplayP3, AdobeRgb };

template <typename Self>
void describeGamut(Table<Self> &table, Gamut Self::*member)
{
    table.choice(
        member,
        {.key = "gamut",
         .label = Text::tr("Limit"),
         .tooltip = Text::tr("No colour is pushed outside this. Choose the space that you export to"),
         .group = Text::tr("Advanced")},
        {{"srgb", Text::tr("sRGB")}, {"display-p3", Text::tr("Display P3")}, {"adobe-rgb", Text::tr("Adobe RGB")}});
}

// From linear sRGB, as kernels/colour_tools.cl takes it.
inline std::array<float, 9> matrixOf(Gamut gamut)
{
    return rgbToRgb(srgbPrimaries, standardSpaces[int(gamut)].primaries).floats();
}

} // namespace calotype::operators
