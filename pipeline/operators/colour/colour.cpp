#include "pipeline/operators/colour/gamut.h"
#include "pipeline/operators/sliders.h"

namespace calotype::operators {

struct Colour {
    float vibrance = 0;
    float saturation = 0;
    Gamut gamut = Gamut::Srgb;

    static void describe(Table<Colour> &table)
    {
        table.type = {"colour", Text::tr("Colour"),
                      Text::tr("Stronger or weaker colours, of the same hue and lightness"), Stage::Grading};
        table.number(&Colour::vibrance, eitherWay("vibrance", Text::tr("Vibrance"),
                                                  Text::tr("Acts most on muted colours, and spares skin")));
        table.number(&Colour::saturation,
                     eitherWay("saturation", Text::tr("Saturation"), Text::tr("Acts on all colours")));
        describeGamut(table, &Colour::gamut);
    }

    Image render(Context &context, const Image &in) const
    {
        if (vibrance == 0 && saturation == 0)
            return in;
        return context.queue().compute({"colour_tools", "colour"}, context.rect(), 3, in, vibrance / 100,
                                       saturation / 100, matrixOf(gamut));
    }
};

template OperatorType typeOf<Colour>();

} // namespace calotype::operators
