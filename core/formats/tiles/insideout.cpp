#include "formats/tiles/insideout.h"

#include "formats/likeness.h"
#include "formats/listedends.h"
#include "maze/pieces.h"

namespace mazewright {
namespace {

bool hasWallAround(const Maze &blocks)
{
    const Grid &grid = blocks.grid();
    int border = 0;
    int solid = 0;
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const int sides = grid.borderSides(tile).size();
        border += sides;
        solid += blocks.isSolid(tile) ? sides : 0;
    }
    // A border with more gaps than two may be chance, unless what lies within is like a maze.
    constexpr double good = 0.6;
    return border - solid <= 2 || (4 * solid >= 3 * border && likenessOf(blocks) >= good);
}

Maze insideOut(const Maze &blocks)
{
    const Ends &ends = blocks.ends();
    std::vector<bool> solid(blocks.grid().cellCount());
    for (CellId tile = 0; tile < solid.size(); ++tile)
        solid[tile] =
            blocks.isFree(tile) && tile != ends.start && std::ranges::count(ends.goals, tile) == 0;
    Maze other(blocks.sharedGrid(), std::move(solid));
    other.setEnds(ends);
    return other;
}

bool leadsThrough(Maze blocks, const Source &source)
{
    Notes notes;
    takeListedEnds(blocks, source, notes);
    if (blocks.ends() == Ends() && notes.empty())
        blocks.setEnds({0, {blocks.grid().cellCount() - 1}});
    return joinsItsEnds(blocks);
}

} // namespace

bool mayBeInsideOut(const Maze &blocks, const Source &source)
{
    constexpr std::size_t mostGoals = 4;
    if (blocks.ends().goals.size() > mostGoals || hasWallAround(blocks)
        || leadsThrough(blocks, source))
        return false;
    const Maze other = insideOut(blocks);
    return leadsThrough(other, source)
           || (blocks.ends() != Ends() && Pieces(blocks).count() > 2
               && likenessOf(other) > 3 * likenessOf(blocks));
}

} // namespace mazewright
