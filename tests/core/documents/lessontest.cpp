#include "base/catalogue.h"
#include "drawing/theme.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "lesson/exercise.h"
#include "lesson/film.h"
#include "lesson/racepicture.h"
#include "lesson/surveyreport.h"
#include "playback/samples.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "workbench/workbench.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

namespace mazewright {

namespace {

Puzzle lessonPuzzle(int side = 8)
{
    return {generate(Grid::create({"square", side, side}),
                     {.generator = "kruskal", .seed = 3, .braid = 60})};
}

bool comesToRest(const Playback &playback)
{
    return QTest::qWaitFor(
        [&] {
            return playback.state() == Playback::State::Paused
                   || playback.state() == Playback::State::Finished;
        },
        60'000);
}

} // namespace

class LessonTest : public QObject
{
    Q_OBJECT

private slots:
    void theSentenceGivesTheKeyThatIsSortedByAndFollowsAStepBack()
    {
        MazeDocument document({generate(Grid::create({"square", 5, 5}), {})});
        Workbench bench(document);
        bench.race.compare({{"astar", {{"weight", "2"}}}, {"micromouse"}});
        bench.playback.seek(9);
        QTRY_COMPARE(bench.playback.position(), 9U);
        QCOMPARE(bench.race.lanes()[1]->counts().front().name, "Moves");
        bench.playback.seek(1);
        QTRY_COMPARE(bench.race.lanes()[0]->lastStep(),
                     "Took 0,0, the only cell that waited, with f = 16.");
    }

    void aRunPausesAtAChosenCellAndWhereSolversPart()
    {
        MazeDocument document(lessonPuzzle());
        Workbench bench(document);
        QSignalSpy notices(&bench.inspection, &Inspection::notice);
        bench.race.compare({{"bfs"}, {"astar"}});
        bench.playback.finish();
        QVERIFY(comesToRest(bench.playback));

        const CellId awaited = bench.race.lanes()[1]->solution()->path.at(6);
        bench.inspection.runUntilTaken(awaited);
        QTRY_COMPARE(notices.size(), 1);
        QCOMPARE(bench.race.lanes()[1]->current(), awaited);

        bench.inspection.runUntilApart();
        QTRY_COMPARE(notices.size(), 2);
        const auto areApart = [&bench] {
            return bench.race.lanes()[0]->current() != bench.race.lanes()[1]->current();
        };
        QVERIFY(areApart());
        while (bench.playback.position() > 0) {
            bench.playback.stepBack();
            QVERIFY(!areApart());
        }

        bench.race.compare({{"bfs"}, {"bfs"}});
        bench.inspection.runUntilApart();
        QTRY_COMPARE(notices.size(), 3);
        VERIFY_CONTAINS(notices.last().first().toString(), "same cells");
    }

    void aFinishedPlanIsRepairedAfterAnEditAndCanBeSteppedBack()
    {
        MazeDocument document(lessonPuzzle(20));
        Workbench bench(document);
        bench.race.compare({{"dstar-lite"}, {"dijkstra"}});
        bench.playback.finish();
        QVERIFY(comesToRest(bench.playback));
        const SolverLane &lane = *bench.race.lanes()[0];
        const Solution first = *lane.solution();

        document.edit("shut", [&](MazeEditor &editor) {
            editor.setOpen(
                {first.path[9], *document.maze().grid().sideTowards(first.path[9], first.path[10])},
                false);
        });
        QVERIFY(comesToRest(bench.playback));
        QCOMPARE(lane.solution()->cost, solve(document.maze(), {"dijkstra"}).cost);
        QVERIFY(lane.solution()->path != first.path);
        QCOMPARE(lane.expanded(), first.expanded + lane.counter(Counter::SinceEdit));
        QVERIFY(std::ranges::count(lane.figure().overlay->marks, Mark::Kept) > 0);

        bench.playback.seek(first.expanded + 2);
        QTRY_COMPARE(lane.expanded(), first.expanded + 1);
        QCOMPARE(lane.counter(Counter::SinceEdit), 1U);
    }

    void aViewKeepsItsNumberAndASampleTakesItsCaptionAlong()
    {
        MazeDocument document(findById(samples(), "swamp")->load());
        Workbench bench(document);
        bench.race.restore(document.savedComparison().value());
        VERIFY_CONTAINS(bench.race.caption(), "detour");
        QCOMPARE(bench.race.lanes()[0]->legend().last().name, "Water");
        bench.playback.removeLane(bench.race.lanes()[1]);
        QCOMPARE(bench.race.lanes()[1]->number(), 3);
        QCOMPARE(bench.race.caption(), "");
        bench.race.add({"dfs"});
        QCOMPARE(bench.race.lanes().back()->number(), 2);
    }

    void theFrontierIsOrangeOnWaterToo()
    {
        Maze maze = lessonPuzzle().maze;
        maze.setCost(1, WaterCost);
        const Overlay overlay{.marks = std::vector(maze.grid().cellCount(), Mark::Frontier)};
        const Look look;
        QCOMPARE(theme::cellColour({maze, look, &overlay}, 1, qRgb(255, 255, 255)),
                 theme::colourOf(Mark::Frontier));
    }

    void badgesDoNotCoverEachOther()
    {
        const Rect box{0, 0, 200, 60};
        const std::vector<Point> places = spreadBadges(std::vector<Point>(6, {200, 60}), 14, box);
        for (std::size_t one = 0; one < places.size(); ++one) {
            QVERIFY(box.contains(places[one]));
            for (std::size_t other = 0; other < one; ++other)
                QVERIFY(distance(places[one], places[other]) > 13.9);
        }
    }

    void eachOfKruskalsSetsHasOneColour()
    {
        const MazeDocument document(lessonPuzzle());
        const auto lanes = Film{.puzzle = document.puzzle(),
                                .generators = {MazeRequest{.recipe = {"kruskal"}}.prepare()}}
                               .lanesOn(document);
        for (const std::uint64_t step : {400, 150}) {
            lanes[0]->timeline()->seek(step);
            lanes[0]->publish(false);
            const Figure figure = lanes[0]->figure();
            QVERIFY(std::set(figure.setColours->begin(), figure.setColours->end()).size() > 20);
            for (CellId cell = 0; cell < figure.grid().cellCount(); ++cell)
                figure.maze.forEachJoined(cell, [&](CellId next) {
                    QCOMPARE(figure.setColours->at(next), figure.setColours->at(cell));
                });
        }
    }

    void aComparisonIsWrittenWholeAndABadOneNamesItsPlace()
    {
        Puzzle puzzle = lessonPuzzle();
        puzzle.comparison = {.views = {{{"astar", {{"weight", "2"}}, false, 7}, 4}, {{"dfs"}, 1}},
                             .caption = "<b>Why?</b>",
                             .step = 12,
                             .speed = Playback::FullSpeed,
                             .layout = "abc",
                             .zoom = Comparison::Zoom{40, {2.5, 3}}};
        const QByteArray bytes = encodePuzzle(puzzle, nativeFormat(), {}).bytes;
        QVERIFY(bytes.contains("\"version\": 2"));
        QVERIFY(decodePuzzle(bytes, "a.maze", {}).puzzle == puzzle);
        VERIFY_CONTAINS(errorOf([&] {
                            decodePuzzle(QByteArray(bytes).replace("\"dfs\"", "\"dsf\""), "a.maze",
                                         {});
                        }),
                        "views[1]");
    }

    void aFilmEndsOnThePictureOfTheResultAndIsSmall()
    {
        const Film film{.puzzle = lessonPuzzle(), .solvers = {{"bfs"}, {"astar"}}};
        Progress progress;
        QByteArray bytes = film.toGif(progress);
        QVERIFY(bytes.size() < 1'000'000);

        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        QCOMPARE(reader.imageCount(), solve(film.puzzle.maze, {"bfs"}).expanded + 2);
        QImage last;
        while (reader.canRead())
            last = reader.read();

        const Scratch scratch;
        const int frames = film.writeFrames(scratch.path("race.png"), progress);
        const QImage exact(scratch.path(QString("race-%1.png").arg(frames, 3, 10, QChar(u'0'))));
        QCOMPARE(last.size(), exact.size());
        int worst = 0;
        for (int y = 0; y < exact.height(); ++y) {
            for (int x = 0; x < exact.width(); ++x)
                worst =
                    std::max(worst, std::abs(qGray(exact.pixel(x, y)) - qGray(last.pixel(x, y))));
        }
        QVERIFY2(worst < 48, qPrintable(QString::number(worst)));
    }

    void anExerciseLeavesItsAnswersToTheKey()
    {
        const Scratch scratch;
        const Printout sheet =
            exerciseSheet(lessonPuzzle(4), {"astar", {{"weight", "2"}}}, {210, 297});
        QCOMPARE(sheet.pageCount, 2);
        scratch.write("sheet.pdf", encodePdf(sheet));
        QProcess reader;
        reader.start("pdftotext", {"-layout", scratch.path("sheet.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QStringList pages = QString::fromUtf8(reader.readAll()).split(u'\f');
        QVERIFY(!pages[0].contains("0,0"));
        VERIFY_CONTAINS(pages[0].simplified(), "Ties go to the newest.");
        VERIFY_CONTAINS(pages[1].simplified(), "1 0,0 0 6 12");
        VERIFY_CONTAINS(errorOf([] { exerciseSheet(lessonPuzzle(29), {"bfs"}, {210, 297}); }),
                        "more than 200 steps");
    }

    void aSweepHasARowForEachMazeThatCanBeMadeAgain()
    {
        const SurveyPlan plan{{.grid = {{"square", 8, 4}}, .recipe = {.seed = 40, .braid = 50}},
                              3,
                              {{"bfs"}, {"dijkstra"}},
                              30};
        Progress progress;
        const SurveyReport report = SurveyReport::run(plan, {8, 16}, progress);
        const QList<QStringList> table = report.everyMaze();
        QCOMPARE(table.size(), 1 + 2 * 3 * 2);
        const Solution again = solve(plan.resized(16).maze(2), {"dijkstra"});
        QVERIFY(again.cost > double(again.moves()));
        QCOMPARE(table.last().mid(0, 7),
                 (QStringList{"16", "8", "42", "Dijkstra", "1", QString::number(again.moves()),
                              QString::number(again.cost)}));
        QCOMPARE(report.summary().size(), 1 + 2 * 2);
        QCOMPARE(report.chart(surveyMeasures()[1]).lines.at(1).points.back(),
                 (Point{128, report.sizes[1][1].cost.mean}));
    }
};

MAZEWRIGHT_SUITE(LessonTest)

} // namespace mazewright

#include "lessontest.moc"
