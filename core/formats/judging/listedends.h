#pragma once

#include "formats/format.h"

namespace mazewright {

/// For a maze with no start: takes the ends that the text gives as coordinates, such as
/// "start": {"x": 0, "y": 3} or goal = (4, 5), two lines of x,y under the maze, or
/// four numbers after its size.
void takeListedEnds(Maze &maze, const Source &source, Notes &notes);

} // namespace mazewright
