#include "formats/text/sidenotes.h"

#include "formats/symbols/customs.h"
#include "formats/text/textborder.h"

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
        , m_names(m_border.doors.size())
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
        if (isInLargerGrid() || !takeNotesBeside(box.left()) || !takeNotesBeside(box.right()))
            return std::nullopt;
        takeNotesBeyond(box.top(), -1);
        takeNotesBeyond(box.bottom(), 1);
        if (!m_hasNotes)
            return std::nullopt;
        markNamedDoors();
        return Source(m_bare.join(u'\n').toUtf8());
    }

private:
    QChar &gapOf(qsizetype door)
    {
        const QPoint place = m_border.doors[door];
        return m_bare[place.y()][place.x() - m_border.box.left()];
    }

    /// Whether rows as long go on above or below, so that the border is that of a room.
    bool isInLargerGrid() const
    {
        const QRect &box = m_border.box;
        const qsizetype length = m_lines[box.top()].size();
        return length > box.width() && m_lines[box.center().y()].size() == length
               && (m_lines.value(box.top() - 1).size() == length
                   || m_lines.value(box.bottom() + 1).size() == length);
    }

    /// A word or an arrow. Beside every row, it may be a number or the sign of a comment too.
    bool isNote(QStringView text, bool isBesideAll) const
    {
        static const QRegularExpression wordOrArrow(R"((\pL)(?!\1)\pL|[-=]>|<[-=]|[←→])");
        static const QRegularExpression sign(R"(^[^\s\w.]{1,3}$)");
        static const QRegularExpression number(R"(^\d+$)");
        if (std::ranges::all_of(text, [this](QChar c) { return m_tiles.contains(c); }))
            return false;
        return text.contains(wordOrArrow)
               || (isBesideAll
                   && (text.contains(sign) || (text.contains(number) && m_border.walls != u"1")));
    }

    /// At the left side of the border or the right. False if some of the text may be more tiles.
    bool takeNotesBeside(int x)
    {
        const QRect &box = m_border.box;
        const bool isLeft = x == box.left();
        const auto textAt = [&](int y) {
            return isLeft ? m_lines[y].left(x) : m_lines[y].mid(x + 1);
        };
        const bool isBesideAll =
            !textAt(box.top()).trimmed().isEmpty() && !textAt(box.bottom()).trimmed().isEmpty();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const QStringView text = textAt(y);
            if (text.trimmed().isEmpty())
                continue;
            const qsizetype door = m_border.doors.indexOf({x, y});
            const bool touchesWall = door < 0 && !(isLeft ? text.back() : text.front()).isSpace();
            if (touchesWall || !isNote(text.trimmed(), isBesideAll))
                return false;
            m_hasNotes = true;
            if (door >= 0)
                m_names[door] = endNamedIn(text);
        }
        return true;
    }

    /// A letter at the one door in this line, or else lines of arrows and then a word.
    void takeNotesBeyond(int y, int step)
    {
        static const QRegularExpression arrow(R"(^ *[|v^↓↑]$)");
        const QList<QPoint> &doors = m_border.doors;
        if (std::ranges::count(doors, y, &QPoint::y) != 1)
            return;
        const qsizetype door = std::ranges::find(doors, y, &QPoint::y) - doors.begin();
        if (const QStringView line = m_lines.value(y + step); isLetterAt(line, door)) {
            gapOf(door) = line.back();
            m_tiles += line.back();
            m_bare[y + step].clear();
            m_hasNotes = true;
            return;
        }
        for (y += step; m_names[door].isNull(); y += step) {
            const QStringView line = m_lines.value(y);
            const bool isAtDoor = std::abs(line.size() - 1 - doors[door].x()) <= 2;
            m_names[door] = endNamedIn(line);
            if (m_names[door].isNull() && !(isAtDoor && line.contains(arrow)))
                return;
            m_bare[y].clear();
            m_hasNotes = true;
        }
    }

    /// With spaces after it or beside the maze, it stands in a margin of floor. The reader of thin
    /// walls finds such letters itself.
    bool isLetterAt(QStringView line, qsizetype door)
    {
        return m_border.walls == u"#" && m_border.box.left() == 0 && gapOf(door) == u' '
               && line.size() == m_border.doors[door].x() + 1 && line.trimmed().size() == 1
               && line.back().isUpper();
    }

    /// An end that the maze marks itself stays where it is.
    void markNamedDoors()
    {
        const auto hasAny = [this](QStringView marks) {
            return std::ranges::any_of(marks,
                                       [this](QChar mark) { return m_tiles.contains(mark); });
        };
        // Of two doors, one that is named tells what the other is.
        if (m_names.size() == 2 && m_names.count(QChar()) == 1)
            m_names[m_names.indexOf(QChar())] = m_names.contains(u'S') ? u'G' : u'S';
        for (const auto &[name, marks] : {std::pair(u'S', StartTiles), {u'G', GoalTiles}}) {
            const qsizetype door = m_names.indexOf(name);
            if (m_names.count(name) == 1 && !hasAny(marks)
                && QStringView(u" .0").contains(gapOf(door)))
                gapOf(door) = name;
        }
    }

    const QList<QStringView> &m_lines;
    TextBorder m_border;
    /// For each door, S, G or null.
    QList<QChar> m_names;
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
