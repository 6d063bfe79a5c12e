#pragma once

#include "base/progress.h"
#include "base/text.h"
#include "puzzle/puzzle.h"

namespace mazewright {

struct Figure;

/// The puzzle's own page with its title filled in. If it has none, the usual sheet of this size.
Page pageOf(const Puzzle &puzzle, QSizeF usualSize = {210, 297});

/// The puzzle with this page, whose title it takes over.
Puzzle withPage(Puzzle puzzle, Page page);

/// What would spoil the sheet of one maze. Needs a QGuiApplication.
std::vector<Text> faultsOfSheet(const Page &page, const Figure &figure);
/// Empty unless walls or passages are too fine at this many millimetres a cell.
Text finenessFault(const Figure &figure, double cellSize);

/// Clears and locks a room under this part of the page, and mends the maze around it. Throws
/// Error, saying what to change, or Cancelled.
Puzzle withRoomUnder(Puzzle puzzle, const Rect &box, const Progress &progress = {});

} // namespace mazewright
