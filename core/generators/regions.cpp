#include "generators/regions.h"

#include <deque>

namespace mazewright {
namespace {

template <class Adjacency>
Steps floodPieces(Board &board, Adjacency adjacency, std::vector<Piece> &pieces)
{
    const Grid &grid = board.maze().grid();
    ZeroedArray<bool> seen(grid.cellCount());
    std::deque<CellId> flood;
    for (CellId root = 0; root < grid.cellCount(); ++root) {
        co_await board.work();
        if (seen[root] || !grid.contains(root))
            continue;
        pieces.push_back({root, 0});
        seen[root] = true;
        for (flood.push_back(root); !flood.empty(); flood.pop_front()) {
            ++pieces.back().size;
            for (const Side side : grid.innerSides(flood.front())) {
                const CellId next = adjacency.neighbour(flood.front(), side);
                if (!std::exchange(seen[next], true))
                    flood.push_back(next);
            }
            co_await board.work();
        }
    }
}

} // namespace

Steps findPieces(Board &board, std::vector<Piece> &pieces)
{
    const Grid &grid = board.maze().grid();
    if (grid.isLattice() && !grid.isMasked()) {
        // Random walks meet the middle sooner than a corner.
        pieces.push_back({grid.cellAt({grid.columns() / 2, grid.rows() / 2}), grid.cellCount()});
        co_return;
    }
    Steps flood =
        grid.withAdjacency([&](auto adjacency) { return floodPieces(board, adjacency, pieces); });
    co_await flood;
}

Regions::Regions(const Maze &maze)
    : Regions(maze.grid().cellCount())
{
    addCells(maze, 0, maze.grid().cellCount());
}

Steps Regions::find(Board &board)
{
    constexpr CellId slice = 1024;
    const CellId cells = board.maze().grid().cellCount();
    for (CellId first = 0; first < cells; first += slice) {
        const CellId end = std::min(first + slice, cells);
        addCells(board.maze(), first, end);
        co_await board.work(int(end - first));
    }
}

void Regions::addCells(const Maze &maze, CellId first, CellId end)
{
    maze.grid().withAdjacency([&](const auto &adjacency) {
        for (CellId cell = first; cell < end; ++cell) {
            // Joins in random order would otherwise bring all the page faults into a few steps.
            sets.touch(cell);
            count += CellId(maze.isFree(cell));
            for (const Side side : maze.passages(cell) - adjacency.sidesToLaterCells(cell))
                count -= CellId(sets.join(cell, adjacency.neighbour(cell, side)));
        }
    });
}

} // namespace mazewright
