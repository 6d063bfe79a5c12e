#include "generators/craftsurvey.h"

#include "maze/distances.h"
#include "maze/forkdepth.h"
#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

/// Centres come from sines on some grids, and the last bits of those must decide nothing.
constexpr double RoundingMargin = 1e-6;

int partAlong(double offset, double extent)
{
    // Half a cell lies beyond the outermost centre on either side.
    return int(PartsAcross * (offset + 0.5) / (extent + 1) + RoundingMargin);
}

/// Nearest first.
std::vector<CellId> byDistanceFrom(const Grid &grid, CellId end, std::vector<CellId> cells)
{
    const Point centre = grid.geometry().centre(end);
    std::vector<std::pair<std::int64_t, CellId>> ranked;
    ranked.reserve(cells.size());
    for (const CellId cell : cells) {
        const Point away = grid.geometry().centre(cell) - centre;
        ranked.emplace_back(std::int64_t(16 * dot(away, away) + RoundingMargin), cell);
    }
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, cells.begin(), [](const auto &each) { return each.second; });
    return cells;
}

/// Unlike toThinWalls(), it passes over blocks that are off the lattice, as locked ones may be.
Maze latticeOf(const Maze &blocks)
{
    Maze thin(cellGridOf(blocks.grid()), Maze::Fill::Full);
    const Grid &cells = thin.grid();
    const auto isFree = [&](Position tile) { return blocks.isFree(blocks.grid().cellAt(tile)); };
    for (CellId cell = 0; cell < cells.cellCount(); ++cell) {
        const Position at = cells.position(cell);
        for (const Side side : cells.innerSides(cell)) {
            const Position next = cells.position(cells.neighbour({cell, side}));
            if (isFree(tileOf(at)) && isFree(tileOf(at, side)) && isFree(tileOf(next)))
                thin.setOpen({cell, side}, true);
        }
    }

    // The ends stand in gaps of the frame, so the first and last cells on the way take their place.
    std::vector<CellId> way;
    for (const CellId tile : shortestPath(blocks)) {
        const auto [x, y] = blocks.grid().position(tile);
        const CellId cell = cells.cellAt({x / 2, y / 2});
        if (x % 2 == 1 && y % 2 == 1 && cells.contains(cell))
            way.push_back(cell);
    }
    if (!way.empty())
        thin.setEnds({way.front(), {way.back()}});
    return thin;
}

} // namespace

CraftSurvey::CraftSurvey(const Maze &maze)
    : places(maze.grid().cellCount())
{
    const Grid &grid = maze.grid();
    const Distances distances(maze, maze.ends().start);
    Rect page = Rect::around(grid.geometry().centre(maze.ends().start));
    std::int64_t freeCells = 0;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        freeCells += grid.contains(cell) ? 1 : 0;
        if (distances.to(cell) != Distances::Unreachable) {
            cells.push_back(cell);
            page = page.including(grid.geometry().centre(cell));
        }
    }
    forkDepth = mazewright::forkDepth(freeCells);

    for (const CellId cell : cells) {
        const Point offset = grid.geometry().centre(cell) - page.topLeft();
        const int part =
            partAlong(offset.y, page.height()) * PartsAcross + partAlong(offset.x, page.width());
        places[cell] = {.part = std::uint8_t(part),
                        .isOnBorder = !grid.borderSides(cell).isEmpty()};
        ++cellsInPart[part];
        cellsOnBorder += int(places[cell].isOnBorder);
    }

    // By rank and not by distance, so that an end in a corner has as many near cells as any other.
    const std::array ends{maze.ends().start, maze.ends().goals.front()};
    const double withinGlance = std::max(2.0 * forkDepth, double(cells.size()) / 60);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        int rank = 0;
        for (const CellId cell : byDistanceFrom(grid, ends[end], cells)) {
            const int thirdsOfGlance = int(std::sqrt(9 * rank++ / withinGlance));
            places[cell].nearness[end] = std::clamp(Nearest + 2 - thirdsOfGlance, 0, Nearest);
        }
    }
}

std::optional<Maze> solvableCellsOf(const Maze &finished)
{
    Maze maze = finished.grid().hasBlocks() ? latticeOf(finished) : finished;
    const std::vector<CellId> solution = shortestPath(maze);
    if (solution.size() < 2)
        return std::nullopt;
    maze.setEnds({solution.front(), {solution.back()}});
    return maze;
}

} // namespace mazewright
