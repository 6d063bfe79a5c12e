#include "formats/judging/likeness.h"

#include "formats/judging/inferends.h"
#include "formats/judging/outskirts.h"
#include "maze/pieces.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace mazewright {
namespace {

struct FloorCounts
{
    double free = 0;
    double inLargestPiece = 0;
    /// Squares of four cells with no wall among them.
    double squares = 0;
    double forks = 0;
    /// Counted from both sides.
    double ways = 0;
    /// Free tiles where a maze on the lattice has its cells.
    double latticeCells = 0;
    double border = 0;
    double openBorder = 0;
};

FloorCounts countFloor(const Maze &maze, const Pieces &pieces)
{
    const Grid &grid = maze.grid();
    const std::uint32_t largest = pieces.of(pieces.firstOfLargest());
    const SideSet downRight = SideSet::of(East) | SideSet::of(South);
    FloorCounts counts{.border = 2.0 * (grid.columns() + grid.rows()),
                       .openBorder = double(maze.openings().size())};
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (!maze.isFree(cell))
            continue;
        const SideSet ways = maze.passages(cell);
        ++counts.free;
        counts.inLargestPiece += int(pieces.of(cell) == largest);
        counts.forks += int(ways.size() > 2);
        counts.ways += ways.size();
        counts.latticeCells +=
            int(cell % grid.columns() % 2 == 1 && cell / grid.columns() % 2 == 1);
        counts.squares +=
            int((ways & downRight) == downRight
                && (maze.passages(cell + grid.columns() + 1) - downRight).size() == 2);
        counts.openBorder += grid.hasBlocks() ? grid.borderSides(cell).size() : 0;
    }
    return counts;
}

/// A corner cell may be open on both its sides.
double doorsOf(const Maze &maze, const FloorCounts &counts)
{
    if (maze.grid().hasBlocks() || counts.openBorder > 4)
        return counts.openBorder;
    const auto cells = maze.openings() | std::views::transform(&Wall::cell);
    return double(std::set(cells.begin(), cells.end()).size());
}

bool isPerfect(const Maze &maze, const FloorCounts &counts)
{
    constexpr double fewestCells = 16;
    const Grid &grid = maze.grid();
    const int columns = grid.hasBlocks() ? grid.columns() / 2 : grid.columns();
    const int rows = grid.hasBlocks() ? grid.rows() / 2 : grid.rows();
    const bool isTree = counts.inLargestPiece == counts.free && counts.ways == 2 * counts.free - 2;
    return isTree && columns * rows >= fewestCells && std::min(columns, rows) > 2
           && doorsOf(maze, counts) <= 2 && counts.forks > 0
           && (!grid.hasBlocks() || counts.latticeCells == columns * rows) && !hasRingRoad(maze);
}

bool areEndsJoined(const Ends &ends, const Pieces &pieces)
{
    return ends.start != NoCell && pieces.of(ends.start) != Pieces::None
           && std::ranges::any_of(
               ends.goals, [&](CellId goal) { return pieces.of(goal) == pieces.of(ends.start); });
}

// A wrong reading is mostly the right one inside out, or with its walls scrambled. Either falls
// into pieces, or is a wide hall, or has no border, or offers no choice of way. Each of these
// costs a share. A real maze may have one such fault, so none but the first is fatal.
Likeness likenessOfWhole(const Maze &maze)
{
    const Pieces pieces(maze);
    if (pieces.count() == 0)
        return {};
    const FloorCounts counts = countFloor(maze, pieces);
    const double connected = counts.inLargestPiece / counts.free;
    const double narrow = 1 - 0.45 * counts.squares / counts.free;
    const double walled = counts.openBorder > 0.9 * counts.border ? 0.6 : 1;
    const double branching = std::min(1.0, 0.5 + counts.forks / 4);

    const Ends &ends = maze.ends();
    double solvable = 0.85;
    if (ends.start != NoCell && !ends.goals.empty())
        solvable = areEndsJoined(ends, pieces) ? 1 : 0.5;
    // A handful of tiles hang together by chance.
    const Grid &grid = maze.grid();
    const double most = std::min(grid.columns(), grid.rows()) < 5 ? 0.65 : 1;
    // A crack in the rock is an open field, inside out.
    const double floored = counts.forks > 0 ? 1 : 8 * counts.free / grid.cellCount();
    const double roomy = grid.hasBlocks() ? std::min({most, floored, 0.3 + counts.free / 64}) : 1;
    const double score = connected * connected * roomy * narrow * walled * branching * solvable;

    // A border with more gaps than two may be chance, unless what lies within is like a maze.
    const bool isEnclosed =
        counts.openBorder <= 2 || (4 * counts.openBorder <= counts.border && score >= 0.6);
    Ends likelyEnds = shownEnds(maze);
    if (likelyEnds == Ends() && !isEnclosed)
        likelyEnds = {0, {grid.cellCount() - 1}};
    return {score, isEnclosed, areEndsJoined(likelyEnds, pieces), pieces.count(),
            isPerfect(maze, counts)};
}

} // namespace

Likeness likenessOf(const Maze &maze)
{
    const Likeness whole = likenessOfWhole(maze);
    // An empty margin around a closed border is no fault.
    if (const std::optional<Maze> inner = whole.isEnclosed ? std::nullopt : withoutMargin(maze)) {
        if (const Likeness own = likenessOfWhole(*inner); own.isEnclosed && own.score > whole.score)
            return {own.score, true, whole.leadsThrough, own.pieces};
    }
    return whole;
}

bool isMazeInBorder(const Maze &maze)
{
    const Likeness likeness = likenessOf(maze);
    return likeness.isEnclosed && likeness.score > 0.6;
}

bool joinsItsEnds(const Maze &maze)
{
    return areEndsJoined(maze.ends(), Pieces(maze));
}

bool isWallsAsBlocks(const Maze &maze)
{
    const Grid &grid = maze.grid();
    if (!grid.hasBlocks() || grid.columns() % 2 == 0 || grid.rows() % 2 == 0)
        return false;
    int postsLessWalls = 0;
    CellId misfits = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        misfits += CellId(x % 2 == y % 2 && maze.isSolid(tile) != (x % 2 == 0));
        if (maze.isSolid(tile))
            postsLessWalls += x % 2 == y % 2 ? 1 : -1;
    }
    return misfits == 0 ? postsLessWalls != 1
                        : 30 * qint64(misfits) < grid.cellCount() && freeTilesInBorder(maze) <= 2;
}

} // namespace mazewright
