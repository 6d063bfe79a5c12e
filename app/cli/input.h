#pragma once

#include "cli/commandline.h"
#include "puzzle/puzzle.h"

// The options that every command with a file shares.

namespace mazewright {

void declareInput(CommandLine &line);
/// Reads the file, reports what was assumed, and applies --start and --goal.
Puzzle readInput(const CommandLine &line);

void declareEnds(CommandLine &line);
/// The ends that --start and --goal give, with the maze's own where they give none.
Ends readEnds(const CommandLine &line, const Maze &maze);

} // namespace mazewright
