#pragma once

#include "formats/judge.h"
#include "formats/tiles/symbolgrid.h"

namespace mazewright {

// The ways in which a grid of symbols can be a maze: as tiles with one legend or another, or as
// cells whose numbers are their walls.

/// With only the ends that the grid marks. `twin` is another array in the file, which may hold
/// the other half of the walls. Throws Error, or AmbiguousInput.
Maze interpretSymbols(const SymbolGrid &grid, const Source &source, const ReadOptions &options,
                      Notes &notes, const SymbolGrid *twin = nullptr);

/// For a map's tile ids, which have no custom but that 0 is empty.
void proposeTileIds(Judge &judge, const SymbolGrid &grid, Proposal::Trust trust,
                    const Notes &notes);

/// For Judge::verdict().
Text noLegendIsGood();

} // namespace mazewright
