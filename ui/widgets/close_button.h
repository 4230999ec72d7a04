#pragma once

class QDialog;
class QWidget;

namespace calotype {

// The row with the one button of a dialog that asks nothing.
QWidget *closeButtonFor(QDialog &dialog);

} // namespace calotype
