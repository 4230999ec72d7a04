#include "pipeline/colour/camera_profile.h"
#include "pipeline/operators/blur/blur.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// An unsharp mask on the square root of luminance, which leaves colours alone and treats shadows and highlights alike.
struct Sharpen : PixelOperator {
    float amount = 0.5F;
    float radius = 1;
    float threshold = 0.5F;

    static void describe(Table<Sharpen> &table)
    {
        table.type = {.id = "sharpen",
                      .label = Text::tr("Sharpening"),
                      .tooltip = Text::tr("Crisper edges and fine detail. Judge it at 100%"),
                      .keywords = Keywords::tr("sharpening, sharpness, unsharp mask"),
                      .stage = Stage::Sharpening,
                      .panel = {.section = ToolSection::Detail, .order = 10, .unfolded = true},
                      .programs = {"sharpen", "blur/direct"},
                      .maskable = true};
        table.number(&Sharpen::amount, {.key = "amount",
                                        .label = Text::tr("Amount"),
                                        .tooltip = Text::tr("How much fine detail is added"),
                                        .range = {0, 8},
                                        .softRange = Range{0, 3},
                                        .isFraction = true});
        table.number(&Sharpen::radius, {.key = "radius",
                                        .label = Text::tr("Radius"),
                                        .tooltip = Text::tr("The size of the detail to bring out"),
                                        .range = {0.3, 20},
                                        .softRange = Range{0.4, 3},
                                        .unit = Unit::Pixels});
        table.number(&Sharpen::threshold, {.key = "threshold",
                                           .label = Text::tr("Threshold"),
                                           .tooltip = Text::tr("Spares differences smaller than this, such as noise"),
                                           .range = {0, 20},
                                           .softRange = Range{0, 5},
                                           .unit = Unit::Percent,
                                           .decimals = 1});
    }

    bool setDefaultLook(const Source &source) override
    {
        amount = 1;
        return source.sensor && (!source.sensor->profile || source.sensor->profile->wantsSharpening);
    }

    int margin(const Raster &raster) const override { return gaussianMargin(radius * raster.scale); }

    Image render(Context &context, const Image &in) const override
    {
        if (margin(context.raster()) == 0)
            return in;
        Queue &queue = context.queue();
        const Image &alpha = context.alpha();
        const Image tone = queue.compute({"sharpen", "perceived_tone"}, in.rect(), alpha.isNull() ? 1 : 2, in, alpha);
        const Image blurred = gaussianBlur(queue, tone, context.rect(), radius * context.scale());
        return context.map("sharpen", in, blurred, amount, threshold / 100);
    }
};

} // namespace

OperatorType sharpenType()
{
    return typeOf<Sharpen>();
}

} // namespace calotype::operators
