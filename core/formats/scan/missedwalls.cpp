#include "formats/scan/missedwalls.h"

#include "formats/likeness.h"
#include "maze/pieces.h"

#include <QtMath>

#include <algorithm>

namespace mazewright {
namespace {

/// Whether something darker than the floor on both sides, or lighter, lies at a line of the grid.
template <class GreyAt>
bool hasRidge(const Spacing &spacing, int line, GreyAt greyAt)
{
    constexpr int leastContrast = 22;
    const int first = qFloor(spacing.lineAt(line) - 0.5);
    const int last = qCeil(spacing.lineAt(line) + spacing.wall - 0.5);
    const int reach = qCeil(spacing.slack());
    const auto [darker, lighter] = std::minmax({greyAt(first - reach), greyAt(last + reach)});
    for (int at = first; at <= last; ++at) {
        if (greyAt(at) < darker - leastContrast || greyAt(at) > lighter + leastContrast)
            return true;
    }
    return false;
}

bool isLined(const Tracing &tracing, const QImage &picture, Position cell, Side side)
{
    const bool isLevel = side == North;
    const Spacing &along = isLevel ? tracing.across : tracing.down;
    return std::ranges::all_of(std::array{0.15, 0.35, 0.5, 0.65, 0.85}, [&](double share) {
        const int place = qFloor(along.lineAt(isLevel ? cell.x : cell.y) + along.wall
                                 + share * (along.pitch() - along.wall));
        return hasRidge(isLevel ? tracing.down : tracing.across, isLevel ? cell.y : cell.x,
                        [&](int at) {
                            const QPoint pixel = isLevel ? QPoint(place, at) : QPoint(at, place);
                            return picture.valid(pixel) ? qGray(picture.pixel(pixel)) : 0;
                        });
    });
}

} // namespace

std::optional<Maze> withMissedWalls(const Tracing &tracing, const QImage &picture)
{
    const Grid &grid = tracing.maze.grid();
    if (grid.hasBlocks() || tracing.across.pitch() - tracing.across.wall < 4)
        return std::nullopt;
    Maze maze = tracing.maze;
    CellId missed = 0;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : maze.passages(cell) & (SideSet::of(North) | SideSet::of(West))) {
            if (isLined(tracing, picture, grid.position(cell), side)) {
                maze.setOpen({cell, side}, false);
                ++missed;
            }
        }
    }
    // In a large picture, a few strokes of a word lie on the grid by chance.
    const bool isChance = 200 * missed < grid.cellCount() && !likenessOf(maze).isPerfect;
    if (missed == 0 || isChance || Pieces(maze).count() > Pieces(tracing.maze).count())
        return std::nullopt;
    return maze;
}

} // namespace mazewright
