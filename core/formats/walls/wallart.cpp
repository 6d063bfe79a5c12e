#include "formats/walls/wallart.h"

#include "formats/judging/inferends.h"
#include "formats/judging/listedends.h"
#include "formats/symbols/customs.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

constexpr QStringView Dashes = u"-=─━═";
constexpr QStringView Bars = u"|│┃║";
/// What may round off a corner of the border, in place of a post.
constexpr QStringView Corners = u".,'`/\\*+o";

/// What may stand in a gap although it is in no cell.
constexpr QStringView GapMarks = u" .·•*xXoO@<>^vV0123456789←↑→↓⇦⇧⇨⇩⇐⇑⇒⇓◀▲▶▼➔➜⬅⬆➡⬇SsGgEeFf";

bool hasDash(QStringView line)
{
    return std::ranges::any_of(Dashes, [line](QChar dash) { return line.contains(dash); });
}

bool hasBar(QStringView line)
{
    return std::ranges::any_of(Bars, [line](QChar bar) { return line.contains(bar); });
}

/// The columns of the maze's posts, as its first line gives them.
struct PostLayout
{
    qsizetype firstLine = 0;
    qsizetype indent = 0;
    qsizetype pitch = 0;
    QChar post;

    qsizetype columnOf(qsizetype x) const { return indent + x * pitch; }
};

QChar characterAt(QStringView line, qsizetype column)
{
    // Editors strip the spaces at the end of a line, which is where a gap in the border is.
    return column < line.size() ? line[column] : u' ';
}

/// A line of posts starts with a post and holds little but posts, dashes and spaces.
bool isPostLine(QStringView line, QChar post)
{
    const QStringView drawn = line.trimmed();
    const bool hasCorner =
        drawn.size() > 1 && Corners.contains(drawn[0]) && Dashes.contains(drawn[1]);
    if (!drawn.startsWith(post) && !hasCorner)
        return false;
    const qsizetype strays = std::ranges::count_if(drawn, [post](QChar character) {
        return character != post && character != u' ' && !Dashes.contains(character);
    });
    return drawn.size() >= 3 && drawn[1] != post && drawn.count(post) >= 2
           && (4 * strays < drawn.size()
               || (post == u'+' && drawn.endsWith(post) && strays < drawn.size() / 2 + 1));
}

/// Rows of tiles may look like lines of posts too: "o o o" or "* *-*".
bool isFirstPostLine(QStringView line, QStringView next, QChar post)
{
    const bool onlyHoldsMark = !hasDash(line) && isPostLine(next, post);
    return isPostLine(line, post) && !onlyHoldsMark
           && (post == u'+' || hasBar(next)
               || (post.toLower() == u'o' && line.contains(QString(post) + u'-')));
}

std::optional<PostLayout> findPostLayout(const Source &source)
{
    const QList<QStringView> lines = source.head();
    const bool hasHashWalls =
        std::ranges::any_of(lines, [](QStringView line) { return line.contains(u"##"); })
        || std::ranges::none_of(lines, [](QStringView line) { return line.contains(u"--#--"); });
    const bool hasBars = std::ranges::any_of(lines, hasBar);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        // Posts never touch, so these are tiles.
        static const QRegularExpression touching(R"(\+([,;\t] ?|)\+\1\+)");
        if (!hasBars && line.left(400).contains(touching))
            return std::nullopt;
        for (const QChar post : QStringView(u"o+O.*:·#")) {
            if (post == u'#' && hasHashWalls)
                continue;
            if (isFirstPostLine(line, lines.value(index + 1), post)) {
                const qsizetype indent = line.indexOf(line.trimmed().front());
                const qsizetype pitch = line.indexOf(post, indent + 1) - indent;
                // The plan of some rooms has posts only at their corners.
                constexpr qsizetype widestCell = 8;
                const qsizetype width = line.trimmed().size() - 1;
                if (pitch > widestCell && (width % pitch != 0 || width == pitch))
                    return std::nullopt;
                return PostLayout{index, indent, pitch, post};
            }
        }
    }
    return std::nullopt;
}

class WallArtReader
{
public:
    WallArtReader(const Source &source, const PostLayout &layout)
        : m_lines(source.lines())
        , m_layout(layout)
    {
        findRows();
        for (const std::vector<qsizetype> &row : m_cellLines) {
            const QStringView line = m_lines[row.front()];
            for (qsizetype column = m_layout.indent; column < line.size(); ++column) {
                if ((column - m_layout.indent) % m_layout.pitch != 0
                    && !m_gapMarks.contains(line[column]) && !Bars.contains(line[column])
                    && !Dashes.contains(line[column]))
                    m_gapMarks += line[column];
            }
        }
        m_hasLabels = std::ranges::all_of(QStringView(u"789AB"), [this](QChar label) {
            return m_gapMarks.contains(label, Qt::CaseInsensitive);
        });
    }

    Maze read()
    {
        const QStringView top = m_lines[m_layout.firstLine].trimmed();
        const qsizetype columns = (top.size() - 1) / m_layout.pitch;
        if (top.endsWith(m_layout.post) && (top.size() - 1) % m_layout.pitch != 0)
            throw AmbiguousInput(atPlace(m_layout.firstLine, m_layout.indent,
                                         Text::tr("these posts are not evenly spaced; one may have "
                                                  "slipped, or each character may be a tile")));
        if (columns == 1 && m_cellLines.size() == 1 && m_cellLines.front().size() > 2)
            throw AmbiguousInput(Text::tr("this is one frame, and no drawing of cells; each "
                                          "character may be a tile"));
        checkGridSize("square", columns, qsizetype(m_cellLines.size()));
        Maze maze(Grid::create({"square", int(columns), int(m_cellLines.size())}),
                  Maze::Fill::Full);
        for (int y = 0; y <= maze.grid().rows(); ++y) {
            readPostLine(maze, y);
            if (y < maze.grid().rows())
                readCellRow(maze, y);
        }
        readMarkerLine(maze, m_postLines.front() - 1, 0, North);
        readMarkerLine(maze, m_postLines.back() + 1, maze.grid().rows() - 1, South);
        if (m_ends.start == NoCell && m_loneStarts.size() == 1)
            m_ends.start = m_loneStarts.front();
        if (m_ends.start != NoCell && m_ends.goals.empty() && m_loneGoals.size() == 1)
            m_ends.goals = m_loneGoals;
        maze.setEnds(m_ends);
        return maze;
    }

private:
    /// Splits the lines into lines of posts and the rows of cells between them. A lost line of
    /// posts would merge two rows without a sign, so every row must be as tall as the first.
    void findRows()
    {
        m_postLines.push_back(m_layout.firstLine);
        std::vector<qsizetype> between;
        for (qsizetype index = m_layout.firstLine + 1; index < m_lines.size(); ++index) {
            if (!isPostLine(m_lines[index], m_layout.post)) {
                if (!m_lines[index].trimmed().isEmpty())
                    between.push_back(index);
                continue;
            }
            const std::size_t height = m_cellLines.empty() ? 0 : m_cellLines[0].size();
            // So much text is no row, and what follows it is another drawing.
            if (height > 0 && between.size() > height
                && std::ranges::none_of(between,
                                        [this](qsizetype at) { return hasBar(m_lines[at]); }))
                break;
            if (height > 0 && !between.empty() && between.size() != height)
                throw AmbiguousInput(
                    atPlace(between.back(), 0,
                            Text::tr("this row of cells is not as tall as the first; a line may be "
                                     "missing, or each character may be a tile")));
            const bool isLast = index + 1 == m_lines.size() || !hasBar(m_lines[index + 1]);
            if (index == m_postLines.back() + 1 && isLast && !hasDash(m_lines[index]))
                break;
            if (index == m_postLines.back() + 1)
                failAt(index, Text::tr("expected a row of cells between two lines of posts"));
            // A row of cells with no upright wall is all spaces.
            if (between.empty())
                between.push_back(index - 1);
            m_cellLines.push_back(std::exchange(between, {}));
            m_postLines.push_back(index);
            checkGridSize("square", 1, std::ssize(m_cellLines));
        }
        const bool endsInCells = !between.empty() && hasBar(m_lines[between.front()]);
        if (endsInCells || m_cellLines.empty()) {
            failAt(endsInCells ? between.front() : m_layout.firstLine,
                   Text::tr("the maze is cut short: no line of posts follows"));
        }
    }

    void checkMargins(qsizetype index, QStringView line, int columns) const
    {
        for (qsizetype column = 0; column < line.size(); ++column) {
            if (column == m_layout.indent)
                column = m_layout.columnOf(columns);
            else if (!line[column].isSpace() && !GapMarks.contains(line[column]))
                failAt(index, column,
                       Text::tr("%1 is outside the maze, whose first line makes it %n cell(s) wide",
                                nullptr, columns)
                           .arg(describe(line[column])));
        }
    }

    /// A line beside the border, with a letter at a gap.
    void readMarkerLine(const Maze &maze, qsizetype index, int y, Side side)
    {
        const QStringView line = m_lines.value(index);
        if (std::ranges::count_if(line, [](QChar c) { return c.isLetter() && c.toLower() != u'o'; })
            > 2)
            return;
        for (qsizetype column = m_layout.indent;
             column < std::min(line.size(), m_layout.columnOf(maze.grid().columns())); ++column) {
            const CellId cell =
                maze.grid().cellAt({int((column - m_layout.indent) / m_layout.pitch), y});
            if (maze.isOpen({cell, side}))
                readMark(line[column], cell, index, column);
        }
    }

    void readPostLine(Maze &maze, int y)
    {
        const Grid &grid = maze.grid();
        const qsizetype index = m_postLines[y];
        const QStringView line = m_lines[index];
        checkMargins(index, line, grid.columns());
        for (int x = 0; x < grid.columns(); ++x) {
            const qsizetype first = m_layout.columnOf(x) + 1;
            const qsizetype post = m_layout.columnOf(x + 1);
            const bool isOpen = !Dashes.contains(characterAt(line, first));
            const Wall wall = y < grid.rows() ? Wall{grid.cellAt({x, y}), North}
                                              : Wall{grid.cellAt({x, y - 1}), South};
            if (post >= line.size())
                failAt(index, line.size(), Text::tr("the line of posts is cut short"));
            for (qsizetype column = first; column < post; ++column) {
                readMark(line[column], wall.cell, index, column);
                if (!(isOpen ? QStringView(m_gapMarks) : Dashes).contains(line[column]))
                    failAt(index, column,
                           Text::tr("expected a whole wall of dashes or none, found %1")
                               .arg(describe(line[column])));
            }
            // Where no walls meet, the post may be left out.
            const bool isLeftOut =
                line[post] == u' ' && isOpen && !Dashes.contains(characterAt(line, post + 1));
            const bool isCorner =
                x + 1 == grid.columns() && y % grid.rows() == 0 && Corners.contains(line[post]);
            if (line[post] != m_layout.post && !isLeftOut && !isCorner)
                failAt(index, post,
                       Text::tr("expected a post, found %1").arg(describe(line[post])));
            maze.setOpen(wall, isOpen);
        }
    }

    /// Elsewhere a letter is a mistyped wall, unless it is a capital such as games use for things.
    static bool mayStandInGap(QChar mark, bool isBorder)
    {
        return isBorder ? mark.isLetter() : mark.isUpper() && mark != u'I';
    }

    /// A row may be several lines tall.
    void readCellRow(Maze &maze, int y)
    {
        for (const qsizetype index : m_cellLines[y])
            readCellLine(maze, y, index);
    }

    void readCellLine(Maze &maze, int y, qsizetype index)
    {
        const Grid &grid = maze.grid();
        const QStringView line = m_lines[index];
        checkMargins(index, line, grid.columns());
        for (int x = 0; x <= grid.columns(); ++x) {
            const qsizetype column = m_layout.columnOf(x);
            const QChar wall = characterAt(line, column);
            const bool isOpen = !Bars.contains(wall);
            if (isOpen && !m_gapMarks.contains(wall)
                && !mayStandInGap(wall, x % grid.columns() == 0))
                failAt(index, column,
                       Text::tr("expected \"|\" or a space, found %1").arg(describe(wall)));
            readMark(wall, grid.cellAt({std::min(x, grid.columns() - 1), y}), index, column);
            if (isOpen == Bars.contains(characterAt(m_lines[m_cellLines[y][0]], column)))
                failAt(index, column,
                       Text::tr("expected a line of posts, or the walls of the line above"));
            if (x == grid.columns()) {
                maze.setOpen({grid.cellAt({x - 1, y}), East}, isOpen);
                break;
            }
            maze.setOpen({grid.cellAt({x, y}), West}, isOpen);
            for (qsizetype inside = column + 1; inside < column + m_layout.pitch; ++inside) {
                const QChar mark = characterAt(line, inside);
                if (Bars.contains(mark))
                    failAt(index, inside, Text::tr("this wall is not under a post"));
                readMark(mark, grid.cellAt({x, y}), index, inside);
            }
        }
    }

    /// Whatever is no end is taken for a drawn solution.
    void readMark(QChar mark, CellId cell, qsizetype index, qsizetype column)
    {
        if (mark == u' ' || m_hasLabels)
            return;
        if (LoneStartTiles.contains(mark))
            m_loneStarts.push_back(cell);
        else if (LoneGoalTiles.contains(mark))
            m_loneGoals.push_back(cell);
        else if (GoalTiles.contains(mark))
            m_ends.goals.push_back(cell);
        else if (StartMarks.contains(mark) && m_ends.start != cell
                 && std::exchange(m_ends.start, cell) != NoCell)
            failAt(index, column, Text::tr("this is a second start, and a maze has only one"));
    }

    const QList<QStringView> &m_lines;
    PostLayout m_layout;
    std::vector<qsizetype> m_postLines;
    std::vector<std::vector<qsizetype>> m_cellLines;
    QString m_gapMarks = GapMarks.toString();
    /// The cells count their distances on from 9 with letters, which then mark no ends.
    bool m_hasLabels = false;
    Ends m_ends;
    std::vector<CellId> m_loneStarts;
    std::vector<CellId> m_loneGoals;
};

} // namespace

std::optional<QChar> findWallArtPost(const Source &source)
{
    const std::optional<PostLayout> layout = findPostLayout(source);
    return layout ? std::optional(layout->post) : std::nullopt;
}

Puzzle readWallArt(const Source &source, const ReadOptions & /*options*/, Notes &notes)
{
    const std::optional<PostLayout> layout = findPostLayout(source);
    if (!layout)
        throw Error(Text::tr("there is no line of posts and walls, such as o---o---o"));
    Maze maze = WallArtReader(source, *layout).read();
    if (std::ranges::count(maze.openings(), South, &Wall::side) > 2)
        notes.push_back(Text::tr("the bottom border is mostly open, so the file may be cut short"));
    takeListedEnds(maze, source, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

} // namespace mazewright
