#include "maze/mirror.h"

namespace mazewright {

std::vector<Wall> Mirror::imagesOf(const Grid &grid, Wall wall) const
{
    std::vector<Wall> images{wall};
    if (!isOn() || !grid.isLattice() || grid.isWoven() || !grid.contains(wall.cell))
        return images;

    const Position at = grid.position(wall.cell);
    const bool facesAcross = wall.side == East || wall.side == West;
    const auto add = [&](bool across, bool down) {
        const CellId cell = grid.cellAt(
            {across ? grid.columns() - 1 - at.x : at.x, down ? grid.rows() - 1 - at.y : at.y});
        const bool turnsRound = facesAcross ? across : down;
        if (grid.contains(cell))
            images.push_back({cell, turnsRound ? wall.side ^ 2 : wall.side});
    };
    if (leftRight)
        add(true, false);
    if (topBottom)
        add(false, true);
    if (leftRight && topBottom)
        add(true, true);
    return images;
}

Text whyNotRearrange(const Grid &grid)
{
    if (!grid.isLattice())
        return Text::tr("this works only on the square grid and on blocks");
    if (grid.isWoven())
        return Text::tr("this cannot carry the crossings of a weave along");
    return {};
}

} // namespace mazewright
