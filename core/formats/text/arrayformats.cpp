// Tiles as rows of numbers: an array in one of four languages, or CSV. No text of the user's gets
// into them but a variable's name, which encodePuzzle() has checked.

#include "formats/judging/inferends.h"
#include "formats/squarelayout.h"
#include "formats/text/codereader.h"
#include "formats/text/surrounds.h"
#include "formats/text/textreader.h"
#include "formats/text/tilerows.h"
#include "formats/text/tiletext.h"
#include "formats/walls/wallart.h"

namespace mazewright {
namespace {

struct ArraySyntax
{
    /// {name}, {rows} and {columns} are filled in.
    const char *head = "";
    const char *rowHead = "";
    const char *rowTail = "";
    const char *betweenRows = ",\n";
    const char *tail = "\n";
    /// What stands around the array if it comes with its ends. {start} and {goals} are filled in.
    const char *beforeEnds = "";
    const char *ends = "";
    const char *place = "";
};

constexpr ArraySyntax JavaScriptSyntax{"var {name} = [\n",
                                       "  [",
                                       "]",
                                       ",\n",
                                       "\n];\n",
                                       "",
                                       "var {name}Start = {start};\nvar {name}Goals = [{goals}];\n",
                                       "{x: %1, y: %2}"};
constexpr ArraySyntax JsonSyntax{"[\n",
                                 "  [",
                                 "]",
                                 ",\n",
                                 "\n]\n",
                                 "{\"grid\": ",
                                 ", \"start\": {start}, \"goals\": [{goals}]}\n",
                                 R"({"x": %1, "y": %2})"};
constexpr ArraySyntax PythonSyntax{"{name} = [\n",
                                   "    [",
                                   "]",
                                   ",\n",
                                   ",\n]\n",
                                   "",
                                   "{name}_start = {start}\n{name}_goals = [{goals}]\n",
                                   R"({"x": %1, "y": %2})"};
constexpr ArraySyntax CSyntax{
    "const int {name}[{rows}][{columns}] = {\n",
    "    {",
    "}",
    ",\n",
    "\n};\n",
    "",
    "const struct { int x, y; } {name}_start = {start}, {name}_goals[] = {{goals}};\n",
    "{.x = %1, .y = %2}"};
constexpr ArraySyntax CsvSyntax{.betweenRows = "\n"};

Puzzle readCsv(const Source &source, const ReadOptions &options, Notes &notes)
{
    return (withoutSurrounds(source) ? readText : readTileText)(source, options, notes);
}

QByteArray endsAsCode(const ArraySyntax &syntax, const Maze &tiles, const QString &variable)
{
    const auto placeOf = [&](CellId tile) {
        const Position at = tiles.grid().position(tile);
        return QString(syntax.place).arg(at.x).arg(at.y);
    };
    QStringList goals;
    std::ranges::transform(tiles.ends().goals, std::back_inserter(goals), placeOf);
    return QString(syntax.ends)
        .replace("{start}", placeOf(tiles.ends().start))
        .replace("{goals}", goals.join(", "))
        .replace("{name}", variable)
        .toUtf8();
}

template <const ArraySyntax &Syntax>
QByteArray writeArray(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze tiles = layOutTiles(puzzle.maze, options);
    const Grid &grid = tiles.grid();
    const QByteArray wall = QByteArray::number(options.tiles.wallValue) + ',';
    const QByteArray floor = QByteArray::number(options.tiles.floorValue) + ',';
    QByteArray text(Syntax.head);
    text.replace("{rows}", QByteArray::number(grid.rows()))
        .replace("{columns}", QByteArray::number(grid.columns()))
        .replace("{name}", options.tiles.variable.toUtf8());
    for (int y = 0; y < grid.rows(); ++y) {
        reportProgress(options.progress, y, grid.rows());
        text += Syntax.rowHead;
        for (int x = 0; x < grid.columns(); ++x)
            text += tiles.isSolid(y * grid.columns() + x) ? wall : floor;
        text.chop(1);
        text.append(Syntax.rowTail).append(y + 1 < grid.rows() ? Syntax.betweenRows : Syntax.tail);
    }
    if (options.tiles.listsEnds && *Syntax.ends != '\0' && tiles.ends().start != NoCell
        && !tiles.ends().goals.empty())
        return Syntax.beforeEnds + text + endsAsCode(Syntax, tiles, options.tiles.variable);
    noteUninferredEnds(tiles, notes);
    return text;
}

template <const ArraySyntax &Syntax>
Format arrayFormat(std::string_view id, const Text &name, const QStringList &extensions)
{
    Format format{.id = id,
                  .name = name,
                  .extensions = extensions,
                  .takes = {Format::Openings, Format::TileWidths, Format::TileValues},
                  .guesses = Format::Guesses::Legend,
                  .closesBorder = true,
                  .clue = Format::Clue::Syntax,
                  .read = readCode,
                  .obstacle = whyNotSquares,
                  .write = writeArray<Syntax>};
    format.takes.setFlag(Format::Variable, QByteArray(Syntax.head).contains("{name}"));
    format.takes.setFlag(Format::EndList, *Syntax.ends != '\0');
    return format;
}

} // namespace

Format javaScriptFormat()
{
    // One reader takes all four languages, so one of them recognises them all.
    Format format = arrayFormat<JavaScriptSyntax>("js", Text::tr("JavaScript array"), {"js"});
    format.recognises = hasMazeArray;
    return format;
}

Format jsonFormat()
{
    Format format = arrayFormat<JsonSyntax>("json", Text::tr("JSON array"), {"json"});
    format.recognises = [](const Source &source, const ReadOptions &) {
        return hasMazeObjects(source);
    };
    return format;
}

Format pythonFormat()
{
    return arrayFormat<PythonSyntax>("python", Text::tr("Python list"), {"py"});
}

Format csvFormat()
{
    Format format = arrayFormat<CsvSyntax>("csv", Text::tr("CSV of tiles"), {"csv"});
    format.closesBorder = false;
    format.clue = Format::Clue::Looks;
    format.recognises = [](const Source &source, const ReadOptions &options) {
        return !findWallArtPost(source) && !findTileRows(source, options).isEmpty();
    };
    format.read = readCsv;
    return format;
}

Format cFormat()
{
    return arrayFormat<CSyntax>("c", Text::tr("C array"), {"c", "h"});
}

} // namespace mazewright
