#pragma once

#include "run/board.h"

namespace mazewright {

/// Shows a thin-walled run as blocks. A cell's tile is free once the cell has a passage, a wall's
/// tile when the wall is open, and a post when no wall touches it.
class BlockProjection
{
public:
    /// The board must be on cellGridOf(*tiles), and outlive this.
    BlockProjection(const Board &board, GridPtr tiles);

    const Maze &maze() const { return m_maze; }
    const Overlay &overlay() const { return m_overlay; }

    /// Catches up with the changed cells, and returns the changed tiles.
    ChangeSet update(const ChangeSet &cells);

    /// The blocks of a finished maze.
    static Maze project(const Maze &thin, const GridPtr &tiles);

private:
    void markTiles(CellId cell);

    const Board &m_board;
    Maze m_maze;
    Overlay m_overlay;
};

} // namespace mazewright
