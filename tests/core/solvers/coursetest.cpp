#include "generators/generatorrun.h"
#include "referee.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

#include <cmath>

namespace mazewright {

namespace {

void editAtRandom(Maze &maze)
{
    const auto cell = CellId(anyNumber(0, int(maze.grid().cellCount()) - 1));
    const SideSet sides = maze.grid().innerSides(cell);
    const int kind = anyNumber(0, 5);
    if (kind == 0) {
        maze.setCost(cell, anyNumber(PlainCost, MaxCost));
    } else if (kind == 1 && maze.isFree(cell)) {
        maze.setEnds({cell, maze.ends().goals});
    } else if (maze.grid().hasBlocks() && !maze.ends().contains(cell)) {
        maze.setSolid(cell, !maze.isSolid(cell));
    } else if (!sides.isEmpty()) {
        const Wall wall{cell, sides.at(anyNumber(0, sides.size() - 1))};
        maze.setOpen(wall, !maze.isOpen(wall));
    }
}

/// By sampling, with a little room to either side so that no corner is cut.
bool isInSight(const Maze &maze, CellId from, CellId to)
{
    const Geometry &geometry = maze.grid().geometry();
    const Point along = geometry.centre(to) - geometry.centre(from);
    for (int sample = 0; sample <= 2000; ++sample) {
        for (const double aside : {-1e-4, 1e-4}) {
            if (!maze.isFree(geometry.cellAt(geometry.centre(from) + along * (sample / 2000.0)
                                             + Point{-along.y, along.x} * aside)))
                return false;
        }
    }
    return true;
}

} // namespace

class CourseTest : public QObject
{
    Q_OBJECT

private slots:
    void dStarLiteAgreesWithAFreshDijkstraAfterEveryEdit()
    {
        QVERIFY(rc::check([] {
            Maze maze = generate(
                anyGrid(), {.generator = "kruskal", .seed = anySeed(), .braid = anyNumber(0, 100)});
            const bool diagonal = maze.grid().hasBlocks() && anyNumber(0, 1) == 1;
            SolverRun run(maze, {.id = "dstar-lite", .diagonal = diagonal},
                          SolverRun::Audience::Watching);
            for (int round = 0; round < 12; ++round) {
                // Some edits come in the middle of a search.
                run.advance(std::uint64_t(anyNumber(0, 6)));
                for (int edits = anyNumber(1, 4); edits > 0; --edits)
                    editAtRandom(maze);
                RC_ASSERT(run.canCarryOnIn(maze));
                run.carryOnIn(maze);
                if (anyNumber(0, 3) == 0)
                    continue;
                run.finish();
                const Solution fresh = solve(maze, {.id = "dijkstra", .diagonal = diagonal});
                RC_ASSERT(run.result().outcome == fresh.outcome);
                RC_ASSERT(!fresh.isFound()
                          || std::abs(costIfLegal(maze, diagonal, run.result().path).value_or(-1)
                                      - fresh.cost)
                                 < 1e-6);
            }
        }));
    }

    void aRepairNearTheStartTouchesFewCells()
    {
        Maze maze = generate(Grid::create({"square", 40, 40}),
                             {.generator = "kruskal", .seed = 8, .braid = 100});
        SolverRun run(maze, {"dstar-lite"});
        run.finish();
        const Solution first = run.result();
        maze.setPassage({first.path[4], first.path[5]}, false);
        run.carryOnIn(maze);
        run.finish();
        QVERIFY(run.counter(Counter::SinceEdit) > 0);
        QVERIFY(5 * run.counter(Counter::SinceEdit) < first.expanded);
        QCOMPARE(run.result().expanded, first.expanded + run.counter(Counter::SinceEdit));
    }

    void thetaStarCrossesOpenGroundInOneLine()
    {
        Maze maze(Grid::create({"blocks", 20, 9}), Maze::Fill::Empty);
        maze.setEnds({0, {179}});
        const Solution solution = solve(maze, {"theta-star"});
        QCOMPARE(solution.cost, std::hypot(19, 8));
        QCOMPARE(solution.corners, (std::vector<CellId>{0, 179}));
        QCOMPARE(solution.moves(), 27U);
    }

    void theLinesOfThetaStarPassNoBlockAndAddUpToItsCost()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid("blocks"));
            const Solution solution = solve(maze, {"theta-star"});
            double length = 0;
            for (std::size_t index = 1; index < solution.corners.size(); ++index) {
                const CellId from = solution.corners[index - 1];
                RC_ASSERT(isInSight(maze, from, solution.corners[index]));
                length += distance(maze.grid().geometry().centre(from),
                                   maze.grid().geometry().centre(solution.corners[index]));
            }
            RC_ASSERT(std::abs(length - solution.cost) < 1e-6);
        }));
    }

    void idaStarGivesUpAtItsLimitAndProvesWhatItCan()
    {
        const Solution cut = solve(generate(Grid::create({}), {}), {"ida-star", {{"limit", "40"}}});
        QVERIFY(cut.outcome == Outcome::GaveUp);
        QCOMPARE(cut.expanded, 40U);
        QVERIFY(solve(blocksFrom({"  S #G"}), {"ida-star"}).outcome == Outcome::NoPath);
        QCOMPARE(solve(blocksFrom({"S~G", "   "}), {"ida-star"}).cost, 4.0);
    }

    void landmarksKeepThePathCheapest()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid());
            addAnyCosts(maze);
            const bool diagonal = maze.grid().hasBlocks() && anyNumber(0, 1) == 1;
            const Solution solution =
                solve(maze, {"astar", {{"heuristic", "landmarks"}}, diagonal});
            RC_ASSERT(
                std::abs(solution.cost - bestPossible(maze, diagonal, Measure::Cost).value_or(0))
                < 1e-6);
        }));
    }

    void landmarksHalveTheCellsExpandedInAMaze()
    {
        for (const std::string generator : {"backtracker", "kruskal", "wilson"}) {
            std::uint64_t plain = 0;
            std::uint64_t guided = 0;
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Maze maze = generate(Grid::create({"square", 60, 60}),
                                           {.generator = generator, .seed = seed});
                // Every search expands the path, which here is half of what plain A* expands.
                const std::size_t unavoidable =
                    generator == "backtracker" ? solve(maze, {}).path.size() : 0;
                plain += solve(maze, {"astar"}).expanded - unavoidable;
                guided +=
                    solve(maze, {"astar", {{"heuristic", "landmarks"}}}).expanded - unavoidable;
            }
            QVERIFY2(2 * guided <= plain, generator.c_str());
        }
    }
};

MAZEWRIGHT_SUITE(CourseTest)

} // namespace mazewright

#include "coursetest.moc"
