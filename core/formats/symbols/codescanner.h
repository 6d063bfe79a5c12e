#pragma once

#include "formats/symbols/symbolgrid.h"

namespace mazewright {

/// Splits code into brackets, strings, words and single signs. Commas, semicolons and comments
/// count as spaces.
class CodeScanner
{
public:
    /// The lines must outlive this.
    explicit CodeScanner(const QList<QStringView> &lines);

    /// Empty at the end. A string has its quotes.
    QStringView token() const { return m_token; }
    QChar first() const { return m_token.isEmpty() ? QChar() : m_token[0]; }
    SymbolGrid::Place place() const { return m_place; }

    bool isOpening() const { return first() == u'[' || first() == u'{' || first() == u'('; }
    bool isClosing() const { return first() == u']' || first() == u'}' || first() == u')'; }
    bool isString() const { return (first() == u'"' || first() == u'\'') && m_token.size() > 1; }
    /// A string, a number or a name.
    bool isValue() const;
    /// The token without its quotes.
    QStringView value() const { return isString() ? m_token.sliced(1).chopped(1) : m_token; }

    void advance();

private:
    QStringView skipSpace(QStringView line);

    const QList<QStringView> &m_lines;
    QStringView m_token;
    SymbolGrid::Place m_place;
    bool m_isInComment = false;
};

} // namespace mazewright
