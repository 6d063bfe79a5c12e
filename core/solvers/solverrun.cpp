#include "solvers/solverrun.h"

#include "base/catalogue.h"
#include "base/error.h"

#include <chrono>

namespace mazewright {
namespace {

const Solver &checkedSolver(const Maze &maze, const SolverChoice &choice)
{
    if (const Text reason = whyNotSolve(maze, choice); !reason.isEmpty())
        throw Error(reason);
    if (choice.program && !choice.transcript)
        throw Error(Text::tr("the program has not been run"));
    return solverOf(choice);
}

std::vector<CellId> freeGoals(const Maze &maze)
{
    std::vector<CellId> goals = maze.ends().goals;
    std::erase_if(goals, [&maze](CellId goal) { return !maze.isFree(goal); });
    std::ranges::sort(goals);
    return goals;
}

Steps addUpCost(Board &board, Solution &solution, bool diagonal)
{
    if (!solution.corners.empty())
        co_return;
    const bool everyMoveCostsOne =
        !diagonal && !board.maze().hasCosts() && !board.maze().grid().isWoven();
    if (everyMoveCostsOne && solution.isFound()) {
        solution.cost = double(solution.moves());
        co_return;
    }
    constexpr std::size_t slice = 4096;
    const std::span<const CellId> path = solution.path;
    for (std::size_t first = 0; first + 1 < path.size(); first += slice) {
        const std::size_t moves = std::min(slice, path.size() - 1 - first);
        solution.cost = costAfter(board.maze(), path.subspan(first, moves + 1), solution.cost);
        co_await board.work(int(moves));
    }
}

} // namespace

const Solver &solverOf(const SolverChoice &choice)
{
    return choice.program ? replayingSolver(choice.program->protocol)
                          : *findById(solvers(), choice.id);
}

Text problemWithEnds(const Maze &maze)
{
    if (maze.ends().start == NoCell)
        return Text::tr("the maze has no start");
    if (maze.ends().goals.empty())
        return Text::tr("the maze has no goal");
    if (!maze.isFree(maze.ends().start))
        return Text::tr("the start is inside a wall");
    if (freeGoals(maze).empty())
        return Text::tr("the goal is inside a wall");
    return {};
}

Text whyNotChoose(const SolverChoice &choice)
{
    if (choice.program)
        return {};
    const Solver *solver = findById(solvers(), choice.id);
    if (!solver) {
        return Text::tr("there is no solver \"%1\"; choose from %2")
            .arg(choice.id)
            .arg(listIds(solvers()));
    }
    try {
        const OptionValues checked(solver->options, choice.options);
    } catch (const Error &error) {
        return error.text();
    }
    return {};
}

Text whyNotSolve(const Maze &maze, const SolverChoice &choice)
{
    if (Text reason = whyNotChoose(choice); !reason.isEmpty())
        return reason;
    if (choice.diagonal && choice.program)
        return Text::tr("a program is given no diagonal moves");
    if (choice.diagonal && !maze.grid().hasBlocks())
        return Text::tr("diagonal moves need a block maze");
    return solverOf(choice).whyNot(maze);
}

SolverRun::SolverRun(Maze maze, const SolverChoice &choice, Audience audience)
    : SolverRun(std::move(maze), choice, audience, nullptr)
{}

SolverRun::SolverRun(Maze maze, const SolverChoice &choice, Audience audience, TableStore *tables)
    : Run(choice.transcript ? Maze(choice.transcript->maze) : std::move(maze),
          tables ? tables->takeBlankMarks() : std::vector<Mark>())
    , m_solver(checkedSolver(board().maze(), choice))
    , m_options(m_solver.options, choice.options)
    , m_context{board(),
                m_solution,
                freeGoals(board().maze()),
                choice.diagonal,
                audience == Audience::Watching,
                choice.seed,
                choice.transcript,
                tables}
{
    if (tables)
        tables->prepareFor(board().maze());
    if (audience == Audience::Tracing
        || (m_context.watched && board().maze().grid().cellCount() <= MostCellsRead))
        keepReadings();
    if (m_solver.takesNotes && audience != Audience::Nobody)
        keepNotes();
    if (m_solver.learnsWalls)
        showOnlyLearntWalls();
    addStages();
}

void SolverRun::addStages()
{
    m_solution = {.reason = problemWithEnds(board().maze())};
    const auto start =
        board().maze().rules().changesMoves() ? m_solver.startUnderRules : m_solver.start;
    if (m_solution.reason.isEmpty())
        addStage(start(m_context, m_options));
    addStage(addUpCost(board(), m_solution, m_context.diagonal));
}

std::uint64_t SolverRun::expandedBy(std::uint64_t position) const
{
    position = std::min(position, steps());
    return position - std::uint64_t(std::ranges::upper_bound(m_ends, position) - m_ends.begin());
}

Solution SolverRun::result() const
{
    Solution solution = m_solution;
    if (solution.outcome == Outcome::NoPath && solution.reason.isEmpty())
        solution.reason = Text::tr("no goal can be reached from the start");
    solution.expanded = expandedBy(steps());
    solution.peakFrontier = counter(Counter::PeakFrontier);
    return solution;
}

bool SolverRun::canCarryOnIn(const Maze &maze) const
{
    const bool isLive =
        m_solver.repairs || (m_solver.live && !isFinished() && maze.ends() == this->maze().ends());
    return isLive && !isInMidStep() && m_solution.reason.isEmpty()
           && maze.sharedGrid() == this->maze().sharedGrid() && problemWithEnds(maze).isEmpty()
           && !maze.rules().changesMoves() && freeGoals(maze) == m_context.goals;
}

void SolverRun::carryOnIn(Maze maze)
{
    replaceMaze(std::move(maze));
    ++m_context.edits;
    if (isFinished()) {
        reopen();
        m_ends.push_back(steps());
        addStages();
    }
}

Solution solve(const Maze &maze, const SolverChoice &choice, const Progress &progress,
               TableStore *tables)
{
    SolverRun run(maze, choice, SolverRun::Audience::Nobody, tables);
    run.finish(progress);
    if (tables)
        tables->keepBlankMarks(run.board().takeBlankMarks());
    return run.result();
}

TimedSolution timedSolve(const Maze &maze, const SolverChoice &choice, const Progress &progress,
                         TableStore *tables)
{
    const auto began = std::chrono::steady_clock::now();
    Solution solution = solve(maze, choice, progress, tables);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    return {std::move(solution), choice.transcript ? choice.transcript->seconds : taken.count()};
}

} // namespace mazewright
