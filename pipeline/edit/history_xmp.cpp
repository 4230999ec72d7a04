#include "pipeline/edit/history_xmp.h"

#include "pipeline/naming.h"
#include "pipeline/text.h"

#include <limits>

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

// The URI ends in a slash because exiv2, and so darktable and digiKam, would add one when they rewrite the file.
const XmpSchema schema{"calotype", "urn:calotype:xmp:1/"};
constexpr int currentFormat = 1;

const XmpValue &required(const XmpValue &structure, const QString &name)
{
    const XmpValue *field = structure.field(name);
    if (!field)
        throw Error(Text::tr("'%1' is missing").arg(name));
    return *field;
}

Value parsed(const XmpValue &field, const Parameter &parameter)
{
    // An XML editor may have put a value on a line of its own. Only in a path could the spaces be meant.
    const QString text = parameter.kind == Parameter::Kind::File ? field.text : field.text.trimmed();
    return naming(field.name, [&] { return parameter.parse(text); });
}

int integerIn(const XmpValue &structure, const QString &name, double low, double high = std::numeric_limits<int>::max())
{
    return int(
        std::get<double>(parsed(required(structure, name), {.range = {low, high}, .kind = Parameter::Kind::Integer})));
}

Value valueOf(const XmpValue &field, const Settings &settings)
{
    if (field.kind != Kind::Text)
        throw Error(Text::tr("'%1' is not a simple value").arg(field.name));
    const OperatorType *type = findOperatorType(settings.instance.id);
    const Parameter *parameter = type ? type->parameter(field.name) : nullptr;
    if (!parameter)
        return field.text;
    try {
        return parsed(field, *parameter);
    } catch (const Error &) {
        // A later version of an operator may have wider ranges and more choices.
        if (settings.version <= type->version)
            throw;
        return field.text;
    }
}

Settings settingsOf(const XmpValue &step)
{
    Settings settings{.instance = {required(step, "operator").text.trimmed(), integerIn(step, "instance", 1)},
                      .version = integerIn(step, "version", 1),
                      .enabled = std::get<bool>(parsed(required(step, "enabled"), {.kind = Parameter::Kind::Toggle}))};
    if (const XmpValue *values = step.field("values"))
        for (const XmpValue &field : values->parts)
            settings.values[field.name] = valueOf(field, settings);
    return settings;
}

// Some programs drop an empty array when they rewrite a file.
std::vector<Settings> listIn(const XmpValue &properties, const QString &name)
{
    std::vector<Settings> list;
    if (const XmpValue *array = properties.field(name))
        for (const XmpValue &step : array->parts)
            list.push_back(naming(QString("%1[%2]").arg(name).arg(list.size() + 1), [&] { return settingsOf(step); }));
    return list;
}

XmpValue xmpOf(const QString &name, const Value &value)
{
    if (const auto *flag = std::get_if<bool>(&value))
        return {.name = name, .text = *flag ? QString("True") : QString("False")};
    return {.name = name, .text = toText(value)};
}

XmpValue xmpOf(const Settings &settings)
{
    XmpValue step{.kind = Kind::Structure,
                  .parts = {xmpOf("operator", settings.instance.id),
                            xmpOf("instance", double(settings.instance.number)),
                            xmpOf("version", double(settings.version)), xmpOf("enabled", settings.enabled)}};
    XmpValue values{.name = "values", .kind = Kind::Structure};
    for (const auto &[key, value] : settings.values)
        values.parts.push_back(xmpOf(key, value));
    if (!values.parts.empty())
        step.parts.push_back(std::move(values));
    return step;
}

XmpValue arrayOf(const QString &name, const std::vector<Settings> &list)
{
    XmpValue array{.name = name, .kind = Kind::Array};
    for (const Settings &settings : list)
        array.parts.push_back(xmpOf(settings));
    return array;
}

} // namespace

std::optional<History> historyIn(const XmpPacket &packet)
{
    const XmpValue properties = packet.properties(schema);
    if (properties.parts.empty())
        return std::nullopt;
    if (const int format = integerIn(properties, "format", 1); format > currentFormat)
        throw Error(Text::tr("it is in format %1, which needs a newer Calotype").arg(format));
    std::vector<Settings> steps = listIn(properties, "steps");
    const int cursor = integerIn(properties, "cursor", 0, double(steps.size()));
    return History(listIn(properties, "base"), std::move(steps), cursor);
}

void storeHistory(XmpPacket &packet, const History &history)
{
    packet.replace(schema, {xmpOf("format", double(currentFormat)), xmpOf("cursor", double(history.cursor())),
                            arrayOf("base", history.base()), arrayOf("steps", history.steps())});
}

} // namespace calotype
