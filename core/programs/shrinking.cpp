#include "programs/shrinking.h"

#include "qtbase/parallel.h"

#include <utility>

namespace mazewright {

namespace {

/// The maze without one column or row. The two passages that crossed it become one, which is open
/// if the one before it was, or else the one after it. An end on it moves to the side.
std::optional<Maze> withoutLine(const Maze &maze, bool isColumn, int line, bool keepsBefore)
{
    const Grid &grid = maze.grid();
    GridSpec spec = grid.spec();
    int &size = isColumn ? spec.columns : spec.rows;
    if (--size < 2)
        return std::nullopt;
    int Position::*const along = isColumn ? &Position::x : &Position::y;
    const Side across = isColumn ? East : South;

    Maze smaller(Grid::create(spec), Maze::Fill::Empty);
    for (CellId cell = 0; cell < smaller.grid().cellCount(); ++cell) {
        Position at = smaller.grid().position(cell);
        at.*along += int(at.*along >= line);
        const CellId old = grid.cellAt(at);
        smaller.setSolid(cell, maze.isSolid(old));
        smaller.setCost(cell, maze.cost(old));
        for (const Side side :
             smaller.grid().innerSides(cell) & (SideSet::of(East) | SideSet::of(South))) {
            const bool takesNext = side == across && at.*along == line - 1 && !keepsBefore;
            smaller.setOpen({cell, side},
                            maze.passages(takesNext ? grid.neighbour({old, side}) : old).has(side));
        }
    }
    smaller.setEnds(maze.ends().mapped([&](CellId end) {
        Position at = grid.position(end);
        at.*along = std::clamp(
            at.*along - int(at.*along > line || (at.*along == line && !keepsBefore)), 0, size - 1);
        return smaller.grid().cellAt(at);
    }));
    return smaller;
}

std::vector<Maze> smallerMazes(const Maze &maze)
{
    std::vector<Maze> mazes;
    for (const bool isColumn : {true, false}) {
        for (int line = isColumn ? maze.grid().columns() : maze.grid().rows(); line-- > 0;) {
            for (const bool keepsBefore : {true, false}) {
                const std::optional<Maze> smaller = withoutLine(maze, isColumn, line, keepsBefore);
                if (smaller && std::ranges::find(mazes, *smaller) == mazes.end())
                    mazes.push_back(*smaller);
            }
        }
    }
    return mazes;
}

std::vector<Maze> barerMazes(const Maze &maze)
{
    std::vector<Maze> mazes;
    const Grid &grid = maze.grid();
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (maze.isSolid(cell))
            mazes.emplace_back(maze).setSolid(cell, false);
        if (maze.cost(cell) != PlainCost)
            mazes.emplace_back(maze).setCost(cell, PlainCost);
        for (const Side side : {East, South}) {
            if (!grid.hasBlocks() && (grid.innerSides(cell) - maze.passages(cell)).has(side))
                mazes.emplace_back(maze).setOpen({cell, side}, true);
        }
    }
    return mazes;
}

} // namespace

Maze shrunk(Maze maze, const std::function<bool(const Maze &)> &holds)
{
    // A wall that could not go seldom can after the next one has, so each round goes on from the
    // last success, and comes to those again only at its end.
    for (std::size_t turn = 0;;) {
        std::vector<Maze> tries = smallerMazes(maze);
        const std::size_t smaller = tries.size();
        const std::vector<Maze> barer = barerMazes(maze);
        for (std::size_t index = 0; index < barer.size(); ++index)
            tries.push_back(barer[(turn + index) % barer.size()]);
        const std::optional<int> found =
            firstInParallel(int(tries.size()), [&](int index) { return holds(tries[index]); });
        if (!found)
            return maze;
        turn = std::cmp_less(*found, smaller) ? 0 : (turn + *found - smaller) % barer.size();
        maze = tries[*found];
    }
}

std::optional<int> firstInParallel(int count, const std::function<bool(int index)> &holds)
{
    constexpr int batch = 4;
    for (int first = 0; first < count; first += batch) {
        std::array<bool, batch> results{};
        forEachInParallel(std::min(batch, count - first),
                          [&](int index) { results[index] = holds(first + index); });
        if (const auto place = std::ranges::find(results, true) - results.begin(); place < batch)
            return first + int(place);
    }
    return std::nullopt;
}

} // namespace mazewright
