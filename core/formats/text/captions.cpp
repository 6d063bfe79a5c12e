#include "formats/text/captions.h"

#include "formats/cells.h"
#include "formats/symbols/customs.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

bool hasDigit(QStringView line)
{
    return std::ranges::any_of(line, [](QChar c) { return c.isDigit(); });
}

/// The last digit of each column's number. Among rows of digits, a few may count up by chance.
bool isRuler(QStringView line, QStringView row)
{
    const QStringView digits = line.trimmed();
    return digits.size() > (hasDigit(row) ? 6 : 4) && digits.front() <= u'1'
           && QString("0123456789").repeated(digits.size() / 10 + 2).contains(digits);
}

/// A number or two under the grid, such as an end or a mark that no more grids follow. A row that
/// is cut short would follow no border, and be spaced as the others are.
bool isFooter(const TileLines &lines, qsizetype index, qsizetype middle)
{
    static const QRegularExpression numbers(R"(^\s*(-1|\d{1,3}|\d{1,4}[ ,]+\d{1,4})\s*$)");
    const auto isNumbers = [&lines](qsizetype at) { return lines[at].left(20).contains(numbers); };
    if (!isNumbers(index) || isNumbers(middle))
        return false;
    const QStringView line = lines[index].trimmed();
    return line == u"-1" || (line.contains(u' ') && !lines[middle].trimmed().contains(u' '))
           || lines.isBorder(index - 1 - int(isNumbers(index - 1)));
}

/// A spreadsheet fills a title, a size or a place with empty cells, which the rows of this grid do
/// not have.
bool isPadded(const TileLines &lines, qsizetype index, qsizetype middle)
{
    static const QRegularExpression numbers(R"(^(?=.*([2-9]|\d\d))\d+([,;\t]\d+)?[,;\t]{3,}$)");
    const QString gap(2, lines.separator());
    return lines.separator() != u' ' && lines[index].endsWith(gap)
           && !lines.whole(middle).contains(gap)
           && ((index < middle && lines.holdsWord(index)) || lines[index].contains(numbers));
}

bool isSize(QStringView line, qsizetype width)
{
    static const QRegularExpression size(R"(^\s*(\d+)(?:\s*[x×,]\s*(\d+))?\s*$)");
    const QRegularExpressionMatch match = size.match(line);
    return match.hasMatch()
           && (match.hasCaptured(2) || line.trimmed().size() < std::min<qsizetype>(4, width / 2));
}

/// Where each character is a tile.
bool isForeign(const TileLines &lines, QStringView line)
{
    const auto isStrange = [&lines](QChar c) {
        return !lines.isMainTile(c) && !OwnTiles.contains(c);
    };
    return 2 * std::ranges::count_if(line, isStrange) > line.size();
}

bool isHeader(const TileLines &lines, qsizetype index, qsizetype middle)
{
    const QStringView line = lines[index];
    const qsizetype width = lines.cellCount(middle);
    const qsizetype length = lines.cellCount(index);
    if (heightStatedIn(line, width) > 0 || (length != width && isSize(line, width)))
        return true;
    if (!lines.separator().isNull())
        return length < std::min<qsizetype>(5, width - 1)
               || (length < width && lines[index + 1].isEmpty());
    if (length == width)
        return numbersInLine(line, 4).size() > 1 && !hasDigit(lines[middle]);
    static const QRegularExpression sizeAndMore(R"(^\d+ +\d+ )");
    return (!numbersInLine(line, 4).empty() && line.trimmed().contains(u' '))
           || (!hasDigit(lines[middle])
               && (line.contains(sizeAndMore) || (hasDigit(line) && 2 * length < width)));
}

/// The start and the goal, as four numbers under a wider table.
bool isPairOfPlaces(const TileLines &lines, qsizetype index, qsizetype middle)
{
    const auto numbers = numbersInLine(lines[index], 4);
    return !lines.separator().isNull() && lines.cellCount(middle) > 4 && numbers.size() == 4
           && std::ranges::max(numbers) > 1;
}

} // namespace

int heightStatedIn(QStringView line, qsizetype width)
{
    static const QRegularExpression size(
        R"(^\s*(?|(\d+)[,;\t ]+(\d+)[,;\t ]*$|([1-9]\d*)x([1-9]\d*)))");
    const QRegularExpressionMatch match = size.match(line);
    const int one = match.captured(1).toInt();
    const int other = match.captured(2).toInt();
    return width > 2 && (one == width || other == width) ? one + (other - int(width)) : 0;
}

qsizetype lineUnderBanner(const TileLines &lines, qsizetype first)
{
    const QStringView under = lines[first + 2].trimmed();
    const bool isClosed =
        !under.isEmpty()
        && (lines[first + 2] == lines[first] || under.count(under.front()) == under.size());
    const bool isBanner = lines.holdsWord(first + 1) && isClosed && lines[first + 3].isEmpty()
                          && !lines[first + 4].isEmpty() && !lines[first + 5].isEmpty();
    return isBanner ? first + 4 : first;
}

bool isRule(const TileLines &lines, qsizetype index, qsizetype middle)
{
    const QStringView line = lines[index];
    if (!QStringView(u"*=~-").contains(line.front()) || line.count(line.front()) != line.size()
        || lines.count() >= TileLines::SampledLines)
        return false;
    const auto holdsSign = [line](QStringView other) {
        return other.contains(line.front()) || (line.front() == u'-' && other.contains(u'|'));
    };
    const auto holders = std::ranges::count_if(lines.sample(), holdsSign);
    const qsizetype inner = index < middle ? index + 1 : index - 1;
    return holders == 1
           || (holders == 2 && !WallTiles.contains(line.front()) && lines.sample().count(line) == 2
               && lines[inner] != line && lines.isBorder(inner));
}

bool isCaption(const TileLines &lines, qsizetype index, qsizetype middle)
{
    if (!lines.isRow(index) || (!lines.separator().isNull() && isPadded(lines, index, middle)))
        return true;
    const QStringView line = lines[index];
    if (lines.separator().isNull()
        && (isRule(lines, index, middle) || isRuler(line, lines[middle])
            || (lines.cellCount(index) != lines.cellCount(middle) && isForeign(lines, line))))
        return true;
    return index < middle ? isHeader(lines, index, middle)
                          : isFooter(lines, index, middle) || isPairOfPlaces(lines, index, middle);
}

} // namespace mazewright
