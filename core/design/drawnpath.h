#pragma once

#include "grid/grid.h"

#include <functional>
#include <unordered_set>

namespace mazewright {

/// A solution under the pen. It never crosses itself, and going back along it shortens it.
class DrawnPath
{
public:
    /// Whether the path may not leave a cell by this side.
    using Barrier = std::function<bool(Wall)>;

    DrawnPath(GridPtr grid, std::vector<CellId> cells, Barrier isBarred = {});

    /// The cell that a path would pass through at this point, or NoCell.
    static CellId cellAt(const Grid &grid, Point point);

    const std::vector<CellId> &cells() const { return m_cells; }
    /// Moves the tip towards the point, for as far as it can go. An empty path starts there.
    void drawTowards(Point point);

private:
    GridPtr m_grid;
    std::vector<CellId> m_cells;
    std::unordered_set<CellId> m_taken;
    Barrier m_isBarred;
};

} // namespace mazewright
