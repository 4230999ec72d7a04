#include "ui/browser/photo_menu.h"

#include "pipeline/core/text.h"
#include "ui/context/actions.h"

#include <QMenu>

namespace calotype {

void showPhotoMenu(const Actions &actions, QWidget &parent, QPoint place)
{
    using enum Command;
    auto *menu = new QMenu(&parent);
    menu->setObjectName("photoMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](QMenu *to, std::initializer_list<Command> commands) {
        for (const Command command : commands)
            to->addAction(actions[command]);
        to->addSeparator();
    };
    add(menu, {ShowEditor, ShowComparison});
    add(menu->addMenu(Text::tr("Stars")), {Stars0, Stars1, Stars2, Stars3, Stars4, Stars5});
    add(menu->addMenu(Text::tr("Label")), {LabelRed, LabelYellow, LabelGreen, LabelBlue, LabelPurple});
    add(menu, {Reject});
    add(menu, {CopySettings, PasteSettings, ResetEdit});
    add(menu, {Export});
    add(menu, {VirtualCopy, Trash});
    menu->popup(place);
}

} // namespace calotype
