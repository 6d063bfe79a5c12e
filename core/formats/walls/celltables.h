#pragma once

#include "formats/format.h"

// Four flags for each cell, where the cell is no object.

namespace mazewright {

/// A table with a line for each cell, under headings such as row,col,north,east,south,west.
bool hasCellTable(const Source &source);
/// Without ends. Throws Error, or AmbiguousInput.
Maze readCellTable(const Source &source, const ReadOptions &options, Notes &notes);

/// Rows of lists such as [1, 0, 0, 1], without ends. Nothing unless all neighbours agree, since
/// they may as well be several mazes of four columns.
std::optional<Maze> readFlagLists(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
