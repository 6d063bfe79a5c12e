// Tiled's maps in JSON.

#include "formats/squarelayout.h"
#include "formats/tiled/tiledmap.h"
#include "formats/tiled/tiledreader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {
namespace {

bool isTmjFile(const Source &source, const ReadOptions & /*options*/)
{
    const QByteArray &json = source.utf8();
    return QByteArrayView(json).trimmed().startsWith('{') && json.contains("\"layers\"")
           && (json.contains("\"tilewidth\"") || json.contains("\"data\""));
}

QJsonObject tmjTileset(const Maze &maze, const QString &picture)
{
    QJsonArray tiles;
    for (const MapTile &tile : mapTilesFor(maze)) {
        QJsonObject object{{"id", tiles.size()}, {"type", tile.type}};
        if (tile.collides)
            object["properties"] =
                QJsonArray{QJsonObject{{"name", "collides"}, {"type", "bool"}, {"value", true}}};
        else if (tile.cost != PlainCost)
            object["properties"] =
                QJsonArray{QJsonObject{{"name", "cost"}, {"type", "int"}, {"value", tile.cost}}};
        tiles.append(object);
    }
    return {{"firstgid", 1},
            {"name", "maze"},
            {"image", picture},
            {"imagewidth", tiles.size() * MapTileSize},
            {"imageheight", MapTileSize},
            {"tilewidth", MapTileSize},
            {"tileheight", MapTileSize},
            {"tilecount", tiles.size()},
            {"columns", tiles.size()},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", tiles}};
}

QByteArray writeTmjFile(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const int columns = tiles.grid().columns();
    const int rows = tiles.grid().rows();
    QJsonArray objects;
    for (const MapObject &object : objectsOf(tiles)) {
        objects.append(QJsonObject{{"id", objects.size() + 1},
                                   {"name", object.label},
                                   {"type", object.label},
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
                          {"tilewidth", MapTileSize},
                          {"tileheight", MapTileSize},
                          {"infinite", false},
                          {"nextlayerid", 3},
                          {"nextobjectid", objects.size() + 1},
                          {"layers", QJsonArray{layer, ends}},
                          {"tilesets", QJsonArray{tmjTileset(puzzle.maze, options.tilesetName)}}};
    // Qt would give each id a line of its own.
    return QJsonDocument(map).toJson().replace(
        "\"data\": null",
        QByteArray("\"data\": [" + tileIdsOf(tiles, options.progress, notes) + ']'));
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
            .read = readTiledMap,
            .obstacle = whyNotSquares,
            .write = writeTmjFile,
            .tileset = tilesetPicture,
            .holdsCosts = true};
}

} // namespace mazewright
