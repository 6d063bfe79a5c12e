#include "cli/input.h"

#include "analysis/levelscale.h"
#include "cli/console.h"
#include "formats/format.h"
#include "formats/judging/judge.h"
#include "formats/scan/decodepicture.h"
#include "qtbase/files.h"
#include "reshape/moveends.h"

#include <QFile>
#include <QFileInfo>

namespace mazewright {
namespace {

/// The options that can settle a doubt, and the readings that --reading chooses from.
Text adviceOn(const AmbiguousInput &doubt, bool isPicture, const ReadOptions &options)
{
    QStringList untried;
    if (options.corners.isEmpty())
        untried << "its --corners";
    if (options.columns == 0 || options.rows == 0)
        untried << "its --columns and --rows";
    // Within corners, the ink is told from the paper around it.
    untried << (options.corners.isEmpty() ? "another --threshold" : "other --corners");
    Text advice = isPicture ? Text::tr("if it is one, give %1").arg(verbatim(untried.join(", or ")))
                            : Text::tr("--wall says which tiles are walls");
    if (!doubt.candidates())
        return advice;
    const auto hasBlocks = [](const Proposal &candidate) {
        return candidate.maze.grid().hasBlocks();
    };
    advice = isPicture || std::ranges::any_of(*doubt.candidates(), hasBlocks)
                 ? Text::tr("%1; or choose with --reading N:").arg(advice)
                 : Text::tr("choose with --reading N:");
    for (int number = 0; const Proposal &candidate : *doubt.candidates()) {
        const Grid &grid = candidate.maze.grid();
        advice = Text::verbatim("%1\n  %2: %3 (%4 x %5)")
                     .arg(advice)
                     .arg(++number)
                     .arg(candidate.name)
                     .arg(grid.columns())
                     .arg(grid.rows());
    }
    return advice;
}

QByteArray readStandardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw Error(verbatim(input.errorString()));
    return readAll(input);
}

QPolygonF readCorners(const CommandLine &line)
{
    const QStringList numbers = line.ids("corners");
    if (line.has("corners") && numbers.size() != 8)
        CommandLine::fail(
            "corners",
            Text::tr("this takes eight numbers: X,Y of each corner, clockwise from the top left"));
    QPolygonF corners;
    const auto pixels = [&](qsizetype index) {
        return CommandLine::numberIn("corners", numbers[index], -100'000, 100'000);
    };
    for (qsizetype index = 0; index < numbers.size(); index += 2)
        corners << QPointF(pixels(index), pixels(index + 1));
    return corners;
}

Loaded loadInput(const QString &path, ReadOptions options)
{
    const bool isStream = path == "-";
    const QByteArray bytes =
        isStream ? readStandardInput() : namingFile(path, [&path] { return readFile(path); });
    options.folder = QFileInfo(path).absolutePath();
    try {
        return decodePuzzle(bytes, isStream ? toQString(Text::tr("standard input")) : path,
                            options);
    } catch (const AmbiguousInput &doubt) {
        throw Error(Text::verbatim("%1; %2")
                        .arg(doubt.text())
                        .arg(adviceOn(doubt, isPicture(bytes), options)));
    }
}

std::vector<CellId> cellsOfOption(const CommandLine &line, const QString &name, const Grid &grid)
{
    std::vector<CellId> cells;
    for (const Position position : line.positions(name)) {
        cells.push_back(grid.cellAt(position));
        if (!grid.contains(cells.back())) {
            throw Error(Text::tr("--%1: cell %2,%3 is outside this maze of %4 x %5")
                            .arg(verbatim(name))
                            .arg(position.x)
                            .arg(position.y)
                            .arg(grid.columns())
                            .arg(grid.rows()));
        }
    }
    return cells;
}

} // namespace

void declareEnds(CommandLine &line)
{
    line.addOption("start", "X,Y", Text::tr("The start, counted from 0 at the top left."));
    line.addOption("goal", "X,Y", Text::tr("A goal. Repeat it for several."));
}

Ends readEnds(const CommandLine &line, const Maze &maze)
{
    Ends ends = maze.ends();
    if (line.has("start"))
        ends.start = cellsOfOption(line, "start", maze.grid()).back();
    if (line.has("goal"))
        ends.goals = cellsOfOption(line, "goal", maze.grid());
    return ends;
}

Ends readEndsApart(const CommandLine &line, const Maze &maze)
{
    const Ends wanted = readEnds(line, maze);
    return line.has("start") && line.has("goal") ? wanted : keptApart(maze.ends(), wanted);
}

void warnOfLevelChange(std::optional<double> scoreBefore, const Maze &maze)
{
    const std::optional<double> score = scoreBefore ? scoreOf(maze) : std::nullopt;
    if (const Text change = score ? describeLevelChange(*scoreBefore, *score) : Text();
        !change.isEmpty())
        printMessage(Text::tr("warning: %1").arg(change));
}

void declareInput(CommandLine &line, CommandLine::File need)
{
    line.addFile(Text::tr("A maze, or - for standard input."), need);
    declareEnds(line);
    line.addOption("from", "FORMAT",
                   Text::tr("The file's format, if not to be told from its content: %1.")
                       .arg(listIds(readableFormats())));
    line.addOption(
        "wall", "CHARACTERS",
        Text::tr("What is a wall in a grid of tiles: characters, or values such as 1,15."));
    line.addOption("threshold", "N",
                   Text::tr("In a picture, what is darker than this is a wall: 1 to 255."));
    line.addOption("columns", "N", Text::tr("The columns of the maze in a picture."));
    line.addOption("rows", "N", Text::tr("The rows of the maze in a picture."));
    line.addOption("corners", "X,Y,…",
                   Text::tr("The four corners of the maze in a photograph, in pixels, clockwise "
                            "from the top left."));
    line.addFlag("swap-ends",
                 Text::tr("Take the file's goal as the start, and its start as the goal."));
    line.addOption("reading", "N",
                   Text::tr("Which of the readings to take that a refusal listed."));
    line.addOption(
        "picture-walls", "KIND",
        Text::tr("What the walls in a picture are: %1.").arg(listIds(pictureWallKinds())));
}

Puzzle readInputFile(const CommandLine &line, const QString &path)
{
    ReadOptions options{.wallCharacters = line.text("wall"),
                        .threshold = line.integer("threshold", 0, 1, 255),
                        .columns = line.integer("columns", 0, 1, std::numeric_limits<short>::max()),
                        .rows = line.integer("rows", 0, 1, std::numeric_limits<short>::max()),
                        .pictureWalls =
                            line.row("picture-walls", pictureWallKinds(), "either").value,
                        .corners = readCorners(line),
                        .reading = line.integer("reading", 0, 1, 99),
                        .swapsEnds = line.has("swap-ends")};
    if (line.has("from"))
        options.format = line.row("from", readableFormats(), {}).id;
    Loaded loaded = loadInput(path, options);
    for (const QString name : {"threshold", "columns", "rows", "picture-walls", "corners"}) {
        if (line.has(name) && loaded.format->guesses != Format::Guesses::Picture)
            printMessage(Text::tr("warning: --%1 has no effect, since the file is no picture")
                             .arg(verbatim(name)));
    }
    if (line.has("wall")
        && (loaded.format->guesses == Format::Guesses::Picture
            || loaded.format->kind == Format::Kind::Native
            || !loaded.puzzle.maze.grid().hasBlocks()))
        printMessage(
            Text::tr("warning: --wall has no effect, since the file is no grid of symbols"));
    for (const Text &note : loaded.notes)
        printMessage(Text::verbatim("%1: %2").arg(verbatim(path)).arg(note));
    return std::move(loaded.puzzle);
}

Puzzle readInput(const CommandLine &line, const QString &path)
{
    Puzzle puzzle = readInputFile(line, path);
    puzzle.maze.setEnds(readEnds(line, puzzle.maze));
    return puzzle;
}

} // namespace mazewright
