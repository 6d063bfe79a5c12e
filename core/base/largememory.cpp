#include "base/largememory.h"

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace mazewright {

void preferLargePages([[maybe_unused]] void *block, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t(2) << 20;
    if (std::align(largePage, largePage, block, bytes))
        madvise(block, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

void returnLargeBlocksAtOnce()
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

} // namespace mazewright
