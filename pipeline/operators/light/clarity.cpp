#include "pipeline/operators/blur/blur.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/light/guided.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Clarity : PixelOperator {
    float amount = 0;
    float texture = 0;

    static void describe(Table<Clarity> &table)
    {
        table.type = {.id = "clarity",
                      .label = Text::tr("Clarity"),
                      .tooltip = Text::tr("More or less local contrast, away from strong edges"),
                      .keywords = Keywords::tr("local contrast, structure, presence, soften skin"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Basic, .order = 40, .unfolded = true},
                      .extraPrograms = {"light", "guided", "blur/grid", "blur/columns"},
                      .maskable = true};
        table.number(&Clarity::amount,
                     signedSlider("amount", Text::tr("Clarity"),
                                  Text::tr("The contrast of shapes such as clouds, folds and faces")));
        table.number(&Clarity::texture,
                     signedSlider("texture", Text::tr("Texture"),
                                  Text::tr("The contrast of small detail such as bark, cloth and skin")));
    }

    static double textureSigma(const Raster &raster)
    {
        return std::max(2.0, std::max(raster.fullSize.width(), raster.fullSize.height()) / 700.0) * raster.scale;
    }

    int margin(const Raster &raster) const override
    {
        return texture == 0 ? 0 : 2 * gaussianMargin(textureSigma(raster));
    }

    // The tones between two sizes, which leaves out the finest noise, and their mean square nearby.
    static std::pair<Image, Image> textureBand(const Context &context, const Image &in)
    {
        Queue &queue = context.queue();
        const double sigma = textureSigma(context.raster());
        const QRect rect = grown(context.rect(), gaussianMargin(sigma)) & in.rect();
        const Image tones = queue.compute({"light", "tones"}, in.rect(), 1, in);
        const Image band = queue.compute({"light", "band"}, rect, 2, gaussianBlur(queue, tones, rect, sigma / 7),
                                         gaussianBlur(queue, tones, rect, sigma));
        return {band.plane(0), gaussianBlur(queue, band.plane(1), context.rect(), sigma)};
    }

    Image render(Context &context, const Image &in) const override
    {
        if (amount == 0 && texture == 0)
            return in;
        const Image lines = amount == 0 ? Image() : toneLines(context, {"base", {0.008, 0.025}, 0.55F}, in);
        const auto [band, energy] = texture == 0 ? std::pair<Image, Image>() : textureBand(context, in);
        // Taking away more than all of the detail would turn it inside out.
        const auto strength = [](float slider) { return slider / 100 * (slider > 0 ? 1.5F : 0.8F); };
        const float shapes = strength(amount);
        return context.queue().compute({"light", "clarity"}, context.rect(), 3, in, lines, band, energy, shapes,
                                       strength(texture) * std::min(1.0F, 1 + shapes),
                                       int(!context.source().sceneReferred));
    }
};

} // namespace

OperatorType clarityType()
{
    return typeOf<Clarity>();
}

} // namespace calotype::operators
