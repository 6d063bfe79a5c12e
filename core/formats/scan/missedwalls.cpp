#include "formats/scan/missedwalls.h"

#include "formats/judging/likeness.h"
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

/// Whether the ridges, at each pixel along a wall's place, are three dots or more from end to end.
bool areDots(const std::vector<bool> &ridges)
{
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < ridges.size(); ++at) {
        if (ridges[at] && (at == 0 || !ridges[at - 1]))
            starts.push_back(at);
    }
    return starts.size() > 2 && 2 * (starts.back() - starts.front()) > ridges.size();
}

bool isLined(const Tracing &tracing, const QImage &picture, Position cell, Side side)
{
    const bool isLevel = side == North;
    const Spacing &along = isLevel ? tracing.across : tracing.down;
    const double from = along.lineAt(isLevel ? cell.x : cell.y) + along.wall;
    const double length = along.pitch() - along.wall;
    const auto isRidge = [&](double offset) {
        const int place = qFloor(from + offset);
        return hasRidge(isLevel ? tracing.down : tracing.across, isLevel ? cell.y : cell.x,
                        [&](int at) {
                            const QPoint pixel = isLevel ? QPoint(place, at) : QPoint(at, place);
                            return picture.valid(pixel) ? qGray(picture.pixel(pixel)) : 0;
                        });
    };
    // Dots are ink that the tracing has left unexplained.
    std::vector<bool> ridges(tracing.mismatch > Tracing::Clean ? std::size_t(length) : 0);
    for (std::size_t at = 0; at < ridges.size(); ++at)
        ridges[at] = isRidge(double(at));
    return areDots(ridges)
           || std::ranges::all_of(std::array{0.15, 0.35, 0.5, 0.65, 0.85},
                                  [&](double share) { return isRidge(share * length); });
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
