#include "kernels/shared/tonemap.h"
#include "pipeline/compute/reduce.h"
#include "pipeline/operators/table.h"
#include "pipeline/operators/tonemap/bilateral_grid.h"

namespace calotype::operators {
namespace {

// After darktable's global tonemap, with the curves of Reinhard et al. (2002), of Hejl and Burgess-Dawson, and of
// Drago et al., "Adaptive logarithmic mapping for displaying high contrast scenes" (2003).
struct Tonemap : PixelOperator {
    enum class Curve { Reinhard, Filmic, Drago };
    enum class Colour { Natural, Lab };

    Curve curve = Curve::Drago;
    float bias = 0.85F;
    float maxLight = 100;
    float detail = 0;
    Colour colour = Colour::Natural;

    static void describe(Table<Tonemap> &table)
    {
        table.type = {.id = "tonemap",
                      .label = Text::tr("Tone mapping"),
                      .tooltip = Text::tr("Compresses a scene of very high contrast. It takes the place of Display"),
                      .stage = Stage::Display,
                      .panel = {.section = ToolSection::Rendering, .order = 30},
                      .programs = {"resample", "tonemap", "reduce", "bilateral_grid"}};
        table.choice(
            &Tonemap::curve,
            {.key = "operator",
             .label = Text::tr("Curve"),
             .tooltip = Text::tr("Drago's adapts to the brightest part of the picture")},
            {{"reinhard", Text::tr("Reinhard")}, {"filmic", Text::tr("Filmic")}, {"drago", Text::tr("Drago")}});
        const Condition isDrago{"operator", {"drago"}};
        table.number(&Tonemap::bias, {.key = "bias",
                                      .label = Text::tr("Bias"),
                                      .tooltip = Text::tr("Lower opens the shadows, higher gives more contrast"),
                                      .range = {0.5, 1},
                                      .shownWhen = isDrago});
        table.number(&Tonemap::maxLight, {.key = "max_light",
                                          .label = Text::tr("Brightest"),
                                          .tooltip = Text::tr("The lightness that the brightest part is given"),
                                          .range = {1, 500},
                                          .softRange = Range{50, 200},
                                          .decimals = 0,
                                          .shownWhen = isDrago});
        table.number(&Tonemap::detail, {.key = "detail",
                                        .label = Text::tr("Detail"),
                                        .tooltip = Text::tr("Puts back the local contrast that the curve takes away"),
                                        .range = {-1, 1}});
        table.choice(&Tonemap::colour,
                     {.key = "colour",
                      .label = Text::tr("Colour"),
                      .tooltip = Text::tr("Natural fades highlights to white. Lab leaves a and b as they were")},
                     {{"natural", Text::tr("Natural")}, {"lab", Text::tr("Lab")}});
    }

    static float lwmax(Context &context, const Image &in)
    {
        const Statistic brightest = context.shared("lwmax", 0, [&] {
            Queue &queue = context.queue();
            return reduce(queue, queue.compute({"tonemap", "lightness"}, in.rect(), 1, in), Reduction::Maximum);
        });
        return std::max(1e-4F, brightest[0] / 100);
    }

    Image render(Context &context, const Image &in) const override
    {
        const float brightest = curve == Curve::Drago ? lwmax(context, in) : 1;
        const kernels::DragoCurve drago{1 / brightest, float(maxLight * std::log(10.0) / std::log1p(brightest)),
                                        std::log(bias) / std::log(0.5F)};
        const Image contrast = detail == 0 ? Image() : localContrast(context, in);
        return context.map("tonemap", in, curve, drago, contrast, detail, colour);
    }
};

} // namespace

OperatorType tonemapType()
{
    return typeOf<Tonemap>();
}

} // namespace calotype::operators
