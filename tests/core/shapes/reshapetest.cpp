#include "reshape/reshape.h"

#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "reshape/resize.h"
#include "samplegrids.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class ReshapeTest : public QObject
{
    Q_OBJECT

private slots:
    void growingAndShrinkingBackKeepsEveryPassage()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyNumber(0, 1) ? anyGrid() : withAnyMask(anyGrid()));
            const Grid &grid = maze.grid();
            // A single column of triangles is a row on end, with other neighbours.
            RC_PRE(grid.spec().id != "triangle" || grid.columns() > 1);
            const Maze grown =
                resized(maze, grid.columns() + anyNumber(0, 3), grid.rows() + anyNumber(0, 3));
            const Maze back = resized(grown, grid.columns(), grid.rows());
            RC_ASSERT(back.grid() == grid && back.ends() == maze.ends());
            for (CellId cell = 0; cell < grid.cellCount(); ++cell)
                RC_ASSERT(back.passages(cell) == maze.passages(cell));
        }));
    }

    void resizingKeepsTheCrossingsThatHaveRoom()
    {
        const Maze maze = generate(sampleGrid("square"), {.weave = 100});
        const Maze grown = resized(maze, 25, 25);
        QCOMPARE(grown.grid().crossings().size(), maze.grid().crossings().size());
        QCOMPARE(shortestPath(grown).size(), shortestPath(maze).size());
        QVERIFY(resized(maze, 8, 8).grid().isWoven());
        QVERIFY(!resized(maze, 2, 8).grid().isWoven());
    }

    void aCutRingSendsItsStartStraightInwards()
    {
        const Maze small = resized(generate(sampleGrid("polar"), {}), 0, 3);
        QVERIFY(small.grid().geometry().centre(small.ends().start).y < 1);
    }

    void aSizeThatLosesTheWholeOutlineIsRefused()
    {
        const Maze maze(squaresFrom({"  ##"}), Maze::Fill::Full);
        VERIFY_CONTAINS(errorOf([&] { resized(maze, 2, 1); }), "nothing of the outline");
    }

    void anEmptyMazeCanBeWalkedOnEveryGrid()
    {
        std::vector<GridPtr> grids = everySampleGrid();
        for (const GridType &type : gridTypes())
            grids.push_back(Grid::create({std::string(type.id), 1, 1}));
        for (const GridPtr &grid : grids) {
            QVERIFY2(!shortestPath(blankMaze(grid, Maze::Fill::Empty)).empty(), describe(*grid));
            const Maze full = blankMaze(grid, Maze::Fill::Full);
            QVERIFY2(full.isFree(full.ends().start), describe(*grid));
        }
    }

    void aMaskKeepsWhatStaysAndWallsInWhatIsNew()
    {
        for (const GridType &type : gridTypes()) {
            const GridPtr whole = sampleGrid(type.id);
            const Maze maze = generate(whole, {});
            const Maze star = withMask(maze, withShape(whole, "star")->mask());
            const Maze again = withMask(star, {});
            QVERIFY(star.isFree(star.ends().start) && star.isFree(star.ends().goals.at(0)));
            for (CellId cell = 0; cell < whole->cellCount(); ++cell) {
                QVERIFY(star.passages(cell)
                        == (maze.passages(cell) & star.grid().innerSides(cell)));
                QVERIFY(again.passages(cell) == star.passages(cell));
            }
        }
    }

    void aMaskNeedsTwoCells()
    {
        const Maze maze(squaresFrom({"###"}), Maze::Fill::Full);
        VERIFY_CONTAINS(errorOf([&] { withMask(maze, {false, false, false}); }), "empty");
        VERIFY_CONTAINS(errorOf([&] { withMask(maze, {false, true, false}); }), "one cell");
        QCOMPARE(countPieces(withMask(maze, {true, false, true}).grid()), 2);
    }

    void aCrossingKeepsAStraightPassageOnTop()
    {
        Maze maze = blankMaze(Grid::create({"square", 3, 3}), Maze::Fill::Full);
        maze.setOpen({4, East}, true);
        maze.setOpen({4, West}, true);
        maze.setCost(2, MudCost);
        const Maze woven = withCrossingToggled(maze, 4);
        QVERIFY(woven.grid().crossings() == std::vector<Crossing>({{4, East}}));
        QVERIFY(woven.isOpen({1, South}) && woven.grid().neighbour({1, South}) == 7);
        QVERIFY(withCrossingToggled(woven, 4) == maze);
    }

    void aCrossingWithoutRoomIsRefusedWithTheReason()
    {
        const Maze woven =
            withCrossingToggled(Maze(Grid::create({"square", 5, 5}), Maze::Fill::Full), 12);
        VERIFY_CONTAINS(errorOf([&] { withCrossingToggled(woven, 11); }), "beside another");
        VERIFY_CONTAINS(errorOf([&] { withCrossingToggled(woven, 2); }), "each of its sides");
        VERIFY_CONTAINS(errorOf([&] { withCrossingToggled(woven, NoCell); }), "outside");
        QCOMPARE(withCrossingToggled(woven, 6).grid().crossings().size(), 2U);
        QVERIFY(!whyNotCrossing(Maze(sampleGrid("triangle"), Maze::Fill::Full), 40).isEmpty());
    }
};

MAZEWRIGHT_SUITE(ReshapeTest)

} // namespace mazewright

#include "reshapetest.moc"
