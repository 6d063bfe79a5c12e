#pragma once

#include "maze.h"
#include "named.h"

namespace mazewright {

enum class EndsPlacement {
    /// Top left and bottom right.
    Standard,
};

const NamedValues<EndsPlacement> &endsPlacements();

/// Sets the start and one goal, and opens the border beside each that lies on it.
void placeEnds(Maze &maze, EndsPlacement placement);

/// The free cell whose centre is nearest to the point, or NoCell if none is free.
CellId nearestFreeCell(const Maze &maze, Point point);

} // namespace mazewright
