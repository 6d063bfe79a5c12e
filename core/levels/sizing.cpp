#include "levels/sizing.h"

#include "base/catalogue.h"
#include "base/options.h"

namespace mazewright {

GridSpec sizedSpec(GridSpec spec, double cells, double aspect)
{
    const GridType &type = *findById(gridTypes(), spec.id);
    if (type.hasRings) {
        spec.columns = spec.rows = std::max(3, int(std::lround(std::sqrt(cells / 3) + 0.5)));
        return spec;
    }
    const Rect sample = Grid::create({spec.id, 12, 12})->geometry().bounds();
    const double columnsPerRow = aspect * sample.height() / sample.width();
    spec.rows = std::max(3, int(std::lround(std::sqrt(cells / columnsPerRow))));
    spec.columns = std::max(3, int(std::lround(spec.rows * columnsPerRow)));
    if (type.hasBlocks) {
        spec.columns = 2 * spec.columns + 1;
        spec.rows = 2 * spec.rows + 1;
    }
    return spec;
}

Text shortfallOf(const Grid &grid, double score, const Level &level)
{
    const Level &reached = levelOfScore(score);
    if (reached.number == level.number)
        return {};
    const Text message =
        reached.number < level.number
            ? Text::tr("%1 x %2 is too small for level %3: the hardest maze found scores %4, "
                       "which is level %5; use a larger size")
            : Text::tr("%1 x %2 is too large for level %3: the easiest maze found scores %4, "
                       "which is level %5; use a smaller size");
    return message.arg(grid.columns())
        .arg(grid.rows())
        .arg(level.number)
        .arg(formatNumber(score))
        .arg(reached.number);
}

} // namespace mazewright
