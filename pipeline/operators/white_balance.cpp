#include "pipeline/develop/development.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {

struct WhiteBalance {
    enum class Preset { AsShot, Daylight, Cloudy, Shade, Tungsten, Fluorescent, Flash, Custom };

    Preset preset = Preset::Custom;
    float temperature = 6500;
    float tint = 10;

    static constexpr Range tints{-150, 150};

    static void describe(Table<WhiteBalance> &table)
    {
        table.type = {"white_balance", Text::tr("White balance"),
                      Text::tr("The light to make neutral. It starts as the camera set it"), Stage::Raw};
        table.choice(&WhiteBalance::preset,
                     {.key = "preset",
                      .label = Text::tr("Preset"),
                      .tooltip = Text::tr("Sets the temperature and the tint for a kind of light")},
                     {{"as_shot", Text::tr("As shot")},
                      {"daylight", Text::tr("Daylight")},
                      {"cloudy", Text::tr("Cloudy")},
                      {"shade", Text::tr("Shade")},
                      {"tungsten", Text::tr("Tungsten")},
                      {"fluorescent", Text::tr("Fluorescent")},
                      {"flash", Text::tr("Flash")},
                      {"custom", Text::tr("Custom")}});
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

    // The fixed ones are about the CIE's illuminants D55, D65, D75, A and F2, and a black body.
    static std::pair<float, float> lightFor(Preset preset, const SourceInfo &source)
    {
        static constexpr std::array<std::pair<float, float>, 6> fixed{
            {{5500, 10}, {6500, 10}, {7500, 10}, {2850, 0}, {4200, 5}, {5500, 0}}};
        if (preset != Preset::AsShot)
            return fixed[int(preset) - 1];
        const Temperature light = lightAsShot(source);
        return {float(light.kelvin), float(std::clamp(light.tint, tints.low, tints.high))};
    }

    void adapt(const SourceInfo &source)
    {
        preset = Preset::AsShot;
        follow("preset", source);
    }

    void follow(const QString &key, const SourceInfo &source)
    {
        if (key != "preset") {
            preset = Preset::AsShot;
            while (preset != Preset::Custom && lightFor(preset, source) != std::pair(temperature, tint))
                preset = Preset(int(preset) + 1);
        } else if (preset != Preset::Custom) {
            std::tie(temperature, tint) = lightFor(preset, source);
        }
    }

    // A preset counts for more than the numbers, so that "as shot" means the same when it is copied to another photo.
    void configure(Development &development, const Source &source) const
    {
        if (preset == Preset::AsShot)
            return;
        const auto [kelvin, shift] = preset == Preset::Custom ? std::pair(temperature, tint) : lightFor(preset, source);
        development.light = {kelvin, shift};
    }
};

template OperatorType typeOf<WhiteBalance>();

} // namespace calotype::operators
