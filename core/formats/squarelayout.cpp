#include "formats/squarelayout.h"

#include "qtbase/qtext.h"
#include "reshape/blocklattice.h"
#include "reshape/contest.h"
#include "reshape/reshape.h"

#include <QRegularExpression>

namespace mazewright {
namespace {

Maze withBorder(Maze maze, const WriteOptions &options)
{
    if (!options.keepOpenings.value_or(true)) {
        for (const Wall opening : std::set<Wall>(maze.openings()))
            maze.setOpen(opening, false);
    }
    return maze;
}

/// A few gaps are filled, and an end in one moves inside. Blocks that have no border get one.
Maze withSolidBorder(const Maze &blocks)
{
    const Grid &old = blocks.grid();
    int gaps = 0;
    for (CellId tile = 0; tile < old.cellCount(); ++tile) {
        const Position at = old.position(tile);
        gaps +=
            int(blocks.isFree(tile)
                && (at.x == 0 || at.y == 0 || at.x == old.columns() - 1 || at.y == old.rows() - 1));
    }
    const int ring =
        2 * gaps > old.columns() + old.rows() || std::min(old.columns(), old.rows()) < 3 ? 1 : 0;
    const GridPtr grid = Grid::create({"blocks", old.columns() + 2 * ring, old.rows() + 2 * ring});
    Maze closed(grid, Maze::Fill::Full);
    const auto inside = [&](CellId tile) {
        const Position at = old.position(tile);
        return grid->cellAt({std::clamp(at.x + ring, 1, grid->columns() - 2),
                             std::clamp(at.y + ring, 1, grid->rows() - 2)});
    };
    for (int y = 1; y + 1 < grid->rows(); ++y) {
        for (int x = 1; x + 1 < grid->columns(); ++x) {
            const CellId tile = (y - ring) * old.columns() + x - ring;
            closed.setSolid(inside(tile), !blocks.isFree(tile));
            closed.setCost(inside(tile), blocks.cost(tile));
        }
    }
    closed.setEnds(blocks.ends().mapped(inside));
    return closed;
}

/// For each tile of a widened row or column, the tile that it repeats.
std::vector<int> widenedAxis(int count, int evenWidth, int oddWidth)
{
    std::vector<int> origins;
    for (int index = 0; index < count; ++index)
        origins.insert(origins.end(), index % 2 == 0 ? evenWidth : oddWidth, index);
    return origins;
}

int middleOf(const std::vector<int> &origins, int origin)
{
    const auto copies = std::ranges::equal_range(origins, origin);
    return int(copies.begin() - origins.begin() + (std::ssize(copies) - 1) / 2);
}

/// The words that cannot name a variable. C++ counts as C, since it includes the same headers.
QStringList reservedWords(std::string_view language)
{
    QString words = "break class continue else for if return try while ";
    if (language == "python") {
        words += "False None True and as assert async await def del elif except finally from "
                 "global import in is lambda nonlocal not or pass raise with yield __debug__";
    } else if (language == "js") {
        words += "Infinity NaN arguments await case catch const debugger default delete do enum "
                 "eval export extends false finally function implements import in instanceof "
                 "interface let new null package private protected public static super switch "
                 "this throw true typeof undefined var void with yield";
    } else {
        words += "alignas alignof and asm auto bool case catch char concept const constexpr "
                 "decltype default delete do double enum explicit export extern false float friend "
                 "goto inline int long main mutable namespace new noexcept not nullptr operator or "
                 "private protected public register requires restrict short signed sizeof static "
                 "static_assert struct switch template this thread_local throw true typedef typeid "
                 "typename typeof union unsigned using virtual void volatile xor";
    }
    return words.split(u' ');
}

} // namespace

Text whyNotSquares(const Maze &maze)
{
    if (maze.grid().floors() > 1)
        return Text::tr("it cannot hold floors");
    if (!maze.grid().isLattice())
        return Text::tr("it holds only square cells");
    if (maze.grid().isWoven())
        return Text::tr("it cannot show the crossings of a weave");
    return {};
}

Text whyNotTileOptions(const Format &format, const TileOptions &options)
{
    if (format.takes.testFlag(Format::TileValues) && options.wallValue == options.floorValue)
        return Text::tr("walls and floors need different values");
    if (!format.takes.testFlag(Format::Variable))
        return {};
    static const QRegularExpression identifier(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    if (!options.variable.contains(identifier))
        return Text::tr("a variable's name is letters, digits and _, and starts with no digit");
    if (reservedWords(format.id).contains(options.variable))
        return Text::tr("\"%1\" is a reserved word").arg(verbatim(options.variable));
    return {};
}

Maze layOutWalls(const Maze &maze, const WriteOptions &options, Notes &notes)
{
    noteOutline(maze, notes);
    const Maze thin = maze.grid().hasBlocks() ? toThinWalls(maze) : maze;
    return options.keepOpenings.value_or(true) ? thin : enclosed(thin);
}

Maze layOutForMouse(const Maze &maze, const WriteOptions &options, Notes &notes)
{
    Maze walls = layOutWalls(maze, options, notes);
    if (!hasContestEnds(walls))
        notes.push_back(Text::tr("mms starts at the bottom left and has its goal in the centre, "
                                 "which is not where this maze has its ends"));
    return walls;
}

Maze layOutTiles(const Maze &maze, const WriteOptions &options)
{
    Maze walls = withBorder(maze, options);
    walls.setRules({});
    const bool closesBlocks = maze.grid().hasBlocks() && !options.keepOpenings.value_or(true);
    Maze narrow = closesBlocks ? withSolidBorder(walls) : toBlocks(walls);
    const int corridor = options.tiles.corridorWidth;
    const int wall = maze.grid().hasBlocks() ? corridor : options.tiles.wallWidth;
    if (corridor == 1 && wall == 1 && !narrow.grid().isMasked() && narrow.openings().empty())
        return narrow;
    const std::vector<int> across = widenedAxis(narrow.grid().columns(), wall, corridor);
    const std::vector<int> down = widenedAxis(narrow.grid().rows(), wall, corridor);
    const GridPtr grid = Grid::create({"blocks", int(across.size()), int(down.size())});

    std::vector<bool> solid;
    solid.reserve(grid->cellCount());
    for (const int y : down) {
        reportProgress(options.progress, y, narrow.grid().rows());
        for (const int x : across)
            solid.push_back(!narrow.isFree(y * narrow.grid().columns() + x));
    }
    Maze tiles(grid, std::move(solid));
    for (CellId tile = 0; narrow.hasCosts() && tile < grid->cellCount(); ++tile) {
        const Position at = grid->position(tile);
        tiles.setCost(tile, narrow.cost(narrow.grid().cellAt({across[at.x], down[at.y]})));
    }
    tiles.setEnds(narrow.ends().mapped([&](CellId cell) {
        const Position at = narrow.grid().position(cell);
        return grid->cellAt({middleOf(across, at.x), middleOf(down, at.y)});
    }));
    return tiles;
}

QImage toPixels(const Maze &tiles)
{
    QImage image(tiles.grid().columns(), tiles.grid().rows(), QImage::Format_Grayscale8);
    const int columns = image.width();
    for (int y = 0; y < image.height(); ++y) {
        uchar *row = image.scanLine(y);
        for (int x = 0; x < columns; ++x)
            row[x] = tiles.isSolid(y * columns + x) ? 0 : 255;
    }
    return image;
}

void noteOutline(const Maze &maze, Notes &notes)
{
    if (maze.grid().isMasked())
        notes.push_back(Text::tr("the cells outside the outline are written as part of the maze"));
}

void noteLostEnds(const Maze &maze, Notes &notes)
{
    if (maze.ends() != Ends())
        notes.push_back(Text::tr("this format leaves out the start and the goals"));
}

} // namespace mazewright
