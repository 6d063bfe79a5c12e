#include "maze/maze.h"

#include "base/largememory.h"

#include <cassert>

namespace mazewright {
namespace {

std::vector<SideSet> passagesOf(const Grid &grid, Maze::Fill fill)
{
    if (fill == Maze::Fill::Full)
        return zeroedList<SideSet>(grid.cellCount());
    std::vector<SideSet> passages = withRoomFor<SideSet>(grid.cellCount());
    passages = grid.innerSides();
    return passages;
}

} // namespace

Maze::Maze(GridPtr grid, Fill fill)
    : m_grid(std::move(grid))
    , m_passages(passagesOf(*m_grid, fill))
{
    if (!m_grid->hasBlocks())
        return;
    const bool full = fill == Fill::Full;
    m_solid.edit() =
        full && m_grid->isMasked() ? m_grid->mask() : std::vector<bool>(m_grid->cellCount(), full);
}

Maze::Maze(GridPtr grid, std::vector<bool> solid)
    : m_grid(std::move(grid))
    , m_passages(passagesOf(*m_grid, Fill::Empty))
{
    assert(m_grid->hasBlocks() && solid.size() == m_grid->cellCount());
    const SquareAdjacency adjacency(m_grid->columns());
    SideSet *const open = editPassages();
    const auto isClear = [tiles = solid.cbegin()](CellId cell) { return !tiles[cell]; };
    const CellId cells = m_grid->cellCount();
    for (CellId cell = 0; cell < cells; ++cell) {
        // No branch on the tile itself, which in a maze would often be mispredicted.
        const SideSet toClear = adjacency.sidesWhere(cell, open[cell], isClear);
        open[cell] = SideSet(toClear.bits() * unsigned(isClear(cell)));
    }
    for (CellId cell = 0; cell < m_grid->mask().size(); ++cell) {
        if (!m_grid->contains(cell))
            solid[cell] = false;
    }
    m_solid.edit() = std::move(solid);
}

bool Maze::isOpen(Wall wall) const
{
    if (m_grid->innerSides(wall.cell).has(wall.side))
        return passages(wall.cell).has(wall.side);
    return m_openings->contains(wall);
}

void Maze::setOpen(Wall wall, bool open)
{
    if (m_grid->hasBlocks() || isOpen(wall) == open)
        return;
    if (m_grid->innerSides(wall.cell).has(wall.side)) {
        const Wall twin = m_grid->twin(wall);
        SideSet *const sides = editPassages();
        sides[wall.cell].flip(wall.side);
        sides[twin.cell].flip(twin.side);
    } else if (!open) {
        m_openings.edit().erase(wall);
    } else if (m_grid->borderSides(wall.cell).has(wall.side)) {
        m_openings.edit().insert(wall);
    }
}

void Maze::setSolid(CellId cell, bool solid)
{
    if (!m_grid->hasBlocks() || !m_grid->contains(cell) || isSolid(cell) == solid)
        return;
    m_solid.edit()[cell] = solid;
    SideSet *const sides = editPassages();
    for (const Side side : m_grid->innerSides(cell)) {
        const Wall twin = m_grid->twin({cell, side});
        const bool open = !solid && !isSolid(twin.cell);
        sides[cell].set(side, open);
        sides[twin.cell].set(twin.side, open);
    }
}

void Maze::setCost(CellId cell, int cost)
{
    assert(cost >= PlainCost && cost <= MaxCost);
    if (!m_grid->contains(cell) || this->cost(cell) == cost)
        return;
    std::vector<std::uint8_t> &costs = m_costs.edit();
    costs.resize(m_grid->cellCount(), PlainCost);
    m_costlyCells += int(cost != PlainCost) - int(costs[cell] != PlainCost);
    costs[cell] = std::uint8_t(cost);
}

void Maze::setEnds(Ends ends)
{
    if (!m_grid->contains(ends.start))
        ends.start = NoCell;
    std::set<CellId> seen;
    std::erase_if(ends.goals, [&](CellId goal) {
        return !m_grid->contains(goal) || !seen.insert(goal).second;
    });
    m_ends = std::move(ends);
}

void Maze::setRules(const Rules &rules)
{
    Rules kept =
        rules.mapped([this](CellId cell) { return m_grid->contains(cell) ? cell : NoCell; });
    const auto isApart = [this](Passage passage) {
        return !m_grid->sideTowards(passage.from, passage.to);
    };
    std::erase_if(kept.arrows, isApart);
    std::erase_if(kept.doors, [&](const auto &door) { return isApart(door.first); });
    m_rules = CopyOnWrite<Rules>(kept.isEmpty() ? Rules() : std::move(kept));
}

bool Maze::hasPassage(Passage passage) const
{
    const std::optional<Side> side = m_grid->sideTowards(passage.from, passage.to);
    return side && passages(passage.from).has(*side);
}

void Maze::setPassage(Passage passage, bool open)
{
    if (const std::optional<Side> side = m_grid->sideTowards(passage.from, passage.to))
        setOpen({passage.from, *side}, open);
}

std::size_t Maze::byteCount() const
{
    return m_passages->size() + m_solid->size() / 8 + m_costs->size() + 80 * m_rules->pieceCount();
}

bool Maze::operator==(const Maze &other) const
{
    return *m_grid == *other.m_grid && m_ends == other.m_ends && m_passages == other.m_passages
           && m_openings == other.m_openings && m_solid == other.m_solid && m_rules == other.m_rules
           && m_costlyCells == other.m_costlyCells && (!hasCosts() || m_costs == other.m_costs);
}

} // namespace mazewright
