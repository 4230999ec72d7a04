#pragma once

#include <functional>

class QString;
class QWidget;

namespace calotype {

// Asks before something is lost. Going on is the button named `verb`; the default is not to.
bool confirmLoss(QWidget *parent, const QString &text, const QString &verb);

inline constexpr int longestName = 60;

// Calls `receiver` if the user gives a name. It is trimmed, and never empty.
void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &receiver);

} // namespace calotype
