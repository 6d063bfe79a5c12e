#include "formats/text/tiletext.h"

#include "formats/cells.h"
#include "formats/judging/inferends.h"
#include "formats/judging/listedends.h"
#include "formats/judging/outskirts.h"
#include "formats/symbols/customs.h"
#include "formats/text/drawingincode.h"
#include "formats/text/tilerows.h"
#include "formats/text/unevenglyphs.h"
#include "formats/tiles/bitreadings.h"
#include "formats/tiles/symbolreadings.h"

namespace mazewright {
namespace {

/// Characters are tall, so people draw a tile as two or three of them, or put a space after each.
bool hasTilesOfWidth(const Maze &maze, int width)
{
    const Grid &grid = maze.grid();
    const int indent = indentOf(maze);
    const int columns = grid.columns() - indent;
    bool isRepeated = columns % width == 0 && indent == 0;
    // Beside a free column, stripes with no border on top are a comb.
    int gapsOnTop = 0;
    for (int x = indent; x < grid.columns(); x += 2)
        gapsOnTop += int(maze.isFree(x));
    bool isSpaced = width == 2 && (indent == 0 || 8 * gapsOnTop < columns);
    bool areRowsRepeated = true;
    for (int y = 0; y < grid.rows() && (isRepeated || isSpaced); ++y) {
        const auto isSolid = [&](int x, int row) {
            return !maze.isFree(grid.cellAt({indent + x, row}));
        };
        for (int x = 0; x < columns; ++x) {
            const int first = x - x % width;
            isRepeated = isRepeated && isSolid(x, y) == isSolid(first, y);
            isSpaced = isSpaced && (x == first || !isSolid(x, y));
            areRowsRepeated = areRowsRepeated && isSolid(first, y) == isSolid(first, y - y % width);
        }
        // Without a border this could as well be an open field.
        if (y % 2 == 0 && !isSolid(0, y))
            return false;
    }
    return (isRepeated || isSpaced) && !areRowsRepeated && columns > 4 * width && grid.rows() >= 5;
}

/// In characters. What Mazewright writes has a character for each tile, however wide its corridors.
int widthOfTiles(const Maze &maze, const SymbolGrid &grid)
{
    if (!maze.grid().hasBlocks() || grid.has(u"."))
        return 1;
    if (hasTilesOfWidth(maze, 2))
        return 2;
    return !grid.hasOnly(OwnTiles) && hasTilesOfWidth(maze, 3) ? 3 : 1;
}

/// Only before a border are free columns an indent.
std::optional<Maze> unindented(const Maze &maze)
{
    std::optional<Maze> inner = maze.grid().hasBlocks() ? withoutIndent(maze) : std::nullopt;
    return inner && likenessOf(*inner).isEnclosed ? inner : std::nullopt;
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

Maze withNarrowTiles(const Maze &wide, int width, Notes &notes)
{
    const int indent = indentOf(wide);
    const int columns = (wide.grid().columns() - indent + width - 1) / width;
    const GridPtr grid = Grid::create({"blocks", columns, wide.grid().rows()});
    std::vector<bool> solid(grid->cellCount());
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        const Position at = grid->position(tile);
        solid[tile] = wide.isSolid(wide.grid().cellAt({indent + width * at.x, at.y}));
    }
    Maze maze(grid, std::move(solid));
    maze.setEnds(wide.ends().mapped([&](CellId tile) {
        const Position at = wide.grid().position(tile);
        return grid->cellAt({std::max(0, at.x - indent) / width, at.y});
    }));
    notes.push_back(Text::tr("each tile was taken to be %1 characters wide; name the walls to "
                             "keep a tile for each character")
                        .arg(width));
    return maze;
}

/// Of a maze with a tile for each character.
Maze asItWasMeant(Maze maze, const SymbolGrid &grid, Notes &notes)
{
    if (const int width = widthOfTiles(maze, grid); width > 1)
        return withNarrowTiles(maze, width, notes);
    std::optional<Maze> inner = unindented(maze);
    if (!inner || grid.symbols()[grid[0]].text != u" ")
        return maze;
    notes.push_back(Text::tr("what lies outside the border was left out"));
    return std::move(*inner);
}

/// The size above the rows counts only half of them, so they are no tiles.
bool areTwoTables(const TileRows &rows, const SymbolGrid &grid)
{
    return grid.symbols().size() == 2 && grid.columns() > 3 && grid.rows() == 2 * rows.statedRows;
}

Maze mazeOfTwoTables(const SymbolGrid &grid, const ReadOptions &options, Notes &notes)
{
    Judge judge(options);
    proposeHalfMasks(judge, grid);
    return judge.verdict(notes, Text::tr("by the size above them these are two tables of walls, "
                                         "which do not clearly make a maze"));
}

Puzzle readBareTiles(const Source &source, const ReadOptions &options, Notes &notes)
{
    const TileRows rows = findTileRows(source, options);
    if (rows.isEmpty())
        throw Error(Text::tr("there is neither a line of posts nor a row of tiles"));
    const SymbolGrid grid = readTileRows(source, rows, options, notes);
    Maze maze = options.wallCharacters.isEmpty() && areTwoTables(rows, grid)
                    ? mazeOfTwoTables(grid, options, notes)
                    : interpretSymbols(grid, source, options, notes);
    if (maze.grid().hasBlocks() && !rows.separator.isNull())
        checkOneGrid(source, rows);
    if (rows.separator.isNull() && options.wallCharacters.isEmpty())
        maze = asItWasMeant(std::move(maze), grid, notes);
    takeListedEnds(maze, source, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace

Puzzle readTileText(const Source &source, const ReadOptions &options, Notes &notes)
{
    const std::optional<Source> even = withEvenGlyphs(source);
    return readBareTiles(even ? *even : source, options, notes);
}

QByteArray writeTileText(const Maze &maze, const std::vector<CellId> &path, Notes &notes)
{
    const Grid &grid = maze.grid();
    QByteArray text;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x)
            text.append(maze.isFree(y * grid.columns() + x) ? ' ' : '#');
        text.append('\n');
    }
    // Dots keep a maze that only looks indented, like a comment or of wide tiles from being read
    // so.
    const bool isDotted =
        hasTilesOfWidth(maze, 2) || unindented(maze) || drawingInComment(Source(text));
    if (isDotted)
        text.replace(' ', '.');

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
