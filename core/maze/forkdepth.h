#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mazewright {

/// How many cells deep a false branch must reach, counting its first, to be a fork in a maze of
/// this many cells. A shallower one ends within sight.
inline int forkDepth(std::int64_t cells)
{
    return std::max(3, int(std::lround(std::sqrt(double(cells)) / 3.5)));
}

} // namespace mazewright
