#include "base/catalogue.h"
#include "playback/racemodel.h"
#include "playback/samples.h"
#include "playback/surveyjob.h"
#include "support/arbitrary.h"
#include "support/suite.h"
#include "workbench/workbench.h"

#include <QAbstractItemModelTester>

namespace mazewright {
namespace {

Solution sampleSolvedBy(const char *sample, const char *solver)
{
    return solve(findById(samples(), sample)->load().maze, {solver});
}

bool reaches(const Playback &playback, Playback::State state)
{
    return QTest::qWaitFor([&] { return playback.state() == state; }, 60'000);
}

bool arrivesAt(Playback &playback, std::uint64_t position)
{
    playback.seek(position);
    return QTest::qWaitFor(
        [&] {
            return std::ranges::all_of(playback.lanes(), [&](const auto &lane) {
                return lane->timeline()->position() == position
                       || (lane->isAtEnd() && lane->timeline()->position() < position);
            });
        },
        60'000);
}

} // namespace

class RaceTest : public QObject
{
    Q_OBJECT

private slots:
    void eachSampleTeachesItsLesson()
    {
        QVERIFY(sampleSolvedBy("island", "wall-follower").outcome == Outcome::GaveUp);
        QVERIFY(sampleSolvedBy("island", "tremaux").isFound());
        QVERIFY(sampleSolvedBy("greedy-trap", "greedy").moves()
                > 2 * sampleSolvedBy("greedy-trap", "astar").moves());
        QVERIFY(sampleSolvedBy("swamp", "dijkstra").moves()
                > sampleSolvedBy("swamp", "bfs").moves());
        QVERIFY(2 * sampleSolvedBy("swamp", "dijkstra").cost < sampleSolvedBy("swamp", "bfs").cost);
        QVERIFY(5 * sampleSolvedBy("open-rooms", "jump-point").expanded
                < sampleSolvedBy("open-rooms", "bfs").expanded);
        QVERIFY(sampleSolvedBy("walled-in", "bfs").outcome == Outcome::NoPath);
        for (const Sample &sample : samples()) {
            const Puzzle puzzle = sample.load();
            if (sample.kind == Sample::Kind::Puzzle) {
                QVERIFY(solve(puzzle.maze, {"bfs"}).isFound());
                continue;
            }
            QVERIFY(puzzle.comparison && puzzle.comparison->views.size() >= 2);
            for (const Comparison::View &view : puzzle.comparison->views)
                QVERIFY(whyNotSolve(puzzle.maze, view.solver).isEmpty());
        }
    }

    void aLargeMazeOfBlocksIsShownAsItIsAtFullSpeed()
    {
        for (const char *generator : {"backtracker", "kruskal"}) {
            MazeDocument document({generate(Grid::create({}), {})});
            Workbench bench(document);
            const GridSpec grid{"blocks", 701, 701};
            const Recipe recipe{.generator = generator, .seed = 1};
            bench.settings.set({.grid = grid, .recipe = recipe, .keepsSeed = true});
            bench.playback.setSpeed(Playback::FullSpeed);
            connect(&bench.playback, &Playback::moved, this, [&playback = bench.playback] {
                if (playback.position() > 0 && playback.state() == Playback::State::Playing)
                    playback.pause();
            });
            bench.generation.generate();
            QVERIFY(reaches(bench.playback, Playback::State::Paused));

            Timeline unwatched(
                [&] { return std::make_unique<GeneratorRun>(Grid::create(grid), recipe); });
            while (!unwatched.seek(bench.playback.position(), Run::WorkPerAdvance)) {
            }
            unwatched.takeChanges();
            const Figure shown = bench.playback.lanes().front()->figure();
            QVERIFY(shown.maze == unwatched.run().maze());
            QVERIFY(shown.overlay->marks == unwatched.run().overlay().marks);
        }
    }

    void anEditRerunsTheSolversUpToTheirStep()
    {
        MazeDocument document({generate(Grid::create({}), {})});
        Workbench bench(document);
        bench.race.compare({{"bfs"}, {"astar"}});
        QVERIFY(arrivesAt(bench.playback, 40));
        bench.document.edit("open", [](MazeEditor &editor) {
            for (CellId cell = 0; cell < 10; ++cell)
                editor.setOpen({cell, East}, true);
        });
        for (const SolverLane *lane : bench.race.lanes()) {
            QTRY_COMPARE(lane->expanded(), 40U);
            SolverRun fresh(bench.document.maze(), lane->choice(), SolverRun::Audience::Watching);
            fresh.advance(40);
            QVERIFY(*lane->figure().overlay == fresh.overlay());
        }
        QVERIFY(bench.playback.state() == Playback::State::Paused);
    }

    void theTableJudgesEachPathAgainstTheBest()
    {
        MazeDocument document(findById(samples(), "swamp")->load());
        Workbench bench(document);
        RaceModel model(bench.race, bench.playback);
        const QAbstractItemModelTester tester(&model);
        bench.race.compare({{"bfs"}, {"dijkstra"}, {"jump-point"}, {"random-mouse"}});
        bench.playback.finish();
        QVERIFY(reaches(bench.playback, Playback::State::Finished));
        const auto cell = [&model](int row, RaceModel::Column column) {
            return model.index(row, column).data().toString();
        };
        QTRY_VERIFY(cell(0, RaceModel::Time).toDouble() > 0);
        QCOMPARE(cell(0, RaceModel::Moves), "24");
        QCOMPARE(cell(0, RaceModel::Shortest), "Fewest moves");
        QCOMPARE(cell(1, RaceModel::Shortest), "Least cost");
        QCOMPARE(cell(1, RaceModel::Expanded).toULongLong(),
                 sampleSolvedBy("swamp", "dijkstra").expanded);
        QCOMPARE(cell(2, RaceModel::Result), "Cannot run");
        QCOMPARE(cell(3, RaceModel::Shortest), "No");
        QVERIFY(toCsv(model).startsWith(
            "Solver,Outcome,Path length,Cost,Expanded,Peak frontier,Time (ms),Shortest\n"));
    }

    void finishingLeavesAnEndlessExplorerTrying()
    {
        MazeDocument document(findById(samples(), "walled-in")->load());
        Workbench bench(document);
        bench.race.compare({{"explorer"}, {"bfs"}});
        bench.playback.finish();
        QVERIFY(reaches(bench.playback, Playback::State::Playing));
        QVERIFY(bench.race.lanes()[0]->isEndless());
        QVERIFY(bench.race.lanes()[1]->solution()->outcome == Outcome::NoPath);
    }

    void scrubbingReachesBackPastTheJournal()
    {
        MazeDocument document({generate(Grid::create({"square", 400, 400}), {.braid = 100})});
        Workbench bench(document);
        bench.race.solve();
        QVERIFY(arrivesAt(bench.playback, 1000));
        const Overlay early = *bench.race.lanes()[0]->figure().overlay;
        bench.playback.finish();
        QVERIFY(reaches(bench.playback, Playback::State::Finished));
        QVERIFY(arrivesAt(bench.playback, 1000));
        QVERIFY(*bench.race.lanes()[0]->figure().overlay == early);
    }

    void aSurveyIsTheMeanOverSeedsInARow()
    {
        const SurveyPlan plan{
            {.grid = {{"square", 8, 8}}, .recipe = {.seed = 40}}, 12, {{"bfs"}, {"dfs"}}};
        Progress progress;
        const std::vector<SurveyRow> rows = runSurvey(plan, progress);
        double expanded = 0;
        for (std::uint64_t seed = 40; seed < 52; ++seed)
            expanded += double(
                solve(generate(Grid::create(plan.request.grid.spec), {.seed = seed}), {"dfs"})
                    .expanded);
        QCOMPARE(rows.at(1).expanded.mean, expanded / 12);
        QCOMPARE(rows.at(0).found, 12);

        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runSurvey(plan, progress));
    }
};

MAZEWRIGHT_SUITE(RaceTest)

} // namespace mazewright

#include "racetest.moc"
