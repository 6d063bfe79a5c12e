// Regular octagons and squares, placed like the two colours of a chessboard.

#include "grid/gridcatalogue.h"

#include <array>
#include <numbers>
#include <span>

namespace mazewright {

Tiling tileOctagons(const GridSpec &spec)
{
    // Corners lie on the lines that extend the sides of the squares, two to a column or row.
    static constexpr std::array<Position, 8> octagon{
        {{1, 0}, {2, 0}, {3, 1}, {3, 2}, {2, 3}, {1, 3}, {0, 2}, {0, 1}}};
    static constexpr std::array<Position, 4> square{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};
    const auto lineAt = [](int key) {
        constexpr double side = 0.85;
        const int squares = key / 2;
        const int slopes = key - squares;
        return side * (squares + slopes / std::numbers::sqrt2);
    };

    using Outline = std::span<const Position>;
    TilingBuilder builder(2 * spec.columns + 2, 2 * spec.rows + 2);
    for (int y = 0; y < spec.rows; ++y) {
        for (int x = 0; x < spec.columns; ++x) {
            for (const Position corner : (x + y) % 2 == 0 ? Outline(octagon) : Outline(square)) {
                const Position key{2 * x + corner.x, 2 * y + corner.y};
                builder.addCorner(key, {lineAt(key.x), lineAt(key.y)});
            }
            builder.endCell();
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
