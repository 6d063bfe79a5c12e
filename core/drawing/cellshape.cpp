#include "drawing/cellshape.h"

#include "drawing/curves.h"
#include "grid/fittedgeometry.h"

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

Door doorIn(const Edge &edge)
{
    const Point along = normalised(edge.to - edge.from);
    const double half = std::min(CorridorWidth, 0.78 * distance(edge.from, edge.to)) / 2;
    return {edge.middle() - along * half, edge.middle() + along * half, {-along.y, along.x}};
}

Doors doorsOf(const Figure &figure, CellId cell)
{
    Doors doors;
    for (Side side = 0; side < figure.grid().sideCount(cell); ++side) {
        if (figure.maze.isOpen({cell, side}))
            doors.append(doorIn(figure.geometry().edge({cell, side})));
    }
    return doors;
}

void addDeadEnd(Shape &shape, const Door &door, Point centre)
{
    const double half = door.halfWidth();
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

    const Point centre = figure.geometry().centre(cell);
    const Doors doors = doorsOf(figure, cell);
    if (doors.isEmpty()) {
        shape.addCircle(centre, isHub(figure.grid(), cell) ? HubRadius : 0.4 * CorridorWidth);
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
            addDeadEnd(shape, door, centre);
        else if (figure.grid().isCrossing(cell))
            shape.lineTo(next.left);
        else
            addCurvedWall(shape, door, next);
    }
    if (doorways == Doorways::Shut)
        shape.close();
}

/// One half of a crossing: clockwise, the upper passage's side, the lower one's and the upper
/// one's.
struct Flank
{
    Wall from;
    Wall under;
    Wall to;
    /// Where the lower passage comes out again.
    Wall beyond;
};

std::array<Flank, 2> flanksOf(const Grid &grid, CellId cell)
{
    const std::array<Side, 4> port = grid.crossingAt(cell).ports(grid.sideCount(cell));
    return {{{{cell, port[0]}, {cell, port[1]}, {cell, port[2]}, {cell, port[3]}},
             {{cell, port[2]}, {cell, port[3]}, {cell, port[0]}, {cell, port[1]}}}};
}

/// The bridge narrows in its middle, which leaves room to show the passage beneath.
Polyline railOf(const Geometry &geometry, const Flank &flank)
{
    const Edge from = geometry.edge(flank.from);
    const Edge to = geometry.edge(flank.to);
    const Point along = normalised(to.middle() - from.middle());
    const double half =
        std::min({0.28, 0.47 * distance(from.from, from.to), 0.47 * distance(to.from, to.to)});
    const Point aside = Point{along.y, -along.x} * half;
    return {from.to, between(from.middle(), to.middle(), 0.2) + aside,
            between(from.middle(), to.middle(), 0.8) + aside, to.from};
}

Polyline recessOf(const Geometry &geometry, const Flank &flank)
{
    const CellId cell = flank.from.cell;
    Polyline ring = railOf(geometry, flank);
    std::ranges::reverse(ring);
    for (Side side = (flank.from.side + 1) % geometry.sideCount(cell); side != flank.to.side;
         side = (side + 1) % geometry.sideCount(cell))
        std::ranges::copy(lineOf(geometry.edge({cell, side})), std::back_inserter(ring));
    return ring;
}

/// From the doorposts of the lower corridor in to the wall of the upper one.
Polyline mouthOf(const Geometry &geometry, const Flank &flank)
{
    const Door door = doorIn(geometry.edge(flank.under));
    const Segment wall{doorIn(geometry.edge(flank.from)).right,
                       doorIn(geometry.edge(flank.to)).left};
    const Point through = geometry.edge(flank.beyond).middle() - door.entry().at;
    const auto inFrom = [&](Point post) {
        const std::optional<double> share = wall.shareCrossing({post, post + through});
        return share ? between(wall.from, wall.to, *share) : wall.nearestTo(post);
    };
    return {door.left, door.right, inFrom(door.right), inFrom(door.left)};
}

} // namespace

void addCellOutline(Shape &shape, const Grid &grid, CellId cell)
{
    if (grid.fitted()) {
        shape.addRings(grid.fitted()->fitting().cells[cell].floor);
        return;
    }
    const Geometry &geometry = grid.geometry();
    shape.moveTo(geometry.edge({cell, 0}).from);
    for (Side side = 0; side < geometry.sideCount(cell); ++side)
        shape.follow(geometry.edge({cell, side}));
    shape.close();
}

void addSide(Shape &shape, const Grid &grid, Wall wall)
{
    if (grid.fitted() && grid.fitted()->link(wall).slot.empty()) {
        for (const Polyline &line : grid.fitted()->link(wall).walls)
            shape.addLine(line);
        return;
    }
    const Edge edge = grid.geometry().edge(wall);
    if (shape.isEmpty() || shape.end() != edge.from)
        shape.moveTo(edge.from);
    shape.follow(edge);
}

void addCellFloor(Shape &shape, const Figure &figure, CellId cell)
{
    if (figure.hasCorridors())
        addCorridor(shape, figure, cell, Doorways::Shut);
    else
        addCellOutline(shape, figure.grid(), cell);
}

void addCorridorWalls(Shape &shape, const Figure &figure, CellId cell)
{
    addCorridor(shape, figure, cell, Doorways::Open);
    for (const Polyline &mouth : tunnelMouths(figure, cell)) {
        shape.addLine(mouth[0], mouth[3]);
        shape.addLine(mouth[1], mouth[2]);
    }
}

void addBridgeRails(Shape &shape, const Grid &grid, CellId crossing)
{
    for (const Flank &flank : flanksOf(grid, crossing))
        shape.addLine(railOf(grid.geometry(), flank));
}

Polygons tunnelMouths(const Figure &figure, CellId crossing)
{
    if (!figure.grid().isCrossing(crossing))
        return {};
    Polygons mouths;
    for (const Flank &flank : flanksOf(figure.grid(), crossing)) {
        if (!figure.hasCorridors())
            mouths.push_back(recessOf(figure.geometry(), flank));
        else if (figure.maze.isOpen(figure.grid().flatTwin(flank.under)))
            mouths.push_back(mouthOf(figure.geometry(), flank));
    }
    return mouths;
}

double roomInCell(const Figure &figure, CellId cell)
{
    const Point centre = figure.geometry().centre(cell);
    if (figure.hasCorridors())
        return 0.92 * (isHub(figure.grid(), cell) ? HubRadius : CorridorWidth / 2)
               - figure.wallWidth() / 2;
    if (figure.grid().fitted())
        return 0.86 * figure.grid().fitted()->fitting().cells[cell].room - figure.wallWidth() / 2;
    double room = 1;
    for (Side side = 0; side < figure.grid().sideCount(cell); ++side)
        room = std::min(room,
                        distance(centre, figure.geometry().edge({cell, side}).nearestTo(centre)));
    return figure.grid().hasBlocks() ? 0.9 * room : 0.86 * room - figure.wallWidth() / 2;
}

} // namespace mazewright
