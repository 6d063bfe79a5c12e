#pragma once

#include "formats/judging/judge.h"
#include "formats/walls/cellwalls.h"

#include <cstdint>
#include <vector>

namespace mazewright {

/// A number for each cell, whose bits are its walls. No standard says which bit is which side, or
/// whether a set bit is a wall or a way.
struct WallBits
{
    /// These bits above those of the sides may mark the ends.
    static constexpr std::uint8_t Start = 16;
    static constexpr std::uint8_t Goal = 32;

    int columns = 0;
    int rows = 0;
    /// In reading order.
    std::vector<std::uint8_t> values;

    unsigned at(int x, int y) const { return values[std::size_t(y) * columns + x]; }
};

WallBits bitsOf(const CellWalls &walls);
/// Whether nearly all neighbours agree on the wall between them, with the bits of a SideSet.
bool doNeighboursAgree(const WallBits &bits);

/// For four bits a cell. Their order is the one in which neighbours agree on the wall between them.
void proposeFourSides(Judge &judge, const WallBits &bits);
/// The same where the file names the sides, which are in the order of a SideSet. What is unknown is
/// whether it lists rows or columns, and from the top or the bottom.
void proposeNamedSides(Judge &judge, const WallBits &bits);
/// For two bits a cell, one for an upright wall and one for a level one.
void proposeTwoSides(Judge &judge, const WallBits &bits);
/// For two tables of one bit, with the upright walls in either and the level ones in the other.
void proposeWallTables(Judge &judge, const WallBits &one, const WallBits &other);

} // namespace mazewright
