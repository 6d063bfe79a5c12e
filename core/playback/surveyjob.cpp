#include "playback/surveyjob.h"

#include "base/random.h"
#include "generators/generatorrun.h"
#include "programs/runprogram.h"
#include "qtbase/parallel.h"

#include <cmath>

namespace mazewright {

SurveyPlan SurveyPlan::resized(int columns) const
{
    SurveyPlan plan = *this;
    GridPlan &grid = plan.request.grid;
    grid.spec.rows =
        std::max(2, int(std::lround(double(grid.spec.rows) * columns / grid.spec.columns)));
    grid.spec.columns = columns;
    plan.request.levelPicksSize = false;
    plan.request.around.reset();
    plan.request.endsFrom.reset();
    return plan;
}

Maze SurveyPlan::maze(int index, const Progress &progress) const
{
    const MazeRequest numbered = request.numbered(index);
    Maze made = numbered.make(progress).maze;
    Random random = Random::at(numbered.recipe.seed, -1, -1);
    for (CellId cell = 0; terrain > 0 && cell < made.grid().cellCount(); ++cell) {
        if (random.chance(terrain) && made.isFree(cell))
            made.setCost(cell, random.below(3) == 0 ? WaterCost : MudCost);
    }
    return made;
}

std::vector<SurveyRow> runSurvey(SurveyPlan plan, Progress &progress, double from, double to)
{
    std::vector<std::vector<Trial>> trials(plan.solvers.size(), std::vector<Trial>(plan.mazes));
    std::atomic<int> done = 0;
    plan.request.layOutGrid();
    buildPrograms(plan.solvers, progress);
    forEachInParallel(plan.mazes, [&](int index) {
        const Maze maze = plan.maze(index, progress);
        for (std::size_t solver = 0; solver < plan.solvers.size(); ++solver)
            trials[solver][index] = Trial::of(
                timedSolve(maze, recorded(plan.solvers[solver], maze, progress), progress),
                maze.grid());
        progress.report(from + (to - from) * ++done / plan.mazes);
    });

    std::vector<SurveyRow> rows;
    std::ranges::transform(trials, std::back_inserter(rows), summarise);
    return rows;
}

} // namespace mazewright
