#include "formats/walls/postlessart.h"

#include <QRegularExpression>

namespace mazewright {

std::optional<Source> withPostsAdded(const Source &source)
{
    static const QRegularExpression border(R"(^( *) (-+)(?: \2){2,} *$)");
    const QList<QStringView> head = source.head();
    const auto top =
        std::ranges::find_if(head, [](QStringView line) { return border.match(line).hasMatch(); });
    const qsizetype first = top - head.begin();
    if (top == head.end() || !head.value(first + 1).contains(u'|'))
        return std::nullopt;

    const QRegularExpressionMatch match = border.match(*top);
    const qsizetype indent = match.capturedLength(1);
    const qsizetype pitch = match.capturedLength(2) + 1;
    const qsizetype end = top->lastIndexOf(u'-') + 2;
    QString text;
    bool isInside = false;
    for (qsizetype index = 0; index < source.lines().size(); ++index) {
        QString line = source.lines()[index].toString();
        if (index >= first && (index - first) % 2 == 0) {
            isInside = index == first || (isInside && source.lines()[index - 1].contains(u'|'));
            for (qsizetype column = indent; isInside && column < end; column += pitch) {
                line = line.leftJustified(column + 1);
                line[column] = line[column] == u' ' ? u'+' : line[column];
            }
        }
        text += line + u'\n';
    }
    return Source(text.toUtf8());
}

} // namespace mazewright
