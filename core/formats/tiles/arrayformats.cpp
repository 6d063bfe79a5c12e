// Tiles as rows of numbers: an array in one of four languages, or CSV. No text of the user's gets
// into them but a variable's name, which encodePuzzle() has checked.

#include "squarelayout.h"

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
};

constexpr ArraySyntax JavaScriptSyntax{"var {name} = [\n", "  [", "]", ",\n", "\n];\n"};
constexpr ArraySyntax JsonSyntax{"[\n", "  [", "]", ",\n", "\n]\n"};
constexpr ArraySyntax PythonSyntax{"{name} = [\n", "    [", "]", ",\n", ",\n]\n"};
constexpr ArraySyntax CSyntax{"const int {name}[{rows}][{columns}] = {\n", "    {", "}", ",\n",
                              "\n};\n"};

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
    noteLostEnds(tiles, notes);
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
                  .obstacle = whyNotSquares,
                  .write = writeArray<Syntax>};
    format.takes.setFlag(Format::Variable, QByteArray(Syntax.head).contains("{name}"));
    return format;
}

} // namespace

Format javaScriptFormat()
{
    return arrayFormat<JavaScriptSyntax>("js", Text::tr("JavaScript array"), {"js"});
}

Format jsonFormat()
{
    return arrayFormat<JsonSyntax>("json", Text::tr("JSON array"), {"json"});
}

Format pythonFormat()
{
    return arrayFormat<PythonSyntax>("python", Text::tr("Python list"), {"py"});
}

Format cFormat()
{
    return arrayFormat<CSyntax>("c", Text::tr("C array"), {"c", "h"});
}

} // namespace mazewright
