#include "ui/editor/tools_column.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/crop_panel.h"
#include "ui/editor/masks_panel.h"
#include "ui/editor/operator_list.h"
#include "ui/editor/remove_panel.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/tab_strip.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>

namespace calotype {

ToolsColumn::ToolsColumn(const PanelContext &context)
    : m_context(context), m_strip(new TabStrip(tr("Modes"), TabStrip::Look::Segments)), m_panels(new QStackedWidget),
      m_tools(new OperatorList(context)), m_remove(new RemovePanel(context))
{
    const Actions &actions = context.actions;
    m_strip->setObjectName("modes");
    //: The mode with the tools for the whole picture
    m_strip->addTab(tr("Edit"));
    m_strip->setTabToolTip(Edit, tr("The tools for the whole picture (Escape)"));
    m_panels->addWidget(m_tools);
    addMode(actions[Command::Crop], new CropPanel(context));
    addMode(actions[Command::Masks], new MasksPanel(context));
    addMode(actions[Command::Remove], m_remove);

    actions[Command::FindTool]->setIcon(theme::icon("search"));
    auto *top = new QHBoxLayout;
    top->setContentsMargins(10, 2, 10, 4);
    top->setSpacing(4);
    top->addWidget(m_strip, 1);
    top->addWidget(actionButton(actions[Command::FindTool]));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_panels, 1);

    // After the panels' own connections, which check the commands and mark the groups.
    connect(&context.canvas, &Canvas::toolChanged, this, &ToolsColumn::followTool);
    connect(&context.document, &Document::changed, this, &ToolsColumn::markChanges);
    connect(m_strip, &QTabBar::currentChanged, this, &ToolsColumn::enter);
}

RetouchQueue &ToolsColumn::retouchQueue() const
{
    return m_remove->queue();
}

void ToolsColumn::addMode(QAction *action, QWidget *panel)
{
    m_strip->setTabToolTip(m_strip->addTab(action->iconText()), action->toolTip());
    m_panels->addWidget(panel);
    m_commands.push_back(action);
}

void ToolsColumn::enter(int mode)
{
    const bool isByKey = m_strip->hasFocus();
    if (mode == Edit)
        m_context.canvas.setTool(nullptr);
    else if (m_context.document.isOpen())
        m_commands[mode - 1]->trigger();
    followTool();
    if (isByKey)
        m_strip->setFocus(); // Or the next arrow would go to another photo.
}

void ToolsColumn::followTool()
{
    const auto checked = std::ranges::find_if(m_commands, &QAction::isChecked);
    const int mode = checked == m_commands.end() ? int(Edit) : int(checked - m_commands.begin()) + 1;
    m_strip->present(mode);
    if (mode == m_panels->currentIndex())
        return;
    // Qt would pass the focus on to some slider, and the keys for the photo would then move that.
    if (m_panels->isAncestorOf(window()->focusWidget()))
        m_context.canvas.setFocus();
    m_tools->endSearch();
    m_panels->setCurrentIndex(mode);
    if (mode != Edit)
        m_context.actions[Command::ShowPanels]->setChecked(true);
}

void ToolsColumn::markChanges()
{
    const Document &document = m_context.document;
    m_strip->setMarked(Edit, m_tools->hasChanges());
    m_strip->setMarked(Crop, isAnyChanged(document, {"crop"}));
    m_strip->setMarked(Masks, !document.edit().masks().empty());
    m_strip->setMarked(Remove, isAnyChanged(document, {"spots"}));
}

} // namespace calotype
