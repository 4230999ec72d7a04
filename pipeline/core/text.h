#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace calotype {

// The translation context of all text that does not belong to a widget.
class Text {
    Q_DECLARE_TR_FUNCTIONS(calotype::Text)
};

// The few of `known` that are spelt most like `name`, nearest first and separated by commas.
QString nearestNames(const QString &name, const QStringList &known);

} // namespace calotype
