#pragma once

#include <QString>

#include <vector>

namespace calotype {

class Actions;

struct ShortcutGroup {
    struct Row {
        QString deed;
        QString keys; // Or a gesture.
    };

    QString title;
    std::vector<Row> rows;
};

// Every command that has a shortcut, by menu, and then what the photo and the controls answer to.
std::vector<ShortcutGroup> listShortcuts(const Actions &actions);

} // namespace calotype
