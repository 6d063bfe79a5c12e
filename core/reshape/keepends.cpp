#include "maze/distances.h"
#include "reshape/ends.h"
#include "reshape/gates.h"

#include <map>

namespace mazewright {
namespace {

/// The point that lies in one grid's bounds as this one does in the other's.
Point carriedOver(Point point, const Grid &from, const Grid &to)
{
    const Rect before = from.geometry().bounds();
    const Rect after = to.geometry().bounds();
    return {point.x * after.width() / before.width(), point.y * after.height() / before.height()};
}

std::optional<Gate> nearestGate(const LargestPiece &largestPiece, const Geometry &geometry,
                                Point point)
{
    const std::vector<Gate> gates = largestPiece.gates();
    if (gates.empty())
        return std::nullopt;
    return std::ranges::min(gates, {}, [&](const Gate &gate) {
        return distance(geometry.edge(gate.wall).middle(), point) + gate.depth;
    });
}

/// Opens the border wherever the old maze did. Returns the new cell for each old one with a gate.
std::map<CellId, CellId> reopenGates(Maze &fresh, const Maze &old)
{
    const Grid &grid = fresh.grid();
    const bool hasSameWalls = grid.hasSameCells(old.grid()) && !grid.hasBlocks();
    std::optional<LargestPiece> largestPiece;
    std::map<CellId, CellId> moved;
    for (CellId cell = 0; cell < old.grid().cellCount(); ++cell) {
        for (const Side side : openGatesOf(old, cell)) {
            std::optional<Gate> gate = Gate{{cell, side}, cell};
            if (!hasSameWalls || !grid.borderSides(cell).has(side)) {
                if (!largestPiece)
                    largestPiece.emplace(fresh);
                const Point middle = old.grid().geometry().edge({cell, side}).middle();
                gate = nearestGate(*largestPiece, grid.geometry(),
                                   carriedOver(middle, old.grid(), grid));
            }
            if (gate) {
                openGate(fresh, *gate);
                moved[cell] = gate->wall.cell;
            }
        }
    }
    return moved;
}

} // namespace

void keepEnds(Maze &fresh, const Maze &old)
{
    const Grid &grid = fresh.grid();
    Ends ends = fresh.ends();
    if (old.ends().start != NoCell)
        shutGatesOf(fresh, ends.start);
    if (!old.ends().goals.empty()) {
        for (const CellId goal : ends.goals)
            shutGatesOf(fresh, goal);
    }
    if (nearestFreeCell(fresh, {}) == NoCell)
        return;

    const std::map<CellId, CellId> moved = reopenGates(fresh, old);
    const Ends kept = old.ends().mapped([&](CellId cell) {
        if (const auto found = moved.find(cell); found != moved.end())
            return found->second;
        return nearestFreeCell(fresh,
                               carriedOver(old.grid().geometry().centre(cell), old.grid(), grid));
    });
    if (kept.start != NoCell)
        ends.start = kept.start;
    if (!kept.goals.empty())
        ends.goals = kept.goals;

    if (fresh.isFree(ends.start)) {
        const Distances distances(fresh, ends.start);
        const auto isReachable = [&](CellId cell) {
            return distances.to(cell) != Distances::Unreachable;
        };
        for (CellId &goal : ends.goals)
            goal = nearestCell(grid, grid.geometry().centre(goal), isReachable);
    }
    fresh.setEnds(std::move(ends));
    if (!old.ends().isGoal(old.ends().start))
        separateEnds(fresh);
}

} // namespace mazewright
