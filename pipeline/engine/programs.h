#pragma once

#include <QStringList>

// Which of the programs in kernels/ are worth building before they are asked for. One that is missing here is built
// on first use.
namespace calotype {

class Plan;

// What the plan's steps use at their usual settings, in the order of use.
QStringList programsFor(const Plan &plan);
// What any edit might use, the likeliest first.
QStringList likelyPrograms();

} // namespace calotype
