#include "ui/tools/spots/spot_control.h"

#include "ui/context/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QAction>
#include <QBoxLayout>

namespace calotype {

SpotControl::SpotControl(const PanelContext &context, const Parameter &parameter)
{
    setObjectName(parameter.key);
    setAccessibleName(parameter.label);
    // The one tool works on the circles too.
    if (parameter.key != "strokes") {
        setFixedHeight(0);
        return;
    }
    QAction *removing = context.actions[Command::Remove];
    QPushButton *button = panelButton("remove", tr("Retouch on the picture"));
    button->setObjectName("retouch");
    button->setCheckable(true);
    button->setChecked(removing->isChecked());
    button->setToolTip(plainTip(tr("Brush over a thing to remove it. Ctrl pans, and Escape ends")));
    connect(button, &QAbstractButton::clicked, removing, &QAction::trigger);
    connect(removing, &QAction::toggled, button, &QAbstractButton::setChecked);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    row->addWidget(button);
}

} // namespace calotype
