#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

class QBoxLayout;
class QDialog;
class QDialogButtonBox;

namespace calotype {

// The keyboard reaches these, but a click leaves its focus where it was.
QToolButton *iconButton(const QString &icon, const QString &name);
QToolButton *actionButton(QAction *action);
QPushButton *panelButton(const QString &icon, const QString &text);
QCheckBox *switchButton(const QString &name);

// The buttons of a row share its width by their own: equal widths would cut the longer names.
void addToButtonRow(QBoxLayout &row, QPushButton *button);

// It never becomes what Enter does, as it would after a click in a dialog that is shown again.
void addCancelButton(QDialogButtonBox &buttons);
// The row with the one button of a dialog that asks nothing.
QWidget *closeButtonFor(QDialog &dialog);

} // namespace calotype
