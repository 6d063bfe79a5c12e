#include "formats/symbols/codescanner.h"

namespace mazewright {
namespace {

qsizetype lengthOfToken(QStringView rest)
{
    if (rest[0] == u'"' || rest[0] == u'\'') {
        const qsizetype end = rest.indexOf(rest[0], 1);
        return end < 0 ? 1 : end + 1;
    }
    const auto isInWord = [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"_.+-").contains(c);
    };
    return std::max<qsizetype>(1, std::ranges::find_if_not(rest, isInWord) - rest.begin());
}

} // namespace

CodeScanner::CodeScanner(const QList<QStringView> &lines)
    : m_lines(lines)
{
    advance();
}

bool CodeScanner::isValue() const
{
    return isString() || first().isLetterOrNumber() || first() == u'-' || first() == u'_';
}

void CodeScanner::advance()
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

QStringView CodeScanner::skipSpace(QStringView line)
{
    for (; m_place.column < line.size(); ++m_place.column) {
        const QStringView rest = line.sliced(m_place.column);
        const QChar next = rest[0];
        if (m_isInComment ? next == u'*' && rest.startsWith(u"*/")
                          : next == u'/' && rest.startsWith(u"/*")) {
            m_isInComment = !m_isInComment;
            ++m_place.column;
        } else if (!m_isInComment && next != u',' && next != u';' && !next.isSpace()) {
            const bool isComment = next == u'#' || (next == u'/' && rest.startsWith(u"//"));
            return isComment ? QStringView() : rest;
        }
    }
    return {};
}

} // namespace mazewright
