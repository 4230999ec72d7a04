#include "pipeline/colour/camera_profile.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/develop/camera.h"
#include "pipeline/engine/hdr_steps.h"
#include "pipeline/operators/display/tone_curve.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// The tone curve of the look that Input has chosen. Null for the standard one.
Buffer toneShifts(const Context &context)
{
    const Source &source = context.source();
    const Development &development = context.development();
    const Hash key = hashOf(QStringLiteral("tone shifts"), source.id);
    if (const std::optional<CameraLook> &look = development.look)
        return context.queue().table(hashBytes(key, look->tones.data(), look->tones.size() * sizeof(double)),
                                     [&] { return ToneShift::fromKnots(look->tones).table(); });
    const auto profile =
        source.sensor && development.usesProfileLook ? profileFor(*source.sensor, development) : nullptr;
    if (!profile || profile->toneCurve.empty())
        return {};
    return context.queue().table(hashOf(key, versionOfFile(development.profile)),
                                 [&] { return ToneShift::fromProfile(*profile).table(); });
}

struct Display : PixelOperator, HdrTransform {
    float contrast = DisplayCurve().contrast;
    float white = DisplayCurve().white;
    float colour = DisplayCurve().colour;
    float hue = 1;

    static void describe(Table<Display> &table)
    {
        table.type = {.id = "display",
                      .label = Text::tr("Standard rendering"),
                      .tooltip = Text::tr("Fits the scene's light to a screen or a print, with gentle highlights"),
                      .keywords = Keywords::tr("rendering, base curve, filmic, highlight roll-off"),
                      .stage = Stage::Display,
                      .panel = {.section = ToolSection::Look, .order = 10},
                      .programs = {"display"}};
        table.number(&Display::contrast, {.key = "contrast",
                                          .label = Text::tr("Contrast"),
                                          .tooltip = Text::tr("Spreads the tones. Middle grey stays where it is"),
                                          .range = {0.8, 4},
                                          .softRange = Range{1, 2.5}});
        table.number(&Display::white, {.key = "white",
                                       .label = Text::tr("White point"),
                                       .tooltip = Text::tr("How far above middle grey the scene becomes pure white"),
                                       .range = {2.5, 20},
                                       .softRange = Range{2.5, 8},
                                       .unit = Unit::Stops,
                                       .decimals = 1});
        table.number(&Display::colour, {.key = "colour",
                                        .label = Text::tr("Highlight colour"),
                                        .tooltip = Text::tr("How long bright things, such as sky, keep their colour"),
                                        .range = {0, 1},
                                        .isFraction = true});
        table.number(&Display::hue,
                     {.key = "hue",
                      .label = Text::tr("Keep hues"),
                      .tooltip = Text::tr("Lower lets bright colours drift as on film: fire and sunsets turn yellow"),
                      .range = {0, 1},
                      .isFraction = true});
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

    Image render(Context &context, const Image &in) const override
    {
        return context.map("display", in, float(1 / DisplayCurve::grey), DisplayCurve{contrast, white}.sigmoid(),
                           toneShifts(context), colour, hue);
    }

    Image renderHdr(Context &context, const Image &scene, const Image &shown, float room) const override
    {
        return context.queue().compute({"display", "display_hdr"}, context.rect(), 3, scene, shown,
                                       float(1 / DisplayCurve::grey), contrast, hue, room);
    }
};

} // namespace

OperatorType displayType()
{
    return typeOf<Display>();
}

} // namespace calotype::operators
