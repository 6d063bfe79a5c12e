#include "formats/sidenotes.h"

#include "formats/textborder.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

/// S or G for a note that names an end, and null for any other.
QChar endNamedIn(QStringView note)
{
    static const QRegularExpression end(
        R"((?i)^\W*(?:(start|begin|entr\w+|enter|in)|end|exit|goal|finish|out)(?: here)?\W*$)");
    const QRegularExpressionMatch match = end.match(note);
    if (!match.hasMatch())
        return {};
    return match.capturedLength(1) > 0 ? u'S' : u'G';
}

class NoteRemover
{
public:
    NoteRemover(const QList<QStringView> &lines, TextBorder border)
        : m_lines(lines)
        , m_border(std::move(border))
        , m_marks(m_border.doors.size())
    {
        const QRect &box = m_border.box;
        for (int y = 0; y < lines.size(); ++y) {
            const QStringView line = lines[y];
            if (y >= box.top() && y <= box.bottom()) {
                m_bare << line.mid(box.left(), box.width()).toString().leftJustified(box.width());
                m_tiles += m_bare.back();
            } else {
                const bool isIndented = line.left(box.left()).trimmed().isEmpty();
                m_bare << line.mid(isIndented ? box.left() : 0).toString();
            }
        }
    }

    std::optional<Source> withoutNotes()
    {
        const QRect &box = m_border.box;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            if (!takeNote(m_lines[y].left(box.left()).trimmed(), {box.left(), y})
                || !takeNote(m_lines[y].mid(box.right() + 1).trimmed(), {box.right(), y}))
                return std::nullopt;
        }
        takeNotesBeyond(box.top(), -1);
        takeNotesBeyond(box.bottom(), 1);
        if (!m_hasNotes)
            return std::nullopt;
        markDoors();
        return Source(m_bare.join(u'\n').toUtf8());
    }

private:
    /// A word, an arrow, or a sign such as > that quotes every row.
    bool isNote(QStringView text) const
    {
        static const QRegularExpression word(R"((\pL)(?!\1)\pL)");
        static const QRegularExpression sign("[-=]>|<[-=]|[←→]|^//");
        const auto isTile = [this](QChar c) { return m_tiles.contains(c); };
        const bool isQuote = text.size() == 1
                             && m_lines[m_border.box.top()].trimmed().startsWith(text)
                             && m_lines[m_border.box.bottom()].trimmed().startsWith(text);
        return (text.contains(word) || text.contains(sign) || isQuote)
               && !std::ranges::all_of(text, isTile);
    }

    /// False if the text beside that place in the border may be more tiles.
    bool takeNote(QStringView text, QPoint place)
    {
        if (text.isEmpty())
            return true;
        m_hasNotes = true;
        if (const qsizetype door = m_border.doors.indexOf(place); door >= 0)
            m_marks[door] = endNamedIn(text);
        return isNote(text);
    }

    /// The lines of arrows, and then a word or a letter, that stand at the one door in this line.
    void takeNotesBeyond(int y, int step)
    {
        static const QRegularExpression arrow(R"(^ *[|v^↓↑]$)");
        // With spaces after it, a letter stands in a row of floor.
        static const QRegularExpression letter("^ +[A-Z]$");
        const QList<QPoint> &doors = m_border.doors;
        if (std::ranges::count(doors, y, &QPoint::y) != 1)
            return;
        const qsizetype door = std::ranges::find(doors, y, &QPoint::y) - doors.begin();
        for (y += step; m_marks[door].isNull(); y += step) {
            const QStringView line = m_lines.value(y);
            const bool isAtDoor = std::abs(line.size() - 1 - doors[door].x()) <= 2;
            m_marks[door] = isAtDoor && line.contains(letter) && !line.endsWith(u'V')
                                ? line.back()
                                : endNamedIn(line);
            if (m_marks[door].isNull() && !(isAtDoor && line.contains(arrow)))
                return;
            m_bare[y].clear();
            m_hasNotes = true;
        }
    }

    /// A maze that has marks of its own keeps them.
    void markDoors()
    {
        const auto isFree = [this](QChar mark) {
            return !m_tiles.contains(mark, Qt::CaseInsensitive) && m_marks.count(mark) == 1;
        };
        const bool hasLetters = std::ranges::any_of(
            m_tiles, [this](QChar c) { return c.isLetter() && !m_border.walls.contains(c); });
        // Of two doors, one that is named tells what the other is.
        if (m_marks.size() == 2 && m_marks.count(QChar()) == 1 && !hasLetters)
            m_marks[m_marks.indexOf(QChar())] = m_marks.contains(u'S') ? u'G' : u'S';
        for (qsizetype door = 0; door < m_marks.size(); ++door) {
            const QPoint place = m_border.doors[door];
            QChar &gap = m_bare[place.y()][place.x() - m_border.box.left()];
            if (!m_marks[door].isNull() && QStringView(u" .0").contains(gap)
                && isFree(m_marks[door]))
                gap = m_marks[door];
        }
    }

    const QList<QStringView> &m_lines;
    TextBorder m_border;
    /// For each door, or null.
    QList<QChar> m_marks;
    QStringList m_bare;
    /// All that stands within the border.
    QString m_tiles;
    bool m_hasNotes = false;
};

} // namespace

std::optional<Source> withoutSideNotes(const Source &source)
{
    const QList<QStringView> &lines = source.lines();
    std::optional<TextBorder> border =
        lines.size() == source.head().size() ? TextBorder::in(lines) : std::nullopt;
    return border ? NoteRemover(lines, std::move(*border)).withoutNotes() : std::nullopt;
}

} // namespace mazewright
