#pragma once

#include "formats/format.h"
#include "formats/symbols/symbolgrid.h"

// What the symbols in a grid of tiles mean. No standard says, and the same symbol means different
// things in different files, so it is inferred from custom and from where the symbols stand.

namespace mazewright {

enum class Role { Floor, Wall, Start, Goal };

/// A role for each of a grid's symbols.
using Legend = std::vector<Role>;

/// The walls that the user named, and floors.
Legend givenLegend(const SymbolGrid &grid, const QString &walls);
/// Throws AmbiguousInput, naming the place, for a symbol that could be anything.
Legend customaryLegend(const SymbolGrid &grid);
/// With those floors as ends that custom says are.
Legend withCustomaryEnds(const SymbolGrid &grid, const Legend &walls);

Text describe(const SymbolGrid &grid, const Legend &legend);
/// Throws Error for a second start.
Maze blocksOf(const SymbolGrid &grid, const Legend &legend);

} // namespace mazewright
