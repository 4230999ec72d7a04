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

QString titleOf(const Instance &instance)
{
    const OperatorType *type = findOperatorType(instance.id);
    if (!type)
        return instance.name();
    return instance.number == 1 ? type->label : type->label + ' ' + QString::number(instance.number);
}

} // namespace calotype
