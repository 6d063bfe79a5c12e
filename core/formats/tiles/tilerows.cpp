#include "formats/tiles/tilerows.h"

#include "formats/cells.h"
#include "formats/tiles/customs.h"
#include "formats/tiles/tilewords.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace mazewright {
namespace {

/// This much of a line, and of a file, tells what kind it is.
constexpr qsizetype SampledCharacters = 400;
constexpr qsizetype SampledLines = 200;
/// Enough to know that a row is past the limit.
constexpr std::size_t MostCellsInRow = 20'000;

bool isBlankLine(QStringView line)
{
    return std::ranges::all_of(
        line, [](QChar c) { return c.isSpace() || QStringView(u",;\"").contains(c); });
}

/// The other number, if the line gives a size with this width, or 0. It may be as wide as a row: a
/// spreadsheet fills it with empty cells, and an exercise with its legend.
int heightStatedIn(QStringView line, qsizetype width)
{
    static const QRegularExpression size(
        R"(^\s*(?|(\d+)[,;\t ]+(\d+)[,;\t ]*$|([1-9]\d*)x([1-9]\d*)))");
    const QRegularExpressionMatch match = size.match(line.left(SampledCharacters));
    const int one = match.captured(1).toInt();
    const int other = match.captured(2).toInt();
    return width > 2 && (one == width || other == width) ? one + (other - int(width)) : 0;
}

/// The last digit of each column's number.
bool isRuler(QStringView line)
{
    const QStringView digits = line.trimmed();
    return digits.size() > 4 && digits.front() <= u'1'
           && QString("0123456789").repeated(digits.size() / 10 + 2).contains(digits);
}

class RowFinder
{
public:
    RowFinder(const Source &source, const ReadOptions &options)
        : m_lines(source.lines())
        , m_head(source.head())
        , m_mainTiles(options.wallCharacters)
    {
        for (const QStringView line : m_head) {
            if (!isBlankLine(line) && m_sample.size() < SampledLines)
                m_sample.append(line.left(SampledCharacters));
        }
        addMainTiles();
        static const QRegularExpression hex(
            "^(?=.*[0-9])(?=.*([CDcd]|[A-Fa-f].*[A-Fa-f].*[A-Fa-f]))[0-9A-Fa-f]{3,}$");
        m_isHex = 4
                      * std::ranges::count_if(
                          m_sample, [](QStringView line) { return line.trimmed().contains(hex); })
                  >= m_sample.size();
    }

    /// Chooses the separator that makes most of the sample look like rows, and takes everything
    /// from the first such line to the last. A damaged row in between therefore stays in, and is
    /// reported by its line instead of cutting the maze short.
    TileRows find() const
    {
        TileRows rows{chooseSeparator()};
        if (rows.separator.isNull() && isOfMeasurements())
            return {};
        const auto isRowAt = [&](qsizetype index) {
            return isRow(m_lines[index].left(SampledCharacters), rows.separator);
        };
        while (rows.firstLine < m_head.size() && !isRowAt(rows.firstLine))
            ++rows.firstLine;
        if (rows.firstLine == m_head.size())
            return {};
        rows.firstLine = lineUnderBanner(rows.firstLine);
        rows.endLine = m_lines.size();
        while (!isRowAt(rows.endLine - 1))
            --rows.endLine;
        if (rows.endLine <= rows.firstLine)
            return {};
        rows.endLine = endOfFirstGrid(rows);
        if (isAmidProse(rows))
            return {};
        adjustEdges(rows);
        return rows;
    }

private:
    /// The commonest characters are tiles whatever they are, if they are nearly all that there is.
    void addMainTiles()
    {
        std::map<QChar, qsizetype> counts;
        qsizetype total = 0;
        for (const QStringView line : m_sample) {
            total += line.size();
            for (const QChar character : line)
                ++counts[character];
        }
        QString common;
        qsizetype covered = 0;
        for (const auto &[character, count] : counts) {
            if (8 * count >= total) {
                common += character;
                covered += count;
            }
        }
        if (3 * covered >= 2 * total)
            m_mainTiles += common;
    }

    /// Numbers of several digits, of which no character is a tile.
    bool isOfMeasurements() const
    {
        static const QRegularExpression numbers(
            R"(^\s*-?\d++(?:\.\d++)?(?:e-?\d++)?(?:(?:[,;\t] ?| )-?\d++(?:\.\d++)?(?:e-?\d++)?)++\s*$)");
        static const QRegularExpression decimal(R"([,;\t] ?-?\d+\.\d{2})");
        QSet<qsizetype> lengths;
        QSet<QChar> characters;
        qsizetype lines = 0;
        for (const QStringView line : m_sample) {
            if (!line.contains(numbers) && !line.contains(decimal))
                continue;
            ++lines;
            lengths.insert(line.size());
            characters.unite({line.begin(), line.end()});
        }
        return 4 * lines > 3 * m_sample.size() && lengths.size() > 1 && characters.size() > 10;
    }

    bool isTile(QChar character) const
    {
        return isCustomaryTile(character) || m_mainTiles.contains(character);
    }

    /// A row of the maze, even if a stray symbol spoils it.
    bool isRow(QStringView line, QChar separator) const
    {
        if (isBlankLine(line))
            return false;
        if (separator.isNull() && m_isHex)
            return std::ranges::all_of(line.trimmed(), [](QChar c) {
                return QStringView(u"0123456789ABCDEF").contains(c.toUpper());
            });
        if (separator.isNull()) {
            const qsizetype strays =
                std::ranges::count_if(line, [this](QChar c) { return !isTile(c); });
            return strays == 0 || (4 * strays < line.size() && !holdsWord(line));
        }
        static const QRegularExpression bytes(
            R"(^\s*[[:xdigit:]]{2}([ ,;\t][[:xdigit:]]{2}){3,}\W*$)");
        if (bytes.match(line).captured(1).startsWith(separator))
            return true;
        qsizetype tiles = 0;
        qsizetype strays = 0;
        const std::vector<QStringView> cells = splitCells(line, separator, MostCellsInRow);
        for (const QStringView cell : cells) {
            // Among spaces, a long number is more likely a row of adjacent digits.
            const bool isNumber = wholeNumberIn(cell)
                                  && (separator != u' ' || cell.size() < 3 || cell.contains(u'.')
                                      || (cell.size() == 3 && cells.size() > 4));
            if (!cell.isEmpty())
                ++(isNumber
                           || (cell.size() == 1 ? cell[0] != u','
                                                : separator != u' ' && isTileWord(cell.toString()))
                       ? tiles
                       : strays);
        }
        return cells.size() > 1 && 4 * strays < tiles;
    }

    /// Three different letters in a row, one of which is no tile. Beside one of the main tiles, it
    /// is only a stray.
    bool holdsWord(QStringView line) const
    {
        const auto isMain = [this](QChar c) { return m_mainTiles.contains(c); };
        for (qsizetype at = 0; at + 3 <= line.size(); ++at) {
            const QStringView three = line.sliced(at, 3);
            if (std::ranges::all_of(three,
                                    [&](QChar c) { return c.isLetter() && three.count(c) == 1; })
                && !std::ranges::all_of(three, [this](QChar c) { return isTile(c); })
                && std::ranges::none_of(three, isMain))
                return true;
        }
        return false;
    }

    qsizetype lengthOfRows(QChar separator) const
    {
        qsizetype length = 0;
        for (const QStringView line : m_sample)
            length += isRow(line, separator) ? line.size() : 0;
        return length;
    }

    QChar chooseSeparator() const
    {
        const qsizetype adjacent = lengthOfRows({});
        const qsizetype spaced = lengthOfRows(u' ');
        for (const QChar separator : QStringView(u",;\t")) {
            if (2 * lengthOfRows(separator) > std::max(adjacent, spaced))
                return separator;
        }
        // Where nothing else is a floor, the spaces are.
        const bool hasFloors = std::ranges::any_of(m_sample, [this](QStringView line) {
            return isRow(line, u' ')
                   && std::ranges::any_of(line, [wall = line.trimmed().front()](QChar c) {
                          return !QStringView(u" #SGABE").contains(c)
                                 && (c != wall || FloorTiles.contains(c));
                      });
        });
        // Spaces between 0 and 1 are no third kind of tile.
        const auto isOfSpacedBits = [this](QStringView line) {
            return isRow(line, u' ') && line.contains(u"0 1 ") && !line.contains(u"  ");
        };
        if (2 * std::ranges::count_if(m_sample, isOfSpacedBits) > m_sample.size())
            return u' ';
        // A hall of pillars looks spaced too, but then fewer rows are of one length.
        const qsizetype even = evenRows(u' ');
        const qsizetype rows =
            std::ranges::count_if(m_sample, [this](QStringView line) { return isRow(line, u' '); });
        return hasFloors && 5 * spaced > 4 * adjacent && 2 * even > rows && even + 2 >= evenRows({})
                   ? u' '
                   : QChar();
    }

    /// How many rows have as many cells as the middle one.
    qsizetype evenRows(QChar separator) const
    {
        std::vector<std::size_t> lengths;
        for (const QStringView line : m_sample) {
            if (isRow(line, separator))
                lengths.push_back(splitCells(line, separator, MostCellsInRow).size());
        }
        return lengths.empty() ? 0 : std::ranges::count(lengths, lengths[lengths.size() / 2]);
    }

    bool isBorder(qsizetype index, QChar separator) const
    {
        const std::vector<QStringView> cells =
            splitCells(m_lines[index].trimmed(), separator, MostCellsInRow);
        return cells.size() > 4 && !isAmong(cells[0].toString(), FloorTiles)
               && std::ranges::count(cells, cells[0]) + 2 >= std::ssize(cells);
    }

    /// A number or two under the grid, such as an end or a mark that no more grids follow. A row
    /// that is cut short would follow no border, and be spaced as the others are.
    bool isFooter(qsizetype index, qsizetype middle, QChar separator) const
    {
        static const QRegularExpression numbers(R"(^\s*(-1|\d{1,3}|\d{1,4}[ ,]+\d{1,4})\s*$)");
        const auto isNumbers = [this](qsizetype at) {
            return m_lines[at].left(20).contains(numbers);
        };
        if (!isNumbers(index) || isNumbers(middle))
            return false;
        const QStringView line = m_lines[index].trimmed();
        return line == u"-1" || (line.contains(u' ') && !m_lines[middle].trimmed().contains(u' '))
               || isBorder(index - 1 - int(isNumbers(index - 1)), separator);
    }

    /// Levels may stand one below the other. What parts them is an empty line, a title or a size,
    /// and either that size or a border on both sides tells it from damage.
    qsizetype endOfFirstGrid(const TileRows &rows) const
    {
        constexpr qsizetype fewestRows = 4;
        static const QRegularExpression size(
            R"(^\D{0,20}\b([2-9]|\d\d\d?) ?[ x] ?([2-9]|\d\d\d?)\s*$)");
        for (qsizetype end = rows.firstLine + fewestRows; end + fewestRows < rows.endLine; ++end) {
            qsizetype next = end;
            while (next + 1 < rows.endLine && m_lines[next].isEmpty())
                ++next;
            const QStringView line = m_lines[next].left(SampledCharacters);
            const bool hasTitle = next + 1 < rows.endLine && !line.contains(u'#') && holdsWord(line)
                                  && !isRow(line, rows.separator);
            const bool hasSize =
                m_lines[next].size() < 30 && m_lines[next].size() != m_lines[end - 1].size()
                && m_lines[end - 1].size() == m_lines[end - fewestRows].size()
                && m_lines[end - 1].size() > 2 * fewestRows && m_lines[next].contains(size);
            if (hasSize
                || ((next > end || hasTitle) && isBorder(end - 1, rows.separator)
                    && isBorder(next + int(hasTitle), rows.separator)))
                return end;
            end = next;
        }
        return rows.endLine;
    }

    /// Any long text has a line or two that could be tiles, such as a rule or a number.
    bool isAmidProse(const TileRows &rows) const
    {
        qsizetype found = 0;
        qsizetype others = 0;
        for (const QStringView line :
             m_lines.mid(rows.firstLine, std::min(SampledLines, rows.endLine - rows.firstLine))) {
            if (!isBlankLine(line))
                ++(isRow(line.left(SampledCharacters), rows.separator) ? found : others);
        }
        return others >= found || (found < 3 && m_sample.size() > 2 * found);
    }

    qsizetype lengthOf(qsizetype index, QChar separator) const
    {
        return std::ssize(splitCells(m_lines[index], separator, MostCellsInRow));
    }

    /// A line of one sign that stands nowhere else only marks where the grid begins or ends. Beside
    /// bars, dashes are a wall.
    bool isRule(QStringView line) const
    {
        const auto holdsSign = [line](QStringView other) {
            return other.contains(line.front()) || (line.front() == u'-' && other.contains(u'|'));
        };
        return QStringView(u"*=~-").contains(line.front())
               && line.count(line.front()) == line.size() && m_lines.size() < SampledLines
               && std::ranges::count_if(m_sample, holdsSign) == 1;
    }

    /// Where the rows begin, if a title in a box and an empty line stand above them.
    qsizetype lineUnderBanner(qsizetype first) const
    {
        const QList<QStringView> top = m_lines.mid(first, 6);
        const auto empty = std::ranges::count(top, QStringView());
        return top.size() == 6 && empty == 1 && top[3].isEmpty()
                       && holdsWord(top[1].left(SampledCharacters))
                   ? first + 4
                   : first;
    }

    /// A spreadsheet fills a short line with empty cells, which the rows of this grid do not have.
    bool isPaddedHeader(QStringView line, qsizetype middle, QChar separator) const
    {
        const QString gap(2, separator);
        return separator != u' ' && line.endsWith(gap) && holdsWord(line)
               && !m_lines[middle].contains(gap);
    }

    /// Where the rows end if the line above them gives their number, and other lines follow.
    qsizetype endByStatedSize(const TileRows &rows) const
    {
        const qsizetype end = rows.firstLine + rows.statedRows;
        const auto isPlace = [](QStringView line) {
            return isBlankLine(line) || numbersInLine(line, 2).size() == 2;
        };
        return end > rows.firstLine && end < rows.endLine
                       && std::all_of(m_lines.begin() + end, m_lines.begin() + rows.endLine,
                                      isPlace)
                   ? end
                   : rows.endLine;
    }

    /// Whether a first or last line only looks like the row in the middle.
    bool isCaption(qsizetype index, qsizetype middle, QChar separator) const
    {
        const QStringView line = m_lines[index].left(SampledCharacters);
        const qsizetype width = lengthOf(middle, separator);
        const qsizetype length = lengthOf(index, separator);
        const bool isAbove = index < middle;
        if (!isRow(line, separator)
            || (isAbove ? heightStatedIn(line, width) > 0 : isFooter(index, middle, separator)))
            return true;
        if (separator.isNull() ? isRule(line) || isRuler(line)
                               : isAbove && isPaddedHeader(line, middle, separator))
            return true;
        const auto hasDigit = [](QStringView row) {
            return std::ranges::any_of(row, [](QChar c) { return c.isDigit(); });
        };
        if (length == width)
            return isAbove && separator.isNull() && numbersInLine(line, 4).size() > 1
                   && !hasDigit(m_lines[middle]);
        static const QRegularExpression size(R"(^\s*(\d+)(?:\s*[x×,]\s*(\d+))?\s*$)");
        if (const auto match = size.match(line);
            isAbove && match.hasMatch()
            && (match.hasCaptured(2) || line.trimmed().size() < std::min<qsizetype>(4, width / 2)))
            return true;
        if (!separator.isNull())
            return isAbove ? length < std::min<qsizetype>(5, width - 1)
                                 || (length < width && m_lines[index + 1].isEmpty())
                           : width > 4 && numbersInLine(line, 4).size() == 4
                                 && std::ranges::max(numbersInLine(line, 4)) > 1;
        const qsizetype foreign = std::ranges::count_if(
            line, [&](QChar c) { return !m_mainTiles.contains(c) && !OwnTiles.contains(c); });
        static const QRegularExpression sizeAndMore(R"(^\d+ +\d+ )");
        return 2 * foreign > line.size()
               || (isAbove && !numbersInLine(line, 4).empty() && line.trimmed().contains(u' '))
               || (isAbove && line.contains(sizeAndMore) && !hasDigit(m_lines[middle]));
    }

    /// Drops headers that look like rows, such as the size, and adds rows of only spaces.
    void adjustEdges(TileRows &rows) const
    {
        qsizetype middle = (rows.firstLine + rows.endLine) / 2;
        while (isBlankLine(m_lines[middle]))
            ++middle;
        const qsizetype width = lengthOf(middle, rows.separator);
        while (rows.firstLine < middle && isCaption(rows.firstLine, middle, rows.separator))
            ++rows.firstLine;
        // The size comes first. A place below it may look like one.
        for (qsizetype line = 0; line < rows.firstLine && rows.statedRows == 0; ++line)
            rows.statedRows = heightStatedIn(m_lines[line], width);
        while (rows.endLine - 1 > middle && isCaption(rows.endLine - 1, middle, rows.separator))
            --rows.endLine;
        rows.endLine = endByStatedSize(rows);

        // A line that is exactly as wide is a row, though it has strange symbols or only floors.
        // Under a header, lines of spaces are padding.
        const bool isBare =
            std::all_of(m_lines.begin(), m_lines.begin() + rows.firstLine, isBlankLine);
        const auto isAlsoRow = [&](qsizetype index) {
            const QStringView line = m_lines.value(index);
            if (line.isEmpty() || lengthOf(index, rows.separator) != width)
                return false;
            if (isBlankLine(line))
                return (isBare
                        || (index >= rows.endLine && index < rows.firstLine + rows.statedRows))
                       && (rows.separator.isNull() ? line.trimmed().isEmpty()
                                                   : line.count(u' ') + 1 >= width);
            return rows.separator.isNull() && !holdsWord(line)
                   && 2 * std::ranges::count_if(line, [this](QChar c) {
                          return m_mainTiles.contains(c) && c != u' ';
                      }) >= width;
        };
        while (isAlsoRow(rows.firstLine - 1))
            --rows.firstLine;
        while (isAlsoRow(rows.endLine))
            ++rows.endLine;
    }

    const QList<QStringView> &m_lines;
    const QList<QStringView> m_head;
    QList<QStringView> m_sample;
    QString m_mainTiles;
    /// A hex digit for each cell.
    bool m_isHex = false;
};

} // namespace

TileRows findTileRows(const Source &source, const ReadOptions &options)
{
    const bool isBinary = source.utf8().contains('\0');
    return isBinary ? TileRows() : RowFinder(source, options).find();
}

} // namespace mazewright
