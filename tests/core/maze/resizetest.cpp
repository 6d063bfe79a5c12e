#include "reshape/resize.h"

#include "maze/distances.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class ResizeTest : public QObject
{
    Q_OBJECT

private slots:
    void growingAndShrinkingBackKeepsEverything()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid(anyNumber(0, 1) ? "square" : "blocks"));
            addAnyCosts(maze);
            const int columns = maze.grid().columns();
            const int rows = maze.grid().rows();
            const Maze grown = resized(maze, columns + anyNumber(0, 4), rows + anyNumber(0, 4));
            Maze back = resized(grown, columns, rows);
            // A cut is closed by new border, also where the old border had an opening.
            for (const Wall opening : maze.openings()) {
                RC_ASSERT(grown.isOpen(
                    {grown.grid().cellAt(maze.grid().position(opening.cell)), opening.side}));
                back.setOpen(opening, true);
            }
            RC_ASSERT(back == maze);
        }));
    }

    void endsThatFallOutsideMoveToTheNearestCell()
    {
        const Maze maze = blankMaze(Grid::create({"square", 9, 9}), Maze::Fill::Empty);
        const Maze small = resized(maze, 4, 3);
        QVERIFY(small.ends() == Ends({0, {11}}));
        QVERIFY(small.openings() == std::set<Wall>({{0, North}}));
    }

    void blankMazesAreEmptyOrFull()
    {
        for (const char *id : {"square", "blocks"}) {
            const GridPtr grid = Grid::create({id, 7, 5});
            QVERIFY(!shortestPath(blankMaze(grid, Maze::Fill::Empty)).empty());
            const Maze full = blankMaze(grid, Maze::Fill::Full);
            QVERIFY(shortestPath(full).empty());
            QVERIFY(full.isFree(full.ends().start) && full.isFree(full.ends().goals.at(0)));
        }
    }
};

MAZEWRIGHT_SUITE(ResizeTest)

} // namespace mazewright

#include "resizetest.moc"
