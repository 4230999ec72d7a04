#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"
#include "tests/support/edits.h"

#include <cmath>

// A test that includes this has the toys as its operatorTypes(), in place of the product's.
// The toys have every kind of parameter, and do not change when the product's operators do.

namespace calotype::test {

inline OperatorType toy(const QString &id, const QString &label, Stage stage, const std::vector<Parameter> &parameters)
{
    Settings defaults{{id}};
    for (const Parameter &parameter : parameters)
        defaults.values[parameter.key] = parameter.fallback;
    OperatorType type{.id = id, .label = label, .stage = stage, .repeatable = id == "blur", .parameters = parameters};
    type.undoesToneCurve = id == "film";
    type.defaults = [=](const SourceInfo &) { return defaults; };
    type.look = [=](const Source &source) {
        Settings look = defaults;
        look.enabled = id == "display" && source.sceneReferred;
        return look;
    };
    return type;
}

inline std::vector<OperatorType> toyOperators()
{
    using Kind = Parameter::Kind;
    const auto options = [](const QString &first, const QString &second) {
        return [=] { return std::vector<Option>{{first, first.toUpper()}, {second, second.toUpper()}}; };
    };
    std::vector<OperatorType> types{
        toy("exposure", "Exposure", Stage::Scene,
            {{.key = "ev", .label = "Exposure", .range = {-18, 18}, .unit = Unit::Stops, .fallback = 0.0},
             {.key = "gain", .range = {0, 1e6}, .hidden = true, .fallback = 1.0}}),
        toy("blur", "Blur", Stage::Scene,
            {{.key = "passes",
              .label = "Passes",
              .range = {1, 5},
              .decimals = 0,
              .kind = Kind::Integer,
              .fallback = 1.0},
             {.key = "wrap", .label = "Wrap", .kind = Kind::Toggle, .fallback = false},
             {.key = "shape",
              .label = "Shape",
              .options = options("box", "disc"),
              .kind = Kind::Choice,
              .fallback = QString("box")}}),
        toy("display", "Display", Stage::Display, {}),
        toy("film", "Film", Stage::Display,
            {{.key = "stock", .options = options("slow", "fast"), .kind = Kind::Name, .fallback = QString("slow")},
             {.key = "table", .options = options("warm", "cool"), .kind = Kind::File, .fallback = QString()}})};
    types.front().changed = [](Settings &settings, const QString &, const SourceInfo &) {
        settings.values["gain"] = 2 * std::abs(std::get<double>(settings.values["ev"]));
    };
    return types;
}

inline Settings exposure(double ev)
{
    return {{"exposure"}, 1, true, {{"ev", ev}}};
}

inline Settings switched(const QString &id, bool enabled = true)
{
    return {{id}, 1, enabled};
}

inline Settings blur(double passes, bool wraps = false)
{
    return {{"blur"}, 1, true, {{"passes", passes}, {"wrap", wraps}}};
}

inline const bool toysAreInUse = [] {
    setOperatorTypes(toyOperators());
    return true;
}();

} // namespace calotype::test
