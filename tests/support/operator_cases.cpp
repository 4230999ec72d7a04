#include "tests/support/operator_cases.h"

#include "tests/support/edits.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <cmath>

namespace calotype::test {
namespace {

using Kind = Parameter::Kind;

// One lies across the middle, where the rules cut their regions, one copies from it, and one leaves the picture.
constexpr auto spots = R"({"spots": [
    {"target": [0.46, 0.5], "source": [0.2, 0.3], "radius": 0.05},
    {"target": [0.7, 0.2], "source": [0.5, 0.55], "radius": 0.08, "mode": "clone", "opacity": 0.8},
    {"target": [0.98, 0.9], "source": [0.3, 0.7], "radius": 0.06, "softness": 0.6}]})";

// The same for strokes, none of which has its fill or its source yet.
constexpr auto strokes = R"({"strokes": [
    {"points": [[0.4, 0.35], [0.55, 0.6]], "radius": 0.03},
    {"points": [[0.9, 0.6], [1.1, 0.7]], "radius": 0.04, "mode": "heal"},
    {"points": [[0.2, 0.8]], "radius": 0.04, "mode": "clone", "source": [0.5, 0.5], "opacity": 0.8}]})";

// Any picture can be taken for a negative on this film.
constexpr auto negative = R"({"base": [0.1, 0.15, 0.2], "grey": [0.5, 0.65, 0.8], "light_grey": [0.9, 1.1, 1.35],
    "shadows": [0.2, 0.3, 0.4], "key": [0.6, 0.7, 0.9], "lights": [1.1, 1.3, 1.6]})";

// Only the place decides.
constexpr auto drawnMask = R"({"parts": [
    {"shape": "linear", "from": [0.2, 0.1], "to": [0.7, 0.8]},
    {"shape": "radial", "mode": "subtract", "centre": [0.4, 0.4], "radii": [0.2, 0.1], "angle": 30},
    {"shape": "brush", "strokes": [{"points": [[0.1, 0.9], [0.5, 0.55], [0.9, 0.7]], "radius": 0.06},
                                   {"points": [[0.52, 0.6]], "radius": 0.03, "erase": true}]}]})";

// The pixels decide.
constexpr auto rangeMask = R"({"invert": true, "parts": [
    {"shape": "luminance", "low": 60, "high": 80},
    {"shape": "colour", "colour": [0.3, 0.2, 0.1], "tolerance": 30, "softness": 1}]})";

// A statistic of the whole picture decides too.
constexpr auto featheredMask = R"({"feather": 0.04, "parts": [
    {"shape": "radial", "centre": [0.35, 0.5], "radii": [0.2, 0.3]},
    {"shape": "luminance", "low": 0, "high": 35}]})";

// only() turns the JSON into one of the edit's masks.
Settings withMask(Settings settings, const char *mask)
{
    settings.values["mask"] = QString::fromUtf8(mask);
    return settings;
}

} // namespace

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
    put(edit, settings);
    return edit;
}

bool takesMask(const OperatorType &type)
{
    return type.parameter("mask") != nullptr;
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
    if (type.id == "fringes")
        settings.values["measurement"] = QString(R"({"red":[0.014,0.008],"blue":[-0.012,0.004]})");
    if (type.id == "negative")
        settings.values["measurement"] = QString::fromUtf8(negative);
    if (type.id == "spots")
        settings.values["circles"] = QString::fromUtf8(spots);
    if (type.id == "spots")
        settings.values["strokes"] = QString::fromUtf8(strokes);
    return settings;
}

std::vector<Settings> OperatorCases::varied(const OperatorType &type, const Source &source) const
{
    std::vector<Settings> all;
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
        if (type.id == "negative" && turn == 1)
            settings.values["paper"] = QString("natural_paper");
        all.push_back(settings);
    }
    return all;
}

std::vector<Settings> OperatorCases::masked(const OperatorType &type, const Source &source) const
{
    if (!takesMask(type))
        return {};
    const Settings settings = varied(type, source).back();
    return {withMask(settings, drawnMask), withMask(settings, rangeMask), withMask(settings, featheredMask)};
}

std::vector<Settings> OperatorCases::variations(const OperatorType &type, const Source &source) const
{
    std::vector<Settings> all{usual(type, source)};
    std::ranges::move(varied(type, source), std::back_inserter(all));
    std::ranges::move(masked(type, source), std::back_inserter(all));
    return all;
}

} // namespace calotype::test
