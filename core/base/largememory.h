#pragma once

#include <array>
#include <cstdlib>
#include <memory>
#include <type_traits>
#include <vector>

// Tables with an entry for each of many million cells, without the cost of clearing or moving them.

namespace mazewright {

/// Asks the system to back a block that is still untouched with large pages. Only a hint.
void preferLargePages(void *block, std::size_t bytes);

/// For a program that runs long: has freed tables go back to the system. Otherwise glibc learns to
/// keep blocks of up to 32 MB, once for each thread that has used one.
void returnLargeBlocksAtOnce();

/// An empty list that reaches this size without moving. Room that is never used costs nothing.
template <class T>
std::vector<T> withRoomFor(std::size_t size)
{
    std::vector<T> items;
    items.reserve(size);
    preferLargePages(items.data(), size * sizeof(T));
    return items;
}

/// As std::vector<T>(size).
template <class T>
std::vector<T> zeroedList(std::size_t size)
{
    std::vector<T> items = withRoomFor<T>(size);
    // GCC clears a list of small enums byte by byte, but copies one in bulk.
    static constexpr std::array<T, 4096> zeros{};
    while (items.size() < size)
        items.insert(items.end(), zeros.begin(),
                     zeros.begin() + std::min(zeros.size(), size - items.size()));
    return items;
}

/// A table whose entries start as zero bits. It is ready at once whatever its size, because the
/// system clears each page only when it is first touched.
template <class T>
class ZeroedArray
{
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit ZeroedArray(std::size_t size)
        : m_items(static_cast<T *>(std::calloc(size, sizeof(T))))
    {
        if (!m_items && size > 0)
            throw std::bad_alloc();
        preferLargePages(m_items.get(), size * sizeof(T));
    }

    T &operator[](std::size_t index) { return m_items.get()[index]; }
    const T &operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free
    {
        void operator()(T *items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> m_items;
};

} // namespace mazewright
