#include "pipeline/colour/temperature.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"
#include "pipeline/operators/track_colours.h"

namespace calotype::operators {
namespace {

// A white balance that is relative to the picture as it stands, so that it can take a mask.
struct Warmth : PixelOperator {
    float temperature = 0;
    float tint = 0;

    static void describe(Table<Warmth> &table)
    {
        table.type = {.id = "warmth",
                      .label = Text::tr("Warmth"),
                      .tooltip = Text::tr("Warmer or cooler light, on top of the white balance"),
                      .keywords = Keywords::tr("warm, cool, local white balance"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Colour, .order = 45},
                      .programs = {"warmth"},
                      .maskable = true};
        Parameter toAmber = signedSlider("temperature", Text::tr("Warmth"), Text::tr("From blue to amber"));
        toAmber.trackColours = tracks::between(tracks::blue, tracks::yellow);
        table.number(&Warmth::temperature, toAmber);
        Parameter toMagenta = signedSlider("tint", Text::tr("Tint"), Text::tr("From green to magenta"));
        toMagenta.trackColours = tracks::between(tracks::green, tracks::magenta);
        table.number(&Warmth::tint, toMagenta);
    }

    // Equal steps of reciprocal temperature look alike. Grey keeps its luminance.
    Image render(Context &context, const Image &in) const override
    {
        if (temperature == 0 && tint == 0)
            return in;
        constexpr double miredsPerStep = 1;
        constexpr double tintPerStep = 0.6;
        const Chromaticity white = workingPrimaries.white;
        const Temperature now = Temperature::of(white);
        const Temperature wanted{1e6 / (1e6 / now.kelvin + miredsPerStep * temperature), now.tint - tintPerStep * tint};
        const Matrix3 toXyz = rgbToXyz(workingPrimaries);
        return context.map("warmth", in,
                           (toXyz.inverted() * adapt(now.chromaticity(), wanted.chromaticity()) * toXyz).floats());
    }
};

} // namespace

OperatorType warmthType()
{
    return typeOf<Warmth>();
}

} // namespace calotype::operators
