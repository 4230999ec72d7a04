#include "pipeline/operators/colour/mixer.h"

#include "pipeline/operators/colour/colour_tools.h"
#include "pipeline/operators/film/tables.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

#include <QtMath>

namespace calotype::operators {
namespace {

bool isNeutral(const kernels::HueBand &band)
{
    return band.turn == 0 && band.saturation == 0 && band.lightness == 0;
}

// As 0xRRGGBB, from a hue on the colour wheel and HSV's other two.
unsigned swatch(float hue, float saturation, float value)
{
    // A full blue is too dark to be seen on the panel.
    saturation *= 1 - 0.3F * std::max(0.0F, std::cos(qDegreesToRadians(hue - 245)));
    unsigned colour = 0;
    for (const float offset : {5.0F, 3.0F, 1.0F}) {
        const float sector = std::fmod(offset + 6 + hue / 60, 6.0F);
        const float level = value * (1 - saturation * std::clamp(std::min(sector, 4 - sector), 0.0F, 1.0F));
        colour = colour << 8U | unsigned(std::lround(255 * level));
    }
    return colour;
}

// What a colour becomes along the slider for its hue, its saturation or its lightness.
std::vector<unsigned> trackOf(int band, std::size_t quantity)
{
    const float hue = namedHue(band).wheel;
    const auto turned = [&](int way) { return swatch(std::lerp(hue, namedHue(band + way).wheel, 0.8F), 0.65F, 0.85F); };
    const std::array<std::vector<unsigned>, 3> tracks{
        {{turned(-1), turned(0), turned(1)},
         {swatch(hue, 0, 0.6F), swatch(hue, 0.45F, 0.75F), swatch(hue, 0.8F, 0.9F)},
         {swatch(hue, 0.7F, 0.3F), swatch(hue, 0.65F, 0.8F), swatch(hue, 0.2F, 1)}}};
    return tracks[quantity];
}

Vector3 times(const kernels::Matrix &matrix, const Vector3 &vector)
{
    Vector3 product{};
    for (std::size_t index = 0; index < matrix.m.size(); ++index)
        product[index / 3] += matrix.m[index] * vector[index % 3];
    return product;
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
                      .keywords = Keywords::tr("HSL, color mixer, luminance, selective colour, targeted adjustment"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Colour, .order = 20, .unfolded = true},
                      .programs = {"colour_tools"},
                      .maskable = true};
        const std::array tooltips{Text::tr("Turns this colour towards the one before or after it"),
                                  Text::tr("Weakens or strengthens this colour"),
                                  Text::tr("Darkens or lightens this colour")};
        const std::vector<Option> quantities = mixerQuantities();
        const std::vector<Option> colours = mixerColours();
        for (std::size_t row = 0; row < quantities.size(); ++row)
            for (int band = 0; band < std::ssize(colours); ++band) {
                Parameter slider =
                    signedSlider(colours[band].key + '_' + quantities[row].key,
                                 Text::tr("%1, %2").arg(quantities[row].label, colours[band].label), tooltips[row]);
                slider.trackColours = trackOf(band, row);
                slider.form = Parameter::Form::Mixer;
                table.number(sliders[band][row], slider);
            }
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

std::vector<Option> mixerColours()
{
    std::vector<Option> colours;
    colours.reserve(namedHues.size());
    for (const NamedHue &hue : namedHues)
        colours.push_back({QString::fromUtf8(hue.key), Text::tr(hue.label)});
    return colours;
}

std::vector<Option> mixerQuantities()
{
    return {{"hue", Text::tr("Hue")}, {"saturation", Text::tr("Saturation")}, {"lightness", Text::tr("Lightness")}};
}

// The ramps are those of the kernel.
std::vector<double> mixerShares(const Vector3 &working)
{
    static const kernels::OklabMatrices oklab = film::oklabMatrices();
    Vector3 roots = times(oklab.toCones, working);
    for (double &cone : roots)
        cone = std::cbrt(cone);
    const auto [lightness, a, b] = times(oklab.toLab, roots);
    std::vector<double> shares(namedHues.size());
    constexpr double leastPurity = 0.008;
    if (!(std::hypot(a, b) > leastPurity * (std::abs(lightness) + 0.15)))
        return shares;

    const double hue = qRadiansToDegrees(std::atan2(b, a)) + 360;
    int band = 0;
    while (namedHue(band + 1).oklab < hue)
        ++band;
    const double way = (hue - namedHue(band).oklab) / (namedHue(band + 1).oklab - namedHue(band).oklab);
    const double share = way * way * (3 - 2 * way);
    shares[band % shares.size()] = 1 - share;
    shares[(band + 1) % shares.size()] = share;
    return shares;
}

OperatorType mixerType()
{
    return typeOf<Mixer>();
}

} // namespace calotype::operators
