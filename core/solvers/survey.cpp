#include "solvers/survey.h"

#include <iterator>

namespace mazewright {
namespace {

Spread spreadOf(const std::vector<Trial> &trials, double Trial::*figure)
{
    if (trials.empty())
        return {};
    const auto count = double(trials.size());
    double sum = 0;
    for (const Trial &trial : trials)
        sum += trial.*figure;
    const double mean = sum / count;

    double squares = 0;
    for (const Trial &trial : trials)
        squares += (trial.*figure - mean) * (trial.*figure - mean);
    const auto [least, most] = std::ranges::minmax(trials, {}, figure);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0, least.*figure, most.*figure};
}

} // namespace

Trial Trial::of(const TimedSolution &run, const Grid &grid)
{
    const Solution &solution = run.solution;
    return {
        .found = solution.isFound(),
        .moves = solution.path.empty() ? 0 : double(solution.moves()),
        .cost = solution.cost,
        .expanded = double(solution.expanded),
        .peakFrontier = double(solution.peakFrontier),
        .seconds = run.seconds,
        .columns = grid.columns(),
        .rows = grid.rows(),
        .cells = double(grid.cellCount()),
    };
}

SurveyRow summarise(const std::vector<Trial> &trials)
{
    std::vector<Trial> found;
    std::ranges::copy_if(trials, std::back_inserter(found), &Trial::found);
    return {
        .runs = int(trials.size()),
        .found = int(found.size()),
        .moves = spreadOf(found, &Trial::moves),
        .cost = spreadOf(found, &Trial::cost),
        .expanded = spreadOf(trials, &Trial::expanded),
        .peakFrontier = spreadOf(trials, &Trial::peakFrontier),
        .seconds = spreadOf(trials, &Trial::seconds),
        .trials = trials,
    };
}

} // namespace mazewright
