#pragma once

#include <functional>

class QString;
class QWidget;

namespace calotype {

inline constexpr int longestName = 60;

// Calls `receiver` if the user gives a name. It is trimmed, and never empty.
void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &receiver);

} // namespace calotype
