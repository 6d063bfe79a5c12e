#include "generators/weave.h"

#include "base/random.h"
#include "generators/disjointsets.h"
#include "reshape/reshape.h"

namespace mazewright {
namespace {

// A crossing joins north to south and west to east before any generator runs. The worry is that
// crossings alone could form a loop, which no generator would remove. So the cells that they join
// are kept as sets, and a crossing is skipped if either of its passages stays within a set, or if
// both join the same two sets.
std::vector<Crossing> chooseCrossings(const Grid &grid, int density, Random &random)
{
    std::vector<CellId> candidates;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        // A crossing at the edge might be all that held two parts of a thin outline together.
        if (grid.isSurrounded(cell) && random.chance(density))
            candidates.push_back(cell);
    }
    random.shuffle(candidates);

    std::vector<Crossing> crossings;
    std::vector<bool> isMouth(grid.cellCount());
    DisjointSets joined(grid.cellCount());
    for (const CellId cell : candidates) {
        const CellId north = joined.leader(cell - grid.columns());
        const CellId south = joined.leader(cell + grid.columns());
        const CellId west = joined.leader(cell - 1);
        const CellId east = joined.leader(cell + 1);
        const bool closesLoop =
            north == south || west == east || std::minmax(north, south) == std::minmax(west, east);
        if (isMouth[cell] || closesLoop)
            continue;
        joined.join(north, south);
        joined.join(west, east);
        for (const Side side : SideSet::all(4))
            isMouth[grid.neighbour({cell, side})] = true;
        crossings.push_back({cell, random.chance(50) ? North : East});
    }
    return crossings;
}

} // namespace

Maze wovenStart(const GridPtr &flat, int density, std::uint64_t seed)
{
    // A stream of its own, so that the generator's choices do not echo these.
    Random random = Random::at(seed, -1, -1);
    Maze maze(flat->withCrossings(chooseCrossings(*flat, density, random)), Maze::Fill::Full);
    for (const Crossing &crossing : maze.grid().crossings())
        openCrossing(maze, crossing.cell);
    return maze;
}

} // namespace mazewright
