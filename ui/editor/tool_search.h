#pragma once

#include <QStringList>

namespace calotype {

struct OperatorType;

struct ToolMatch {
    enum class Strength { None, Description, Name };

    Strength strength = Strength::None;
    QStringList parameters{}; // The keys of those that were found; none if it was the whole tool.
};

// Every word must be there, whatever its case and accents.
ToolMatch matchOf(const OperatorType &type, const QString &words);

} // namespace calotype
