#pragma once

#include "base/hints.h"
#include "base/largememory.h"
#include "grid/cell.h"

#include <utility>

namespace mazewright {

/// Which cells are joined to which: union by size with path halving, in four bytes a cell.
class DisjointSets
{
public:
    explicit DisjointSets(CellId cellCount)
        : m_links(cellCount)
    {}

    /// For a cell that is still alone. Changes nothing, but has the system provide its memory now.
    void touch(CellId cell) { m_links[cell] = 0; }

    /// The one cell that stands for this cell's set.
    CellId leader(CellId cell)
    {
        while (m_links[cell] < 0) {
            if (const std::int32_t above = m_links[~m_links[cell]]; above < 0)
                m_links[cell] = above;
            cell = ~m_links[cell];
        }
        return cell;
    }

    /// Merges the sets of two cells. False if they were one set already.
    bool join(CellId first, CellId second)
    {
        const CellId one = leader(first);
        const CellId other = leader(second);
        if (one == other)
            return false;
        const CellId larger = m_links[one] < m_links[other] ? other : one;
        const CellId smaller = one ^ other ^ larger;
        m_links[larger] += m_links[smaller] + 1;
        m_links[smaller] = std::int32_t(~larger);
        return true;
    }

    /// Hints that leader() will be asked for this cell soon.
    MAZEWRIGHT_INLINE void prefetchCell(CellId cell) const { prefetch(&m_links[cell]); }
    /// The same for the cell's parent. Best called a little after prefetchCell().
    MAZEWRIGHT_INLINE void prefetchParentOf(CellId cell) const
    {
        prefetchCell(m_links[cell] < 0 ? ~m_links[cell] : cell);
    }

private:
    /// For a leader, the number of other cells in its set. For the rest, the parent's complement.
    ZeroedArray<std::int32_t> m_links;
};

} // namespace mazewright
