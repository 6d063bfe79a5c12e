#pragma once

#include "maze/moves.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace mazewright {

/// A value for each standing of a walker. Memory is taken only for what comes to be held.
template <class Value>
class ByStanding
{
public:
    ByStanding(const Maze &maze, Value initial)
        : m_cells(maze.grid().cellCount())
        , m_initial(initial)
    {}

    Value &operator[](Standing standing)
    {
        return m_layers.try_emplace(standing.held(), m_cells, m_initial)
            .first->second[standing.cell];
    }

private:
    std::size_t m_cells;
    Value m_initial;
    std::unordered_map<std::uint32_t, std::vector<Value>> m_layers;
};

/// One standing that a search has come to.
struct Arrival
{
    Standing standing;
    /// The index of the arrival before it. The first names itself.
    std::uint32_t before = 0;
};

inline std::vector<CellId> pathTo(std::uint32_t last, const std::vector<Arrival> &arrivals)
{
    std::vector<CellId> path{arrivals[last].standing.cell};
    for (; last != 0; last = arrivals[last].before)
        path.push_back(arrivals[arrivals[last].before].standing.cell);
    std::ranges::reverse(path);
    return path;
}

} // namespace mazewright
