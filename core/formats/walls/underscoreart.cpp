#include "formats/walls/underscoreart.h"

#include "formats/judging/inferends.h"
#include "formats/judging/listedends.h"
#include "formats/symbols/customs.h"
#include "grid/disjointsets.h"
#include "grid/gridcatalogue.h"
#include "maze/pieces.h"

#include <QRegularExpression>

#include <numeric>

namespace mazewright {
namespace {

bool isRoofLine(QStringView line)
{
    static const QRegularExpression roof("^(?=.*_)[_ .,]*+([SAEGFB][_ .,]*+)?$");
    return line.contains(roof);
}

/// The index of the line of underscores that has the first bars under it.
std::optional<qsizetype> findRoof(const QList<QStringView> &lines)
{
    const auto roof = std::ranges::adjacent_find(lines, [](QStringView above, QStringView below) {
        return isRoofLine(above) && below.contains(u'|');
    });
    return roof == lines.end() ? std::nullopt : std::optional(roof - lines.begin());
}

/// The columns that bars stand in.
struct BarColumns
{
    qsizetype first = std::numeric_limits<qsizetype>::max();
    qsizetype last = 0;
    qsizetype pitch = 0;
};

BarColumns measureBars(const QList<QStringView> &rows)
{
    BarColumns bars;
    const qsizetype anyBar = rows.first().indexOf(u'|');
    for (const QStringView row : rows) {
        for (qsizetype at = row.indexOf(u'|'); at >= 0; at = row.indexOf(u'|', at + 1))
            bars = {std::min(bars.first, at), std::max(bars.last, at),
                    std::gcd(bars.pitch, at - anyBar)};
    }
    return bars;
}

/// S, G or null.
QChar markIn(QStringView text)
{
    for (const QChar letter : text) {
        if (StartMarks.contains(letter) || GoalTiles.contains(letter))
            return StartMarks.contains(letter) ? u'S' : u'G';
    }
    return {};
}

/// Whether a wall is under the cell. Nothing if a mark takes up all its place. Posts may have an
/// underscore or not.
std::optional<bool> hasFloorAt(const QList<QStringView> &lines, qsizetype index, qsizetype bar,
                               qsizetype pitch)
{
    const QStringView inside = lines[index].mid(bar + 1, pitch - 1);
    const qsizetype marks = markIn(inside).isNull() ? 0 : 1;
    const qsizetype room = pitch - 1 - marks;
    const bool isWhole = inside.count(u'_') == room;
    if (!isWhole && inside.trimmed().size() > marks)
        failAt(index, bar + 1, Text::tr("expected a whole wall of underscores or none"));
    return room > 0 ? std::optional(isWhole) : std::nullopt;
}

/// A wall that a letter hides is open only if there is no other way to its far side.
void settleHiddenWalls(Maze &maze, const std::vector<Wall> &hidden, Notes &notes)
{
    if (hidden.empty())
        return;
    const Pieces pieces(maze);
    DisjointSets joined(pieces.count());
    for (const Wall wall : hidden) {
        const CellId beyond = maze.grid().neighbour(wall);
        maze.setOpen(wall,
                     beyond != NoCell && joined.join(pieces.of(wall.cell), pieces.of(beyond)));
    }
    notes.push_back(Text::tr("where a letter hides a wall, it was taken as shut unless that "
                             "cuts the maze in two"));
}

} // namespace

bool isUnderscoreArt(const Source &source)
{
    return findRoof(source.head()).has_value();
}

Puzzle readUnderscoreArt(const Source &source, Notes &notes)
{
    const QList<QStringView> &lines = source.lines();
    const qsizetype roof = findRoof(lines).value_or(0);
    const auto first = lines.begin() + roof + 1;
    const auto end = std::find_if(first, lines.end(), [](QStringView line) {
        return !line.contains(u'|') && !isRoofLine(line);
    });
    checkGridSize("square", 1, end - first);
    const QList<QStringView> rows(first, end);
    const BarColumns bars = measureBars(rows);
    if (bars.pitch < 2)
        failAt(roof + 1, Text::tr("the bars from here on keep to no even columns"));
    const qsizetype columns = (bars.last - bars.first) / bars.pitch;
    checkGridSize("square", columns, rows.size());

    Maze maze(Grid::create({"square", int(columns), int(rows.size())}), Maze::Fill::Full);
    Ends ends;
    std::vector<Wall> hidden;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const auto [x, y] = maze.grid().position(cell);
        const qsizetype bar = bars.first + x * bars.pitch;
        const auto readMark = [&](qsizetype index, qsizetype column, qsizetype length) {
            const QChar mark = markIn(lines[index].mid(column, length));
            if (mark == u'G')
                ends.goals.push_back(cell);
            if (mark == u'S' && std::exchange(ends.start, cell) != NoCell)
                failAt(index, column, Text::tr("this is a second start, and a maze has only one"));
        };
        const auto readLevelWall = [&](Side side, qsizetype index) {
            const std::optional<bool> isWall = hasFloorAt(lines, index, bar, bars.pitch);
            // A mark in the roof stands in a gap.
            maze.setOpen({cell, side}, !isWall.value_or(side == South));
            if (side == South && !isWall.has_value())
                hidden.push_back({cell, side});
            readMark(index, bar + 1, bars.pitch - 1);
            // A letter may stand just outside a door.
            const qsizetype beyond = index + (side == South ? 1 : -1);
            if (isWall == false && lines.value(beyond).trimmed().size() == 1)
                readMark(beyond, bar + 1, bars.pitch - 1);
        };
        if (y == 0)
            readLevelWall(North, roof);
        readLevelWall(South, roof + y + 1);
        maze.setOpen({cell, West}, rows[y].mid(bar, 1) != u"|");
        maze.setOpen({cell, East}, rows[y].mid(bar + bars.pitch, 1) != u"|");
        // So may one at a side, or in its door.
        if (x == 0 && rows[y].left(bar + 1).trimmed().size() == 1)
            readMark(roof + y + 1, 0, bar + 1);
        if (x + 1 == columns && rows[y].mid(bar + bars.pitch).trimmed().size() == 1)
            readMark(roof + y + 1, bar + bars.pitch, -1);
    }
    if (std::ranges::count(maze.openings(), South, &Wall::side) > 2)
        failAt(roof + rows.size(), Text::tr("the maze is cut short: it has no bottom border"));
    settleHiddenWalls(maze, hidden, notes);
    maze.setEnds(std::move(ends));
    takeListedEnds(maze, source, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright
