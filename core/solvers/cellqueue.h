#pragma once

#include "base/hints.h"
#include "grid/cell.h"

#include <map>
#include <utility>
#include <vector>

namespace mazewright {

/// Cells by priority: the least first, and of equals the newest, which lets A* run straight on
/// where many ways are equally good.
///
/// A frontier has few different priorities, often just two, so each has a stack of its cells and
/// only the priorities are kept in order. A heap of all the cells would mispredict a branch at
/// every level.
class CellQueue
{
public:
    CellQueue() = default;
    CellQueue(const CellQueue &) = delete;
    CellQueue &operator=(const CellQueue &) = delete;

    std::size_t size() const { return m_size; }
    /// These three need a cell in the queue.
    double leastPriority() const { return m_stacks.begin()->first; }
    CellId top() const { return m_links[m_stacks.begin()->second].cell; }

    void pop()
    {
        --m_size;
        Index &top = m_stacks.begin()->second;
        const Index freed = std::exchange(top, m_links[top].below);
        m_links[freed].below = std::exchange(m_firstFree, freed);
        if (top == Bottom) {
            m_stacks.erase(m_stacks.begin());
            m_latest = nullptr;
        }
    }

    MAZEWRIGHT_INLINE void push(double priority, CellId cell)
    {
        ++m_size;
        if (m_firstFree == Bottom) {
            m_firstFree = Index(m_links.size());
            m_links.emplace_back();
        }
        const Index taken = std::exchange(m_firstFree, m_links[m_firstFree].below);
        if (!m_latest || m_latest->first != priority)
            m_latest = &*m_stacks.try_emplace(priority, Bottom).first;
        m_links[taken] = {cell, std::exchange(m_latest->second, taken)};
    }

private:
    using Index = std::uint32_t;
    static constexpr Index Bottom = std::numeric_limits<Index>::max();

    struct Link
    {
        CellId cell = NoCell;
        Index below = Bottom;
    };

    /// The top of each priority's stack.
    std::map<double, Index> m_stacks;
    /// The stack last pushed on, which is often the next one too. May be null.
    std::pair<const double, Index> *m_latest = nullptr;
    /// All the stacks, and one more of the links that are free.
    std::vector<Link> m_links;
    Index m_firstFree = Bottom;
    std::size_t m_size = 0;
};

} // namespace mazewright
