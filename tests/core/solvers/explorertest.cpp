#include "referee.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

SolverRun watchedExplorer(const Maze &maze)
{
    return {maze, {"explorer"}, SolverRun::Audience::Watching};
}

/// Opens or shuts a wall, or turns a tile solid or free.
void flipAtRandom(Maze &maze, Random &random)
{
    const CellId cell = random.below(maze.grid().cellCount());
    const Wall wall{cell, Side(random.below(maze.grid().sideCount(cell)))};
    maze.setOpen(wall, !maze.isOpen(wall));
    maze.setSolid(cell, !maze.isSolid(cell));
}

} // namespace

class ExplorerTest : public QObject
{
    Q_OBJECT

private slots:
    void aGoalToTheNorthEastMeansRightUpDownLeft()
    {
        SolverRun run = watchedExplorer(blocksFrom({"####G", "# ###", " S ##", "# ###"}));
        for (const Position expected : {Position{2, 2}, {1, 1}, {1, 3}, {0, 2}}) {
            run.advance(1);
            const CellId cell = run.overlay().current;
            QVERIFY(run.maze().grid().position(cell) == expected);
            QVERIFY(run.overlay().marks[cell] == Mark::Trail);
            run.advance(1);
            QVERIFY(run.overlay().marks[cell] == Mark::BlackHole);
        }
        QCOMPARE(run.counter(Counter::BlackHoles), 4U);

        run.advance(2);
        QCOMPARE(run.counter(Counter::Tries), 2U);
        QCOMPARE(std::ranges::count(run.overlay().marks, Mark::BlackHole), 0);
    }

    void laterTriesSetOutInOtherDirections()
    {
        SolverRun run = watchedExplorer(blocksFrom({"####G", "# ###", " S ##", "# ###"}));
        std::set<CellId> firstMoves;
        for (int tries = 0; tries < 40; ++tries) {
            run.advance(1);
            firstMoves.insert(run.overlay().current);
            run.advance(8);
        }
        QCOMPARE(firstMoves.size(), 4U);
    }

    void onArrivalItClearsItsMarksAndTrimsDetours()
    {
        // It walks right, into the pocket, and comes back along the row below.
        SolverRun run = watchedExplorer(blocksFrom({"S  #G", "   # ", " ### ", "     "}));
        run.finish();
        QCOMPARE(run.result().moves(), 10U);
        QVERIFY(run.result().expanded > 10);
        QVERIFY(std::ranges::count(run.overlay().marks, Mark::None)
                == std::ssize(run.overlay().marks));
    }

    void unwatchedItGivesUp()
    {
        const Solution solution = solve(blocksFrom({"S #G"}), {"explorer", {{"tries", "5"}}});
        QVERIFY(solution.outcome == Outcome::GaveUp);
        VERIFY_CONTAINS(QString::fromStdString(solution.reason.toString()), "5 in all");
    }

    void watchedItKeepsTryingUntilAWallIsOpened()
    {
        for (const char *row : {"S#   G", "S  # G"}) {
            Maze maze = blocksFrom({row});
            SolverRun run = watchedExplorer(maze);
            run.advance(10'000);
            QCOMPARE(run.steps(), 10'000U);

            maze.setSolid(1, false);
            maze.setSolid(3, false);
            QVERIFY(run.canCarryOnIn(maze));
            run.carryOnIn(maze);
            run.advance(100);
            QVERIFY(run.isFinished());
            QCOMPARE(run.result().moves(), 5U);
        }
    }

    void itsPathIsLegalHoweverTheMazeChanged()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid(7));
            Random random(anySeed());
            SolverRun run = watchedExplorer(maze);
            for (int step = 0; step < 300 && !run.isFinished(); ++step) {
                Maze edited = maze;
                flipAtRandom(edited, random);
                if (run.canCarryOnIn(edited)) {
                    maze = edited;
                    run.carryOnIn(maze);
                }
                run.advance(1);
            }
            // Enough to end one try and make a whole new one.
            run.advance(4 * maze.grid().cellCount() + 2);
            const bool isFound = run.isFinished() && run.result().isFound();
            RC_ASSERT(isFound == bestPossible(maze, false, Measure::Moves).has_value());
            RC_ASSERT(!isFound || costIfLegal(maze, false, run.result().path).has_value());
        }));
    }
};

MAZEWRIGHT_SUITE(ExplorerTest)

} // namespace mazewright

#include "explorertest.moc"
