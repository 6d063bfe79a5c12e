// Tiled's maps in XML.

#include "formats/squarelayout.h"
#include "formats/tiles/tiledmap.h"
#include "qtbase/qtext.h"

#include <QVariant>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace mazewright {
namespace {

class TmxReader
{
public:
    explicit TmxReader(const Source &source)
        : m_xml(QString::fromUtf8(source.utf8()))
    {}

    TiledMap read()
    {
        constexpr int deepest = 100;
        for (int depth = 0; !m_xml.atEnd();) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
                fail(Text::tr("a map has no use for entities"));
            if (token == QXmlStreamReader::StartElement && ++depth > deepest)
                fail(Text::tr("the elements are past the limit of 100 deep"));
            if (token == QXmlStreamReader::StartElement) {
                readElement();
            } else if (token == QXmlStreamReader::Characters && m_isInData) {
                m_map.layers.back().data += m_xml.text().toLatin1();
            } else if (token == QXmlStreamReader::EndElement) {
                --depth;
                m_isInData = m_isInData && m_xml.name() != u"data";
            }
        }
        if (m_xml.hasError())
            fail(Text::tr("the file is damaged or cut short (%1)")
                     .arg(verbatim(m_xml.errorString())));
        return std::move(m_map);
    }

private:
    [[noreturn]] void fail(const Text &cause) const
    {
        failAt(m_xml.lineNumber() - 1, m_xml.columnNumber(), cause);
    }
    QString text(const char *name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).toString();
    }
    double number(const char *name) const { return text(name).toDouble(); }

    void readElement()
    {
        const QStringView name = m_xml.name();
        if (name == u"map") {
            m_map = {.orientation = text("orientation"),
                     .isInfinite = text("infinite") == "1",
                     .columns = text("width").toLongLong(),
                     .rows = text("height").toLongLong(),
                     .tileSize = {number("tilewidth"), number("tileheight")}};
            m_isInData = false;
        } else if (name == u"layer") {
            m_tileId.reset();
            m_map.layers.push_back({.name = text("name"), .line = m_xml.lineNumber() - 1});
        } else if (name == u"data" && !m_map.layers.empty()) {
            m_isInData = true;
            m_map.layers.back().isBase64 = text("encoding") == "base64";
            m_map.layers.back().compression = text("compression");
        } else if (name == u"object") {
            const QRectF box(number("x"), number("y"), number("width"), number("height"));
            m_map.objects.push_back({{text("type"), text("class"), text("name")},
                                     centreOfObject(box, !text("gid").isEmpty())});
        } else if (name == u"tile" && m_isInData) {
            m_map.layers.back().data += QByteArray::number(text("gid").toUInt()) + ',';
        } else {
            readTilesetElement(name);
        }
    }

    void readTilesetElement(QStringView name)
    {
        bool isWall = false;
        if (name == u"tileset") {
            m_firstId = text("firstgid").toUInt();
            m_tileId.reset();
        } else if (name == u"tile") {
            m_tileId = m_firstId + text("id").toUInt();
            isWall = namesWall(text("type") + text("class"));
        } else if (name == u"property") {
            isWall = namesWall(text("name")) && text("value") == "true";
        }
        if (isWall && m_tileId)
            m_map.wallIds.insert(*m_tileId);
    }

    QXmlStreamReader m_xml;
    TiledMap m_map;
    qint64 m_firstId = 1;
    std::optional<qint64> m_tileId;
    bool m_isInData = false;
};

bool isTmxFile(const Source &source, const ReadOptions & /*options*/)
{
    const QByteArray head = source.utf8().left(2000).trimmed();
    return head.startsWith('<') && head.contains("<map");
}

Puzzle readTmxFile(const Source &source, const ReadOptions &options, Notes &notes)
{
    return {mazeOfMap(TmxReader(source).read(), options, notes)};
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

void writeTmxTileset(QXmlStreamWriter &xml, const QString &picture)
{
    constexpr int size = TiledMap::TileSize;
    startTmxElement(xml, "tileset",
                    {{"firstgid", 1},
                     {"name", "maze"},
                     {"tilewidth", size},
                     {"tileheight", size},
                     {"tilecount", 2},
                     {"columns", 2}});
    writeTmxElement(xml, "image", {{"source", picture}, {"width", 2 * size}, {"height", size}});
    writeTmxElement(xml, "tile", {{"id", TiledMap::FloorId - 1}, {"type", "floor"}});
    startTmxElement(xml, "tile", {{"id", TiledMap::WallId - 1}, {"type", "wall"}});
    xml.writeStartElement("properties");
    writeTmxElement(xml, "property", {{"name", "collides"}, {"type", "bool"}, {"value", true}});
    xml.writeEndElement();
    xml.writeEndElement();
    xml.writeEndElement();
}

QByteArray writeTmxFile(const Puzzle &puzzle, const WriteOptions &options, Notes & /*notes*/)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const int columns = tiles.grid().columns();
    const int rows = tiles.grid().rows();
    const std::vector<TiledMap::Object> objects = objectsOf(tiles);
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
                     {"tilewidth", TiledMap::TileSize},
                     {"tileheight", TiledMap::TileSize},
                     {"infinite", 0},
                     {"nextlayerid", 3},
                     {"nextobjectid", int(objects.size()) + 1}});
    writeTmxTileset(xml, options.tilesetName);

    startTmxElement(xml, "layer",
                    {{"id", 1}, {"name", "maze"}, {"width", columns}, {"height", rows}});
    startTmxElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(QString::fromLatin1(tileIdsOf(tiles, options.progress)));
    xml.writeEndElement();
    xml.writeEndElement();

    // Hidden, so that a rendered map shows nothing but its tiles.
    startTmxElement(xml, "objectgroup", {{"id", 2}, {"name", "ends"}, {"visible", 0}});
    for (int id = 0; const TiledMap::Object &object : objects) {
        startTmxElement(xml, "object",
                        {{"id", ++id},
                         {"name", object.labels[0]},
                         {"type", object.labels[0]},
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
            .read = readTmxFile,
            .obstacle = whyNotSquares,
            .write = writeTmxFile,
            .tileset = tilesetPicture};
}

} // namespace mazewright
