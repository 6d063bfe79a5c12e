#include "formats/tiles/tileobjects.h"

#include "formats/tiles/objectliteral.h"
#include "formats/tiles/tilewords.h"
#include "grid/gridcatalogue.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRect>
#include <QRegularExpression>

#include <map>
#include <ranges>

namespace mazewright {

namespace {

QString symbolOfTile(const QJsonObject &tile)
{
    return tile["value"].isDouble() ? QString::number(tile["value"].toInt())
                                    : symbolForFields(tile);
}

/// Walls and other things with coordinates, as rows. Where nothing stands is floor.
QJsonArray rowsAround(const QJsonArray &things)
{
    QRect box;
    std::map<std::pair<int, int>, QJsonValue> placed;
    for (const auto &thing : things) {
        const auto [x, y] = placeOf(thing.toObject());
        if (x < 0 || y < 0 || symbolOfTile(thing.toObject()) == u" ")
            continue;
        placed.emplace(std::pair(x, y), thing);
        box |= QRect(x, y, 1, 1);
    }
    checkGridSize("blocks", box.width(), box.height());
    // Only a border tells where the floor ends, and that the places are tiles and no pixels.
    const auto isOnBorder = [&box](std::pair<int, int> at) {
        return !box.contains(at.first, at.second, true);
    };
    if (2 * std::ranges::count_if(placed | std::views::keys, isOnBorder)
        < 3 * (box.width() + box.height()))
        throw Error(Text::tr("the listed walls make no border, so the maze's tiles are not known"));
    QJsonArray rows;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        QJsonArray row;
        for (int x = box.left(); x <= box.right(); ++x)
            row.append(placed[{x, y}]);
        rows.append(row);
    }
    return rows;
}

/// Tiles with coordinates, as rows.
QJsonArray sortedIntoRows(const QJsonArray &tiles)
{
    std::map<int, std::map<int, QJsonValue>> placed;
    for (const auto &tile : tiles) {
        const Position at = placeOf(tile.toObject());
        placed[at.y][at.x] = tile;
    }
    QJsonArray rows;
    for (const auto &[y, tilesOfRow] : placed) {
        QJsonArray row;
        std::ranges::copy(tilesOfRow | std::views::values, std::back_inserter(row));
        rows.append(row);
    }
    if (rows.size() * rows.first().toArray().size() == tiles.size() && rows.size() > 1)
        return rows;
    if (tiles.first()["type"].isString())
        return rowsAround(tiles);
    throw Error(Text::tr("the %1 cells do not fill a grid of %2 x %3")
                    .arg(tiles.size())
                    .arg(rows.first().toArray().size())
                    .arg(rows.size()));
}

/// The first list of lists of objects, or of tiles with coordinates, at any depth.
QJsonArray findObjectRows(const QJsonValue &value)
{
    if (value[0][0].isObject() || (value["0"]["0"].isObject() && value["0"]["1"].isObject()))
        return itemsOf(value);
    if (placeOf(value[0].toObject()).x >= 0 && value[3].isObject())
        return sortedIntoRows(value.toArray());
    for (const auto &member : value.toObject()) {
        if (QJsonArray rows = findObjectRows(member); !rows.isEmpty())
            return rows;
    }
    return {};
}

} // namespace

bool hasTileObjects(const Source &source)
{
    static const QRegularExpression row(
        R"re((\[\s*\[|"0":\s*\{\s*"0":)\s*\{[^{}]*\b(is_?)?(wall|solid|blocked|obstacle|walkable|passable|value)\b)re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression placed(
        R"re(\[\s*\{(?=[^{}]*"(x|col|column)")[^{}]*"(is_?)?(wall|solid|blocked|obstacle|walkable|passable)"\s*:\s*(true|false|[01])\b)re",
        QRegularExpression::CaseInsensitiveOption);
    // With more fields, such as a width, it is no tile.
    static const QRegularExpression typed(
        R"re(\{(?=[^{}]*"type"\s*:\s*"wall")(\s*"(x|y|row|col|column|type)"\s*:\s*[\w"]+\s*,?){3}\s*\})re",
        QRegularExpression::CaseInsensitiveOption);
    const QString head = QString::fromUtf8(source.utf8().left(100'000)).trimmed();
    return (head.contains(row) || head.contains(placed) || head.contains(typed))
           && !head.contains("\"mazewright-");
}

SymbolGrid readTileObjects(const Source &source)
{
    SymbolGrid grid;
    for (const auto &row : findObjectRows(readObjectLiterals(source))) {
        for (const auto &tile : itemsOf(row))
            grid.add(symbolOfTile(tile.toObject()), {});
        grid.endRow(0);
    }
    if (grid.rows() == 0)
        throw Error(Text::tr("there is no array of rows of plain numbers or symbols"));
    return grid;
}

} // namespace mazewright
