#include "formats/scan/darksearch.h"

#include "formats/judging/likeness.h"
#include "formats/scan/colours.h"

#include <map>

namespace mazewright {

std::optional<Maze> withoutDarkSearch(const Maze &maze, const ColourInCell &colourAt)
{
    constexpr CellId mostTiles = 250'000;
    const Grid &grid = maze.grid();
    if (!grid.hasBlocks() || grid.cellCount() > mostTiles)
        return std::nullopt;
    const auto colourOf = [&](CellId tile) { return colourAt(grid.position(tile), {0.3, 0.3}); };
    // The border may have a colour of its own.
    std::map<QRgb, int> blocks;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        if (maze.isSolid(tile) && grid.borderSides(tile).isEmpty())
            ++blocks[colourOf(tile)];
    }
    const auto commonest = [&blocks] {
        return std::ranges::max_element(blocks, {}, [](const auto &kind) { return kind.second; });
    };
    if (blocks.empty())
        return std::nullopt;
    std::erase_if(blocks, [wall = commonest()->first](const auto &kind) {
        constexpr int fewestSearched = 6;
        return distanceBetween(kind.first, wall) <= 40 || kind.second < fewestSearched;
    });
    if (blocks.empty())
        return std::nullopt;

    Maze freed = maze;
    const QRgb search = commonest()->first;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        if (colourOf(tile) == search)
            freed.setSolid(tile, false);
    }
    return likenessOf(freed).score > likenessOf(maze).score - 0.005 ? std::optional(freed)
                                                                    : std::nullopt;
}

} // namespace mazewright
