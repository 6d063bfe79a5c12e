#pragma once

#include "base/hints.h"
#include "grid/cell.h"

#include <utility>
#include <vector>

namespace mazewright {

/// Cells by priority: the least first, and of equals the newest, which lets A* run straight on
/// where many ways are equally good.
///
/// Many cells of a frontier share a priority, so each priority has a stack of its cells, and only
/// the stacks are in a heap. A small hash table finds the stack to push on. The worry is that it
/// forgets one when two collide. That priority then gets a second stack, whose cells are all newer,
/// and the heap puts the newer stack first.
class CellQueue
{
public:
    std::size_t size() const { return m_size; }

    /// These three need a cell in the queue.
    double leastPriority() { return bestStack().priority; }
    MAZEWRIGHT_INLINE CellId top() { return m_links[bestStack().top].cell; }
    MAZEWRIGHT_INLINE CellId pop()
    {
        --m_size;
        Index &top = bestStack().top;
        const Index freed = std::exchange(top, m_links[top].below);
        m_links[freed].below = std::exchange(m_freeLink, freed);
        return m_links[freed].cell;
    }

    MAZEWRIGHT_INLINE void push(double priority, CellId cell)
    {
        ++m_size;
        if (m_freeLink == Bottom) [[unlikely]]
            addLinks();
        // When this is predicted, the next pop need not wait for the priority and its hash.
        if (m_stacks[m_latestStack].priority != priority) {
            Index &recent = m_recentStacks[hashOf(priority)];
            if (m_stacks[recent].priority != priority)
                recent = addStack(priority);
            m_latestStack = recent;
        }
        const Index taken = std::exchange(m_freeLink, m_links[m_freeLink].below);
        m_links[taken] = {cell, std::exchange(m_stacks[m_latestStack].top, taken)};
    }

private:
    using Index = std::uint32_t;
    static constexpr Index Bottom = std::numeric_limits<Index>::max();
    static constexpr int HashBits = 11;

    struct Link
    {
        CellId cell = NoCell;
        Index below = Bottom;
    };

    /// One that is free equals no priority, and its top is the next free stack.
    struct Stack
    {
        double priority = std::numeric_limits<double>::quiet_NaN();
        Index top = Bottom;
    };

    struct HeapEntry
    {
        /// In the order of the priorities.
        std::uint64_t key = 0;
        /// Counts the stacks as they are made.
        std::uint32_t serial = 0;
        Index stack = 0;

        /// A sum, since a branch on the tie would be mispredicted at every level of the heap.
        bool isBefore(const HeapEntry &other) const
        {
            return key < other.key + std::uint64_t(serial > other.serial);
        }
    };

    /// Adding zero makes -0 the same as 0.
    static std::uint64_t bitsOf(double priority)
    {
        return std::bit_cast<std::uint64_t>(priority + 0.0);
    }
    static std::size_t hashOf(double priority)
    {
        return bitsOf(priority) * 0x9e3779b97f4a7c15 >> (64 - HashBits);
    }

    /// An emptied stack stays until here, because the next push is often onto it.
    MAZEWRIGHT_INLINE Stack &bestStack()
    {
        while (m_stacks[m_heap.front().stack].top == Bottom)
            dropBestStack();
        return m_stacks[m_heap.front().stack];
    }

    void addLinks();
    Index addStack(double priority);
    void dropBestStack();
    void siftUp(std::size_t hole, HeapEntry entry);

    std::vector<HeapEntry> m_heap;
    /// The first is never used, so that it can stand for none in the hash table.
    std::vector<Stack> m_stacks = std::vector<Stack>(1);
    std::array<Index, 1 << HashBits> m_recentStacks{};
    /// All the stacks' cells, and one more chain of the links that are free.
    std::vector<Link> m_links;
    Index m_latestStack = 0;
    Index m_freeLink = Bottom;
    Index m_freeStack = Bottom;
    std::uint32_t m_stacksMade = 0;
    std::size_t m_size = 0;
};

} // namespace mazewright
