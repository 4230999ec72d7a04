#pragma once

#include <functional>

namespace calotype {

// Calls `work` for each index below `count`, on this thread and on the cores that no other such call is using.
// `thread` is below `count` too, and no two calls that overlap have the same. After an exception no more calls begin,
// and it is thrown from here.
void forEachInParallel(int count, const std::function<void(int index, int thread)> &work);

} // namespace calotype
