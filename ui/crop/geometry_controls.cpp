#include "ui/crop/geometry_controls.h"

#include "pipeline/operators/lens/calibration.h"
#include "pipeline/operators/lens/shot.h"
#include "ui/controls/slider.h"
#include "ui/crop/ratio_picker.h"
#include "ui/document/document.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QGridLayout>
#include <QVBoxLayout>

namespace calotype {
namespace {

class CropControl : public Control {
public:
    CropControl(const Workspace &workspace, const Parameter &ratio)
    {
        QAction *cropping = workspace.actions[Command::Crop];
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
        grid->addWidget(new RatioPicker(workspace.document), 1, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        setObjectName(ratio.key);
        setAccessibleName(ratio.label);
    }

    void present(const State &) override {} // The picker follows the document.
};

QString accountOf(const lens::Calibration &calibration, const lens::Shot &shot)
{
    if (calibration.lens.isEmpty())
        return shot.lens.isEmpty()
                   ? Control::tr("No profile: the photo does not name its lens. Use the manual controls.")
                   : Control::tr("No profile was found for %1. Use the manual controls.").arg(shot.lens);
    QStringList lines{Control::tr("%1, at %2 mm").arg(calibration.lens, QLocale().toString(shot.focalLength))};
    if (calibration.distortion.empty())
        lines += Control::tr("Its distortion has not been measured.");
    if (calibration.red.empty())
        lines += Control::tr("Its colour fringes have not been measured.");
    if (calibration.vignetting.empty())
        lines += Control::tr("Its vignetting has not been measured.");
    return lines.join('\n');
}

class LensControl : public Control {
public:
    LensControl(const Document &document, const Parameter &first)
        : m_document(document), m_account(new QLabel), m_switch(Control::create(first))
    {
        m_account->setObjectName("found");
        m_account->setTextFormat(Qt::PlainText);
        m_account->setWordWrap(true);
        m_account->setContentsMargins(Slider::inset, 3, Slider::inset, 6);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_account);
        column->addWidget(m_switch);
        connect(m_switch, &Control::edited, this, &Control::edited);
    }

    void present(const State &state) override
    {
        const Source &source = *m_document.source();
        const QString stored = toText(m_document.settings({"lens"}).values.at("calibration"));
        m_account->setText(accountOf(lens::Calibration::inUse(stored, source), lens::Shot::of(source)));
        m_switch->present(state);
    }

private:
    const Document &m_document;
    QLabel *m_account;
    Control *m_switch;
};

} // namespace

Control *cropControl(const Workspace &workspace, const Parameter &ratio)
{
    return new CropControl(workspace, ratio);
}

Control *lensControl(const Workspace &workspace, const Parameter &first)
{
    return new LensControl(workspace.document, first);
}

} // namespace calotype
