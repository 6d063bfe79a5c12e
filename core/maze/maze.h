#pragma once

#include "base/copyonwrite.h"
#include "grid/grid.h"
#include "maze/rules.h"

#include <set>

namespace mazewright {

/// Either may be missing, or inside a block: those are normal states while editing.
struct Ends
{
    CellId start = NoCell;
    std::vector<CellId> goals;

    bool isGoal(CellId cell) const { return std::ranges::find(goals, cell) != goals.end(); }
    bool contains(CellId cell) const { return cell == start || isGoal(cell); }
    bool operator==(const Ends &) const = default;

    /// These ends with each cell replaced by what the function makes of it.
    template <class Function>
    Ends mapped(Function map) const
    {
        Ends ends{start == NoCell ? NoCell : map(start), goals};
        std::ranges::transform(goals, ends.goals.begin(), map);
        return ends;
    }
};

// What it costs to enter a cell.
inline constexpr int PlainCost = 1;
inline constexpr int MudCost = 3;
inline constexpr int WaterCost = 9;
inline constexpr int MaxCost = 15;

/// A maze as a value. Copies share their storage until one changes, so a snapshot is cheap.
///
/// Both cells of a passage always list it. On blocks the passages follow from the solid cells,
/// so whatever only reads passages works on both kinds of maze.
class Maze
{
public:
    enum class Fill {
        Empty, ///< No inner walls, or no solid cells.
        Full,  ///< Every wall, or only solid cells.
    };

    Maze(GridPtr grid, Fill fill);
    /// A block maze. `solid` has one entry per cell.
    Maze(GridPtr grid, std::vector<bool> solid);

    const Grid &grid() const { return *m_grid; }
    const GridPtr &sharedGrid() const { return m_grid; }

    /// The open sides that lead to another cell. Openings in the border are not among them.
    SideSet passages(CellId cell) const { return (*m_passages)[cell]; }
    /// For bulk writes to thin walls. The caller keeps both cells of a passage in step, and drops
    /// the pointer before the maze is copied.
    SideSet *editPassages() { return m_passages.edit().data(); }
    const std::set<Wall> &openings() const { return *m_openings; }

    bool isOpen(Wall wall) const;
    /// Opens or shuts an inner or border wall. Does nothing on blocks or outside the mask.
    void setOpen(Wall wall, bool open);

    bool isSolid(CellId cell) const { return !m_solid->empty() && (*m_solid)[cell]; }
    /// Does nothing on thin walls or outside the mask.
    void setSolid(CellId cell, bool solid);
    /// Inside the mask and not solid. False for NoCell.
    bool isFree(CellId cell) const { return m_grid->contains(cell) && !isSolid(cell); }

    bool hasCosts() const { return m_costlyCells > 0; }
    int cost(CellId cell) const { return hasCosts() ? (*m_costs)[cell] : PlainCost; }
    /// From PlainCost to MaxCost. Does nothing outside the mask.
    void setCost(CellId cell, int cost);

    const Ends &ends() const { return m_ends; }
    /// Drops ends that are not in the grid, and repeated goals.
    void setEnds(Ends ends);

    bool hasRules() const { return !m_rules->isEmpty(); }
    const Rules &rules() const { return *m_rules; }
    /// Drops what is not in the grid, and doors and arrows between cells that are no neighbours.
    void setRules(const Rules &rules);
    /// The caller keeps to the grid, and drops the reference before the maze is copied.
    Rules &editRules() { return m_rules.edit(); }
    /// Whether a passage joins the two cells.
    bool hasPassage(Passage passage) const;
    void setPassage(Passage passage, bool open);

    /// Calls the function with each cell behind a passage or a link, whatever doors and arrows say.
    template <class Function>
    void forEachJoined(CellId cell, Function visit) const
    {
        for (const Side side : passages(cell))
            visit(m_grid->twin({cell, side}).cell);
        if (const CellId far = m_rules->linkedTo(cell); far != NoCell)
            visit(far);
    }

    /// Roughly what an unshared copy takes.
    std::size_t byteCount() const;

    bool operator==(const Maze &other) const;

private:
    GridPtr m_grid;
    CopyOnWrite<std::vector<SideSet>> m_passages;
    CopyOnWrite<std::set<Wall>> m_openings;
    CopyOnWrite<std::vector<bool>> m_solid;
    CopyOnWrite<std::vector<std::uint8_t>> m_costs;
    CellId m_costlyCells = 0;
    Ends m_ends;
    CopyOnWrite<Rules> m_rules;
};

/// For a maze of square cells: whether the cell at (x, y) exists and has a wall on that side.
inline bool hasSquareWall(const Maze &maze, int x, int y, Side side)
{
    const Grid &grid = maze.grid();
    if (x < 0 || y < 0 || x >= grid.columns() || y >= grid.rows())
        return false;
    const CellId cell = y * grid.columns() + x;
    return !maze.passages(cell).has(side) && grid.contains(cell)
           && (grid.innerSides(cell).has(side)
               || (!grid.isCrossing(cell) && !maze.isOpen({cell, side})));
}

} // namespace mazewright
