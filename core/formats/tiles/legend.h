#pragma once

#include "formats/format.h"
#include "formats/tiles/symbolgrid.h"

// What the symbols in a grid of tiles mean. No standard says, and the same symbol means different
// things in different files, so it is inferred from custom and from where the symbols stand.

namespace mazewright {

enum class Role { Floor, Wall, Start, Goal };

/// A role for each of a grid's symbols.
using Legend = std::vector<Role>;

/// Whether custom gives the character a meaning as a wall, a floor or an end.
bool isCustomaryTile(QChar character);

/// The walls that the user named, and floors.
Legend givenLegend(const SymbolGrid &grid, const QString &walls);
/// Throws AmbiguousInput, naming the place, for a symbol that could be anything.
Legend inferLegend(const SymbolGrid &grid, const ReadOptions &options);
/// For numbers with no custom at all, such as a map's tile ids, where 0 is empty.
Legend inferLegendOfIds(const SymbolGrid &grid);

void noteLegend(const SymbolGrid &grid, const Legend &legend, Notes &notes);
Maze blocksOf(const SymbolGrid &grid, const Legend &legend);

/// All of it for text: infers the legend, notes it unless it is Mazewright's own, and finds ends.
Maze interpretSymbols(const SymbolGrid &grid, const ReadOptions &options, Notes &notes);

} // namespace mazewright
