#include "pipeline/develop/development.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"
#include "pipeline/operators/track_colours.h"

namespace calotype::operators {
namespace {

double numberIn(const Settings &settings, const QString &key, double otherwise)
{
    const auto found = settings.values.find(key);
    const double *number = found == settings.values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? *number : otherwise;
}

struct WhiteBalance : RawOperator {
    enum class Preset { AsShot, Auto, Daylight, Cloudy, Shade, Tungsten, Fluorescent, Flash, Custom };

    Preset preset = Preset::Custom;
    float temperature = 6500;
    float tint = 10;
    float red = 0;
    float blue = 0;
    bool isEstimated = false; // Whether Auto's numbers are this photo's.

    static constexpr Range kelvins{Temperature::lowest, Temperature::highest};
    static constexpr Range tints{-WhitePoint::mostTint, WhitePoint::mostTint};
    static constexpr Range stops{-WhitePoint::mostStops, WhitePoint::mostStops};

    static void describe(Table<WhiteBalance> &table)
    {
        table.type = {.id = "white_balance",
                      .label = Text::tr("White balance"),
                      .tooltip = Text::tr("The light to make neutral. It starts as the camera set it"),
                      .keywords = Keywords::tr("white balance, WB, kelvin, colour cast, eyedropper, grey card"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Basic, .order = 10, .unfolded = true},
                      .version = 2,
                      .scope = Scope::SameShoot};
        table.choice(&WhiteBalance::preset,
                     {.key = "preset",
                      .label = Text::tr("Preset"),
                      .tooltip = Text::tr("Sets the temperature and the tint for a kind of light"),
                      .form = Parameter::Form::WhiteBalance},
                     {{"as_shot", Text::tr("As shot")},
                      {"auto", Text::tr("Auto", "a white balance that is estimated from the picture")},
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
                                                  .decimals = 0,
                                                  .trackColours = tracks::between(tracks::blue, tracks::yellow)});
        table.number(&WhiteBalance::tint, {.key = "tint",
                                           .label = Text::tr("Tint"),
                                           .tooltip = Text::tr("Higher makes the picture more magenta, lower greener"),
                                           .range = tints,
                                           .softRange = Range{-75, 75},
                                           .decimals = 1,
                                           .trackColours = tracks::between(tracks::green, tracks::magenta)});
        const auto beyond = [](const QString &key, const QString &label, unsigned less, unsigned more) {
            return Parameter{.key = key,
                             .label = label,
                             .tooltip =
                                 Text::tr("For a light beyond temperature and tint, as under water or in infrared"),
                             .range = stops,
                             .softRange = Range{-3, 3},
                             .unit = Unit::Stops,
                             .trackColours = tracks::between(less, more),
                             .group = Text::tr("Extreme light")};
        };
        table.number(&WhiteBalance::red, beyond("red", Text::tr("Red"), tracks::cyan, tracks::red));
        table.number(&WhiteBalance::blue, beyond("blue", Text::tr("Blue"), tracks::yellow, tracks::blue));
        table.toggle(&WhiteBalance::isEstimated, {.key = "estimated", .hidden = true, .measured = true});
    }

    void upgrade(std::map<QString, QString> &values, int /*from*/) const override
    {
        values["red"] = values["blue"] = "0";
    }

    // The fixed ones are about the CIE's illuminants D55, D65, D75, A and F2, and a black body.
    static WhitePoint lightFor(Preset preset, const SourceInfo &source)
    {
        static constexpr std::array<Temperature, 6> fixed{
            {{5500, 10}, {6500, 10}, {7500, 10}, {2850, 0}, {4200, 5}, {5500, 0}}};
        if (preset == Preset::AsShot)
            return whitePointAsShot(source);
        return preset == Preset::Auto ? estimateWhitePoint(source)
                                      : WhitePoint{fixed[int(preset) - int(Preset::Daylight)]};
    }

    static std::tuple<float, float, float, float> numbersOf(const WhitePoint &light)
    {
        return {float(light.kelvin), float(light.tint), float(light.red), float(light.blue)};
    }

    void take(Preset wanted, const SourceInfo &source)
    {
        std::tie(temperature, tint, red, blue) = numbersOf(lightFor(wanted, source));
        preset = wanted;
    }

    void setDefaults(const SourceInfo &source) override { take(Preset::AsShot, source); }

    bool setDefaultLook(const Source &source) override
    {
        if (!source.sensor || source.sensor->hasWhiteBalance || source.sensor->isMonochrome)
            return false;
        take(Preset::Auto, source);
        isEstimated = true;
        return true;
    }

    // The key is empty when the settings have come from another photo.
    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        if (key == "preset" || key.isEmpty()) {
            if (preset != Preset::Custom)
                take(preset, source);
        } else {
            if (preset == Preset::AsShot && (key == "temperature" || key == "tint"))
                std::tie(std::ignore, std::ignore, red, blue) = numbersOf(whitePointAsShot(source));
            preset = Preset::AsShot;
            while (preset != Preset::Custom && (preset == Preset::Auto || numbersOf(lightFor(preset, source)) !=
                                                                              std::tie(temperature, tint, red, blue)))
                preset = Preset(int(preset) + 1);
        }
        isEstimated = preset == Preset::Auto;
    }

    // A finished picture has been balanced already, so its temperatures are not those of the scene. Between it and a
    // raw, what is copied is the shift from the default: in reciprocal temperature, where equal steps look equal.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &how) const override
    {
        Settings result = how.targetDefaults;
        const auto light = settings.values.find("preset");
        const Value name = light == settings.values.end() ? Value() : light->second;
        if (name == result.values.at("preset"))
            return result;
        if (!how.changesKind || name == Value(QString("auto")))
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

    // Any preset but Auto overrides the numbers, so that "as shot" means the same when it is copied to another photo.
    void configure(Development &development, const Source &source) const override
    {
        if (preset == Preset::AsShot)
            return;
        const bool hasOwnNumbers = preset == Preset::Custom || (preset == Preset::Auto && isEstimated);
        development.light = hasOwnNumbers ? WhitePoint{{temperature, tint}, red, blue} : lightFor(preset, source);
    }
};

} // namespace

OperatorType whiteBalanceType()
{
    return typeOf<WhiteBalance>();
}

} // namespace calotype::operators
