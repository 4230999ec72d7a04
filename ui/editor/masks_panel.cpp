#include "ui/editor/masks_panel.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_panel.h"
#include "ui/tools/masks/mask_control.h"
#include "ui/tools/masks/mask_list.h"
#include "ui/tools/masks/mask_sliders.h"
#include "ui/tools/masks/part_row.h"
#include "ui/widgets/busy_indicator.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_area.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

namespace calotype {
namespace {

constexpr int margin = 8;

QBoxLayout *columnIn(QWidget *widget, QMargins margins = {})
{
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins(margins);
    column->setSpacing(0);
    return column;
}

} // namespace

MasksPanel::MasksPanel(const PanelContext &context)
    : ModePanel(context, tr("Masks")), m_parts(new MaskControl(context, {})), m_tool(m_parts->tool()),
      m_sliders(new MaskSliders(context.document, m_tool))
{
    setObjectName("masksPanel");
    auto *top = new QWidget;
    QBoxLayout *masks = columnIn(top, {margin, 4, margin, 6});
    masks->setSpacing(6);
    masks->addLayout(makeNewButtons());
    masks->addWidget(new MaskList(context, m_tool));
    masks->addWidget(makeStatus());

    area().column().addWidget(top);
    area().column().addWidget(makeChosen());

    QAction *mode = context.actions[Command::Masks];
    mode->setCheckable(true);
    connect(mode, &QAction::triggered, this, &MasksPanel::setMode);
    connect(&context.canvas, &Canvas::toolChanged, this,
            [this, mode](const CanvasTool *tool) { mode->setChecked(tool == &m_tool); });
    connect(&m_tool, &MaskTool::stateChanged, this, &MasksPanel::refresh);
}

QLayout *MasksPanel::makeNewButtons()
{
    using enum MaskPart::Shape;
    constexpr int inARow = 3;
    auto *grid = new QVBoxLayout;
    QBoxLayout *row = nullptr;
    grid->setContentsMargins(Slider::inset, 0, Slider::inset, 0);
    grid->setSpacing(3);
    const auto add = [&](MaskPart::Shape shape, const ShapeNames &names, bool isInverted = false) {
        QPushButton *button = panelButton(names.icon, names.label);
        button->setObjectName("new-" + names.icon);
        button->setToolTip(plainTip(tr("A new mask. %1").arg(names.hint)));
        connect(button, &QAbstractButton::clicked, this,
                [this, shape, name = names.label, isInverted] { m_tool.create(shape, name, isInverted); });
        if (!row || row->count() == inARow)
            grid->addLayout(row = new QHBoxLayout);
        addToButtonRow(*row, button);
    };
    for (const MaskPart::Shape shape : {Sky, Subject})
        add(shape, namesOf(shape));
    add(Subject, {"background", tr("Background"), tr("All but the subject")}, true);
    for (const MaskPart::Shape shape : {Object, Brush, Linear, Radial, Luminance, Colour})
        add(shape, namesOf(shape));
    return grid;
}

QWidget *MasksPanel::makeStatus()
{
    m_status = new QWidget;
    m_busy = new BusyIndicator;
    m_statusText = paragraph({}, "quiet");
    m_statusText->setObjectName("status");
    QToolButton *cancel = iconButton("close", tr("Stop selecting"));
    cancel->setObjectName("cancel");
    connect(cancel, &QAbstractButton::clicked, &m_tool.selection(), &PendingSelection::stop);
    m_cancel = cancel;
    auto *row = new QHBoxLayout(m_status);
    row->setContentsMargins(Slider::inset, 0, 0, 0);
    row->addWidget(m_statusText, 1);
    row->addWidget(m_busy);
    row->addWidget(cancel);
    return m_status;
}

QWidget *MasksPanel::makeChosen()
{
    QPushButton *add = panelButton("add", tr("Add a tool"));
    add->setObjectName("addTool");
    add->setToolTip(tr("Any other tool, for this mask"));
    add->setMenu(new QMenu(add));
    for (const OperatorType *type : operatorTypesByPanel())
        if (type->maskable)
            add->menu()
                ->addAction(plainCaption(type->label), this, [this, id = type->id] { addTool(id); })
                ->setObjectName("add-" + type->id);

    auto *everyday = new QFrame;
    everyday->setObjectName("chosen");
    QBoxLayout *rows = columnIn(everyday, {margin, 4, margin, margin});
    rows->addWidget(m_parts);
    rows->addWidget(m_sliders);

    m_chosen = new QWidget;
    m_toolColumn = new QVBoxLayout;
    auto *last = new QHBoxLayout;
    last->setContentsMargins(margin + Slider::inset, 2, margin + Slider::inset, margin);
    last->addWidget(add);
    QBoxLayout *column = columnIn(m_chosen);
    column->addWidget(everyday);
    column->addLayout(m_toolColumn);
    column->addLayout(last);
    return m_chosen;
}

void MasksPanel::addTool(const QString &operatorId)
{
    const Instance added = m_sliders->addTool(operatorId);
    if (const auto panel = std::ranges::find(m_panels, added, &OperatorPanel::instance); panel != m_panels.end())
        area().reveal(**panel);
}

void MasksPanel::setMode(bool isOn)
{
    m_tool.setActive(isOn);
    context().canvas.setFocus();
}

void MasksPanel::refresh()
{
    const bool isChosen = m_tool.isActive() && !m_tool.maskId().isEmpty();
    const bool hasMasks = m_tool.isActive() && !context().document.edit().masks().empty();
    QString status = m_tool.selection().status();
    if (status.isEmpty() && !isChosen)
        status = hasMasks ? tr("Choose a mask here, or by its pin on the photo")
                          : tr("Select a part of the photo, and then change it");
    m_statusText->setText(status);
    m_busy->setBusy(m_tool.selection().isBusy());
    m_cancel->setVisible(m_tool.selection().wanted().has_value());
    m_status->setVisible(!status.isEmpty());
    m_chosen->setVisible(isChosen);
    if (isChosen)
        m_sliders->refresh();
    showOtherTools(isChosen ? m_sliders->otherTools() : std::vector<Instance>());
}

void MasksPanel::showOtherTools(const std::vector<Instance> &wanted)
{
    std::erase_if(m_panels, [&](OperatorPanel *panel) {
        if (std::ranges::count(wanted, panel->instance()) > 0)
            return false;
        panel->discard();
        return true;
    });
    for (int index = 0; index < std::ssize(wanted); ++index) {
        if (index == std::ssize(m_panels) || m_panels[index]->instance() != wanted[index]) {
            PanelContext inMode = context();
            inMode.isInMasksMode = true;
            m_panels.insert(m_panels.begin() + index, new OperatorPanel(inMode, wanted[index]));
            m_toolColumn->insertWidget(index, m_panels[index]);
            m_panels[index]->show(); // The layout would do it later, and until then it has no place to scroll to.
            m_panels[index]->setUnfolded(true);
        }
        m_panels[index]->refresh();
    }
}

} // namespace calotype
