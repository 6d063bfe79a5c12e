#include "design/drawnpath.h"

#include "design/sketch.h"
#include "grid/picking.h"

namespace mazewright {

DrawnPath::DrawnPath(GridPtr grid, std::vector<CellId> cells, Barrier isBarred)
    : m_grid(std::move(grid))
    , m_cells(std::move(cells))
    , m_taken(m_cells.begin(), m_cells.end())
    , m_isBarred(std::move(isBarred))
{}

CellId DrawnPath::cellAt(const Grid &grid, Point point)
{
    if (grid.hasBlocks()) {
        const auto snapped = [](double at) { return 2 * std::floor((at - 0.5) / 2) + 1.5; };
        point = {snapped(point.x), snapped(point.y)};
    }
    const CellId cell = cellUnder(grid, point);
    return canBeOnPath(grid, cell) ? cell : NoCell;
}

void DrawnPath::drawTowards(Point point)
{
    const Geometry &geometry = m_grid->geometry();
    const CellId target = cellAt(*m_grid, point);
    if (m_cells.empty() && target != NoCell) {
        m_cells = {target};
        m_taken = {target};
    }
    // Each step must bring the tip nearer, so it stops at its own line and does not go round.
    while (target != NoCell && m_cells.back() != target) {
        const CellId tip = m_cells.back();
        CellId best = tip;
        const auto gapFrom = [&](CellId cell) {
            return cell == target ? -1 : distance(geometry.centre(cell), geometry.centre(target));
        };
        for (const Side side : m_grid->innerSides(tip)) {
            const CellId next = nextOnPath(*m_grid, {tip, side});
            const bool isOpen = next != NoCell && !(m_isBarred && m_isBarred({tip, side}));
            if (isOpen && gapFrom(next) < gapFrom(best) - 1e-6)
                best = next;
        }
        if (m_cells.size() > 1 && best == m_cells[m_cells.size() - 2]) {
            m_taken.erase(tip);
            m_cells.pop_back();
        } else if (m_taken.insert(best).second) {
            m_cells.push_back(best);
        } else {
            return;
        }
    }
}

} // namespace mazewright
