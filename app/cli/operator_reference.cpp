#include "app/cli/operator_reference.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "pipeline/core/text.h"

#include <array>

namespace calotype::cli {
namespace {

using Kind = Parameter::Kind;

QString nameOf(Stage stage)
{
    constexpr std::array names{"raw", "retouch", "denoise", "geometry", "scene", "display", "grading", "sharpening"};
    return QString::fromLatin1(names.at(std::size_t(stage)));
}

QString nameOf(Kind kind)
{
    constexpr std::array names{"number", "integer", "toggle", "choice", "name", "file", "data"};
    return QString::fromLatin1(names.at(std::size_t(kind)));
}

QString nameOfData(Parameter::Form form)
{
    switch (form) {
    case Parameter::Form::Curves:
        return "curves";
    case Parameter::Form::Mask:
        return "mask";
    case Parameter::Form::Spots:
        return "spots";
    default:
        return "data";
    }
}

std::vector<Parameter> settableParameters(const OperatorType &type)
{
    std::vector<Parameter> parameters = type.parameters;
    std::erase_if(parameters, [](const Parameter &parameter) { return parameter.hidden; });
    return parameters;
}

QString acceptedValues(const Parameter &parameter)
{
    QString range = Text::tr("%1 to %2 %3")
                        .arg(toText(parameter.range.low), toText(parameter.range.high), symbolOf(parameter.unit))
                        .trimmed();
    const QStringList options = parameter.namedOptionKeys();
    switch (parameter.kind) {
    case Kind::Number:
        return range;
    case Kind::Integer:
        return Text::tr("%1, whole").arg(range);
    case Kind::Toggle:
        return "true, false";
    case Kind::File:
        return options.isEmpty() ? Text::tr("a file") : Text::tr("%1, or a file").arg(options.join(", "));
    case Kind::Data:
        return Text::tr("%1, as JSON").arg(nameOfData(parameter.form));
    case Kind::Choice:
    case Kind::Name:
        break;
    }
    return options.join(", ");
}

QString meaningOf(const Parameter &parameter)
{
    QString meaning = parameter.tooltip.isEmpty() ? parameter.label : parameter.tooltip;
    const Condition &condition = parameter.shownWhen;
    if (condition.key.isEmpty())
        return meaning;
    const QString form = condition.negated ? Text::tr("%1 (unless %2 is %3)") : Text::tr("%1 (when %2 is %3)");
    const QString values = condition.values.join(Text::tr(" or "));
    return form.arg(meaning, condition.key, values.isEmpty() ? Text::tr("empty") : values);
}

QString defaultOf(const Parameter &parameter)
{
    const QString text = toText(parameter.fallback);
    return text.isEmpty() ? Text::tr("none") : text;
}

QString placeOf(const OperatorType &type)
{
    return (type.repeatable ? Text::tr("%1 stage, repeatable") : Text::tr("%1 stage")).arg(nameOf(type.stage));
}

QJsonObject objectOf(const Parameter &parameter)
{
    QJsonObject object{{"key", parameter.key},
                       {"label", parameter.label},
                       {"description", meaningOf(parameter)},
                       {"kind", nameOf(parameter.kind)},
                       {"default", jsonOf(parameter.fallback)}};
    if (parameter.kind == Kind::Number || parameter.kind == Kind::Integer) {
        object["minimum"] = parameter.range.low;
        object["maximum"] = parameter.range.high;
        object["unit"] = symbolOf(parameter.unit);
    }
    if (parameter.options)
        object["options"] = QJsonArray::fromStringList(parameter.optionKeys());
    return object;
}

QString markdownRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |";
}

} // namespace

QString referenceText(const OperatorSelection &types)
{
    QStringList sections;
    for (const OperatorType *type : types) {
        QStringList lines{QString("%1 (%2): %3").arg(type->id, placeOf(*type), type->tooltip)};
        QList<QStringList> rows;
        for (const Parameter &parameter : settableParameters(*type)) {
            rows.append({type->id + '.' + parameter.key,
                         Text::tr("%1; default %2").arg(acceptedValues(parameter), defaultOf(parameter))});
            rows.append({{}, meaningOf(parameter)});
        }
        if (!rows.isEmpty())
            lines += table(rows, "ll", 2);
        sections += lines.join('\n');
    }
    return sections.join("\n\n");
}

QJsonObject referenceJson(const OperatorSelection &types)
{
    QJsonArray operators;
    for (const OperatorType *type : types) {
        QJsonArray parameters;
        for (const Parameter &parameter : settableParameters(*type))
            parameters += objectOf(parameter);
        operators += QJsonObject{{"id", type->id},
                                 {"label", type->label},
                                 {"description", type->tooltip},
                                 {"stage", nameOf(type->stage)},
                                 {"version", type->version},
                                 {"repeatable", type->repeatable},
                                 {"parameters", parameters}};
    }
    return {{"operators", operators}};
}

QString referenceMarkdown(const OperatorSelection &types)
{
    QStringList blocks{
        Text::tr("# Operators"),
        Text::tr("Operators run in the order of this page, which `calotype-cli operators --markdown` generates.\n"
                 "Set a parameter with `--set OPERATOR.PARAMETER=VALUE`; see [the command line](command-line.md).\n"
                 "Only one operator of the display stage is active at a time. Some defaults, such as the white\n"
                 "balance, follow the photo.")};
    for (const OperatorType *type : types) {
        blocks += QString("## %1\n\n`%2`, %3. %4").arg(type->label, type->id, placeOf(*type), type->tooltip).trimmed();
        QStringList rows{Text::tr("| Parameter | Values | Default | Meaning |"), "|---|---|---|---|"};
        for (const Parameter &parameter : settableParameters(*type)) {
            const QString values = parameter.kind == Kind::Name
                                       ? Text::tr("a name that `calotype-cli operators %1` lists").arg(type->id)
                                       : acceptedValues(parameter);
            rows += markdownRow({'`' + parameter.key + '`', values, defaultOf(parameter), meaningOf(parameter)});
        }
        blocks += rows.join('\n');
    }
    return blocks.join("\n\n");
}

} // namespace calotype::cli
