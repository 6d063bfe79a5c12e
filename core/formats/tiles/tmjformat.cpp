// Tiled's maps in JSON.

#include "formats/jsonfield.h"
#include "formats/squarelayout.h"
#include "formats/tiles/tiledmap.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {
namespace {

/// Takes a layer's ids out of the text and leaves them as a string, since Qt would need 16 bytes
/// for each. Line breaks move behind the string, so that messages still name the right line.
QByteArray withIdsAsStrings(const QByteArray &json)
{
    QByteArray result;
    qsizetype copied = 0;
    constexpr QByteArrayView key = "\"data\"";
    for (qsizetype at = json.indexOf(key); at >= 0; at = json.indexOf(key, at + 1)) {
        const auto endOf = [&](qsizetype from, std::string_view allowed) {
            return qsizetype(
                std::string_view(json.constData(), json.size()).find_first_not_of(allowed, from));
        };
        const qsizetype open = endOf(at + key.size(), ": \t\n");
        const qsizetype close =
            open > 0 && json[open] == '[' ? endOf(open + 1, "0123456789, \t\n") : -1;
        if (close < 0 || json[close] != ']')
            continue;
        QByteArray ids = json.sliced(open + 1, close - open - 1);
        const QByteArray lineBreaks(ids.count('\n'), '\n');
        result += json.sliced(copied, open - copied) + '"'
                  + ids.replace('\n', ' ').replace('\t', ' ') + '"' + lineBreaks;
        copied = close + 1;
    }
    return result + json.sliced(copied);
}

QString optionalText(const JsonField &field)
{
    return field.isPresent() ? field.toString() : QString();
}

double optionalNumber(const JsonField &field)
{
    return field.isPresent() ? field.toNumber(-1e12, 1e12) : 0;
}

void readTmjLayers(const JsonField &layers, TiledMap &map)
{
    for (const JsonField &layer : layers.items()) {
        readTmjLayers(layer["layers"], map);
        if (layer["data"].isPresent()) {
            map.layers.push_back({.name = optionalText(layer["name"]),
                                  .data = layer["data"].toString().toLatin1(),
                                  .isBase64 = optionalText(layer["encoding"]) == "base64",
                                  .compression = optionalText(layer["compression"])});
        }
        for (const JsonField &object : layer["objects"].items()) {
            const QRectF box(optionalNumber(object["x"]), optionalNumber(object["y"]),
                             optionalNumber(object["width"]), optionalNumber(object["height"]));
            map.objects.push_back({{optionalText(object["type"]), optionalText(object["class"]),
                                    optionalText(object["name"])},
                                   centreOfObject(box, object["gid"].isPresent())});
        }
    }
}

bool isTmjWall(const JsonField &tile)
{
    return namesWall(optionalText(tile["type"]) + optionalText(tile["class"]))
           || std::ranges::any_of(tile["properties"].items(), [](const JsonField &property) {
                  return namesWall(optionalText(property["name"]))
                         && optionalText(property["type"]) == "bool" && property["value"].toBool();
              });
}

bool isTmjFile(const Source &source, const ReadOptions & /*options*/)
{
    const QByteArray &json = source.utf8();
    return QByteArrayView(json).trimmed().startsWith('{') && json.contains("\"layers\"")
           && (json.contains("\"tilewidth\"") || json.contains("\"data\""));
}

Puzzle readTmjFile(const Source &source, const ReadOptions &options, Notes &notes)
{
    const JsonField root = JsonField::parse(Source(withIdsAsStrings(source.utf8())));
    TiledMap map{
        .orientation = optionalText(root["orientation"]),
        .isInfinite = root["infinite"].isPresent() && root["infinite"].toBool(),
        .columns = root["width"].toInteger(),
        .rows = root["height"].toInteger(),
        .tileSize = {optionalNumber(root["tilewidth"]), optionalNumber(root["tileheight"])}};
    readTmjLayers(root["layers"], map);
    for (const JsonField &tileset : root["tilesets"].items()) {
        for (const JsonField &tile : tileset["tiles"].items()) {
            if (isTmjWall(tile))
                map.wallIds.insert(tileset["firstgid"].toInteger() + tile["id"].toInteger());
        }
    }
    return {mazeOfMap(map, options, notes)};
}

QJsonObject tmjTileset(const QString &picture)
{
    constexpr int size = TiledMap::TileSize;
    const QJsonObject collides{{"name", "collides"}, {"type", "bool"}, {"value", true}};
    const QJsonObject floor{{"id", TiledMap::FloorId - 1}, {"type", "floor"}};
    const QJsonObject wall{
        {"id", TiledMap::WallId - 1}, {"type", "wall"}, {"properties", QJsonArray{collides}}};
    return {{"firstgid", 1},       {"name", "maze"},
            {"image", picture},    {"imagewidth", 2 * size},
            {"imageheight", size}, {"tilewidth", size},
            {"tileheight", size},  {"tilecount", 2},
            {"columns", 2},        {"margin", 0},
            {"spacing", 0},        {"tiles", QJsonArray{floor, wall}}};
}

QByteArray writeTmjFile(const Puzzle &puzzle, const WriteOptions &options, Notes & /*notes*/)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const int columns = tiles.grid().columns();
    const int rows = tiles.grid().rows();
    QJsonArray objects;
    for (const TiledMap::Object &object : objectsOf(tiles)) {
        objects.append(QJsonObject{{"id", objects.size() + 1},
                                   {"name", object.labels[0]},
                                   {"type", object.labels[0]},
                                   {"point", true},
                                   {"x", object.centre.x()},
                                   {"y", object.centre.y()},
                                   {"width", 0},
                                   {"height", 0},
                                   {"rotation", 0},
                                   {"visible", true}});
    }
    const QJsonObject layer{
        {"id", 1},         {"name", "maze"},      {"type", "tilelayer"}, {"x", 0},
        {"y", 0},          {"width", columns},    {"height", rows},      {"opacity", 1},
        {"visible", true}, {"data", QJsonValue()}};
    // Hidden, so that a rendered map shows nothing but its tiles.
    const QJsonObject ends{{"id", 2},
                           {"name", "ends"},
                           {"type", "objectgroup"},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", false},
                           {"draworder", "topdown"},
                           {"objects", objects}};
    const QJsonObject map{{"type", "map"},
                          {"version", "1.8"},
                          {"orientation", "orthogonal"},
                          {"renderorder", "right-down"},
                          {"width", columns},
                          {"height", rows},
                          {"tilewidth", TiledMap::TileSize},
                          {"tileheight", TiledMap::TileSize},
                          {"infinite", false},
                          {"nextlayerid", 3},
                          {"nextobjectid", objects.size() + 1},
                          {"layers", QJsonArray{layer, ends}},
                          {"tilesets", QJsonArray{tmjTileset(options.tilesetName)}}};
    // Qt would give each id a line of its own.
    return QJsonDocument(map).toJson().replace(
        "\"data\": null", QByteArray("\"data\": [" + tileIdsOf(tiles, options.progress) + ']'));
}

} // namespace

Format tmjFormat()
{
    return {.id = "tmj",
            .name = Text::tr("Tiled map (JSON)"),
            .extensions = {"tmj"},
            .takes = {Format::Openings, Format::TileWidths},
            .guesses = Format::Guesses::Legend,
            .clue = Format::Clue::Header,
            .recognises = isTmjFile,
            .read = readTmjFile,
            .obstacle = whyNotSquares,
            .write = writeTmjFile,
            .tileset = tilesetPicture};
}

} // namespace mazewright
