#pragma once

#include "formats/format.h"

// Thin walls drawn in characters, as micromouse builders and many programs write them:
//
//     o---o---o
//     | G     |
//     o   o   o
//     | S |   |
//     o---o---o

namespace mazewright {

/// The character that the source's wall art uses for posts, or nothing if there is no wall art.
std::optional<QChar> findWallArtPost(const Source &source);

/// Cells may be of any width. Text above and below the maze is passed over.
Puzzle readWallArt(const Source &source, const ReadOptions &options, Notes &notes);

/// Cells are three characters wide. Those on the path that hold no end get a dot.
QByteArray writeWallArt(const Maze &maze, char post, const std::vector<CellId> &path = {});

} // namespace mazewright
