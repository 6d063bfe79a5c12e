#include "formats/tiled/tiledparts.h"

#include "formats/tiled/tiledjson.h"

#include <QTransform>

namespace mazewright {
namespace {

QSizeF tileSizeOf(const QJsonObject &map)
{
    // Along both axes of an isometric map, objects are placed in tile heights.
    const QStringView across = map["orientation"] == "isometric" ? u"tileheight" : u"tilewidth";
    return {std::max(1.0, numberUnder(map, across)),
            std::max(1.0, numberUnder(map, u"tileheight"))};
}

} // namespace

TiledParts::TiledParts(const QJsonObject &map, const QString &folder, Notes &notes)
    : tileSize(tileSizeOf(map))
    , layers(layersOf(map, tileSize))
    , extent(extentOf(layers))
    , sets(map, folder, notes)
{}

QPolygonF TiledParts::outlineInTiles(const QJsonObject &object, const TiledLayer &layer) const
{
    const QPolygonF pixels = sets.outlineOf(object).translated(layer.offset);
    return QTransform::fromScale(1 / tileSize.width(), 1 / tileSize.height())
        .map(pixels)
        .translated(-extent.topLeft());
}

QStringList labelsOf(const QJsonObject &object)
{
    return {object["type"].toString(), object["class"].toString(), object["name"].toString()};
}

} // namespace mazewright
