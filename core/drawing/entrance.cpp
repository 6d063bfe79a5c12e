#include "entrance.h"

#include "drawmaze.h"
#include "gates.h"

#include <array>
#include <numbers>

namespace mazewright {
namespace {

constexpr double ArrowHalfWidth = 0.5;
/// Both lists are in order of preference.
constexpr std::array PictureHalfWidths{1.2, 0.9, 0.6};
constexpr std::array MarkerGaps{0.2, 0.5, 0.8};

std::optional<Rect> clearBoxOutside(const Grid &grid, const Edge &entrance, double halfWidth)
{
    for (const double gap : MarkerGaps) {
        if (const Rect box = boxOutside(entrance, halfWidth, gap); isClearOfCells(grid, box))
            return box;
    }
    return std::nullopt;
}

} // namespace

std::optional<Edge> entranceOf(const Maze &maze, CellId cell, EndKind kind)
{
    // When one cell is both ends, the start takes its first opening and the goal its last.
    std::optional<Edge> entrance;
    for (const Side side : maze.grid().borderSides(cell)) {
        const bool isOpen = maze.grid().hasBlocks() || maze.isOpen({cell, side});
        if (isOpen && (!entrance || kind == EndKind::Goal))
            entrance = maze.grid().geometry().edge({cell, side});
    }
    return entrance;
}

std::optional<Rect> outerMarkerBox(const Figure &figure, CellId cell, EndKind kind)
{
    const std::optional<Edge> entrance = entranceOf(figure.maze, cell, kind);
    if (entrance && figure.look.markers == Look::Markers::Arrows)
        return clearBoxOutside(figure.grid(), *entrance, ArrowHalfWidth);
    if (entrance && figure.look.markers == Look::Markers::Pictures) {
        for (const double halfWidth : PictureHalfWidths) {
            if (const std::optional<Rect> box =
                    clearBoxOutside(figure.grid(), *entrance, halfWidth))
                return box;
        }
    }
    return std::nullopt;
}

double markerReach(const Figure &figure)
{
    // A box reaches farthest beside a slanting wall.
    constexpr double halfWidths = 1 + (1 + std::numbers::sqrt2) / 2;
    if (figure.look.markers == Look::Markers::Pictures)
        return MarkerGaps.back() + halfWidths * PictureHalfWidths.front();
    if (figure.look.markers == Look::Markers::Arrows)
        return MarkerGaps.back() + halfWidths * ArrowHalfWidth;
    return 0;
}

} // namespace mazewright
