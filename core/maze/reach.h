#pragma once

#include "maze/moves.h"

#include <limits>
#include <vector>

namespace mazewright {

/// Where a walker can get under the rules, and at what least cost.
class Reach
{
public:
    static constexpr std::uint32_t Never = std::numeric_limits<std::uint32_t>::max();

    /// It starts with these keys, as in Standing. Nothing is reached from a cell that is not free.
    Reach(const Moves &moves, CellId start, std::uint32_t keys = 0);

    bool has(CellId cell) const { return m_costs[cell] != Never; }
    const std::vector<std::uint32_t> &costs() const { return m_costs; }
    /// The most that it can pass in order.
    std::uint32_t checkpoints() const { return m_checkpoints; }
    /// A cheapest way to a goal, which may pass a cell several times. Empty if there is none.
    const std::vector<CellId> &solution() const { return m_solution; }

private:
    std::vector<std::uint32_t> m_costs;
    std::uint32_t m_checkpoints = 0;
    std::vector<CellId> m_solution;
};

/// A stretch of a way over which the walker holds the same. Its last cell is the next one's first.
struct Leg
{
    Standing from;
    std::vector<CellId> cells;
};
std::vector<Leg> legsOf(const Moves &moves, const std::vector<CellId> &way);

} // namespace mazewright
