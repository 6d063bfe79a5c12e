#include "tools/keycursor.h"

namespace mazewright {

std::optional<Point> directionOf(const QKeyEvent &event)
{
    constexpr std::array<std::pair<Qt::Key, Point>, 8> directions{{{Qt::Key_Up, {0, -1}},
                                                                   {Qt::Key_Right, {1, 0}},
                                                                   {Qt::Key_Down, {0, 1}},
                                                                   {Qt::Key_Left, {-1, 0}},
                                                                   {Qt::Key_Home, {-1, -1}},
                                                                   {Qt::Key_PageUp, {1, -1}},
                                                                   {Qt::Key_End, {-1, 1}},
                                                                   {Qt::Key_PageDown, {1, 1}}}};
    for (const auto &[key, direction] : directions) {
        if (event.key() == key)
            return normalised(direction);
    }
    return std::nullopt;
}

Point nextStop(const Grid &grid, Point from, Point direction, bool onlyCells)
{
    Point best = from;
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](Point stop) {
        const double ahead = dot(stop - from, direction);
        const double aside = std::abs(cross(stop - from, direction));
        if (ahead > 0.05 && aside < 2 * ahead && ahead + 2 * aside < least) {
            best = stop;
            least = ahead + 2 * aside;
        }
    };
    // Masked cells are stops too, for the outline brush and for crossing a gap.
    const Geometry &geometry = grid.geometry();
    for (const CellId cell : geometry.cellsIn(Rect::around(from).grown(2))) {
        consider(geometry.centre(cell));
        for (Side side = 0; !onlyCells && !grid.hasBlocks() && side < geometry.sideCount(cell);
             ++side)
            consider(geometry.edge({cell, side}).middle());
    }
    return best;
}

} // namespace mazewright
