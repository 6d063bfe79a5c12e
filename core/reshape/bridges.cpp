// Every piece floods the masked cells at once. Where two floods meet there is a possible bridge,
// and Kruskal's rule takes the shortest of those that join something new. The floods stop as soon
// as all pieces are joined.

#include "reshape/bridges.h"

#include "base/largememory.h"
#include "maze/pieces.h"

#include <numeric>
#include <queue>

namespace mazewright {
namespace {

/// How the flood came to a cell.
struct Arrival
{
    /// The nearest cell of the mask.
    CellId source;
    CellId previous;
    /// Zero until the flood arrives.
    int steps;
};

struct Bridge
{
    double cost;
    /// The two neighbours where the floods met.
    CellId from;
    CellId to;

    auto operator<=>(const Bridge &) const = default;
};

class BridgeBuilder
{
public:
    BridgeBuilder(const Grid &masked, const Pieces &pieces)
        : m_masked(masked)
        , m_whole(masked.withMask({}))
        , m_pieces(pieces)
        , m_arrivals(masked.cellCount())
        , m_joinedTo(pieces.count())
        , m_groups(pieces.count())
        , m_mask(masked.mask())
    {
        std::iota(m_joinedTo.begin(), m_joinedTo.end(), 0);
    }

    Mask build() &&
    {
        std::vector<CellId> ring;
        for (CellId cell = 0; cell < m_masked.cellCount(); ++cell) {
            if (m_masked.contains(cell) && m_masked.innerSides(cell) != m_whole->innerSides(cell))
                ring.push_back(cell);
        }
        for (int steps = 0; m_groups > 1 && !(ring.empty() && m_possible.empty()); ++steps) {
            ring = spreadFrom(ring);
            // Floods that have yet to meet are further than this from their sources together.
            for (; !m_possible.empty() && m_possible.top().cost <= 2 * steps + 1; m_possible.pop())
                buildIfNeeded(m_possible.top());
        }
        return std::move(m_mask);
    }

private:
    Arrival arrivalAt(CellId cell) const
    {
        return m_masked.contains(cell) ? Arrival{cell, NoCell, 0} : m_arrivals[cell];
    }

    /// Returns the next ring.
    std::vector<CellId> spreadFrom(const std::vector<CellId> &ring)
    {
        std::vector<CellId> nextRing;
        for (const CellId cell : ring) {
            const Arrival here = arrivalAt(cell);
            for (const Side side : m_whole->innerSides(cell)) {
                const CellId next = m_whole->neighbour({cell, side});
                if (m_masked.contains(next))
                    continue;
                if (const Arrival there = m_arrivals[next]; there.steps == 0) {
                    m_arrivals[next] = {here.source, cell, here.steps + 1};
                    nextRing.push_back(next);
                } else if (m_pieces.of(here.source) != m_pieces.of(there.source)) {
                    m_possible.push(
                        {costOf(here, there), std::min(cell, next), std::max(cell, next)});
                }
            }
        }
        return nextRing;
    }

    double costOf(Arrival one, Arrival other) const
    {
        // Among square cells a slanting bridge would be a bend or a staircase.
        const Geometry &geometry = m_whole->geometry();
        const Point span = geometry.centre(one.source) - geometry.centre(other.source);
        const double slant =
            m_whole->isLattice() ? std::min(std::abs(span.x), std::abs(span.y)) : 0;
        return one.steps + other.steps + 2 * slant;
    }

    std::uint32_t groupOf(CellId cell)
    {
        std::uint32_t piece = m_pieces.of(arrivalAt(cell).source);
        while (m_joinedTo[piece] != piece)
            piece = m_joinedTo[piece] = m_joinedTo[m_joinedTo[piece]];
        return piece;
    }

    void buildIfNeeded(const Bridge &bridge)
    {
        const std::uint32_t first = groupOf(bridge.from);
        const std::uint32_t second = groupOf(bridge.to);
        if (first == second)
            return;
        m_joinedTo[second] = first;
        --m_groups;
        for (const CellId end : {bridge.from, bridge.to}) {
            for (CellId cell = end; cell != NoCell; cell = arrivalAt(cell).previous)
                m_mask[cell] = true;
        }
    }

    const Grid &m_masked;
    GridPtr m_whole;
    const Pieces &m_pieces;
    /// Only for masked cells.
    ZeroedArray<Arrival> m_arrivals;
    std::priority_queue<Bridge, std::vector<Bridge>, std::greater<>> m_possible;
    std::vector<std::uint32_t> m_joinedTo;
    int m_groups;
    Mask m_mask;
};

} // namespace

Mask bridgedMask(const GridPtr &grid)
{
    const Pieces pieces(grid);
    return pieces.count() < 2 ? grid->mask() : BridgeBuilder(*grid, pieces).build();
}

} // namespace mazewright
