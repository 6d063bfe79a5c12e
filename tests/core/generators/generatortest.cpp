#include "arbitrary.h"
#include "generatorrun.h"
#include "statistics.h"
#include "suite.h"

namespace mazewright {
namespace {

/// Checks the property for every generator on every kind of grid that it is offered for.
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
                         {.generator = std::string(generator.id), .seed = anySeed()});
            });
        }
    }
    return holds;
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
