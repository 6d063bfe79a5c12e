#include "drawing/entrance.h"

#include "reshape/gates.h"

#include <array>
#include <numbers>

namespace mazewright {
namespace {

/// Both lists are in order of preference.
constexpr std::array MarkerScales{1.0, 0.75, 0.5};
constexpr std::array MarkerGaps{0.2, 0.5, 0.8};

/// Half the width of a marker outside the maze, where it has room; 0 if the look has none.
double fullHalfWidth(const Figure &figure)
{
    // It takes two tiles to make a passage and its wall.
    double cell = figure.grid().hasBlocks() ? 2 : 1;
    // A picture draws the eye, and a marker has to stand up to it.
    if (const Rect bounds = figure.geometry().bounds();
        figure.grid().fitted() || figure.showsPhoto())
        cell = std::max(1.0, std::max(bounds.width(), bounds.height()) / 24);
    if (figure.look.markers == Look::Markers::Pictures)
        return 1.2 * cell;
    return figure.look.markers == Look::Markers::Arrows ? 0.55 * cell : 0;
}

} // namespace

std::optional<Wall> entranceOf(const Maze &maze, CellId cell, EndKind kind)
{
    // When one cell is both ends, the start takes its first opening and the goal its last.
    std::optional<Wall> entrance;
    for (const Side side : maze.grid().borderSides(cell)) {
        const bool isOpen = maze.grid().hasBlocks() || maze.isOpen({cell, side});
        if (isOpen && (!entrance || kind == EndKind::Goal))
            entrance = Wall{cell, side};
    }
    return entrance;
}

std::optional<Rect> outerMarkerBox(const Figure &figure, CellId cell, EndKind kind)
{
    const std::optional<Wall> entrance = entranceOf(figure.maze, cell, kind);
    const double halfWidth = fullHalfWidth(figure);
    if (!entrance || halfWidth == 0)
        return std::nullopt;
    for (const double scale : MarkerScales) {
        for (const double gap : MarkerGaps) {
            const Rect box = boxOutside(figure.geometry().edge(*entrance), scale * halfWidth, gap);
            if (isClearOfCells(figure.grid(), box))
                return box;
        }
    }
    return std::nullopt;
}

double markerReach(const Figure &figure)
{
    // A box reaches farthest beside a slanting wall.
    constexpr double halfWidths = 1 + (1 + std::numbers::sqrt2) / 2;
    const double halfWidth = fullHalfWidth(figure);
    return halfWidth == 0 ? 0 : MarkerGaps.back() + halfWidths * halfWidth;
}

} // namespace mazewright
