#include "arrayliteral.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

bool isOpening(QChar c)
{
    return c == u'[' || c == u'{' || c == u'(';
}

bool isClosing(QChar c)
{
    return c == u']' || c == u'}' || c == u')';
}

bool isQuote(QChar c)
{
    return c == u'"' || c == u'\'';
}

/// Splits code into brackets, strings, words and single signs. Commas and comments are spaces.
class CodeScanner
{
public:
    explicit CodeScanner(const QList<QStringView> &lines)
        : m_lines(lines)
    {
        advance();
    }

    /// Empty at the end. A string has its quotes.
    QStringView token() const { return m_token; }
    QChar first() const { return m_token.isEmpty() ? QChar() : m_token[0]; }
    SymbolGrid::Place place() const { return m_place; }

    void advance()
    {
        m_place.column += m_token.size();
        m_token = {};
        for (; m_place.line < m_lines.size(); m_place = {m_place.line + 1, 0}) {
            const QStringView rest = skipSpace(m_lines[m_place.line]);
            if (!rest.isEmpty()) {
                m_token = rest.left(lengthOfToken(rest));
                return;
            }
        }
    }

private:
    QStringView skipSpace(QStringView line)
    {
        for (; m_place.column < line.size(); ++m_place.column) {
            const QStringView rest = line.sliced(m_place.column);
            if (rest[0] == (m_isInComment ? u'*' : u'/')
                && rest.mid(1, 1) == (m_isInComment ? u"/" : u"*")) {
                m_isInComment = !m_isInComment;
                ++m_place.column;
            } else if (!m_isInComment && rest[0] != u',' && !rest[0].isSpace()) {
                return rest[0] == u'#' || (rest[0] == u'/' && rest.startsWith(u"//"))
                           ? QStringView()
                           : rest;
            }
        }
        return {};
    }

    static qsizetype lengthOfToken(QStringView rest)
    {
        if (isQuote(rest[0])) {
            const qsizetype end = rest.indexOf(rest[0], 1);
            return end < 0 ? 1 : end + 1;
        }
        const auto isInWord = [](QChar c) {
            return c.isLetterOrNumber() || QStringView(u"_.+-").contains(c);
        };
        return std::max<qsizetype>(1, std::ranges::find_if_not(rest, isInWord) - rest.begin());
    }

    const QList<QStringView> &m_lines;
    QStringView m_token;
    SymbolGrid::Place m_place;
    bool m_isInComment = false;
};

class ArrayFinder
{
public:
    ArrayFinder(const Source &source, Progress *progress)
        : m_code(source.lines())
        , m_lineCount(source.lines().size())
        , m_progress(progress)
    {}

    ArrayLiteral find()
    {
        int depth = 0;
        while (!m_code.token().isEmpty()) {
            if (isOpening(m_code.first())) {
                constexpr int deepest = 100;
                if (++depth > deepest)
                    fail(Text::tr("the brackets are past the limit of 100 deep"));
                m_code.advance();
            } else if (depth > 0 && isValue()) {
                tryArray(std::exchange(depth, 0) > 1);
            } else {
                depth = 0;
                m_code.advance();
            }
        }
        if (m_failure && m_tilesAtFailure >= m_best.grid.tileCount())
            throw Error(*m_failure);
        if (m_best.grid.rows() == 0)
            throw Error(Text::tr("there is no array of rows"));
        return std::move(m_best);
    }

private:
    bool isString() const { return isQuote(m_code.first()) && m_code.token().size() > 1; }
    bool isValue() const
    {
        return isString() || m_code.first().isLetterOrNumber() || m_code.first() == u'-'
               || m_code.first() == u'_';
    }
    QStringView value() const
    {
        return isString() ? m_code.token().sliced(1).chopped(1) : m_code.token();
    }

    [[noreturn]] void fail(const Text &cause) const
    {
        if (m_code.token().isEmpty())
            failAt(m_lineCount - 1, Text::tr("the array is cut short"));
        failAt(m_code.place().line, m_code.place().column, cause);
    }

    /// Starts at the first value. Most lists in a program are no maze, so a failure is only kept.
    void tryArray(bool isNested)
    {
        ArrayLiteral array{.line = m_code.place().line};
        const bool holdsStrings = isString() && value().size() > 2;
        try {
            if (holdsStrings)
                readStrings(array.grid);
            else
                readLists(array.grid, isNested);
        } catch (const Error &error) {
            if (array.grid.tileCount() > m_tilesAtFailure) {
                m_tilesAtFailure = array.grid.tileCount();
                m_failure = error.text();
            }
            if (isNested)
                m_brokenStart = error.text();
            return;
        }
        // These rows are what is left of an array that broke, and must not pass for all of it.
        if (m_brokenStart && !isNested && isClosing(m_code.first()) && array.grid.rows() > 1 && !holdsStrings
            && array.grid.tileCount() > m_tilesAtFailure) {
            m_tilesAtFailure = array.grid.tileCount();
            m_failure = m_brokenStart;
        }
        if (array.grid.rows() < 2 && !isNested)
            return;
        const bool hasRivals =
            m_best.hasRivals || std::min(m_best.grid.rows(), array.grid.rows()) > 2;
        if (array.grid.tileCount() > m_best.grid.tileCount())
            m_best = std::move(array);
        m_best.hasRivals = hasRivals;
    }

    void endRow(SymbolGrid &grid)
    {
        const qsizetype line = m_code.place().line;
        reportProgress(m_progress, line, m_lineCount);
        m_code.advance();
        grid.endRow(line);
    }

    void readLists(SymbolGrid &grid, bool isNested)
    {
        while (true) {
            while (isValue()) {
                const QStringView tile = value();
                const SymbolGrid::Place place = m_code.place();
                m_code.advance();
                grid.add(tile, place);
            }
            if (!isClosing(m_code.first()))
                fail(Text::tr("expected a tile or the end of the row, found %1")
                         .arg(describe(m_code.first())));
            endRow(grid);
            if (!isOpening(m_code.first()))
                break;
            m_code.advance();
        }
        if (isNested && !isClosing(m_code.first()))
            fail(Text::tr("expected another row or the end of the array"));
    }

    void readStrings(SymbolGrid &grid)
    {
        while (isString()) {
            const QStringView row = value();
            const SymbolGrid::Place place = m_code.place();
            m_code.advance();
            // The key of an object is no row.
            if (m_code.first() == u':')
                return;
            for (qsizetype x = 0; x < row.size(); ++x)
                grid.add(row.sliced(x, 1), {place.line, place.column + 1 + x});
            grid.endRow(place.line);
        }
        if (!isClosing(m_code.first()))
            fail(Text::tr("expected another row or the end of the array"));
    }

    CodeScanner m_code;
    qsizetype m_lineCount;
    Progress *m_progress;
    ArrayLiteral m_best;
    std::optional<Text> m_failure;
    qsizetype m_tilesAtFailure = 0;
    std::optional<Text> m_brokenStart;
};

} // namespace

bool hasArrayLiteral(const Source &source)
{
    if (!source.utf8().contains('[') && !source.utf8().contains('{')
        && !source.utf8().contains('('))
        return false;
    // Two brackets that open, one that opens after one that closed, or strings after a bracket.
    QChar beforeLast;
    QChar last;
    for (CodeScanner code(source.lines()); !code.token().isEmpty(); code.advance()) {
        const QChar next = code.first();
        const bool opensRow =
            isOpening(next) && (isOpening(last) || (isClosing(last) && beforeLast.isDigit()));
        if (opensRow || (isOpening(beforeLast) && isQuote(last) && isQuote(next)))
            return true;
        beforeLast = std::exchange(last, next);
    }
    return false;
}

ArrayLiteral readArrayLiteral(const Source &source, Progress *progress)
{
    return ArrayFinder(source, progress).find();
}

} // namespace mazewright
