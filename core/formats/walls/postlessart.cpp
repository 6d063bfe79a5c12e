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

std::optional<Source> withPostsInBorder(const Source &source)
{
    static const QRegularExpression plain(R"(^ *[-+]-[- ]*-[-+] *$)");
    static const QRegularExpression posts(R"(^ *\+(?:[- ]+\+){2,} *$)");
    const QList<QStringView> &lines = source.lines();
    QStringList posted;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        for (const int inwards : {1, -1}) {
            const QStringView line = lines[index];
            const QStringView model = lines.value(index + 2 * inwards);
            if (!lines.value(index + inwards).contains(u'|')
                || lines.value(index - inwards).contains(u'|')
                || line.trimmed().size() != model.trimmed().size() || !line.contains(plain)
                || !model.contains(posts))
                continue;
            if (posted.isEmpty())
                posted = QString::fromUtf8(source.utf8()).split(u'\n');
            for (qsizetype column = 0; column < std::min(line.size(), model.size()); ++column)
                posted[index][column] = model[column] == u'+' ? u'+' : line[column];
        }
    }
    return posted.isEmpty() ? std::nullopt : std::optional(Source(posted.join(u'\n').toUtf8()));
}

} // namespace mazewright
