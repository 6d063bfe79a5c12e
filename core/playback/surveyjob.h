#pragma once

#include "generators/recipe.h"
#include "making/mazerequest.h"
#include "solvers/solverrun.h"
#include "solvers/survey.h"

namespace mazewright {

/// The same solvers on many mazes, made from one request with seeds in a row.
struct SurveyPlan
{
    MazeRequest request;
    int mazes = 0;
    std::vector<SolverChoice> solvers;
    /// The share of the cells that get mud or water, in per cent.
    int terrain = 0;

    /// The same plan on a grid of so many columns, and rows in proportion.
    SurveyPlan resized(int columns) const;
    /// Throws Error or Cancelled.
    Maze maze(int index, const Progress &progress = {}) const;
};

/// A row for each solver. It uses every core, and all but the times are the same on any number.
/// Throws Error if the plan does not suit the grid, or Cancelled.
/// Its progress runs between the two shares.
std::vector<SurveyRow> runSurvey(SurveyPlan plan, Progress &progress, double from = 0,
                                 double to = 1);

} // namespace mazewright
