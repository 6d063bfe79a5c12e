#include "analysis/statistics.h"
#include "generators/generatorrun.h"
#include "reshape/blocklattice.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

Recipe northWestEast(int eastPercent, const char *mode, std::uint64_t seed = 1)
{
    return {"north-west-east", {{"east", std::to_string(eastPercent)}, {"mode", mode}}, seed};
}

Maze withoutEnds(const GridPtr &grid, const Recipe &recipe)
{
    GeneratorRun run(grid, recipe);
    run.finish();
    return run.maze();
}

} // namespace

class NorthWestEastTest : public QObject
{
    Q_OBJECT

private slots:
    void theModeDecidesBetweenLoopsAndRegions()
    {
        const GridPtr grid = Grid::create({"square", 30, 30});
        QVERIFY(measure(generate(grid, northWestEast(0, "extra"))).isPerfect());

        const Statistics extra = measure(generate(grid, northWestEast(30, "extra")));
        QCOMPARE(extra.regions, 1);
        QVERIFY(extra.loops() > 0);
        QVERIFY(measure(generate(grid, northWestEast(30, "instead"))).regions > 1);
    }

    void aCellsChoiceDoesNotDependOnTheSizeOfTheGrid()
    {
        const Maze small = generate(Grid::create({"square", 10, 10}), northWestEast(30, "extra"));
        const Maze large = generate(Grid::create({"square", 25, 15}), northWestEast(30, "extra"));
        for (int y = 0; y < 9; ++y) {
            for (int x = 0; x < 9; ++x)
                QVERIFY(small.passages(y * 10 + x) == large.passages(y * 25 + x));
        }
    }

    void blocksShowTheSameMazeAsThinWalls()
    {
        QVERIFY(rc::check([] {
            const GridPtr tiles = anyGrid("blocks", 24);
            Recipe recipe =
                northWestEast(anyNumber(0, 100), anyNumber(0, 1) ? "extra" : "instead", anySeed());
            recipe.braid = anyNumber(0, 1) ? 0 : anyNumber(1, 100);
            const Maze thin = withoutEnds(cellGridOf(*tiles), recipe);
            RC_ASSERT(withoutEnds(tiles, recipe) == BlockProjection::project(thin, tiles));
        }));
    }

    void blocksAreBuiltInThreePhases()
    {
        constexpr int tiles = 11 * 9;
        constexpr int cells = 5 * 4;
        GeneratorRun run(Grid::create({"blocks", 11, 9}), northWestEast(0, "extra"));
        const auto helpers = [&run] {
            return std::ranges::count(run.overlay().marks, Mark::Helper);
        };
        const auto walls = [&run] { return tiles - measure(run.maze()).cells; };
        // A perfect maze has one passage fewer than it has cells.
        constexpr int gaps = cells - 1;

        run.advance(tiles - cells);
        QCOMPARE(run.counter(Counter::Phase), 1U);
        QCOMPARE(helpers(), tiles - cells);
        QCOMPARE(walls(), 0);

        run.advance(tiles - cells - gaps);
        QCOMPARE(run.counter(Counter::Phase), 2U);
        QCOMPARE(helpers(), gaps);
        QCOMPARE(walls(), tiles - cells - gaps);

        run.advance(gaps);
        QCOMPARE(run.counter(Counter::Phase), 3U);
        QCOMPARE(helpers(), 0);
        QCOMPARE(walls(), tiles - cells - gaps);
    }
};

MAZEWRIGHT_SUITE(NorthWestEastTest)

} // namespace mazewright

#include "northwesteasttest.moc"
