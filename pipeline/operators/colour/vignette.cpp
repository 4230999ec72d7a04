#include "kernels/shared/colour.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Vignette : PixelOperator {
    float amount = -30;
    float size = 50;
    float feather = 60;
    float roundness = 0;
    float highlights = 30;
    float x = 0;
    float y = 0;

    static void describe(Table<Vignette> &table)
    {
        table.type = {.id = "vignette",
                      .label = Text::tr("Vignette"),
                      .tooltip = Text::tr("Darkens or lightens the edges of the cropped picture"),
                      .keywords = Keywords::tr("vignette, post-crop vignetting, dark corners"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Effects, .order = 10, .unfolded = true},
                      .programs = {"vignette"}};
        table.number(&Vignette::amount, signedSlider("amount", Text::tr("Amount"),
                                                     Text::tr("Below 0 darkens, and above 0 fades to white")));
        table.number(&Vignette::size,
                     positiveSlider("size", Text::tr("Size"), Text::tr("How much of the middle is left clear")));
        table.number(&Vignette::feather,
                     positiveSlider("feather", Text::tr("Feather"), Text::tr("How gradually it sets in")));
        const QString group = Text::tr("Advanced");
        table.number(&Vignette::roundness,
                     positiveSlider("roundness", Text::tr("Roundness"),
                                    Text::tr("From an oval of the picture's shape to a circle"), group));
        table.number(&Vignette::highlights,
                     positiveSlider("highlights", Text::tr("Keep highlights"),
                                    Text::tr("Lets bright things shine through the darkening"), group));
        table.number(&Vignette::x,
                     signedSlider("x", Text::tr("Across"), Text::tr("Moves the middle to the right"), group));
        table.number(&Vignette::y, signedSlider("y", Text::tr("Down"), Text::tr("Moves the middle down"), group));
    }

    Image render(Context &context, const Image &in) const override
    {
        if (amount == 0)
            return in;
        // Distances are 1 at the corners.
        const QSizeF half = QSizeF(context.raster().fullSize) * context.scale() / 2;
        const auto perRadius = [&](double side) {
            return float(1 /
                         std::lerp(side * std::sqrt(2.0), std::hypot(half.width(), half.height()), roundness / 100.0));
        };
        const float middle = 0.35F + 0.7F * size / 100;
        const float spread = middle * (0.01F + 0.99F * feather / 100);
        const kernels::Oval oval{float(half.width() * (1 + x / 100)),
                                 float(half.height() * (1 + y / 100)),
                                 perRadius(half.width()),
                                 perRadius(half.height()),
                                 middle - spread,
                                 middle + spread};
        return context.map("vignette", in, oval, amount / 100, highlights / 100);
    }
};

} // namespace

OperatorType vignetteType()
{
    return typeOf<Vignette>();
}

} // namespace calotype::operators
