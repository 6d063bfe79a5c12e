// Every piece floods the masked cells at once. Where two floods meet there is a possible bridge,
// and Kruskal's rule takes the shortest of those that join something new.

#include "bridges.h"

#include "pieces.h"

#include <numeric>

namespace mazewright {
namespace {

/// How the flood came to a cell.
struct Reach
{
    /// The nearest cell of the mask.
    CellId shore = NoCell;
    CellId previous = NoCell;
    int steps = 0;
};

struct Bridge
{
    double cost;
    /// The two neighbours where the floods met.
    CellId from;
    CellId to;
};

std::vector<Reach> floodFromShores(const Grid &masked, const Grid &whole)
{
    std::vector<Reach> reach(whole.cellCount());
    std::vector<CellId> queue;
    for (CellId cell = 0; cell < whole.cellCount(); ++cell) {
        if (masked.contains(cell)) {
            reach[cell].shore = cell;
            queue.push_back(cell);
        }
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const CellId cell = queue[head];
        for (const Side side : whole.innerSides(cell)) {
            if (const CellId next = whole.neighbour({cell, side}); reach[next].shore == NoCell) {
                reach[next] = {reach[cell].shore, cell, reach[cell].steps + 1};
                queue.push_back(next);
            }
        }
    }
    return reach;
}

std::vector<Bridge> possibleBridges(const Grid &whole, const Pieces &pieces,
                                    const std::vector<Reach> &reach)
{
    std::vector<Bridge> bridges;
    for (CellId cell = 0; cell < whole.cellCount(); ++cell) {
        for (const Side side : whole.innerSides(cell)) {
            const CellId next = whole.neighbour({cell, side});
            if (next < cell || pieces.of(reach[cell].shore) == pieces.of(reach[next].shore))
                continue;
            // Among square cells a slanting bridge would be a bend or a staircase.
            const Point span = whole.geometry().centre(reach[cell].shore)
                               - whole.geometry().centre(reach[next].shore);
            const double slant =
                whole.isLattice() ? std::min(std::abs(span.x), std::abs(span.y)) : 0;
            bridges.push_back({reach[cell].steps + reach[next].steps + 2 * slant, cell, next});
        }
    }
    std::ranges::stable_sort(bridges, {}, &Bridge::cost);
    return bridges;
}

} // namespace

Mask bridgedMask(const GridPtr &grid)
{
    Mask mask = grid->mask();
    const Pieces pieces(grid);
    if (pieces.count() < 2)
        return mask;
    const GridPtr whole = grid->withMask({});
    const std::vector<Reach> reach = floodFromShores(*grid, *whole);

    std::vector<std::uint32_t> joinedTo(pieces.count());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto groupOf = [&](CellId cell) {
        std::uint32_t piece = pieces.of(reach[cell].shore);
        while (joinedTo[piece] != piece)
            piece = joinedTo[piece] = joinedTo[joinedTo[piece]];
        return piece;
    };
    for (const Bridge &bridge : possibleBridges(*whole, pieces, reach)) {
        const std::uint32_t first = groupOf(bridge.from);
        const std::uint32_t second = groupOf(bridge.to);
        if (first == second)
            continue;
        joinedTo[second] = first;
        for (const CellId end : {bridge.from, bridge.to}) {
            for (CellId cell = end; cell != NoCell; cell = reach[cell].previous)
                mask[cell] = true;
        }
    }
    return mask;
}

} // namespace mazewright
