#include "pipeline/edit/parameter.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

double parseNumber(const Parameter &parameter, const QString &text)
{
    bool valid = false;
    const double number = text.toDouble(&valid);
    const QString low = toText(parameter.range.low);
    const QString high = toText(parameter.range.high);
    if (parameter.kind == Parameter::Kind::Integer && (!valid || number != std::round(number)))
        refuse(Text::tr("'%1' is not a whole number from %2 to %3").arg(text, low, high));
    if (!valid || std::isnan(number))
        refuse(Text::tr("'%1' is not a number from %2 to %3").arg(text, low, high));
    if (number < parameter.range.low || number > parameter.range.high)
        refuse(Text::tr("%1 is outside the range %2 to %3").arg(text, low, high));
    return number;
}

} // namespace

QString toText(const Value &value)
{
    if (const auto *flag = std::get_if<bool>(&value))
        return *flag ? QString("true") : QString("false");
    if (const auto *number = std::get_if<double>(&value))
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    return std::get<QString>(value);
}

QString symbolOf(Unit unit)
{
    switch (unit) {
    case Unit::None:
        break;
    case Unit::Stops:
        return Text::tr("EV");
    case Unit::Pixels:
        return Text::tr("px");
    case Unit::Kelvin:
        return Text::tr("K");
    case Unit::Degrees:
        return Text::tr("°");
    case Unit::Micrometres:
        return Text::tr("µm");
    case Unit::Millimetres:
        return Text::tr("mm");
    case Unit::Percent:
        return Text::tr("%");
    }
    return {};
}

QStringList keysOf(const std::vector<Option> &options)
{
    QStringList keys;
    for (const Option &option : options)
        keys += option.key;
    return keys;
}

qsizetype parseChoice(const QString &key, const std::vector<Option> &options)
{
    const QStringList keys = keysOf(options);
    if (!keys.contains(key))
        refuse(Text::tr("'%1' is not one of %2").arg(key, keys.join(", ")));
    return keys.indexOf(key);
}

int parseInteger(const QString &text, int low, int high)
{
    return int(parseNumber({.range = {double(low), double(high)}, .kind = Parameter::Kind::Integer}, text));
}

const Stop *Parameter::stopAt(const Value &value) const
{
    const auto found = std::ranges::find_if(stops, [&](const Stop &stop) { return Value(stop.value) == value; });
    return found == stops.end() ? nullptr : &*found;
}

QStringList Parameter::optionKeys() const
{
    return options ? keysOf(options()) : QStringList();
}

QStringList Parameter::namedOptionKeys() const
{
    QStringList keys = optionKeys();
    keys.removeAll(QString());
    return keys;
}

QString Parameter::describe(const Value &value) const
{
    if (const Stop *stop = stopAt(value))
        return stop->label;
    if (const auto *flag = std::get_if<bool>(&value))
        return *flag ? Text::tr("on") : Text::tr("off");
    const auto *number = std::get_if<double>(&value);
    if (number && isFraction)
        return QLocale().toString(100 * *number, 'f', std::max(decimals - 2, 0)) + ' ' + symbolOf(Unit::Percent);
    if (number)
        return (QLocale().toString(*number, 'f', decimals) + ' ' + symbolOf(unit)).trimmed();
    const auto &text = std::get<QString>(value);
    if (options)
        for (const Option &option : options())
            if (option.key == text)
                return option.label;
    return kind == Kind::File ? QFileInfo(text).fileName() : text;
}

Value Parameter::parse(const QString &text) const
{
    switch (kind) {
    case Kind::Number:
    case Kind::Integer:
        return parseNumber(*this, text);
    case Kind::Toggle:
        // XMP writes its Booleans with a capital.
        if (text.toLower() != "true" && text.toLower() != "false")
            refuse(Text::tr("'%1' is neither true nor false").arg(text));
        return text.toLower() == "true";
    case Kind::Choice:
        parseChoice(text, options());
        break;
    case Kind::Data:
        check(text);
        break;
    case Kind::Name:
    case Kind::File:
        break;
    }
    return text;
}

} // namespace calotype
