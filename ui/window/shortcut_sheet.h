#pragma once

#include <QDialog>
#include <QString>

#include <vector>

namespace calotype {

class Actions;

struct ShortcutGroup {
    struct Row {
        QString name;
        QString keys; // Or a gesture.
    };

    QString title;
    std::vector<Row> rows;
};

// Every command that has a shortcut, by menu, and then what the photo and the controls answer to.
std::vector<ShortcutGroup> listShortcuts(const Actions &actions);

// Every shortcut and gesture, in columns to take in at a glance.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const Actions &actions, QWidget *parent);
};

} // namespace calotype
