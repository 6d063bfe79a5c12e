#include "formats/symbols/stringlists.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr QStringView CommentPattern = uR"((?:#|//)[^\n]*|(?s:/\*.*?(?:\*/|\z)))";

struct Literal : StringList
{
    /// The code since the string before, less what changes from one row to the next.
    QString glue;
};

std::vector<Literal> literalsIn(const QString &code)
{
    static const QRegularExpression literal(
        "(?:" + CommentPattern.toString()
        + R"re(|"\w+" *:|```)(*SKIP)(*FAIL)|(?s)(?|"""(.*?)"""|'''(.*?)'''|`([^`]+)`|"([^"\n]*)"|'([^'\n]*)'))re");
    static const QRegularExpression changing(CommentPattern.toString() + R"(|[\d\s]+)");
    std::vector<Literal> literals;
    bool wasCharacter = false;
    for (const QRegularExpressionMatch &match : literal.globalMatch(code)) {
        QString text = match.captured(1).remove("\\r").replace("\\n", "\n");
        text.chop(int(text.endsWith(u'\n')));
        const qsizetype after = literals.empty() ? 0 : literals.back().end;
        const QString glue = code.sliced(after, match.capturedStart() - after).remove(changing);
        const bool isCharacter = text.size() == 1;
        if (std::exchange(wasCharacter, isCharacter) && isCharacter && glue == u",") {
            literals.back().text += text;
            literals.back().end = match.capturedEnd();
        } else {
            literals.push_back({{text, match.capturedStart(), match.capturedEnd()}, glue});
        }
    }
    return literals;
}

} // namespace

std::vector<StringList> stringListsIn(const QString &code)
{
    const std::vector<Literal> literals = literalsIn(code);
    const auto isLong = [](const Literal &literal) { return literal.text.count(u'\n') > 1; };
    std::vector<StringList> lists;
    for (std::size_t first = 0; first < literals.size();) {
        StringList list = static_cast<const StringList &>(literals[first]);
        std::size_t next = first + 1;
        for (; next < literals.size() && !isLong(literals[first]) && !isLong(literals[next])
               && literals[next].glue == literals[first + 1].glue;
             ++next) {
            list.text += u'\n' + literals[next].text;
            list.end = literals[next].end;
        }
        if (list.text.count(u'\n') > 1)
            lists.push_back(std::move(list));
        first = std::max(first + 1, next - 1);
    }
    return lists;
}

} // namespace mazewright
