#pragma once

#include "formats/format.h"
#include "formats/symbols/symbolgrid.h"

// Finds a grid of tiles in text: which lines are its rows, and what separates their cells.

namespace mazewright {

struct TileRows
{
    /// Null if each character is a tile.
    QChar separator;
    /// From the first row to the last. Empty if there is no grid.
    qsizetype firstLine = 0;
    qsizetype endLine = 0;
    /// By a line above them that gives their width too, or 0. Empty columns at the left are then
    /// tiles, and no margin.
    int statedRows = 0;

    bool isEmpty() const { return firstLine == endLine; }
};

/// A title, a header or a comment above or below the grid is no row.
TileRows findTileRows(const Source &source, const ReadOptions &options);

/// Throws Error, naming the line, for rows of unequal length, unless only spaces may be missing.
SymbolGrid readTileRows(const Source &source, const TileRows &rows, const ReadOptions &options,
                        Notes &notes);

} // namespace mazewright
