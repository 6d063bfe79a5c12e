#pragma once

#include "maze/maze.h"

namespace mazewright {

/// Spells the message afresh along the solution as it now is, with no letter on the cells to spare.
/// Unchanged if the solution is too short for it, or if a piece was placed by hand.
Maze withMessageRespelled(const Maze &maze, const Message &message, const Mask &spared);

} // namespace mazewright
