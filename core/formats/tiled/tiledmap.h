#pragma once

#include "formats/format.h"

#include <QColor>
#include <QPointF>

#include <span>

namespace mazewright {

// What the maps that Mazewright writes for the Tiled editor hold, in XML or in JSON.

/// In pixels.
inline constexpr int MapTileSize = 16;

struct MapTile
{
    const char *type;
    QRgb face;
    QRgb edge;
    bool collides = false;
    int cost = PlainCost;
};

/// In the order of their ids, from 1. Mud and water are there only if the maze has costs.
std::span<const MapTile> mapTilesFor(const Maze &maze);

struct MapObject
{
    QString label;
    /// In pixels.
    QPointF centre;
};

/// The tiles' ids with a line for each row, and a comma after all but the last.
QByteArray tileIdsOf(const Maze &tiles, Progress *progress, Notes &notes);
/// Labelled start and goal.
std::vector<MapObject> objectsOf(const Maze &tiles);
/// A PNG of the tiles, side by side.
QByteArray tilesetPicture(const Maze &maze);

} // namespace mazewright
