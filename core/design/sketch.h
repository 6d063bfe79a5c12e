#pragma once

#include "base/copyonwrite.h"
#include "grid/grid.h"

namespace mazewright {

/// What a designer has laid down for the generators to work around: a solution, and locked cells.
/// A value that is cheap to copy, and always valid on its own grid.
class Sketch
{
public:
    Sketch() = default;
    /// The path is cut short before its first step that nextOnPath() does not allow, or that
    /// returns to one of its cells. `locked` has one entry per cell, or none.
    Sketch(GridPtr grid, std::vector<CellId> path, Mask locked);

    /// From start to goal; empty, or of two cells at least. On blocks it lists every second tile:
    /// those that the generators take for cells.
    const std::vector<CellId> &path() const { return *m_path; }
    /// Empty if no cell is locked.
    const Mask &locked() const { return *m_locked; }
    bool isLocked(CellId cell) const { return !locked().empty() && locked()[cell]; }
    bool isEmpty() const { return path().empty() && locked().empty(); }

    /// As much as still holds on a grid of another size or outline; nothing on one of another kind.
    Sketch on(const GridPtr &grid) const;

    /// Much quicker than comparing locked(), unless two separate masks turn out equal.
    bool hasSameLocks(const Sketch &other) const;
    bool operator==(const Sketch &other) const;

private:
    GridPtr m_grid;
    CopyOnWrite<std::vector<CellId>> m_path;
    CopyOnWrite<Mask> m_locked;
};

bool canBeOnPath(const Grid &grid, CellId cell);
/// Where a drawn path gets to through this side of one of its cells; NoCell if nowhere.
CellId nextOnPath(const Grid &grid, Wall wall);
/// The side through which a drawn path gets from one cell to the other, if it can.
std::optional<Side> sideOnPath(const Grid &grid, CellId from, CellId to);

} // namespace mazewright
