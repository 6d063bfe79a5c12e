#include "formats/symbols/arrayliteral.h"

#include "formats/symbols/codescanner.h"
#include "formats/symbols/customs.h"
#include "formats/symbols/tilewords.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace mazewright {
namespace {

/// Lines of code that are fewer or shorter than this look like rows only by chance.
constexpr int FewestTilesInLines = 3;

struct LongQuote
{
    QStringView quote;
    /// Just past it.
    qsizetype column = 0;
};

/// Of a string that this line assigns and the next lines go on with.
std::optional<LongQuote> longQuoteOpenedBy(QStringView line)
{
    for (const QStringView quote : {QStringView(u"\"\"\""), {u"'''"}, {u"`"}}) {
        const qsizetype at = line.indexOf(quote);
        if (at > 0 && line.first(at).contains(u'=') && line.count(quote) == 1)
            return LongQuote{quote, at + quote.size()};
    }
    return std::nullopt;
}

/// Whether the first row of a grid stands on the line that opens its string.
bool opensWithRow(const QList<QStringView> &lines, qsizetype index)
{
    const std::optional<LongQuote> opening = longQuoteOpenedBy(lines[index]);
    const qsizetype width = opening ? lines[index].size() - opening->column : 0;
    return width >= FewestTilesInLines && lines.value(index + 1).size() == width
           && lines.value(index + 2).size() >= width;
}

/// JSON spells a block as \u2588.
QString unescaped(QStringView text)
{
    if (!text.contains(u"\\u"))
        return text.toString();
    return QJsonDocument::fromJson("[\"" + text.toUtf8() + "\"]")[0].toString(text.toString());
}

/// Such as "columns": 10 or WIDTH = 10. 0 if there is none.
int declaredWidth(const Source &source)
{
    static const QRegularExpression declaration(
        R"re((?:\b|_|maze|map|grid)(?:width|cols|columns)["']?\s*[:= ]\s*(\d{1,4})\b)re",
        QRegularExpression::CaseInsensitiveOption);
    return declaration.match(source.outskirts()).captured(1).toInt();
}

/// Whether the numbers from here to the end of their list fill rows of this width.
bool fillsRows(CodeScanner code, int width)
{
    qsizetype count = 0;
    for (; width >= FewestTilesInLines && code.first().isDigit(); code.advance())
        ++count;
    return count > 0 && count % width == 0 && count / width >= FewestTilesInLines
           && code.isClosing();
}

/// Passes from the end of a row to the next, where each is wrapped as in {"row": [1, 0]}.
void skipWrapping(CodeScanner &code)
{
    CodeScanner next = code;
    for (const QChar expected : QStringView(u"}{\":")) {
        if (expected == u'"' ? !next.isValue() : next.first() != expected)
            return;
        next.advance();
    }
    for (int token = 0; next.isOpening() && token < 4; ++token)
        code.advance();
}

/// Whether the strings of this list are tiles, such as "wall" or "###", and no rows.
bool holdsTileWords(CodeScanner code)
{
    for (; code.isString(); code.advance()) {
        if (!isTileWord(unescaped(code.value())))
            return false;
    }
    return true;
}

/// Longer than a size or a place, such as (5, 7), can be.
constexpr int LongList = 5;

/// The values at the start of the list that opens here, up to LongList.
int lengthOfList(CodeScanner code)
{
    int values = 0;
    for (code.advance(); code.isValue() && values < LongList; code.advance())
        ++values;
    return values;
}

/// Whether a grid begins here after a size or a place, or a place follows the grid.
bool partsGridFromPlace(CodeScanner code, int columns)
{
    const int next = lengthOfList(code);
    if (columns < LongList)
        return columns < 4 && (next == LongList || next == 0);
    constexpr int tokensInPlace = 4;
    for (int token = 0; token < tokensInPlace; ++token)
        code.advance();
    // Between two rows, a pair is a damaged one.
    return next == 2 && (!code.isOpening() || lengthOfList(code) < LongList);
}

bool repeatsSymbols(const SymbolGrid &grid)
{
    return grid.tileCount() >= 3 * std::ssize(grid.symbols());
}

class ArrayFinder
{
public:
    ArrayFinder(const Source &source, Progress *progress)
        : m_lines(source.lines())
        , m_code(m_lines)
        , m_progress(progress)
        , m_width(declaredWidth(source))
    {}

    /// Tries every bracketed list and long string as a grid, and keeps the largest. The worry is a
    /// damaged maze beside a small sound list, which would open as the wrong maze. So the largest
    /// failure is kept too, and is thrown unless something larger was read.
    std::optional<ArrayLiteral> find()
    {
        int depth = 0;
        // No program with a maze in it has this many lists of other things.
        constexpr int mostFailures = 2000;
        while (!m_code.token().isEmpty() && m_failures < mostFailures) {
            if (m_code.isOpening()) {
                constexpr int deepest = 100;
                if (++depth > deepest)
                    fail(Text::tr("the brackets are past the limit of 100 deep"));
                m_code.advance();
            } else if (depth > 0 && m_code.isValue() && !isAtKey()) {
                tryArray(std::exchange(depth, 0) > 1);
            } else {
                depth = 0;
                m_code.advance();
            }
        }
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            if (const std::optional<LongQuote> opening = longQuoteOpenedBy(m_lines[index]))
                tryLongString(index, *opening);
        }
        if (m_failure && m_tilesAtFailure >= m_best.grid.tileCount())
            throw Error(*m_failure);
        // A lone row beside a longer list is only a pair of coordinates, or the like.
        if (m_best.grid.rows() < 2 && m_best.grid.columns() <= m_longestList)
            return std::nullopt;
        return std::move(m_best);
    }

private:
    /// Where an array stopped making sense.
    struct Break
    {
        Text cause;
        qsizetype line = 0;
        bool isNested = false;
    };

    [[noreturn]] void fail(const Text &cause) const
    {
        if (m_code.token().isEmpty())
            failAt(m_lines.size() - 1, Text::tr("the array is cut short"));
        failAt(m_code.place().line, m_code.place().column, cause);
    }

    bool isAtKey() const
    {
        CodeScanner next = m_code;
        next.advance();
        return next.first() == u':';
    }

    /// Most lists in a program are no maze, so a failure counts only if nothing larger is read.
    void keepFailure(const Text &cause, const SymbolGrid &grid)
    {
        ++m_failures;
        // Tiles repeat, or are the usual ones. Names and words do neither.
        const bool hasTiles =
            repeatsSymbols(grid) || std::ranges::all_of(grid.symbols(), [](const auto &symbol) {
                return symbol.text.size() == 1 && isCustomaryTile(symbol.text[0]);
            });
        if (hasTiles && grid.tileCount() > m_tilesAtFailure) {
            m_tilesAtFailure = grid.tileCount();
            m_failure = cause;
        }
    }

    void keepIfLargest(ArrayLiteral array)
    {
        // A table of one value is working space, such as for the tiles that were visited.
        const auto rankOf = [](const SymbolGrid &grid) {
            return std::pair(grid.tileCount(), grid.symbols().size() > 1);
        };
        if (rankOf(array.grid) > rankOf(m_best.grid)) {
            std::swap(m_best.grid, array.grid);
            m_best.line = array.line;
        }
        if (array.grid.rows() > 2
            && (!m_best.runnerUp || array.grid.tileCount() > m_best.runnerUp->tileCount()))
            m_best.runnerUp = std::move(array.grid);
    }

    /// Starts at the first value.
    void tryArray(bool isNested)
    {
        ArrayLiteral array{.line = m_code.place().line};
        const bool holdsStrings =
            m_code.isString() && m_code.value().size() > 2 && !(isNested && holdsTileWords(m_code));
        try {
            if (holdsStrings)
                readStrings(array.grid);
            else if (!isNested && fillsRows(m_code, m_width))
                readFlatList(array.grid);
            else
                readLists(array.grid, isNested);
        } catch (const Error &error) {
            keepFailure(error.text(), array.grid);
            if (isNested || array.grid.rows() > 0)
                m_break = {error.text(), m_code.place().line, isNested};
            return;
        }
        if (!isNested && (array.grid.rows() < 2 || array.grid.columns() < 2)) {
            m_longestList = std::max(m_longestList, array.grid.columns());
            return;
        }
        // Two names or codes of one length.
        if (holdsStrings && array.grid.rows() < FewestTilesInLines && !repeatsSymbols(array.grid))
            return;
        // These rows are what is left of an array that broke, and must not pass for all of it.
        if (m_break && !isNested
            && (m_break->isNested ? !holdsStrings && m_code.isClosing()
                                  : array.line == m_break->line))
            keepFailure(m_break->cause, array.grid);
        keepIfLargest(std::move(array));
    }

    void tryLongString(qsizetype firstLine, const LongQuote &opening)
    {
        ArrayLiteral array{.line = firstLine};
        try {
            for (qsizetype index = firstLine; index < m_lines.size(); ++index) {
                const qsizetype from = index == firstLine ? opening.column : 0;
                const qsizetype end = m_lines[index].sliced(from).indexOf(opening.quote);
                if (const QStringView row = m_lines[index].mid(from, end);
                    !row.trimmed().isEmpty() && row != u"\\")
                    addCharacters(array.grid, row, {index, from});
                if (end < 0)
                    continue;
                if (array.grid.rows() >= FewestTilesInLines)
                    keepIfLargest(std::move(array));
                return;
            }
        } catch (const Error &error) {
            if (array.grid.rows() >= FewestTilesInLines)
                keepFailure(error.text(), array.grid);
        }
    }

    void endRow(SymbolGrid &grid, qsizetype line) const
    {
        reportProgress(m_progress, line, m_lines.size());
        grid.endRow(line);
    }

    /// In a list that stands alone, each line is a row.
    void readLists(SymbolGrid &grid, bool isNested)
    {
        while (true) {
            while (m_code.isValue()) {
                const QStringView tile = m_code.value();
                const SymbolGrid::Place place = m_code.place();
                m_code.advance();
                if (tile.startsWith(u'\\'))
                    grid.add(unescaped(tile), place);
                else
                    grid.add(tile, place);
                if (!isNested && m_code.isValue() && m_code.place().line > place.line)
                    endRow(grid, place.line);
            }
            if (!m_code.isClosing())
                fail(Text::tr("expected a tile or the end of the row, found %1")
                         .arg(describe(m_code.first())));
            const qsizetype line = m_code.place().line;
            m_code.advance();
            endRow(grid, line);
            skipWrapping(m_code);
            if (!m_code.isOpening() || (!isNested && partsGridFromPlace(m_code, grid.columns())))
                break;
            m_code.advance();
        }
        if (isNested && !m_code.isClosing())
            fail(Text::tr("expected another row or the end of the array"));
    }

    void readFlatList(SymbolGrid &grid)
    {
        for (; m_code.isValue(); m_code.advance()) {
            grid.add(m_code.value(), m_code.place());
            if (grid.tileCount() % m_width == 0)
                endRow(grid, m_code.place().line);
        }
    }

    void readStrings(SymbolGrid &grid)
    {
        while (m_code.isString()) {
            const QStringView row = m_code.value();
            const SymbolGrid::Place place = m_code.place();
            m_code.advance();
            // The key of an object is no row.
            if (m_code.first() == u':')
                return;
            addCharacters(grid, unescaped(row), {place.line, place.column + 1});
        }
        if (!m_code.isClosing())
            fail(Text::tr("expected another row or the end of the array"));
    }

    void addCharacters(SymbolGrid &grid, QStringView row, SymbolGrid::Place place) const
    {
        for (qsizetype x = 0; x < row.size(); ++x)
            grid.add(row.sliced(x, 1), {place.line, place.column + x});
        endRow(grid, place.line);
    }

    const QList<QStringView> &m_lines;
    CodeScanner m_code;
    Progress *m_progress;
    int m_width;
    ArrayLiteral m_best;
    std::optional<Text> m_failure;
    qsizetype m_tilesAtFailure = 0;
    int m_failures = 0;
    int m_longestList = 0;
    std::optional<Break> m_break;
};

/// Starts after the bracket that opens a list.
ArrayClue clueInList(CodeScanner &code)
{
    using enum ArrayClue;
    if (code.isOpening())
        return lengthOfList(code) == 2 ? Pairs : Rows;
    if (code.isString()) {
        code.advance();
        return code.isString() ? Rows : None;
    }
    const qsizetype firstLine = code.place().line;
    qsizetype lines = 0;
    qsizetype numbers = 0;
    for (; code.first().isDigit(); code.advance(), ++numbers)
        lines = code.place().line - firstLine + 1;
    if (lines >= FewestTilesInLines && numbers >= FewestTilesInLines * lines)
        return Rows;
    if (numbers < FewestTilesInLines || !code.isClosing())
        return None;
    code.advance();
    return code.isOpening() ? Rows : None;
}

} // namespace

ArrayClue arrayClueIn(const Source &source)
{
    using enum ArrayClue;
    for (qsizetype index = 0, end = source.head().size(); index < end; ++index) {
        if (opensWithRow(source.lines(), index))
            return Rows;
    }
    if (!source.utf8().contains('[') && !source.utf8().contains('{')
        && !source.utf8().contains('('))
        return None;
    const int width = declaredWidth(source);
    ArrayClue clue = None;
    for (CodeScanner code(source.lines()); clue != Rows && !code.token().isEmpty();) {
        const bool opensList = code.isOpening();
        code.advance();
        if (opensList)
            clue = fillsRows(code, width) ? Rows : std::max(clue, clueInList(code));
    }
    return clue;
}

std::optional<ArrayLiteral> readArrayLiteral(const Source &source, Progress *progress)
{
    return ArrayFinder(source, progress).find();
}

} // namespace mazewright
