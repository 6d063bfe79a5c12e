#pragma once

#include "base/largememory.h"
#include "base/random.h"
#include "run/board.h"

// Long jobs on lists that an algorithm can await without holding up its run. See Board::work().

namespace mazewright {

/// Makes the list this many copies of the value.
template <class T>
Steps fillList(Board &board, std::vector<T> &items, std::size_t size, T value)
{
    constexpr std::size_t slice = 4096;
    items = withRoomFor<T>(size);
    while (items.size() < size) {
        items.resize(std::min(items.size() + slice, size), value);
        co_await board.work(slice / 16);
    }
}

/// Gives the same order as Random::shuffle().
template <class T>
Steps shuffleList(Board &board, std::vector<T> &items, Random &random)
{
    // Each random place is a cache miss. Drawing a batch first lets the misses overlap.
    std::array<std::uint32_t, 64> places{};
    for (auto left = std::uint32_t(items.size()); left > 1;) {
        const std::uint32_t batch = std::min<std::uint32_t>(places.size(), left - 1);
        for (std::uint32_t index = 0; index < batch; ++index) {
            places[index] = random.below(left - index);
            prefetch(&items[places[index]]);
        }
        for (std::uint32_t index = 0; index < batch; ++index)
            std::swap(items[--left], items[places[index]]);
        co_await board.work(int(batch));
    }
}

} // namespace mazewright
