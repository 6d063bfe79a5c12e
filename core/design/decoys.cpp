#include "design/decoys.h"

#include "base/random.h"

#include <deque>

namespace mazewright {
namespace {

constexpr int BranchPercent = 16;
constexpr int ForkPercent = 7;
/// Of the cells beside the path. The generator fills in the rest.
constexpr int DecoyPercent = 50;

/// Of the choices, the side that best carries on from the last move.
Side straightest(const Grid &grid, Wall lastMove, SideSet choices)
{
    const CellId cell = grid.neighbour(lastMove);
    const Point heading = grid.geometry().edge(lastMove).outward();
    Side best = choices.at(0);
    double bestFacing = -2;
    for (const Side side : choices) {
        // The margin lets the order of the sides settle ties, whatever the rounding.
        const double facing = dot(grid.geometry().edge({cell, side}).outward(), heading);
        if (facing > bestFacing + 1e-6) {
            best = side;
            bestFacing = facing;
        }
    }
    return best;
}

int straightPercent(const Grid &grid, const std::vector<CellId> &path)
{
    std::int64_t moves = 1;
    std::int64_t straight = 0;
    for (std::size_t index = 2; index < path.size(); ++index) {
        const CellId cell = path[index - 1];
        const std::optional<Side> in = grid.sideTowards(path[index - 2], cell);
        const std::optional<Side> out = grid.sideTowards(cell, path[index]);
        if (in && out) {
            ++moves;
            straight += straightest(grid, {path[index - 2], *in}, grid.innerSides(cell)) == *out;
        }
    }
    return int(100 * straight / moves);
}

SideSet sidesToUntouched(const Maze &maze, CellId cell)
{
    SideSet sides;
    for (const Side side : maze.grid().innerSides(cell))
        sides.set(side, maze.passages(maze.grid().neighbour({cell, side})).isEmpty());
    return sides;
}

} // namespace

// A decoy only enters cells that have no passage yet, so it cannot make a loop or a second
// solution.
void addDecoys(Maze &maze, const std::vector<CellId> &path, std::uint64_t seed)
{
    const Grid &grid = maze.grid();
    Random random = Random::at(seed, -2, -2);
    const auto anyOf = [&random](SideSet sides) {
        return sides.at(int(random.below(sides.size())));
    };
    // Each decoy is its last move. They take turns, so that none walls in the others early.
    std::deque<Wall> decoys;
    const auto move = [&](Wall wall) {
        maze.setOpen(wall, true);
        decoys.push_back(wall);
    };
    for (const CellId cell : path) {
        if (const SideSet sides = sidesToUntouched(maze, cell);
            !sides.isEmpty() && random.chance(BranchPercent))
            move({cell, anyOf(sides)});
    }

    const int straight = straightPercent(grid, path);
    const std::int64_t cells = grid.isMasked()
                                   ? std::count(grid.mask().begin(), grid.mask().end(), true)
                                   : grid.cellCount();
    for (std::int64_t left = (cells - std::ssize(path)) * DecoyPercent / 100;
         left > 0 && !decoys.empty(); decoys.pop_front()) {
        const Wall last = decoys.front();
        const CellId cell = grid.neighbour(last);
        SideSet sides = sidesToUntouched(maze, cell);
        if (sides.isEmpty())
            continue;
        const Side side = random.chance(straight) ? straightest(grid, last, sides) : anyOf(sides);
        move({cell, side});
        --left;
        sides = sidesToUntouched(maze, cell);
        if (!sides.isEmpty() && random.chance(ForkPercent))
            move({cell, anyOf(sides)});
    }
}

} // namespace mazewright
