#include "ui/tools/crop/geometry_controls.h"

#include "pipeline/library/document.h"
#include "ui/context/actions.h"
#include "ui/tools/crop/ratio_picker.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QAction>
#include <QGridLayout>

namespace calotype {
namespace {

class CropControl : public Control {
public:
    CropControl(const PanelContext &context, const Parameter &ratio)
    {
        QAction *cropping = context.actions[Command::Crop];
        QPushButton *start = panelButton("crop", Control::tr("Crop on the picture"));
        start->setObjectName("start");
        start->setToolTip(cropping->toolTip());
        start->setCheckable(true);
        start->setChecked(cropping->isChecked());
        connect(start, &QAbstractButton::clicked, cropping, &QAction::trigger);
        connect(cropping, &QAction::toggled, start, &QAbstractButton::setChecked);

        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
        grid->addWidget(start, 0, 0, 1, 2);
        grid->addWidget(new PlainLabel(ratio.label, "quiet"), 1, 0);
        grid->addWidget(new RatioPicker(context.document), 1, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        setObjectName(ratio.key);
        setAccessibleName(ratio.label);
    }

    void present(const State &) override {} // The picker follows the document.
};

} // namespace

Control *cropControl(const PanelContext &context, const Parameter &ratio)
{
    return new CropControl(context, ratio);
}

} // namespace calotype
