#include "pipeline/operators/composite/blend_modes.h"

#include "pipeline/core/text.h"

namespace calotype::operators {

std::vector<Option> blendModes()
{
    return {{"normal", Text::tr("Normal")},
            {"multiply", Text::tr("Multiply")},
            {"screen", Text::tr("Screen", "a blend mode")},
            {"overlay", Text::tr("Overlay")},
            {"darken", Text::tr("Darken")},
            {"lighten", Text::tr("Lighten")},
            {"color_dodge", Text::tr("Colour dodge")},
            {"color_burn", Text::tr("Colour burn")},
            {"hard_light", Text::tr("Hard light")},
            {"soft_light", Text::tr("Soft light")},
            {"difference", Text::tr("Difference")},
            {"exclusion", Text::tr("Exclusion")},
            {"hue", Text::tr("Hue")},
            {"saturation", Text::tr("Saturation")},
            {"color", Text::tr("Colour")},
            {"luminosity", Text::tr("Luminosity")}};
}

} // namespace calotype::operators
