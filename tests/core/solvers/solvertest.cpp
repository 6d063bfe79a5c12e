#include "../anyoptions.h"
#include "../marksshown.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "referee.h"
#include "solvers/solverrun.h"
#include "support/suite.h"

namespace mazewright {
namespace {

bool isAbout(double first, double second)
{
    return std::abs(first - second) < 1e-6;
}

/// Solves a maze, and checks the result against every promise in the solver's catalogue row.
void checkPromises(const Solver &solver, const Maze &maze, SolverChoice choice)
{
    const bool hasOptions = !choice.options.empty();
    // With loops it takes every step that it is allowed.
    if (solver.id == "ida-star")
        choice.options["limit"] = "5000";
    const Solution solution = solve(maze, choice);
    const std::optional<double> cheapest = bestPossible(maze, choice.diagonal, Measure::Cost);
    if (!solution.isFound()) {
        RC_ASSERT(solution.path.empty() && !solution.reason.isEmpty());
        const bool isAllowed = solution.outcome == Outcome::NoPath ? !cheapest : !solver.complete;
        RC_ASSERT(isAllowed);
        return;
    }
    const std::optional<double> cost = costIfLegal(maze, choice.diagonal, solution.path);
    RC_ASSERT(cost.has_value());
    const bool isCostRight =
        solver.anyAngle ? solution.cost <= *cost + 1e-6 : isAbout(*cost, solution.cost);
    RC_ASSERT(isCostRight);
    if (hasOptions)
        return;
    if (solver.cheapest)
        RC_ASSERT(isAbout(*cost, *cheapest));
    else if (solver.shortest)
        RC_ASSERT(isAbout(solution.moves(), *bestPossible(maze, choice.diagonal, Measure::Moves)));
}

/// Checks the property for every solver on every kind of grid that it is offered for.
bool holdsForEverySolver(
    const std::function<void(const Solver &, const GridPtr &, SolverChoice)> &property)
{
    bool holds = true;
    for (const Solver &solver : solvers()) {
        for (const GridType &type : gridTypes()) {
            if (!solver.whyNot(type).isEmpty())
                continue;
            holds &= rc::check(std::string(solver.id) + " on " + std::string(type.id), [&] {
                property(solver, anyGrid(type.id),
                         {.id = std::string(solver.id),
                          .diagonal = type.hasBlocks && anyNumber(0, 1) == 1,
                          .seed = anySeed()});
            });
        }
    }
    return holds;
}

/// May have a mask, costs and dozens of goals, besides the loops, islands and walled-in ends.
Maze anyMazeFor(const Solver &solver, const GridPtr &grid)
{
    Maze maze = anyMaze(anyNumber(0, 3) == 0 ? withAnyMask(grid) : grid);
    if (solver.needs != Solver::Needs::PlainBlocks && anyNumber(0, 1) == 0)
        addAnyCosts(maze);
    if (anyNumber(0, 5) == 0) {
        Ends ends = maze.ends();
        for (CellId cell = grid->cellCount() * 2 / 3; cell < grid->cellCount(); ++cell)
            ends.goals.push_back(cell);
        maze.setEnds(ends);
    }
    return maze;
}

/// The goal is on an island in the middle of a room.
Maze islandMaze()
{
    return blocksFrom({
        "S      ", //
        "       ", //
        "  #G#  ", //
        "  ###  ", //
        "       ", //
    });
}

QString reasonOf(const Solution &solution)
{
    return QString::fromStdString(solution.reason.toString());
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void everySolverKeepsItsPromises()
    {
        QVERIFY(holdsForEverySolver(
            [](const Solver &solver, const GridPtr &grid, const SolverChoice &choice) {
                checkPromises(solver, anyMazeFor(solver, grid), choice);
            }));
    }

    void everyOptionGivesLegalPaths()
    {
        QVERIFY(
            holdsForEverySolver([](const Solver &solver, const GridPtr &grid, SolverChoice choice) {
                choice.options = anyOptions(solver.options);
                checkPromises(solver, anyMazeFor(solver, grid), choice);
            }));
    }

    void everySolverMeetsEveryGenerator()
    {
        for (const GridType &type : gridTypes()) {
            const GridPtr grid = Grid::create({std::string(type.id), 13, 11});
            for (const Generator &generator : generators()) {
                if (!generator.whyNot(type).isEmpty())
                    continue;
                for (const int braid : {0, 60}) {
                    const Maze maze = generate(grid, {std::string(generator.id), {}, 7, braid});
                    const double fewest = *bestPossible(maze, false, Measure::Moves);
                    const bool isPerfect = generator.perfect && braid == 0;
                    for (const Solver &solver : solvers()) {
                        if (!solver.whyNot(type).isEmpty())
                            continue;
                        const Solution solution = solve(maze, {std::string(solver.id)});
                        const std::string name = std::string(solver.id) + " in "
                                                 + std::string(generator.id) + " on "
                                                 + std::string(type.id);
                        QVERIFY2(solution.isFound()
                                     ? costIfLegal(maze, false, solution.path).has_value()
                                     : !solver.complete && !isPerfect,
                                 name.c_str());
                        QVERIFY2(!solver.shortest || !solution.isFound()
                                     || isAbout(solution.moves(), fewest),
                                 name.c_str());
                    }
                }
            }
        }
    }

    void theWallFollowerSolvesEveryPerfectMaze()
    {
        QVERIFY(rc::check([] {
            Maze maze = generate(anyGrid(), {.generator = "kruskal", .seed = anySeed()});
            const auto anyCell = [&] {
                return CellId(anyNumber(0, int(maze.grid().cellCount()) - 1));
            };
            maze.setEnds({anyCell(), {anyCell()}});
            const Solution solution =
                solve(maze, {"wall-follower", {{"hand", anyNumber(0, 1) ? "left" : "right"}}});
            RC_ASSERT(solution.path == shortestPath(maze));
        }));
    }

    void theMarksShownAreTheMarksDeclared()
    {
        const Maze maze = generate(Grid::create({"blocks", 15, 15}), {"prim", {}, 2, 20});
        for (const Solver &solver : solvers()) {
            std::set<Mark> shown;
            SolverRun run(maze, {std::string(solver.id)});
            collectMarksShown(run, shown);
            QVERIFY2(shown == std::set(solver.marks.begin(), solver.marks.end()), solver.id.data());
        }
    }

    void aStartOnTheGoalIsAPathOfNoMoves()
    {
        Maze maze = blocksFrom({"   "});
        maze.setEnds({1, {1}});
        for (const Solver &solver : solvers())
            QVERIFY2(solve(maze, {std::string(solver.id)}).path == std::vector{1U},
                     solver.id.data());
    }

    void searchesThatCountCostsGoRoundTheWater()
    {
        const Maze maze = blocksFrom({"S~G", "   "});
        QCOMPARE(solve(maze, {"bfs"}).cost, WaterCost + 1.0);
        for (const char *id : {"dijkstra", "astar", "bidirectional-astar"})
            QCOMPARE(solve(maze, {id}).cost, 4.0);
        VERIFY_CONTAINS(errorOf([&] { solve(maze, {"jump-point"}); }), "equal costs");
    }

    void estimatesAndJumpsSaveSteps()
    {
        Maze maze(Grid::create({"blocks", 20, 20}), Maze::Fill::Empty);
        maze.setEnds({0, {399}});
        QCOMPARE(solve(maze, {"dijkstra"}).expanded, 400U);
        QCOMPARE(solve(maze, {"astar", {{"weight", "0"}}}).expanded, 400U);
        QCOMPARE(solve(maze, {"astar"}).expanded, 39U);
        QCOMPARE(solve(maze, {"jump-point"}).expanded, 3U);
        QCOMPARE(solve(maze, {.id = "jump-point", .diagonal = true}).expanded, 2U);
    }

    void aWatchedSearchKeepsItsReadings()
    {
        SolverRun run(blocksFrom({"S~  G"}), {"astar"}, SolverRun::Audience::Watching);
        run.finish();
        const Reading reading = run.overlay().readings[1];
        QCOMPARE(std::tuple(reading.distance, reading.estimate, reading.key, reading.parent),
                 std::tuple(9.0, 3.0, 12.0, 0U));
    }

    void theHandDecidesTheWayRound()
    {
        const Maze maze = blocksFrom({"S  ", " # ", "  G"});
        QCOMPARE(solve(maze, {"wall-follower", {{"hand", "left"}}}).path.at(1), 1U);
        QCOMPARE(solve(maze, {"wall-follower", {{"hand", "right"}}}).path.at(1), 3U);
    }

    void walkersSayWhyTheyGiveUp()
    {
        VERIFY_CONTAINS(reasonOf(solve(islandMaze(), {"wall-follower"})), "circling");
        VERIFY_CONTAINS(reasonOf(solve(islandMaze(), {"pledge"})), "outer wall");
        const Solution mouse = solve(islandMaze(), {"random-mouse", {{"limit", "3"}}});
        VERIFY_CONTAINS(reasonOf(mouse), "limit of 3");
        QCOMPARE(mouse.expanded, 3U);
    }

    void pledgeLeavesAnIslandThatHoldsTheWallFollower()
    {
        Maze maze = islandMaze();
        maze.setEnds({maze.ends().goals.front(), {maze.ends().start}});
        QVERIFY(solve(maze, {"wall-follower"}).outcome == Outcome::GaveUp);
        QVERIFY(solve(maze, {"pledge"}).isFound());
    }

    void pledgeReachesTheOuterWallFromAnywhere()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid(anyNumber(0, 1) ? "square" : "hex"));
            maze.setEnds({maze.ends().start, {0}});
            const Solution solution =
                solve(maze, {"pledge", {{"hand", anyNumber(0, 1) ? "left" : "right"}}});
            RC_ASSERT(solution.isFound() == !shortestPath(maze).empty());
        }));
    }

    void theMicromouseMarksOnlyWhereItHasStood()
    {
        const Maze maze = generate(Grid::create({"square", 12, 12}), {.seed = 3, .braid = 30});
        SolverRun run(maze, {"micromouse"});
        QVERIFY(run.overlay().learnsWalls);
        std::set<CellId> stoodOn{maze.ends().start};
        for (run.advance(1); !run.isFinished(); run.advance(1)) {
            stoodOn.insert(run.overlay().current);
            for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell)
                QCOMPARE(run.overlay().marks[cell] != Mark::None, stoodOn.contains(cell));
        }
    }

    void theMicromouseAlwaysTakesAShortestRouteOnItsMap()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid(anyNumber(0, 1) ? "square" : "hex", 8));
            Maze map(maze.sharedGrid(), Maze::Fill::Empty);
            const auto movesFrom = [&](CellId cell) {
                map.setEnds({cell, maze.ends().goals});
                return shortestPath(map).size();
            };
            SolverRun run(maze, {"micromouse"});
            CellId cell = maze.ends().start;
            for (run.advance(1); !run.isFinished(); run.advance(1)) {
                for (const Side side : maze.grid().innerSides(cell) - maze.passages(cell))
                    map.setOpen({cell, side}, false);
                const CellId previous = std::exchange(cell, run.overlay().current);
                RC_ASSERT(movesFrom(cell) + 1 == movesFrom(previous));
            }
        }));
    }

    void floodFillFindsTheFewestMoves()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid());
            RC_ASSERT(solve(maze, {}).path.size() == shortestPath(maze).size());
        }));
    }

    void floodFillStopsAtTheGoal()
    {
        const Solution solution = solve(blocksFrom({"S G    "}), {});
        QCOMPARE(solution.moves(), 2U);
        QCOMPARE(solution.expanded, 3U);
    }

    void noPathComesWithItsReason()
    {
        const auto reason = [](const std::string &row) {
            return QString::fromStdString(solve(blocksFrom({row}), {}).reason.toString());
        };
        QCOMPARE(reason("S#G"), "no goal can be reached from the start");
        QCOMPARE(reason("  G"), "the maze has no start");
        QCOMPARE(reason("S  "), "the maze has no goal");
    }
};

MAZEWRIGHT_SUITE(SolverTest)

} // namespace mazewright

#include "solvertest.moc"
