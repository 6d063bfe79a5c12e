#include "cli/console.h"
#include "cli/input.h"
#include "cli/platform.h"
#include "formats/csv.h"
#include "formats/mazejson.h"
#include "formats/recipejson.h"
#include "formats/scenarios.h"
#include "lesson/film.h"
#include "qtbase/files.h"
#include "solvers/solverrun.h"
#include "solvers/trace.h"

#include <QFileInfo>

namespace mazewright {
namespace {

void declareSolve(CommandLine &line)
{
    declareInput(line);
    line.addOption("solver", "ID[,ID...]",
                   Text::tr("all, or some of %1. ID:NAME=VALUE sets an option for one of them. The "
                            "default is bfs, or astar with diagonal moves.")
                       .arg(listIds(solvers())));
    line.addOption("option", "NAME=VALUE",
                   Text::tr("An option for each solver that has it; \"list\" shows them."));
    line.addFlag("diagonal", Text::tr("Allow diagonal moves, on blocks."));
    line.addOption("seed", "N", Text::tr("For solvers that choose at random. The default is 0."));
    line.addOption("scenarios", "FILE.scen",
                   Text::tr("Solve each line of a Moving AI scenario file, with diagonal moves."));
    line.addFlag("path", Text::tr("Also print the cells of the path."));
    line.addFlag("trace", Text::tr("Also print each step's cell, with its g, h and f."));
    line.addOption("record", "FILE.gif",
                   Text::tr("Film the race as a GIF, or with FILE.png as numbered frames."));
    line.addFlag("json", Text::tr("Print JSON."));
    line.addFlag("csv", Text::tr("Print CSV."));
}

std::vector<SolverChoice> readSolverChoices(const CommandLine &line)
{
    const bool diagonal = line.has("diagonal") || line.has("scenarios");
    QString list = line.texts("solver").join(u',');
    if (!line.has("solver"))
        list = diagonal ? "astar" : "bfs";
    else if (list == "all")
        list = toQString(listIds(solvers()));

    const OptionTexts shared = parseAlgorithmOptions(line.texts("option"));
    OptionTexts unused = shared;
    std::vector<SolverChoice> choices;
    for (const QString &entry : list.split(u',')) {
        const QStringList parts = entry.trimmed().split(u':');
        const Solver &solver = CommandLine::rowWithId("solver", solvers(), parts.first());
        OptionTexts options = parseAlgorithmOptions(parts.mid(1));
        for (const auto &option : shared) {
            if (findById(solver.options, option.first)) {
                options.insert(option);
                unused.erase(option.first);
            }
        }
        checkAlgorithmOptions(solver.id, solver.options, options);
        choices.push_back(
            {std::string(solver.id), options, diagonal, line.seed("seed").value_or(0)});
    }
    if (!unused.empty())
        CommandLine::fail(
            "option",
            Text::tr("none of these solvers has an option \"%1\"").arg(unused.begin()->first));
    return choices;
}

/// "all" means all that can work on this maze.
void dropUnsuitable(std::vector<SolverChoice> &choices, const Maze &maze)
{
    std::erase_if(choices, [&maze](const SolverChoice &choice) {
        const Text reason = findById(solvers(), choice.id)->whyNot(maze);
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

QJsonObject solveToJson(const CommandLine &line, const Maze &maze, const SolverChoice &choice)
{
    const auto [solution, seconds] = timedSolve(maze, choice);
    const QJsonValue none;

    QJsonObject json{{"solver", toQString(choice.id)},
                     {"options", toJson(choice.options)},
                     {"outcome", toQString(idOf(solution.outcome))},
                     {"reason", solution.isFound() ? none : toQString(solution.reason)},
                     {"moves", solution.isFound() ? qint64(solution.moves()) : none},
                     {"cost", solution.isFound() ? solution.cost : none},
                     {"expanded", qint64(solution.expanded)},
                     {"peakFrontier", qint64(solution.peakFrontier)},
                     {"seconds", seconds}};
    if (line.has("path"))
        json["path"] = solution.isFound() ? cellsToJson(maze.grid(), solution.path) : none;
    if (line.has("path") && !solution.corners.empty())
        json["corners"] = cellsToJson(maze.grid(), solution.corners);
    if (line.has("trace"))
        json["trace"] = traceToJson(maze, choice);
    return json;
}

QJsonArray solveScenarios(const CommandLine &line, Maze maze,
                          const std::vector<SolverChoice> &choices)
{
    QJsonArray results;
    for (const Scenario &scenario : loadScenarios(line.text("scenarios"), maze.grid())) {
        maze.setEnds({scenario.start, {scenario.goal}});
        for (const SolverChoice &choice : choices) {
            QJsonObject json = solveToJson(line, maze, choice);
            json["start"] = toJson(maze.grid(), scenario.start);
            json["goal"] = toJson(maze.grid(), scenario.goal);
            json["optimal"] = scenario.optimal;
            results.append(json);
        }
    }
    return results;
}

QString resultText(const QJsonValue &value)
{
    QStringList parts;
    if (value.isDouble())
        return toQString(formatNumber(std::round(value.toDouble() * 1e9) / 1e9));
    if (value.isObject()) {
        for (const QString &key : value.toObject().keys())
            parts.append(key + u'=' + value[key].toString());
        return parts.join(u' ');
    }
    // A cell is X,Y, and a path is cells with spaces between them.
    const QJsonArray items = value.toArray();
    for (const auto &item : items)
        parts.append(resultText(item));
    return value.isString() ? value.toString() : parts.join(value[0].isArray() ? u' ' : u',');
}

QList<QStringList> resultsTable(const CommandLine &line, const QJsonArray &results)
{
    QStringList keys{"solver", "outcome", "moves", "cost", "expanded", "peakFrontier", "seconds"};
    if (line.has("scenarios"))
        keys << "start" << "goal" << "optimal";
    keys << "options" << "reason";
    if (line.has("path"))
        keys << "path";
    QList<QStringList> table{keys};
    for (const auto &result : results) {
        table.emplace_back();
        for (const QString &key : std::as_const(keys))
            table.last().append(resultText(result.toObject().value(key)));
    }
    return table;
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
        printBytes(toCsv(line.has("trace") ? traceTable(results) : resultsTable(line, results)));
    } else {
        printTable(resultsTable(line, results));
        if (line.has("trace"))
            printTable(QList<QStringList>(1) + traceTable(results));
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

ExitCode runSolve(const CommandLine &line)
{
    if (line.has("json") && line.has("csv"))
        throw UsageError(Text::tr("give --json or --csv, not both"));
    std::vector<SolverChoice> choices = readSolverChoices(line);
    if (line.has("record"))
        checkRecording(line, choices.size());
    const Puzzle puzzle = readInput(line);
    const Maze &maze = puzzle.maze;
    if (line.text("solver") == "all")
        dropUnsuitable(choices, maze);

    QJsonArray results;
    if (line.has("scenarios")) {
        results = solveScenarios(line, maze, choices);
    } else if (maze.ends().start == NoCell || maze.ends().goals.empty()) {
        throw Error(
            Text::tr("%1: the maze needs a start and a goal; give --start X,Y and --goal X,Y")
                .arg(verbatim(line.file())));
    } else {
        for (const SolverChoice &choice : choices)
            results.append(solveToJson(line, maze, choice));
    }

    if (line.has("record"))
        recordRace({.puzzle = puzzle, .solvers = choices}, line.text("record"));
    printResults(line, results);

    bool isFound = false;
    for (const auto &result : std::as_const(results))
        isFound |= result.toObject().value("outcome") == toQString(idOf(Outcome::Found));
    return isFound ? ExitCode::Done : ExitCode::NoPath;
}

} // namespace

Command solveCommand()
{
    return {.id = "solve",
            .summary = Text::tr("Run solvers on a maze and compare them."),
            .example = "solve maze.txt --solver all --csv",
            .declare = declareSolve,
            .run = runSolve};
}

} // namespace mazewright
