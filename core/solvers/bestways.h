#pragma once

#include "solvers/searcher.h"

namespace mazewright {

/// For each cell: whether a search has reached it and taken it, and the cheapest way found to it.
///
/// Each entry has the number of the search that wrote it, so a new search need not clear the table.
class BestWays
{
public:
    explicit BestWays(CellId cellCount)
        : m_cellCount(cellCount)
        , m_stamps(cellCount)
        , m_distances(cellCount)
        , m_wayBack(cellCount)
    {}

    /// Makes every cell new. Each search begins with this.
    void forget()
    {
        if (m_queued + 2 >= std::numeric_limits<Stamp>::max()) {
            m_stamps = ZeroedArray<Stamp>(m_cellCount);
            m_queued = 0;
        }
        m_queued += 2;
    }

    bool isNew(CellId cell) const { return m_stamps[cell] < m_queued; }
    bool isTaken(CellId cell) const { return m_stamps[cell] > m_queued; }
    /// These two mean nothing for a cell that is new.
    double distance(CellId cell) const { return m_distances[cell]; }
    const WayBack &wayBack() const { return m_wayBack; }

    /// Whether the cell is new, or waits at a greater distance. Takes no branch.
    MAZEWRIGHT_INLINE bool isImprovedBy(CellId cell, double distance) const
    {
        return m_stamps[cell] < m_queued + unsigned(distance < m_distances[cell]);
    }

    MAZEWRIGHT_INLINE void reach(CellId cell, double distance, SideSet wayBack)
    {
        m_stamps[cell] = Stamp(m_queued);
        m_distances[cell] = distance;
        m_wayBack[cell] = wayBack;
    }
    void take(CellId cell) { m_stamps[cell] = Stamp(m_queued + 1); }

private:
    using Stamp = std::uint16_t;

    CellId m_cellCount;
    /// The stamp of a cell that waits. One more is taken, and any less is left from earlier.
    unsigned m_queued = 0;
    ZeroedArray<Stamp> m_stamps;
    ZeroedArray<double> m_distances;
    WayBack m_wayBack;
};

} // namespace mazewright
