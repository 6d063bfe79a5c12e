#pragma once

#include "making/mazerequest.h"

namespace mazewright {

// The part of a MazeRequest that has to do with rules.

bool asksForRules(const MazeRequest &request);
/// Empty if they may be had.
Text whyNotRules(const MazeRequest &request);
/// The run carves the bare maze, and finishing it gives the one with rules, whatever was carved.
/// Throws Error or Cancelled.
PreparedMaze preparedWithRules(const MazeRequest &request, const Progress &progress);

} // namespace mazewright
