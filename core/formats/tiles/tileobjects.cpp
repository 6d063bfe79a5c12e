#include "formats/tiles/tileobjects.h"

#include "formats/tiles/objectliteral.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace mazewright {

namespace {

QString symbolOfTile(const QJsonObject &tile)
{
    if (tile["value"].isDouble())
        return QString::number(tile["value"].toInt());
    static const QRegularExpression trimmings("^is|point|node|_");
    QStringList words;
    for (auto field = tile.begin(); field != tile.end(); ++field) {
        const QString key = field.key().toLower().remove(trimmings);
        if (field->isString())
            words << field->toString().toLower();
        else
            words << (field->toVariant().toBool() ? key : "not " + key);
    }
    const auto says = [&words](const QStringList &any) {
        return std::ranges::any_of(any, [&](const QString &word) { return words.contains(word); });
    };
    if (says({"wall", "solid", "blocked", "obstacle", "not walkable", "not passable"}))
        return "#";
    if (says({"start", "entrance"}))
        return "S";
    return says({"goal", "end", "exit", "finish"}) ? "G" : " ";
}

/// The first list of lists of objects, at any depth.
QJsonArray findObjectRows(const QJsonValue &value)
{
    if (value[0][0].isObject())
        return value.toArray();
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
        R"re(\[\s*\[\s*\{[^{}]*\b(is_?)?(wall|solid|blocked|obstacle|walkable|passable|value)\b)re",
        QRegularExpression::CaseInsensitiveOption);
    const QString head = QString::fromUtf8(source.utf8().left(100'000)).trimmed();
    return head.contains(row) && !head.contains("\"mazewright-");
}

SymbolGrid readTileObjects(const Source &source)
{
    SymbolGrid grid;
    for (const auto &row : findObjectRows(readObjectLiterals(source))) {
        for (const auto &tile : row.toArray())
            grid.add(symbolOfTile(tile.toObject()), {});
        grid.endRow(0);
    }
    if (grid.rows() == 0)
        throw Error(Text::tr("there is no array of rows of plain numbers or symbols"));
    return grid;
}

} // namespace mazewright
