// Bricks in a running bond: odd rows are shifted right by half a brick. A long face is two sides,
// one for each brick that it touches.

#include "grid/gridcatalogue.h"

#include <array>

namespace mazewright {

Tiling tileBricks(const GridSpec &spec)
{
    constexpr std::array<Position, 6> outline{{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}}};
    constexpr double halfBrick = 0.9;

    TilingBuilder builder(2 * spec.columns + 2, spec.rows + 1);
    for (int y = 0; y < spec.rows; ++y) {
        for (int x = 0; x < spec.columns; ++x) {
            for (const Position corner : outline) {
                const Position key{2 * x + y % 2 + corner.x, y + corner.y};
                builder.addCorner(key, {key.x * halfBrick, double(key.y)});
            }
            builder.endCell();
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
