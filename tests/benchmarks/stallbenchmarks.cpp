#include "stallbenchmarks.h"

#include "generators/generatorrun.h"
#include "solvers/solverrun.h"
#include "stopwatch.h"

namespace mazewright {
namespace {

constexpr int StallSize = 4096;

GridPtr largestGrid(const char *id)
{
    return Grid::create({id, StallSize, StallSize});
}

GridPtr discGrid()
{
    const GridPtr grid = largestGrid("square");
    const Point middle = grid->geometry().bounds().centre();
    Mask mask(grid->cellCount());
    for (CellId cell = 0; cell < grid->cellCount(); ++cell)
        mask[cell] = distance(grid->geometry().centre(cell), middle) < StallSize / 3.0;
    return grid->withMask(std::move(mask));
}

Maze openGround()
{
    Maze maze(largestGrid("blocks"), Maze::Fill::Empty);
    maze.setEnds({0, {maze.grid().cellCount() - 1}});
    return maze;
}

/// What a kind of algorithm is started on.
struct Ground
{
    std::string id;
    std::string description;
    bool isForSolvers;
    Maze (*make)();
};

const std::vector<Ground> &grounds()
{
    static const std::vector<Ground> table{
        {"square", "Generators, square", false,
         [] { return Maze(largestGrid("square"), Maze::Fill::Full); }},
        {"disc", "Generators, in a disc", false, [] { return Maze(discGrid(), Maze::Fill::Full); }},
        {"blocks", "Generators, blocks", false,
         [] { return Maze(largestGrid("blocks"), Maze::Fill::Full); }},
        {"maze", "Solvers, backtracker maze", true,
         [] { return generate(largestGrid("square"), {.seed = 1}); }},
        {"open", "Solvers, open blocks", true, openGround},
    };
    return table;
}

const Maze &mazeOf(const Ground &ground)
{
    static std::map<std::string, Maze> mazes;
    if (!mazes.contains(ground.id))
        mazes.emplace(ground.id, ground.make());
    return mazes.at(ground.id);
}

std::vector<std::string> algorithmsOn(const Ground &ground)
{
    const auto idsOf = [](const auto &catalogue) {
        std::vector<std::string> ids;
        ids.reserve(catalogue.size());
        for (const auto &row : catalogue)
            ids.emplace_back(row.id);
        return ids;
    };
    return ground.isForSolvers ? idsOf(solvers()) : idsOf(generators());
}

std::string stallName(const Ground &ground, const std::string &algorithm)
{
    return "stall-" + ground.id + '/' + algorithm;
}

/// Null if the algorithm does not work on this ground.
std::unique_ptr<Run> startRun(const Ground &ground, const std::string &algorithm)
{
    const Maze &maze = mazeOf(ground);
    if (ground.isForSolvers) {
        const SolverChoice choice{.id = algorithm};
        return whyNotSolve(maze, choice).isEmpty() ? std::make_unique<SolverRun>(maze, choice)
                                                   : nullptr;
    }
    const Recipe recipe{.generator = algorithm};
    return whyNotGenerate(maze.grid(), recipe).isEmpty()
               ? std::make_unique<GeneratorRun>(maze.sharedGrid(), recipe)
               : nullptr;
}

void measureStalls(benchmark::State &state, const Ground &ground, const std::string &algorithm)
{
    constexpr std::uint64_t stepsPerCall = 1024;
    constexpr double mostSeconds = 2;
    mazeOf(ground);

    Stopwatch stopwatch;
    const std::unique_ptr<Run> run = startRun(ground, algorithm);
    if (!run)
        return;
    state.counters["start"] = stopwatch.endLap();
    double longest = 0;
    while (!run->isFinished() && stopwatch.total() < mostSeconds) {
        run->advance(stepsPerCall);
        longest = std::max(longest, stopwatch.endLap());
    }
    state.counters["call"] = longest;
}

/// The greatest figure among the algorithms, and whose it is. Empty if none ran.
std::string worstOn(const Ground &ground, const Results &results, const std::string &counter)
{
    double worst = 0;
    std::string text;
    for (const std::string &algorithm : algorithmsOn(ground)) {
        if (const double seconds = results.figure(stallName(ground, algorithm), counter);
            seconds > worst) {
            worst = seconds;
            text = formatFigure(seconds * 1000) + " (`" + algorithm + "`)";
        }
    }
    return text;
}

} // namespace

void addStallBenchmarks()
{
    for (const Ground &ground : grounds()) {
        for (const std::string &algorithm : algorithmsOn(ground)) {
            addBenchmark(stallName(ground, algorithm), 1, [&ground, algorithm](auto &state) {
                while (state.KeepRunning())
                    measureStalls(state, ground, algorithm);
            });
        }
    }
}

void printStallTable(const Results &results)
{
    printHeadings({"At 4096 x 4096", "Longest start, ms", "Longest call, ms"});
    for (const Ground &ground : grounds()) {
        if (const std::string start = worstOn(ground, results, "start"); !start.empty())
            printRow({ground.description, start, worstOn(ground, results, "call")});
    }
}

} // namespace mazewright
