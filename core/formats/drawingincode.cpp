#include "formats/drawingincode.h"

#include "formats/textborder.h"
#include "formats/tiles/tilerows.h"
#include "formats/walls/underscoreart.h"
#include "formats/walls/wallart.h"
#include "formats/walls/walldrawing.h"
#include "maze/pieces.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

/// Nobody keeps a larger drawing in a program.
constexpr qsizetype MostBytes = 1'000'000;

/// Names and keys are left out, and the characters of one list make a line.
QStringList linesOfStringsIn(const QString &code)
{
    static const QRegularExpression literal(
        R"re((?s)(?|"""(.*?)"""|'''(.*?)'''|`(.*?)`|"([^"\n]*)"|'([^'\n]*)')(,\s*(?=["']))?)re");
    static const QRegularExpression word(R"(^\w+$|\pL{3})");
    QStringList lines;
    bool goesOn = false;
    for (const QRegularExpressionMatch &match : literal.globalMatch(code)) {
        QString text = match.captured(1).remove("\\r").replace("\\n", "\n");
        const bool isCharacter = text.size() == 1;
        if (goesOn && isCharacter)
            lines.back() += text;
        else if (text.count(u'\n') > 1 || isCharacter || !text.contains(word))
            lines << text.chopped(int(text.endsWith(u'\n')));
        goesOn = isCharacter && match.hasCaptured(2);
    }
    return lines;
}

/// The same characters also make tiles, and the tables that a program prints.
bool drawsThinMaze(const Source &drawing)
{
    if (!findWallArtPost(drawing) && !isUnderscoreArt(drawing))
        return false;
    try {
        Notes unused;
        const std::optional<Puzzle> puzzle = readWallDrawing(drawing, {}, unused);
        return puzzle
               && 2 * CellId(Pieces(puzzle->maze).count()) <= puzzle->maze.grid().cellCount();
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

bool holdsMaze(const Source &text)
{
    const TileRows rows = findTileRows(text, {});
    return rows.endLine - rows.firstLine > 2 || isWallDrawing(text);
}

std::optional<Source> drawingAfter(const QString &sign, const QList<QStringView> &lines)
{
    const auto hasSign = [&sign](QStringView line) { return line.trimmed().startsWith(sign); };
    auto first = lines.end();
    auto end = lines.end();
    for (auto from = lines.begin(); from != lines.end();) {
        from = std::find_if(from, lines.end(), hasSign);
        const auto to = std::find_if_not(from, lines.end(), hasSign);
        if (to - from > end - first)
            std::tie(first, end) = std::pair(from, to);
        from = to;
    }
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
    if (first == end || !(drawsThinMaze(drawing) || (isSetOff && drawsTiles(drawing, sign))))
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
    Source drawing(linesOfStringsIn(QString::fromUtf8(source.utf8())).join(u'\n').toUtf8());
    return drawsThinMaze(drawing) ? std::optional(std::move(drawing)) : std::nullopt;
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
