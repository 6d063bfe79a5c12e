// The two formats that are drawn in characters. They share their reader for thin walls.

#include "formats/squarelayout.h"
#include "formats/text/sidenotes.h"
#include "formats/text/textreader.h"
#include "formats/text/tilerows.h"
#include "formats/text/tiletext.h"
#include "formats/walls/wallart.h"
#include "formats/walls/walldrawing.h"
#include "maze/distances.h"

namespace mazewright {
namespace {

bool isText(const Source &source, const ReadOptions &options)
{
    // With these posts it is the micromouse format.
    if (const std::optional<QChar> post = findWallArtPost(source))
        return post->toLower() != u'o';
    if (isWallDrawing(source) || unwrappedRows(source) || withoutSideNotes(source))
        return true;
    const TileRows rows = findTileRows(source, options);
    return !rows.isEmpty() && (rows.separator.isNull() || rows.separator == u' ');
}

QByteArray writeText(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    Maze maze = puzzle.maze;
    noteOutline(maze, notes);
    if (options.plain)
        maze.setEnds({});
    const std::vector<CellId> path = options.solution ? solutionOf(maze) : std::vector<CellId>();
    return maze.grid().hasBlocks() ? writeTileText(maze, path, notes)
                                   : writeWallArt(maze, '+', path);
}

QByteArray writeMicromouse(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    return writeWallArt(layOutForMouse(puzzle.maze, options, notes), 'o');
}

} // namespace

Format textFormat()
{
    return {.id = "text",
            .name = Text::tr("Text"),
            .extensions = {"txt"},
            .takes = Format::Solution,
            .guesses = Format::Guesses::Legend,
            .recognises = isText,
            .read = readText,
            .obstacle = whyNotSquares,
            .write = writeText};
}

Format micromouseFormat()
{
    return {.id = "micromouse",
            .name = Text::tr("Micromouse text"),
            .extensions = {"txt"},
            .takes = Format::Openings,
            .closesBorder = true,
            .recognises = [](const Source &source,
                             const ReadOptions &) { return findWallArtPost(source).has_value(); },
            .read = readWallArt,
            .obstacle = whyNotSquares,
            .write = writeMicromouse};
}

} // namespace mazewright
