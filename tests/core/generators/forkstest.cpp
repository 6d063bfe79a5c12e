#include "analysis/forks.h"

#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "puzzlefigures.h"
#include "reshape/blocklattice.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class ForksTest : public QObject
{
    Q_OBJECT

    static int forksOf(const Maze &maze) { return countForks(maze, shortestPath(maze)); }

private slots:
    void aForkIsAFalseBranchOfThreeCellsOrMore()
    {
        // The solution runs along the top row. Below it hang branches of 2, 3 and 1 cells.
        Maze maze(Grid::create({"square", 5, 4}), Maze::Fill::Full);
        for (const CellId cell : {0, 1, 2, 3})
            maze.setOpen({cell, East}, true);
        for (const CellId cell : {1, 6, 2, 7, 12, 3})
            maze.setOpen({cell, South}, true);
        maze.setEnds({0, {4}});

        const std::vector<Fork> forks = findForks(maze, shortestPath(maze));
        QCOMPARE(forks.size(), 1U);
        QCOMPARE(forks[0].junction, 2U);
        QVERIFY(forks[0].cells == std::vector<CellId>({7, 12, 17}));
        QCOMPARE(countForks(maze, {}), 0);
    }

    void perfectMazesHaveTheForksThatAPlainCountFinds()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid(20);
            const Maze maze =
                generate(grid, {.generator = anyNumber(0, 1) ? "wilson" : "backtracker",
                                .seed = anySeed(),
                                .weave = grid->type().canWeave() ? anyNumber(0, 1) * 60 : 0});
            RC_ASSERT(forksOf(maze) == PuzzleFigures(maze).forks);
            RC_ASSERT(std::ssize(findForks(maze, shortestPath(maze))) == forksOf(maze));
        }));
    }

    void aMazeKeepsItsForksAsBlocks()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Maze thin = generate(Grid::create({"square", 20, 15}), {"wilson", {}, seed});
            QCOMPARE(forksOf(toBlocks(thin)), forksOf(thin));
        }
    }

    void anEmptyRoomHasNoForks()
    {
        for (const GridType &type : gridTypes()) {
            Maze room(Grid::create({std::string(type.id), 20, 20}), Maze::Fill::Empty);
            room.setEnds({0, {room.grid().cellCount() - 1}});
            QVERIFY2(forksOf(room) == 0, type.id.data());
        }
    }

    void withLoopsNoCellIsInTwoForks()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid());
            const std::vector<CellId> solution = shortestPath(maze);
            std::set<CellId> seen(solution.begin(), solution.end());
            for (const Fork &fork : findForks(maze, solution)) {
                RC_ASSERT(maze.grid().sideTowards(fork.junction, fork.cells.at(0)).has_value());
                for (const CellId cell : fork.cells)
                    RC_ASSERT(seen.insert(cell).second);
            }
        }));
    }
};

MAZEWRIGHT_SUITE(ForksTest)

} // namespace mazewright

#include "forkstest.moc"
