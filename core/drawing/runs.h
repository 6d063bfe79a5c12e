#pragma once

#include <cstddef>

namespace mazewright {

/// Shapes go to the canvas in batches of about this many nodes, which bounds the memory used and
/// keeps SVG attributes within what XML parsers accept.
inline constexpr std::size_t NodesPerBatch = 20'000;

/// Calls `add(first, end)` for each run of indexes for which `isSet` holds.
template <class IsSet, class Add>
void forRuns(int first, int end, IsSet isSet, Add add)
{
    for (int index = first; index < end; ++index) {
        const int start = index;
        while (index < end && isSet(index))
            ++index;
        if (index > start)
            add(start, index);
    }
}

} // namespace mazewright
