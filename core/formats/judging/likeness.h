#pragma once

#include "maze/maze.h"

namespace mazewright {

/// What speaks for a maze being the one that somebody meant.
struct Likeness
{
    /// From 0 to 1.
    double score = 0;
    /// Whether its border has only a few gaps.
    bool isEnclosed = false;
    /// Whether a way joins its ends, or else the two gaps in its border, or else its first and last
    /// cell.
    bool leadsThrough = false;
    /// Of floor, with no way between them.
    int pieces = 0;
    /// Whether just one way joins any two cells, inside a border. A wrong reading hardly ever is.
    bool isPerfect = false;
};

/// Only ends that the file itself marked should be set.
Likeness likenessOf(const Maze &maze);

/// Whether it is enclosed, and has a fair score.
bool isMazeInBorder(const Maze &maze);

/// Whether there is a start, and a goal in the same piece.
bool joinsItsEnds(const Maze &maze);

/// Whether it has a post and a cell on every second tile, or in a closed border on nearly all. The
/// inside out of a perfect maze with no border has too, but there the walls are a tree.
bool isWallsAsBlocks(const Maze &maze);

} // namespace mazewright
