#pragma once

#include "solvers/solverrun.h"

namespace mazewright {

/// The figures of one run, without its path, so that very many can be kept.
struct Trial
{
    bool found = false;
    /// Zero, like the cost, unless a path was found.
    double moves = 0;
    double cost = 0;
    double expanded = 0;
    double peakFrontier = 0;
    double seconds = 0;

    /// Of its grid.
    int columns = 0;
    int rows = 0;
    double cells = 0;

    static Trial of(const TimedSolution &run, const Grid &grid);
};

/// One figure over many runs. All zero if there were none.
struct Spread
{
    double mean = 0;
    /// The sample standard deviation; zero for a single run.
    double deviation = 0;
    double least = 0;
    double most = 0;
};

/// How one solver did on many mazes.
struct SurveyRow
{
    int runs = 0;
    /// How many of the runs found a path.
    int found = 0;
    /// Moves and cost are over the runs that found a path, and the rest over all runs.
    Spread moves;
    Spread cost;
    Spread expanded;
    Spread peakFrontier;
    Spread seconds;
    /// In the order of the mazes.
    std::vector<Trial> trials;
};

SurveyRow summarise(const std::vector<Trial> &trials);

} // namespace mazewright
