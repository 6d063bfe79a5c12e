#pragma once

#include "maze/maze.h"

// Ways in and out through a maze's outer edge.

namespace mazewright {

/// A place where the border can be opened.
struct Gate
{
    /// On the border. An end that uses the gate stands on this wall's cell.
    Wall wall;
    /// The free cell that the gate leads to, and how many blocks are in the way.
    CellId inner = NoCell;
    int depth = 0;
};

/// The part of a maze where its ends belong: the largest piece of the mask or, on blocks, the
/// largest group of free tiles.
class LargestPiece
{
public:
    /// Follows later changes to the maze, which must outlive this and have a free cell.
    explicit LargestPiece(const Maze &maze);

    bool contains(CellId cell) const { return m_cells[cell] && m_maze.isFree(cell); }
    const Rect &bounds() const { return m_bounds; }
    /// The gates that lead here from the outside. None opens into a hole or would close a loop.
    std::vector<Gate> gates() const;

private:
    const Maze &m_maze;
    Mask m_cells;
    Rect m_bounds;
    std::vector<Wall> m_outerWalls;
};

/// The gates through one cell's own border walls, whichever piece it is in. None opens into a hole.
std::vector<Gate> gatesThrough(const Maze &maze, CellId cell);

void openGate(Maze &maze, const Gate &gate);
/// The border walls of a cell that are open. On blocks, that of a gap one tile wide.
SideSet openGatesOf(const Maze &maze, CellId cell);
/// Undoes openGate() for the end on this cell. Does nothing for NoCell.
void shutGatesOf(Maze &maze, CellId cell);

/// The square of this half width that stands outside a border edge, just clear of its line.
Rect boxOutside(const Edge &edge, double halfWidth, double gap);
/// Whether no cell of the maze reaches into the box.
bool isClearOfCells(const Grid &grid, const Rect &box);

} // namespace mazewright
