#include "pipeline/operators/colour/colour_tools.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"
#include "pipeline/operators/track_colours.h"

#include <QtMath>

namespace calotype::operators {
namespace {

struct Colour : PixelOperator {
    float vibrance = 0;
    float saturation = 0;
    float hue = 0;
    GamutLimit gamut = GamutLimit::Srgb;

    static void describe(Table<Colour> &table)
    {
        table.type = {.id = "colour",
                      .label = Text::tr("Colour"),
                      .tooltip = Text::tr("Stronger or weaker colours, of the same hue and lightness"),
                      .keywords = Keywords::tr("color, presence"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Basic, .order = 30, .unfolded = true},
                      .programs = {"colour_tools"},
                      .maskable = true};
        table.number(&Colour::vibrance, signedSlider("vibrance", Text::tr("Vibrance"),
                                                     Text::tr("Acts most on muted colours, and spares skin")));
        table.number(&Colour::saturation,
                     signedSlider("saturation", Text::tr("Saturation"), Text::tr("Acts on all colours")));
        table.number(&Colour::hue, {.key = "hue",
                                    .label = Text::tr("Hue"),
                                    .tooltip = Text::tr("Turns all colours round the colour wheel"),
                                    .range = {-180, 180},
                                    .unit = Unit::Degrees,
                                    .decimals = 0,
                                    .trackColours = {tracks::cyan, tracks::blue, tracks::magenta, tracks::red,
                                                     tracks::yellow, tracks::green, tracks::cyan},
                                    .group = Text::tr("Advanced")});
        describeGamut(table, &Colour::gamut);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (vibrance == 0 && saturation == 0 && hue == 0)
            return in;
        const float turn = qDegreesToRadians(hue);
        return context.queue().compute({"colour_tools", "colour"}, context.rect(), 3, in, vibrance / 100,
                                       saturation / 100, std::cos(turn), std::sin(turn), matrixOf(gamut));
    }
};

} // namespace

OperatorType colourType()
{
    return typeOf<Colour>();
}

} // namespace calotype::operators
