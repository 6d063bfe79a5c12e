#pragma once

#include "formats/format.h"
#include "formats/tiles/symbolgrid.h"

#include <QRectF>

#include <set>

// A map of the Tiled editor, as far as a maze needs it, and whether it is kept in XML or in JSON.

namespace mazewright {

struct TiledMap
{
    /// Of the maps that Mazewright writes, in pixels.
    static constexpr int TileSize = 16;
    static constexpr int FloorId = 1;
    static constexpr int WallId = 2;

    struct Layer
    {
        QString name;
        /// Only the layer that is chosen is decoded. With no compression these are ids.
        QByteArray data;
        bool isBase64 = false;
        QString compression;
        qsizetype line = 0;
    };

    struct Object
    {
        /// Its type, class and name.
        QStringList labels;
        /// In pixels.
        QPointF centre;
    };

    QString orientation;
    bool isInfinite = false;
    qint64 columns = 0;
    qint64 rows = 0;
    QSizeF tileSize;
    std::vector<Layer> layers;
    std::vector<Object> objects;
    /// The tiles that a tileset marks as walls.
    std::set<qint64> wallIds;
};

/// Whether a tile's type, or a property of it that is true, says that it is a wall.
bool namesWall(const QString &name);
/// The middle of an object. One that shows a tile is placed by its bottom left corner.
QPointF centreOfObject(const QRectF &box, bool showsTile);

/// Throws Error for a map that is not a finite grid of squares, or whose data is damaged.
Maze mazeOfMap(const TiledMap &map, const ReadOptions &options, Notes &notes);

/// The tiles' ids with a line for each row, and a comma after all but the last.
QByteArray tileIdsOf(const Maze &tiles, Progress *progress);
/// Labelled start and goal.
std::vector<TiledMap::Object> objectsOf(const Maze &tiles);
/// A PNG of the floor tile and the wall tile, side by side.
QByteArray tilesetPicture();

} // namespace mazewright
