#include "pipeline/develop/development.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {

struct WhiteBalance {
    float temperature = 6500;
    float tint = 10;

    static constexpr Range tints{-150, 150};

    static void describe(Table<WhiteBalance> &table)
    {
        table.type = {"white_balance", Text::tr("White balance"),
                      Text::tr("The light to make neutral. It starts as the camera set it"), Stage::Raw};
        table.number(&WhiteBalance::temperature, {.key = "temperature",
                                                  .label = Text::tr("Temperature"),
                                                  .tooltip = Text::tr("Higher makes the picture warmer"),
                                                  .range = {Temperature::lowest, Temperature::highest},
                                                  .softRange = Range{2000, 14000},
                                                  .unit = Unit::Kelvin,
                                                  .travel = Parameter::Travel::Logarithmic,
                                                  .decimals = 0});
        table.number(&WhiteBalance::tint, {.key = "tint",
                                           .label = Text::tr("Tint"),
                                           .tooltip = Text::tr("Higher makes the picture more magenta, lower greener"),
                                           .range = tints,
                                           .softRange = Range{-75, 75},
                                           .decimals = 1});
    }

    void adapt(const Source &source)
    {
        const Temperature light = lightAsShot(source);
        temperature = float(light.kelvin);
        tint = float(std::clamp(light.tint, tints.low, tints.high));
    }

    void configure(Development &development, const Source &) const { development.light = {temperature, tint}; }
};

template OperatorType typeOf<WhiteBalance>();

} // namespace calotype::operators
