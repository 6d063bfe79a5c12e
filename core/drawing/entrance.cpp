#include "drawing/entrance.h"

#include "reshape/gates.h"
#include "rules/labels.h"

#include <array>
#include <numbers>

namespace mazewright {
namespace {

/// Both lists are in order of preference.
constexpr std::array MarkerScales{1.0, 0.75, 0.5};
constexpr std::array MarkerGaps{0.2, 0.5, 0.8};

double longSideOf(const Figure &figure)
{
    const Rect floor = figure.grid().boundsOfFloor(0);
    return std::max(floor.width(), floor.height());
}

double wordHeightOf(const Figure &figure)
{
    return figure.look.showsWords && !figure.wallsOnly ? std::max(0.5, longSideOf(figure) / 26) : 0;
}

/// In heights of a word.
constexpr double WordWidth = 4.4;

/// Half the width of a marker outside the maze, where it has room; 0 if the look has none.
double fullHalfWidth(const Figure &figure)
{
    // It takes two tiles to make a passage and its wall.
    double cell = figure.grid().hasBlocks() ? 2 : 1;
    // A picture draws the eye, and a marker has to stand up to it.
    if (figure.grid().fitted() || figure.showsPhoto())
        cell = std::max(1.0, longSideOf(figure) / 24);
    const Look &look = figure.look;
    if (look.markers != Look::Markers::Pictures && look.markers != Look::Markers::Arrows)
        return 0;
    const Rect floor = figure.grid().boundsOfFloor(0);
    const double usual = look.markers == Look::Markers::Pictures ? 1.2 : 0.55;
    return usual
           * (look.markerSize == Look::InProportion
                  ? std::max(0.55, std::sqrt(floor.width() * floor.height()) / 12)
                  : cell * look.markerSize / 100);
}

} // namespace

std::vector<std::pair<CellId, EndKind>> endsShownBy(const Figure &figure)
{
    std::vector<std::pair<CellId, EndKind>> ends;
    for (const CellId goal : figure.maze.ends().goals)
        ends.emplace_back(goal, EndKind::Goal);
    for (const CellId start : allStartsOf(figure.maze))
        ends.emplace_back(start, EndKind::Start);
    std::erase_if(ends, [&figure](const auto &end) { return !figure.shows(end.first); });
    return ends;
}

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

std::optional<Rect> wordBox(const Figure &figure, CellId cell, EndKind kind)
{
    const std::optional<Wall> entrance = entranceOf(figure.maze, cell, kind);
    const double height = wordHeightOf(figure);
    if (!entrance || height == 0)
        return std::nullopt;
    const Edge edge = figure.geometry().edge(*entrance);
    const Rect beside =
        outerMarkerBox(figure, cell, kind).value_or(Rect::around(edge.middle()).grown(0.2));
    const Point half{WordWidth * height / 2, height / 2};
    const double across = beside.width() / 2 + half.x;
    const double down = beside.height() / 2 + half.y;
    // Beside the marker if there is room, and towards the maze's middle, where it takes no space.
    const double inward = beside.centre().x < figure.geometry().bounds().centre().x ? 1 : -1;
    const double outward = edge.outward().y < 0 ? -1 : 1;
    for (const Point offset :
         {Point{inward * across, 0}, Point{0, outward * down}, Point{-inward * across, 0},
          Point{-inward * across, outward * down}}) {
        const Rect box = Rect::around(beside.centre() + offset - half)
                             .including(beside.centre() + offset + half);
        if (isClearOfCells(figure.grid(), box.grown(0.1)))
            return box;
    }
    return std::nullopt;
}

double markerReach(const Figure &figure)
{
    // A box reaches farthest beside a slanting wall.
    constexpr double halfWidths = 1 + (1 + std::numbers::sqrt2) / 2;
    const double halfWidth = fullHalfWidth(figure);
    const double words = (WordWidth + 0.5) * wordHeightOf(figure);
    return words + (halfWidth == 0 ? 0 : MarkerGaps.back() + halfWidths * halfWidth);
}

} // namespace mazewright
