#include "design/selecting.h"

#include <utility>

namespace mazewright {
namespace {

/// Where the closed line crosses a height, from left to right.
std::vector<double> crossingsAt(const std::vector<Point> &outline, double y)
{
    std::vector<double> crossings;
    Point from = outline.back();
    for (const Point to : outline) {
        if ((from.y <= y) != (to.y <= y))
            crossings.push_back(between(from, to, (y - from.y) / (to.y - from.y)).x);
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

// A centre is inside if the line crosses its height an odd number of times to its left. Testing
// each cell against each piece of a long lasso would be slow, but the cells of a row mostly share
// their height, and so their crossings. Cells are listed a band at a time, since a list of them all
// would take four times the memory of the maze; one that is in two bands gets the same answer
// twice.
Mask cellsInside(const Grid &grid, const std::vector<Point> &outline)
{
    Mask inside(grid.cellCount());
    if (outline.empty())
        return inside;
    Rect bounds = Rect::around(outline.front());
    for (const Point point : outline)
        bounds = bounds.including(point);

    constexpr int bandHeight = 64;
    const Geometry &geometry = grid.geometry();
    const double bottom = std::min(bounds.bottom, geometry.bounds().bottom);
    std::optional<double> height;
    std::vector<double> crossings;
    for (int top = int(std::max(0.0, bounds.top)); top <= bottom; top += bandHeight) {
        const Rect band{bounds.left, double(top), bounds.right, double(top + bandHeight)};
        for (const CellId cell : geometry.cellsIn(band)) {
            const Point centre = geometry.centre(cell);
            if (std::exchange(height, centre.y) != centre.y)
                crossings = crossingsAt(outline, centre.y);
            const auto toTheLeft =
                std::ranges::upper_bound(crossings, centre.x) - crossings.begin();
            inside[cell] = toTheLeft % 2 == 1 && grid.contains(cell);
        }
    }
    return inside;
}

std::optional<Rect> boundsOf(const Grid &grid, const Mask &selection)
{
    std::optional<Rect> bounds;
    const auto include = [&](CellId cell) {
        const Rect box = grid.geometry().cellBounds(cell);
        bounds = bounds.value_or(box).including(box);
    };
    // In a row of squares only the outermost two count. Any other cell is a row of its own.
    const CellId rowLength = grid.isLattice() ? grid.columns() : 1;
    for (CellId row = 0; row < selection.size(); row += rowLength) {
        CellId first = row;
        CellId last = row + rowLength - 1;
        while (first < last && !selection[first])
            ++first;
        if (!selection[first])
            continue;
        while (!selection[last])
            --last;
        include(first);
        include(last);
    }
    return bounds;
}

void clearToRoom(Maze &maze, const Mask &selection)
{
    const Grid &grid = maze.grid();
    for (CellId cell = 0; cell < selection.size(); ++cell) {
        if (!selection[cell])
            continue;
        maze.setCost(cell, PlainCost);
        if (grid.hasBlocks()) {
            maze.setSolid(cell, false);
            continue;
        }
        for (const Side side : grid.innerSides(cell) - maze.passages(cell)) {
            if (selection[grid.neighbour({cell, side})])
                maze.setOpen({cell, side}, true);
        }
    }
}

} // namespace mazewright
