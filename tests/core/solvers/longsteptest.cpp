#include "generators/generatorrun.h"
#include "run/longlists.h"
#include "run/timeline.h"
#include "solvers/solverrun.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// More cells than one call of Run::advance() may work on.
GridPtr largeGrid()
{
    return Grid::create({"square", 300, 300});
}

class ShuffleRun final : public Run
{
public:
    ShuffleRun(std::vector<int> &items, Random &random)
        : Run(Maze(Grid::create({}), Maze::Fill::Full))
    {
        addStage(shuffleList(board(), items, random));
    }
};

} // namespace

class LongStepTest : public QObject
{
    Q_OBJECT

private slots:
    void aLongStepIsSpreadOverSeveralCalls()
    {
        for (const char *id : {"kruskal", "origin-shift"}) {
            GeneratorRun run(largeGrid(), {.generator = id});
            run.advance(1);
            QVERIFY(run.isInMidStep());
            QCOMPARE(run.steps(), 0U);
            while (run.isInMidStep())
                run.advance(1);
            QCOMPARE(run.steps(), 1U);
        }
    }

    void aJumpAcrossOpenGroundIsSpreadOverSeveralCalls()
    {
        Maze maze(Grid::create({"blocks", 300, 300}), Maze::Fill::Empty);
        maze.setEnds({0, {maze.grid().cellCount() - 1}});
        SolverRun run(maze, {.id = "jump-point"});
        run.advance(1);
        QVERIFY(run.isInMidStep());
        run.finish();
        QCOMPARE(run.result().cost, 2.0 * 299);
    }

    void interruptionsChangeNoMaze()
    {
        const Recipe recipe{.generator = "kruskal", .seed = 5, .braid = 50};
        GeneratorRun run(largeGrid(), recipe);
        while (!run.isFinished())
            run.advance(7);
        QVERIFY(run.result() == generate(largeGrid(), recipe));
    }

    void everySolverFindsAPathThatTakesSeveralCallsToTrace()
    {
        // One corridor, winding through every cell.
        Maze maze(largeGrid(), Maze::Fill::Empty);
        const int columns = maze.grid().columns();
        for (CellId cell = 0; cell + columns < maze.grid().cellCount(); ++cell) {
            const auto [x, y] = maze.grid().position(cell);
            maze.setOpen({cell, South}, x == (y % 2 == 0 ? columns - 1 : 0));
        }
        maze.setEnds({0, {maze.grid().cellCount() - columns}});

        for (const Solver &solver : solvers()) {
            // IDA* would start again for every other cell, and reach its limit.
            if (!solver.whyNot(maze).isEmpty() || solver.id == "ida-star")
                continue;
            const Solution solution = solve(maze, {.id = std::string(solver.id)});
            QVERIFY2(solution.path.size() == maze.grid().cellCount(), solver.id.data());
            QCOMPARE(solution.cost, double(solution.moves()));
        }
    }

    void aTimelineGoesBackOverAnInterruptedStep()
    {
        const auto start = [] {
            return std::make_unique<GeneratorRun>(largeGrid(), Recipe{.generator = "origin-shift"});
        };
        Timeline timeline(start);
        QVERIFY(!timeline.seek(5, 1000));
        QCOMPARE(timeline.position(), 0U);
        QVERIFY(timeline.seek(5));

        for (const std::uint64_t target : {3, 1, 0}) {
            const auto straight = start();
            while (straight->steps() < target)
                straight->advance(1);
            QVERIFY(timeline.seek(target));
            QVERIFY(timeline.run().maze() == straight->maze());
            QVERIFY(timeline.run().overlay() == straight->overlay());
        }
    }

    void aShuffleInSlicesIsTheUsualShuffle()
    {
        std::vector<int> sliced(100'000);
        std::iota(sliced.begin(), sliced.end(), 0);
        std::vector<int> whole = sliced;
        Random(3).shuffle(whole);
        Random random(3);
        ShuffleRun(sliced, random).finish();
        QVERIFY(sliced == whole);
    }

    void onlyRandomWalksAreExpectedToTakeLong()
    {
        for (const Generator &generator : generators()) {
            const bool coversByChance =
                generator.id == "aldous-broder" || generator.id == "origin-shift";
            QCOMPARE(generator.expectedSeconds(4096 * 4096) > 8, coversByChance);
            QCOMPARE_LT(generator.expectedSeconds(600, gridTypes().front()), 0.01);
        }
    }
};

MAZEWRIGHT_SUITE(LongStepTest)

} // namespace mazewright

#include "longsteptest.moc"
