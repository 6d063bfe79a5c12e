#pragma once

#include "grid/cell.h"

#include <vector>

namespace mazewright {

/// The cells that need drawing again, batched over a tick or a stroke. A cell stands for its fill
/// and all its walls. When there are too many to list, it says "everything".
class ChangeSet
{
public:
    static ChangeSet everything()
    {
        ChangeSet changes;
        changes.m_everything = true;
        return changes;
    }

    /// NoCell is ignored.
    void add(CellId cell)
    {
        constexpr std::size_t mostListed = 50'000;
        if (m_cells.size() == mostListed)
            *this = everything();
        if (!m_everything && cell != NoCell)
            m_cells.push_back(cell);
    }

    bool isEverything() const { return m_everything; }
    bool isEmpty() const { return !m_everything && m_cells.empty(); }
    /// May repeat cells.
    const std::vector<CellId> &cells() const { return m_cells; }

private:
    std::vector<CellId> m_cells;
    bool m_everything = false;
};

} // namespace mazewright
