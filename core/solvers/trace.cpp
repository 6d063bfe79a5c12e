#include "solvers/trace.h"

#include "base/error.h"

#include <algorithm>
#include <tuple>

namespace mazewright {

std::vector<CellId> waitingCells(const SolverRun &run, std::size_t most)
{
    const Overlay &overlay = run.overlay();
    const Solver::Holder holder = run.solver().holder;
    std::vector<CellId> cells;
    for (CellId cell = 0; holder != Solver::Holder::None && cell < overlay.readings.size();
         ++cell) {
        if (const Mark mark = overlay.marks[cell];
            mark == Mark::Frontier || mark == Mark::FrontierFromGoal || mark == Mark::Stack)
            cells.push_back(cell);
    }

    // Under rules every solver has a heap, which keeps equals in their order.
    const bool hasRules = run.maze().rules().changesMoves();
    const bool isSorted = hasRules || holder == Solver::Holder::Heap;
    const bool isOldestFirst = hasRules || holder == Solver::Holder::Queue;
    const auto place = [&](CellId cell) {
        const Reading &reading = overlay.readings[cell];
        return std::tuple(overlay.marks[cell] == Mark::FrontierFromGoal, isSorted ? reading.key : 0,
                          reading.tie, isOldestFirst ? reading.arrival : ~reading.arrival);
    };
    most = std::min(most, cells.size());
    std::ranges::partial_sort(cells, cells.begin() + std::ptrdiff_t(most), {}, place);
    cells.resize(most);
    return cells;
}

std::vector<CellId> wayBackFrom(const Overlay &overlay, CellId cell)
{
    // A walker that comes by again, or a plan under repair, can leave parents in a ring.
    std::vector<bool> isPassed(overlay.readings.size());
    std::vector<CellId> way;
    for (; overlay.reading(cell).distance >= 0 && !isPassed[cell];
         cell = overlay.readings[cell].parent) {
        isPassed[cell] = true;
        way.push_back(cell);
    }
    return way;
}

void traceSolver(const Maze &maze, const SolverChoice &choice, std::uint64_t mostSteps,
                 const std::function<void(const SolverRun &)> &visit)
{
    SolverRun trial(maze, choice);
    while (!trial.isFinished() && trial.steps() <= mostSteps)
        trial.advance(mostSteps + 1 - trial.steps());
    if (trial.steps() > mostSteps) {
        throw Error(
            Text::tr(
                "%1 takes more than %2 steps here, which is too many to list; use a smaller maze")
                .arg(trial.solver().name)
                .arg(mostSteps));
    }

    SolverRun run(maze, choice, SolverRun::Audience::Tracing);
    while (run.steps() < trial.steps()) {
        const std::uint64_t before = run.steps();
        run.advance(1);
        if (run.steps() > before)
            visit(run);
    }
}

} // namespace mazewright
