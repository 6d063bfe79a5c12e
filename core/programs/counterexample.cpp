#include "programs/counterexample.h"

#include "base/error.h"
#include "base/random.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "programs/grading.h"
#include "programs/mmsprotocol.h"
#include "programs/runprogram.h"
#include "programs/shrinking.h"
#include "qtbase/qtext.h"
#include "reshape/contest.h"

#include <mutex>

namespace mazewright {

namespace {

constexpr int MostMazesForSolver = 20'000;
constexpr int MostMazesForProgram = 400;
/// Counted, not timed, so that a seed gives the same result anywhere. Some seconds' work.
constexpr std::int64_t MostSteps = 150'000'000;
/// For a program that misbehaves, in seconds or runs, whichever is more.
constexpr double MostLostToFaults = 20;

class CounterexampleSearch
{
public:
    CounterexampleSearch(const CounterexampleRequest &request, Progress &progress)
        : m_request(request)
        , m_progress(progress)
        , m_solver(solverOf(request.solver))
        , m_isMouse(request.solver.isMmsProgram())
    {}

    Counterexample run()
    {
        const int count = m_request.solver.program ? MostMazesForProgram : MostMazesForSolver;
        std::atomic<int> tried = 0;
        const std::optional<int> found = firstInParallel(count, [&](int index) {
            if (isSpent())
                return false;
            m_progress.report(double(++tried) / count);
            return fails(candidate(index, count));
        });
        if (!found)
            return {.report = nothingFound(tried)};

        m_steps = 0;
        m_lostToFaults = 0;
        const Maze maze = posed(shrunk(candidate(*found, count), [this](const Maze &any) {
            return m_steps < MostSteps && fails(any);
        }));
        const Text report = describeFailure(maze);
        SolverChoice right{.id = "astar", .diagonal = m_request.solver.diagonal};
        Puzzle puzzle{maze};
        puzzle.comparison = {.views = {{m_request.solver, 1}, {right, 2}},
                             .caption = toSentence(report).left(Comparison::LongestCaption),
                             .speed = 4};
        return {std::move(puzzle), report};
    }

private:
    /// Nine in ten are of at most 6 x 6, and the larger ones come last.
    Maze candidate(int index, int count) const
    {
        Random random = Random::at(m_request.seed, index, 0);
        const bool isLarge = index >= count / 10 * 9;
        if (m_isMouse && index % 4 == 3)
            return generate(Grid::create({"square", 16, 16}),
                            {.seed = random.next(), .braid = 40, .ends = EndsPlacement::Contest});
        const bool hasBlocks =
            m_request.solver.diagonal || m_solver.needs == Solver::Needs::PlainBlocks;
        const auto anySize = [&] {
            return isLarge ? 7 + int(random.below(4)) : 3 + int(random.below(4));
        };
        const GridPtr grid = Grid::create({hasBlocks ? "blocks" : "square", anySize(), anySize()});
        while (true) {
            Maze maze(grid, Maze::Fill::Empty);
            const int walls = int(random.below(45));
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                maze.setSolid(cell, random.chance(walls));
                for (const Side side :
                     grid->innerSides(cell) & (SideSet::of(East) | SideSet::of(South)))
                    maze.setOpen({cell, side}, !random.chance(walls));
                if (m_request.hasTerrain && random.chance(20))
                    maze.setCost(cell, random.coin() ? MudCost : WaterCost);
            }
            maze.setEnds({random.below(grid->cellCount()), {random.below(grid->cellCount())}});
            if (isSolvable(posed(maze)))
                return maze;
        }
    }

    Maze posed(const Maze &maze) const { return m_isMouse ? asInMms(maze) : maze; }
    static bool isSolvable(const Maze &maze) { return shortestPath(maze).size() > 1; }

    bool isSpent() const
    {
        return m_steps >= MostSteps || (m_lostToFaults >= MostLostToFaults && m_faults > m_answers);
    }

    Grade graded(const Maze &maze) const
    {
        Grade grade = Grade::of({{}, maze}, m_request.solver, m_progress);
        grade.judge(maze, m_progress);
        return grade;
    }

    bool fails(const Maze &maze)
    {
        if (!isSolvable(posed(maze)))
            return false;
        const Grade grade = graded(posed(maze));
        const Solution &solution = grade.run.solution;
        m_steps += std::int64_t(solution.expanded);
        const Transcript *transcript = grade.choice.transcript.get();
        const bool isRoaming = m_isMouse && solution.outcome == Outcome::TimedOut
                               && solution.expanded > maze.grid().cellCount();
        if (solution.outcome > Outcome::GaveUp && !transcript->missesPath && !isRoaming) {
            const std::scoped_lock lock(m_mutex);
            m_lostToFaults = m_lostToFaults + std::max(1.0, grade.run.seconds);
            if (m_faults++ == 0)
                m_firstFault = solution.reason;
            return false;
        }
        ++m_answers;
        return !solution.isFound() || (m_request.claim == Claim::Shortest && !grade.isShortest);
    }

    Text nothingFound(int tried) const
    {
        const Text report = Text::tr("no counterexample was found in %n maze(s)", nullptr, tried);
        return m_faults == 0
                   ? report
                   : Text::tr("%1, but on %2 of them the program gave no proper answer: %3")
                         .arg(report)
                         .arg(m_faults.load())
                         .arg(m_firstFault);
    }

    Text describeFailure(const Maze &maze) const
    {
        const Solution solution = graded(maze).run.solution;
        const Solution best =
            solve(maze, {.id = "dijkstra", .diagonal = m_request.solver.diagonal});
        const auto figure = [](double cost) { return formatNumber(std::round(100 * cost) / 100); };
        const Text place = Text::tr("%1 x %2").arg(maze.grid().columns()).arg(maze.grid().rows());
        if (!solution.isFound())
            return Text::tr("on this maze of %1 it finds no path: %2")
                .arg(place)
                .arg(solution.reason);
        const Text words =
            maze.hasCosts() || m_request.solver.diagonal
                ? Text::tr("on this maze of %1 its path costs %2, and the cheapest %3")
                : Text::tr("on this maze of %1 its path has %2 moves, and the shortest %3");
        return words.arg(place).arg(figure(solution.cost)).arg(figure(best.cost));
    }

    const CounterexampleRequest &m_request;
    Progress &m_progress;
    const Solver &m_solver;
    bool m_isMouse;
    std::atomic<std::int64_t> m_steps = 0;
    std::atomic<int> m_answers = 0;
    std::atomic<int> m_faults = 0;
    std::atomic<double> m_lostToFaults = 0;
    std::mutex m_mutex;
    Text m_firstFault;
};

} // namespace

const NamedValues<Claim> &claims()
{
    static const NamedValues<Claim> table{
        {Claim::Shortest, "shortest", Text::tr("It always finds a shortest path")},
        {Claim::Complete, "complete", Text::tr("It always finds a path if there is one")},
    };
    return table;
}

Counterexample findCounterexample(const CounterexampleRequest &request, Progress &progress)
{
    if (const Text reason = whyNotChoose(request.solver); !reason.isEmpty())
        throw Error(reason);
    buildPrograms({request.solver}, progress);
    return CounterexampleSearch(request, progress).run();
}

} // namespace mazewright
