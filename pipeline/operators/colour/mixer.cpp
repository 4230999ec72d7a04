#include "pipeline/operators/colour/colour_tools.h"
#include "pipeline/operators/table.h"

#include <QtMath>

namespace calotype::operators {
namespace {

bool isNeutral(const kernels::HueBand &band)
{
    return band.turn == 0 && band.saturation == 0 && band.lightness == 0;
}

struct Mixer : PixelOperator {
    float redHue = 0, redSaturation = 0, redLightness = 0;
    float orangeHue = 0, orangeSaturation = 0, orangeLightness = 0;
    float yellowHue = 0, yellowSaturation = 0, yellowLightness = 0;
    float greenHue = 0, greenSaturation = 0, greenLightness = 0;
    float aquaHue = 0, aquaSaturation = 0, aquaLightness = 0;
    float blueHue = 0, blueSaturation = 0, blueLightness = 0;
    float purpleHue = 0, purpleSaturation = 0, purpleLightness = 0;
    float magentaHue = 0, magentaSaturation = 0, magentaLightness = 0;
    GamutLimit gamut = GamutLimit::Srgb;

    // The hue, saturation and lightness of each of namedHues.
    static constexpr std::array<std::array<float Mixer::*, 3>, namedHues.size()> sliders{{
        {&Mixer::redHue, &Mixer::redSaturation, &Mixer::redLightness},
        {&Mixer::orangeHue, &Mixer::orangeSaturation, &Mixer::orangeLightness},
        {&Mixer::yellowHue, &Mixer::yellowSaturation, &Mixer::yellowLightness},
        {&Mixer::greenHue, &Mixer::greenSaturation, &Mixer::greenLightness},
        {&Mixer::aquaHue, &Mixer::aquaSaturation, &Mixer::aquaLightness},
        {&Mixer::blueHue, &Mixer::blueSaturation, &Mixer::blueLightness},
        {&Mixer::purpleHue, &Mixer::purpleSaturation, &Mixer::purpleLightness},
        {&Mixer::magentaHue, &Mixer::magentaSaturation, &Mixer::magentaLightness},
    }};

    static void describe(Table<Mixer> &table)
    {
        table.type = {.id = "mixer",
                      .label = Text::tr("Colour mixer"),
                      .tooltip = Text::tr("The hue, saturation and lightness of eight colours"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::ToneAndColour, .order = 20},
                      .programs = {"colour_tools"},
                      .maskable = true};
        const auto addRow = [&](int row, const QString &suffix, const QString &group, const QString &tooltip) {
            for (std::size_t band = 0; band < namedHues.size(); ++band)
                table.number(sliders[band][row], signedSlider(QString::fromUtf8(namedHues[band].key) + suffix,
                                                              Text::tr(namedHues[band].label), tooltip, group));
        };
        addRow(0, "_hue", Text::tr("Hue"), Text::tr("Turns this colour towards the one before or after it"));
        addRow(1, "_saturation", Text::tr("Saturation"), Text::tr("Weakens or strengthens this colour"));
        addRow(2, "_lightness", Text::tr("Lightness"), Text::tr("Darkens or lightens this colour"));
        describeGamut(table, &Mixer::gamut);
    }

    Image render(Context &context, const Image &in) const override
    {
        kernels::HueBands bands{};
        static_assert(std::tuple_size_v<decltype(bands.at)> == namedHues.size() + 1);
        for (int index = 0; index < std::ssize(bands.at); ++index) {
            const auto [hue, saturation, lightness] = sliders[index % sliders.size()];
            const float centre = namedHue(index).oklab;
            // A ramp's steepest slope is 3/2, so any more than 2/3 of the way would make hues overtake each other.
            const float reach = 0.65F * std::abs(namedHue(index + (this->*hue > 0 ? 1 : -1)).oklab - centre);
            bands.at[index] = {centre, qDegreesToRadians(reach * this->*hue / 100), this->*saturation / 100,
                               this->*lightness / 100};
        }
        if (std::ranges::all_of(bands.at, isNeutral))
            return in;
        return context.queue().compute({"colour_tools", "mixer"}, context.rect(), 3, in, bands, matrixOf(gamut));
    }
};

} // namespace

OperatorType mixerType()
{
    return typeOf<Mixer>();
}

} // namespace calotype::operators
