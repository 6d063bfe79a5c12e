#pragma once

#include "formats/judging/judge.h"
#include "formats/symbols/symbolgrid.h"

// Readings of a grid of numbers in which each stands for the walls of a cell. A grid that cannot be
// one gets no proposal.

namespace mazewright {

/// Four bits in each number, counted from `first`, or the initials of the sides.
void proposeBitMasks(Judge &judge, const SymbolGrid &grid, int first);
/// Two bits in each number, or two tables of one bit, the one above the other.
void proposeHalfMasks(Judge &judge, const SymbolGrid &grid);
/// Two arrays of one bit.
void proposeTwinTables(Judge &judge, const SymbolGrid &one, const SymbolGrid &other);

} // namespace mazewright
