#include "formats/tiled/tiledsets.h"

#include "formats/tiled/tiledends.h"
#include "formats/tiled/tiledjson.h"
#include "formats/tiled/tiledlayers.h"
#include "formats/tiled/tiledproperties.h"
#include "formats/walls/cellobjects.h"
#include "qtbase/files.h"
#include "qtbase/qtext.h"

#include <QDir>
#include <QFileInfo>
#include <QTransform>

namespace mazewright {
namespace {

void takeProperties(TiledSets::Tile &tile, const QVariantMap &properties)
{
    tile.isWall |= declaresWall(properties);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const QString name = property.key().toLower();
        const QString value = property->toString().toLower();
        if (const QString label = isSwitchedOn(*property) ? name : value;
            TiledEnds::namesEnd({label}))
            tile.label = label;
        if (const std::optional<Side> side = sideNamed(property.key());
            side && (isSwitchedOn(*property) || isSwitchedOff(*property)))
            tile.sides = tile.sides.value_or(SideSet())
                         | (isSwitchedOn(*property) ? SideSet::of(*side) : SideSet());
        if (name == "cost")
            tile.cost = std::clamp(property->toInt(), PlainCost, MaxCost);
    }
}

quint32 idUnder(const QJsonObject &object, QStringView key)
{
    return quint32(qint64(numberUnder(object, key))) & TileIdBits;
}

} // namespace

TiledSets::TiledSets(const QJsonObject &map, QString folder, Notes &notes)
    : m_folder(std::move(folder))
    , m_notes(notes)
    , m_isIsometric(map["orientation"] == "isometric")
{
    for (const auto &item : map["tilesets"].toArray()) {
        const QJsonObject tileset = item.toObject();
        addTileset(tileset.contains("source") ? fileBeside(tileset["source"].toString()) : tileset,
                   idUnder(tileset, u"firstgid"));
    }
    m_hasWalls = std::ranges::any_of(m_tiles, [](const auto &tile) { return tile.second.isWall; });
}

QJsonObject TiledSets::fileBeside(const QString &name)
{
    constexpr qint64 mostBytes = 16'000'000;
    constexpr std::size_t mostFiles = 200;
    if (m_files.contains(name))
        return m_files[name];
    if (m_files.size() == mostFiles)
        throw Error(Text::tr("the map is past the limit of 200 tilesets and templates"));
    QJsonObject &content = m_files[name];
    const QFileInfo file(QDir(m_folder), name);
    try {
        if (m_folder.isEmpty() || !file.isFile())
            throw Error(Text::tr("there is no such file beside the map"));
        if (file.size() > mostBytes)
            throw Error(Text::tr("it is past the limit of 16 MB"));
        content = parseTiledFile(Source(readFile(file.filePath())));
    } catch (const Error &error) {
        m_notes.push_back(
            Text::tr("\"%1\" was passed over: %2").arg(verbatim(name)).arg(error.text()));
    }
    return content;
}

void TiledSets::addTileset(const QJsonObject &tileset, quint32 firstId)
{
    m_alignments[firstId] = tileset["objectalignment"].toString();
    const QPointF middle(numberUnder(tileset, u"tilewidth") / 2,
                         numberUnder(tileset, u"tileheight") / 2);
    const auto add = [&](quint32 index, const QJsonObject &fields) {
        Tile &tile = m_tiles[firstId + index];
        tile.label = fields["type"].toString() + fields["class"].toString();
        tile.isWall |= namesWall(tile.label);
        if (tile.label == "mud" || tile.label == "water")
            tile.cost = tile.label == "mud" ? MudCost : WaterCost;
        takeProperties(tile, propertiesIn(fields["properties"]));
        for (const auto &shape : fields["objectgroup"].toObject()["objects"].toArray()) {
            // A smaller shape is that of a thing to pick up.
            const QPolygonF outline = outlineOf(shape.toObject());
            const QSizeF size = outline.boundingRect().size();
            tile.isWall |= outline.containsPoint(middle, Qt::OddEvenFill)
                           && (size.width() > middle.x() || size.height() > middle.y());
        }
    };
    for (const auto &item : tileset["tiles"].toArray())
        add(idUnder(item.toObject(), u"id"), item.toObject());

    // Before Tiled 1.2, tiles and their properties were kept apart, and by id.
    const QJsonObject tiles = tileset["tiles"].toObject();
    for (auto item = tiles.begin(); item != tiles.end(); ++item)
        add(item.key().toUInt(), item->toObject());
    const QJsonObject properties = tileset["tileproperties"].toObject();
    for (auto item = properties.begin(); item != properties.end(); ++item)
        takeProperties(m_tiles[firstId + item.key().toUInt()], propertiesIn(*item));
}

const TiledSets::Tile *TiledSets::tile(quint32 id) const
{
    const auto found = m_tiles.find(id);
    return found == m_tiles.end() ? nullptr : &found->second;
}

bool TiledSets::hasEnds() const
{
    return std::ranges::any_of(
        m_tiles, [](const auto &tile) { return TiledEnds::namesEnd({tile.second.label}); });
}

bool TiledSets::hasSides() const
{
    return std::ranges::any_of(m_tiles,
                               [](const auto &tile) { return tile.second.sides.has_value(); });
}

QJsonObject TiledSets::completed(QJsonObject object)
{
    if (object.contains("template")) {
        const QJsonObject base = fileBeside(object["template"].toString())["object"].toObject();
        for (auto field = base.begin(); field != base.end(); ++field) {
            if (!object.contains(field.key()))
                object.insert(field.key(), *field);
        }
    } else if (const Tile *shown = tile(idUnder(object, u"gid"));
               shown && object["type"].toString().isEmpty()) {
        object["type"] = shown->label;
    }
    return object;
}

bool TiledSets::isWall(const QJsonObject &object) const
{
    const Tile *shown = tile(idUnder(object, u"gid"));
    const QString type = object["type"].toString() + object["class"].toString();
    if (TiledEnds::namesEnd({type, object["name"].toString()}))
        return false;
    return namesWall(type) || declaresWall(propertiesIn(object["properties"]))
           || (shown && shown->isWall);
}

QPolygonF TiledSets::outlineOf(const QJsonObject &object) const
{
    QRectF box(0, 0, numberUnder(object, u"width"), numberUnder(object, u"height"));
    // An object that shows a tile hangs from the point that its tileset names.
    if (const auto set = m_alignments.upper_bound(idUnder(object, u"gid"));
        object.contains("gid")) {
        QString anchor = set == m_alignments.begin() ? QString() : std::prev(set)->second;
        if (anchor.isEmpty() || anchor == "unspecified")
            anchor = m_isIsometric ? "bottomright" : "bottomleft";
        const auto share = [&](const char *near, const char *far) {
            return anchor.contains(near) ? 0 : 0.5 + 0.5 * int(anchor.contains(far));
        };
        box.translate(-box.width() * share("left", "right"),
                      -box.height() * share("top", "bottom"));
    }
    QPolygonF outline;
    for (const auto &corner : object["polygon"].toArray())
        outline << QPointF(numberUnder(corner.toObject(), u"x"),
                           numberUnder(corner.toObject(), u"y"));
    QTransform place =
        QTransform::fromTranslate(numberUnder(object, u"x"), numberUnder(object, u"y"));
    return place.rotate(numberUnder(object, u"rotation"))
        .map(outline.isEmpty() ? QPolygonF(box) : outline);
}

} // namespace mazewright
