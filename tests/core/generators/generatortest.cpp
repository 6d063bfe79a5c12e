#include "../anyoptions.h"
#include "../marksshown.h"
#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "generators/generatorrun.h"
#include "reshape/blocklattice.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// Checks the property for every generator on every kind of grid that it is offered for, with any
/// of its options.
bool holdsForEveryGenerator(
    const std::function<void(const Generator &, const GridPtr &, const Recipe &)> &property)
{
    bool holds = true;
    for (const Generator &generator : generators()) {
        for (const GridType &type : gridTypes()) {
            if (!generator.whyNot(type).isEmpty())
                continue;
            holds &= rc::check(std::string(generator.id) + " on " + std::string(type.id), [&] {
                property(generator, anyGrid(type.id),
                         {.generator = std::string(generator.id),
                          .options = anyOptions(generator.options),
                          .seed = anySeed()});
            });
        }
    }
    return holds;
}

std::int64_t pieceCount(const GridPtr &grid)
{
    return measure(Maze(grid, Maze::Fill::Empty)).regions;
}

/// Runs a generator around the passages that a maze already has.
class RunAroundPassages final : public Run
{
public:
    RunAroundPassages(const Generator &generator, Maze maze, const Recipe &recipe)
        : Run(std::move(maze))
        , m_random(recipe.seed)
    {
        const auto withEnds = [this] {
            Maze finished = board().maze();
            finished.setEnds(generate(finished.sharedGrid(), {}).ends());
            return finished;
        };
        addStage(generator.start({board(), m_random, recipe.seed, true, nullptr, withEnds},
                                 OptionValues(generator.options, recipe.options)));
    }

private:
    Random m_random;
};

/// A perfect maze with many of its passages shut again.
Maze anyForest(const GridPtr &grid)
{
    Maze forest = generate(grid, {.generator = "kruskal", .seed = anySeed()});
    Random random(anySeed());
    const int shutPercent = anyNumber(10, 70);
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        for (const Side side : forest.passages(cell))
            forest.setOpen({cell, side}, !random.chance(shutPercent));
    }
    return forest;
}

/// The dead ends that have a wall to open, counted on the cells of a thin-walled or block maze.
int openableDeadEnds(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const GridPtr cells = grid.hasBlocks() ? cellGridOf(grid) : maze.sharedGrid();
    int count = 0;
    for (CellId cell = 0; cell < cells->cellCount(); ++cell) {
        const CellId place = grid.hasBlocks() ? grid.cellAt(tileOf(cells->position(cell))) : cell;
        count += int(maze.passages(place).size() == 1 && cells->innerSides(cell).size() > 1);
    }
    return count;
}

bool keepsPassagesOf(const Maze &maze, const Maze &earlier)
{
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        if (!(earlier.passages(cell) - maze.passages(cell)).isEmpty())
            return false;
    }
    return true;
}

bool hasPillar(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        int freeSides = 0;
        for (const Side side : grid.innerSides(tile))
            freeSides += int(blocks.isFree(grid.neighbour({tile, side})));
        if (blocks.isSolid(tile) && freeSides == 4)
            return true;
    }
    return false;
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void perfectGeneratorsMakePerfectMazes()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &generator, const GridPtr &grid, const Recipe &recipe) {
                const Maze maze = generate(grid, recipe);
                RC_ASSERT(maze.isFree(maze.ends().start) && maze.isFree(maze.ends().goals.at(0)));
                if (generator.perfect)
                    RC_ASSERT(measure(maze).isPerfect());
            }));
    }

    void everyPieceOfAMaskGetsItsOwnTree()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &generator, const GridPtr &whole, const Recipe &recipe) {
                const GridPtr grid = withAnyMask(whole);
                if (!generator.whyNot(*grid).isEmpty()) {
                    RC_ASSERT_THROWS_AS(generate(grid, recipe), Error);
                    return;
                }
                const Statistics statistics = measure(generate(grid, recipe));
                if (generator.start)
                    RC_ASSERT(!grid->isMasked()
                              || statistics.regions
                                     == pieceCount(grid->hasBlocks() ? cellGridOf(*grid) : grid));
                if (generator.perfect)
                    RC_ASSERT(statistics.loops() == 0);
            }));
    }

    void fixedPassagesStayOpenInAPerfectMaze()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &generator, const GridPtr &whole, const Recipe &recipe) {
                if (generator.needs != Generator::Needs::Nothing || whole->hasBlocks())
                    return;
                const GridPtr grid = anyNumber(0, 1) ? withAnyMask(whole) : whole;
                const Maze forest = anyForest(grid);
                RunAroundPassages run(generator, forest, recipe);
                run.finish();
                const Statistics statistics = measure(run.maze());
                RC_ASSERT(keepsPassagesOf(run.maze(), forest));
                RC_ASSERT(statistics.regions == pieceCount(grid));
                RC_ASSERT(statistics.loops() == 0);
                RC_ASSERT(run.counter(Counter::Carved) == statistics.cells);
            }));
    }

    void noWorkingMarkIsLeftAtTheEnd()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &, const GridPtr &grid, const Recipe &recipe) {
                GeneratorRun run(grid, recipe);
                run.finish();
                RC_ASSERT(std::ranges::all_of(run.overlay().marks, [](Mark mark) {
                    return mark == Mark::None || mark == Mark::Visited;
                }));
            }));
    }

    void theMarksShownAreTheMarksDeclared()
    {
        for (const Generator &generator : generators()) {
            std::set<Mark> shown;
            for (const GridSpec &spec : {GridSpec{"square", 8, 8}, GridSpec{"blocks", 61, 15}}) {
                const GridPtr grid = Grid::create(spec);
                if (!generator.whyNot(*grid).isEmpty())
                    continue;
                GeneratorRun run(grid,
                                 {.generator = std::string(generator.id), .seed = 1, .braid = 50});
                collectMarksShown(run, shown);
            }
            QVERIFY2(shown == std::set(generator.marks.begin(), generator.marks.end()),
                     generator.id.data());
        }
    }

    void braidingOpensItsShareOfTheDeadEnds()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &generator, const GridPtr &grid, Recipe recipe) {
                const Maze plain = generate(grid, recipe);
                recipe.braid = anyNumber(0, 1) ? 100 : anyNumber(1, 99);
                if (!generator.braids) {
                    RC_ASSERT(generate(grid, recipe) == plain);
                    return;
                }
                // Before the ends are placed, since an entrance gives a block's dead end a way out.
                const auto deadEndsWith = [&](int braid) {
                    recipe.braid = braid;
                    GeneratorRun run(grid, recipe);
                    run.finish();
                    run.takeChanges();
                    return std::pair(openableDeadEnds(run.maze()), run.maze());
                };
                const int percent = recipe.braid;
                const auto [before, unbraided] = deadEndsWith(0);
                const auto [after, braided] = deadEndsWith(percent);
                const int wanted = (before * percent + 50) / 100;
                RC_ASSERT(before - after == wanted || before - after == wanted + 1);
                RC_ASSERT(keepsPassagesOf(braided, unbraided));
            }));
    }

    void aBraidMustBeAPercentage()
    {
        for (const int braid : {-1, 101}) {
            VERIFY_CONTAINS(errorOf([braid] { generate(Grid::create({}), {.braid = braid}); }),
                            "from 0 to 100");
        }
    }

    void roomsAreJoinedAndHaveNoPillars()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Maze maze =
                generate(Grid::create({"blocks", 41, 31}), {.generator = "rooms", .seed = seed});
            QCOMPARE(measure(maze).regions, 1);
            QVERIFY(measure(maze).loops() > 0);
            QVERIFY(!hasPillar(maze));
        }
    }

    void cavesAreOneRegionAtAnySize()
    {
        const Generator &caves = *findById(generators(), "caves");
        QVERIFY(rc::check([&] {
            const Recipe recipe{"caves", anyOptions(caves.options), anySeed()};
            RC_ASSERT(measure(generate(anyGrid("blocks", 50), recipe)).regions == 1);
        }));
    }

    void cavesFollowAMask()
    {
        // Two halves, parted by a masked column.
        const GridPtr whole = Grid::create({"blocks", 61, 30});
        Mask mask(whole->cellCount(), true);
        for (int y = 0; y < whole->rows(); ++y)
            mask[whole->cellAt({30, y})] = false;
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QCOMPARE(measure(generate(whole->withMask(mask), {"caves", {}, seed})).regions, 2);
    }

    void originShiftIsPerfectAfterEveryStep()
    {
        GeneratorRun run(Grid::create({"hex", 6, 5}), {.generator = "origin-shift"});
        while (!run.isFinished()) {
            run.advance(1);
            QVERIFY(measure(run.maze()).isPerfect());
        }
    }

    void steppingAndFullSpeedGiveTheSameMaze()
    {
        QVERIFY(holdsForEveryGenerator(
            [](const Generator &, const GridPtr &grid, const Recipe &recipe) {
                GeneratorRun run(grid, recipe);
                Journal journal(1000);
                while (!run.isFinished())
                    run.advance(1, &journal);
                RC_ASSERT(run.result() == generate(grid, recipe));
            }));
    }

    void theStandardEndsAreTheCornersWithTheBorderOpen()
    {
        const Maze thin = generate(Grid::create({"square", 30, 20}), {});
        QVERIFY(thin.ends() == Ends({0, {599}}));
        QVERIFY(thin.openings() == std::set<Wall>({{0, North}, {599, South}}));

        const Maze blocks = generate(Grid::create({"blocks", 10, 8}), {});
        QVERIFY(blocks.grid().position(blocks.ends().start) == Position({1, 0}));
        QVERIFY(blocks.grid().position(blocks.ends().goals.at(0)) == Position({7, 7}));
    }

    void theBacktrackerCountsCellsAndStack()
    {
        GeneratorRun run(Grid::create({"square", 5, 1}), {});
        run.advance(5);
        QCOMPARE(run.counter(Counter::Carved), 5U);
        QCOMPARE(run.counter(Counter::StackDepth), 5U);
        run.advance(2);
        QCOMPARE(run.counter(Counter::StackDepth), 3U);
        QCOMPARE(run.overlay().current, 2U);
        QVERIFY(run.overlay().marks[1] == Mark::Stack && run.overlay().marks[3] == Mark::Visited);
    }

    void smallCavesDoNotSiltUp()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QVERIFY(measure(generate(Grid::create({"blocks", 8, 8}),
                                     {.generator = "caves", .seed = seed}))
                        .cells
                    >= 12);
    }

    void aCancelledRunStops()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, generate(Grid::create({}), {}, progress));
    }
};

MAZEWRIGHT_SUITE(GeneratorTest)

} // namespace mazewright

#include "generatortest.moc"
