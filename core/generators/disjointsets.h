#pragma once

#include "cell.h"

#include <utility>
#include <vector>

namespace mazewright {

/// Which cells are joined to which: union by size with path halving, in four bytes a cell.
class DisjointSets
{
public:
    explicit DisjointSets(CellId cellCount)
        : m_links(cellCount, -1)
    {}

    /// The one cell that stands for this cell's set.
    CellId leader(CellId cell)
    {
        while (m_links[cell] >= 0) {
            if (const std::int32_t above = m_links[m_links[cell]]; above >= 0)
                m_links[cell] = above;
            cell = m_links[cell];
        }
        return cell;
    }

    /// Merges the sets of two cells. False if they were one set already.
    bool join(CellId first, CellId second)
    {
        CellId larger = leader(first);
        CellId smaller = leader(second);
        if (larger == smaller)
            return false;
        if (m_links[larger] > m_links[smaller])
            std::swap(larger, smaller);
        m_links[larger] += m_links[smaller];
        m_links[smaller] = std::int32_t(larger);
        return true;
    }

private:
    /// A cell's parent or, for a leader, minus the size of its set.
    std::vector<std::int32_t> m_links;
};

} // namespace mazewright
