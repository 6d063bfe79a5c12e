#pragma once

namespace mazewright {

/// Aids to finding one's way on a grid. They belong to a view or to one output, not to the maze.
struct Guides
{
    /// Faint lines between the cells.
    bool lines = false;
    /// The numbers of Grid::position().
    bool coordinates = false;

    bool operator==(const Guides &) const = default;
};

} // namespace mazewright
