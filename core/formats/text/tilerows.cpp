#include "formats/text/tilerows.h"

#include "formats/cells.h"
#include "formats/text/captions.h"

#include <QRegularExpression>

#include <ranges>

namespace mazewright {
namespace {

/// Levels may stand one below the other. What parts them is an empty line, a title or a size, and
/// either that size or a border on both sides tells it from damage. So do remarks after a border
/// and an empty line.
qsizetype endOfFirstGrid(const TileLines &lines, const TileRows &rows)
{
    constexpr qsizetype fewestRows = 4;
    static const QRegularExpression size(
        R"(^\D{0,20}\b([2-9]|\d\d\d?) ?[ x] ?([2-9]|\d\d\d?)\s*$)");
    for (qsizetype end = rows.firstLine + fewestRows; end + fewestRows < rows.endLine; ++end) {
        qsizetype next = end;
        while (next + 1 < rows.endLine && lines[next].isEmpty())
            ++next;
        const QStringView line = lines[next];
        const bool hasWords =
            next + 1 < rows.endLine && lines.holdsWord(next) && !lines.isRow(next);
        const bool hasTitle = hasWords && !line.contains(u'#');
        const bool hasRemark = hasWords && next > end && line.count(u'#') < 2;
        const qsizetype length = lines.whole(end - 1).size();
        const bool hasSize = line.size() < 30 && line.size() != length && length > 2 * fewestRows
                             && length == lines.whole(end - fewestRows).size()
                             && line.contains(size);
        const bool isParted = (next > end || hasTitle) && lines.isBorder(end - 1);
        if (hasSize || (isParted && (hasRemark || lines.isBorder(next + int(hasTitle)))))
            return end;
        end = next;
    }
    return rows.endLine;
}

/// Any long text has a line or two that could be tiles, such as a rule or a number.
bool isAmidProse(const TileLines &lines, const TileRows &rows)
{
    const qsizetype end = std::min(rows.endLine, rows.firstLine + TileLines::SampledLines);
    qsizetype found = 0;
    qsizetype others = 0;
    for (qsizetype index = rows.firstLine; index < end; ++index) {
        if (!lines.isBlank(index))
            ++(lines.isRow(index) ? found : others);
    }
    return others >= found || (found < 3 && lines.sample().size() > 2 * found);
}

/// Where the rows end if the line above them gives their number, and other lines follow.
qsizetype endByStatedSize(const TileLines &lines, const TileRows &rows)
{
    const qsizetype end = rows.firstLine + rows.statedRows;
    const auto isPlace = [&lines](qsizetype index) {
        return lines.isBlank(index) || numbersInLine(lines[index], 2).size() == 2;
    };
    return end > rows.firstLine && end < rows.endLine
                   && std::ranges::all_of(std::views::iota(end, rows.endLine), isPlace)
               ? end
               : rows.endLine;
}

void dropCaptions(const TileLines &lines, qsizetype middle, TileRows &rows)
{
    while (rows.firstLine < middle && isCaption(lines, rows.firstLine, middle))
        ++rows.firstLine;
    // The size comes first. A place below it may look like one.
    for (qsizetype index = 0; index < rows.firstLine && rows.statedRows == 0; ++index)
        rows.statedRows = heightStatedIn(lines[index], lines.cellCount(middle));
    while (rows.endLine - 1 > middle && isCaption(lines, rows.endLine - 1, middle))
        --rows.endLine;
    rows.endLine = endByStatedSize(lines, rows);
}

/// A line that is exactly as wide is a row, though it has strange symbols or only floors. Under a
/// header, lines of spaces are padding.
void addRowsOfWidth(const TileLines &lines, qsizetype middle, TileRows &rows)
{
    const qsizetype width = lines.cellCount(middle);
    const bool isBare = std::ranges::all_of(std::views::iota(qsizetype(0), rows.firstLine),
                                            [&lines](qsizetype at) { return lines.isBlank(at); });
    const auto isAlsoRow = [&](qsizetype index) {
        const QStringView line = lines.whole(index);
        if (line.isEmpty() || lines.cellCount(index) != width || heightStatedIn(line, width) > 0)
            return false;
        if (lines.isBlank(index))
            return (isBare || (index >= rows.endLine && index < rows.firstLine + rows.statedRows))
                   && (rows.separator.isNull() ? line.trimmed().isEmpty()
                                               : line.count(u' ') + 1 >= width);
        const auto isMain = [&lines](QChar c) { return lines.isMainTile(c) && c != u' '; };
        return rows.separator.isNull() && !lines.holdsWord(index) && !isRule(lines, index, middle)
               && 2 * std::ranges::count_if(line, isMain) >= width;
    };
    while (isAlsoRow(rows.firstLine - 1))
        --rows.firstLine;
    while (isAlsoRow(rows.endLine))
        ++rows.endLine;
}

} // namespace

// Takes everything from the first line that looks like a row to the last. A damaged row in between
// therefore stays in, and is reported by its line instead of cutting the maze short.
TileRows findTileRows(const Source &source, const ReadOptions &options)
{
    if (source.utf8().contains('\0'))
        return {};
    const TileLines lines(source, options);
    TileRows rows{lines.separator()};
    if (rows.separator.isNull() && lines.areMeasurements())
        return {};
    const qsizetype head = source.head().size();
    while (rows.firstLine < head && !lines.isRow(rows.firstLine))
        ++rows.firstLine;
    if (rows.firstLine == head)
        return {};
    rows.firstLine = lineUnderBanner(lines, rows.firstLine);
    rows.endLine = lines.count();
    while (!lines.isRow(rows.endLine - 1))
        --rows.endLine;
    if (rows.endLine <= rows.firstLine)
        return {};
    rows.endLine = endOfFirstGrid(lines, rows);
    if (isAmidProse(lines, rows))
        return {};

    qsizetype middle = (rows.firstLine + rows.endLine) / 2;
    while (middle < lines.count() && lines.isBlank(middle))
        ++middle;
    dropCaptions(lines, middle, rows);
    addRowsOfWidth(lines, middle, rows);
    return rows;
}

} // namespace mazewright
