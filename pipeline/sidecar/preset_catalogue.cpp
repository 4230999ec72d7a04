#include "pipeline/sidecar/preset_catalogue.h"

#include "pipeline/core/text.h"

namespace calotype {

std::vector<BuiltInPreset> builtInPresets()
{
    const QString colour = Text::tr("Colour", "as against black and white");
    const QString grey = Text::tr("Black and white");
    const QString film = Text::tr("Film");
    return {
        {"vivid", colour, Text::tr("Vivid"), Text::tr("More contrast and colour, with skin left natural")},
        {"portrait", colour, Text::tr("Portrait", "a look for faces"), Text::tr("Light, even skin and quiet greens")},
        {"landscape", colour, Text::tr("Landscape", "a look for scenery"),
         Text::tr("Deep skies, fresh foliage and crisp detail")},
        {"golden_hour", colour, Text::tr("Golden hour"), Text::tr("The warm light of a low sun")},
        {"teal_and_orange", colour, Text::tr("Teal and orange"), Text::tr("Warm subjects against cool shadows")},
        {"matte", colour, Text::tr("Matte"), Text::tr("Soft blacks and muted colours")},
        {"classic_mono", grey, Text::tr("Classic"), Text::tr("A full range of greys, as through a yellow filter")},
        {"dramatic_mono", grey, Text::tr("Dramatic"), Text::tr("Dark skies and hard contrast")},
        {"sepia", grey, Text::tr("Sepia"), Text::tr("An old, brown-toned print")},
        {"portrait_film", film, Text::tr("Portrait negative"), Text::tr("Gentle contrast, even skin and fine grain")},
        {"summer_film", film, Text::tr("Summer print"), Text::tr("A warm, lively holiday print")},
        {"pastel_film", film, Text::tr("Pastel"), Text::tr("An overexposed negative, printed light and airy")},
        {"slide_film", film, Text::tr("Slide", "reversal film"), Text::tr("Intense colour and deep shadows")},
        {"cinema_film", film, Text::tr("Cinema"), Text::tr("Motion-picture film, with a glow around lights")},
        {"reportage_film", film, Text::tr("Reportage"), Text::tr("Fast black-and-white film with coarse grain")},
    };
}

} // namespace calotype
