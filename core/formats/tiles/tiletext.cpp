#include "tiletext.h"

#include "legend.h"
#include "tilerows.h"

namespace mazewright {

Puzzle readTileText(const Source &source, const ReadOptions &options, Notes &notes)
{
    const TileRows rows = findTileRows(source, options);
    if (rows.isEmpty())
        throw Error(Text::tr("there is neither a line of posts nor a row of tiles"));
    return {interpretSymbols(readTileRows(source, rows, options, notes), options, notes)};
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

    const auto tileAt = [&](CellId cell) -> char & { return text[cell + cell / grid.columns()]; };
    for (const CellId cell : path)
        tileAt(cell) = '.';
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
