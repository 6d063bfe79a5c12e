#include "formats/sketchjson.h"

#include "formats/mazejson.h"

#include <QBitArray>

namespace mazewright {
namespace {

std::vector<CellId> pathFromJson(const JsonField &json, const Grid &grid)
{
    if (!json["from"].isPresent())
        return {};
    const std::vector<JsonField> from = json["from"].items(2);
    constexpr int most = std::numeric_limits<int>::max();
    std::vector<CellId> path{
        grid.cellAt({int(from[0].toInteger(0, most)), int(from[1].toInteger(0, most))})};
    for (const QChar digit : json["sides"].toString()) {
        const Side side = digit.unicode() - u'0';
        if (!canBeOnPath(grid, path.back()) || side < 0 || side >= MaxSides
            || path.size() > grid.cellCount())
            json["sides"].fail(Text::tr("the drawn path leaves the maze"));
        path.push_back(nextOnPath(grid, {path.back(), side}));
    }
    return path;
}

Mask locksFromJson(const JsonField &field, const Grid &grid)
{
    if (!field.isPresent())
        return {};
    const QByteArray bytes = field.toBytes();
    if (const qsizetype needed = (qsizetype(grid.cellCount()) + 7) / 8; bytes.size() != needed)
        field.fail(Text::tr("it has %n byte(s), but this grid needs %1", nullptr, int(bytes.size()))
                       .arg(needed));
    const QBitArray bits = QBitArray::fromBits(bytes.constData(), grid.cellCount());
    Mask locked(grid.cellCount());
    for (CellId cell = 0; cell < grid.cellCount(); ++cell)
        locked[cell] = bits.testBit(cell);
    return locked;
}

} // namespace

QJsonObject toJson(const Sketch &sketch, const Grid &grid)
{
    QJsonObject json;
    if (const std::vector<CellId> &path = sketch.path(); !path.empty()) {
        QString sides;
        for (std::size_t index = 1; index < path.size(); ++index)
            sides += QChar(u'0' + *sideOnPath(grid, path[index - 1], path[index]));
        json["from"] = toJson(grid, path.front());
        json["sides"] = sides;
    }
    if (!sketch.locked().empty()) {
        QBitArray bits(grid.cellCount());
        for (CellId cell = 0; cell < grid.cellCount(); ++cell)
            bits.setBit(cell, sketch.isLocked(cell));
        json["locked"] = QLatin1String(QByteArray(bits.bits(), (bits.size() + 7) / 8).toBase64());
    }
    return json;
}

Sketch sketchFromJson(const JsonField &json, const GridPtr &grid)
{
    if (!json.isPresent())
        return {};
    const std::vector<CellId> path = pathFromJson(json, *grid);
    Sketch sketch(grid, path, locksFromJson(json["locked"], *grid));
    if (sketch.path() != path)
        json["sides"].fail(Text::tr("the drawn path leaves the maze or crosses itself"));
    return sketch;
}

} // namespace mazewright
