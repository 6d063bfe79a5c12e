#include "grid/junctions.h"

#include <array>

namespace mazewright {

Tiling tileBetween(const std::vector<Junction> &junctions, int columns, int rows)
{
    using enum Junction::Split;
    TilingBuilder builder(2 * columns + 2, rows + 1);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            for (const Position corner :
                 std::array<Position, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}) {
                const Position at{x + corner.x, y + corner.y};
                const Junction &junction = junctions[at.y * (columns + 1) + at.x];
                const auto addEnd = [&](bool isRight) {
                    builder.addCorner({2 * at.x + int(isRight), at.y},
                                      isRight ? junction.right : junction.left);
                };
                if (junction.split == Whole) {
                    addEnd(false);
                } else if (junction.split == (corner.x == corner.y ? Falling : Rising)) {
                    // The edge points at this cell, which touches only its nearer end.
                    addEnd(corner.x == 0);
                } else {
                    addEnd(corner.y == 1);
                    addEnd(corner.y == 0);
                }
            }
            builder.endCell();
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
