#include "analysis/difficulty.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "maze/openareas.h"
#include "reshape/blocklattice.h"
#include "reshape/resize.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class OpenAreaTest : public QObject
{
    Q_OBJECT

    static double scoreOf(const Maze &maze)
    {
        return rateDifficulty(maze, solutionOf(maze)).value().score();
    }

    /// Each tile becomes a square of tiles.
    static Maze widened(const Maze &blocks, int width)
    {
        const Grid &small = blocks.grid();
        const GridPtr grid =
            Grid::create({"blocks", small.columns() * width, small.rows() * width});
        std::vector<bool> solid(grid->cellCount());
        for (CellId tile = 0; tile < solid.size(); ++tile) {
            const auto [x, y] = grid->position(tile);
            solid[tile] = blocks.isSolid(small.cellAt({x / width, y / width}));
        }
        Maze maze(grid, solid);
        maze.setEnds(blocks.ends().mapped([&](CellId end) {
            return grid->cellAt({small.position(end).x * width, small.position(end).y * width});
        }));
        return maze;
    }

private slots:
    void anEmptyRoomIsOnePlaceOnEveryGrid()
    {
        for (const GridType &type : gridTypes()) {
            for (const auto &[columns, rows] : {std::pair(50, 50), std::pair(31, 15)}) {
                const GridPtr grid = Grid::create({std::string(type.id), columns, rows});
                QVERIFY2(scoreOf(blankMaze(grid, Maze::Fill::Empty)) < 5, type.id.data());
            }
        }
    }

    void aPerfectMazeKeepsItsScore()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid();
            const Maze maze =
                generate(grid, {.seed = anySeed(),
                                .weave = grid->type().canWeave() ? 60 * anyNumber(0, 1) : 0});
            const std::vector<CellId> solution = solutionOf(maze);
            RC_PRE(!solution.empty());
            RC_ASSERT(!placesInSight(maze, solution.back()).hasAreas());
            RC_ASSERT(scoreOf(maze) == rateCellByCell(maze, solution)->score());
        }));
    }

    void aRoomOnTheWayIsOneStepWithItsDoorsAsChoices()
    {
        const Maze maze = blocksFrom({"##    ##", //
                                      "S      G", //
                                      "##    ##", //
                                      "### ####"});
        const Difficulty parts = rateDifficulty(maze, solutionOf(maze)).value();
        // Lengths on blocks are halved.
        QCOMPARE(parts.solutionLength, 2.0);
        QCOMPARE(parts.junctions, 1);
        QCOMPARE(parts.falseCells, 0.5);
    }

    void wideCorridorsAreStillAMaze()
    {
        const Maze narrow = toBlocks(generate(Grid::create({"square", 30, 30}), {.seed = 1}));
        for (const int width : {2, 5})
            QCOMPARE_LT(std::abs(scoreOf(widened(narrow, width)) - scoreOf(narrow)), 18);
    }

    void anyMazeWithASolutionIsRated()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyNumber(0, 2) ? anyGrid(20) : withAnyMask(anyGrid(20)));
            addAnyCosts(maze);
            const std::vector<CellId> solution = solutionOf(maze);
            RC_PRE(!solution.empty());
            RC_ASSERT(rateDifficulty(maze, solution)->solutionLength
                      <= rateCellByCell(maze, solution)->solutionLength);
        }));
    }
};

MAZEWRIGHT_SUITE(OpenAreaTest)

} // namespace mazewright

#include "openareatest.moc"
