#include "cellshape.h"

#include <QVarLengthArray>

namespace mazewright {
namespace {

/// Where a corridor passes through a side. Clockwise around the cell, `left` comes first.
struct Door
{
    Point left;
    Point right;
    Point inward;
};
using Doors = QVarLengthArray<Door, MaxSides>;

Doors doorsOf(const Figure &figure, CellId cell)
{
    Doors doors;
    for (Side side = 0; side < figure.grid().sideCount(cell); ++side) {
        if (!figure.maze.isOpen({cell, side}))
            continue;
        const Edge edge = figure.geometry().edge({cell, side});
        const Point along = normalised(edge.to - edge.from);
        const double half = std::min(CorridorWidth, 0.78 * distance(edge.from, edge.to)) / 2;
        doors.append(
            {edge.middle() - along * half, edge.middle() + along * half, {-along.y, along.x}});
    }
    return doors;
}

/// A curve like a circle's arc, from where the shape ends, with the given headings at both ends.
void sweepTo(Shape &shape, Point heading, Point to, Point arrival)
{
    const Point chord = to - shape.end();
    if (dot(heading, arrival) > 1 - 1e-9 && std::abs(cross(heading, chord)) < 1e-9) {
        shape.lineTo(to);
        return;
    }
    const double turn = std::acos(std::clamp(dot(heading, arrival), -1.0, 1.0));
    const double handle = length(chord) / (3 * std::pow(std::cos(turn / 4), 2));
    shape.curveTo(shape.end() + heading * handle, to - arrival * handle, to);
}

void addDeadEnd(Shape &shape, const Door &door, Point centre, bool curved)
{
    const Point middle = between(door.left, door.right);
    const Point across = (door.right - door.left) * 0.5;
    if (!curved) {
        const Point depth = door.inward * (distance(middle, centre) + length(across));
        shape.lineTo(door.right + depth);
        shape.lineTo(door.left + depth);
        shape.lineTo(door.left);
        return;
    }
    const Point tip = centre + door.inward * length(across);
    sweepTo(shape, door.inward, centre + across, door.inward);
    shape.arcTo(tip, centre);
    shape.arcTo(centre - across, centre);
    sweepTo(shape, door.inward * -1, door.left, door.inward * -1);
}

/// The wall from one door's right to the next door's left.
void addWallBetween(Shape &shape, const Door &from, const Door &to, bool curved)
{
    if (curved) {
        sweepTo(shape, from.inward, to.left, to.inward * -1);
        return;
    }
    // Only square cells have straight corridors, so the doors are opposite or at right angles.
    if (std::abs(dot(from.inward, to.inward)) < 0.5)
        shape.lineTo(from.right + from.inward * dot(to.left - from.right, from.inward));
    shape.lineTo(to.left);
}

enum class Doorways { Open, Shut };

void addCorridor(Shape &shape, const Figure &figure, CellId cell, Doorways doorways)
{
    const bool curved = figure.look.style == Look::Style::Corridors;
    const Point centre = figure.geometry().centre(cell);
    const Doors doors = doorsOf(figure, cell);
    if (doors.isEmpty()) {
        const double half = CorridorWidth / 2;
        if (curved) {
            shape.addCircle(centre, 0.8 * half);
        } else {
            shape.addPolygon({centre + Point{-half, -half}, centre + Point{half, -half},
                              centre + Point{half, half}, centre + Point{-half, half}});
        }
        return;
    }
    for (qsizetype index = 0; index < doors.size(); ++index) {
        const Door &door = doors[index];
        if (index == 0 || doorways == Doorways::Open)
            shape.moveTo(door.right);
        else
            shape.lineTo(door.right);
        if (doors.size() == 1)
            addDeadEnd(shape, door, centre, curved);
        else
            addWallBetween(shape, door, doors[(index + 1) % doors.size()], curved);
    }
    if (doorways == Doorways::Shut)
        shape.close();
}

} // namespace

void addCellOutline(Shape &shape, const Geometry &geometry, CellId cell)
{
    shape.moveTo(geometry.edge({cell, 0}).from);
    for (Side side = 0; side < geometry.sideCount(cell); ++side)
        shape.follow(geometry.edge({cell, side}));
    shape.close();
}

void addCellFloor(Shape &shape, const Figure &figure, CellId cell)
{
    if (figure.hasCorridors())
        addCorridor(shape, figure, cell, Doorways::Shut);
    else
        addCellOutline(shape, figure.geometry(), cell);
}

void addCorridorWalls(Shape &shape, const Figure &figure, CellId cell)
{
    addCorridor(shape, figure, cell, Doorways::Open);
    for (const Rect &mouth : tunnelMouths(figure.maze, cell)) {
        const Point side =
            mouth.width() > mouth.height() ? Point{mouth.width(), 0} : Point{0, mouth.height()};
        shape.addLine(mouth.topLeft(), mouth.bottomRight() - side);
        shape.addLine(mouth.topLeft() + side, mouth.bottomRight());
    }
}

std::vector<Rect> tunnelMouths(const Maze &maze, CellId crossing)
{
    const Grid &grid = maze.grid();
    if (!grid.isCrossing(crossing))
        return {};
    const bool runsAcross = grid.innerSides(crossing).has(North);
    if (!maze.isOpen(runsAcross ? Wall{crossing - 1, East}
                                : Wall{crossing - grid.columns(), South}))
        return {};
    const Rect cell = grid.geometry().cellBounds(crossing);
    const Rect upper = cell.grown((CorridorWidth - 1) / 2);
    if (runsAcross) {
        return {{cell.left, upper.top, upper.left, upper.bottom},
                {upper.right, upper.top, cell.right, upper.bottom}};
    }
    return {{upper.left, cell.top, upper.right, upper.top},
            {upper.left, upper.bottom, upper.right, cell.bottom}};
}

} // namespace mazewright
