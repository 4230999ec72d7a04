#include "pipeline/develop/development.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/lens/measurement.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct FringesOperator : RawOperator {
    float amount = 100;
    QString measurement{};

    static void describe(Table<FringesOperator> &table)
    {
        table.type = {
            .id = "fringes",
            .label = Text::tr("Chromatic aberration"),
            .tooltip = Text::tr("Removes the colour fringes that it measures on a raw's edges, with no lens profile"),
            .keywords = Keywords::tr("chromatic aberration, CA, colour fringes, defringe, purple fringing"),
            .stage = Stage::Raw,
            .panel = {.section = ToolSection::Optics, .order = 30, .unfolded = true},
            .extraPrograms = {"fringes"}};
        Parameter share = positiveSlider("amount", Text::tr("Amount"), Text::tr("How much of the fringes to remove"));
        share.form = Parameter::Form::LensProfile;
        table.number(&FringesOperator::amount, share);
        table.data(&FringesOperator::measurement,
                   {.key = "measurement", .hidden = true, .measured = true, .check = lens::Measurement::fromJson});
    }

    void setDefaults(const SourceInfo &source) override { measurement = lens::Measurement::jsonFor(source); }

    // What the camera states of its own lens comes first.
    bool setDefaultLook(const Source &source) override
    {
        return lens::Measurement::inUse(measurement, source) != Fringes() && !source.sensor->lens->builtIn.hasFringes();
    }

    void configure(Development &development, const Source &source) const override
    {
        development.fringes = lens::Measurement::inUse(measurement, source);
        for (Fringes::Terms *terms : {&development.fringes.red, &development.fringes.blue})
            for (double &term : *terms)
                term *= amount / 100;
    }
};

} // namespace

OperatorType fringesType()
{
    return typeOf<FringesOperator>();
}

} // namespace calotype::operators
