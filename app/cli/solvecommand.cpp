#include "cli/console.h"
#include "cli/input.h"
#include "formats/csv.h"
#include "formats/mazejson.h"
#include "formats/scenarios.h"
#include "solvers/solverrun.h"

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

QJsonObject solveToJson(const Maze &maze, const SolverChoice &choice, bool withPath)
{
    const auto [solution, seconds] = timedSolve(maze, choice);
    const QJsonValue none;
    QJsonObject options;
    for (const auto &[id, value] : choice.options)
        options[toQString(id)] = toQString(value);
    QJsonObject json{{"solver", toQString(choice.id)},
                     {"options", options},
                     {"outcome", toQString(idOf(solution.outcome))},
                     {"reason", solution.isFound() ? none : toQString(solution.reason)},
                     {"moves", solution.isFound() ? qint64(solution.moves()) : none},
                     {"cost", solution.isFound() ? solution.cost : none},
                     {"expanded", qint64(solution.expanded)},
                     {"peakFrontier", qint64(solution.peakFrontier)},
                     {"seconds", seconds}};
    if (withPath) {
        QJsonArray path;
        for (const CellId cell : solution.path)
            path.append(toJson(maze.grid(), cell));
        json["path"] = solution.isFound() ? path : none;
    }
    return json;
}

QJsonArray solveScenarios(const CommandLine &line, Maze maze,
                          const std::vector<SolverChoice> &choices)
{
    QJsonArray results;
    for (const Scenario &scenario : loadScenarios(line.text("scenarios"), maze.grid())) {
        maze.setEnds({scenario.start, {scenario.goal}});
        for (const SolverChoice &choice : choices) {
            QJsonObject json = solveToJson(maze, choice, line.has("path"));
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

ExitCode runSolve(const CommandLine &line)
{
    if (line.has("json") && line.has("csv"))
        throw UsageError(Text::tr("give --json or --csv, not both"));
    std::vector<SolverChoice> choices = readSolverChoices(line);
    const Maze maze = readInput(line).maze;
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
            results.append(solveToJson(maze, choice, line.has("path")));
    }

    if (line.has("json"))
        printJson({{"results", results}});
    else if (line.has("csv"))
        printBytes(toCsv(resultsTable(line, results)));
    else
        printTable(resultsTable(line, results));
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
