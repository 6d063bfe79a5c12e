#pragma once

#include "maze/maze.h"

namespace mazewright {

/// What may be done to a maze so that an end stands where it is wanted.
enum class EndsFit {
    /// The maze was generated and stays perfect: only gates to its largest piece are opened, and an
    /// end that is wanted on any other block goes to the nearest free tile.
    SpareTheMaze,
    /// The maze is being drawn: an end stands on its cell whatever is there, and frees it.
    Exactly,
};

/// Moves, adds and removes ends, and their openings with them. The border is shut at each cell that
/// is no longer an end, and opened at each new one that lies on the outer edge and has no opening.
/// Other openings stay. Returns the wanted cells that were passed over for being blocks.
///
/// An end on the border takes a search of the whole grid.
std::vector<CellId> moveEnds(Maze &maze, const Ends &wanted, EndsFit fit);

/// The wanted ends, except that a start which is moved onto a goal changes places with it, and so
/// does a lone goal that is moved onto the start. Only moving both puts them on one cell.
Ends keptApart(const Ends &before, Ends wanted);

/// Gives an end on this cell its way in, as moveEnds() does with EndsFit::Exactly.
void openBorderAt(Maze &maze, CellId cell);

} // namespace mazewright
