// Equilateral triangles that point up and down by turns.

#include "grid/gridcatalogue.h"

#include <array>
#include <numbers>

namespace mazewright {

Tiling tileTriangles(const GridSpec &spec)
{
    // Corners lie on a lattice of half sides and whole heights.
    using Outline = std::array<Position, 3>;
    constexpr Outline up{{{1, 0}, {2, 1}, {0, 1}}};
    constexpr Outline down{{{0, 0}, {2, 0}, {1, 1}}};
    const Point unit{0.75, 0.75 * std::numbers::sqrt3};

    // In a single column every other pair would touch only at a corner, so it is a row on end.
    const bool isOnEnd = spec.columns == 1 && spec.rows > 2;
    TilingBuilder builder(spec.columns + 2, spec.rows + 2);
    for (int y = 0; y < spec.rows; ++y) {
        for (int x = 0; x < spec.columns; ++x) {
            for (const Position corner : (x + y) % 2 == 0 ? up : down) {
                if (isOnEnd) {
                    const Position key{1 - corner.y, y + corner.x};
                    builder.addCorner(key, {key.x * unit.y, key.y * unit.x});
                } else {
                    const Position key{x + corner.x, y + corner.y};
                    builder.addCorner(key, {key.x * unit.x, key.y * unit.y});
                }
            }
            builder.endCell();
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
