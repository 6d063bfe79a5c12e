#include "cli/console.h"
#include "cli/input.h"
#include "cli/platform.h"
#include "cli/solveroptions.h"
#include "formats/csv.h"
#include "formats/mazejson.h"
#include "formats/recipejson.h"
#include "formats/scenarios.h"
#include "lesson/film.h"
#include "programs/grading.h"
#include "programs/runprogram.h"
#include "qtbase/files.h"
#include "reshape/contest.h"
#include "solvers/solverrun.h"
#include "solvers/trace.h"

#include <QFileInfo>

namespace mazewright {
namespace {

void declareSolve(CommandLine &line)
{
    declareInput(line, CommandLine::File::Several);
    line.addOption("solver", "ID[,ID...]",
                   Text::tr("all, or some of %1. ID:NAME=VALUE sets an option for one of them. The "
                            "default is bfs, or astar with diagonal moves.")
                       .arg(listIds(solvers())));
    declareSolverOptions(line);
    line.addOption("seed", "N", Text::tr("For solvers that choose at random. The default is 0."));
    line.addOption("scenarios", "FILE.scen",
                   Text::tr("Solve each line of a Moving AI scenario file, with diagonal moves."));
    line.addFlag("path", Text::tr("Also print the cells of the path."));
    line.addFlag("trace", Text::tr("Also print each step's cell, with its g, h and f."));
    line.addOption("record", "FILE.gif",
                   Text::tr("Film the race as a GIF, or with FILE.png as numbered frames."));
    line.addFlag("log", Text::tr("Also print what each program wrote to standard error."));
    line.addFlag("json", Text::tr("Print JSON."));
    line.addFlag("csv", Text::tr("Print CSV."));
}

/// "all" means all that can work on this maze.
void dropUnsuitable(std::vector<SolverChoice> &choices, const Maze &maze)
{
    std::erase_if(choices, [&maze](const SolverChoice &choice) {
        const Text reason = choice.program ? Text() : solverOf(choice).whyNot(maze);
        if (!reason.isEmpty())
            printMessage(Text::tr("leaving out %1: %2").arg(choice.id).arg(reason));
        return !reason.isEmpty();
    });
}

QJsonArray traceToJson(const Maze &maze, const SolverChoice &choice)
{
    constexpr std::uint64_t mostSteps = 1'000'000;
    const auto known = [](double value) { return value < 0 ? QJsonValue() : value; };
    QJsonArray trace;
    traceSolver(maze, choice, mostSteps, [&](const SolverRun &run) {
        const CellId cell = run.overlay().current;
        const Reading reading = run.overlay().reading(cell);
        trace.append(QJsonObject{{"cell", toJson(maze.grid(), cell)},
                                 {"g", known(reading.distance)},
                                 {"h", known(reading.estimate)},
                                 {"f", known(reading.key)}});
    });
    return trace;
}

QJsonArray cellsToJson(const Grid &grid, const std::vector<CellId> &cells)
{
    QJsonArray json;
    for (const CellId cell : cells)
        json.append(toJson(grid, cell));
    return json;
}

void addDetails(const CommandLine &line, const Grade &grade, const Maze &maze, QJsonObject &json)
{
    const Solution &solution = grade.run.solution;
    if (line.has("path"))
        json["path"] = solution.isFound() ? cellsToJson(maze.grid(), solution.path) : QJsonValue();
    if (line.has("path") && !solution.corners.empty())
        json["corners"] = cellsToJson(maze.grid(), solution.corners);
    if (line.has("trace"))
        json["trace"] = traceToJson(maze, grade.choice);
    if (line.has("log") && grade.choice.transcript)
        json["log"] = toQString(grade.choice.transcript->log);
}

QJsonObject solveToJson(const CommandLine &line, const Maze &maze, const SolverChoice &choice,
                        TableStore *tables = nullptr)
{
    const Grade grade = Grade::of({line.file(), maze}, choice, {}, tables);
    QJsonObject json = grade.toJson();
    addDetails(line, grade, maze, json);
    return json;
}

QJsonArray solveScenarios(const CommandLine &line, Maze maze,
                          const std::vector<SolverChoice> &choices)
{
    QJsonArray results;
    TableStore tables;
    for (const Scenario &scenario : loadScenarios(line.text("scenarios"), maze.grid())) {
        maze.setEnds({scenario.start, {scenario.goal}});
        for (const SolverChoice &choice : choices) {
            QJsonObject json = solveToJson(line, maze, choice, &tables);
            json[QLatin1String("start")] = toJson(maze.grid(), scenario.start);
            json[QLatin1String("goal")] = toJson(maze.grid(), scenario.goal);
            json[QLatin1String("optimal")] = scenario.optimal;
            results.append(json);
        }
    }
    return results;
}

QList<QStringList> traceTable(const QJsonArray &results)
{
    QList<QStringList> table{{"solver", "step", "cell", "g", "h", "f"}};
    for (const auto &result : results) {
        int step = 0;
        for (const auto &entry : result.toObject().value("trace").toArray()) {
            table.append({result.toObject().value("solver").toString(), QString::number(++step)});
            for (const QString &key : table.first().mid(2))
                table.last().append(resultText(entry.toObject().value(key)));
        }
    }
    return table;
}

void printResults(const CommandLine &line, const QJsonArray &results)
{
    if (line.has("json")) {
        printJson({{"results", results}});
    } else if (line.has("csv")) {
        printBytes(toCsv(line.has("trace") ? traceTable(results) : resultsTable(results)));
    } else {
        printTable(resultsTable(results));
        if (line.has("trace"))
            printTable(QList<QStringList>(1) + traceTable(results));
    }
    if (line.has("json") || !line.has("log"))
        return;
    for (const auto &item : results) {
        const QJsonObject result = item.toObject();
        if (!result["log"].toString().isEmpty())
            printMessage(verbatim(QString("%1 on %2:\n%3")
                                      .arg(result["solver"].toString(), result["file"].toString(),
                                           result["log"].toString().trimmed())));
    }
}

void checkRecording(const CommandLine &line, std::size_t solverCount)
{
    const QString suffix = QFileInfo(line.text("record")).suffix().toLower();
    if (suffix != "gif" && suffix != "png")
        CommandLine::fail("record",
                          Text::tr("the name must end in .gif, or in .png for numbered frames"));
    if (line.has("scenarios"))
        CommandLine::fail(
            "record",
            Text::tr("a film is of one start and goal, so it cannot go with --scenarios"));
    if (solverCount > Comparison::MostViews)
        CommandLine::fail("record", Text::tr("a film has room for %1 solvers, not %2")
                                        .arg(Comparison::MostViews)
                                        .arg(solverCount));
}

void recordRace(const Film &film, const QString &path)
{
    Platform::needFonts();
    Progress progress;
    if (path.endsWith(".gif", Qt::CaseInsensitive))
        writeFile(path, film.toGif(progress));
    else
        film.writeFrames(path, progress);
}

Puzzle readMazeToSolve(const CommandLine &line, const QString &path,
                       std::vector<SolverChoice> &choices)
{
    Puzzle puzzle = readInput(line, path);
    const Maze &maze = puzzle.maze;
    if (line.text("solver") == "all")
        dropUnsuitable(choices, maze);
    const auto mice = std::ranges::count_if(choices, &SolverChoice::isMmsProgram);
    if (mice > 0 && maze.grid().isLattice() && !hasContestEnds(maze))
        printMessage(Text::tr("warning: %1: an mms program starts at the bottom left and has its "
                              "goal in the centre, which is not where this maze has its ends")
                         .arg(verbatim(path)));
    if (mice < std::ssize(choices) && !line.has("scenarios")
        && (maze.ends().start == NoCell || maze.ends().goals.empty()))
        throw Error(
            Text::tr("%1: the maze needs a start and a goal; give --start X,Y and --goal X,Y")
                .arg(verbatim(path)));
    return puzzle;
}

QJsonArray solveFiles(const CommandLine &line, std::vector<SolverChoice> choices)
{
    std::vector<NamedMaze> mazes;
    Puzzle puzzle = readMazeToSolve(line, line.file(), choices);
    for (const QString &path : line.files())
        mazes.push_back(
            {path, mazes.empty() ? puzzle.maze : readMazeToSolve(line, path, choices).maze});
    if (line.has("scenarios"))
        return solveScenarios(line, puzzle.maze, choices);
    if (line.has("record")) {
        // So that the film is of the very run that is reported.
        for (SolverChoice &choice : choices)
            choice = recorded(choice, puzzle.maze);
        recordRace({.puzzle = puzzle, .solvers = choices}, line.text("record"));
    }
    if (mazes.size() > 1 || line.has("program")) {
        Progress progress;
        return gradeAll(mazes, choices, progress,
                        [&line](const Grade &grade, const Maze &maze, QJsonObject &json) {
                            addDetails(line, grade, maze, json);
                        });
    }
    // One after the other, for the fairest times.
    QJsonArray results;
    for (const SolverChoice &choice : choices)
        results.append(solveToJson(line, puzzle.maze, choice));
    return results;
}

ExitCode runSolve(const CommandLine &line)
{
    if (line.has("json") && line.has("csv"))
        throw UsageError(Text::tr("give --json or --csv, not both"));
    const std::vector<SolverChoice> choices =
        readSolverChoices(line, line.has("diagonal") || line.has("scenarios"));
    for (const QString name : {"record", "scenarios"}) {
        if (line.has(name) && line.files().size() > 1)
            CommandLine::fail(name,
                              Text::tr("it is for one maze, not %1").arg(line.files().size()));
    }
    if (line.has("record"))
        checkRecording(line, choices.size());

    const QJsonArray results = solveFiles(line, choices);
    printResults(line, results);
    bool isFound = false;
    for (const auto &result : results)
        isFound = isFound || result.toObject().value("outcome") == toQString(idOf(Outcome::Found));
    return isFound ? ExitCode::Done : ExitCode::NoPath;
}

} // namespace

Command solveCommand()
{
    return {.id = "solve",
            .summary = Text::tr("Run solvers or your own programs on mazes, and compare them."),
            .example = "solve maze.txt --solver all --csv",
            .declare = declareSolve,
            .run = runSolve};
}

} // namespace mazewright
