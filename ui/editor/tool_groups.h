#pragma once

#include <QStringList>

#include <vector>

namespace calotype {

struct ToolGroup {
    QString title;
    QStringList operators;
};

// Every operator, in the order in which a photographer works, which is not that of processing.
std::vector<ToolGroup> toolGroups();

struct Instance;

// "Light", or "Light 2".
QString titleOf(const Instance &instance);

} // namespace calotype
