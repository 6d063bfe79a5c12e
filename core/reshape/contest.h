#pragma once

#include "base/text.h"
#include "maze/maze.h"

namespace mazewright {

/// The one, two or four cells in the middle of square cells.
std::vector<CellId> centreCells(const Grid &grid);

/// The start at the bottom left and the goal in the centre, as contests and the mms simulator have
/// them.
Ends contestEnds(const Grid &grid);
bool hasContestEnds(const Maze &maze);

bool canHoldContest(const Grid &grid);
/// What that takes, in words.
Text contestNeeds();

/// Gives the maze those ends, and changes as few walls as it takes to keep the contest rules and
/// to leave every cell reachable. The grid must be able to hold it.
void shapeForContest(Maze &maze, std::uint64_t seed);

/// Whether the size and the start say that the maze is meant for a contest.
bool looksLikeContest(const Maze &maze);

struct BrokenRule
{
    CellId cell;
    Text description;
};

/// Contests differ, so each rule is reported by itself.
std::vector<BrokenRule> brokenContestRules(const Maze &maze);

} // namespace mazewright
