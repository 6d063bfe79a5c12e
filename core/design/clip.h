#pragma once

#include "maze/maze.h"

#include <functional>

namespace mazewright {

/// Cells lifted out of a square or block maze, to be put down elsewhere.
class Clip
{
public:
    enum class Turn { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

    /// Takes the selected cells, of which there must be one, with the ends that are among them.
    /// Throws Error with whyNotRearrange().
    Clip(const Maze &maze, const Mask &selection);
    /// The same where boundsOf() the selection is known, in a time that depends only on those.
    Clip(const Maze &maze, const Mask &selection, const Rect &bounds);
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

    /// Puts it down with its top left corner here. What falls outside the maze is left out, and the
    /// maze's border stays as it is but for the openings of the ends that it carries. Returns the
    /// cells that it covers.
    Mask paste(Maze &maze, Position corner) const;
    /// Calls `visit(own, target)` for each of its cells that falls inside the maze.
    void forCellsAt(const Grid &grid, Position corner,
                    const std::function<void(CellId, CellId)> &visit) const;

private:
    void carryOpenings(Maze &maze, const std::vector<std::pair<CellId, CellId>> &landed) const;

    Maze m_cells;
    Position m_origin;
    /// Those that the clip carries, where they were in the maze.
    Ends m_endsBefore;
    /// One of them stood on the border without an opening, as in a maze that is meant to be closed.
    bool m_hasShutInEnd = false;
};

/// The nearest place for the top left corner of so many cells at which as many of them as can be
/// are in the grid.
Position keptInside(const Grid &grid, Position corner, int columns, int rows);

} // namespace mazewright
