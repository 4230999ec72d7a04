#pragma once

#include <QCheckBox>
#include <QToolButton>

namespace calotype {

// The keyboard reaches these, but a click leaves its focus where it was.
QToolButton *iconButton(const QString &icon, const QString &name);
QToolButton *actionButton(QAction *action);
QCheckBox *switchButton(const QString &name);

} // namespace calotype
