#pragma once

#include <QDialog>

namespace calotype {

class Actions;

// Every shortcut and gesture, in columns to take in at a glance.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const Actions &actions, QWidget *parent);
};

} // namespace calotype
