#include "pipeline/operators/table.h"

namespace calotype::operators {

struct Exposure {
    float ev = 0;

    static void describe(Table<Exposure> &table)
    {
        table.type = {"exposure", Text::tr("Exposure"), Text::tr("More or less light on the whole scene"),
                      Stage::Scene};
        table.number(&Exposure::ev, {.key = "ev",
                                     .label = Text::tr("Exposure"),
                                     .tooltip = Text::tr("Each stop doubles the light"),
                                     .range = {-18, 18},
                                     .softRange = Range{-4, 4},
                                     .unit = Unit::Stops});
    }

    Image render(Context &context, const Image &in) const { return context.map("exposure", in, std::exp2(ev)); }
};

template OperatorType typeOf<Exposure>();

} // namespace calotype::operators
