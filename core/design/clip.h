#pragma once

#include "maze/mazeedit.h"

namespace mazewright {

/// Cells lifted out of a square or block maze, to be put down elsewhere.
class Clip
{
public:
    enum class Turn { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

    /// Takes the selected cells, of which there must be one, with the ends that are among them.
    /// Throws Error with whyNotRearrange().
    Clip(const Maze &maze, const Mask &selection);
    /// A whole maze, such as one from the clipboard, for pasting onto this grid. Thin walls become
    /// blocks or the reverse, and the ends are dropped. Throws Error.
    Clip(const Maze &cells, const Grid &target);

    /// Just large enough, and masked to the selection. Its openings are the ways out that it had.
    const Maze &cells() const { return m_cells; }
    int columns() const { return m_cells.grid().columns(); }
    int rows() const { return m_cells.grid().rows(); }
    /// Where its top left corner was.
    Position origin() const { return m_origin; }

    /// Turned about its middle.
    Clip turned(Turn turn) const;

    /// The nearest place for its top left corner at which as much of it as can be is in the grid.
    Position keptInside(const Grid &grid, Position corner) const;

    /// Puts it down with its top left corner here. What falls outside the maze is left out, and the
    /// maze's border stays as it is. Returns the cells that it covers.
    Mask paste(MazeEditor &editor, Position corner) const;
    /// Calls `visit(own, target)` for each of its cells that falls inside the maze.
    void forCellsAt(const Grid &grid, Position corner,
                    const std::function<void(CellId, CellId)> &visit) const;

private:
    Maze m_cells;
    Position m_origin;
    /// With only the goals that the clip carries, where they were in the maze.
    Ends m_endsBefore;
};

} // namespace mazewright
