#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Display : PixelOperator {
    float contrast = 1.6F;
    float white = 3.7F;
    float colour = 0.5F;
    float hue = 1;

    static void describe(Table<Display> &table)
    {
        table.type = {.id = "display",
                      .label = Text::tr("Display"),
                      .tooltip = Text::tr("A filmic curve that fits the scene's light to a screen or a print"),
                      .stage = Stage::Display,
                      .panel = {.section = ToolSection::Rendering, .order = 20},
                      .programs = {"display"}};
        table.number(&Display::contrast, {.key = "contrast",
                                          .label = Text::tr("Contrast"),
                                          .tooltip = Text::tr("The curve's steepness. Middle grey stays where it is"),
                                          .range = {0.8, 4},
                                          .softRange = Range{1, 2.5}});
        table.number(&Display::white, {.key = "white",
                                       .label = Text::tr("White"),
                                       .tooltip = Text::tr("How far above middle grey the scene becomes pure white"),
                                       .range = {2.5, 20},
                                       .softRange = Range{2.5, 8},
                                       .unit = Unit::Stops,
                                       .decimals = 1});
        table.number(&Display::colour, {.key = "colour",
                                        .label = Text::tr("Highlight colour"),
                                        .tooltip = Text::tr("How long bright things, such as sky, keep their colour"),
                                        .range = {0, 1}});
        table.number(&Display::hue,
                     {.key = "hue",
                      .label = Text::tr("Keep hues"),
                      .tooltip = Text::tr("Lower lets bright colours drift as on film: fire and sunsets turn yellow"),
                      .range = {0, 1}});
    }

    bool setDefaultLook(const Source &source) override
    {
        // Unlike a sensor, a float file has no level at which it clips.
        if (!source.sensor) {
            contrast = 1.3F;
            white = 8;
        }
        return source.sceneReferred;
    }

    // Naka and Rushton's curve, as t / (t slope + offset) with t = (x / grey)^contrast, through grey and white.
    Image render(Context &context, const Image &in) const override
    {
        constexpr double grey = 0.18;
        const double top = std::exp2(double(white) * contrast);
        const double slope = (top - 1 / grey) / (top - 1);
        return context.map("display", in, float(1 / grey), contrast, float(top), float(slope), float(1 / grey - slope),
                           colour, hue);
    }
};

} // namespace

OperatorType displayType()
{
    return typeOf<Display>();
}

} // namespace calotype::operators
