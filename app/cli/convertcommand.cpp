#include "analysis/levelscale.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/platform.h"
#include "design/repair.h"
#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

void declareConvert(CommandLine &line)
{
    declareInput(line);
    line.addFlag("to-blocks", Text::tr("Turn thin walls into blocks."));
    line.addFlag("to-walls", Text::tr("Turn blocks into thin walls."));
    line.addFlag("make-perfect",
                 Text::tr("Break every loop and join every region, changing the fewest walls."));
    Output::declare(line);
}

ExitCode runConvert(const CommandLine &line)
{
    if (line.has("to-blocks") && line.has("to-walls"))
        throw UsageError(Text::tr("give --to-blocks or --to-walls, not both"));
    const Output output(line);
    Puzzle puzzle = readInputFile(line, line.file());
    if (puzzle.page)
        Platform::needFonts();
    if (line.has("start") || line.has("goal")) {
        // Only a generated maze was made for a level.
        const std::optional<double> before = puzzle.recipe ? scoreOf(puzzle.maze) : std::nullopt;
        puzzle.maze.setEnds(readEndsApart(line, puzzle.maze));
        warnOfLevelChange(before, puzzle.maze);
    }
    if (line.has("to-blocks"))
        puzzle.maze = toBlocks(puzzle.maze);
    if (line.has("to-walls") && puzzle.maze.grid().hasBlocks())
        puzzle.maze = toThinWalls(puzzle.maze);
    if (line.has("make-perfect")) {
        puzzle.maze =
            repaired(puzzle.maze, Repair::MakePerfect, puzzle.sketch.on(puzzle.maze.sharedGrid()));
    }
    output.write(std::move(puzzle), output.path());
    return ExitCode::Done;
}

} // namespace

Command convertCommand()
{
    return {.id = "convert",
            .summary = Text::tr("Write a maze in another format."),
            .example = "convert maze.txt --solution -o maze.svg",
            .declare = declareConvert,
            .run = runConvert};
}

} // namespace mazewright
