#include "maze/reach.h"

#include "maze/standings.h"

#include <array>
#include <utility>

namespace mazewright {

// Dijkstra's algorithm over standings, with a list for each cost as in Distances.
Reach::Reach(const Moves &moves, CellId start, std::uint32_t keys)
    : m_costs(moves.maze().grid().cellCount(), Never)
{
    if (!moves.maze().isFree(start))
        return;
    std::vector<Arrival> arrivals{{moves.entering(start, {.keys = keys})}};
    ByStanding<std::uint8_t> isSeen(moves.maze(), 0);
    isSeen[arrivals.front().standing] = 1;
    std::array<std::vector<std::uint32_t>, MaxCost + 1> rings;
    rings[0] = {0};
    std::size_t done = 0;
    for (std::uint32_t cost = 0; done < arrivals.size(); ++cost) {
        for (const std::uint32_t index : std::exchange(rings[cost % rings.size()], {})) {
            const Standing here = arrivals[index].standing;
            ++done;
            m_costs[here.cell] = std::min(m_costs[here.cell], cost);
            m_checkpoints = std::max(m_checkpoints, here.checkpoints);
            if (m_solution.empty() && moves.isAtGoal(here))
                m_solution = pathTo(index, arrivals);
            moves.forEachMove(here, [&](Standing next) {
                if (std::exchange(isSeen[next], 1) != 0)
                    return;
                rings[(cost + moves.costInto(next.cell)) % rings.size()].push_back(
                    std::uint32_t(arrivals.size()));
                arrivals.push_back({next, index});
            });
        }
    }
}

std::vector<Leg> legsOf(const Moves &moves, const std::vector<CellId> &way)
{
    std::vector<Leg> legs;
    Standing standing;
    for (const CellId cell : way) {
        standing = moves.entering(cell, standing);
        if (!legs.empty())
            legs.back().cells.push_back(cell);
        if (legs.empty() || standing.held() != legs.back().from.held())
            legs.push_back({standing, {cell}});
    }
    if (legs.size() > 1 && legs.back().cells.size() == 1)
        legs.pop_back();
    return legs;
}

} // namespace mazewright
