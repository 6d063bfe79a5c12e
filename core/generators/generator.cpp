#include "generators/generator.h"

#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

bool holdsACell(const Grid &tiles)
{
    const GridPtr cells = cellGridOf(tiles);
    return !cells->isMasked() || std::count(cells->mask().begin(), cells->mask().end(), true) > 0;
}

} // namespace

Text Generator::whyNot(const GridType &type) const
{
    if (!start && !type.hasBlocks)
        return Text::tr("%1 works only on blocks").arg(name);
    if (needs >= Needs::SquareCells && type.tile)
        return Text::tr("%1 needs square cells in rows and columns").arg(name);
    return {};
}

Text Generator::whyNot(const Grid &grid) const
{
    if (Text reason = whyNot(grid.type()); !reason.isEmpty())
        return reason;
    if (needs >= Needs::WholeRectangle && grid.hasOutline())
        return Text::tr("%1 needs a whole rectangle and cannot follow an outline").arg(name);
    if (grid.hasBlocks() && (grid.columns() < 3 || grid.rows() < 3))
        return Text::tr("a block maze needs at least 3 x 3 tiles");
    if (grid.hasBlocks() && grid.isMasked() && !startOnTiles && !holdsACell(grid))
        return Text::tr(
            "the outline is too thin for blocks, which need whole groups of 3 x 3 tiles");
    return {};
}

std::vector<Text> Generator::caveatsFor(const Grid &grid, int weave) const
{
    if (!caveats)
        return {};
    if (grid.hasBlocks() && !startOnTiles)
        return caveats(std::int64_t((grid.columns() - 1) / 2) * ((grid.rows() - 1) / 2), weave);
    return caveats(grid.cellCount(), weave);
}

double Generator::expectedSeconds(std::int64_t cellCount) const
{
    const auto cells = double(std::max<std::int64_t>(cellCount, 1));
    const double growth = std::pow(std::log(cells) / std::log(2000 * 2000), pace.logarithms);
    return cells * pace.nanoseconds * growth / 1e9;
}

double Generator::expectedSeconds(std::int64_t cellCount, const GridType &type) const
{
    return expectedSeconds(cellCount / (type.hasBlocks && !startOnTiles ? 4 : 1));
}

} // namespace mazewright
