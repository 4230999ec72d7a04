#include "kernels/shared/tonemap.h"
#include "pipeline/compute/reduce.h"
#include "pipeline/engine/context.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// How much lighter each pixel of `in` is than the pixels near it in both place and lightness, in L*. It comes from a
// bilateral grid (Chen, Paris and Durand, 2007) of the whole picture, which is a shared statistic.
Image localContrast(Context &context, const Image &in)
{
    // 13 cells up to L* = 100, and 13 more for each factor of e: up to 100,000 times white.
    constexpr int depth = 66;
    const Raster preview = context.previewRaster();
    const double cell = std::max(0.03 * std::min(preview.fullSize.width(), preview.fullSize.height()),
                                 0.5 / preview.scale); // In full-size pixels.
    const kernels::GridSize size{int(preview.fullSize.width() / cell) + 2, int(preview.fullSize.height() / cell) + 2,
                                 depth};
    const auto cellsPerPixel = [&](double scale) { return float(1 / (cell * scale)); };

    Queue &queue = context.queue();
    const auto heightsHere = [&] { return queue.compute({"bilateral_grid", "heights"}, in.rect(), 1, in, size); };
    const auto slopesOf = [&](const Image &heights) {
        std::vector<float> slopes(size.width * size.height * depth);
        const Buffer density = queue.buffer(slopes.size() * sizeof(float));
        const Buffer slope = queue.buffer(slopes.size() * sizeof(float));
        queue.launch({"bilateral_grid", "splat"}, {{size.width, size.height}}, density, size, heights,
                     cellsPerPixel(preview.scale));
        queue.launch({"bilateral_grid", "differentiate"}, {{size.width, size.height}}, slope, density, size);
        queue.download(slope, std::as_writable_bytes(std::span(slopes)));
        return slopes;
    };
    const Statistic grid = context.shared("bilateral grid", 0, {heightsHere, slopesOf});
    return queue.compute({"bilateral_grid", "slice"}, context.rect(), 1, in, grid.on(queue), size,
                         cellsPerPixel(context.scale()));
}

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
                      .tooltip =
                          Text::tr("Compresses a scene of very high contrast, in place of the standard rendering"),
                      .keywords = Keywords::tr("tone mapping, HDR, dynamic range"),
                      .stage = Stage::Display,
                      .panel = {.section = ToolSection::Look, .order = 12},
                      .programs = {"resample", "tonemap", "reduce", "bilateral_grid"}};
        table.choice(
            &Tonemap::curve,
            {.key = "operator",
             .label = Text::tr("Style"),
             .tooltip = Text::tr("Soft is Reinhard's curve, and Contrasty a filmic one. Adaptive is Drago's, which "
                                 "goes by the brightest part")},
            {{"reinhard", Text::tr("Soft")}, {"filmic", Text::tr("Contrasty")}, {"drago", Text::tr("Adaptive")}});
        const Condition isDrago{"operator", {"drago"}};
        table.number(&Tonemap::bias, {.key = "bias",
                                      .label = Text::tr("Contrast"),
                                      .tooltip = Text::tr("Lower opens the shadows, higher gives more contrast"),
                                      .range = {0.5, 1},
                                      .isFraction = true,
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
                                        .range = {-1, 1},
                                        .isFraction = true});
        table.choice(
            &Tonemap::colour,
            {.key = "colour",
             .label = Text::tr("Colour"),
             .tooltip = Text::tr("Natural fades highlights to white. Unchanged keeps Lab's a and b as they were")},
            {{"natural", Text::tr("Natural")}, {"lab", Text::tr("Unchanged")}});
    }

    static float lwmax(Context &context, const Image &in)
    {
        Queue &queue = context.queue();
        const auto lightness = [&] { return queue.compute({"tonemap", "lightness"}, in.rect(), 1, in); };
        const auto greatest = [&](const Image &whole) { return reduce(queue, whole, Reduction::Maximum); };
        const Statistic brightest = context.shared("lwmax", 0, {lightness, greatest});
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
