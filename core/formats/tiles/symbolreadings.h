#pragma once

#include "formats/judging/judge.h"
#include "formats/tiles/legend.h"

namespace mazewright {

/// Other readings of a larger grid would take many seconds.
inline constexpr qsizetype MostTilesToGuess = 4'500'000;
/// Up to this size, even a good reading is checked for a perfect rival.
inline constexpr qsizetype MostTilesToCheck = 100'000;

// The ways in which a grid of symbols can be a maze: as tiles with one legend or another, or as
// cells whose numbers are their walls.

/// With only the ends that the grid marks. `twin` is another array in the file, which may hold
/// the other half of the walls. Throws Error, or AmbiguousInput.
Maze interpretSymbols(const SymbolGrid &grid, const Source &source, const ReadOptions &options,
                      Notes &notes, const SymbolGrid *twin = nullptr);

Proposal proposalOfLegend(const SymbolGrid &grid, const Legend &legend, Proposal::Trust trust);

/// For Judge::verdict().
Text noLegendIsGood();

} // namespace mazewright
