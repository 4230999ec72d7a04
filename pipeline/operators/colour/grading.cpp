#include "pipeline/operators/colour/colour_tools.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Grading : PixelOperator {
    float balance = 0;
    float shadowsHue = 220, shadowsStrength = 0, shadowsLightness = 0;
    float midtonesHue = 30, midtonesStrength = 0, midtonesLightness = 0;
    float highlightsHue = 45, highlightsStrength = 0, highlightsLightness = 0;

    static void describe(Table<Grading> &table)
    {
        table.type = {.id = "grading",
                      .label = Text::tr("Colour grading"),
                      .tooltip = Text::tr("Tints the shadows, midtones and highlights"),
                      .keywords =
                          Keywords::tr("color grading, split toning, colour wheels, colour balance, cross processing"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Colour, .order = 30},
                      .programs = {"colour_tools"},
                      .maskable = true};
        Parameter withWheels = signedSlider("balance", Text::tr("Balance"),
                                            Text::tr("Counts more of the tones as shadows, or as highlights"));
        withWheels.form = Parameter::Form::TintWheels;
        table.number(&Grading::balance, withWheels);
        const auto addRange = [&](const QString &key, const QString &group, auto hue, auto strength, auto lightness) {
            table.number(hue, hueSlider(key + "_hue", group));
            table.number(strength,
                         positiveSlider(key + "_strength", Text::tr("Strength"), Text::tr("How much tint"), group));
            table.number(lightness, signedSlider(key + "_lightness", Text::tr("Lightness"),
                                                 Text::tr("Darkens or lightens these tones"), group));
        };
        addRange("shadows", Text::tr("Shadows"), &Grading::shadowsHue, &Grading::shadowsStrength,
                 &Grading::shadowsLightness);
        addRange("midtones", Text::tr("Midtones"), &Grading::midtonesHue, &Grading::midtonesStrength,
                 &Grading::midtonesLightness);
        addRange("highlights", Text::tr("Highlights"), &Grading::highlightsHue, &Grading::highlightsStrength,
                 &Grading::highlightsLightness);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (std::array{shadowsStrength, midtonesStrength, highlightsStrength, shadowsLightness, midtonesLightness,
                       highlightsLightness} == std::array<float, 6>{})
            return in;
        // With a larger reach, opposite settings for neighbouring ranges could reverse a gradient.
        constexpr float reach = 0.35F / 100;
        const kernels::RangeTints ranges{
            {tintOf(shadowsHue, shadowsStrength), tintOf(midtonesHue, midtonesStrength),
             tintOf(highlightsHue, highlightsStrength)},
            {reach * shadowsLightness, reach * midtonesLightness, reach * highlightsLightness}};
        return context.queue().compute({"colour_tools", "grading"}, context.rect(), 3, in, ranges,
                                       std::exp2(1.3F * balance / 100));
    }
};

} // namespace

OperatorType gradingType()
{
    return typeOf<Grading>();
}

} // namespace calotype::operators
