#include "formats/judging/outskirts.h"

#include "maze/pieces.h"

#include <QRect>

#include <ranges>

namespace mazewright {
namespace {

/// Around the free cells, or the solid ones.
QRect boxAround(const Maze &maze, bool isFree)
{
    const Grid &grid = maze.grid();
    QRect box;
    for (int y = 0; y < grid.rows(); ++y) {
        const auto isWanted = [&](int x) { return maze.isFree(y * grid.columns() + x) == isFree; };
        int left = 0;
        int right = grid.columns() - 1;
        while (left <= right && !isWanted(left))
            ++left;
        while (left < right && !isWanted(right))
            --right;
        if (left <= right)
            box |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return box;
}

/// Leaves out a few lines at each edge that have next to no floor.
QRect withoutStubs(const Maze &maze, QRect box)
{
    const auto isBare = [&maze](const QRect &line) {
        int floors = 0;
        for (int y = line.top(); y <= line.bottom(); ++y) {
            for (int x = line.left(); x <= line.right(); ++x)
                floors += int(maze.isFree(maze.grid().cellAt({x, y})));
        }
        return 8 * floors < line.width() * line.height();
    };
    const QRect whole = box;
    for (int step = std::min(box.width(), box.height()) / 24; step > 0; --step) {
        const QSize column(1, box.height());
        const QSize row(box.width(), 1);
        box -=
            QMargins(int(isBare({box.topLeft(), column})), int(isBare({box.topLeft(), row})),
                     int(isBare({box.topRight(), column})), int(isBare({box.bottomLeft(), row})));
    }
    // Inside a border of one tile, those are the ways in and out of a hall.
    const Grid &grid = maze.grid();
    return QRect(2, 2, grid.columns() - 4, grid.rows() - 4).contains(box) ? box : whole;
}

Maze cropped(const Maze &blocks, const QRect &box)
{
    const GridPtr inner = Grid::create({"blocks", box.width(), box.height()});
    std::vector<bool> solid(inner->cellCount());
    for (CellId tile = 0; tile < solid.size(); ++tile) {
        const auto [x, y] = inner->position(tile);
        solid[tile] = blocks.isSolid(blocks.grid().cellAt({box.left() + x, box.top() + y}));
    }
    Maze maze(inner, std::move(solid));
    Ends ends = blocks.ends().mapped([&](CellId tile) {
        const auto [x, y] = blocks.grid().position(tile);
        return inner->cellAt({x - box.left(), y - box.top()});
    });
    std::erase(ends.goals, NoCell);
    maze.setEnds(std::move(ends));
    return maze;
}

std::optional<Maze> croppedWithItsEnds(const Maze &blocks, const QRect &box)
{
    Maze inner = cropped(blocks, box);
    const bool losesEnd = (inner.ends().start == NoCell) != (blocks.ends().start == NoCell)
                          || inner.ends().goals.size() < blocks.ends().goals.size();
    return losesEnd ? std::nullopt : std::optional(std::move(inner));
}

} // namespace

int freeTilesInBorder(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    return int(
        std::ranges::count_if(std::views::iota(CellId(0), grid.cellCount()), [&](CellId tile) {
            return blocks.isFree(tile) && !grid.borderSides(tile).isEmpty();
        }));
}

int indentOf(const Maze &blocks)
{
    const int columns = blocks.grid().columns();
    int indent = columns;
    for (int y = 0; y < blocks.grid().rows(); ++y) {
        int x = 0;
        while (x < indent && blocks.isFree(y * columns + x))
            ++x;
        indent = x;
    }
    return indent % columns;
}

bool hasRingRoad(const Maze &maze)
{
    const QRect box = withoutStubs(maze, boxAround(maze, true));
    int blocked = 0;
    const auto walk = [&](int x, int y, Side side) {
        blocked += int(!maze.passages(maze.grid().cellAt({x, y})).has(side));
    };
    for (int x = box.left(); x < box.right(); ++x) {
        walk(x, box.top(), East);
        walk(x, box.bottom(), East);
    }
    for (int y = box.top(); y < box.bottom(); ++y) {
        walk(box.left(), y, South);
        walk(box.right(), y, South);
    }
    // Each of the two gaps in a border stops it twice.
    const int length = 2 * (box.width() + box.height());
    return std::min(box.width(), box.height()) >= 5 && blocked <= std::min(4, length / 12);
}

std::optional<Maze> withoutMargin(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    const QRect box = grid.hasBlocks() ? boxAround(blocks, false) : QRect();
    if (box.isEmpty() || !QRect(1, 1, grid.columns() - 2, grid.rows() - 2).contains(box, true))
        return std::nullopt;
    return cropped(blocks, box);
}

std::optional<Maze> withoutFreeEdges(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    const QRect box = boxAround(blocks, false);
    if (box.isEmpty() || box.size() == QSize(grid.columns(), grid.rows()))
        return std::nullopt;
    return croppedWithItsEnds(blocks, box);
}

std::optional<Maze> withoutIndent(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    const int indent = indentOf(blocks);
    const auto isDoor = [&](int y) { return blocks.isFree(grid.cellAt({indent, y})); };
    constexpr int narrowest = 5;
    if (indent == 0 || std::min(grid.columns() - indent, grid.rows()) < narrowest)
        return std::nullopt;
    std::optional<Maze> inner =
        croppedWithItsEnds(blocks, {indent, 0, grid.columns() - indent, grid.rows()});
    const auto doors = std::ranges::count_if(std::views::iota(0, grid.rows()), isDoor);
    return inner && (doors == 0 || (doors == 1 && freeTilesInBorder(*inner) > 1)) ? inner
                                                                                  : std::nullopt;
}

std::optional<Maze> withoutTitleBar(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    const Pieces pieces(blocks);
    if (!grid.hasBlocks() || pieces.count() == 0)
        return std::nullopt;
    std::vector<int> inColumn(grid.columns());
    std::vector<int> inRow(grid.rows());
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const int isMain = int(pieces.of(tile) == pieces.of(pieces.firstOfLargest()));
        inColumn[grid.position(tile).x] += isMain;
        inRow[grid.position(tile).y] += isMain;
    }
    // No more than two ways lead through the border.
    const auto isInside = [](int floors) { return floors > 2; };
    const auto before = [&](auto &&lines) {
        return std::max(0, int(std::ranges::find_if(lines, isInside) - lines.begin()) - 1);
    };
    const QMargins excess(before(inColumn), before(inRow), before(inColumn | std::views::reverse),
                          before(inRow | std::views::reverse));
    const QRect box = QRect(0, 0, grid.columns(), grid.rows()) - excess;
    if (excess.top() <= std::max({excess.left(), excess.right(), excess.bottom()}) || box.isEmpty())
        return std::nullopt;
    return cropped(blocks, box);
}

} // namespace mazewright
