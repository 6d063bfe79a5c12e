#include "formats/outskirts.h"

#include <QRect>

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

} // namespace

bool hasRingRoad(const Maze &maze)
{
    const QRect box = boxAround(maze, true);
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
    const GridPtr inner = Grid::create({"blocks", box.width(), box.height()});
    std::vector<bool> solid(inner->cellCount());
    for (CellId tile = 0; tile < solid.size(); ++tile) {
        const auto [x, y] = inner->position(tile);
        solid[tile] = blocks.isSolid(grid.cellAt({box.left() + x, box.top() + y}));
    }
    return Maze(inner, std::move(solid));
}

} // namespace mazewright
