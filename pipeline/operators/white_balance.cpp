#include "pipeline/develop/development.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

double numberIn(const Settings &settings, const QString &key, double otherwise)
{
    const auto found = settings.values.find(key);
    const double *number = found == settings.values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? *number : otherwise;
}

struct WhiteBalance : RawOperator {
    enum class Preset { AsShot, Daylight, Cloudy, Shade, Tungsten, Fluorescent, Flash, Custom };

    Preset preset = Preset::Custom;
    float temperature = 6500;
    float tint = 10;

    static constexpr Range kelvins{Temperature::lowest, Temperature::highest};
    static constexpr Range tints{-150, 150};

    static void describe(Table<WhiteBalance> &table)
    {
        table.type = {.id = "white_balance",
                      .label = Text::tr("White balance"),
                      .tooltip = Text::tr("The light to make neutral. It starts as the camera set it"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Basics, .order = 10, .unfolded = true},
                      .scope = Scope::SameShoot};
        table.choice(&WhiteBalance::preset,
                     {.key = "preset",
                      .label = Text::tr("Preset"),
                      .tooltip = Text::tr("Sets the temperature and the tint for a kind of light"),
                      .form = Parameter::Form::WhiteBalance},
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
                                                  .range = kelvins,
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

    void setDefaults(const SourceInfo &source) override
    {
        preset = Preset::AsShot;
        updateRelated("preset", source);
    }

    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        if (key != "preset") {
            preset = Preset::AsShot;
            while (preset != Preset::Custom && lightFor(preset, source) != std::pair(temperature, tint))
                preset = Preset(int(preset) + 1);
        } else if (preset != Preset::Custom) {
            std::tie(temperature, tint) = lightFor(preset, source);
        }
    }

    // A finished picture has been balanced already, so its temperatures are not those of the scene. Between it and a
    // raw, what is copied is the shift from the default: in reciprocal temperature, where equal steps look equal.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &how) const override
    {
        Settings result = how.targetDefaults;
        if (const auto light = settings.values.find("preset");
            light != settings.values.end() && light->second == result.values.at("preset"))
            return result;
        if (!how.changesKind)
            return settings;
        if (!how.sourceDefaults)
            return {};
        const auto shifted = [&](auto measure) {
            return measure(how.targetDefaults) + measure(settings) - measure(*how.sourceDefaults);
        };
        const double reciprocal = shifted([](const Settings &each) { return 1 / numberIn(each, "temperature", 6500); });
        const double newTint = shifted([](const Settings &each) { return numberIn(each, "tint", 0); });
        result.values["temperature"] = 1 / std::clamp(reciprocal, 1 / kelvins.high, 1 / kelvins.low);
        result.values["tint"] = std::clamp(newTint, tints.low, tints.high);
        result.values["preset"] = QString("custom");
        result.enabled = true;
        return result;
    }

    // A preset overrides the numbers, so that "as shot" means the same when it is copied to another photo.
    void configure(Development &development, const Source &source) const override
    {
        if (preset == Preset::AsShot)
            return;
        const auto [kelvin, shift] = preset == Preset::Custom ? std::pair(temperature, tint) : lightFor(preset, source);
        development.light = {kelvin, shift};
    }
};

} // namespace

OperatorType whiteBalanceType()
{
    return typeOf<WhiteBalance>();
}

} // namespace calotype::operators
