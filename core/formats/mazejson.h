#pragma once

#include "formats/jsonfield.h"
#include "maze/maze.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mazewright {

/// A cell as [x, y].
QJsonArray toJson(const Grid &grid, CellId cell);
/// From [x, y], or from a longer list that starts so.
CellId cellFromJson(const Grid &grid, const JsonField &field, std::size_t length = 2);

/// The keys of a .maze file that hold the grid, the walls and the ends. See docs/formats.md.
QJsonObject toJson(const Maze &maze);
Maze mazeFromJson(const JsonField &root);

} // namespace mazewright
