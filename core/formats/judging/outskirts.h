#pragma once

#include "maze/maze.h"

#include <optional>

// What lies along the outside of a maze of squares or blocks, and tells how it was meant.

namespace mazewright {

int freeTilesInBorder(const Maze &blocks);

/// The columns at the left that have no wall.
int indentOf(const Maze &blocks);

/// Whether one corridor runs all round the floor, as the border does in a maze read inside out.
bool hasRingRoad(const Maze &maze);

/// The blocks from the first solid tile to the last. Nothing unless a margin lies around them that
/// is too wide to be a border read inside out.
std::optional<Maze> withoutMargin(const Maze &blocks);

/// The same however narrow the margin is, and on whichever sides. Nothing if there is none, or if
/// an end lies in it.
std::optional<Maze> withoutFreeEdges(const Maze &blocks);

/// The blocks after their indent. Nothing if there is none, or if it may be a corridor: an end lies
/// in it, or it has the maze's only door, or two.
std::optional<Maze> withoutIndent(const Maze &blocks);

/// The blocks with a border of one tile around their largest piece of floor. Nothing unless that
/// cuts off more at the top than elsewhere.
std::optional<Maze> withoutTitleBar(const Maze &blocks);

} // namespace mazewright
