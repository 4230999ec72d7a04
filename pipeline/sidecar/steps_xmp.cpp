#include "pipeline/sidecar/steps_xmp.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

// What a later version has added rides among the values, as JSON under a key that no parameter can have.
const QString foreignField = "step:";
const QString foreignValue = "values:";
const QStringList knownFields{"operator", "instance", "version", "enabled", "values", "group", "groupSize"};

QJsonArray jsonOf(const XmpValue &value)
{
    QJsonArray parts;
    for (const XmpValue &part : value.parts)
        parts.append(jsonOf(part));
    return {value.name, int(value.kind), value.text, parts, int(value.form), value.language};
}

XmpValue xmpOf(const QJsonArray &json)
{
    XmpValue value{.name = json[0].toString(),
                   .kind = Kind(json[1].toInt()),
                   .text = json[2].toString(),
                   .form = XmpValue::Form(json[4].toInt()),
                   .language = json[5].toString()};
    for (const auto &part : json[3].toArray())
        value.parts.push_back(xmpOf(part.toArray()));
    return value;
}

QString packed(const XmpValue &value)
{
    return QString::fromUtf8(QJsonDocument(jsonOf(value)).toJson(QJsonDocument::Compact));
}

XmpValue unpacked(const Value &value)
{
    return xmpOf(QJsonDocument::fromJson(toText(value).toUtf8()).array());
}

// Each stroke of a brush is a step that holds the whole mask. So a long value is stored as what differs from the last
// one of its parameter, and a file grows with the mask instead of with its square.
class Abridger {
public:
    XmpValue abridged(const Instance &instance, const XmpValue &value)
    {
        const QString &text = value.text;
        const QString last = remember(instance, value);
        const qsizetype first = std::ranges::mismatch(text, last).in1 - text.begin();
        const qsizetype final =
            std::mismatch(text.rbegin(), text.rend() - first, last.rbegin(), last.rend() - first).first - text.rbegin();
        const QString middle = text.mid(first, text.size() - first - final);
        // Other programs may trim any text, and XML cannot hold half a character.
        if (first + final < worthwhile || text != text.trimmed() || middle != middle.trimmed() ||
            !middle.isValidUtf16())
            return value;
        return {.name = value.name,
                .kind = Kind::Structure,
                .parts = {simpleXmp("keepFirst", double(first)), simpleXmp("text", middle),
                          simpleXmp("keepLast", double(final))}};
    }

    XmpValue whole(const Instance &instance, const XmpValue &field)
    {
        XmpValue value = field;
        if (field.field("keepFirst")) {
            const QString &last = m_last[{instance.name(), field.name}];
            const int first = integerField(field, "keepFirst", 0, int(last.size()));
            const int final = integerField(field, "keepLast", 0, int(last.size()) - first);
            const XmpValue *middle = field.field("text");
            value = {.name = field.name,
                     .text = last.first(first) + (middle ? middle->text.trimmed() : QString()) + last.last(final)};
        }
        if (value.kind == Kind::Text)
            remember(instance, value);
        return value;
    }

private:
    static constexpr qsizetype worthwhile = 200;
    static constexpr qsizetype mostMillions = 256;

    // Returns the text before it.
    QString remember(const Instance &instance, const XmpValue &value)
    {
        m_characters += value.text.size();
        if (m_characters > mostMillions * 1'000'000)
            throw Error(Text::tr("the history is over the limit of %1 million characters").arg(mostMillions));
        return std::exchange(m_last[{instance.name(), value.name}], value.text.trimmed());
    }

    std::map<std::pair<QString, QString>, QString> m_last;
    qsizetype m_characters = 0;
};

Value parsed(const XmpValue &field, const Parameter &parameter)
{
    // An XML editor may have put a value on a line of its own. Only in a path could the spaces be meant.
    const QString text = parameter.kind == Parameter::Kind::File ? field.text : field.text.trimmed();
    return withErrorContext(field.name, [&] { return parameter.parse(text); });
}

void addValue(Settings &settings, const XmpValue &field)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    const Parameter *parameter = type ? type->parameter(field.name) : nullptr;
    try {
        if (parameter && field.kind != Kind::Text)
            throw Error(Text::tr("'%1' is not a simple value").arg(field.name));
        if (parameter) {
            settings.values[field.name] = parsed(field, *parameter);
            return;
        }
    } catch (const Error &) {
        // A later version of an operator may have wider ranges and more choices.
        if (settings.version <= type->version)
            throw;
    }
    if (field.kind == Kind::Text)
        settings.values[field.name] = field.text;
    else
        settings.values[foreignValue + field.name] = packed(field);
}

Settings settingsOf(const XmpValue &step, Abridger &abridger)
{
    Settings settings{.instance = {requiredField(step, "operator").text.trimmed(), integerField(step, "instance", 1)},
                      .version = integerField(step, "version", 1),
                      .enabled =
                          std::get<bool>(parsed(requiredField(step, "enabled"), {.kind = Parameter::Kind::Toggle}))};
    if (const XmpValue *values = step.field("values"))
        for (const XmpValue &field : values->parts)
            addValue(settings, abridger.whole(settings.instance, field));
    for (const XmpValue &field : step.parts)
        if (!knownFields.contains(field.name))
            settings.values[foreignField + field.name] = packed(field);
    return settings;
}

XmpValue xmpOf(const Settings &settings, Abridger &abridger)
{
    XmpValue step{.kind = Kind::Structure,
                  .parts = {simpleXmp("operator", settings.instance.id),
                            simpleXmp("instance", double(settings.instance.number)),
                            simpleXmp("version", double(settings.version)), simpleXmp("enabled", settings.enabled)}};
    XmpValue values{.name = "values", .kind = Kind::Structure};
    for (const auto &[key, value] : settings.values) {
        if (key.startsWith(foreignField))
            step.parts.push_back(unpacked(value));
        else if (key.startsWith(foreignValue))
            values.parts.push_back(unpacked(value));
        else if (!settings.values.contains(foreignValue + key))
            values.parts.push_back(abridger.abridged(settings.instance, simpleXmp(key, value)));
    }
    if (!values.parts.empty())
        step.parts.push_back(std::move(values));
    return step;
}

} // namespace

XmpValue simpleXmp(const QString &name, const Value &value)
{
    if (const auto *flag = std::get_if<bool>(&value))
        return {.name = name, .text = *flag ? QString("True") : QString("False")};
    return {.name = name, .text = toText(value)};
}

const XmpValue &requiredField(const XmpValue &structure, const QString &name)
{
    const XmpValue *field = structure.field(name);
    if (!field)
        throw Error(Text::tr("'%1' is missing").arg(name));
    return *field;
}

int integerField(const XmpValue &structure, const QString &name, int low, int high)
{
    const QString text = requiredField(structure, name).text.trimmed();
    return withErrorContext(name, [&] { return parseInteger(text, low, high); });
}

StepList StepList::in(const XmpValue &structure, const QString &name)
{
    StepList list;
    const XmpValue *array = structure.field(name);
    if (!array)
        return list;
    Abridger abridger;
    const int count = int(array->parts.size());
    for (int index = 0; index < count; ++index) {
        const XmpValue &step = array->parts[index];
        withErrorContext(QString("%1[%2]").arg(name).arg(index + 1), [&] {
            list.steps.push_back(settingsOf(step, abridger));
            if (!step.field("groupSize") || (!list.groups.empty() && list.groups.back().end() > index))
                return;
            const XmpValue *title = step.field("group");
            list.groups.push_back(
                {index, integerField(step, "groupSize", 1, count - index), title ? title->text : QString()});
        });
    }
    return list;
}

XmpValue StepList::toXmp(const QString &name) const
{
    XmpValue array{.name = name, .kind = Kind::Array};
    Abridger abridger;
    for (const Settings &settings : steps)
        array.parts.push_back(xmpOf(settings, abridger));
    for (const History::Group &group : groups) {
        std::vector<XmpValue> &fields = array.parts.at(group.first).parts;
        fields.push_back(simpleXmp("group", plainXmlText(group.name)));
        fields.push_back(simpleXmp("groupSize", double(group.count)));
    }
    return array;
}

} // namespace calotype
