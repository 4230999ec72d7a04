#include "pipeline/sidecar/preset_amount.h"

#include "pipeline/edit/operator_type.h"
#include "pipeline/operators/curves/curve.h"
#include "pipeline/sidecar/setting_sets.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <complex>

namespace calotype {
namespace {

// The parameter at whose 0 a tool that does not start neutral does nothing. Null if there is none.
const Parameter *strengthOf(const OperatorType &type)
{
    if (startsNeutral(type))
        return nullptr;
    if (type.id == "blur")
        return type.parameter("radius");
    for (const QString &key : QStringList{"amount", "source_opacity", "opacity", "strength"})
        if (const Parameter *parameter = type.parameter(key))
            return parameter;
    return nullptr;
}

double between(const Parameter &parameter, double from, double to, double amount)
{
    // Equal steps of reciprocal temperature look equal.
    const double value = parameter.unit == Unit::Kelvin
                             ? 1 / std::max(std::lerp(1 / from, 1 / to, amount), 1 / parameter.range.high)
                             : std::lerp(from, to, amount);
    return std::clamp(std::round(value * 1e4) / 1e4 + 0.0, parameter.range.low, parameter.range.high);
}

Curve between(const Curve &from, const Curve &to, double amount)
{
    Curve result = to;
    for (const QPointF &point : from.points) {
        const auto isNear = [&](const QPointF &other) { return std::abs(other.x() - point.x()) < 0.02; };
        if (std::ssize(result.points) < Curve::mostPoints && std::ranges::none_of(result.points, isNear))
            result.points.push_back(point);
    }
    std::ranges::sort(result.points, {}, &QPointF::x);
    for (QPointF &point : result.points)
        point.setY(std::clamp(std::lerp(from.at(point.x()), to.at(point.x()), amount), 0.0, 1.0));
    return result;
}

QString curvesBetween(const QString &from, const QString &to, double amount)
{
    const CurveSet start = CurveSet::parse(from);
    CurveSet set = CurveSet::parse(to);
    for (std::size_t index = 0; index < set.curves.size(); ++index)
        if (set.curves[index] != start.curves[index])
            set.curves[index] = between(start.curves[index], set.curves[index], amount);
    return set.toJson();
}

// Along the straight line between the two on the colour wheel, so that one tint fades as the other comes.
void blendTint(const QString &name, const Settings &before, const Settings &wanted, double amount, Settings &result)
{
    const QString hue = name + "_hue";
    const QString strength = name + "_strength";
    const auto colourIn = [&](const Settings &settings) {
        return std::get<double>(settings.values.at(strength)) *
               std::polar(1.0, qDegreesToRadians(std::get<double>(settings.values.at(hue))));
    };
    const std::complex<double> colour = (1 - amount) * colourIn(before) + amount * colourIn(wanted);
    const double most = findOperatorType(result.instance.id)->parameter(strength)->range.high;
    result.values[strength] = std::min(std::round(std::abs(colour) * 1e4) / 1e4, most);
    if (std::abs(colour) > 1e-4)
        result.values[hue] = std::fmod(std::round((qRadiansToDegrees(std::arg(colour)) + 360) * 100), 36000) / 100;
}

// A hue goes round, and is blended with its tint's strength. A film's format is one of a list.
bool isGradual(const Parameter &parameter)
{
    return parameter.kind == Parameter::Kind::Number && parameter.stops.empty() && !parameter.hidden &&
           parameter.range != Range{0, 360};
}

} // namespace

Settings withAmount(const Settings &before, Settings after, double amount)
{
    const OperatorType *type = findOperatorType(after.instance.id);
    if (amount == 1 || !type || !after.enabled || type->id == "crop" || after.version != type->version ||
        before.version != type->version)
        return after;
    const auto differs = [&](const Parameter &each) { return before.values.at(each.key) != after.values.at(each.key); };
    const bool isAnother = !before.enabled || std::ranges::any_of(type->parameters, [&](const Parameter &each) {
        return each.kind == Parameter::Kind::File && differs(each);
    });
    if (const Parameter *strength = strengthOf(*type); strength && isAnother) {
        Value &value = after.values.at(strength->key);
        value = between(*strength, 0, std::get<double>(value), amount);
        return after;
    }
    if (type->id == "white_balance") {
        if (toText(after.values.at("preset")) == "auto")
            return after;
        after.values["preset"] = QString("custom");
    }
    const Settings wanted = after;
    for (const Parameter &parameter : type->parameters) {
        if (!differs(parameter))
            continue;
        const Value &start = before.values.at(parameter.key);
        Value &value = after.values.at(parameter.key);
        if (parameter.form == Parameter::Form::Curves)
            value = curvesBetween(toText(start), toText(value), amount);
        else if (isGradual(parameter))
            value = between(parameter, std::get<double>(start), std::get<double>(value), amount);
    }
    for (const Parameter &parameter : type->parameters)
        if (const QString name = parameter.key.section('_', 0, -2);
            parameter.key.endsWith("_hue") && type->parameter(name + "_strength") && differs(parameter))
            blendTint(name, before, wanted, amount, after);
    return after;
}

} // namespace calotype
