#include "formats/text/drawingincode.h"

#include "formats/symbols/arrayliteral.h"
#include "formats/symbols/stringlists.h"
#include "formats/text/surrounds.h"
#include "formats/text/textborder.h"
#include "formats/text/tilerows.h"
#include "formats/walls/underscoreart.h"
#include "formats/walls/wallart.h"
#include "formats/walls/walldrawing.h"
#include "maze/pieces.h"

namespace mazewright {
namespace {

/// Nobody keeps a larger drawing in a program.
constexpr qsizetype MostBytes = 1'000'000;

/// The same characters also make tiles, and the boxes and tables that a program prints.
bool drawsThinMaze(const Source &drawing)
{
    if (!findWallArtPost(drawing) && !isUnderscoreArt(drawing))
        return false;
    try {
        Notes unused;
        const std::optional<Puzzle> puzzle = readWallDrawing(drawing, {}, unused);
        if (!puzzle)
            return false;
        const Grid &grid = puzzle->maze.grid();
        return std::min(grid.columns(), grid.rows()) > 2
               && 2 * CellId(Pieces(puzzle->maze).count()) <= grid.cellCount();
    } catch (const Error &) {
        return false;
    }
}

/// The sign may be that of the walls too. A border behind it tells the two apart, unless a space
/// follows every tile, or all its doors open onto what may be a corridor beside the signs.
bool drawsTiles(const Source &drawing, const QString &sign)
{
    const std::optional<TextBorder> border = TextBorder::in(drawing.lines());
    if (!border || border->doors.size() > 2)
        return false;
    const QStringView top = drawing.lines()[border->box.top()];
    const bool mayHaveCorridor =
        !border->doors.isEmpty()
        && std::ranges::count(border->doors, 0, &QPoint::x) == border->doors.size();
    return top.left(border->box.left()).trimmed().isEmpty()
           && (border->walls != sign || (top.contains(sign + sign) && !mayHaveCorridor));
}

/// Beside those, a drawing is a banner, an example or an old level.
bool declaresTiles(const Source &rest)
{
    try {
        // Smaller ones list directions or colours.
        constexpr qsizetype fewestTiles = 25;
        const std::optional<ArrayLiteral> array = readArrayLiteral(rest, nullptr);
        return (array && array->grid.tileCount() >= fewestTiles && !array->grid.has(u"|"))
               || withoutSurrounds(rest);
    } catch (const Error &) {
        return true;
    }
}

bool holdsMaze(const Source &rest)
{
    const TileRows rows = findTileRows(rest, {});
    return rows.endLine - rows.firstLine > 2 || isWallDrawing(rest) || declaresTiles(rest);
}

std::optional<Source> drawingAfter(const QString &sign, const QList<QStringView> &lines)
{
    const auto hasSign = [&sign](QStringView line) { return line.trimmed().startsWith(sign); };
    auto first = lines.end();
    auto end = lines.end();
    for (auto from = lines.begin(); from != lines.end();) {
        from = std::find_if(from, lines.end(), hasSign);
        const auto to = std::find_if_not(from, lines.end(), [&](QStringView line) {
            return hasSign(line) && line.indexOf(sign) == from->indexOf(sign);
        });
        if (to - from > end - first)
            std::tie(first, end) = std::pair(from, to);
        from = to;
    }
    if (first == end)
        return std::nullopt;
    const auto textOf = [&sign](QStringView line) {
        return line.sliced(line.indexOf(sign) + sign.size());
    };
    const bool isSetOff = std::all_of(first, end, [&](QStringView line) {
        return textOf(line).isEmpty() || textOf(line).front() == u' ' || textOf(line) == u"/";
    });
    // Every line keeps its number, for messages.
    QString comment(first - lines.begin(), u'\n');
    for (const QStringView line : std::ranges::subrange(first, end))
        comment.append(textOf(line).mid(int(isSetOff))).append(u'\n');
    Source drawing(comment.toUtf8());
    // One sign that touches the tiles is one of them.
    const bool mayBeTiles = isSetOff || sign == u"//";
    if (!drawsThinMaze(drawing) && !(mayBeTiles && drawsTiles(drawing, sign)))
        return std::nullopt;
    QString rest;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line < first || line >= end)
            rest.append(*line).append(u'\n');
    }
    return holdsMaze(Source(rest.toUtf8())) ? std::nullopt : std::optional(std::move(drawing));
}

} // namespace

std::optional<Source> drawingInStrings(const Source &source)
{
    if (source.bytes().size() > MostBytes || !source.utf8().contains('|'))
        return std::nullopt;
    QString code = QString::fromUtf8(source.utf8());
    QString largest;
    for (const StringList &list : stringListsIn(code)) {
        if (!list.text.contains(u'|') || !drawsThinMaze(Source(list.text.toUtf8())))
            continue;
        if (list.text.size() > largest.size())
            largest = list.text;
        std::fill(code.begin() + list.from, code.begin() + list.end, u'\n');
    }
    if (largest.isEmpty() || declaresTiles(Source(code.toUtf8())))
        return std::nullopt;
    return Source(largest.toUtf8());
}

std::optional<Source> drawingInComment(const Source &source)
{
    if (source.bytes().size() > MostBytes)
        return std::nullopt;
    for (const char *sign : {"#", "//", "*", "--"}) {
        if (std::optional<Source> drawing = drawingAfter(sign, source.lines()))
            return drawing;
    }
    return std::nullopt;
}

} // namespace mazewright
