#include "pipeline/library/turns.h"

#include "pipeline/edit/operator_type.h"
#include "pipeline/operators/crop/framing.h"

namespace calotype {
namespace {

// The crop's values that turn or flip what is seen, crop and all.
std::map<QString, Value> valuesAfter(Turn turn, const Settings &crop)
{
    // A newer version's value may be of another type.
    const auto value = [&](const QString &key) {
        const Value &fallback = findOperatorType(crop.instance.id)->parameter(key)->fallback;
        return crop.values.at(key).index() == fallback.index() ? crop.values.at(key) : fallback;
    };
    // Adding zero turns a negative zero into a plain one.
    const auto times = [&](double sign, const QString &key) { return sign * std::get<double>(value(key)) + 0.0; };
    if (turn == Turn::FlipHorizontally)
        return {{"flip_horizontal", !std::get<bool>(value("flip_horizontal"))},
                {"angle", times(-1, "angle")},
                {"shear", times(-1, "shear")},
                {"horizontal", times(-1, "horizontal")},
                {"x", times(-1, "x")}};
    if (turn == Turn::FlipVertically)
        return {{"flip_vertical", !std::get<bool>(value("flip_vertical"))},
                {"angle", times(-1, "angle")},
                {"shear", times(-1, "shear")},
                {"vertical", times(-1, "vertical")},
                {"y", times(-1, "y")}};

    const int sign = turn == Turn::Right ? 1 : -1;
    const std::optional<QSizeF> sides = crop::sidesOf(toText(value("ratio")));
    return {{"turns", double((int(times(1, "turns")) + sign + 4) % 4)},
            {"horizontal", times(sign, "vertical")},
            {"vertical", times(-sign, "horizontal")},
            {"shear", times(-1, "shear")},
            {"x", times(-sign, "y")},
            {"y", times(sign, "x")},
            {"width", value("height")},
            {"height", value("width")},
            {"flip_horizontal", value("flip_vertical")},
            {"flip_vertical", value("flip_horizontal")},
            {"ratio", sides ? Value(crop::ratioOf(sides->transposed())) : value("ratio")}};
}

} // namespace

void applyTurn(Turn turn, Edit &edit, const SourceInfo &source)
{
    Settings crop = (edit.isActive({"crop"}) ? edit : Edit()).settingsFor({"crop"}, source);
    for (const auto &[key, value] : valuesAfter(turn, crop))
        crop.values[key] = value;
    crop.enabled = true;
    edit.set(std::move(crop));
}

} // namespace calotype
