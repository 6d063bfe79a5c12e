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
    static const QRegularExpression roof("^(?=.*_)[_ .,]*+([SEG][_ .,]*+)?$");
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

/// What stands between the bars of a cell. Posts may have an underscore or not.
struct CellFloor
{
    /// Nothing if a mark takes up all its place.
    std::optional<bool> isWall;
    /// S, G or null.
    QChar mark;
};

CellFloor floorAt(const QList<QStringView> &lines, qsizetype index, qsizetype bar, qsizetype pitch)
{
    const QStringView inside = lines[index].mid(bar + 1, pitch - 1);
    const auto *const letter = std::ranges::find_if(
        inside, [](QChar c) { return StartMarks.contains(c) || GoalTiles.contains(c); });
    CellFloor floor;
    if (letter != inside.end())
        floor.mark = StartMarks.contains(*letter) ? u'S' : u'G';
    const qsizetype marks = letter != inside.end() ? 1 : 0;
    const qsizetype room = pitch - 1 - marks;
    const bool isWhole = inside.count(u'_') == room;
    if (!isWhole && inside.trimmed().size() > marks)
        failAt(index, bar + 1, Text::tr("expected a whole wall of underscores or none"));
    if (room > 0)
        floor.isWall = isWhole;
    return floor;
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
        const auto readLevelWall = [&](Side side, qsizetype index) {
            const auto [isWall, mark] = floorAt(lines, index, bar, bars.pitch);
            // A mark in the roof stands in a gap.
            maze.setOpen({cell, side}, !isWall.value_or(side == South));
            if (side == South && !isWall.has_value())
                hidden.push_back({cell, side});
            if (mark == u'G')
                ends.goals.push_back(cell);
            if (mark == u'S' && std::exchange(ends.start, cell) != NoCell)
                failAt(index, bar + 1, Text::tr("this is a second start, and a maze has only one"));
        };
        if (y == 0)
            readLevelWall(North, roof);
        readLevelWall(South, roof + y + 1);
        maze.setOpen({cell, West}, rows[y].mid(bar, 1) != u"|");
        maze.setOpen({cell, East}, rows[y].mid(bar + bars.pitch, 1) != u"|");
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
