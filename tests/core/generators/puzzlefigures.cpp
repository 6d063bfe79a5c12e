#include "puzzlefigures.h"

#include "maze/distances.h"

namespace mazewright {
namespace {

struct Branch
{
    int depth = 0;
    double fromGoal = std::numeric_limits<double>::max();
};

Branch explore(const Maze &maze, CellId before, CellId here)
{
    const Geometry &geometry = maze.grid().geometry();
    Branch branch{1, distance(geometry.centre(here), geometry.centre(maze.ends().goals.at(0)))};
    for (const Side side : maze.passages(here)) {
        if (const CellId next = maze.grid().neighbour({here, side}); next != before) {
            const Branch rest = explore(maze, here, next);
            branch = {std::max(branch.depth, rest.depth + 1),
                      std::min(branch.fromGoal, rest.fromGoal)};
        }
    }
    return branch;
}

int partOf(const Grid &grid, CellId cell)
{
    const Rect page = grid.geometry().bounds();
    const Point at = grid.geometry().centre(cell) - page.topLeft();
    return 4 * int(4 * at.y / page.height()) + int(4 * at.x / page.width());
}

} // namespace

PuzzleFigures::PuzzleFigures(const Maze &maze)
{
    const Grid &grid = maze.grid();
    std::set<int> all;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (maze.isFree(cell)) {
            ++cells;
            deadEnds += int(maze.passages(cell).size() == 1);
            all.insert(partOf(grid, cell));
        }
    }
    parts = int(all.size());

    const int tiles = grid.hasBlocks() ? 2 : 1;
    const int wholeCells = cells / tiles;
    const int least = tiles * std::max(3, int(std::lround(std::sqrt(wholeCells) / 3.5)));
    const std::vector<CellId> path = shortestPath(maze);
    const std::set<CellId> onPath(path.begin(), path.end());
    std::set<int> visited;
    for (const CellId junction : path) {
        ++solution;
        solutionOnBorder += int(!grid.borderSides(junction).isEmpty());
        visited.insert(partOf(grid, junction));
        for (const Side side : maze.passages(junction)) {
            if (const CellId first = grid.neighbour({junction, side}); !onPath.contains(first)) {
                const Branch branch = explore(maze, junction, first);
                forks += int(branch.depth >= least);
                longNearGoal += int(branch.depth >= 2 * least
                                    && branch.fromGoal <= grid.geometry().bounds().width() / 4);
            }
        }
    }
    partsVisited = int(visited.size());
}

GridPtr inRing(const GridPtr &grid, double hole)
{
    const Rect page = grid->geometry().bounds();
    Mask mask(grid->cellCount());
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        const Point at = grid->geometry().centre(cell) - page.centre();
        const double radius = 2 * std::hypot(at.x / page.width(), at.y / page.height());
        mask[cell] = radius >= hole && radius < 1;
    }
    return grid->withMask(std::move(mask));
}

GridPtr gridWithCells(const GridType &type, int cells, double hole)
{
    // Blocks lose the cells that the outline cuts, so they get some tiles to spare.
    const int wanted = type.hasBlocks ? 5 * cells : cells;
    for (int side = 7;; side += 2) {
        const GridPtr whole = Grid::create({std::string(type.id), side, side, 1});
        GridPtr grid = hole < 0 ? whole : inRing(whole, hole);
        const auto outside = std::count(grid->mask().begin(), grid->mask().end(), false);
        if (grid->cellCount() - outside >= wanted)
            return grid;
    }
}

} // namespace mazewright
