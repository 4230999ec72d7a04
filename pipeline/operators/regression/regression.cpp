#include "pipeline/develop/developer.h"
#include "pipeline/operators/regression/denoiser.h"
#include "pipeline/operators/regression/noise.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// A first-order fit of colour to guide features, weighted by non-local means. After Lukas Stockner's denoiser for
// Cycles in Blender 2.79, which builds on Moon et al. (2014) and Bitterli et al. (2016).
struct Regression : PixelOperator {
    static constexpr int fireflyRadius = 2;

    float strength = 0.5F;
    float luma = 0.85F;
    float chroma = 1;
    int radius = 8;
    float pcaThreshold = 0.1F;

    static void describe(Table<Regression> &table)
    {
        table.type = {.id = "regression",
                      .label = Text::tr("Classic noise reduction"),
                      .tooltip = Text::tr(
                          "Local regression, which Noise reduction uses for finished pictures, with all its settings"),
                      .stage = Stage::Denoise,
                      .panel = {.section = ToolSection::Detail, .order = 20, .onlyIfUsed = true},
                      .programs = {"regression", "regression_noise", "regression_prefilter"},
                      .maskable = true,
                      .costly = true};
        table.number(&Regression::strength,
                     {.key = "strength",
                      .label = Text::tr("Strength"),
                      .tooltip = Text::tr("Halfway, it goes by the noise that it measured. Higher smooths more"),
                      .range = {0, 1},
                      .isFraction = true});
        table.number(
            &Regression::luma,
            {.key = "luma",
             .label = Text::tr("Luminance"),
             .tooltip = Text::tr("How much of the grain is removed. Leaving a little keeps skin and stone natural"),
             .range = {0, 1},
             .isFraction = true});
        table.number(&Regression::chroma, {.key = "chroma",
                                           .label = Text::tr("Colour"),
                                           .tooltip = Text::tr("How much of the colour noise is removed"),
                                           .range = {0, 1},
                                           .isFraction = true});
        table.number(&Regression::radius,
                     {.key = "radius",
                      .label = Text::tr("Radius"),
                      .tooltip = Text::tr("How far it looks for similar pixels. Larger is smoother and slower"),
                      .range = {2, 16},
                      .unit = Unit::Pixels,
                      .group = Text::tr("Advanced")});
        table.number(&Regression::pcaThreshold,
                     {.key = "pca_threshold",
                      .label = Text::tr("Detail threshold"),
                      .tooltip = Text::tr("Texture fainter than this, as a share of the noise, is not followed"),
                      .range = {0.01, 2},
                      .travel = Parameter::Travel::Logarithmic,
                      .isFraction = true,
                      .group = Text::tr("Advanced")});
    }

    // A 3D render has no grain worth keeping.
    void setDefaults(const SourceInfo &source) override
    {
        if (source.hasPasses)
            luma = 1;
    }

    regression::Denoiser denoiserFor(const Raster &raster) const { return {{radius, pcaThreshold}, raster.scale}; }

    int margin(const Raster &raster) const override { return denoiserFor(raster).margin() + fireflyRadius; }

    // The input in the basis. A 3D render gets its passes added and its fireflies removed. In a photo such points
    // are stars, so they stay.
    Image prepared(const Context &context, const Image &in, const regression::NoiseProfile &profile) const
    {
        Queue &queue = context.queue();
        const Source &source = context.source();
        const QRect rect = grown(context.rect(), margin(context.raster()));
        if (!source.hasPasses)
            return regression::toBasis(queue, source, in, {}, rect);
        const Image passes = developPasses(queue, source, {in.rect(), context.scale()});
        const Image all = regression::toBasis(queue, source, in, passes, rect);
        return queue.compute({"regression", "pull_fireflies"}, grown(rect, -fireflyRadius), all.planes(), all,
                             profile.at(-std::log2(context.scale())));
    }

    Image render(Context &context, const Image &in) const override
    {
        using namespace regression;
        Queue &queue = context.queue();
        const NoiseProfile profile = NoiseProfile::of(context);
        const Denoiser denoiser = denoiserFor(context.raster());
        const Image noisy = prepared(context, in, profile);
        const Image denoised = denoiser.denoised(queue, noisy, context.rect(), profile, std::exp2(8 * strength - 4));
        return fromBasis(queue, context.source(), noisy, denoised, luma, chroma);
    }
};

} // namespace

OperatorType regressionType()
{
    return typeOf<Regression>();
}

} // namespace calotype::operators
