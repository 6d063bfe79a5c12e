#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <limits>

namespace mazewright {

/// Cells are numbered from 0 in reading order.
using CellId = std::uint32_t;
inline constexpr CellId NoCell = std::numeric_limits<CellId>::max();

/// A cell's sides are numbered from 0, clockwise.
using Side = int;
inline constexpr int MaxSides = 8;

// The sides of a square cell.
inline constexpr Side North = 0;
inline constexpr Side East = 1;
inline constexpr Side South = 2;
inline constexpr Side West = 3;

/// A cell's address for the user: its place in its row, and that row, from 0 at the top left.
struct Position
{
    int x = 0;
    int y = 0;

    bool operator==(const Position &) const = default;
};

/// One side of one cell. An inner wall has two such names, one from either cell.
struct Wall
{
    CellId cell = NoCell;
    Side side = 0;

    auto operator<=>(const Wall &) const = default;
};

/// What SideSet looks up, for each set of sides. A loop over the bits would be mispredicted, and
/// std::popcount is a library call unless the build is tied to newer processors.
inline constexpr auto SideSetTable = [] {
    constexpr unsigned sets = 1U << MaxSides;
    struct
    {
        std::array<std::uint8_t, sets> sizes;
        std::array<std::array<std::uint8_t, MaxSides>, sets> members;
    } table{};
    for (unsigned set = 0; set < sets; ++set) {
        for (unsigned rest = set; rest != 0; rest &= rest - 1)
            table.members[set][table.sizes[set]++] = std::uint8_t(std::countr_zero(rest));
    }
    return table;
}();

/// Some of a cell's sides, in one byte. Iterates clockwise.
class SideSet
{
public:
    class Iterator
    {
    public:
        constexpr explicit Iterator(unsigned bits)
            : m_rest(bits)
        {}
        constexpr Side operator*() const { return std::countr_zero(m_rest); }
        constexpr void operator++() { m_rest &= m_rest - 1; }
        constexpr bool operator==(const Iterator &) const = default;

    private:
        unsigned m_rest;
    };

    constexpr SideSet() = default;
    constexpr explicit SideSet(unsigned bits)
        : m_bits(Bits(std::uint8_t(bits)))
    {}
    static constexpr SideSet of(Side side) { return SideSet(1U << side); }
    static constexpr SideSet all(int sideCount) { return SideSet((1U << sideCount) - 1); }

    constexpr unsigned bits() const { return unsigned(m_bits); }
    constexpr bool isEmpty() const { return bits() == 0; }
    constexpr bool has(Side side) const { return (bits() >> side & 1U) != 0; }
    constexpr int size() const { return SideSetTable.sizes[bits()]; }
    /// The member with this many members before it.
    constexpr Side at(int index) const { return SideSetTable.members[bits()][index]; }

    constexpr void set(Side side, bool member = true)
    {
        *this = SideSet((bits() & ~(1U << side)) | unsigned(member) << side);
    }
    constexpr void flip(Side side) { *this = SideSet(bits() ^ 1U << side); }

    constexpr SideSet operator|(SideSet other) const { return SideSet(bits() | other.bits()); }
    constexpr SideSet operator&(SideSet other) const { return SideSet(bits() & other.bits()); }
    constexpr SideSet operator-(SideSet other) const { return SideSet(bits() & ~other.bits()); }
    constexpr bool operator==(const SideSet &) const = default;

    constexpr Iterator begin() const { return Iterator(bits()); }
    constexpr Iterator end() const { return Iterator(0); }

private:
    // A store to a plain byte may alias anything, which would make hot loops reload their state.
    enum class Bits : std::uint8_t {};
    Bits m_bits{};
};

} // namespace mazewright
