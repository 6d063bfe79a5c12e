#include "formats/text/codereader.h"

#include "formats/judging/inferends.h"
#include "formats/judging/listedends.h"
#include "formats/symbols/arrayliteral.h"
#include "formats/text/drawingincode.h"
#include "formats/text/textreader.h"
#include "formats/text/tilerows.h"
#include "formats/tiles/symbolreadings.h"
#include "formats/tiles/tileobjects.h"
#include "formats/tiles/walllist.h"
#include "formats/walls/cellobjects.h"
#include "formats/walls/celltables.h"
#include "formats/walls/walldrawing.h"

namespace mazewright {
namespace {

bool isDrawn(const Source &source, const ReadOptions &options)
{
    constexpr qsizetype least = 5;
    if (isWallDrawing(source))
        return true;
    const TileRows rows = findTileRows(source, options);
    return rows.endLine - rows.firstLine >= least
           && source.lines()[rows.firstLine].trimmed().size() >= least
           && !source.lines()[rows.firstLine].contains(u'[');
}

Maze mazeInCode(const Source &source, const ReadOptions &options, Notes &notes)
{
    if (hasCellObjects(source))
        return readCellObjects(source, options, notes);
    if (hasWallList(source))
        return readWallList(source, options, notes);
    if (hasTileObjects(source))
        return interpretSymbols(readTileObjects(source), source, options, notes);
    if (std::optional<Maze> maze = readFlagLists(source, options, notes))
        return std::move(*maze);
    if (drawingInStrings(source))
        return readText(source, options, notes).maze;
    const std::optional<ArrayLiteral> found = readArrayLiteral(source, options.progress);
    if ((!found || found->grid.rows() == 1) && unwrappedRows(source))
        return readText(source, options, notes).maze;
    if (!found)
        throw Error(Text::tr("there is no array of rows of plain numbers or symbols"));
    const ArrayLiteral &array = *found;
    Maze maze = interpretSymbols(array.grid, source, options, notes,
                                 array.runnerUp ? &*array.runnerUp : nullptr);
    // Two tables of bits make one maze of thin walls.
    if (array.runnerUp && (maze.grid().hasBlocks() || array.grid.symbols().size() > 2))
        notes.insert(
            notes.begin(),
            Text::tr("of several arrays the largest was taken, from line %1").arg(array.line + 1));
    return maze;
}

} // namespace

bool hasMazeObjects(const Source &source)
{
    return hasCellObjects(source) || hasTileObjects(source) || hasWallList(source);
}

bool hasMazeArray(const Source &source, const ReadOptions &options)
{
    const ArrayClue clue = hasMazeObjects(source) ? ArrayClue::None : arrayClueIn(source);
    // A solver may list the places of its path under the maze that it drew.
    return clue == ArrayClue::Rows || (clue == ArrayClue::Pairs && !isDrawn(source, options));
}

bool mayHoldMaze(const Source &code)
{
    return hasMazeObjects(code) || arrayClueIn(code) != ArrayClue::None || unwrappedRows(code);
}

Puzzle readCode(const Source &source, const ReadOptions &options, Notes &notes)
{
    Maze maze = mazeInCode(source, options, notes);
    takeListedEnds(maze, source, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright
