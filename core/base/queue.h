#pragma once

#include "base/hints.h"

#include <algorithm>
#include <vector>

namespace mazewright {

/// First in, first out, for small values.
///
/// The items go round in one block, which stays in the processor's cache. std::queue keeps
/// allocating and freeing blocks as a flood passes through it, and has to compute its size.
template <class T>
class Queue
{
public:
    std::size_t size() const { return m_pushed - m_popped; }
    bool isEmpty() const { return m_pushed == m_popped; }

    MAZEWRIGHT_INLINE void push(T item)
    {
        if (size() > m_lastPlace) [[unlikely]]
            grow();
        m_ring[m_pushed++ & m_lastPlace] = item;
    }

    /// Takes the oldest item. There must be one.
    MAZEWRIGHT_INLINE T pop() { return m_ring[m_popped++ & m_lastPlace]; }

private:
    /// The ring is full. In two copies of it, end to end, every item is where its count says.
    void grow()
    {
        const std::size_t places = m_ring.size();
        m_ring.resize(2 * places);
        std::copy_n(m_ring.begin(), places, m_ring.begin() + places);
        m_lastPlace = m_ring.size() - 1;
    }

    /// Its size is a power of two, so masking a count with the last place wraps it round.
    std::vector<T> m_ring = std::vector<T>(16);
    std::size_t m_lastPlace = m_ring.size() - 1;
    std::size_t m_pushed = 0;
    std::size_t m_popped = 0;
};

} // namespace mazewright
