#pragma once

#include "cli/commandline.h"
#include "puzzle/puzzle.h"

// The options that every command with a file shares.

namespace mazewright {

void declareInput(CommandLine &line, CommandLine::File need = CommandLine::File::Required);
/// Reads the file, and reports what was assumed.
Puzzle readInputFile(const CommandLine &line, const QString &path);
/// The same with --start and --goal applied, as a question about the maze: they may be one cell.
Puzzle readInput(const CommandLine &line, const QString &path);

void declareEnds(CommandLine &line);
/// The ends that --start and --goal give, with the maze's own where they give none.
Ends readEnds(const CommandLine &line, const Maze &maze);
/// The same for a maze that is written, whose ends fall on one cell only if both are named.
Ends readEndsApart(const CommandLine &line, const Maze &maze);
/// After its ends have moved, if the maze is no longer of the level that it had with this score.
void warnOfLevelChange(std::optional<double> scoreBefore, const Maze &maze);

} // namespace mazewright
