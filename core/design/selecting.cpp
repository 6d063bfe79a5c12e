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

Mask cellsInside(const Grid &grid, const std::vector<Point> &outline)
{
    Mask inside(grid.cellCount());
    if (outline.empty())
        return inside;
    Rect bounds = Rect::around(outline.front());
    for (const Point point : outline)
        bounds = bounds.including(point);

    // The cells of a row mostly share their height, and so their crossings.
    std::optional<double> height;
    std::vector<double> crossings;
    for (const CellId cell : grid.geometry().cellsIn(bounds)) {
        const Point centre = grid.geometry().centre(cell);
        if (std::exchange(height, centre.y) != centre.y)
            crossings = crossingsAt(outline, centre.y);
        const auto toTheLeft = std::ranges::upper_bound(crossings, centre.x) - crossings.begin();
        inside[cell] = toTheLeft % 2 == 1 && grid.contains(cell);
    }
    return inside;
}

std::optional<Rect> boundsOf(const Grid &grid, const Mask &selection)
{
    std::optional<Rect> bounds;
    for (CellId cell = 0; cell < selection.size(); ++cell) {
        if (selection[cell]) {
            const Rect box = grid.geometry().cellBounds(cell);
            bounds = bounds.value_or(box).including(box);
        }
    }
    return bounds;
}

void clearToRoom(MazeEditor &editor, const Mask &selection)
{
    const Grid &grid = editor.maze().grid();
    for (CellId cell = 0; cell < selection.size(); ++cell) {
        if (!selection[cell])
            continue;
        editor.setSolid(cell, false);
        editor.setCost(cell, PlainCost);
        for (const Side side : grid.innerSides(cell)) {
            if (selection[grid.neighbour({cell, side})])
                editor.setOpen({cell, side}, true);
        }
    }
}

} // namespace mazewright
