#include "kernels/shared/light.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/light/guided.h"
#include "pipeline/operators/light/tonal_range.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Exposure : PixelOperator {
    float ev = 0;
    float contrast = 0;
    float highlights = 0;
    float shadows = 0;
    float whites = 0;
    float blacks = 0;

    static void describe(Table<Exposure> &table)
    {
        table.type = {.id = "exposure",
                      .label = Text::tr("Light"),
                      .tooltip = Text::tr("Exposure, contrast, and the light in each range of tones"),
                      .keywords = Keywords::tr("exposure, brightness, tone, highlight recovery, fill light"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Basic, .order = 20, .unfolded = true},
                      .programs = {"exposure"},
                      .extraPrograms = {"light", "guided", "blur/grid", "blur/columns"},
                      .maskable = true};
        table.number(&Exposure::ev, {.key = "ev",
                                     .label = Text::tr("Exposure"),
                                     .tooltip = Text::tr("Each stop doubles the light"),
                                     .range = {-18, 18},
                                     .softRange = Range{-4, 4},
                                     .unit = Unit::Stops,
                                     .form = Parameter::Form::AutoLight});
        table.number(&Exposure::contrast,
                     signedSlider("contrast", Text::tr("Contrast"), Text::tr("Spreads the tones about middle grey")));
        table.number(&Exposure::highlights,
                     signedSlider("highlights", Text::tr("Highlights"),
                                  Text::tr("Darkens or lightens bright areas, keeping their detail")));
        table.number(&Exposure::shadows,
                     signedSlider("shadows", Text::tr("Shadows"),
                                  Text::tr("Darkens or lightens dark areas, keeping their detail")));
        table.number(&Exposure::whites,
                     signedSlider("whites", Text::tr("Whites"), Text::tr("Moves the lightest tones to or from white")));
        table.number(&Exposure::blacks,
                     signedSlider("blacks", Text::tr("Blacks"), Text::tr("Moves the darkest tones to or from black")));
    }

    Image render(Context &context, const Image &in) const override
    {
        const bool isLocal = highlights != 0 || shadows != 0;
        if (!isLocal && contrast == 0 && whites == 0 && blacks == 0)
            return context.map("exposure", in, std::exp2(ev));

        const TonalRange range = TonalRange::of(context.source());
        const kernels::LightAmounts light{.ev = ev,
                                          .gain = std::exp2(ev),
                                          .contrast = std::exp2(0.7F * contrast / 100) - 1,
                                          .highlights = range.highlights * highlights / 100,
                                          .shadows = range.shadows * shadows / 100,
                                          .whites = range.whites * whites / 100,
                                          .blacks = range.blacks * blacks / 100,
                                          .white = range.white,
                                          .black = range.black,
                                          .isFinished = !context.source().sceneReferred};
        const Image lines = isLocal ? toneLines(context, {"base", {0.012, 0.035, 0.1}, 0.7F}, in) : Image();
        return context.map("light", in, lines, light);
    }
};

} // namespace

OperatorType exposureType()
{
    return typeOf<Exposure>();
}

} // namespace calotype::operators
