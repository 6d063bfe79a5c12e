#pragma once

#include "maze/maze.h"

// A square maze of W x H cells is (2W + 1) x (2H + 1) blocks: cell (x, y) is tile (2x + 1, 2y + 1),
// with a tile for each wall between them and a post at each corner.

namespace mazewright {

inline Position tileOf(Position cell)
{
    return {2 * cell.x + 1, 2 * cell.y + 1};
}

/// The tile of the wall on this side of a cell.
Position tileOf(Position cell, Side side);

/// The square grid that fits into a block grid of at least 3 x 3. It has the cells whose tile,
/// walls and posts are all inside the mask.
GridPtr cellGridOf(const Grid &tiles);

/// The reverse: the mask for a block grid that holds just these cells, with their walls and posts.
Mask tileMaskOf(const Grid &cells, const Grid &tiles);

/// Why a maze cannot become blocks; empty if it can.
Text whyNotBlocks(const Maze &maze);

/// Keeps walls, openings, costs, ends and outline. Every post is solid.
/// Throws Error with whyNotBlocks().
Maze toBlocks(const Maze &thin);

/// The reverse of toBlocks(). An end on a wall tile moves into a cell beside it, and a solid cell
/// that is walled in stays walled in. Throws Error, naming the tile, for blocks off the lattice.
Maze toThinWalls(const Maze &blocks);

} // namespace mazewright
