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
};

/// A row for each solver. It uses every core, and all but the times are the same on any number.
/// Throws Error if the plan does not suit the grid, or Cancelled.
std::vector<SurveyRow> runSurvey(const SurveyPlan &plan, Progress &progress);

} // namespace mazewright
