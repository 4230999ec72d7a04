#include "ui/editor/tool_groups.h"

#include "pipeline/core/text.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"

namespace calotype {

std::vector<ToolGroup> toolGroups()
{
    const auto in = [](ToolSection section) {
        QStringList ids;
        for (const OperatorType *type : operatorTypesByPanel())
            if (type->panel.section == section)
                ids += type->id;
        return ids;
    };
    using enum ToolSection;
    return {{Text::tr("Basic"), in(Basic)},
            {Text::tr("Colour"), in(Colour)},
            {Text::tr("Look"), in(Look)},
            {Text::tr("Detail"), in(Detail)},
            {Text::tr("Optics"), in(Optics)},
            {Text::tr("Effects"), in(Effects)},
            {Text::tr("Crop and remove"), in(OwnMode), false}};
}

bool isAnyChanged(const Document &document, const QStringList &operators)
{
    const Edit &edit = document.edit();
    return document.isOpen() && std::ranges::any_of(edit.all(), [&](const Settings &stored) {
               const Instance &instance = stored.instance;
               if (!operators.contains(instance.id) || belongsToMask(edit, instance))
                   return false;
               if (instance.number > 1)
                   return stored.enabled;
               const Settings usual = document.defaults(instance);
               return edit.isActive(instance) ? document.settings(instance) != usual : usual.enabled;
           });
}

} // namespace calotype
