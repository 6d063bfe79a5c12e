#include "design/blocktree.h"

namespace mazewright {
namespace {

/// Only the locked floor is left free, and the tile outside each door, which must not be filled in.
Maze lockedFloorOf(const Maze &maze, const Sketch &sketch)
{
    const Grid &grid = maze.grid();
    std::vector<bool> solid(grid.cellCount());
    for (CellId tile = 0; tile < grid.cellCount(); ++tile)
        solid[tile] = !maze.isFree(tile) || !sketch.isLocked(tile);
    Maze floor(maze.sharedGrid(), std::move(solid));
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        if (!maze.isFree(tile) || sketch.isLocked(tile))
            continue;
        int touching = 0;
        bool isAtDoor = false;
        for (const Side side : maze.passages(tile)) {
            touching += int(floor.isFree(grid.neighbour({tile, side})));
            isAtDoor |= sketch.isLocked(grid.neighbour({tile, side}));
        }
        floor.setSolid(tile, !isAtDoor || touching > 1);
    }
    return floor;
}

} // namespace

BlockTree::BlockTree(const Places &rooms, const Sketch &sketch)
    : m_grid(rooms.maze().sharedGrid())
    , m_isTaken(m_grid->cellCount())
{
    if (rooms.hasAreas())
        m_isGroupTaken.resize(m_groups.emplace(lockedFloorOf(rooms.maze(), sketch)).count());
}

bool BlockTree::take(CellId tile)
{
    if (groupOf(tile) != Pieces::None) {
        m_isGroupTaken[groupOf(tile)] = true;
        return true;
    }
    int touching = 0;
    std::vector<std::uint32_t> groups;
    for (const Side side : m_grid->innerSides(tile)) {
        const CellId next = m_grid->neighbour({tile, side});
        const std::uint32_t group = groupOf(next);
        if (group == Pieces::None) {
            touching += int(m_isTaken[next]);
            continue;
        }
        if (std::ranges::count(groups, group) > 0)
            return false;
        groups.push_back(group);
        touching += int(m_isGroupTaken[group]);
    }
    if (touching > 1)
        return false;
    m_isTaken[tile] = true;
    for (const std::uint32_t group : groups)
        m_isGroupTaken[group] = true;
    return true;
}

} // namespace mazewright
