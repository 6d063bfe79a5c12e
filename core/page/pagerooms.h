#pragma once

#include "base/progress.h"
#include "puzzle/puzzle.h"

namespace mazewright {

// Rooms in a maze for the items on its page. Both throw Error, saying what to change, or Cancelled.

/// Clears and locks a room under this part of the page, and mends the maze around it.
Puzzle withRoomUnder(Puzzle puzzle, const Rect &box, const Progress &progress = {});

/// Fills the room at this point of the page with passages again, if there is one.
Puzzle withoutRoomAt(Puzzle puzzle, Point point, const Progress &progress = {});

} // namespace mazewright
