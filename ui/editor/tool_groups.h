#pragma once

#include <QStringList>

#include <vector>

namespace calotype {

struct Instance;
struct OperatorType;

struct ToolGroup {
    QString title;
    QStringList operators;
};

// Every operator, in the order in which a photographer works, which is not that of processing.
std::vector<ToolGroup> toolGroups();

struct ToolMatch {
    enum class Strength { None, Description, Name };

    Strength strength = Strength::None;
    QStringList parameters{}; // The keys of those that were found; none if it was the whole tool.
};

// Every word must be there, whatever its case and accents.
ToolMatch matchOf(const OperatorType &type, const QString &words);

} // namespace calotype
