#include "ui/tools/spots/remove_bar.h"

#include "ui/context/actions.h"
#include "ui/tools/setting_rows.h"
#include "ui/widgets/busy_indicator.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QBoxLayout>

namespace calotype {

using local::Removal;

RemoveBar::RemoveBar(const PanelContext &context) : m_tool(context)
{
    setObjectName("removeBar");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 10, 3);
    column->setSpacing(2);
    column->addLayout(makeSettings());
    column->addLayout(makeButtons(context.actions));
    connectCommands(context.actions);
    connect(&m_tool, &SpotTool::stateChanged, this,
            [this] { setVisible(m_tool.isActive() || m_tool.queue().isBusy()); });
    hide();
}

QBoxLayout *RemoveBar::makeSettings()
{
    // In the order of Removal::Mode.
    const std::vector<Option> modes{{"fill", tr("Fill")}, {"heal", tr("Heal")}, {"clone", tr("Clone")}};
    auto *mode = new OptionBox([modes] { return std::vector(modes); });
    mode->setObjectName("spot_mode");
    mode->setAccessibleName(tr("Mode"));
    mode->setToolTip(plainTip(tr("Fill builds on what is around the stroke. Heal copies one place and matches it to "
                                 "its new surroundings. Clone copies it as it is")));
    mode->setMinimumContentsLength(8);
    connect(mode, &OptionBox::chosen, this, [this, mode] {
        Removal stroke = m_tool.current();
        stroke.mode = Removal::Mode(mode->currentIndex());
        m_tool.setCurrent(stroke, Gesture::Begins);
    });

    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(mode);
    const SettingRows::Binding<Removal> current{
        [this] { return m_tool.current(); },
        [this](const Removal &stroke, Gesture gesture) { m_tool.setCurrent(stroke, gesture); }};
    const auto add = [&](double Removal::*member, const Parameter &parameter, double factor) {
        auto *slider = new SettingRows;
        slider->add(current, member, parameter, factor);
        connect(&m_tool, &SpotTool::stateChanged, slider, &SettingRows::refresh);
        row->addWidget(slider, 1);
        return slider;
    };
    add(&Removal::radius, SettingRows::diameter("spot_size", local::Spot::radii), 200);
    QWidget *softness =
        add(&Removal::softness,
            SettingRows::percentage("spot_softness", tr("Softness"), tr("How gradually the copy fades out")), 100);
    add(&Removal::opacity, SettingRows::percentage("spot_opacity", tr("Opacity"), tr("How much of the copy shows")),
        100);
    connect(&m_tool, &SpotTool::stateChanged, this, [this, mode, modes, softness] {
        mode->setValue(modes[int(m_tool.current().mode)].key);
        softness->setVisible(m_tool.current().mode != Removal::Mode::Fill);
    });
    return row;
}

QBoxLayout *RemoveBar::makeButtons(const Actions &actions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const QString &name, QAbstractButton *button) {
        button->setObjectName(name);
        row->addWidget(button);
        return button;
    };
    QAbstractButton *another = add("another", panelButton("reset", tr("Try another")));
    another->setToolTip(plainTip(tr("Finds another fill or source for the selected stroke, or else the last")));
    QAbstractButton *discard = add("discard", iconButton("close", tr("Delete the selected stroke (Delete)")));
    row->addSpacing(12);
    add("showDust", actionButton(actions[Command::ShowDust]));
    add("healDust", actionButton(actions[Command::HealDust]));
    row->addSpacing(12);
    auto *busy = new BusyIndicator;
    auto *status = new PlainLabel({}, "quiet");
    status->setObjectName("status");
    row->addWidget(busy);
    row->addWidget(status, 1);
    QAbstractButton *cancel = add("cancel", new QPushButton(tr("Cancel")));
    QAbstractButton *done = add("done", new QPushButton(tr("Done")));
    done->setToolTip(tr("End removing (Enter)"));

    RetouchQueue &queue = m_tool.queue();
    connect(another, &QAbstractButton::clicked, &m_tool, &SpotTool::tryAnother);
    connect(discard, &QAbstractButton::clicked, &m_tool, &SpotTool::removeSelected);
    connect(cancel, &QAbstractButton::clicked, &queue, &RetouchQueue::cancel);
    connect(done, &QAbstractButton::clicked, this, [this] { m_tool.setActive(false); });
    connect(&m_tool, &SpotTool::stateChanged, this, [=, this, &queue] {
        another->setEnabled(m_tool.hasStrokes() && !queue.isBusy());
        discard->setEnabled(m_tool.hasSelection());
        cancel->setVisible(queue.isBusy());
        busy->setBusy(queue.isBusy());
        status->setText(queue.isBusy() ? tr("Working…") : m_tool.hasStrokes() ? QString() : tr("Brush over a thing"));
    });
    connect(&queue, &RetouchQueue::dustHealed, status, [status](int count) {
        status->setText(count == 0 ? tr("No dust was found") : tr("Specks healed: %1").arg(count));
    });
    return row;
}

void RemoveBar::connectCommands(const Actions &actions)
{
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
