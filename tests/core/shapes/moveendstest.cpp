#include "reshape/moveends.h"

#include "design/clip.h"
#include "design/selecting.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "reshape/gates.h"
#include "samplegrids.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class MoveEndsTest : public QObject
{
    Q_OBJECT

    static std::set<CellId> cellsWithOpenings(const Maze &maze)
    {
        std::set<CellId> cells;
        for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const bool isGap = maze.grid().hasBlocks() && maze.isFree(cell)
                               && !maze.grid().borderSides(cell).isEmpty();
            if (isGap || !openGatesOf(maze, cell).isEmpty())
                cells.insert(cell);
        }
        return cells;
    }

    static Maze moved(Maze maze, const Ends &ends)
    {
        moveEnds(maze, ends, EndsFit::Exactly);
        return maze;
    }

    static Maze turnedWhole(Maze maze, Clip::Turn turn)
    {
        Clip(maze, Mask(maze.grid().cellCount(), true)).turned(turn).paste(maze, {});
        return maze;
    }

private slots:
    void openingsFollowTheEndsOnEveryGrid()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            const Maze before = generate(grid, {.seed = 5});
            const CellId goal = before.ends().goals.at(0);
            std::vector<Gate> gates = LargestPiece(before).gates();
            std::erase_if(gates, [&](const Gate &gate) {
                return gate.depth > 1 || before.ends().contains(gate.wall.cell);
            });
            const CellId first = gates.at(gates.size() / 3).wall.cell;
            const CellId second = gates.at(2 * gates.size() / 3).wall.cell;

            std::set<CellId> expected = cellsWithOpenings(before);
            expected.erase(before.ends().start);
            expected.insert(first);
            const Maze one = moved(before, {first, {goal}});
            QVERIFY2(cellsWithOpenings(one) == expected, describe(*grid));
            QVERIFY2(!shortestPath(one).empty(), describe(*grid));

            expected.insert(second);
            const Maze two = moved(one, {first, {goal, second}});
            QVERIFY2(cellsWithOpenings(two) == expected, describe(*grid));
            QVERIFY2(moved(two, one.ends()) == one, describe(*grid));
        }
    }

    void aSmallPieceIsOpenedButNotAHole()
    {
        const GridPtr grid = squaresFrom({"##### #", "##### #", "## ##  ", "#####  ", "#####  "});
        const Maze shut(grid, Maze::Fill::Full);
        const CellId besideHole = grid->cellAt({2, 1});
        QCOMPARE(cellsWithOpenings(moved(shut, {6, {besideHole}})), std::set<CellId>{6});
    }

    void otherOpeningsStayAndNoneIsDoubled()
    {
        Maze maze(Grid::create({"square", 4, 4}), Maze::Fill::Full);
        maze.setOpen({3, East}, true);
        maze.setOpen({8, West}, true);
        QVERIFY(moved(maze, {3, {5}}).openings() == maze.openings());
    }

    void swappedEndsKeepTheirOpenings()
    {
        const Maze maze = generate(Grid::create({"square", 5, 4}), {});
        QVERIFY(moved(maze, {19, {0}}).openings() == maze.openings());
    }

    void blocksAreFilledOnlyWhereAGapWas()
    {
        // A passage along the border is no gap.
        QVERIFY(moved(blocksFrom({"S   ", "### ", "##G "}), {1, {10}})
                == blocksFrom({" S  ", "### ", "##G "}));
        // Filling all of this one would cover the goal.
        QVERIFY(moved(blocksFrom({"##S##", "## ##", "##G##", "#   #", "#####"}), {16, {12}})
                == blocksFrom({"#####", "## ##", "##G##", "#S  #", "#####"}));
        // This one leads nowhere.
        QVERIFY(moved(blocksFrom({"S####", "#  G#", "#####"}), {6, {8}})
                == blocksFrom({"#####", "#S G#", "#####"}));
    }

    void aGeneratedMazeIsSparedItsBlocks()
    {
        Maze maze = blocksFrom({"#####", "#S G#", "#####"});
        QCOMPARE(moveEnds(maze, {0, {8}}, EndsFit::SpareTheMaze), std::vector<CellId>{0});
        QVERIFY(maze == blocksFrom({"#####", "#S G#", "#####"}));
    }

    void openingsTurnWithTheirCells()
    {
        using enum Clip::Turn;
        const Maze maze = generate(Grid::create({"square", 5, 5}), {});
        QVERIFY(turnedWhole(maze, FlipLeftRight).openings()
                == (std::set<Wall>{{4, North}, {20, South}}));
        QVERIFY(turnedWhole(maze, Clockwise).openings() == (std::set<Wall>{{4, East}, {20, West}}));
        QVERIFY(turnedWhole(turnedWhole(maze, FlipTopBottom), FlipTopBottom) == maze);
    }

    void anEndCarriedToTheBorderGetsAnOpening()
    {
        Maze maze(Grid::create({"square", 5, 5}), Maze::Fill::Full);
        maze = moved(maze, {1, {12}});
        Clip(maze, cellsInside(maze.grid(), {{1, 0}, {3, 0}, {3, 3}, {1, 3}})).paste(maze, {3, 1});
        QVERIFY(maze.openings() == (std::set<Wall>{{19, East}}));
    }
};

MAZEWRIGHT_SUITE(MoveEndsTest)

} // namespace mazewright

#include "moveendstest.moc"
