#include "formats/tiles/tiledmap.h"

#include "formats/inferends.h"
#include "formats/raster.h"
#include "formats/tiles/legend.h"
#include "qtbase/qtext.h"

#include <QPainter>
#include <QRegularExpression>
#include <QtEndian>

#include <charconv>

#define ZLIB_CONST
#include <zlib.h>

namespace mazewright {
namespace {

/// The bits above say how a tile is flipped.
constexpr quint32 TileIdBits = 0x0fff'ffff;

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
void forTileIds(const TiledMap::Layer &layer, qsizetype expected, Function function)
{
    if (layer.isBase64) {
        QByteArray bytes = QByteArray::fromBase64(layer.data);
        if (layer.compression == "zlib" || layer.compression == "gzip")
            bytes = inflated(bytes, 4 * expected);
        else if (!layer.compression.isEmpty())
            throw Error(Text::tr("the layer is compressed with %1; save it as CSV, zlib or gzip")
                            .arg(verbatim(layer.compression.left(20))));
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4)
            function(qFromLittleEndian<quint32>(bytes.constData() + at) & TileIdBits);
        return;
    }
    for (const char *at = layer.data.cbegin(); at < layer.data.cend(); ++at) {
        if (*at == ',' || QChar::isSpace(uchar(*at)))
            continue;
        quint32 id = 0;
        const auto [end, error] = std::from_chars(at, layer.data.cend(), id);
        if (error != std::errc())
            throw Error(Text::tr("the layer holds %1 where a tile's id belongs")
                            .arg(describe(QLatin1Char(*at))));
        function(id & TileIdBits);
        at = end - 1;
    }
}

SymbolGrid tilesOfLayer(const TiledMap &map, const TiledMap::Layer &layer, Progress *progress)
{
    const qsizetype expected = map.columns * map.rows;
    SymbolGrid grid;
    QString text;
    forTileIds(layer, expected, [&](quint32 id) {
        if (grid.tileCount() == expected)
            throw Error(
                Text::tr("the layer has more than the map's %n tile(s)", nullptr, int(expected)));
        const QChar digit(u'0' + id % 10);
        grid.add(id < 10 ? QStringView(&digit, 1) : QStringView(text.setNum(id)), {layer.line, 0});
        if (grid.tileCount() % map.columns == 0) {
            grid.endRow(layer.line);
            reportProgress(progress, grid.rows(), map.rows);
        }
    });
    if (grid.tileCount() < expected)
        throw Error(Text::tr("the layer is cut short after %1 of its %2 tiles")
                        .arg(grid.tileCount())
                        .arg(expected));
    return grid;
}

const TiledMap::Layer &chooseLayer(const TiledMap &map, Notes &notes)
{
    if (map.layers.empty())
        throw Error(Text::tr("the map has no layer of tiles"));
    // Walls are drawn above the ground.
    const auto named = std::ranges::find_if(map.layers, namesWall, &TiledMap::Layer::name);
    const TiledMap::Layer &layer = named == map.layers.end() ? map.layers.back() : *named;
    if (map.layers.size() > 1)
        notes.push_back(Text::tr("of the map's %1 layers, \"%2\" was taken")
                            .arg(map.layers.size())
                            .arg(verbatim(layer.name)));
    return layer;
}

Legend legendOfMap(const TiledMap &map, const SymbolGrid &grid, const ReadOptions &options,
                   Notes &notes)
{
    if (!options.wallCharacters.isEmpty())
        return givenLegend(grid, options.wallCharacters);
    Legend legend;
    if (map.wallIds.empty()) {
        legend = inferLegendOfIds(grid);
        noteLegend(grid, legend, notes);
        return legend;
    }
    for (const SymbolGrid::Symbol &symbol : grid.symbols())
        legend.push_back(map.wallIds.contains(symbol.text.toLongLong()) ? Role::Wall : Role::Floor);
    return legend;
}

Ends endsOfMap(const TiledMap &map, const Grid &grid, Notes &notes)
{
    static const QRegularExpression start("^(start|spawn|player|entrance)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression goal("^(goal|end$|exit|finish)",
                                         QRegularExpression::CaseInsensitiveOption);
    Ends ends;
    for (const TiledMap::Object &object : map.objects) {
        const bool isStart = !object.labels.filter(start).isEmpty();
        if (!isStart && object.labels.filter(goal).isEmpty())
            continue;
        const double x = object.centre.x() / map.tileSize.width();
        const double y = object.centre.y() / map.tileSize.height();
        const bool isOnMap = x >= 0 && y >= 0 && x < grid.columns() && y < grid.rows();
        if (!isOnMap || (isStart && ends.start != NoCell))
            notes.push_back(Text::tr("an end outside the map, or a second start, was passed over"));
        else if (isStart)
            ends.start = grid.cellAt({int(x), int(y)});
        else
            ends.goals.push_back(grid.cellAt({int(x), int(y)}));
    }
    return ends;
}

} // namespace

bool namesWall(const QString &name)
{
    static const QRegularExpression wall("wall|colli|solid|block|obstacle",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(wall);
}

QPointF centreOfObject(const QRectF &box, bool showsTile)
{
    return box.center() - QPointF(0, showsTile ? box.height() : 0);
}

Maze mazeOfMap(const TiledMap &map, const ReadOptions &options, Notes &notes)
{
    if (map.orientation == "hexagonal" || map.orientation == "staggered")
        throw Error(Text::tr("the map is %1, and only a grid of squares can be read")
                        .arg(verbatim(map.orientation)));
    if (map.isInfinite)
        throw Error(Text::tr("the map is infinite; turn that off in Tiled's map properties"));
    checkGridSize("blocks", map.columns, map.rows);
    const SymbolGrid grid = tilesOfLayer(map, chooseLayer(map, notes), options.progress);
    Maze maze = blocksOf(grid, legendOfMap(map, grid, options, notes));
    maze.setEnds(endsOfMap(map, maze.grid(), notes));
    inferEnds(maze, notes);
    return maze;
}

QByteArray tileIdsOf(const Maze &tiles, Progress *progress)
{
    const Grid &grid = tiles.grid();
    QByteArray text;
    for (int y = 0; y < grid.rows(); ++y) {
        reportProgress(progress, y, grid.rows());
        text += '\n';
        for (int x = 0; x < grid.columns(); ++x) {
            const bool isWall = tiles.isSolid(y * grid.columns() + x);
            text.append(char('0' + (isWall ? TiledMap::WallId : TiledMap::FloorId))).append(',');
        }
    }
    text.back() = '\n';
    return text;
}

std::vector<TiledMap::Object> objectsOf(const Maze &tiles)
{
    std::vector<TiledMap::Object> objects;
    const auto add = [&](const QString &label, CellId cell) {
        const Position at = tiles.grid().position(cell);
        objects.push_back({{label}, QPointF(at.x + 0.5, at.y + 0.5) * TiledMap::TileSize});
    };
    if (tiles.ends().start != NoCell)
        add("start", tiles.ends().start);
    for (const CellId goal : tiles.ends().goals)
        add("goal", goal);
    return objects;
}

QByteArray tilesetPicture()
{
    constexpr int size = TiledMap::TileSize;
    QImage picture(2 * size, size, QImage::Format_RGB32);
    QPainter painter(&picture);
    const auto drawTile = [&](int id, QColor face, QColor edge) {
        const QRect tile((id - 1) * size, 0, size, size);
        painter.fillRect(tile, edge);
        painter.fillRect(tile.adjusted(0, 0, -1, -1), face);
    };
    drawTile(TiledMap::FloorId, QRgb(0xf4f1ea), QRgb(0xe6e1d6));
    drawTile(TiledMap::WallId, QRgb(0x363d4a), QRgb(0x262b35));
    painter.end();
    return toPng(picture, 96);
}

} // namespace mazewright
