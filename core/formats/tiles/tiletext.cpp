#include "tiletext.h"

#include "inferends.h"

namespace mazewright {
namespace {

class Legend
{
public:
    explicit Legend(const ReadOptions &options)
        : m_walls(options.wallCharacters.isEmpty() ? "#" : options.wallCharacters)
        , m_isGiven(!options.wallCharacters.isEmpty())
    {}

    bool isWall(QChar tile) const { return m_walls.contains(tile); }
    bool knows(QChar tile) const
    {
        return isWall(tile) || m_isGiven || QStringView(u" .SGsg").contains(tile);
    }

    /// A row of the maze, even if a stray character spoils it, as against a title or a comment.
    bool isRow(QStringView line) const
    {
        const qsizetype walls =
            std::ranges::count_if(line, [this](QChar tile) { return isWall(tile); });
        if (m_isGiven)
            return walls > 0;
        const qsizetype strays =
            std::ranges::count_if(line, [this](QChar tile) { return !knows(tile); });
        return !line.isEmpty() && (strays == 0 || (walls > strays && 4 * strays < line.size()));
    }

private:
    QString m_walls;
    bool m_isGiven;
};

/// The indexes of the lines that are rows of tiles.
std::vector<qsizetype> findTileRows(const QList<QStringView> &lines, const Legend &legend)
{
    std::vector<qsizetype> rows;
    qsizetype width = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (legend.isRow(lines[index]) && !lines[index].trimmed().isEmpty()) {
            rows.push_back(index);
            width = std::max(width, lines[index].size());
        }
    }
    if (rows.empty())
        return rows;

    // A row of spaces at the top or bottom counts only if it is exactly as wide as the maze.
    const auto isFreeRow = [&](qsizetype index) {
        return index >= 0 && index < lines.size() && lines[index].size() == width
               && lines[index].trimmed().isEmpty();
    };
    qsizetype first = rows.front();
    qsizetype last = rows.back();
    while (isFreeRow(first - 1))
        --first;
    while (isFreeRow(last + 1))
        ++last;
    rows.clear();
    for (qsizetype index = first; index <= last; ++index) {
        if (!lines[index].isEmpty())
            rows.push_back(index);
    }
    return rows;
}

} // namespace

bool isTileText(const Source &source, const ReadOptions &options)
{
    return !findTileRows(source.lines(), Legend(options)).empty();
}

Puzzle readTileText(const Source &source, const ReadOptions &options, Notes &notes)
{
    const Legend legend(options);
    const QList<QStringView> &lines = source.lines();
    const std::vector<qsizetype> rows = findTileRows(lines, legend);
    if (rows.empty())
        throw Error(Text::tr("there is neither a line of posts nor a row of tiles"));
    qsizetype columns = 0;
    for (const qsizetype index : rows)
        columns = std::max(columns, lines[index].size());
    checkGridSize("blocks", columns, qsizetype(rows.size()));

    const GridPtr grid = Grid::create({"blocks", int(columns), int(rows.size())});
    std::vector<bool> solid(grid->cellCount());
    Ends ends;
    for (int y = 0; y < grid->rows(); ++y) {
        const QStringView line = lines[rows[y]];
        for (int x = 0; x < line.size(); ++x) {
            const CellId cell = y * grid->columns() + x;
            if (legend.isWall(line[x]))
                solid[cell] = true;
            else if (!legend.knows(line[x]))
                failAt(rows[y], x,
                       Text::tr("expected #, a space, a dot, S or G, found %1")
                           .arg(describe(line[x])));
            else if (line[x].toUpper() == u'G')
                ends.goals.push_back(cell);
            else if (line[x].toUpper() == u'S' && std::exchange(ends.start, cell) != NoCell)
                failAt(rows[y], x, Text::tr("this is a second start, and a maze has only one"));
        }
    }
    const auto shortRow =
        std::ranges::find_if(rows, [&](qsizetype index) { return lines[index].size() < columns; });
    if (shortRow != rows.end())
        notes.push_back(Text::tr("short rows, from line %1 on, were filled with free tiles")
                            .arg(*shortRow + 1));

    Maze maze(grid, std::move(solid));
    maze.setEnds(std::move(ends));
    inferEnds(maze, notes);
    return {std::move(maze)};
}

QByteArray writeTileText(const Maze &maze, const std::vector<CellId> &path, Notes &notes)
{
    const Grid &grid = maze.grid();
    QByteArray text;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x)
            text.append(maze.isFree(y * grid.columns() + x) ? ' ' : '#');
        text.append('\n');
    }

    const auto tileAt = [&](CellId cell) -> char & { return text[cell + cell / grid.columns()]; };
    for (const CellId cell : path)
        tileAt(cell) = '.';
    bool losesEnd = false;
    const auto markEnd = [&](CellId cell, char letter) {
        if (tileAt(cell) == '#' || tileAt(cell) == 'S')
            losesEnd = true;
        else
            tileAt(cell) = letter;
    };
    if (maze.ends().start != NoCell)
        markEnd(maze.ends().start, 'S');
    for (const CellId goal : maze.ends().goals)
        markEnd(goal, 'G');
    if (losesEnd)
        notes.push_back(Text::tr("an end inside a wall, or a goal under the start, is left out"));
    return text;
}

} // namespace mazewright
