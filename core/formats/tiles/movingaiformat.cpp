// The grid maps of the Moving AI pathfinding benchmarks: a short header, then a character per tile.

#include "formats/squarelayout.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

struct MapHeader
{
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    qsizetype firstRow = 0;
};

MapHeader readMapHeader(const QList<QStringView> &lines)
{
    MapHeader header;
    for (; header.firstRow < lines.size(); ++header.firstRow) {
        const QStringList words =
            lines[header.firstRow].left(80).toString().simplified().toLower().split(u' ');
        if (words[0] == "width" || words[0] == "height") {
            bool isNumber = false;
            (words[0] == "width" ? header.width : header.height) =
                words.value(1).toLongLong(&isNumber);
            if (!isNumber)
                failAt(header.firstRow, Text::tr("expected a whole number"));
        } else if (words[0] != "type" && words[0] != "map" && !words[0].isEmpty()) {
            break;
        }
    }
    return header;
}

/// Other texts begin with their width and height too, but have other tiles. Without the line "map",
/// a lone S is a start.
bool isMovingAiMap(const Source &source, const ReadOptions & /*options*/)
{
    static const QRegularExpression beginning(
        R"(\A(?:\s*+(?:type|height|width)\h[^\n]*+)++\s*+(?:(map)\s++(?:[@OTW.GS]|\z)|(?:[@OTW.GS]++|\h*+\n)*+\h*\z))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        beginning.match(QString::fromUtf8(source.utf8().left(1000)));
    return match.hasMatch() && (match.hasCaptured(1) || source.utf8().count('S') != 1);
}

Puzzle readMovingAiMap(const Source &source, const ReadOptions &options, Notes & /*notes*/)
{
    const QList<QStringView> &lines = source.lines();
    const MapHeader header = readMapHeader(lines);
    if (!header.width || !header.height)
        failAt(header.firstRow, Text::tr("the header must give the width and the height"));
    checkGridSize("blocks", *header.width, *header.height);

    // G and S are kinds of ground here, not ends.
    const QString blocked = options.wallCharacters.isEmpty() ? "@OTW" : options.wallCharacters;
    const QString known = blocked + "@OTW.GS";
    // Searching those strings for every tile would take longer than most searches of the map.
    enum class Terrain : std::uint8_t { NotSeen, Free, Solid };
    std::vector<Terrain> terrains(1 << 16);
    std::vector<bool> solid;
    std::int64_t rows = 0;
    for (qsizetype index = header.firstRow; index < lines.size(); ++index) {
        const QStringView row = lines[index].trimmed();
        if (row.isEmpty())
            continue;
        if (++rows > *header.height)
            failAt(index,
                   Text::tr("the header gives only %n row(s)", nullptr, int(*header.height)));
        if (row.size() != *header.width)
            failAt(index, Text::tr("the row has %n tile(s), but the header gives %1", nullptr,
                                   int(row.size()))
                              .arg(*header.width));
        for (qsizetype x = 0; x < row.size(); ++x) {
            Terrain &terrain = terrains[row[x].unicode()];
            if (terrain == Terrain::NotSeen) {
                if (!known.contains(row[x], Qt::CaseInsensitive))
                    failAt(index, x, Text::tr("%1 is no kind of terrain").arg(describe(row[x])));
                terrain =
                    blocked.contains(row[x], Qt::CaseInsensitive) ? Terrain::Solid : Terrain::Free;
            }
            solid.push_back(terrain == Terrain::Solid);
        }
    }
    if (rows < *header.height)
        failAt(
            lines.size() - 1,
            Text::tr("the map is cut short after %1 of its %2 rows").arg(rows).arg(*header.height));
    return {Maze(Grid::create({"blocks", int(*header.width), int(rows)}), std::move(solid))};
}

QByteArray writeMovingAiMap(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze maze = layOutTiles(puzzle.maze, options);
    const Grid &grid = maze.grid();
    QByteArray text = "type octile\nheight " + QByteArray::number(grid.rows()) + "\nwidth "
                      + QByteArray::number(grid.columns()) + "\nmap\n";
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x)
            text.append(maze.isFree(y * grid.columns() + x) ? '.' : '@');
        text.append('\n');
    }
    noteLostEnds(maze, notes);
    return text;
}

} // namespace

Format movingAiFormat()
{
    return {.id = "movingai",
            .name = Text::tr("Moving AI map"),
            .extensions = {"map"},
            .takes = {Format::Openings, Format::TileWidths},
            .clue = Format::Clue::Header,
            .recognises = isMovingAiMap,
            .read = readMovingAiMap,
            .obstacle = whyNotSquares,
            .write = writeMovingAiMap};
}

} // namespace mazewright
