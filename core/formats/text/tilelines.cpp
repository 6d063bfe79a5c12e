#include "formats/text/tilelines.h"

#include "formats/cells.h"
#include "formats/symbols/customs.h"
#include "formats/symbols/symbolgrid.h"
#include "formats/symbols/tilewords.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace mazewright {
namespace {

/// Enough to know that a row is past the limit.
constexpr std::size_t MostCellsInRow = 20'000;

bool isBlankLine(QStringView line)
{
    return std::ranges::all_of(
        line, [](QChar c) { return c.isSpace() || QStringView(u",;\"").contains(c); });
}

} // namespace

TileLines::TileLines(const Source &source, const ReadOptions &options)
    : m_lines(source.lines())
    , m_mainTiles(options.wallCharacters)
{
    for (qsizetype index = 0, end = source.head().size(); index < end; ++index) {
        if (!isBlank(index) && m_sample.size() < SampledLines)
            m_sample.append((*this)[index]);
    }
    addMainTiles();
    static const QRegularExpression hex(
        "^(?=.*[0-9])(?=.*([CDcd]|[A-Fa-f].*[A-Fa-f].*[A-Fa-f]))[0-9A-Fa-f]{3,}$");
    const auto isHex = [](QStringView line) { return line.trimmed().contains(hex); };
    m_isHex = 4 * std::ranges::count_if(m_sample, isHex) >= m_sample.size();
    m_separator = chooseSeparator();
}

qsizetype TileLines::cellCount(qsizetype index) const
{
    return std::ssize(splitCells(whole(index), m_separator, MostCellsInRow));
}

bool TileLines::isBorder(qsizetype index) const
{
    const std::vector<QStringView> cells =
        splitCells(whole(index).trimmed(), m_separator, MostCellsInRow);
    return cells.size() > 4 && !isAmong(cells[0].toString(), FloorTiles)
           && std::ranges::count(cells, cells[0]) + 2 >= std::ssize(cells);
}

bool TileLines::isBlank(qsizetype index) const
{
    return isBlankLine(whole(index));
}

/// The commonest characters are tiles whatever they are, if they are nearly all that there is.
void TileLines::addMainTiles()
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

bool TileLines::areMeasurements() const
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

bool TileLines::isTile(QChar character) const
{
    return isCustomaryTile(character) || isMainTile(character);
}

bool TileLines::isRow(QStringView line, QChar separator) const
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
    static const QRegularExpression bytes(R"(^\s*[[:xdigit:]]{2}([ ,;\t][[:xdigit:]]{2}){3,}\W*$)");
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
bool TileLines::holdsWord(QStringView line) const
{
    const auto isMain = [this](QChar c) { return isMainTile(c); };
    for (qsizetype at = 0; at + 3 <= line.size(); ++at) {
        const QStringView three = line.sliced(at, 3);
        if (std::ranges::all_of(three, [&](QChar c) { return c.isLetter() && three.count(c) == 1; })
            && !std::ranges::all_of(three, [this](QChar c) { return isTile(c); })
            && std::ranges::none_of(three, isMain))
            return true;
    }
    return false;
}

qsizetype TileLines::lengthOfRows(QChar separator) const
{
    qsizetype length = 0;
    for (const QStringView line : m_sample)
        length += isRow(line, separator) ? line.size() : 0;
    return length;
}

QChar TileLines::chooseSeparator() const
{
    // A dash is mostly a tile, but not between all the others.
    static const QRegularExpression dashed(R"(^\w(?:-\w){4,}+\s*$)");
    if (m_sample.size() > 2
        && std::ranges::all_of(m_sample, [](QStringView line) { return line.contains(dashed); }))
        return u'-';
    const qsizetype adjacent = lengthOfRows({});
    const qsizetype spaced = lengthOfRows(u' ');
    for (const QChar separator : QStringView(u",;\t")) {
        const auto parts = [separator](QStringView line) {
            return line.trimmed().contains(separator);
        };
        if (2 * lengthOfRows(separator) > std::max(adjacent, spaced)
            && std::ranges::any_of(m_sample, parts))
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
qsizetype TileLines::evenRows(QChar separator) const
{
    std::vector<std::size_t> lengths;
    for (const QStringView line : m_sample) {
        if (isRow(line, separator))
            lengths.push_back(splitCells(line, separator, MostCellsInRow).size());
    }
    return lengths.empty() ? 0 : std::ranges::count(lengths, lengths[lengths.size() / 2]);
}

} // namespace mazewright
