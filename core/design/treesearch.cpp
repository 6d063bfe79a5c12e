#include "design/treesearch.h"

#include <queue>

namespace mazewright {
namespace {

struct Offer
{
    /// How many cells in a row that are not wanted lead up to and include this one.
    std::uint32_t detour;
    std::uint32_t rankAndTieBreak;
    Wall move;

    auto operator<=>(const Offer &) const = default;
};

} // namespace

// Prim's algorithm, in which a move costs the number of unwanted cells in a row that lead up to it.
// So the tree takes all the wanted cells that it touches before it crosses a gap, and crosses the
// narrowest first.
//
// That also leaves branches that reach nothing wanted. A move comes after the one that it grows
// from, so one pass backwards finds the moves that are needed.
std::vector<Wall> TreeSearch::from(const std::vector<CellId> &roots, Random &random,
                                   const Progress &progress) const
{
    Mask taken(grid.cellCount());
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto offerAround = [&](CellId cell, std::uint32_t detour) {
        for (const Side side : grid.innerSides(cell)) {
            if (const CellId next = grid.neighbour({cell, side}); !taken[next]) {
                offers.push({wanted[next] ? 0 : detour + 1,
                             std::uint32_t(rankOf(next)) << 30 | random.below(1U << 30),
                             {cell, side}});
            }
        }
    };
    std::ptrdiff_t wantedLeft = std::count(wanted.begin(), wanted.end(), true);
    const auto take = [&](CellId cell) {
        wantedLeft -= int(wanted[cell] && !taken[cell]);
        taken[cell] = true;
    };
    std::ranges::for_each(roots, take);
    for (const CellId root : roots)
        offerAround(root, 0);

    std::vector<Wall> moves;
    while (wantedLeft > 0 && !offers.empty()) {
        progress.checkpoint();
        const Offer offer = offers.top();
        offers.pop();
        if (const CellId next = grid.neighbour(offer.move);
            !taken[next] && allows(offer.move, taken)) {
            take(next);
            moves.push_back(offer.move);
            offerAround(next, offer.detour);
        }
    }

    Mask isNeeded = wanted;
    for (std::size_t index = moves.size(); index-- > 0;) {
        if (isNeeded[grid.neighbour(moves[index])])
            isNeeded[moves[index].cell] = true;
    }
    std::erase_if(moves, [&](Wall move) { return !isNeeded[grid.neighbour(move)]; });
    return moves;
}

} // namespace mazewright
