#pragma once

#include "formats/tiled/tiledlayers.h"
#include "formats/tiled/tiledsets.h"

namespace mazewright {

/// A map that is being read, taken apart.
struct TiledParts
{
    /// Its tilesets and templates lie in the folder. The notes must outlive this.
    TiledParts(const QJsonObject &map, const QString &folder, Notes &notes);

    /// From the top left of the extent.
    QPolygonF outlineInTiles(const QJsonObject &object, const TiledLayer &layer) const;

    QSizeF tileSize;
    TiledLayers layers;
    QRect extent;
    TiledSets sets;
};

/// An object's type, class and name.
QStringList labelsOf(const QJsonObject &object);

} // namespace mazewright
