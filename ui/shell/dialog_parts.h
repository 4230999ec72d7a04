#pragma once

#include <QString>

class QDialog;
class QLabel;
class QWidget;

namespace calotype {

// Plain text that wraps. `role` is as a PlainLabel's.
QLabel *paragraph(const QString &text, const char *role = "");

// The row with the one button of a dialog that asks nothing.
QWidget *closeButtonFor(QDialog &dialog);

} // namespace calotype
