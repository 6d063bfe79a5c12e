#include "design/repair.h"

#include "analysis/statistics.h"
#include "design/problems.h"
#include "designchecks.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "maze/openareas.h"
#include "reshape/blocklattice.h"
#include "reshape/reshape.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class RepairTest : public QObject
{
    Q_OBJECT

private slots:
    void thinWallsChangeOnceForEachLoopAndExtraRegion()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyNumber(0, 2) ? anyGrid() : withAnyMask(anyGrid()));
            const Statistics before = measure(maze);
            RC_PRE(!maze.grid().hasBlocks() && before.cells > 0);
            const int pieces = countPieces(maze.grid());

            const Maze perfect = repaired(maze, Repair::MakePerfect);
            RC_ASSERT(countDifferences(maze, perfect) == before.loops() + before.regions - pieces);
            RC_ASSERT(measure(perfect).loops() == 0 && measure(perfect).regions == pieces);
            if (const std::vector<CellId> path = shortestPath(maze); !path.empty()) {
                // Joining a region may bring another goal nearer.
                Maze toThatGoal = perfect;
                toThatGoal.setEnds({path.front(), {path.back()}});
                RC_ASSERT(shortestPath(toThatGoal).size() == path.size());
            }

            const Maze joined = repaired(maze, Repair::JoinRegions);
            RC_ASSERT(countDifferences(maze, joined) == before.regions - pieces);
            RC_ASSERT(measure(joined).loops() == before.loops()
                      && measure(joined).regions == pieces);
        }));
    }

    void blocksAreJoinedAndMadePerfect()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid("blocks", 20));
            RC_PRE(measure(maze).cells > 0);
            const Maze joined = repaired(maze, Repair::JoinRegions);
            RC_ASSERT(measure(joined).regions == 1);
            RC_ASSERT(countDifferences(maze, joined)
                      == measure(joined).cells - measure(maze).cells);

            const Maze perfect = repaired(maze, Repair::MakePerfect);
            RC_ASSERT(measure(perfect).isPerfect());
            RC_ASSERT(repaired(perfect, Repair::MakePerfect) == perfect);
            RC_ASSERT(maze.ends().start == NoCell || perfect.isFree(perfect.ends().start));
        }));
    }

    void aBraidedBlockMazeLosesOneTileForEachLoop()
    {
        const Maze maze = toBlocks(generate(Grid::create({"square", 15, 15}), {.braid = 100}));
        const Maze perfect = repaired(maze, Repair::MakePerfect);
        QCOMPARE(countDifferences(maze, perfect), measure(maze).loops());
        QVERIFY(measure(toThinWalls(perfect)).isPerfect());
    }

    void lockedCellsAreLeftAloneOrNamed()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid());
            Random random(anySeed());
            const Sketch sketch(maze.sharedGrid(), {}, anySelection(maze.grid(), random));
            Maze result = maze;
            const QString error =
                errorOf([&] { result = repaired(maze, Repair::MakePerfect, sketch); });
            if (error.isEmpty())
                RC_ASSERT(measure(result).loops() == roomsOf(result, sketch.locked()).innerLoops());
            else
                RC_ASSERT(error.contains("unlock"));
            for (CellId cell = 0; cell < sketch.locked().size(); ++cell)
                RC_ASSERT(!sketch.isLocked(cell) || isSameCell(maze, result, cell));
        }));
    }

    void problemsAgreeWithTheStatistics()
    {
        QVERIFY(rc::check([] {
            using enum Problem::Kind;
            const Maze maze = anyMaze(anyGrid(7));
            const std::vector<CellId> solution = shortestPath(maze);
            const Problems problems = findProblems(Places(maze), solution);
            RC_PRE(problems.unlisted == 0);
            const auto count = [&](Problem::Kind kind) {
                return std::ranges::count(problems.listed, kind, &Problem::kind);
            };
            std::int64_t loops = 0;
            for (const Problem &problem : problems.listed)
                loops += problem.kind == Loop || problem.kind == SecondWay ? problem.count : 0;
            RC_ASSERT(loops == measure(maze).loops());
            RC_ASSERT(count(Unreachable) == std::max<std::int64_t>(0, measure(maze).regions - 1));
            RC_ASSERT((count(NoPath) + count(NoStart) + count(NoGoal) > 0) == solution.empty());
            if (maze.ends().goals.size() == 1 && !maze.grid().hasBlocks())
                RC_ASSERT((count(SecondWay) > 0) == hasSecondSolution(maze));
        }));
    }
};

MAZEWRIGHT_SUITE(RepairTest)

} // namespace mazewright

#include "repairtest.moc"
