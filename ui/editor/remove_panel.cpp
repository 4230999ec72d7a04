#include "ui/editor/remove_panel.h"

#include "pipeline/library/document.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_panel.h"
#include "ui/tools/parameter_form.h"
#include "ui/tools/setting_rows.h"
#include "ui/widgets/busy_indicator.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_area.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/tab_strip.h"

#include <QAction>
#include <QBoxLayout>

namespace calotype {

using local::Removal;

RemovePanel::RemovePanel(const PanelContext &context) : ModePanel(context, tr("Remove")), m_tool(context)
{
    setObjectName("removePanel");
    auto *panel = new OperatorPanel(context, local::Retouching::instance());
    panel->setHeader(OperatorPanel::Header::Fixed);
    for (QWidget *part : {makeMethods(), makeSettings(), makeButtons()})
        panel->form().insertBefore({}, part);
    area().column().addWidget(panel);
    makeStatus();
    connectCommands();
    connect(&context.document, &Document::changed, panel, &OperatorPanel::refresh);
}

QWidget *RemovePanel::makeMethods()
{
    auto *methods = new TabStrip(tr("Method"), TabStrip::Look::Segments);
    methods->setObjectName("spot_mode");
    // In the order of Removal::Mode.
    methods->setTabToolTip(methods->addTab(tr("Fill")), tr("Builds on what is around the stroke"));
    methods->setTabToolTip(methods->addTab(tr("Heal")), tr("Copies one place, and matches it to its new surroundings"));
    methods->setTabToolTip(methods->addTab(tr("Clone")), tr("Copies one place as it is"));
    connect(methods, &QTabBar::currentChanged, this, [this](int index) {
        Removal stroke = m_tool.current();
        stroke.mode = Removal::Mode(index);
        m_tool.setCurrent(stroke, Gesture::Begins);
    });
    connect(&m_tool, &SpotTool::stateChanged, methods,
            [this, methods] { methods->present(int(m_tool.current().mode)); });

    auto *box = new QWidget;
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(Slider::inset, 0, Slider::inset, 6);
    column->setSpacing(8);
    column->addWidget(paragraph(tr("Brush over a thing to remove it. Hold Ctrl to move the picture"), "quiet"));
    column->addWidget(methods);
    return box;
}

QWidget *RemovePanel::makeSettings()
{
    using Binding = SettingRows::Binding<Removal>;
    const auto keep = [this](const Removal &stroke, Gesture gesture) { m_tool.setCurrent(stroke, gesture); };
    const Binding any{[this] { return m_tool.current(); }, keep};
    const Binding copying{[this] {
                              return m_tool.current().mode == Removal::Mode::Fill ? std::nullopt
                                                                                  : std::optional(m_tool.current());
                          },
                          keep};
    auto *rows = new SettingRows;
    rows->add(any, &Removal::radius, SettingRows::diameter("spot_size", local::Spot::radii), 200);
    rows->add(copying, &Removal::softness,
              SettingRows::percentage("spot_softness", tr("Softness"), tr("How gradually the copy fades out")), 100);
    rows->add(any, &Removal::opacity,
              SettingRows::percentage("spot_opacity", tr("Opacity"), tr("How much of the copy shows")), 100);
    connect(&m_tool, &SpotTool::stateChanged, rows, &SettingRows::refresh);
    return rows;
}

QWidget *RemovePanel::makeButtons()
{
    auto *box = new QWidget;
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(Slider::inset, 8, Slider::inset, 0);
    column->setSpacing(4);
    const auto addRow = [column](const std::vector<std::pair<QString, QPushButton *>> &buttons) {
        auto *row = new QHBoxLayout;
        row->setSpacing(3);
        for (const auto &[name, button] : buttons) {
            button->setObjectName(name);
            addToButtonRow(*row, button);
        }
        column->addLayout(row);
    };
    const auto buttonFor = [this](Command command, const QString &icon) {
        QAction *action = context().actions[command];
        QPushButton *button = panelButton(icon, action->iconText());
        button->setToolTip(action->toolTip());
        button->setCheckable(command == Command::ShowDust);
        connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QAbstractButton::setChecked);
        return button;
    };
    QPushButton *another = panelButton("reset", tr("Try another"));
    another->setToolTip(plainTip(tr("Finds another fill or source for the selected stroke, or else the last")));
    QPushButton *discard = panelButton("close", tr("Delete"));
    discard->setToolTip(tr("Delete the selected stroke (Delete)"));
    addRow({{"another", another}, {"discard", discard}});
    column->addSpacing(10);
    column->addWidget(new PlainLabel(tr("Sensor dust"), "heading"));
    addRow({{"showDust", buttonFor(Command::ShowDust, "overlay")}});
    addRow({{"healDust", buttonFor(Command::HealDust, "auto")}});

    connect(another, &QAbstractButton::clicked, &m_tool, &SpotTool::tryAnother);
    connect(discard, &QAbstractButton::clicked, &m_tool, &SpotTool::removeSelected);
    connect(&m_tool, &SpotTool::stateChanged, this, [this, another, discard] {
        another->setEnabled(m_tool.hasStrokes() && !m_tool.queue().isBusy());
        discard->setEnabled(m_tool.hasSelection());
    });
    return box;
}

void RemovePanel::makeStatus()
{
    auto *busy = new BusyIndicator;
    auto *status = new PlainLabel({}, "quiet");
    status->setObjectName("status");
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    footer().addWidget(status, 1);
    footer().addWidget(busy);
    footer().addWidget(cancel);

    RetouchQueue &queue = m_tool.queue();
    connect(cancel, &QAbstractButton::clicked, &queue, &RetouchQueue::cancel);
    connect(&m_tool, &SpotTool::stateChanged, this, [=, &queue] {
        cancel->setVisible(queue.isBusy());
        busy->setBusy(queue.isBusy());
        status->setText(queue.isBusy() ? tr("Working…") : QString());
    });
    connect(&queue, &RetouchQueue::dustHealed, status, [status](int count) {
        status->setText(count == 0 ? tr("No dust was found") : tr("Specks healed: %1").arg(count));
    });
}

void RemovePanel::connectCommands()
{
    const Actions &actions = context().actions;
    QAction *removing = actions[Command::Remove];
    QAction *showing = actions[Command::ShowDust];
    removing->setCheckable(true);
    showing->setCheckable(true);
    connect(removing, &QAction::triggered, &m_tool, &SpotTool::setActive);
    connect(showing, &QAction::triggered, this, [this](bool shows) {
        m_tool.setActive(true);
        m_tool.setShowsDust(shows);
    });
    connect(actions[Command::HealDust], &QAction::triggered, this, [this] {
        m_tool.setActive(true);
        m_tool.queue().add({.healsDust = true});
    });
    connect(&m_tool, &SpotTool::stateChanged, this, [this, removing, showing] {
        removing->setChecked(m_tool.isActive());
        showing->setChecked(m_tool.showsDust());
    });
}

} // namespace calotype
