#include "analysis/difficulty.h"
#include "analysis/forks.h"
#include "analysis/statistics.h"
#include "cli/console.h"
#include "cli/input.h"
#include "formats/mazejson.h"
#include "maze/distances.h"

#include <QJsonDocument>

namespace mazewright {
namespace {

struct Fact
{
    QString key;
    Text label;
    QJsonValue value;
};

std::vector<Fact> factsOf(const Puzzle &puzzle)
{
    const Maze &maze = puzzle.maze;
    const Grid &grid = maze.grid();
    const Statistics statistics = measure(maze);
    const std::vector<CellId> path = solutionOf(maze);
    const qint64 fewestMoves = std::ssize(maze.hasCosts() ? shortestPath(maze) : path) - 1;
    QJsonArray goals;
    for (const CellId goal : maze.ends().goals)
        goals.append(toJson(grid, goal));
    const std::optional<Difficulty> difficulty = rateDifficulty(maze, path);
    const QJsonValue none;
    return {
        {"title", Text::tr("Title"), puzzle.title.isEmpty() ? none : puzzle.title},
        {"grid", Text::tr("Grid"), toQString(grid.type().id)},
        {"columns", Text::tr("Columns"), grid.columns()},
        {"rows", Text::tr("Rows"), grid.rows()},
        {"cells", Text::tr("Cells"), qint64(statistics.cells)},
        {"passages", Text::tr("Passages"), qint64(statistics.passages)},
        {"regions", Text::tr("Regions"), qint64(statistics.regions)},
        {"loops", Text::tr("Loops"), qint64(statistics.loops())},
        {"perfect", Text::tr("Perfect"), statistics.isPerfect()},
        {"deadEnds", Text::tr("Dead ends"), qint64(statistics.deadEnds)},
        {"junctions", Text::tr("Junctions"), qint64(statistics.junctions)},
        {"start", Text::tr("Start"),
         maze.ends().start == NoCell ? none : toJson(grid, maze.ends().start)},
        {"goals", Text::tr("Goals"), goals},
        {"solutionMoves", Text::tr("Solution moves"), path.empty() ? none : fewestMoves},
        {"solutionCost", Text::tr("Solution cost"),
         path.empty() ? none : qint64(Moves(maze).costOf(path))},
        {"forks", Text::tr("Forks"), path.empty() ? none : countForks(maze, path)},
        {"difficulty", Text::tr("Difficulty"), difficulty ? difficulty->score() : none},
        {"level", Text::tr("Level"), difficulty ? levelOfScore(difficulty->score()).number : none},
        {"generator", Text::tr("Generator"),
         puzzle.recipe ? toQString(puzzle.recipe->generator) : none},
        {"seed", Text::tr("Seed"), puzzle.recipe ? QString::number(puzzle.recipe->seed) : none},
    };
}

QString factText(const QJsonValue &value)
{
    if (value.isNull() || value == QJsonArray())
        return toQString(Text::tr("none"));
    if (value.isBool())
        return toQString(value.toBool() ? Text::tr("yes") : Text::tr("no"));
    if (value.isArray()) {
        QString cells =
            QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
        return cells.replace("],[", " ").remove(u'[').remove(u']');
    }
    return value.isString() ? value.toString().simplified()
                            : toQString(formatNumber(value.toDouble()));
}

void declareInfo(CommandLine &line)
{
    declareInput(line);
    line.addFlag("json", Text::tr("Print JSON."));
}

ExitCode runInfo(const CommandLine &line)
{
    QJsonObject json;
    QList<QStringList> table;
    for (const Fact &fact : factsOf(readInput(line, line.file()))) {
        json[fact.key] = fact.value;
        table.append({toQString(fact.label), factText(fact.value)});
    }
    if (line.has("json"))
        printJson(json);
    else
        printTable(table);
    return ExitCode::Done;
}

} // namespace

Command infoCommand()
{
    return {.id = "info",
            .summary = Text::tr("Print a maze's size and statistics."),
            .example = "info maze.txt --json",
            .declare = declareInfo,
            .run = runInfo};
}

} // namespace mazewright
