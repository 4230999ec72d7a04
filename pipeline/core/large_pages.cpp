#include "pipeline/core/large_pages.h"

#include <memory>

#include <sys/mman.h>

namespace calotype {

void preferLargePages(void *first, std::size_t bytes)
{
    constexpr std::size_t page = 2 << 20;
    // It is only advice, so a refusal is no error.
    if (std::align(page, page, first, bytes))
        madvise(first, bytes / page * page, MADV_HUGEPAGE);
}

} // namespace calotype
