#include "formats/tiled/tiledlayers.h"

#include "formats/tiled/tiledjson.h"
#include "formats/tiled/tiledproperties.h"
#include "grid/gridcatalogue.h"
#include "qtbase/qtext.h"

#include <QtEndian>

#include <charconv>

#define ZLIB_CONST
#include <zlib.h>

namespace mazewright {
namespace {

/// Reads zlib and gzip, and never gives more than one byte past `size`.
QByteArray inflated(const QByteArray &packed, qsizetype size)
{
    constexpr qsizetype bestRatio = 1100;
    QByteArray bytes(std::min(size, bestRatio * packed.size()) + 1, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<const Bytef *>(packed.constData()),
                    .avail_in = uInt(packed.size()),
                    .next_out = reinterpret_cast<Bytef *>(bytes.data()),
                    .avail_out = uInt(bytes.size())};
    constexpr int eitherHeader = 32;
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK
                         && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole)
        throw Error(Text::tr("the layer's compressed data is damaged, or holds more than the map"));
    bytes.truncate(qsizetype(stream.total_out));
    return bytes;
}

/// Calls the function with each tile's id.
template <class Function>
void forTileIds(const QJsonObject &layer, const QByteArray &data, qsizetype expected,
                Function function)
{
    if (layer["encoding"] == "base64") {
        const QString compression = layer["compression"].toString();
        QByteArray bytes = QByteArray::fromBase64(data);
        if (compression == "zlib" || compression == "gzip")
            bytes = inflated(bytes, 4 * expected);
        else if (!compression.isEmpty())
            throw Error(Text::tr("the layer is compressed with %1; save it as CSV, zlib or gzip")
                            .arg(verbatim(compression.left(20))));
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4)
            function(qFromLittleEndian<quint32>(bytes.constData() + at) & TileIdBits);
        return;
    }
    for (const char *at = data.cbegin(); at < data.cend(); ++at) {
        if (*at == ',' || QChar::isSpace(uchar(*at)))
            continue;
        quint32 id = 0;
        const auto [end, error] = std::from_chars(at, data.cend(), id);
        if (error != std::errc())
            throw Error(Text::tr("the layer holds %1 where a tile's id belongs")
                            .arg(describe(QLatin1Char(*at))));
        function(id & TileIdBits);
        at = end - 1;
    }
}

/// Far from what an int holds, so that sums of these do not overflow.
int tilesUnder(const QJsonObject &object, QStringView key)
{
    constexpr double most = 1e8;
    return int(std::clamp(numberUnder(object, key), -most, most));
}

/// Calls the function with the place and the id of each tile that is not empty.
template <class Function>
void forPlacedTiles(const QJsonObject &layer, QSize mapSize, Function function)
{
    const auto readPart = [&](const QJsonObject &part, const QRect &area) {
        checkGridSize("blocks", area.width(), area.height());
        const qsizetype expected = qsizetype(area.width()) * area.height();
        qsizetype count = 0;
        forTileIds(layer, part["data"].toString().toLatin1(), expected, [&](quint32 id) {
            if (count == expected)
                throw Error(Text::tr("the layer has more than the map's %n tile(s)", nullptr,
                                     int(expected)));
            if (id != 0)
                function(area.topLeft()
                             + QPoint(int(count % area.width()), int(count / area.width())),
                         id);
            ++count;
        });
        if (count < expected)
            throw Error(Text::tr("the layer is cut short after %1 of its %2 tiles")
                            .arg(count)
                            .arg(expected));
    };
    for (const auto &item : layer["chunks"].toArray()) {
        const QJsonObject chunk = item.toObject();
        readPart(chunk, {tilesUnder(chunk, u"x"), tilesUnder(chunk, u"y"),
                         tilesUnder(chunk, u"width"), tilesUnder(chunk, u"height")});
    }
    if (!layer.contains("chunks") && !mapSize.isEmpty())
        readPart(layer, {{}, mapSize});
}

/// Beside other walls, those that say that they do not collide are none.
bool mayBeScenery(const TiledLayer &layer)
{
    return deniesWall(propertiesIn(layer.fields["properties"]));
}

void addLayers(const TiledLayer &group, TiledLayers &layers)
{
    for (const auto &item : group.fields["layers"].toArray()) {
        const QJsonObject fields = item.toObject();
        const TiledLayer layer{
            fields,
            group.offset
                + QPointF(numberUnder(fields, u"offsetx"), numberUnder(fields, u"offsety")),
            {},
            group.isNamedWall || namesWall(fields["name"].toString())
                || declaresWall(propertiesIn(fields["properties"])),
            group.isHidden,
            group.isHidden || isSwitchedOff(fields["visible"].toVariant())};
        if (fields.contains("layers"))
            addLayers(layer, layers);
        else
            layers.push_back(layer);
    }
}

} // namespace

TiledLayers layersOf(const QJsonObject &map, QSizeF tileSize)
{
    TiledLayers layers;
    addLayers({map}, layers);
    // Less than a tile is a nudge for the look of it.
    const auto tilesIn = [](double pixels, double size) {
        return int(std::clamp(pixels / size, -1e5, 1e5));
    };
    for (TiledLayer &layer : layers)
        layer.area = {tilesIn(layer.offset.x(), tileSize.width()),
                      tilesIn(layer.offset.y(), tileSize.height()), tilesUnder(map, u"width"),
                      tilesUnder(map, u"height")};
    if (std::ranges::any_of(layers, [](const TiledLayer &layer) {
            return layer.isNamedWall && !mayBeScenery(layer);
        })) {
        for (TiledLayer &layer : layers)
            layer.isNamedWall = layer.isNamedWall && !mayBeScenery(layer);
    }
    return layers;
}

QRect extentOf(const TiledLayers &layers)
{
    QRect extent;
    for (const TiledLayer &layer : layers) {
        forPlacedTiles(layer.fields, {}, [&](QPoint at, quint32) {
            extent |= QRect(at, at).translated(layer.area.topLeft());
        });
    }
    const bool isInfinite = !extent.isNull();
    for (const TiledLayer &layer : layers) {
        if (!isInfinite && layer.hasTiles()) {
            checkGridSize("blocks", layer.area.width(), layer.area.height());
            extent |= layer.area;
        }
    }
    if (extent.isNull())
        throw Error(Text::tr("the map has no layer of tiles"));
    checkGridSize("blocks", extent.width(), extent.height());

    constexpr double mostTiles = 3e8;
    if (double(std::ranges::count_if(layers, &TiledLayer::hasTiles)) * extent.width()
            * extent.height()
        > mostTiles)
        throw Error(Text::tr("the layers are past the limit of 300,000,000 tiles in all"));
    return extent;
}

std::vector<quint32> idsOf(const TiledLayer &layer, const QRect &extent)
{
    const QPoint shift = layer.area.topLeft() - extent.topLeft();
    const QRect inside({}, extent.size());
    std::vector<quint32> ids;
    const bool isFinite =
        !layer.fields.contains("chunks") && !layer.fields["data"].toString().trimmed().isEmpty();
    const auto makeRoom = [&] { ids.resize(std::size_t(extent.width()) * extent.height()); };
    forPlacedTiles(layer.fields, isFinite ? layer.area.size() : QSize(),
                   [&](QPoint at, quint32 id) {
                       makeRoom();
                       if (at += shift; inside.contains(at))
                           ids[std::size_t(at.y()) * extent.width() + at.x()] = id;
                   });
    makeRoom();
    return ids;
}

} // namespace mazewright
