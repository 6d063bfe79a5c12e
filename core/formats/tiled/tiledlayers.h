#pragma once

#include "base/progress.h"

#include <QJsonObject>
#include <QPointF>
#include <QRect>

#include <vector>

namespace mazewright {

/// The bits above say how a tile is flipped.
inline constexpr quint32 TileIdBits = 0x0fff'ffff;

/// A layer of tiles or of objects, with what it takes over from the groups that it lies in.
struct TiledLayer
{
    QJsonObject fields;
    /// In pixels.
    QPointF offset;
    /// In tiles: where the offset puts the rectangle of the map.
    QRect area;
    /// Its name or a property, or those of a group, say that it holds walls.
    bool isNamedWall = false;
    bool isInHiddenGroup = false;
    /// By itself, or with its group.
    bool isHidden = false;

    QString name() const { return fields["name"].toString(); }
    bool hasTiles() const { return fields.contains("data") || fields.contains("chunks"); }
};

/// From the bottom up.
using TiledLayers = std::vector<TiledLayer>;

TiledLayers layersOf(const QJsonObject &map, QSizeF tileSize);

/// In tiles, around all layers of them. That of an infinite map is the box around its tiles. Throws
/// Error past the limit.
QRect extentOf(const TiledLayers &layers);

/// For each tile of the extent, in reading order. Throws Error if the data is damaged.
std::vector<quint32> idsOf(const TiledLayer &layer, const QRect &extent);

} // namespace mazewright
