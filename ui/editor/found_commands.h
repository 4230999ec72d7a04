#pragma once

#include "ui/editor/tool_search.h"

#include <QFrame>

namespace calotype {

// A row for each command that a search has found.
class FoundCommands : public QFrame {
    Q_OBJECT

public:
    FoundCommands();

    // It hides itself if there are none.
    void present(const std::vector<CommandMatch> &matches);
    ToolMatch::Strength best() const;
    // Enters the first if it is a mode. Any other only gets the focus, as it may not be what was meant.
    void goToFirst();

signals:
    void chosen(); // Before the command is carried out.

private:
    QWidget *makeRow(const CommandMatch &found);
    void carryOut(QAction *action);

    std::vector<CommandMatch> m_matches;
    std::vector<QWidget *> m_rows;
};

} // namespace calotype
