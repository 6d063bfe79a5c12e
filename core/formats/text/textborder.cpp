#include "formats/text/textborder.h"

#include <algorithm>

namespace mazewright {
namespace {

constexpr int FewestColumns = 5;
constexpr int ShortestSide = 3;
/// Nobody writes notes beside a larger maze.
constexpr int LongestLine = 400;

class BorderFinder
{
public:
    BorderFinder(const QList<QStringView> &lines, QStringView walls)
        : m_lines(lines)
        , m_walls(walls)
    {}

    // The sides are the outermost columns that are mostly wall, and the top and the bottom are the
    // outermost lines that are nearly all wall between those.
    std::optional<TextBorder> find() const
    {
        const QRect block = longestBlock();
        const QRect solid = widestPartOf(block, 1);
        QRect box = solid.width() >= FewestColumns ? solid : widestPartOf(block, 2);
        const auto isSide = [&](int x) {
            const bool isDoor =
                box.height() == ShortestSide && !isGap({x, box.top()}) && !isGap({x, box.bottom()});
            return isDoor || 5 * wallsIn({x, box.top(), 1, box.height()}) > 2 * box.height() + 5;
        };
        while (!box.isEmpty() && !isSide(box.left()))
            box.setLeft(box.left() + 1);
        while (!box.isEmpty() && !isSide(box.right()))
            box.setRight(box.right() - 1);
        while (!box.isEmpty() && !isClosed(box, box.top()))
            box.setTop(box.top() + 1);
        while (!box.isEmpty() && !isClosed(box, box.bottom()))
            box.setBottom(box.bottom() - 1);
        if (std::min(box.width(), box.height()) < ShortestSide)
            return std::nullopt;
        const QList<QPoint> doors = doorsOf(box);
        constexpr qsizetype mostDoors = 4;
        return doors.size() > mostDoors ? std::nullopt
                                        : std::optional(TextBorder{box, m_walls.toString(), doors});
    }

private:
    bool isGap(QPoint place) const { return !m_walls.contains(at(place)); }

    QChar at(QPoint place) const
    {
        const QStringView line = m_lines[place.y()];
        return place.x() < line.size() ? line[place.x()] : u' ';
    }

    int wallsIn(const QRect &area) const
    {
        int walls = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                walls += int(!isGap({x, y}));
        }
        return walls;
    }

    /// Of lines that each have a wall.
    QRect longestBlock() const
    {
        QRect longest;
        QRect block;
        for (int y = 0; y < m_lines.size(); ++y) {
            const QRect line(0, y, int(std::min<qsizetype>(m_lines[y].size(), LongestLine + 1)), 1);
            block = line.width() <= LongestLine && wallsIn(line) > 0 ? block | line : QRect();
            if (block.height() > longest.height())
                longest = block;
        }
        return longest;
    }

    /// Of columns with walls that are at most `step` apart. A comment may begin with a wall's sign.
    QRect widestPartOf(const QRect &block, int step) const
    {
        QRect widest;
        QRect part;
        for (int x = block.left(); x <= block.right(); ++x) {
            const QRect column(x, block.top(), 1, block.height());
            if (wallsIn(column) == 0)
                continue;
            part = x - part.right() > step ? column : part | column;
            if (part.width() > widest.width())
                widest = part;
        }
        return widest;
    }

    /// 2 where a space or a comma follows each tile.
    int stepIn(const QRect &box, int y) const
    {
        for (int x = box.left() + 1; x < box.right(); x += 2) {
            if (!QStringView(u" ,").contains(at({x, y})))
                return 1;
        }
        return box.width() < FewestColumns ? 1 : 2;
    }

    bool isClosed(const QRect &box, int y) const
    {
        const int tiles = box.width() / stepIn(box, y);
        return 3 * wallsIn({box.left(), y, box.width(), 1}) >= 2 * tiles;
    }

    QList<QPoint> doorsOf(const QRect &box) const
    {
        QList<QPoint> doors;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const bool isLevel = y == box.top() || y == box.bottom();
            const int step = isLevel ? stepIn(box, y) : box.width() - 1;
            for (int x = box.left(); x <= box.right(); x += step) {
                const QPoint before = isLevel ? QPoint(x - step, y) : QPoint(x, y - 1);
                if (isGap({x, y}) && !(box.contains(before) && isGap(before)))
                    doors << QPoint(x, y);
            }
        }
        return doors;
    }

    const QList<QStringView> &m_lines;
    QStringView m_walls;
};

} // namespace

std::optional<TextBorder> TextBorder::in(const QList<QStringView> &lines)
{
    for (const QStringView walls : {u"#", u"█", u"+-|", u"1", u"X", u"*", u"%", u"W"}) {
        if (std::optional<TextBorder> border = BorderFinder(lines, walls).find())
            return border;
    }
    return std::nullopt;
}

} // namespace mazewright
