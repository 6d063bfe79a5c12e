#include "run/timeline.h"

#include "generators/generatorrun.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// Jumps about, and compares each stop with a fresh run that went straight there.
void checkSeeking(const Timeline::Starter &start)
{
    Timeline timeline(start, anyNumber(0, 1) ? anyNumber(1, 200) : Timeline::DefaultJournalEntries);
    for (int jump = 0; jump < 6; ++jump) {
        const auto target = std::uint64_t(anyNumber(0, 150));
        const auto effort = std::uint64_t(anyNumber(5, 100));
        while (!timeline.seek(target, effort)) {
        }
        timeline.takeChanges();

        const std::unique_ptr<Run> straight = start();
        straight->advance(target);
        straight->takeChanges();
        RC_ASSERT(timeline.isAtEnd() == straight->isFinished());
        RC_ASSERT(timeline.run().maze() == straight->maze());
        RC_ASSERT(timeline.run().overlay() == straight->overlay());
    }
}

} // namespace

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGeneratorCanBeScrubbed()
    {
        for (const Generator &generator : generators()) {
            QVERIFY(rc::check(std::string(generator.id), [&] {
                const GridPtr grid = anyGrid(9);
                if (!generator.whyNot(*grid).isEmpty())
                    return;
                const Recipe recipe{.generator = std::string(generator.id),
                                    .seed = anySeed(),
                                    .braid = anyNumber(0, 100)};
                checkSeeking([&] { return std::make_unique<GeneratorRun>(grid, recipe); });
            }));
        }
    }

    void everySolverCanBeScrubbed()
    {
        for (const Solver &solver : solvers()) {
            QVERIFY(rc::check(std::string(solver.id), [&] {
                const Maze maze = anyMaze(anyGrid(9));
                const SolverChoice choice{.id = std::string(solver.id)};
                if (!whyNotSolve(maze, choice).isEmpty())
                    return;
                checkSeeking([&] {
                    return std::make_unique<SolverRun>(maze, choice, SolverRun::Audience::Watching);
                });
            }));
        }
    }

    void aStepReportsEveryCellThatItChanged()
    {
        for (const char *id : {"square", "blocks"}) {
            const GridPtr grid = Grid::create({id, 9, 7});
            Timeline timeline([&] { return std::make_unique<GeneratorRun>(grid, Recipe()); });
            timeline.takeChanges();
            while (!timeline.isAtEnd()) {
                const Maze maze = timeline.run().maze();
                const Overlay overlay = timeline.run().overlay();
                timeline.seek(timeline.position() + 1);
                const ChangeSet changes = timeline.takeChanges();
                QVERIFY(!changes.isEverything());
                for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                    const Run &run = timeline.run();
                    if (run.overlay().marks[cell] != overlay.marks[cell]
                        || run.maze().isSolid(cell) != maze.isSolid(cell))
                        QVERIFY(std::ranges::count(changes.cells(), cell) > 0);
                }
            }
        }
    }

    void theJournalForgetsItsOldestSteps()
    {
        Journal journal(10);
        for (int step = 0; step < 100; ++step) {
            journal.record({Journal::Target::Mark, 0, 1});
            journal.record({Journal::Target::Current, 0, 0});
        }
        QCOMPARE(journal.size(), 10U);
        QCOMPARE(journal.undoableSteps(), 5U);
    }

    void aSeriesStaysEvenlySpacedInBoundedMemory()
    {
        StepSeries series;
        while (series.nextStep() < 1'000'000)
            series.add(std::uint32_t(series.nextStep()));
        QVERIFY(series.samples().size() <= 1024);
        for (std::size_t index = 0; index < series.samples().size(); ++index)
            QCOMPARE(series.samples()[index], index * series.spacing());
    }
};

MAZEWRIGHT_SUITE(TimelineTest)

} // namespace mazewright

#include "timelinetest.moc"
