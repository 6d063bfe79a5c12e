// The helpers that make searches fast, each against the plain way of doing the same.

#include "base/random.h"
#include "solvers/bestways.h"
#include "solvers/cellqueue.h"
#include "solvers/linescanner.h"
#include "solvers/solverrun.h"
#include "support/suite.h"

#include <set>

namespace mazewright {
namespace {

Maze scatteredBlocks(int columns, int rows, int solidPercent, Random &random)
{
    std::vector<bool> solid;
    while (std::ssize(solid) < std::ptrdiff_t(columns) * rows)
        solid.push_back(random.chance(solidPercent));
    return {Grid::create({"blocks", columns, rows}), solid};
}

std::vector<CellId> someCells(const Maze &maze, std::size_t count, Random &random)
{
    std::vector<CellId> cells(count);
    std::ranges::generate(cells, [&] { return random.below(maze.grid().cellCount()); });
    return cells;
}

int walkToJumpPoint(const Maze &maze, CellId tile, Side direction, const std::vector<CellId> &goals)
{
    for (int moves = 1; maze.passages(tile).has(direction); ++moves) {
        const CellId next = maze.grid().neighbour({tile, direction});
        if (std::ranges::count(goals, next) > 0
            || !forcedTurns(maze.passages(tile), maze.passages(next), direction).isEmpty())
            return moves;
        tile = next;
    }
    return 0;
}

bool scansLikeWalking(LineScanner &lines, const Maze &maze, const std::vector<CellId> &goals)
{
    lines.setGoals(goals);
    for (CellId tile = 0; tile < maze.grid().cellCount(); ++tile) {
        for (const Side side : SideSet::all(4)) {
            if (lines.movesToJumpPoint(lines.placeOf(maze.grid().position(tile), side))
                != walkToJumpPoint(maze, tile, side, goals))
                return false;
        }
    }
    return true;
}

bool isSameAnswer(const Solution &one, const Solution &other)
{
    return one.outcome == other.outcome && one.path == other.path && one.cost == other.cost
           && one.expanded == other.expanded && one.peakFrontier == other.peakFrontier;
}

} // namespace

class TuningTest : public QObject
{
    Q_OBJECT

private slots:
    void scanningBitsEqualsWalkingTilesAroundWordBoundaries()
    {
        Random random(1);
        for (const int length : {2, 63, 64, 65, 128, 129, 200}) {
            for (const int solidPercent : {0, 1, 20}) {
                for (const Maze &maze : {scatteredBlocks(length, 3, solidPercent, random),
                                         scatteredBlocks(3, length, solidPercent, random)}) {
                    LineScanner lines(maze);
                    for (const std::size_t goals : {1, 4, 0})
                        QVERIFY(scansLikeWalking(lines, maze, someCells(maze, goals, random)));
                }
            }
        }
    }

    void keptTablesGiveTheAnswersOfFreshOnes()
    {
        Random random(2);
        TableStore tables;
        // The same size twice, another size, and enough cells for marks in only a part of them.
        for (const int rows : {5, 5, 12, 70}) {
            Maze maze = scatteredBlocks(70, rows, 25, random);
            for (int query = 0; query < 12; ++query) {
                maze.setEnds(
                    {someCells(maze, 1, random)[0], someCells(maze, 1 + query % 3, random)});
                maze.setSolid(someCells(maze, 1, random)[0], query == 6);
                for (const char *id : {"bfs", "astar", "jump-point", "dfs", "bidirectional-astar",
                                       "dead-end-fill", "greedy", "theta-star"}) {
                    const SolverChoice choice{.id = id, .diagonal = random.coin()};
                    QVERIFY2(isSameAnswer(solve(maze, choice, {}, &tables), solve(maze, choice)),
                             id);
                }
            }
        }
    }

    void aTableIsLentAgainOnlyForTheSameWalls()
    {
        Maze maze(Grid::create({"blocks", 4, 4}), Maze::Fill::Empty);
        TableStore tables;
        tables.prepareFor(maze);
        {
            const auto held = tables.lend<int>(1);
            QCOMPARE(*tables.lend<int>(2), 2);
        }
        maze.setEnds({0, {5}});
        tables.prepareFor(maze);
        QCOMPARE(*tables.lend<int>(3), 1);
        maze.setSolid(2, true);
        tables.prepareFor(maze);
        QCOMPARE(*tables.lend<int>(4), 4);
    }

    void aCellStaysForgottenWhenTheSearchNumbersRunOut()
    {
        BestWays ways(2);
        ways.forget();
        ways.take(0);
        for (int search = 0; search < 70'000; ++search) {
            ways.forget();
            QVERIFY(ways.isNew(0) && ways.isNew(1));
            ways.take(1);
            QVERIFY(ways.isTaken(1));
        }
    }

    void theQueueGivesTheLeastAndOfEqualsTheNewest()
    {
        Random random(3);
        // With thousands of priorities, many collide in the hash table.
        for (const std::uint32_t priorities : {2, 40, 5000}) {
            CellQueue queue;
            std::set<std::pair<double, int>> sorted;
            for (int cell = 0; cell < 20'000 || !sorted.empty(); ++cell) {
                if (cell < 20'000 && (sorted.empty() || random.chance(70))) {
                    const double priority = random.below(priorities) * (random.coin() ? 0.1 : -0.1);
                    queue.push(priority, cell);
                    sorted.emplace(priority, -cell);
                    continue;
                }
                QVERIFY(queue.leastPriority() == sorted.begin()->first);
                QCOMPARE(int(queue.pop()), -sorted.begin()->second);
                sorted.erase(sorted.begin());
            }
            QCOMPARE(queue.size(), 0U);
        }
    }
};

MAZEWRIGHT_SUITE(TuningTest)

} // namespace mazewright

#include "tuningtest.moc"
