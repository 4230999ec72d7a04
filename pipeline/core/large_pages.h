#pragma once

#include <cstddef>

namespace calotype {

// Call it for memory that has not been touched yet. Faulting a photo in by pages of 4 kB takes several times as long
// as filling it.
void preferLargePages(void *first, std::size_t bytes);

} // namespace calotype
