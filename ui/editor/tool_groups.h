#pragma once

#include <QStringList>

#include <vector>

namespace calotype {

class Document;

struct ToolGroup {
    QString title;
    QStringList operators;
    bool isTab = true; // Of the Edit mode. The others have modes of their own.
};

// Every operator, in the order in which a photographer works, which is not that of processing.
std::vector<ToolGroup> toolGroups();

// Whether any of these operators does to the open photo what it does not do by default, other than in a named mask.
bool isAnyChanged(const Document &document, const QStringList &operators);

} // namespace calotype
