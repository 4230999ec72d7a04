#include "ui/editor/tool_groups.h"

#include "pipeline/core/text.h"
#include "pipeline/edit/operator_type.h"

namespace calotype {
namespace {

QString headingOf(ToolSection section)
{
    switch (section) {
    case ToolSection::Basics:
        return Text::tr("Basics");
    case ToolSection::Framing:
        return Text::tr("Framing and retouching");
    case ToolSection::Rendering:
        return Text::tr("Rendering");
    case ToolSection::ToneAndColour:
        return Text::tr("Tone and colour");
    case ToolSection::Detail:
        return Text::tr("Detail");
    case ToolSection::Effects:
        return Text::tr("Effects");
    case ToolSection::Other:
        break;
    }
    return Text::tr("Other");
}

QString folded(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().replace('_', ' ');
    return plain.removeIf([](QChar character) { return character.isMark(); });
}

QString namesOf(const Parameter &parameter)
{
    QStringList names{parameter.label, parameter.key};
    for (const Stop &stop : parameter.stops)
        names += stop.label;
    return names.join(' ');
}

QString descriptionOf(const Parameter &parameter)
{
    QStringList texts{parameter.tooltip, parameter.group};
    if (parameter.kind == Parameter::Kind::Choice)
        for (const Option &option : parameter.options())
            texts += option.label;
    return texts.join(' ');
}

} // namespace

std::vector<ToolGroup> toolGroups()
{
    std::vector<ToolGroup> groups;
    for (const OperatorType *type : operatorTypesByPanel()) {
        const QString title = headingOf(type->panel.section);
        if (groups.empty() || groups.back().title != title)
            groups.push_back({title, {}});
        groups.back().operators += type->id;
    }
    return groups;
}

ToolMatch matchOf(const OperatorType &type, const QString &words)
{
    const QStringList wanted = folded(words).simplified().split(' ');
    const auto isIn = [&](const QString &text) {
        const QString searched = folded(text);
        return std::ranges::all_of(wanted, [&](const QString &word) { return searched.contains(word); });
    };
    const QString name = type.label + ' ' + type.id + ' ';
    if (isIn(name))
        return {ToolMatch::Strength::Name};

    ToolMatch named{ToolMatch::Strength::Name};
    ToolMatch described{ToolMatch::Strength::Description};
    for (const Parameter &parameter : type.parameters) {
        if (parameter.hidden)
            continue;
        if (isIn(name + namesOf(parameter)))
            named.parameters += parameter.key;
        else if (isIn(name + namesOf(parameter) + ' ' + descriptionOf(parameter)))
            described.parameters += parameter.key;
    }
    if (!named.parameters.isEmpty())
        return named;
    if (isIn(name + type.tooltip))
        return {ToolMatch::Strength::Description};
    return described.parameters.isEmpty() ? ToolMatch() : described;
}

} // namespace calotype
