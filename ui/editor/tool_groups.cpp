#include "ui/editor/tool_groups.h"

#include "pipeline/core/text.h"
#include "pipeline/edit/operator_type.h"

namespace calotype {

std::vector<ToolGroup> toolGroups()
{
    std::vector<ToolGroup> groups{
        {Text::tr("Basics"), {"white_balance", "exposure", "colour", "clarity", "dehaze"}},
        {Text::tr("Framing and retouching"), {"crop", "lens", "spots"}},
        {Text::tr("Rendering"), {"film", "display", "tonemap"}},
        {Text::tr("Tone and colour"), {"curves", "mixer", "grading", "monochrome", "lut"}},
        {Text::tr("Detail"), {"sharpen", "regression", "nlmeans", "hot_pixels"}},
        {Text::tr("Effects"), {"vignette", "blur", "composite"}},
        {Text::tr("Other"), {}},
    };
    for (const OperatorType &type : operatorTypes())
        if (std::ranges::none_of(groups, [&](const ToolGroup &group) { return group.operators.contains(type.id); }))
            groups.back().operators += type.id;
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
