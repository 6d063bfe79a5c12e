#include "algorithmbenchmarks.h"

#include "analysis/forks.h"
#include "boostsearches.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "solvers/solverrun.h"
#include "stopwatch.h"

namespace mazewright {
namespace {

constexpr int SmallSize = 1000;
constexpr int MainSize = 2000;
constexpr int LargeSize = 4096;
constexpr std::array Sizes{SmallSize, MainSize, LargeSize};

constexpr const char *CraftedPage = "crafted/40x50";

struct RacedSolver
{
    const char *id;
    std::size_t (BoostSearches::*peer)() const;
};

constexpr std::array<RacedSolver, 3> RacedSolvers{{
    {"bfs", &BoostSearches::breadthFirst},
    {"dijkstra", &BoostSearches::dijkstra},
    {"astar", &BoostSearches::aStar},
}};

/// In units of Boost's flood. NaN if the generator has none.
double targetOf(const Generator &generator)
{
    static const std::map<std::string_view, double> targets{
        {"backtracker", 0.7},   {"hunt-and-kill", 1}, {"kruskal", 4},        {"prim", 8},
        {"prim-frontier", 1.5}, {"growing-tree", 2},  {"wilson", 3},         {"aldous-broder", 12},
        {"eller", 0.45},        {"sidewinder", 0.25}, {"binary-tree", 0.17}, {"division", 0.2},
    };
    return targets.contains(generator.id) ? targets.at(generator.id) : std::nan("");
}

std::string nameAt(std::string_view id, int size)
{
    return std::string(id) + '/' + std::to_string(size);
}

void addToMean(benchmark::State &state, const std::string &counter, double value)
{
    state.counters[counter] += value / double(state.max_iterations);
}

/// Times a run from its constructor to its result. Adds to the state's figures, which are means
/// over its iterations.
template <class AnyRun, class... Arguments>
auto timeRun(benchmark::State &state, const Arguments &...arguments)
{
    const Stopwatch stopwatch;
    AnyRun run(arguments...);
    run.finish();
    auto result = run.result();
    addToMean(state, "seconds", stopwatch.total());
    addToMean(state, "steps", double(run.steps()));
    return result;
}

/// A backtracker maze with its goal on the farthest cell, so that every search covers all of it.
struct Course
{
    Maze maze;
    std::size_t moves;
};

const Course &courseOf(int size)
{
    static std::map<int, Course> courses;
    if (!courses.contains(size)) {
        Maze maze = generate(Grid::create({"square", size, size}), {.seed = 1});
        const Distances distances(maze, maze.ends().start);
        maze.setEnds({maze.ends().start, {distances.farthest()}});
        courses.emplace(size, Course{maze, distances.to(distances.farthest())});
    }
    return courses.at(size);
}

void checkMoves(std::size_t moves, int size)
{
    if (moves != courseOf(size).moves)
        throw std::runtime_error("the path has the wrong length");
}

template <class Search>
void addBoostBenchmark(const std::string &id, Search search)
{
    addBenchmark(nameAt("boost-" + id, MainSize), 5, [search](benchmark::State &state) {
        const BoostSearches searches(courseOf(MainSize).maze);
        while (state.KeepRunning()) {
            const Stopwatch stopwatch;
            search(searches);
            addToMean(state, "seconds", stopwatch.total());
        }
    });
}

void addGeneratorBenchmark(const Generator &generator, int size)
{
    const double seconds = generator.expectedSeconds(size * size);
    // A caveat means that the generator leaves its work undone at this size.
    if (seconds > 20
        || (generator.caveats && !generator.caveats(std::int64_t(size) * size, 0).empty()))
        return;
    const auto runsWithin = [seconds](double budget, int most) {
        return std::clamp(int(budget / seconds), 1, most);
    };
    const auto body = [&generator, size](benchmark::State &state) {
        const GridPtr grid = Grid::create({generator.start ? "square" : "blocks", size, size});
        for (Recipe recipe{.generator = std::string(generator.id)}; state.KeepRunning();
             ++recipe.seed)
            timeRun<GeneratorRun>(state, grid, recipe);
    };
    // A random walk's time depends on its luck, so that takes the mean over several seeds.
    if (generator.pace.logarithms > 0)
        addBenchmark(nameAt(generator.id, size), 1, body)
            ->Iterations(runsWithin(size == MainSize ? 6 : 2, 8));
    else
        addBenchmark(nameAt(generator.id, size), runsWithin(size == MainSize ? 1.5 : 0.6, 5), body);
}

/// On a page, where it does all its work. It stops once its aims are met, so seeds differ.
void addCraftedBenchmark()
{
    addBenchmark(CraftedPage, 3, [](benchmark::State &state) {
        const GridPtr grid = Grid::create({"square", 40, 50});
        for (Recipe recipe{.generator = "crafted"}; state.KeepRunning(); ++recipe.seed) {
            const Stopwatch stopwatch;
            const Maze maze = timeRun<GeneratorRun>(state, grid, recipe);
            state.counters["slowest"] =
                std::max<double>(state.counters["slowest"], stopwatch.total());
            addToMean(state, "forks", countForks(maze, shortestPath(maze)));
        }
    })->Iterations(10);
}

void addSolverBenchmark(const char *id, int size)
{
    addBenchmark(nameAt(id, size), size == LargeSize ? 2 : 5, [id, size](auto &state) {
        const Maze &maze = courseOf(size).maze;
        while (state.KeepRunning())
            checkMoves(timeRun<SolverRun>(state, maze, SolverChoice{.id = id}).moves(), size);
    });
}

double nanosecondsPerCell(const Results &results, std::string_view id, int size)
{
    return results.figure(nameAt(id, size)) * 1e9 / size / size;
}

void printAlgorithmHeadings(const std::string &kind)
{
    printHeadings({kind, "ns per cell", "Ratio to Boost", "Target", "Steps per cell", "ns at 1000",
                   "ns at 4096", "Growth"});
}

void printAlgorithmRow(const Results &results, std::string_view id, const std::string &peer,
                       double target)
{
    const double small = nanosecondsPerCell(results, id, SmallSize);
    const double main = nanosecondsPerCell(results, id, MainSize);
    const double large = nanosecondsPerCell(results, id, LargeSize);
    if (std::isnan(small) && std::isnan(main) && std::isnan(large))
        return;
    const double ratio = main / nanosecondsPerCell(results, peer, MainSize);
    printRow({'`' + std::string(id) + '`', formatFigure(main, 1), formatFigure(ratio, 2),
              formatTarget(ratio, target, 2),
              formatFigure(results.figure(nameAt(id, MainSize), "steps") / MainSize / MainSize, 1),
              formatFigure(small, 1), formatFigure(large, 1), formatFigure(large / small, 1)});
}

} // namespace

void addAlgorithmBenchmarks()
{
    addBoostBenchmark("flood", [](const BoostSearches &searches) { searches.flood(); });
    for (const Generator &generator : generators()) {
        for (const int size : Sizes)
            addGeneratorBenchmark(generator, size);
    }
    addCraftedBenchmark();
    for (const RacedSolver &solver : RacedSolvers) {
        addBoostBenchmark(solver.id, [&solver](const BoostSearches &searches) {
            checkMoves((searches.*solver.peer)(), MainSize);
        });
        for (const int size : Sizes)
            addSolverBenchmark(solver.id, size);
    }
}

void printAlgorithmTables(const Results &results)
{
    printHeadings({"Boost Graph", "ns per cell"});
    for (const std::string id : {"flood", "bfs", "dijkstra", "astar"})
        printRow({id, formatFigure(nanosecondsPerCell(results, "boost-" + id, MainSize), 1)});

    printAlgorithmHeadings("Generator");
    for (const Generator &generator : generators())
        printAlgorithmRow(results, generator.id, "boost-flood", targetOf(generator));

    printHeadings({"Crafted", "Forks", "Mean ms", "Slowest ms", "Target"});
    if (const double slowest = 1000 * results.figure(CraftedPage, "slowest");
        !std::isnan(slowest)) {
        printRow({"40 x 50", formatFigure(results.figure(CraftedPage, "forks")),
                  formatFigure(1000 * results.figure(CraftedPage)), formatFigure(slowest),
                  formatTarget(slowest, 300)});
    }

    printAlgorithmHeadings("Solver");
    for (const RacedSolver &solver : RacedSolvers)
        printAlgorithmRow(results, solver.id, std::string("boost-") + solver.id, 0.5);
}

} // namespace mazewright
