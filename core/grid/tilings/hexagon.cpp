// Hexagons standing on a corner. Odd rows are shifted right by half a cell.

#include "grid/gridcatalogue.h"

#include <array>
#include <numbers>

namespace mazewright {

Tiling tileHexagons(const GridSpec &spec)
{
    // Corners lie on a lattice of half widths and quarter heights.
    constexpr std::array<Position, 6> outline{{{1, 0}, {2, 1}, {2, 3}, {1, 4}, {0, 3}, {0, 1}}};
    const Point unit{0.6, 0.6 / std::numbers::sqrt3};

    TilingBuilder builder(2 * spec.columns + 2, 3 * spec.rows + 2);
    for (int y = 0; y < spec.rows; ++y) {
        for (int x = 0; x < spec.columns; ++x) {
            for (const Position corner : outline) {
                const Position key{2 * x + y % 2 + corner.x, 3 * y + corner.y};
                builder.addCorner(key, {key.x * unit.x, key.y * unit.y});
            }
            builder.endCell();
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
