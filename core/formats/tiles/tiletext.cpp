#include "formats/tiles/tiletext.h"

#include "formats/inferends.h"
#include "formats/listedends.h"
#include "formats/tiles/surrounds.h"
#include "formats/tiles/symbolreadings.h"
#include "formats/tiles/tilerows.h"
#include "formats/tiles/unevenglyphs.h"

namespace mazewright {
namespace {

/// Characters are tall, so people draw a tile as two of them, or put a space after each.
bool hasWideTiles(const Maze &maze)
{
    const Grid &grid = maze.grid();
    bool isDoubled = grid.columns() % 2 == 0;
    bool isSpaced = true;
    bool areRowsDoubled = true;
    for (int y = 0; y < grid.rows() && (isDoubled || isSpaced); ++y) {
        const auto isSolid = [&](int x, int row) { return !maze.isFree(grid.cellAt({x, row})); };
        for (int x = 1; x < grid.columns(); x += 2) {
            isDoubled = isDoubled && isSolid(x, y) == isSolid(x - 1, y);
            isSpaced = isSpaced && !isSolid(x, y);
            areRowsDoubled = areRowsDoubled && isSolid(x - 1, y) == isSolid(x - 1, y - y % 2);
        }
        // Without a border this could as well be an open field.
        if (y % 2 == 0 && !isSolid(0, y))
            return false;
    }
    return (isDoubled || isSpaced) && !areRowsDoubled && grid.columns() >= 9 && grid.rows() >= 5;
}

/// Levels that stand one below the other would otherwise open as one tall maze.
void checkOneGrid(const Source &source, const TileRows &rows)
{
    constexpr qsizetype fewestRows = 4;
    qsizetype run = 0;
    for (qsizetype line = rows.firstLine; line + fewestRows < rows.endLine; ++line) {
        if (!source.lines()[line].isEmpty())
            ++run;
        else if (std::exchange(run, 0) >= fewestRows)
            failAt(line, Text::tr("another grid follows this empty line; keep one in the file"));
    }
}

Maze withNarrowTiles(const Maze &wide, Notes &notes)
{
    const GridPtr grid =
        Grid::create({"blocks", (wide.grid().columns() + 1) / 2, wide.grid().rows()});
    std::vector<bool> solid(grid->cellCount());
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        const Position at = grid->position(tile);
        solid[tile] = wide.isSolid(wide.grid().cellAt({2 * at.x, at.y}));
    }
    Maze maze(grid, std::move(solid));
    maze.setEnds(wide.ends().mapped([&](CellId tile) {
        const Position at = wide.grid().position(tile);
        return grid->cellAt({at.x / 2, at.y});
    }));
    notes.push_back(Text::tr("each tile was taken to be two characters wide; name the walls to "
                             "keep a tile for each character"));
    return maze;
}

Puzzle readBareTiles(const Source &source, const ReadOptions &options, Notes &notes)
{
    const TileRows rows = findTileRows(source, options);
    if (rows.isEmpty())
        throw Error(Text::tr("there is neither a line of posts nor a row of tiles"));
    const SymbolGrid grid = readTileRows(source, rows, options, notes);
    Maze maze = interpretSymbols(grid, source, options, notes);
    if (maze.grid().hasBlocks() && !rows.separator.isNull())
        checkOneGrid(source, rows);
    const bool hasDots = std::ranges::count(grid.symbols(), ".", &SymbolGrid::Symbol::text) > 0;
    if (rows.separator.isNull() && options.wallCharacters.isEmpty() && !hasDots
        && maze.grid().hasBlocks() && hasWideTiles(maze))
        maze = withNarrowTiles(maze, notes);
    takeListedEnds(maze, source, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace

Puzzle readTileText(const Source &source, const ReadOptions &options, Notes &notes)
{
    if (const std::optional<Source> bare = withoutSurrounds(source)) {
        notes.push_back(
            Text::tr("the frame, the numbers or the tags around the tiles were passed over"));
        return readBareTiles(*bare, options, notes);
    }
    const std::optional<Source> even = withEvenGlyphs(source);
    return readBareTiles(even ? *even : source, options, notes);
}

QByteArray writeTileText(const Maze &maze, const std::vector<CellId> &path, Notes &notes)
{
    const Grid &grid = maze.grid();
    // Dots keep a maze that only looks like one of wide tiles from being read as one.
    const bool isDotted = hasWideTiles(maze);
    const char floor = isDotted ? '.' : ' ';
    QByteArray text;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x)
            text.append(maze.isFree(y * grid.columns() + x) ? floor : '#');
        text.append('\n');
    }

    const auto tileAt = [&](CellId cell) -> char & { return text[cell + cell / grid.columns()]; };
    for (const CellId cell : path)
        tileAt(cell) = isDotted ? '*' : '.';
    bool losesEnd = false;
    const auto markEnd = [&](CellId cell, char letter) {
        if (tileAt(cell) == '#' || tileAt(cell) == 'S')
            losesEnd = true;
        else
            tileAt(cell) = letter;
    };
    if (maze.ends().start != NoCell)
        markEnd(maze.ends().start, 'S');
    for (const CellId goal : maze.ends().goals)
        markEnd(goal, 'G');
    if (losesEnd)
        notes.push_back(Text::tr("an end inside a wall, or a goal under the start, is left out"));
    return text;
}

} // namespace mazewright
