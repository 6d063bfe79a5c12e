#pragma once

#include "formats/format.h"

// A maze in JSON or in a program: as objects, as an array of tiles, or drawn in strings.

namespace mazewright {

bool hasMazeObjects(const Source &source);
/// False if it has such objects.
bool hasMazeArray(const Source &source, const ReadOptions &options);
/// Whether there is any sign of one.
bool mayHoldMaze(const Source &code);

Puzzle readCode(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
