#pragma once

#include "formats/format.h"

namespace mazewright {

/// Fills in the ends that a file did not mark, and notes what was assumed.
///
/// With no marks, two gaps in the border are the start and the goal, in reading order. Otherwise
/// thin walls follow the micromouse convention: start at the bottom left, goal in the centre.
void inferEnds(Maze &maze, Notes &notes);

/// The two gaps in the border as the start and the goal. No ends unless there are two.
Ends endsAtGaps(const Maze &maze);
/// Marked, or else at the gaps.
Ends shownEnds(const Maze &maze);

/// For a format with no marks: warns unless inferEnds() will find the maze's ends again.
void noteUninferredEnds(const Maze &maze, Notes &notes);

bool canSwapEnds(const Maze &maze);
/// Throws Error if it cannot.
void swapEnds(Maze &maze);

} // namespace mazewright
