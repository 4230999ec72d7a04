#pragma once

class QString;
class QWidget;

namespace calotype {

// Asks before something is lost. Going on is the button named `verb`; the default is not to.
bool confirmLoss(QWidget *parent, const QString &text, const QString &verb);

} // namespace calotype
