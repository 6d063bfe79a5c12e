// Text with a line for each cell: micromouse .num files and pyamaze's CSV.

#include "formats/cells.h"
#include "formats/judging/inferends.h"
#include "formats/squarelayout.h"
#include "formats/walls/celltables.h"
#include "formats/walls/cellwalls.h"
#include "formats/walls/wallbits.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

/// Two coordinates and four sides.
constexpr std::size_t NumbersPerCell = 6;
/// A header is looked for in this many lines.
constexpr qsizetype HeadLines = 40;

bool isCellLine(const std::vector<int> &numbers)
{
    return numbers.size() == NumbersPerCell
           && std::all_of(numbers.begin() + 2, numbers.end(), [](int side) { return side <= 1; });
}

struct CellList
{
    /// The side that each of the last four numbers is about.
    std::array<Side, 4> sides;
    /// pyamaze gives the row first, counts from 1 at the top, and has 1 for open.
    bool isPyamaze = false;
    /// If the header has more columns or another order: which holds the cell, and which each side.
    std::vector<qsizetype> columns;
};

/// The two coordinates and the four sides, if the line has them.
std::vector<int> numbersOfCell(QStringView line, const CellList &list)
{
    if (list.columns.empty())
        return numbersInLine(line, NumbersPerCell);
    // The comma within the parentheses ends no column.
    static const QRegularExpression separator(R"([,;\t](?![^(]*\)))");
    const QList<QStringView> fields = line.split(separator);
    QString wanted;
    for (const qsizetype column : list.columns)
        wanted += fields.value(column).toString() + u' ';
    return numbersInLine(wanted, NumbersPerCell);
}

/// Calls the function with the index and the numbers of each cell's line.
template <class Function>
void forCellLines(const Source &source, const CellList &list, Progress *progress, Function function)
{
    const QList<QStringView> &lines = source.lines();
    static const QRegularExpression pair(R"(^\W*\(\d+\W+\d+\))");
    bool hasBegun = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        reportProgress(progress, index, lines.size());
        const std::vector<int> numbers = numbersOfCell(lines[index], list);
        const QStringView drawn = lines[index].trimmed();

        if (isCellLine(numbers)) {
            hasBegun = true;
            function(index, numbers);
        } else if (!drawn.isEmpty()
                   && ((hasBegun && (drawn[0].isDigit() || !numbers.empty()))
                       || drawn.left(40).contains(pair))) {
            failAt(index, Text::tr("expected two coordinates and four walls that are 0 or 1"));
        }
    }
}

Maze readCellList(const Source &source, const CellList &list, Progress *progress, Notes &notes)
{
    const auto positionIn = [&](const std::vector<int> &numbers) {
        return list.isPyamaze ? Position{numbers[1] - 1, numbers[0] - 1}
                              : Position{numbers[0], numbers[1]};
    };
    int columns = 0;
    int rows = 0;
    forCellLines(source, list, progress, [&](qsizetype index, const std::vector<int> &numbers) {
        const Position at = positionIn(numbers);
        if (at.x < 0 || at.y < 0)
            failAt(index, Text::tr("rows and columns count from 1"));
        columns = std::max(columns, at.x + 1);
        rows = std::max(rows, at.y + 1);
    });
    if (columns == 0)
        throw Error(Text::tr("no line holds two coordinates and four walls"));

    const auto upright = [&](Position at) {
        return list.isPyamaze ? at : Position{at.x, rows - 1 - at.y};
    };
    CellWalls walls(columns, rows);
    forCellLines(source, list, progress, [&](qsizetype index, const std::vector<int> &numbers) {
        SideSet shut;
        for (std::size_t side = 0; side < list.sides.size(); ++side)
            shut.set(list.sides[side], (numbers[2 + side] == 1) != list.isPyamaze);
        if (!walls.add(upright(positionIn(numbers)), shut))
            failAt(index, Text::tr("this cell was given before"));
    });
    if (const std::optional<Position> missing = walls.firstMissing()) {
        const Position at =
            list.isPyamaze ? Position{missing->y + 1, missing->x + 1} : upright(*missing);
        throw Error(
            Text::tr("the file is cut short: it has no line for cell %1 %2").arg(at.x).arg(at.y));
    }
    // Other programs write the same six columns with the row first, or from the top.
    Judge judge({});
    if (const WallBits bits = bitsOf(walls); !doNeighboursAgree(bits)) {
        proposeNamedSides(judge, bits);
        proposeFourSides(judge, bits);
    }
    return judge.isSettled() ? judge.verdict(notes, {}) : walls.toMaze(notes);
}

bool isNumFile(const Source &source, const ReadOptions &options)
{
    if (hasCellTable(source))
        return true;
    // Six columns of tiles look alike, but they repeat their first two numbers.
    std::set<std::pair<int, int>> cells;
    bool mayBeTiles = true;
    bool hasCommas = false;
    bool hasOtherRows = false;
    for (const QStringView line : source.lines().mid(0, HeadLines)) {
        const std::vector<int> numbers = numbersInLine(line, NumbersPerCell);
        if (!isCellLine(numbers)) {
            hasOtherRows = hasOtherRows || (!cells.empty() && line.contains(u'0'));
            continue;
        }
        if (!cells.emplace(numbers[0], numbers[1]).second)
            return !mayBeTiles && cells.size() > NumbersPerCell;
        mayBeTiles = mayBeTiles && numbers[0] <= 1 && numbers[1] <= 1;
        hasCommas = hasCommas || line.contains(u',');
    }
    if (mayBeTiles)
        return options.wallCharacters.isEmpty() && cells.contains({0, 0}) && !hasCommas
               && !hasOtherRows;
    // A numbered mark may stand in a few rows of tiles, which then fill no rectangle of cells.
    const auto [right, top] = *cells.rbegin();
    const bool isNoMark =
        std::max(right, top) > 9 || (qint64(right) + 1) * (top + 1) == std::ssize(cells);
    return options.wallCharacters.isEmpty()
           && (cells.size() > NumbersPerCell || (cells.size() > 2 && isNoMark));
}

Puzzle readNumFile(const Source &source, const ReadOptions &options, Notes &notes)
{
    Maze maze = hasCellTable(source)
                    ? readCellTable(source, options, notes)
                    : readCellList(source, {{North, East, South, West}}, options.progress, notes);
    inferEnds(maze, notes);
    return {std::move(maze)};
}

QByteArray writeNumFile(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze maze = layOutForMouse(puzzle.maze, options, notes);
    const Grid &grid = maze.grid();
    QByteArray text;
    for (int x = 0; x < grid.columns(); ++x) {
        reportProgress(options.progress, x, grid.columns());
        for (int y = 0; y < grid.rows(); ++y) {
            text += QByteArray::number(x) + ' ' + QByteArray::number(y);
            const SideSet walls = wallsOf(maze, {x, grid.rows() - 1 - y});
            for (const Side side : {North, East, South, West})
                text += walls.has(side) ? " 1" : " 0";
            text += '\n';
        }
    }
    noteUninferredEnds(maze, notes);
    return text;
}

std::optional<CellList> findPyamazeHeader(const Source &source)
{
    static const QRegularExpression separator("[,;\t]");
    for (const QStringView line : source.lines().mid(0, HeadLines)) {
        QStringList names = line.left(400).toString().toLower().split(separator);
        for (QString &name : names)
            name.removeIf([](QChar character) { return !character.isLetter(); });
        CellList list{.sides = {East, West, North, South}, .isPyamaze = true};
        for (const char *name : {"cell", "e", "w", "n", "s"})
            list.columns.push_back(names.indexOf(name));
        if (std::ranges::min(list.columns) < 0)
            continue;
        if (list.columns.front() == 0 && names.join(u' ').trimmed() == "cell e w n s")
            list.columns.clear();
        return list;
    }
    return std::nullopt;
}

Puzzle readPyamazeFile(const Source &source, const ReadOptions &options, Notes &notes)
{
    const std::optional<CellList> list = findPyamazeHeader(source);
    if (!list)
        throw Error(Text::tr("the header cell,E,W,N,S is missing"));
    Maze maze = readCellList(source, *list, options.progress, notes);
    maze.setEnds({maze.grid().cellCount() - 1, {0}});
    notes.push_back(Text::tr(
        "as in pyamaze, the start was taken at the bottom right and the goal at the top left"));
    return {std::move(maze)};
}

QByteArray writePyamazeFile(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    const Maze maze = layOutWalls(puzzle.maze, options, notes);
    const Grid &grid = maze.grid();
    QByteArray text = "  cell  ,E,W,N,S\n";
    for (int x = 0; x < grid.columns(); ++x) {
        reportProgress(options.progress, x, grid.columns());
        for (int y = 0; y < grid.rows(); ++y) {
            text += "\"(" + QByteArray::number(y + 1) + ", " + QByteArray::number(x + 1) + ")\"";
            const SideSet walls = wallsOf(maze, {x, y});
            for (const Side side : {East, West, North, South})
                text += walls.has(side) ? ",0" : ",1";
            text += '\n';
        }
    }
    noteLostEnds(maze, notes);
    return text;
}

} // namespace

Format numFormat()
{
    return {.id = "num",
            .name = Text::tr("Micromouse numbers"),
            .extensions = {"num"},
            .takes = Format::Openings,
            .closesBorder = true,
            .clue = Format::Clue::Syntax,
            .recognises = isNumFile,
            .read = readNumFile,
            .obstacle = whyNotSquares,
            .write = writeNumFile};
}

Format pyamazeFormat()
{
    return {.id = "pyamaze",
            .name = Text::tr("pyamaze CSV"),
            .extensions = {"csv"},
            .closesBorder = true,
            .clue = Format::Clue::Header,
            .recognises = [](const Source &source,
                             const ReadOptions &) { return findPyamazeHeader(source).has_value(); },
            .read = readPyamazeFile,
            .obstacle = whyNotSquares,
            .write = writePyamazeFile};
}

} // namespace mazewright
