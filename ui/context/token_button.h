#pragma once

#include <QStringList>

class QLineEdit;
class QToolButton;

namespace calotype {

// Its menu puts one of a NamePattern's tokens into the line.
QToolButton *tokenButton(QLineEdit *line, const QStringList &leftOut = {});

} // namespace calotype
