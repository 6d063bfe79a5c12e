// Tiled's maps in XML.

#include "formats/squarelayout.h"
#include "formats/tiled/tiledmap.h"
#include "formats/tiled/tiledreader.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace mazewright {
namespace {

bool isTmxFile(const Source &source, const ReadOptions & /*options*/)
{
    const QByteArray head = source.utf8().left(2000).trimmed();
    return head.startsWith('<') && head.contains("<map") && !head.contains("<area");
}

using TmxAttributes = std::initializer_list<std::pair<const char *, QVariant>>;

void startTmxElement(QXmlStreamWriter &xml, const QString &name, TmxAttributes attributes)
{
    xml.writeStartElement(name);
    for (const auto &[key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeTmxElement(QXmlStreamWriter &xml, const QString &name, TmxAttributes attributes)
{
    startTmxElement(xml, name, attributes);
    xml.writeEndElement();
}

void writeTmxTileset(QXmlStreamWriter &xml, const Maze &maze, const QString &picture)
{
    const auto count = int(mapTilesFor(maze).size());
    startTmxElement(xml, "tileset",
                    {{"firstgid", 1},
                     {"name", "maze"},
                     {"tilewidth", MapTileSize},
                     {"tileheight", MapTileSize},
                     {"tilecount", count},
                     {"columns", count}});
    writeTmxElement(xml, "image",
                    {{"source", picture}, {"width", count * MapTileSize}, {"height", MapTileSize}});
    for (int id = 0; const MapTile &tile : mapTilesFor(maze)) {
        startTmxElement(xml, "tile", {{"id", id++}, {"type", tile.type}});
        if (tile.collides || tile.cost != PlainCost) {
            xml.writeStartElement("properties");
            if (tile.collides)
                writeTmxElement(xml, "property",
                                {{"name", "collides"}, {"type", "bool"}, {"value", true}});
            else
                writeTmxElement(xml, "property",
                                {{"name", "cost"}, {"type", "int"}, {"value", tile.cost}});
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QByteArray writeTmxFile(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const int columns = tiles.grid().columns();
    const int rows = tiles.grid().rows();
    const std::vector<MapObject> objects = objectsOf(tiles);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startTmxElement(xml, "map",
                    {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", columns},
                     {"height", rows},
                     {"tilewidth", MapTileSize},
                     {"tileheight", MapTileSize},
                     {"infinite", 0},
                     {"nextlayerid", 3},
                     {"nextobjectid", int(objects.size()) + 1}});
    writeTmxTileset(xml, puzzle.maze, options.tilesetName);

    startTmxElement(xml, "layer",
                    {{"id", 1}, {"name", "maze"}, {"width", columns}, {"height", rows}});
    startTmxElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(QString::fromLatin1(tileIdsOf(tiles, options.progress, notes)));
    xml.writeEndElement();
    xml.writeEndElement();

    // Hidden, so that a rendered map shows nothing but its tiles.
    startTmxElement(xml, "objectgroup", {{"id", 2}, {"name", "ends"}, {"visible", 0}});
    for (int id = 0; const MapObject &object : objects) {
        startTmxElement(xml, "object",
                        {{"id", ++id},
                         {"name", object.label},
                         {"type", object.label},
                         {"x", int(object.centre.x())},
                         {"y", int(object.centre.y())}});
        xml.writeEmptyElement("point");
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    if (xml.hasError())
        throw Error(Text::tr("the file's name holds a character that XML cannot"));
    return bytes;
}

} // namespace

Format tmxFormat()
{
    return {.id = "tmx",
            .name = Text::tr("Tiled map (TMX)"),
            .extensions = {"tmx"},
            .takes = {Format::Openings, Format::TileWidths},
            .guesses = Format::Guesses::Legend,
            .clue = Format::Clue::Header,
            .recognises = isTmxFile,
            .read = readTiledMap,
            .obstacle = whyNotSquares,
            .write = writeTmxFile,
            .tileset = tilesetPicture,
            .holdsCosts = true};
}

} // namespace mazewright
