#include "ui/editor/found_commands.h"

#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace calotype {

FoundCommands::FoundCommands()
{
    setObjectName("foundCommands");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 4, 4);
    column->setSpacing(0);
}

void FoundCommands::present(const std::vector<CommandMatch> &matches)
{
    for (QWidget *row : std::exchange(m_rows, {})) {
        row->setParent(nullptr);
        row->deleteLater(); // Its own click may have led here.
    }
    m_matches = matches;
    for (const CommandMatch &found : matches) {
        layout()->addWidget(m_rows.emplace_back(makeRow(found)));
        m_rows.back()->show();
    }
    setVisible(!matches.empty());
}

QWidget *FoundCommands::makeRow(const CommandMatch &found)
{
    QAction *action = found.action;
    const QString phrase =
        found.name.contains(found.match.phrase, Qt::CaseInsensitive) ? QString() : found.match.phrase;
    auto *button = new QPushButton;
    button->setAccessibleName(found.name);
    button->setAutoDefault(true); // For Enter.
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QAbstractButton::clicked, this, [this, action] { carryOut(action); });

    auto *row = new QHBoxLayout(button);
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(8);
    row->addWidget(new PlainLabel(found.name, "heading"));
    row->addWidget(new PlainLabel(phrase, "quiet"), 1);
    row->addWidget(new PlainLabel(action->shortcut().toString(QKeySequence::NativeText), "quiet"));
    return button;
}

ToolMatch::Strength FoundCommands::best() const
{
    return m_matches.empty() ? ToolMatch::Strength::None : m_matches.front().match.strength;
}

void FoundCommands::goToFirst()
{
    if (!m_matches.empty() && m_matches.front().isMode)
        carryOut(m_matches.front().action);
    else if (const auto row = std::ranges::find_if(m_rows, &QWidget::isEnabled); row != m_rows.end())
        (*row)->setFocus(Qt::TabFocusReason);
}

void FoundCommands::carryOut(QAction *action)
{
    emit chosen();
    action->trigger();
}

} // namespace calotype
