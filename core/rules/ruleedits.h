#pragma once

#include "base/named.h"
#include "maze/mazeedit.h"

namespace mazewright {

// Placing, moving and removing the pieces of rules by hand. Each throws Error, saying why not.

enum class Piece { Key, Door, Checkpoint, Arrow, Stair, Portal, Start, Text };
const NamedValues<Piece> &pieceKinds();

/// A cell, or with `to` set the wall between that and a neighbour.
using Spot = Passage;

inline bool standsInWall(Piece piece)
{
    return piece == Piece::Door || piece == Piece::Arrow;
}
inline bool joinsTwoCells(Piece piece)
{
    return piece == Piece::Stair || piece == Piece::Portal;
}

bool hasPieceAt(const Rules &rules, Spot spot);
/// A door or an arrow opens its wall, and an arrow points to `spot.to`. For a stair or a portal the
/// spot is its two cells. A key or a door takes the lowest number that lacks one.
void placePiece(MazeEditor &editor, Piece piece, Spot spot, const std::string &text = {});
/// Turns an arrow round, or gives a key or a door the next number.
void turnPiece(MazeEditor &editor, Spot spot);
/// From a cell to a cell, or from a wall to a wall.
void movePiece(MazeEditor &editor, Spot from, Spot to);
void removePiece(MazeEditor &editor, Spot spot);

} // namespace mazewright
