#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

class QDialog;

namespace calotype {

// The keyboard reaches these, but a click leaves its focus where it was.
QToolButton *iconButton(const QString &icon, const QString &name);
QToolButton *actionButton(QAction *action);
QPushButton *panelButton(const QString &icon, const QString &text);
QCheckBox *switchButton(const QString &name);

// The row with the one button of a dialog that asks nothing.
QWidget *closeButtonFor(QDialog &dialog);

} // namespace calotype
