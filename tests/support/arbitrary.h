#pragma once

#include "base/random.h"
#include "maze/mazeedit.h"

#include <rapidcheck.h>

// Random values for property tests. Those named any...() work only inside rc::check.

namespace mazewright {

/// As rc::check(), with a quarter of the cases, for a property that is slow to check.
bool checkFewer(const std::function<void()> &property);

/// From `least` to `most`, both included.
int anyNumber(int least, int most);
std::uint64_t anySeed();

/// Small sizes, and single rows and columns, come up often. Blocks are at least 3 x 3.
GridPtr anyGrid(std::string_view id, int mostPerSide = 12);
GridPtr anyGrid(int mostPerSide = 12);
/// The grid with about a quarter of its cells masked, which often leaves several pieces.
GridPtr withAnyMask(const GridPtr &grid);

/// Random walls or blocks, openings and ends: loops, islands and no path are all likely.
Maze anyMaze(const GridPtr &grid);
/// Puts mud and water on some cells.
void addAnyCosts(Maze &maze);

/// Makes one change of a random kind.
void editAtRandom(MazeEditor &editor, Random &random);

/// Blocks from rows of '#', ' ', 'S', 'G', and '~' for water.
Maze blocksFrom(const std::vector<std::string> &rows);

} // namespace mazewright
