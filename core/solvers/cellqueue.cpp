#include "solvers/cellqueue.h"

namespace mazewright {

void CellQueue::addLinks()
{
    constexpr int batch = 64;
    for (int added = 0; added < batch; ++added)
        m_links.push_back({NoCell, std::exchange(m_freeLink, Index(m_links.size()))});
}

CellQueue::Index CellQueue::addStack(double priority)
{
    if (m_freeStack == Bottom) {
        m_freeStack = Index(m_stacks.size());
        m_stacks.emplace_back();
    }
    const Index stack = std::exchange(m_freeStack, m_stacks[m_freeStack].top);
    m_stacks[stack] = {priority, Bottom};

    // The bits of positive numbers are in their order, and those of negative ones in reverse.
    constexpr std::uint64_t sign = std::uint64_t(1) << 63;
    const std::uint64_t bits = bitsOf(priority);
    m_heap.emplace_back();
    siftUp(m_heap.size() - 1, {priority < 0 ? ~bits : bits | sign, ++m_stacksMade, stack});
    return stack;
}

// The hole at the top sinks all the way, which takes no branch on the keys. The last entry then
// fills it, and seldom has to rise far.
void CellQueue::dropBestStack()
{
    const Index stack = m_heap.front().stack;
    m_stacks[stack] = {.top = std::exchange(m_freeStack, stack)};

    const std::size_t last = m_heap.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
        child += std::size_t(m_heap[child + 1].isBefore(m_heap[child]));
        m_heap[hole] = m_heap[child];
        hole = child;
    }
    if (hole != last)
        siftUp(hole, m_heap[last]);
    m_heap.pop_back();
}

void CellQueue::siftUp(std::size_t hole, HeapEntry entry)
{
    while (hole > 0 && entry.isBefore(m_heap[(hole - 1) / 2])) {
        m_heap[hole] = m_heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    m_heap[hole] = entry;
}

} // namespace mazewright
