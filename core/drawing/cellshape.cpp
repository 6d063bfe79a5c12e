#include "drawing/cellshape.h"

#include "drawing/curves.h"

#include <QVarLengthArray>

namespace mazewright {
namespace {

/// Where a corridor passes through a side. Clockwise around the cell, `left` comes first.
struct Door
{
    Point left;
    Point right;
    Point inward;

    Pose entry() const { return {between(left, right), inward}; }
    double halfWidth() const { return distance(left, right) / 2; }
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

void addDeadEnd(Shape &shape, const Door &door, Point centre, bool curved)
{
    const double half = door.halfWidth();
    if (!curved) {
        const Point depth = door.inward * (distance(door.entry().at, centre) + half);
        shape.lineTo(door.right + depth);
        shape.lineTo(door.left + depth);
        shape.lineTo(door.left);
        return;
    }
    const Pose end = arcEnd(door.entry(), centre);
    sweepTo(shape, door.inward, end.shifted(-half));
    shape.arcTo(centre + end.heading * half, centre);
    shape.arcTo(end.shifted(half).at, centre);
    sweepTo(shape, end.heading * -1, {door.left, door.inward * -1});
}

// The wall keeps its distance from the middle line between the doors. A plain curve from doorpost
// to doorpost would pinch the corridor where the doors are not in line.
void addCurvedWall(Shape &shape, const Door &from, const Door &to)
{
    Point heading = from.inward;
    if (const std::optional<Pose> joint = jointBetween(from.entry(), to.entry().reversed())) {
        const Pose beside = joint->shifted(-(from.halfWidth() + to.halfWidth()) / 2);
        // On the inside of a tight bend it would have to run backwards.
        if (dot(beside.at - from.right, joint->heading) > 0.05
            && dot(to.left - beside.at, joint->heading) > 0.05) {
            sweepTo(shape, heading, beside);
            heading = beside.heading;
        }
    }
    sweepTo(shape, heading, {to.left, to.inward * -1});
}

/// Only square cells have straight corridors, so the doors are opposite or at right angles.
void addStraightWall(Shape &shape, const Door &from, const Door &to)
{
    if (std::abs(dot(from.inward, to.inward)) < 0.5)
        shape.lineTo(from.right + from.inward * dot(to.left - from.right, from.inward));
    shape.lineTo(to.left);
}

void addHubWall(Shape &shape, const Door &from, const Door &to, Point centre)
{
    const double half = from.halfWidth();
    const double depth =
        distance(from.entry().at, centre) - std::sqrt(HubRadius * HubRadius - half * half);
    const Point last = to.left + to.inward * depth;
    shape.lineTo(from.right + from.inward * depth);
    // Clockwise by quarter turns, since an arc goes the short way round.
    for (Point ray = shape.end() - centre;
         cross(ray, last - centre) < 0 || dot(ray, last - centre) < -0.1;) {
        ray = {-ray.y, ray.x};
        shape.arcTo(centre + ray, centre);
    }
    shape.arcTo(last, centre);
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
            shape.addCircle(centre, isHub(figure.grid(), cell) ? HubRadius : 0.8 * half);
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
        const Door &next = doors[(index + 1) % doors.size()];
        if (isHub(figure.grid(), cell))
            addHubWall(shape, door, next, centre);
        else if (doors.size() == 1)
            addDeadEnd(shape, door, centre, curved);
        else if (curved)
            addCurvedWall(shape, door, next);
        else
            addStraightWall(shape, door, next);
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
