#include "analysis/statistics.h"
#include "design/constrainedrun.h"
#include "design/drawnpath.h"
#include "design/selecting.h"
#include "designchecks.h"
#include "formats/format.h"
#include "maze/distances.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

Recipe anyConstrainedRecipe(bool hasPath)
{
    std::vector<std::string> ids;
    for (const Generator &generator : generators()) {
        if (whyNotConstrain(generator, hasPath).isEmpty())
            ids.emplace_back(generator.id);
    }
    return {.generator = ids[anyNumber(0, int(ids.size()) - 1)], .seed = anySeed()};
}

/// On any grid, perhaps in an outline or woven.
Maze anyGeneratedMaze()
{
    GridPtr grid = anyGrid();
    if (!grid->hasBlocks() && anyNumber(0, 3) == 0)
        grid = withAnyMask(grid);
    RC_PRE(!grid->isMasked() || std::count(grid->mask().begin(), grid->mask().end(), true) > 1);
    return generate(
        grid, {.seed = anySeed(), .weave = grid->type().canWeave() ? 60 * anyNumber(0, 1) : 0});
}

/// Discards the case if too little is left to generate.
Maze generatedAround(const Maze &maze, const Sketch &sketch, const Mask &selection,
                     const Recipe &recipe)
{
    try {
        return generate(Constraints(maze, sketch, selection, recipe));
    } catch (const Error &error) {
        RC_PRE(!std::string_view(error.what()).starts_with("nothing is left"));
        throw;
    }
}

Mask cellsInBox(const Grid &grid, Rect box)
{
    return cellsInside(
        grid, {box.topLeft(), {box.right, box.top}, box.bottomRight(), {box.left, box.bottom}});
}

std::vector<CellId> drawnThrough(const GridPtr &grid, const std::vector<Point> &points)
{
    DrawnPath path(grid, {});
    for (const Point point : points)
        path.drawTowards(point + Point{0.5, 0.5});
    return path.cells();
}

} // namespace

class ConstraintsTest : public QObject
{
    Q_OBJECT

private slots:
    void theDrawnPathIsTheOnlySolution()
    {
        QVERIFY(rc::check([] {
            Maze before = anyGeneratedMaze();
            if (before.grid().isWoven())
                before = Maze(before.grid().withCrossings({}), Maze::Fill::Empty);
            Random random(anySeed());
            const Sketch sketch(before.sharedGrid(), anyPath(before.grid(), random), {});
            RC_PRE(!sketch.path().empty());
            Recipe recipe = anyConstrainedRecipe(true);
            recipe.braid = 100 * anyNumber(0, 1);
            const Maze maze = generatedAround(before, sketch, {}, recipe);

            std::vector<CellId> solution = shortestPath(maze);
            std::erase_if(solution, [&](CellId cell) { return !canBeOnPath(maze.grid(), cell); });
            RC_ASSERT(solution == sketch.path());
            RC_ASSERT(!hasSecondSolution(maze));
            RC_ASSERT(measure(maze).regions == measure(before).regions);
            RC_ASSERT(recipe.braid > 0 || measure(maze).loops() == 0);
        }));
    }

    void onlyTheSelectionChangesAndPerfectStaysPerfect()
    {
        QVERIFY(rc::check([] {
            const Maze before = anyGeneratedMaze();
            Random random(anySeed());
            const Mask selection = anySelection(before.grid(), random);
            const Sketch sketch(before.sharedGrid(), {},
                                anyNumber(0, 1) ? anySelection(before.grid(), random) : Mask());
            const Maze maze =
                generatedAround(before, sketch, selection, anyConstrainedRecipe(false));
            for (CellId cell = 0; cell < selection.size(); ++cell) {
                if (!selection[cell] || sketch.isLocked(cell))
                    RC_ASSERT(isSameCell(before, maze, cell));
            }
            RC_ASSERT(measure(maze).loops() == 0);
            RC_ASSERT(measure(maze).regions == measure(before).regions);
            RC_ASSERT(maze.ends() == before.ends());
        }));
    }

    void lockedCellsSurviveGenerating()
    {
        QVERIFY(rc::check([] {
            const Maze before = anyGeneratedMaze();
            Random random(anySeed());
            const Sketch sketch(before.sharedGrid(), {}, anySelection(before.grid(), random));
            const Maze maze = generatedAround(before, sketch, {}, anyConstrainedRecipe(false));
            for (CellId cell = 0; cell < sketch.locked().size(); ++cell)
                RC_ASSERT(!sketch.isLocked(cell) || isSameCell(before, maze, cell));
            RC_ASSERT(measure(maze).loops() == 0);
            RC_ASSERT(!shortestPath(maze).empty() || shortestPath(before).empty());
        }));
    }

    void aSelectionReallyChangesAndKeepsADrawnPathThroughIt()
    {
        const GridPtr grid = Grid::create({"square", 20, 20});
        const Sketch sketch(grid, drawnThrough(grid, {{0, 10}, {19, 10}}), {});
        const Maze before = generate(Constraints(Maze(grid, Maze::Fill::Full), sketch, {}, {}));
        const Maze maze =
            generate(Constraints(before, sketch, cellsInBox(*grid, {5, 5, 15, 15}), {.seed = 1}));
        QVERIFY(countDifferences(before, maze) > 30);
        QCOMPARE(shortestPath(maze), sketch.path());
        QVERIFY(measure(maze).isPerfect());
    }

    void aStraightPathHidesAmongStraightBranches()
    {
        const GridPtr grid = Grid::create({"square", 40, 40});
        const Sketch sketch(
            grid, drawnThrough(grid, {{0, 0}, {0, 12}, {30, 12}, {30, 25}, {9, 25}, {9, 39}}), {});
        const Maze maze = generate(Constraints(Maze(grid, Maze::Fill::Full), sketch, {}, {}));
        const auto isJunction = [&maze](CellId cell) { return maze.passages(cell).size() > 2; };
        const auto countStraight = [](const Maze &any) {
            int count = 0;
            for (CellId cell = 0; cell < any.grid().cellCount(); ++cell)
                count +=
                    int(any.passages(cell).bits() == 0b0101 || any.passages(cell).bits() == 0b1010);
            return count;
        };
        QVERIFY(std::ranges::count_if(sketch.path(), isJunction) >= std::ssize(sketch.path()) / 12);
        QVERIFY(countStraight(maze) > 1.5 * countStraight(generate(grid, {})));
    }

    void impossibleLocksSayWhatToChange()
    {
        const GridPtr grid = Grid::create({"square", 8, 8});
        const Mask middle = cellsInBox(*grid, {3, 3, 5, 5});
        const Maze full(grid, Maze::Fill::Full);
        const Maze empty(grid, Maze::Fill::Empty);
        const std::vector<CellId> across = drawnThrough(grid, {{0, 3}, {7, 3}});
        const auto errorFor = [](const Maze &maze, const Sketch &sketch, const Recipe &recipe) {
            return errorOf([&] { generate(Constraints(maze, sketch, {}, recipe)); });
        };
        VERIFY_CONTAINS(errorFor(full, {grid, {}, middle}, {}), "cut cell 3,3 off");
        Mask ring = cellsInBox(*grid, {3, 3, 6, 6});
        ring[grid->cellAt({4, 4})] = false;
        VERIFY_CONTAINS(errorFor(empty, {grid, {}, ring}, {}), "form a loop");
        QCOMPARE(errorFor(empty, {grid, {}, ring}, {.braid = 1}), "");
        VERIFY_CONTAINS(errorFor(empty, {grid, across, ring}, {.braid = 1}), "second way");
        VERIFY_CONTAINS(errorFor(full, {grid, across, middle}, {}), "locked wall at 3,3");
        VERIFY_CONTAINS(errorFor(full, {grid, {}, Mask(64, true)}, {}), "unlock some cells");
        VERIFY_CONTAINS(errorFor(full, {grid, across, {}}, {.generator = "eller"}),
                        "another generator");
    }

    void thePenStopsAtItsOwnLineAndGoingBackShortensIt()
    {
        const GridPtr grid = Grid::create({"square", 9, 9});
        QCOMPARE(drawnThrough(grid, {{0, 2}, {4, 2}, {4, 0}, {2, 0}, {2, 6}}).back(),
                 grid->cellAt({2, 1}));
        QCOMPARE(drawnThrough(grid, {{0, 2}, {6, 2}, {3, 2}}),
                 drawnThrough(grid, {{0, 2}, {3, 2}}));
    }

    void aSketchIsSavedWithItsMaze()
    {
        QVERIFY(rc::check([] {
            Puzzle puzzle{anyGeneratedMaze()};
            Random random(anySeed());
            const GridPtr &grid = puzzle.maze.sharedGrid();
            const std::vector<CellId> path = anyPath(*grid, random);
            puzzle.sketch = Sketch(grid, path, anySelection(*grid, random));
            puzzle.look.fillsSolution = true;
            Notes notes;
            const Source file(nativeFormat().write(puzzle, {}, notes));
            RC_ASSERT(nativeFormat().read(file, {}, notes) == puzzle);
        }));
    }
};

MAZEWRIGHT_SUITE(ConstraintsTest)

} // namespace mazewright

#include "constraintstest.moc"
