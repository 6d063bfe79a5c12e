#pragma once

#include "base/text.h"
#include "puzzle/puzzle.h"

namespace mazewright {

struct Figure;
struct MazePlace;

/// The puzzle's own page with its title filled in. If it has none, the usual sheet of this size.
Page pageOf(const Puzzle &puzzle, QSizeF usualSize = {210, 297});
MazePlace placeOfMaze(const Puzzle &puzzle);
/// Whether it is one of the user's own items, and stands inside the maze.
bool standsInMaze(const PageItem &item, const Puzzle &puzzle);

// Each of these may move the maze on its page. What stands inside it goes along, so that a picture
// stays in its room.

/// After any other change, for the items that were not changed themselves.
Puzzle withItemsCarried(const Puzzle &before, Puzzle after);
/// The puzzle takes over the page's title.
Puzzle withPage(const Puzzle &puzzle, Page page);
Puzzle withLook(const Puzzle &puzzle, Look look);
/// A puzzle with no page stays as it is.
Puzzle onPaper(const Puzzle &puzzle, QSizeF size);

/// What would spoil the sheet of one maze. Needs a QGuiApplication.
std::vector<Text> faultsOfSheet(const Page &page, const Figure &figure);
/// Such as a message that the solution no longer spells. Empty if there is none.
Text brokenRuleFault(const Maze &maze);
/// Empty unless walls or passages are too fine at this many millimetres a cell.
Text finenessFault(const Figure &figure, double cellSize);

} // namespace mazewright
