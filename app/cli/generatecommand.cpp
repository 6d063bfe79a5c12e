#include "analysis/difficulty.h"
#include "analysis/levelscale.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/outlineoptions.h"
#include "cli/output.h"
#include "cli/recipeoptions.h"
#include "levels/sizing.h"
#include "making/ruledrequest.h"
#include "maze/distances.h"
#include "print/pagesize.h"
#include "qtbase/parallel.h"
#include "reshape/moveends.h"

#include <QRandomGenerator>
#include <QRegularExpressionMatch>
#include <QThread>
#include <QThreadPool>
#include <QtMath>

namespace mazewright {
namespace {

constexpr int DefaultRings = 12;

void declareGenerate(CommandLine &line)
{
    line.addOption("grid", "ID",
                   Text::tr("One of %1. The default is square.").arg(listIds(gridTypes())));
    declareRecipeOptions(line);
    line.addOption("seed", "N",
                   Text::tr("From 0 to 2^64 - 1. By default a fresh one, which is printed."));
    line.addOption("level", "1..7",
                   Text::tr("A maze of this difficulty. It picks the size and the algorithm unless "
                            "they are given. 6 and 7 are beyond Expert."));
    declareOutlineOptions(line);
    declareEnds(line);
    line.addOption("count", "N",
                   Text::tr("Make N mazes from seeds in a row. The output name needs {n}."));
    line.addOption("jobs", "N",
                   Text::tr("How many mazes to make at once. The default is one for each core."));
    Output::declare(line);
}

GridSpec readGridSpec(const CommandLine &line)
{
    const GridType &type = line.row("grid", gridTypes(), "square");
    GridSpec spec{.id = std::string(type.id)};
    if (type.hasRings)
        spec.rows = DefaultRings;
    if (!line.has("size"))
        return spec;

    const QSize size = readSize(line, type);
    spec.columns = size.width();
    spec.rows = size.height();
    return spec;
}

/// Moves the ends that --start and --goal name, and shuts the border where they were.
void moveEnds(const CommandLine &line, Maze &maze)
{
    const std::optional<double> before = line.has("level") ? scoreOf(maze) : std::nullopt;
    const Ends wanted = readEndsApart(line, maze);
    for (const CellId block : moveEnds(maze, wanted, EndsFit::SpareTheMaze)) {
        const Position at = maze.grid().position(block);
        printMessage(Text::tr("warning: %1,%2 is a block, so the nearest free tile was taken")
                         .arg(at.x)
                         .arg(at.y));
    }
    if (solutionOf(maze).empty())
        printMessage(Text::tr("warning: no path leads from the start to a goal"));
    warnOfLevelChange(before, maze);
}

/// A photograph gives the grid its proportions, and needs many cells.
void sizeForPhoto(const CommandLine &line, const Photo &photo, MazeRequest &request)
{
    const GridType &type = *findById(gridTypes(), request.grid.spec.id);
    if (type.hasBlocks)
        CommandLine::fail("photo", Text::tr("a photograph needs a grid with thin walls"));
    request.aspect = photo.aspect();
    if (line.has("size"))
        return;
    if (!request.grid.outline)
        request.grid.spec =
            sizedSpec(request.grid.spec, readCells(line, usualCellsForPhoto(type)), photo.aspect());
    else if (const QSizeF outline = request.grid.outline->picture.size(); !line.has("cells"))
        request.grid.spec = sizedSpec(request.grid.spec, usualCellsForPhoto(type),
                                      outline.width() / outline.height());
}

MazeRequest readRequest(const CommandLine &line, const Photo &photo)
{
    // A theme leaves the maze a space that is about square.
    const QSizeF page =
        line.has("theme") ? QSizeF(1.3, 1) : readPage(line, A4Page).value_or(A4Page);
    MazeRequest request{
        .recipe = {.seed = line.seed("seed").value_or(QRandomGenerator::system()->generate64())},
        .level = line.integer("level", 0, 1, HardestLevel),
        .levelPicksSize = !line.has("size") && !line.has("cells"),
        .levelPicksGenerator = !line.has("algorithm"),
        .aspect = page.width() / page.height()};
    applyRecipeOptions(line, request.recipe);
    if (request.level > 0)
        warnOfUnusedDials(request.recipe);
    request.grid.spec = readGridSpec(line);
    readOutlineOptions(line, request);
    if (!photo.isNull())
        sizeForPhoto(line, photo, request);
    else if (!line.has("size") && !line.has("cells") && request.level == 0 && !request.hiddenPicture
             && !line.has("mask-text"))
        request.sizeForRules();
    if (asksForRules(request) && (line.has("start") || line.has("goal")))
        throw UsageError(
            Text::tr("rules are made for the maze's own ends; choose those with --ends"));
    for (const char *name : {"level", "ends", "start", "goal"}) {
        if (request.hiddenPicture && line.has(name))
            CommandLine::fail(name, Text::tr("a hidden picture decides this by itself"));
    }
    return request;
}

void warnIfSlow(const MazeRequest &request, int mazesInARow)
{
    const double seconds = request.expectedSeconds() * mazesInARow;
    if (seconds < LongRunSeconds)
        return;
    const Text time = seconds < 120 ? Text::tr("%1 seconds").arg(10 * qCeil(seconds / 10))
                                    : Text::tr("%1 minutes").arg(qCeil(seconds / 60));
    printMessage(Text::tr("warning: this may take %1 or more with %2")
                     .arg(time)
                     .arg(findById(generators(), request.recipe.generator)->name));
}

ExitCode runGenerate(const CommandLine &line)
{
    const Output output(line);
    const int count = line.integer("count", 1, 1, 1'000'000);
    if (count > 1 && !output.path().contains("{n}"))
        CommandLine::fail("count", Text::tr("the output name needs {n}, as in -o maze-{n}.svg"));
    const int jobs = line.integer("jobs", QThread::idealThreadCount(), 1, 1024);
    MazeRequest request = readRequest(line, {output.look().photo()});
    if (!line.has("seed"))
        printMessage(Text::tr("seed %1").arg(request.recipe.seed));

    // The outline may be fitted to many grids, and the same news is not repeated.
    std::atomic<int> reportedPieces = 1;
    const auto reportPieces = [&](int pieces) {
        if (pieces < 2 || reportedPieces.exchange(pieces) == pieces)
            return;
        const Text report =
            request.grid.outline->options.bridge
                ? Text::tr("the outline's %1 pieces were joined by bridges")
                : Text::tr("warning: the outline has %1 separate pieces, each a maze of its own");
        printMessage(report.arg(pieces));
    };
    reportPieces(request.layOutGrid());
    warnIfSlow(request, (count + jobs - 1) / jobs);

    QThreadPool::globalInstance()->setMaxThreadCount(jobs);
    forEachInParallel(count, [&](int index) {
        const MadeMaze made = request.numbered(index).make();
        reportPieces(made.details.pieces);
        for (const Text &note : made.details.notes)
            printMessage(Text::tr("warning: %1").arg(note));
        warnOfRegionsOutOfReach(line, made.maze.grid());
        Puzzle puzzle = made.placedIn({made.maze});
        if (made.maze.grid().fitted() || line.has("photo"))
            puzzle.look.pointOutEnds();
        if (line.has("start") || line.has("goal"))
            moveEnds(line, puzzle.maze);
        output.write(std::move(puzzle),
                     QString(output.path()).replace("{n}", QString::number(index + 1)),
                     request.recipe.seed + index);
    });
    return ExitCode::Done;
}

} // namespace

Command generateCommand()
{
    return {.id = "generate",
            .summary = Text::tr("Make a new maze."),
            .example = "generate --size 40x50 --seed 7 --title \"Way out\" --solution -o maze.pdf",
            .declare = declareGenerate,
            .run = runGenerate};
}

} // namespace mazewright
