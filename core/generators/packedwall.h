#pragma once

#include "grid/cell.h"

namespace mazewright {

/// A wall in four bytes, for the long lists that some generators keep.
class PackedWall
{
public:
    PackedWall(CellId cell, Side side)
        : m_bits(cell * MaxSides + side)
    {}

    Wall unpacked() const { return {m_bits / MaxSides, Side(m_bits % MaxSides)}; }
    auto operator<=>(const PackedWall &) const = default;

private:
    std::uint32_t m_bits;
};

} // namespace mazewright
