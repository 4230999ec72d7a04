#include "tests/support/operator_cases.h"

#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <cmath>

namespace calotype::test {

using Kind = Parameter::Kind;

double rampAlpha(int x, int y)
{
    return 0.2 + 0.8 * ((x + 2 * y) % 40) / 39.0;
}

std::vector<Value> extremesOf(const Parameter &parameter)
{
    if (parameter.hidden || parameter.kind == Kind::File || parameter.kind == Kind::Name ||
        parameter.kind == Kind::Data)
        return {};
    if (parameter.kind == Kind::Toggle)
        return {false, true};
    if (parameter.kind != Kind::Choice)
        return {parameter.range.low, parameter.range.high};
    const QStringList keys = parameter.optionKeys();
    return {keys.begin(), keys.end()};
}

Edit only(const Settings &settings)
{
    Edit edit;
    edit.set(settings);
    return edit;
}

OperatorCases::OperatorCases()
{
    Exporter(sharedEngine())
        .save(makeSource({61, 43}, busyScene, rampAlpha), {}, m_folder.filePath("layer.png"), {.format = "png"});
    putBytes(m_folder.filePath("look.cube"), "LUT_1D_SIZE 3\nLUT_3D_SIZE 2\n0 0 0\n.4 .5 .6\n1 1 1\n"
                                             "0 0 .1\n.9 0 0\n0 .8 0\n1 1 0\n0 .2 1\n1 0 1\n0 1 1\n1 1 .9\n");
}

Settings OperatorCases::usual(const OperatorType &type, const Source &source) const
{
    Settings settings = type.defaults(source);
    settings.enabled = true;
    for (const Parameter &parameter : type.parameters)
        if (parameter.kind == Kind::File && !parameter.options)
            settings.values[parameter.key] = m_folder.filePath(type.id == "lut" ? "look.cube" : "layer.png");
    if (type.id == "curves")
        settings.values["points"] = QString(R"({"rgb":[[0,0],[0.3,0.2],[1,1]],"blue":[[0.1,0.1],[1,0.9]]})");
    return settings;
}

std::vector<Settings> OperatorCases::variations(const OperatorType &type, const Source &source) const
{
    std::vector<Settings> all{usual(type, source)};
    for (std::size_t turn = 0; turn < 3; ++turn) {
        Settings settings = usual(type, source);
        for (const Parameter &parameter : type.parameters) {
            const std::vector<Value> extremes = extremesOf(parameter);
            if (extremes.empty())
                continue;
            Value &value = settings.values[parameter.key];
            if (auto *number = std::get_if<double>(&value)) {
                *number += (parameter.softRange.value_or(parameter.range).high - *number) * 0.07 * double(turn + 1);
                *number = parameter.kind == Kind::Integer ? std::ceil(*number) : *number;
            } else {
                value = extremes[turn % extremes.size()];
            }
        }
        all.push_back(settings);
    }
    return all;
}

} // namespace calotype::test
