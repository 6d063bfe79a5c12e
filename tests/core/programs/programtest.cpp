#include "base/catalogue.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "programs/child.h"
#include "programs/counterexample.h"
#include "programs/grading.h"
#include "programs/runprogram.h"
#include "programs/starters.h"
#include "qtbase/qtext.h"
#include "run/timeline.h"
#include "support/arbitrary.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

#include <thread>

namespace mazewright {

class ProgramTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    /// Its nodes are 0 1 2 above 3 4 5, and its one path is 0 3 4 1 2.
    Maze m_maze{Grid::create({"square", 3, 2}), Maze::Fill::Empty};

    Program script(const QByteArray &text,
                   Program::Protocol protocol = Program::Protocol::Graph) const
    {
        m_scratch.write("my script", text);
        return {.command = R"(sh "my script")",
                .folder = m_scratch.folder().toStdString(),
                .protocol = protocol,
                .timeout = text.contains("sleep") ? 0.5 : 120};
    }

    Program starter(const char *id) const
    {
        const Starter &chosen = *findById(starters(), id);
        Program program = chosen.writeTo(m_scratch.path("my " + chosen.file));
        program.timeout = 120;
        return program;
    }

    static bool isAlive(const QByteArray &pid)
    {
        QFile status("/proc/" + pid.trimmed() + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
    }

    static Counterexample refute(const CounterexampleRequest &request)
    {
        Progress progress;
        return findCounterexample(request, progress);
    }

private slots:
    void initTestCase()
    {
        m_maze.setOpen({0, East}, false);
        m_maze.setOpen({4, East}, false);
        m_maze.setEnds({0, {2}});
    }

    void eachKindOfAnswerGetsItsVerdict_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *text, const char *verdict) {
            QTest::newRow(text) << QByteArray(text) << verdict;
        };
        row("echo path 0 3 4 1 2", "found");
        row(R"(printf ' visit  0\r\n\r\npath 0 3 0 3 4 1 2')", "found");
        row("echo path 0 3 4 1 2; sleep 60", "found");
        row("echo none", "invalid: it answered none, but there is a path of 4 moves");
        row("echo path 0 1 2", "invalid: line 1: step 1 of the path goes through a wall, from node "
                               "0 (at 0,0) to node 1 (at 1,0)");
        row("echo path 0 3 2", "invalid: line 1: step 2 of the path jumps");
        row("echo path 3 4 1 2", "invalid: line 1: the path begins at node 3");
        row("echo path 0 3", "invalid: line 1: the path ends at node 3");
        row("echo path", "invalid: line 1: in \"path\"");
        row("echo visit 0; echo frontier 6",
            R"(invalid: line 2: in "frontier 6", "6" is not the id)");
        row("echo visit 0 3", "invalid: line 1: \"visit 0 3\" has a word too many");
        row("echo visit 0; echo hello", "invalid: line 2: \"hello\" is not visit");
        row("echo none; echo visit 0", "invalid: line 2: \"visit 0\" comes after the answer");
        row("echo visit 0", "invalid: it ended after line 1 with neither");
        row("echo visit 0; exit 4",
            "crashed: it ended with exit code 4, after line 1 of its output");
        row("kill -SEGV $$", "crashed: it was ended by signal 11");
        row("echo visit 0; sleep 60",
            "timed-out: it gave no answer within 0.5 s, and stalled after line 1");
        row("exec >&-; sleep 60", "timed-out");
        row("yes visit 0", "invalid: it flooded its output with more than 1000024 lines");
        row("cat /dev/zero", "invalid: it flooded its output: line 1 is longer");
        row("yes >&2", "invalid: it flooded its output with more than 128 MB");
        row("mms=; echo turnRight; read a; echo moveForward; read a; sleep 60", "found");
        row("mms=; echo turnRight; read a; echo moveForward; read a; exit 1", "found");
    }

    void eachKindOfAnswerGetsItsVerdict()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, verdict);
        const auto transcript =
            runProgram(script(text, text.startsWith("mms") ? Program::Protocol::Mms
                                                           : Program::Protocol::Graph),
                       m_maze);
        VERIFY_CONTAINS(toQString(idOf(transcript->solution.outcome)) + ": "
                            + toQString(transcript->solution.reason),
                        verdict);
        QVERIFY(std::ssize(transcript->log) < 3 * Child::LogBytes);
    }

    void aMouseThatMissesTheGoalGetsItsVerdict_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *text, const char *verdict) {
            QTest::newRow(text) << QByteArray(text) << verdict;
        };
        row("echo moveForward; read a",
            "gave-up: it ended without reaching the goal, after line 1 and step 1");
        row("echo moveForward 9; read a; exit 1",
            "crashed: it ended with exit code 1, after line 1 and step 4; it had run into a wall "
            "after step 4, at its x = 0, y = 4");
        row("echo hello", "invalid: it ended without reaching the goal, after line 1 and step 0; "
                          "line 1, \"hello\", is no mms command");
        row("echo wallfront; sleep 60",
            "timed-out: its 0.5 s were up, after line 1 and step 0; line 1, \"wallfront\"");
        row("yes turnLeft", "timed-out: it sent 20000 commands without leaving its cell");
        row("while :; do echo moveForward; echo turnLeft; echo turnLeft; done",
            "timed-out: it was still roaming");
        row("yes nonsense", "invalid: it flooded its output");
    }

    void aMouseThatMissesTheGoalGetsItsVerdict()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, verdict);
        const auto transcript = runProgram(script(text, Program::Protocol::Mms),
                                           Maze(Grid::create({"square", 5, 5}), Maze::Fill::Empty));
        VERIFY_CONTAINS(toQString(idOf(transcript->solution.outcome)) + ": "
                            + toQString(transcript->solution.reason),
                        verdict);
        QVERIFY(!transcript->mouse->movesToGoal && transcript->mouse->score == 2000);
    }

    void whatCannotStartOrBuildSaysWhy()
    {
        VERIFY_CONTAINS(
            toQString(runProgram({.command = "no-such-program"}, m_maze)->solution.reason),
            "no-such-program could not be started");
        VERIFY_CONTAINS(
            toQString(runProgram({.command = "sh", .folder = "/no/such"}, m_maze)->solution.reason),
            "no folder");
        VERIFY_CONTAINS(
            errorOf([] { buildProgram({.build = R"(sh -c "echo line 3 is wrong >&2; exit 1")"}); }),
            "exit code 1\nline 3 is wrong");
    }

    void noneIsRightWhereThereIsNoPath()
    {
        Maze shut = m_maze;
        shut.setOpen({1, East}, false);
        Grade grade = Grade::of({{}, shut}, {.program = script("echo none")});
        grade.judge(shut);
        QVERIFY(grade.run.solution.outcome == Outcome::NoPath && grade.isValid.value());
    }

    void aPathMustKeepTheRules()
    {
        Maze locked = m_maze;
        Rules rules;
        rules.doors[Passage{1, 2}.eitherWay()] = 1;
        rules.keys[5] = 1;
        locked.setRules(rules);
        VERIFY_CONTAINS(
            toQString(runProgram(script("echo path 0 3 4 1 2"), locked)->solution.reason),
            "step 4 of the path, from node 1 (at 1,0) to node 2 (at 2,0), breaks a rule");
    }

    void noProcessOutlivesItsRun()
    {
        runProgram(script("tail -f /dev/null & echo $! >pid; echo none"), m_maze);
        QTRY_VERIFY(!m_scratch.read("pid").isEmpty() && !isAlive(m_scratch.read("pid")));

        runProgram(script("timeout 99 sh -c 'echo $$ >other; exec tail -f /dev/null' &\n"
                          "until [ -s other ]; do :; done; echo none"),
                   m_maze);
        QTRY_VERIFY(!m_scratch.read("other").isEmpty() && !isAlive(m_scratch.read("other")));

        Progress progress;
        const Program waiting = script("tail -f /dev/null & echo $! >later; wait");
        const std::jthread canceller([&] {
            while (m_scratch.read("later").isEmpty())
                std::this_thread::yield();
            progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runProgram(waiting, m_maze, progress));
        QTRY_VERIFY(!isAlive(m_scratch.read("later")));
    }

    void theCommandLineTakesItsProgramsAlongWhenItIsEnded()
    {
        script("tail -f /dev/null & echo $! >third; wait");
        m_scratch.write("row.txt", "#S  G#\n");
        QProcess cli;
        cli.setWorkingDirectory(m_scratch.folder());
        cli.start(CLI_PATH, {"solve", "row.txt", "--wall", "#", "--program", R"(sh "my script")"});
        QTRY_VERIFY(!m_scratch.read("third").isEmpty());
        cli.terminate();
        QVERIFY(cli.waitForFinished());
        QTRY_VERIFY(!isAlive(m_scratch.read("third")));
    }

    void aReplayShowsTheStepsAndNeverRunsAgain()
    {
        const SolverChoice choice =
            recorded({.program = script(
                          "echo run >>runs; echo oops >&2; echo visit 0; echo frontier 3; echo "
                          "frontier 3; echo visit 3; echo frontier 4; echo path 0 3 4 1 2")},
                     m_maze);
        Timeline timeline([&] { return std::make_unique<SolverRun>(m_maze, choice); });
        timeline.seek(Timeline::End);
        QCOMPARE(timeline.run().counter(Counter::PeakFrontier), 1U);
        QVERIFY(timeline.run().overlay().marks[4] == Mark::Frontier);
        timeline.seek(1);
        QVERIFY(timeline.run().overlay().current == 0
                && timeline.run().overlay().marks[3] == Mark::None);
        QCOMPARE(solve(m_maze, choice).expanded, 2U);
        QCOMPARE(m_scratch.read("runs"), "run\n");
        QVERIFY(choice.transcript->log == "oops\n");
    }

    void theStartersFindShortestPathsOnEveryGrid()
    {
        std::vector<NamedMaze> mazes;
        for (const GridType &type : gridTypes())
            mazes.push_back(
                {toQString(type.id),
                 generate(Grid::create({std::string(type.id), 9, 7}), {.seed = 3, .braid = 60})});
        mazes.push_back({"rules", MazeRequest{.grid = {{"square", 9, 9}},
                                              .recipe = {.rules = {.portals = 1, .arrows = 3}}}
                                      .make()
                                      .maze});
        Progress progress;
        const QJsonArray results = gradeAll(mazes,
                                            {{.program = starter("python")},
                                             {.program = starter("javascript")},
                                             {.program = starter("cpp")}},
                                            progress);
        QCOMPARE(results.size(), 3 * std::ssize(mazes));
        for (const auto &result : results)
            QVERIFY2(result.toObject()["shortest"].toBool()
                         && result.toObject()["expanded"].toInt() > 1,
                     QJsonDocument(result.toObject()).toJson());
        QCOMPARE(resultsTable(results).first().mid(0, 5).join(u' '),
                 "file solver outcome valid shortest");
    }

    void oneFailureLeavesTheRestGraded()
    {
        Program broken = starter("python");
        broken.build = "false";
        const std::vector<NamedMaze> mazes{{"a", generate(Grid::create({"square", 5, 5}), {})},
                                           {"b", generate(Grid::create({"hex", 5, 5}), {})}};
        Progress progress;
        QStringList outcomes;
        for (const auto &result :
             gradeAll(mazes, {{.program = broken}, {"speed-run"}, {"bfs"}}, progress))
            outcomes << result.toObject()["outcome"].toString();
        QCOMPARE(outcomes.join(u' '), "crashed found found crashed gave-up found");
    }

    void aMouseThatRunsForEverScoresItsBestRun()
    {
        Program mouse = script("say() { echo $1; read -r reply; }\n"
                               "while :; do say moveForward; say turnLeft; say turnLeft; done");
        mouse.protocol = Program::Protocol::Mms;
        const auto transcript =
            runProgram(mouse, Maze(Grid::create({"square", 1, 3}), Maze::Fill::Empty));
        QVERIFY(transcript->solution.isFound());
        QCOMPARE(transcript->mouse->score, 2.2);
    }

    void theMouseStarterSolvesAContestMaze()
    {
        const Maze maze =
            generate(Grid::create({"square", 16, 16}), {.seed = 2, .ends = EndsPlacement::Contest});
        SolverRun run(maze, recorded({.program = starter("mouse")}, maze),
                      SolverRun::Audience::Watching);
        run.finish();
        QVERIFY(run.result().isFound() && run.result().moves() >= shortestPath(maze).size() - 1);
        const CellNote &note = run.overlay().notes[maze.ends().start];
        QVERIFY(note.colour != 0 && note.walls.size() == 3 && !note.text().empty());
        QVERIFY(run.counter(Counter::Score) < 2000);
    }

    void aCounterexampleIsSmallAndNothingMoreCanGo()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Maze maze = refute({.solver = {"greedy"}, .seed = seed}).puzzle.value().maze;
            const auto fails = [](const Maze &any) {
                return solve(any, {"greedy"}).path.size() > shortestPath(any).size();
            };
            QVERIFY(maze.grid().cellCount() <= 36 && fails(maze));
            for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
                for (const Side side : maze.grid().innerSides(cell) - maze.passages(cell)) {
                    Maze barer = maze;
                    barer.setOpen({cell, side}, true);
                    QVERIFY(!fails(barer));
                }
            }
        }
    }

    void aClaimThatHoldsHasNoCounterexample()
    {
        QCOMPARE(toQString(refute({.solver = {"bfs"}}).report),
                 "no counterexample was found in 20000 mazes");
        QVERIFY(!refute({.solver = {"dfs"}, .claim = Claim::Complete}).puzzle);
        QVERIFY(refute({.solver = {"bfs"}, .hasTerrain = true}).puzzle->maze.hasCosts());
        const Maze island =
            refute({.solver = {"wall-follower"}, .claim = Claim::Complete}).puzzle.value().maze;
        QVERIFY(!shortestPath(island).empty() && !solve(island, {"wall-follower"}).isFound());
    }

    void aDepthFirstProgramIsRefutedAndACrashIsNot()
    {
        const Program program = starter("python");
        m_scratch.write("my solver.py",
                        m_scratch.read("my solver.py").replace("popleft()", "pop()"));
        const Puzzle puzzle = refute({.solver = {.program = program}}).puzzle.value();
        QVERIFY(puzzle.maze.grid().cellCount() <= 36);
        QVERIFY(runProgram(program, puzzle.maze)->solution.path.size()
                > shortestPath(puzzle.maze).size());
        QVERIFY(puzzle.comparison->views.front().solver.program == program);

        const Counterexample crashing = refute({.solver = {.program = script("exit 1")}});
        QVERIFY(!crashing.puzzle);
        VERIFY_CONTAINS(toQString(crashing.report), "exit code 1");
    }
};

MAZEWRIGHT_SUITE(ProgramTest)

} // namespace mazewright

#include "programtest.moc"
