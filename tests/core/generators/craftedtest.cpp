#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "design/constrainedrun.h"
#include "generators/swaptree.h"
#include "maze/distances.h"
#include "puzzlefigures.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

Maze crafted(const GridPtr &grid, Recipe recipe = {})
{
    recipe.generator = "crafted";
    return generate(grid, recipe);
}

/// The promises that a maze breaks; empty if it keeps them all.
QString faultsOf(const Maze &maze, int leastForks)
{
    const PuzzleFigures figures(maze);
    QStringList faults;
    const auto expect = [&faults](bool holds, const char *what, int value) {
        if (!holds)
            faults.append(QString("%1 %2").arg(value).arg(what));
    };
    expect(measure(maze).isPerfect(), "loops", int(measure(maze).loops()));
    expect(figures.forks >= leastForks, "forks", figures.forks);
    expect(figures.partsVisited >= figures.parts - 2, "parts", figures.partsVisited);
    expect(100 * figures.solutionOnBorder <= 15 * figures.solution, "on the border",
           figures.solutionOnBorder);
    expect(5 * figures.deadEnds <= figures.cells, "dead ends", figures.deadEnds);
    expect(figures.longNearGoal > 0, "long branches near the goal", figures.longNearGoal);
    return faults.isEmpty() ? "" : maze.grid().spec().id.c_str() + (": " + faults.join(", "));
}

Mask lockedBox(const Grid &grid, Position first, Position last)
{
    Mask locked(grid.cellCount());
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            locked[grid.cellAt({x, y})] = true;
    }
    return locked;
}

} // namespace

class CraftedTest : public QObject
{
    Q_OBJECT

private slots:
    void aPageHasItsForks()
    {
        for (const auto &[columns, rows, forks] :
             {std::array{15, 20, 25}, {24, 32, 35}, {40, 50, 45}}) {
            QCOMPARE(faultsOf(crafted(Grid::create({"square", columns, rows})), forks), "");
        }
    }

    void everyGridAndOutlineHasTwiceTheBacktrackersForks()
    {
        for (const GridType &type : gridTypes()) {
            for (const double hole : {-1.0, 0.3}) {
                const GridPtr grid = gridWithCells(type, 500, hole);
                const int least = std::max(20, 2 * PuzzleFigures(generate(grid, {})).forks);
                QCOMPARE(faultsOf(crafted(grid), least), "");
            }
        }
    }

    void itCraftsForTheEndsThatTheMazeGets()
    {
        for (const auto &placement : endsPlacements()) {
            // That one also changes walls.
            if (placement.value == EndsPlacement::Contest)
                continue;
            for (const GridSpec &spec : {GridSpec{"square", 15, 20}, GridSpec{"blocks", 31, 41}})
                QCOMPARE(faultsOf(crafted(Grid::create(spec), {.ends = placement.value}), 25), "");
        }
    }

    void aWeaveIsCraftedToo()
    {
        const Maze maze = crafted(Grid::create({"square", 22, 24}), {.weave = 50});
        QVERIFY(maze.grid().isWoven());
        QCOMPARE(faultsOf(maze, 20), "");
    }

    void itCraftsTheWholeMazeAroundLocks()
    {
        for (const GridSpec &spec : {GridSpec{"square", 22, 24}, GridSpec{"blocks", 45, 49}}) {
            const Maze before = generate(Grid::create(spec), {.seed = 3});
            const Mask locked = lockedBox(before.grid(), {8, 8}, {14, 14});
            const Maze maze = generate(Constraints(before, Sketch(before.sharedGrid(), {}, locked),
                                                   {}, {.generator = "crafted"}));
            QCOMPARE(faultsOf(maze, 30), "");
            for (CellId cell = 0; cell < before.grid().cellCount(); ++cell) {
                QVERIFY(!locked[cell] || maze.isSolid(cell) == before.isSolid(cell));
                QVERIFY(!locked[cell] || before.grid().hasBlocks()
                        || maze.passages(cell) == before.passages(cell));
            }
        }
    }

    void aDrawnSolutionStaysAndGainsForks()
    {
        const Maze before = crafted(Grid::create({"square", 22, 24}), {.seed = 3});
        const Sketch sketch(before.sharedGrid(), shortestPath(before), {});
        const Maze plain = generate(Constraints(before, sketch, {}, {}));
        const Maze maze = generate(Constraints(before, sketch, {}, {.generator = "crafted"}));
        QVERIFY(shortestPath(maze) == sketch.path());
        QCOMPARE_GE(PuzzleFigures(maze).forks, std::max(20, 3 * PuzzleFigures(plain).forks / 2));
    }

    void theDialsSetTheForksAndTheLength()
    {
        const GridPtr grid = Grid::create({"square", 15, 20});
        int fewer = -1;
        for (const char *trickiness : {"0", "30", "60"}) {
            const PuzzleFigures figures(crafted(grid, {.options = {{"trickiness", trickiness}}}));
            QCOMPARE_GT(figures.forks, std::exchange(fewer, figures.forks + 5));
        }
        for (const int length : {15, 35, 55}) {
            const PuzzleFigures figures(
                crafted(grid, {.options = {{"length", std::to_string(length)}}}));
            QCOMPARE_LE(std::abs(figures.solution - 3 * length), 6);
        }
    }

    void onceCarvedItIsPerfectAfterEveryStepAndShowsItsSolution()
    {
        GeneratorRun run(Grid::create({"hex", 9, 8}), {.generator = "crafted"});
        int swapsSeen = 0;
        for (; !run.isFinished(); run.advance(1)) {
            if (run.counter(Counter::Tries) == 0)
                continue;
            ++swapsSeen;
            QVERIFY(measure(run.maze()).isPerfect());
            const std::vector<CellId> solution = shortestPath(run.finishingWork()());
            QCOMPARE(std::ranges::count(run.overlay().marks, Mark::Trail), std::ssize(solution));
            for (const CellId cell : solution)
                QVERIFY(run.overlay().marks[cell] == Mark::Trail);
        }
        QCOMPARE_GT(swapsSeen, 10);
    }

    void aTreeKeepsTheFiguresThatItWouldCountAfresh()
    {
        QVERIFY(rc::check([] {
            Random random(anySeed());
            std::optional<Maze> maze = solvableCellsOf(generate(anyGrid(), {.seed = anySeed()}));
            if (!maze)
                return;
            SwapTree tree(*maze);
            for (int turn = 0; turn < 40; ++turn) {
                const CellId cell = random.below(maze->grid().cellCount());
                const SideSet shut = maze->grid().innerSides(cell) - maze->passages(cell);
                if (shut.isEmpty())
                    continue;
                const Wall opened{cell, shut.at(int(random.below(shut.size())))};
                const std::span<const Wall> loop = tree.findLoop(opened, 10'000);
                const Swap swap{opened, loop[random.below(std::uint32_t(loop.size()))]};
                const int deadEnds = tree.figures().deadEnds + tree.deadEndsAddedBy(swap);
                tree.apply(swap);
                RC_ASSERT(tree.figures().deadEnds == deadEnds);
                if (random.coin()) {
                    tree.undo();
                } else {
                    maze->setOpen(swap.opened, true);
                    maze->setOpen(swap.shut, false);
                }
            }
            RC_ASSERT(tree.figures() == SwapTree(*maze).figures());
            RC_ASSERT(tree.figures().forks == PuzzleFigures(*maze).forks);
        }));
    }

    void aHugeGridIsLeftAsCarvedAndItSaysSo()
    {
        const Generator &generator = *findById(generators(), "crafted");
        const auto caveat = [&generator](const GridSpec &spec) {
            QString all;
            for (const Text &text : generator.caveatsFor(*Grid::create(spec), 0))
                all += QString::fromStdString(text.toString());
            return all;
        };
        QCOMPARE(caveat({"square", 100, 100}), "");
        QCOMPARE(caveat({"blocks", 201, 201}), "");
        VERIFY_CONTAINS(caveat({"square", 101, 100}), "fewer forks");
        VERIFY_CONTAINS(caveat({"square", 320, 320}), "too large to craft");
        const GridPtr huge = Grid::create({"square", 320, 320});
        QVERIFY(crafted(huge) == generate(huge, {}));
    }
};

MAZEWRIGHT_SUITE(CraftedTest)

} // namespace mazewright

#include "craftedtest.moc"
