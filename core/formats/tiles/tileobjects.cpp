#include "formats/tiles/tileobjects.h"

#include "formats/symbols/objectliteral.h"
#include "formats/symbols/tilewords.h"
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
QJsonArray rowsAround(const QJsonArray &things, QSize stated)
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
    // Places in pixels leave far more room, and those that count from 1 reach no edge at 0.
    const bool isStated = QRect({}, stated).contains(box) && std::min(box.left(), box.top()) == 0
                          && 12 * std::ssize(placed) > qsizetype(stated.width()) * stated.height();
    box = isStated ? QRect({}, stated) : box;
    checkGridSize("blocks", box.width(), box.height());
    const auto isOnBorder = [&box](std::pair<int, int> at) {
        return !box.contains(at.first, at.second, true);
    };
    const qsizetype onBorder = std::ranges::count_if(placed | std::views::keys, isOnBorder);
    if (!isStated && 2 * onBorder < 3 * qsizetype(box.width() + box.height()))
        throw Error(Text::tr("the listed walls make no border, nor count tiles from 0 within a "
                             "width and a height"));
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
QJsonArray sortedIntoRows(const QJsonArray &tiles, QSize stated)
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
    const auto isLikeFirst = [&placed](const auto &row) {
        return std::ranges::equal(row.second | std::views::keys,
                                  placed.begin()->second | std::views::keys);
    };
    if (rows.size() * rows.first().toArray().size() == tiles.size() && rows.size() > 1
        && std::ranges::all_of(placed, isLikeFirst))
        return rows;
    if (tiles.first()["type"].isString())
        return rowsAround(tiles, stated);
    throw Error(Text::tr("the %1 cells do not fill a grid of %2 x %3")
                    .arg(tiles.size())
                    .arg(rows.first().toArray().size())
                    .arg(rows.size()));
}

/// The first list of lists of objects, or of tiles with coordinates, at any depth.
QJsonArray findObjectRows(const QJsonValue &value, QSize stated = {})
{
    if (const Position second = placeOf(value[0][1].toObject()); second.x == 0 && second.y == 1) {
        QJsonArray tiles;
        for (const auto &column : value.toArray())
            std::ranges::copy(column.toArray(), std::back_inserter(tiles));
        return sortedIntoRows(tiles, stated);
    }
    if (value[0][0].isObject() || (value["0"]["0"].isObject() && value["0"]["1"].isObject()))
        return itemsOf(value);
    if (placeOf(value[0].toObject()).x >= 0 && value[3].isObject())
        return sortedIntoRows(value.toArray(), stated);
    const QJsonObject object = value.toObject();
    stated = {wholeNumberUnder(object, {"width", "cols", "columns"}),
              wholeNumberUnder(object, {"height", "rows"})};
    for (const auto &member : object) {
        if (QJsonArray rows = findObjectRows(member, stated); !rows.isEmpty())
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
    // With a size or an end of its own, it is no tile.
    static const QRegularExpression typed(
        R"re(\{(?=[^{}]*"type"\s*:\s*"wall")(?=[^{}]*"(x|col|column)")(?![^{}]*"(w|h|width|height|length|x2)"))re",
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
