// The two formats that are drawn in characters. They share their reader for thin walls.

#include "blocklattice.h"
#include "distances.h"
#include "tiletext.h"
#include "wallart.h"

namespace mazewright {
namespace {

Text whyNotCharacters(const Maze &maze)
{
    if (!maze.grid().isLattice())
        return Text::tr("it holds only square cells");
    if (maze.grid().isWoven())
        return Text::tr("it cannot show the crossings of a weave");
    return {};
}

void noteOutline(const Maze &maze, Notes &notes)
{
    if (maze.grid().isMasked())
        notes.push_back(Text::tr("the cells outside the outline are written as part of the maze"));
}

bool isText(const Source &source, const ReadOptions &options)
{
    const std::optional<QChar> post = findWallArtPost(source);
    return post ? post == u'+' : isTileText(source, options);
}

Puzzle readText(const Source &source, const ReadOptions &options, Notes &notes)
{
    const bool isWallArt = options.wallCharacters.isEmpty() && findWallArtPost(source);
    return (isWallArt ? readWallArt : readTileText)(source, options, notes);
}

QByteArray writeText(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    Maze maze = puzzle.maze;
    noteOutline(maze, notes);
    if (options.plain)
        maze.setEnds({});
    const std::vector<CellId> path = options.solution ? shortestPath(maze) : std::vector<CellId>();
    return maze.grid().hasBlocks() ? writeTileText(maze, path, notes)
                                   : writeWallArt(maze, '+', path);
}

QByteArray writeMicromouse(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    Maze maze = puzzle.maze.grid().hasBlocks() ? toThinWalls(puzzle.maze) : puzzle.maze;
    noteOutline(maze, notes);
    if (!options.keepOpenings) {
        for (const Wall opening : std::set<Wall>(maze.openings()))
            maze.setOpen(opening, false);
    }
    return writeWallArt(maze, 'o');
}

} // namespace

Format textFormat()
{
    return {.id = "text",
            .name = Text::tr("Text"),
            .extensions = {"txt"},
            .takes = Format::Solution,
            .recognises = isText,
            .read = readText,
            .obstacle = whyNotCharacters,
            .write = writeText};
}

Format micromouseFormat()
{
    return {.id = "micromouse",
            .name = Text::tr("Micromouse text"),
            .extensions = {"txt"},
            .takes = Format::Openings,
            .recognises = [](const Source &source,
                             const ReadOptions &) { return findWallArtPost(source).has_value(); },
            .read = readWallArt,
            .obstacle = whyNotCharacters,
            .write = writeMicromouse};
}

} // namespace mazewright
