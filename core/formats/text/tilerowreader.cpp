#include "formats/cells.h"
#include "formats/text/tilerows.h"
#include "grid/gridcatalogue.h"

#include <ranges>

namespace mazewright {
namespace {

using Cells = std::vector<QStringView>;

bool isEmptyCell(QStringView cell)
{
    return cell.trimmed().isEmpty();
}

/// 0, 1, 2, 3 or A, B, C, D: the headings that spreadsheets and data frames add.
bool areHeadings(const Cells &cells)
{
    const auto rankOf = [](QStringView cell) {
        return wholeNumberIn(cell).value_or(cell.size() == 1 ? cell[0].unicode() : -1);
    };
    constexpr std::size_t fewest = 4;
    constexpr std::size_t alphabet = 26;
    for (std::size_t index = 1; index < std::min(cells.size(), alphabet); ++index) {
        if (rankOf(cells[index]) != rankOf(cells[0]) + int(index))
            return false;
    }
    return cells.size() >= fewest;
}

class TileRowReader
{
public:
    TileRowReader(const Source &source, const TileRows &rows)
        : m_lines(source.lines())
        , m_separator(rows.separator)
        , m_hasSize(rows.statedRows > 0)
    {
        for (qsizetype index = rows.firstLine; index < rows.endLine; ++index) {
            if (!m_lines[index].isEmpty())
                m_rows.push_back(index);
            // Half of them may yet turn out to be blank.
            checkGridSize("blocks", 1, std::ssize(m_rows) / 2 + 1);
        }
    }

    SymbolGrid read(Progress *progress, Notes &notes)
    {
        if (!m_separator.isNull())
            dropHeadings(notes);
        const auto isIndented = [this](qsizetype row) {
            return m_lines[row].mid(m_tabs).startsWith(u'\t');
        };
        while (m_separator.isNull() && !m_rows.empty() && std::ranges::all_of(m_rows, isIndented))
            ++m_tabs;
        measure();
        // Where no space is a floor, an indent means nothing.
        m_trimsRows = m_separator.isNull() && !m_hasGaps;
        if (m_trimsRows)
            measure();
        dropEndMark(notes);
        SymbolGrid grid;
        std::optional<qsizetype> firstShort;
        for (const qsizetype index : m_rows) {
            reportProgress(progress, index, m_lines.size());
            const Cells cells = cellsAt(index);
            if (std::ranges::all_of(cells, isEmptyCell) && (!m_hasGaps || cells.size() < m_end))
                continue;
            if (cells.size() < m_end && m_hasGaps && m_separator.isNull())
                firstShort = firstShort.value_or(index);
            addRow(grid, cells, index);
        }
        if (firstShort) {
            notes.push_back(Text::tr("short rows, from line %1 on, were filled with free tiles")
                                .arg(*firstShort + 1));
        }
        if (grid.rows() == 0)
            throw Error(Text::tr("there are headings, but no row of tiles"));
        return grid;
    }

private:
    Cells cellsAt(qsizetype index) const
    {
        constexpr std::size_t pastTheLimit = 20'000;
        return splitCells(m_trimsRows ? m_lines[index].trimmed() : m_lines[index].mid(m_tabs),
                          m_separator, pastTheLimit);
    }

    void dropHeadings(Notes &notes)
    {
        Cells top = cellsAt(m_rows.front());
        std::erase_if(top, isEmptyCell);
        // The corner may name the column of row numbers.
        if (!top.empty() && top[0].size() > 1 && top[0][0].isLetter())
            top.erase(top.begin());
        if (m_rows.size() > 1 && areHeadings(top)) {
            notes.push_back(
                Text::tr("line %1 was taken as the columns' headings").arg(m_rows.front() + 1));
            m_rows.erase(m_rows.begin());
        }
        Cells left;
        for (const qsizetype index : m_rows) {
            for (const QStringView cell : splitCells(m_lines[index], m_separator, 1))
                left.push_back(cell);
        }
        std::erase_if(left, isEmptyCell);
        m_hasRowNumbers = areHeadings(left);
        if (m_hasRowNumbers)
            notes.push_back(Text::tr("the first column was taken as the rows' headings"));
    }

    /// Finds the columns that hold tiles, and whether empty cells among them are floors.
    void measure()
    {
        std::size_t shortest = std::numeric_limits<std::size_t>::max();
        std::size_t filled = 0;
        std::size_t gaps = 0;
        m_first = shortest;
        m_end = 0;
        for (const qsizetype index : m_rows) {
            const Cells cells = cellsAt(index);
            const auto first = std::ranges::find_if_not(cells, isEmptyCell);
            if (first == cells.end())
                continue;
            const auto end =
                std::ranges::find_if_not(cells | std::views::reverse, isEmptyCell).base();
            m_first = std::min<std::size_t>(m_first, first - cells.begin());
            if (std::cmp_greater(end - cells.begin(), m_end)) {
                m_end = end - cells.begin();
                m_longestLine = index;
            }
            shortest = std::min(shortest, cells.size());
            gaps += std::count_if(first, end, isEmptyCell);
            filled += end - first;
            m_usesOwnTiles = m_usesOwnTiles && std::all_of(first, end, [](QStringView cell) {
                                 return cell.size() == 1 && QStringView(u"# SG").contains(cell[0]);
                             });
            checkGridSize("blocks", qsizetype(m_end - m_first), std::ssize(m_rows) / 2 + 1);
        }
        m_hasGaps = m_separator.isNull() ? gaps > 0 || m_usesOwnTiles : 20 * gaps > filled;
        // Leading spaces are tiles, and so are trailing ones that every row has.
        if ((m_separator.isNull() || m_hasSize) && m_hasGaps) {
            m_first = 0;
            m_end = std::max(m_end, filled > 0 ? shortest : 0);
        }
        m_first += m_hasRowNumbers ? 1 : 0;
    }

    /// One character after the last row marks the end of the file, or is a slip.
    void dropEndMark(Notes &notes)
    {
        constexpr std::size_t fewestRows = 5;
        if (m_hasGaps || !m_separator.isNull() || m_rows.size() < fewestRows
            || m_longestLine != m_rows.back() || cellsAt(m_rows.front()).size() + 1 != m_end)
            return;
        --m_end;
        m_longestLine = m_rows.front();
        notes.push_back(
            Text::tr("the last character of line %1 was passed over").arg(m_rows.back() + 1));
    }

    void addRow(SymbolGrid &grid, const Cells &cells, qsizetype index) const
    {
        const QStringView line = m_lines[index];
        for (std::size_t x = m_first; x < m_end; ++x) {
            const QStringView cell = x < cells.size() ? cells[x] : line.last(0);
            const qsizetype column =
                x < cells.size() && !cell.isNull() ? cell.data() - line.data() : line.size();
            if (!m_hasGaps && isEmptyCell(cell)) {
                if (!m_separator.isNull() && m_end <= 4 && m_rows.size() > 5 * m_end)
                    failAsListOfNumbers();
                failAt(index, column,
                       Text::tr("a tile is missing; the longest row has %1, in line %2")
                           .arg(m_end - m_first)
                           .arg(m_longestLine + 1));
            }
            grid.add(cell, {index, column});
        }
        grid.endRow(index);
    }

    const QList<QStringView> &m_lines;
    QChar m_separator;
    bool m_hasSize;
    std::vector<qsizetype> m_rows;
    /// Before every row.
    qsizetype m_tabs = 0;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
    qsizetype m_longestLine = 0;
    bool m_hasRowNumbers = false;
    bool m_hasGaps = false;
    bool m_trimsRows = false;
    bool m_usesOwnTiles = true;
};

} // namespace

SymbolGrid readTileRows(const Source &source, const TileRows &rows, const ReadOptions &options,
                        Notes &notes)
{
    const QList<QStringView> &lines = source.lines();
    const auto isPassedOver = [&](qsizetype from, qsizetype end) {
        return !std::all_of(lines.begin() + from, lines.begin() + end, isEmptyCell);
    };
    if (isPassedOver(0, rows.firstLine) || isPassedOver(rows.endLine, lines.size())) {
        notes.push_back(Text::tr("only lines %1 to %2 were taken as the maze")
                            .arg(rows.firstLine + 1)
                            .arg(rows.endLine));
    }
    return TileRowReader(source, rows).read(options.progress, notes);
}

} // namespace mazewright
