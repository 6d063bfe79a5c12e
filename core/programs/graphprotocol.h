#pragma once

#include "programs/child.h"

namespace mazewright {

/// What the program is sent: the maze in the graph format, on one line.
QByteArray graphLine(const Maze &maze);

/// Reads a program's steps and its answer into the transcript, and checks them against its maze.
/// Throws Misbehaviour or Cancelled.
void hearGraphProgram(Child &child, const Program &program, Transcript &transcript);

} // namespace mazewright
