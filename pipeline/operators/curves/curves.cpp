#include "kernels/shared/colour.h"
#include "pipeline/operators/curves/curve.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct CurvesOperator : PixelOperator {
    QString points;

    static void describe(Table<CurvesOperator> &table)
    {
        table.type = {.id = "curves",
                      .label = Text::tr("Curves"),
                      .tooltip = Text::tr("Reshapes the tones of all channels, or of each"),
                      .keywords = Keywords::tr("tone curve, point curve, S-curve, levels, fade, targeted adjustment"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Colour, .order = 10, .unfolded = true},
                      .programs = {"curves"},
                      .maskable = true};
        table.data(&CurvesOperator::points,
                   {.key = "points",
                    .label = Text::tr("Points"),
                    .tooltip = Text::tr("What each tone becomes, from black at 0 to white at 1"),
                    .form = Parameter::Form::Curves,
                    .check = CurveSet::parse});
    }

    Image render(Context &context, const Image &in) const override
    {
        const CurveSet set = CurveSet::parse(points);
        std::vector<float> pieces;
        kernels::CurveStarts starts{};
        for (std::size_t channel = 0; channel < set.curves.size(); ++channel) {
            if (set.curves[channel] != Curve())
                std::ranges::copy(set.curves[channel].pieces(), std::back_inserter(pieces));
            starts.at[channel + 1] = int(pieces.size());
        }
        if (pieces.empty())
            return in;
        const Buffer table = context.queue().table(hashOf(QString("curves"), points), [&] { return pieces; });
        return context.map("curves", in, table, starts, srgbCurve);
    }
};

} // namespace

OperatorType curvesType()
{
    return typeOf<CurvesOperator>();
}

} // namespace calotype::operators
