#include "pipeline/operators/colour/colour_tools.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Monochrome : PixelOperator {
    enum class Filter { None, Yellow, Orange, Red, Green, Blue };

    Filter filter = Filter::None;
    float strength = 100;
    float toneHue = 35;
    float toneStrength = 0;

    static void describe(Table<Monochrome> &table)
    {
        table.type = {.id = "monochrome",
                      .label = Text::tr("Black and white"),
                      .tooltip = Text::tr("Greys, as through a coloured filter"),
                      .keywords =
                          Keywords::tr("black and white, black & white, B & W, BW, monochrome, greyscale, grayscale"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Colour, .order = 40},
                      .programs = {"colour_tools"},
                      .maskable = true};
        table.choice(&Monochrome::filter,
                     {.key = "filter",
                      .label = Text::tr("Filter"),
                      .tooltip = Text::tr("Lightens its own colour and darkens the opposite one")},
                     {{"none", Text::tr("None", "filter")},
                      {"yellow", Text::tr("Yellow")},
                      {"orange", Text::tr("Orange")},
                      {"red", Text::tr("Red")},
                      {"green", Text::tr("Green")},
                      {"blue", Text::tr("Blue")}});
        Parameter density =
            positiveSlider("strength", Text::tr("Strength"), Text::tr("How much of the filter is mixed in"));
        density.range.high = 150;
        density.shownWhen = {"filter", {"none"}, true};
        table.number(&Monochrome::strength, density);
        const QString toning = Text::tr("Toning");
        table.number(&Monochrome::toneHue, hueSlider("tone_hue", toning));
        table.number(&Monochrome::toneStrength, positiveSlider("tone_strength", Text::tr("Strength"),
                                                               Text::tr("Tints the greys, as sepia does"), toning));
    }

    Image render(Context &context, const Image &in) const override
    {
        // The shares of linear sRGB. Each row sums to 1, so a grey keeps its lightness.
        const Vector3 plain = rgbToXyz(srgbPrimaries).rows[1];
        const std::array<Vector3, 6> filters{
            {plain, {0.4, 0.6, 0}, {0.65, 0.38, -0.03}, {0.95, 0.1, -0.05}, {0.03, 0.97, 0}, {0.02, 0.18, 0.8}}};
        const auto share = [&](int channel) {
            return float(std::lerp(plain[channel], filters[int(filter)][channel], strength / 100.0));
        };
        return context.queue().compute({"colour_tools", "monochrome"}, context.rect(), 3, in, share(0), share(1),
                                       share(2), tintOf(toneHue, toneStrength));
    }
};

} // namespace

OperatorType monochromeType()
{
    return typeOf<Monochrome>();
}

} // namespace calotype::operators
