#pragma once

#include "base/progress.h"
#include "maze/maze.h"

namespace mazewright {

struct RuleProblem
{
    CellId cell;
    Text description;
};

/// What is wrong with a maze's rules. `solution` is solutionOf() the maze. Throws Cancelled.
std::vector<RuleProblem> ruleProblems(const Maze &maze, const std::vector<CellId> &solution,
                                      const Progress &progress = {});

/// The maze less the passages that its rules keep from being short cuts, so that any loop that is
/// left is a real one.
Maze withoutBarredPassages(const Maze &maze, const std::vector<CellId> &solution);

} // namespace mazewright
