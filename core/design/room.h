#pragma once

#include "base/progress.h"
#include "design/sketch.h"
#include "maze/maze.h"

// A room is an open area of locked cells, which roomsOf() finds again from the walls and the locks.
// So a file needs nothing new to hold one.

namespace mazewright {

inline constexpr int MostDoors = 8;

/// What a drag between two points takes in: a room's floor is the cells whose centres lie in here.
/// On blocks it lines up with the generators' cells, and the walls are the tiles around it.
Rect floorBetween(const Grid &grid, Point from, Point to);

struct MazeWithRoom
{
    Maze maze;
    Sketch sketch;
};

/// Clears the floor, walls it in, opens from 1 to MostDoors doors, and locks it all. Throws
/// Cancelled, or Error, saying what to change, if no maze could be generated around such a room.
MazeWithRoom withRoom(const Maze &maze, const Sketch &sketch, const Rect &floor, int doors,
                      const Progress &progress = {});

/// Whether a step of a drawn path would run through a wall that no generator may open.
bool isLockedShut(const Maze &maze, const Sketch &sketch, Wall step);

} // namespace mazewright
