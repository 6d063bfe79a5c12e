#include "formats/walls/underscoreart.h"

#include "formats/inferends.h"
#include "grid/gridcatalogue.h"

#include <numeric>

namespace mazewright {
namespace {

bool isRoofLine(QStringView line)
{
    return line.contains(u'_')
           && std::ranges::all_of(line, [](QChar c) { return QStringView(u"_ .,").contains(c); });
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

/// Whether the cell whose left bar is in this column has an underscore. Posts may have either.
bool isUnderlined(const QList<QStringView> &lines, qsizetype index, qsizetype bar, qsizetype pitch)
{
    const QStringView inside = lines[index].mid(bar + 1, pitch - 1);
    if (inside.count(u'_') == pitch - 1)
        return true;
    if (!inside.trimmed().isEmpty())
        failAt(index, bar + 1, Text::tr("expected a whole wall of underscores or none"));
    return false;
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
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const auto [x, y] = maze.grid().position(cell);
        const qsizetype bar = bars.first + x * bars.pitch;
        maze.setOpen({cell, North}, !isUnderlined(lines, roof + y, bar, bars.pitch));
        maze.setOpen({cell, South}, !isUnderlined(lines, roof + y + 1, bar, bars.pitch));
        maze.setOpen({cell, West}, rows[y].mid(bar, 1) != u"|");
        maze.setOpen({cell, East}, rows[y].mid(bar + bars.pitch, 1) != u"|");
    }
    if (std::ranges::count(maze.openings(), South, &Wall::side) > 2)
        failAt(roof + rows.size(), Text::tr("the maze is cut short: it has no bottom border"));
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright
