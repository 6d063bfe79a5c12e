#include "grid/picking.h"

namespace mazewright {
namespace {

double distanceToWall(const Grid &grid, Wall wall, Point point)
{
    double least = distance(grid.geometry().edge(wall).nearestTo(point), point);
    if (!grid.fitted())
        return least;
    // A fitted wall may turn a corner between its ends.
    for (const Polyline &line : grid.fitted()->link(wall).walls) {
        for (const Segment &segment : segmentsOf(line))
            least = std::min(least, distance(segment, point));
    }
    return least;
}

/// Steps from neighbour to neighbour for as long as that gets nearer to the target.
void walkTowards(const Grid &grid, std::vector<CellId> &cells, CellId target)
{
    const auto away = [&](CellId cell) {
        return distance(grid.geometry().centre(cell), grid.geometry().centre(target));
    };
    while (cells.back() != target && !grid.sideTowards(cells.back(), target)) {
        CellId best = cells.back();
        for (const Side side : grid.innerSides(cells.back())) {
            if (const CellId next = grid.neighbour({cells.back(), side}); away(next) < away(best))
                best = next;
        }
        if (best == cells.back())
            return;
        cells.push_back(best);
    }
}

} // namespace

CellId cellUnder(const Grid &grid, Point point)
{
    const CellId cell = grid.geometry().cellAt(point);
    return grid.contains(cell) ? cell : NoCell;
}

std::vector<Wall> wallsNear(const Grid &grid, Point point, double reach)
{
    std::vector<Wall> walls;
    for (const CellId cell : grid.geometry().cellsIn(Rect::around(point).grown(reach))) {
        for (const Side side : grid.innerSides(cell) | grid.borderSides(cell)) {
            // A tunnel's two names lie apart, at its two mouths, so both count.
            const Wall wall{cell, side};
            if ((grid.neighbour(wall) > cell || grid.isTunnel(wall))
                && distanceToWall(grid, wall, point) <= reach)
                walls.push_back(wall);
        }
    }
    return walls;
}

std::optional<Wall> wallNear(const Grid &grid, Point point, double reach)
{
    const std::vector<Wall> walls = wallsNear(grid, point, reach);
    const auto nearest = std::ranges::min_element(
        walls, {}, [&](Wall wall) { return distanceToWall(grid, wall, point); });
    return nearest == walls.end() ? std::nullopt : std::optional(*nearest);
}

std::optional<Point> cornerNear(const Grid &grid, Point point, double reach)
{
    std::optional<Point> nearest;
    for (const Wall wall : wallsNear(grid, point, reach)) {
        const Edge edge = grid.geometry().edge(wall);
        for (const Point corner : {edge.from, edge.to}) {
            if (distance(corner, point) <= (nearest ? distance(*nearest, point) : reach))
                nearest = corner;
        }
    }
    return nearest;
}

std::vector<Point> pointsAlong(Point from, Point to)
{
    constexpr double spacing = 0.125;
    const int gaps = int(distance(from, to) / spacing) + 1;
    std::vector<Point> points;
    for (int index = 0; index <= gaps; ++index)
        points.push_back(between(from, to, double(index) / gaps));
    return points;
}

std::vector<CellId> cellsAlong(const Grid &grid, Point from, Point to)
{
    std::vector<CellId> cells;
    CellId last = NoCell;
    for (const Point point : pointsAlong(from, to)) {
        const CellId cell = cellUnder(grid, point);
        if (cell != NoCell && cell != last) {
            if (last != NoCell)
                walkTowards(grid, cells, cell);
            cells.push_back(cell);
        }
        last = cell;
    }
    return cells;
}

// From each corner, takes the wall whose far end keeps closest to the line, with a slight
// preference for progress. Only a wall that ends nearer to the target counts, so on no tiling can
// the run go round in a circle.
WallRun wallsAlong(const Grid &grid, Point corner, Point target)
{
    const Edge line{corner, target};
    WallRun run{.end = corner};
    for (;;) {
        std::optional<Wall> best;
        Point bestEnd;
        double leastDeviation = 0;
        for (const Wall wall : wallsNear(grid, run.end, 1e-6)) {
            const Edge edge = grid.geometry().edge(wall);
            const Point end = edge.from == run.end ? edge.to : edge.from;
            if (distance(end, target) >= distance(run.end, target) - 1e-9)
                continue;
            const double deviation = distance(line.nearestTo(end), end) + distance(end, target) / 4;
            if (!best || deviation < leastDeviation) {
                best = wall;
                bestEnd = end;
                leastDeviation = deviation;
            }
        }
        if (!best)
            return run;
        run.walls.push_back(*best);
        run.end = bestEnd;
    }
}

} // namespace mazewright
