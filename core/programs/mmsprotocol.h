#pragma once

#include "programs/child.h"

namespace mazewright {

/// The maze as mms would load it: enclosed, and with the ends of a contest.
Maze asInMms(const Maze &maze);

/// Plays the simulator for a program, in the transcript's maze. Throws Misbehaviour, which does not
/// count against a mouse that has been in the goal, or Cancelled.
void hearMmsProgram(Child &child, const Program &program, Transcript &transcript);

} // namespace mazewright
