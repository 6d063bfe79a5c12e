#include "design/clip.h"

#include "analysis/statistics.h"
#include "design/selecting.h"
#include "designchecks.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class ClipTest : public QObject
{
    Q_OBJECT

    using enum Clip::Turn;

    static Maze anySquareMaze()
    {
        Maze maze = anyMaze(anyGrid(anyNumber(0, 1) ? "square" : "blocks"));
        addAnyCosts(maze);
        return maze;
    }

private slots:
    void cuttingAndPastingInPlaceChangesNothing()
    {
        QVERIFY(rc::check([] {
            const Maze before = anySquareMaze();
            Random random(anySeed());
            const Mask selection = anySelection(before.grid(), random);
            RC_PRE(boundsOf(before.grid(), selection).has_value());
            const Clip clip(before, selection);
            Maze maze = before;
            clearToRoom(maze, selection);
            RC_ASSERT(clip.paste(maze, clip.origin()) == selection);
            for (CellId cell = 0; cell < selection.size(); ++cell)
                RC_ASSERT(isSameCell(maze, before, cell));
        }));
    }

    void turnsComposeAsTheyShould()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anySquareMaze();
            const Clip clip(maze, Mask(maze.grid().cellCount(), true));
            const Clip turned = clip.turned(Clockwise);
            RC_ASSERT(measure(turned.cells()).passages == measure(maze).passages);
            RC_ASSERT(turned.turned(Anticlockwise).cells() == clip.cells());
            RC_ASSERT(turned.turned(Anticlockwise).origin() == clip.origin());
            RC_ASSERT(turned.turned(Clockwise).cells()
                      == clip.turned(FlipLeftRight).turned(FlipTopBottom).cells());
        }));
    }

    void clockwiseTakesTheTopLeftToTheTopRight()
    {
        const Clip clip(blocksFrom({"S #", "#  "}), Mask(6, true));
        QVERIFY(clip.turned(Clockwise).cells() == blocksFrom({"#S", "  ", " #"}));
        QVERIFY(clip.turned(FlipLeftRight).cells() == blocksFrom({"# S", "  #"}));
    }

    void mirroredEditsKeepAMazeSymmetric()
    {
        QVERIFY(rc::check([] {
            Maze maze(anyGrid(anyNumber(0, 1) ? "square" : "blocks"), Maze::Fill::Empty);
            MazeEditor editor(maze);
            const Mirror mirror{anyNumber(0, 1) == 1, anyNumber(0, 1) == 1};
            editor.setMirror(mirror);
            Random random(anySeed());
            for (int edit = 0; edit < 20; ++edit) {
                const CellId cell = random.below(maze.grid().cellCount());
                editor.setOpen({cell, Side(random.below(4))}, random.chance(30));
                editor.setSolid(cell, random.chance(70));
                editor.setCost(cell, MudCost);
            }
            const Clip whole(maze, Mask(maze.grid().cellCount(), true));
            RC_ASSERT(!mirror.leftRight || whole.turned(FlipLeftRight).cells() == maze);
            RC_ASSERT(!mirror.topBottom || whole.turned(FlipTopBottom).cells() == maze);
        }));
    }

    void theEditBetweenTwoMazesLeadsThereAndBack()
    {
        QVERIFY(rc::check([] {
            const GridPtr grid = anyGrid();
            const Maze before = anyMaze(grid);
            Maze after = anyMaze(grid);
            addAnyCosts(after);
            const MazeEdit edit = MazeEdit::between(before, after, 10'000).value();
            Maze maze = before;
            edit.redo(maze);
            RC_ASSERT(maze == after);
            edit.undo(maze);
            RC_ASSERT(maze == before);
            RC_ASSERT(MazeEdit::between(before, after, 0).has_value() == (before == after));
        }));
    }

    void aLassoTakesTheCellsWhoseCentresItHolds()
    {
        const GridPtr grid = Grid::create({"square", 4, 3});
        const Mask cells = cellsInside(*grid, {{0, 0}, {3.2, 0}, {0, 3.2}});
        QVERIFY(cells
                == Mask({true, true, true, false, true, true, false, false, true, false, false,
                         false}));
    }
};

MAZEWRIGHT_SUITE(ClipTest)

} // namespace mazewright

#include "cliptest.moc"
