#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// Grain without a film's colours. It comes after sharpening, which would make it harsh.
struct Grain : PixelOperator {
    float amount = 25;
    float size = 25;
    float roughness = 50;

    static void describe(Table<Grain> &table)
    {
        table.type = {.id = "grain",
                      .label = Text::tr("Grain"),
                      .tooltip = Text::tr("Adds grain, and leaves the colours as they are. Judge it at 100%"),
                      .keywords = Keywords::tr("grain, film grain, add noise"),
                      .stage = Stage::Sharpening,
                      .panel = {.section = ToolSection::Effects, .order = 15, .unfolded = true},
                      .programs = {"grain"}};
        table.number(&Grain::amount, positiveSlider("amount", Text::tr("Amount"), Text::tr("How much grain is added")));
        table.number(&Grain::size, positiveSlider("size", Text::tr("Size"), Text::tr("From fine to coarse")));
        table.number(&Grain::roughness,
                     positiveSlider("roughness", Text::tr("Roughness"), Text::tr("From even to clumped")));
    }

    Image render(Context &context, const Image &in) const override
    {
        if (amount == 0)
            return in;
        // In pixels. It follows the photo's size, so that prints of one size have the same grain.
        const QSize photo = context.source().size();
        const double fine = std::max(1.0, std::max(photo.width(), photo.height()) / 4000.0 * std::exp2(size / 50.0));
        const double coarse = 2.3 * fine;
        // Zoomed out, a pixel is the mean of several grains.
        const auto shown = [&](double width, double share) {
            return float(0.09 * amount / 100 * std::sqrt(share) * std::min(1.0, width * context.scale()));
        };
        const double clumped = 0.5 * roughness / 100;
        return context.map("grain", in, float(1 / (fine * context.scale())), shown(fine, 1 - clumped),
                           float(1 / (coarse * context.scale())), shown(coarse, clumped));
    }
};

} // namespace

OperatorType grainType()
{
    return typeOf<Grain>();
}

} // namespace calotype::operators
