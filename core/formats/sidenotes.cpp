#include "formats/sidenotes.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr qsizetype FewestLines = 5;
constexpr qsizetype LongestLine = 1000;

/// The columns from `left` up to `right`, in the lines from `top` to `bottom`.
struct Border
{
    qsizetype left = 0;
    qsizetype right = 0;
    qsizetype top = 0;
    qsizetype bottom = 0;
};

/// Of tiles, with at most one door, or of posts.
QRegularExpressionMatch borderIn(QStringView line)
{
    static const QRegularExpression border(
        R"(^ *(?|(([#█1*X%W])\2*+(?:[^\n]\2{2,}+|[^\n]\2(?! \S))?)|(\+(?:[- ]{1,4}\+){2,}+))(?= |$))");
    return border.match(line.left(LongestLine));
}

/// From the first line that may be one to the last like it, before any empty line.
std::optional<Border> findBorder(const QList<QStringView> &lines)
{
    const auto first = std::ranges::find_if(
        lines, [](QStringView line) { return borderIn(line).capturedLength(1) >= FewestLines; });
    if (first == lines.end())
        return std::nullopt;
    const QRegularExpressionMatch top = borderIn(*first);
    Border border{top.capturedStart(1), top.capturedEnd(1), first - lines.begin()};
    for (qsizetype index = border.top; !lines.value(index).trimmed().isEmpty(); ++index) {
        const QRegularExpressionMatch own = borderIn(lines[index]);
        if (own.capturedStart(1) == border.left && own.capturedEnd(1) == border.right)
            border.bottom = index;
    }
    return border.bottom - border.top + 1 >= FewestLines ? std::optional(border) : std::nullopt;
}

/// It has a word or an arrow, as more tiles would not.
bool isNote(QStringView text)
{
    static const QRegularExpression note(
        R"([-=]>|<[-=]|[←→]|(?=[a-z]{3})(?:[aeiou][b-df-hj-np-tv-z]|[b-df-hj-np-tv-z][aeiou]))",
        QRegularExpression::CaseInsensitiveOption);
    return text.left(LongestLine).contains(note);
}

/// The mark for the gap that the note stands by, which is a space if it names no end.
QChar markFor(QStringView note)
{
    static const QRegularExpression end(
        R"(^\W*(?:(start|begin|entr\w+|enter|in)|end|exit|goal|finish|out)\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = end.match(note);
    if (!match.hasMatch())
        return u' ';
    return match.capturedLength(1) > 0 ? u'S' : u'G';
}

} // namespace

std::optional<Source> withoutSideNotes(const Source &source)
{
    const QList<QStringView> &lines = source.lines();
    const std::optional<Border> border =
        lines.size() == source.head().size() ? findBorder(lines) : std::nullopt;
    if (!border)
        return std::nullopt;
    const auto [left, right, top, bottom] = *border;
    QStringList rows;
    QStringList marked;
    bool hasNotes = false;
    for (const QStringView line : lines.mid(top, bottom - top + 1)) {
        const QStringView before = line.left(left).trimmed();
        const QStringView after = line.mid(right).trimmed();
        const bool isRagged = !after.isEmpty() && !QStringView(u" -=<←→").contains(line[right]);
        if (isRagged || !(before.isEmpty() || isNote(before))
            || !(after.isEmpty() || isNote(after)))
            return std::nullopt;
        hasNotes |= !before.isEmpty() || !after.isEmpty();
        QString row = line.mid(left, right - left).toString().leftJustified(right - left);
        rows << row;
        if (row.front() == u' ')
            row.front() = markFor(before);
        if (row.back() == u' ')
            row.back() = markFor(after);
        marked << row;
    }
    if (!hasNotes)
        return std::nullopt;

    static const QRegularExpression ownMark("[A-VYZa-z]");
    const QStringList &bare = rows.join(QString()).contains(ownMark) ? rows : marked;
    QStringList all;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        const qsizetype indent = line.left(left).trimmed().isEmpty() ? left : 0;
        all << bare.value(index - top, line.mid(indent).toString());
    }
    return Source(all.join(u'\n').toUtf8());
}

} // namespace mazewright
