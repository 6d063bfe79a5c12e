#include "formats/walls/tabledart.h"

#include "formats/cells.h"

#include <QRegularExpression>

namespace mazewright {

namespace {

std::optional<Source> withoutSpaces(const Source &source)
{
    static const QRegularExpression border(R"(^( *)\+(?=.* - )( [-\w ] \+){2,} *$)");
    const QList<QStringView> head = source.head();
    const auto top = std::ranges::find_if(
        head, [](QStringView line) { return line.size() < 40'000 && line.contains(border); });
    if (top == head.end())
        return std::nullopt;
    QString text;
    for (const QStringView line : source.lines()) {
        for (qsizetype column = top->indexOf(u'+') % 2; column < line.size(); column += 2)
            text += line[column];
        text += u'\n';
    }
    return Source(text.toUtf8());
}

} // namespace

std::optional<Source> withoutSeparators(const Source &source)
{
    static const QRegularExpression border(
        R"re(^(?=.*-)"?\+"?([,;\t])[- "]*+(\1[- "]*+)*\1[ "]*\+"?\1)re");
    const QList<QStringView> head = source.head();
    const auto top = std::ranges::find_if(
        head, [](QStringView line) { return line.left(100).contains(border); });
    if (top == head.end())
        return withoutSpaces(source);
    const QChar separator = border.match(top->left(100)).captured(1).front();
    QString text;
    for (const QStringView line : source.lines()) {
        for (const QStringView field : splitCells(line, separator, line.size()))
            text += field.isEmpty() ? QStringView(u" ") : field;
        text += u'\n';
    }
    return Source(text.toUtf8());
}

} // namespace mazewright
