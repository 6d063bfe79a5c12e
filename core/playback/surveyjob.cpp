#include "playback/surveyjob.h"

#include "generators/generatorrun.h"
#include "qtbase/parallel.h"

namespace mazewright {

std::vector<SurveyRow> runSurvey(const SurveyPlan &plan, Progress &progress)
{
    std::vector<std::vector<Trial>> trials(plan.solvers.size(), std::vector<Trial>(plan.mazes));
    std::atomic<int> done = 0;
    MazeRequest request = plan.request;
    request.layOutGrid();
    forEachInParallel(plan.mazes, [&](int index) {
        const Maze maze = request.numbered(index).make(progress).maze;
        for (std::size_t solver = 0; solver < plan.solvers.size(); ++solver)
            trials[solver][index] = Trial::of(timedSolve(maze, plan.solvers[solver], progress));
        progress.report(double(++done) / plan.mazes);
    });

    std::vector<SurveyRow> rows;
    std::ranges::transform(trials, std::back_inserter(rows), summarise);
    return rows;
}

} // namespace mazewright
