#pragma once

#include "base/named.h"
#include "maze/maze.h"

namespace mazewright {

enum class EndsPlacement {
    /// Top left and bottom right. On rings, the rim and the centre.
    Standard,
    /// On opposite sides of the outer edge, across its longer way.
    Opposite,
    /// At the two ends of the longest path. With loops it is a long one, perhaps not the longest.
    Longest,
    /// From the outer edge to the centre.
    Centre,
    /// Both on the outer edge and far apart, where the seed has them.
    Random,
    /// As in a micromouse contest, with the walls that its rules ask for. On a grid that cannot
    /// hold
    /// that, it is Centre.
    Contest,
};

const NamedValues<EndsPlacement> &endsPlacements();

/// Sets the start and one goal in the largest piece, and opens the border beside each that lies on
/// the outer edge. The border is shut where the maze had its ends before.
void placeEnds(Maze &maze, EndsPlacement placement, std::uint64_t seed = 0);

/// After a change that has put the start and a goal on one cell by chance: moves that goal to the
/// nearest other free cell, if there is one.
void separateEnds(Maze &maze);

/// Opens the border at this cell, if it lies on the outer edge, and returns the cell for an end
/// there. That is the same one, unless it is a block with no way through: then the nearest free
/// one.
CellId enterAt(Maze &maze, CellId cell);

/// Gives a newly generated maze the start, goals and openings of the one that it replaces, each
/// moved as little as it takes to be free and reachable. On a grid of another size or kind they
/// keep their places relative to its bounds. An end that the old maze lacks stays as it is.
void keepEnds(Maze &fresh, const Maze &old);

/// The free cell whose centre is nearest to the point, or NoCell if none is free.
CellId nearestFreeCell(const Maze &maze, Point point);
/// The same among the cells that pass a test.
CellId nearestCell(const Grid &grid, Point point, const std::function<bool(CellId)> &accepts);

} // namespace mazewright
