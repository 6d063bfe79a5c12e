#include "regions.h"

namespace mazewright {

std::vector<Piece> piecesOf(const Grid &grid)
{
    // Random walks meet the middle sooner than a corner.
    if (grid.isLattice() && !grid.isMasked())
        return {{grid.cellAt({grid.columns() / 2, grid.rows() / 2}), grid.cellCount()}};

    std::vector<Piece> pieces;
    std::vector<bool> seen(grid.cellCount());
    std::vector<CellId> pending;
    for (CellId root = 0; root < grid.cellCount(); ++root) {
        if (seen[root] || !grid.contains(root))
            continue;
        pieces.push_back({root, 0});
        seen[root] = true;
        pending.push_back(root);
        while (!pending.empty()) {
            const CellId cell = pending.back();
            pending.pop_back();
            ++pieces.back().size;
            for (const Side side : grid.innerSides(cell)) {
                if (const CellId next = grid.neighbour({cell, side}); !seen[next]) {
                    seen[next] = true;
                    pending.push_back(next);
                }
            }
        }
    }
    return pieces;
}

Regions::Regions(const Maze &maze)
    : sets(maze.grid().cellCount())
{
    maze.grid().withAdjacency([&](const auto &adjacency) {
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            count += CellId(maze.isFree(cell));
            for (const Side side : maze.passages(cell)) {
                const CellId next = adjacency.neighbour(cell, side);
                if (next < cell && sets.join(cell, next))
                    --count;
            }
        }
    });
}

} // namespace mazewright
