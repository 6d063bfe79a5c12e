#pragma once

#include "board.h"
#include "random.h"

namespace mazewright {

/// What a run gives to its generator. Outlives the generator's coroutine.
struct Site
{
    Board &board;
    Random &random;
    std::uint64_t seed;
    /// The maze starts with passages that must stay open, such as the crossings of a weave.
    bool hasFixedPassages;
};

/// A generator's view of the maze that it is making, with the grid's adjacency inlined.
///
/// A mask can leave a grid in several pieces, and each needs a tree of its own. Cells that are
/// joined from the start count as one node: claim() takes them all at once.
template <class Adjacency>
class Carver
{
public:
    Carver(const Site &site, Adjacency adjacency)
        : board(site.board)
        , random(site.random)
        , m_adjacency(adjacency)
        , m_sides(site.board.maze().grid().innerSides().data())
        , m_hasFixedPassages(site.hasFixedPassages)
    {}

    Board &board;
    Random &random;

    const Grid &grid() const { return board.maze().grid(); }
    /// The sides of a cell that may be opened.
    SideSet sides(CellId cell) const { return m_sides[cell]; }
    SideSet passages(CellId cell) const { return board.maze().passages(cell); }
    CellId neighbour(CellId cell, Side side) const { return m_adjacency.neighbour(cell, side); }
    Side backSide(CellId cell, Side side) const { return m_adjacency.backSide(cell, side); }

    /// Those of sides() behind which a cell has this mark.
    SideSet sidesTo(CellId cell, Mark mark) const
    {
        unsigned bits = 0;
        for (const Side side : sides(cell))
            bits |= unsigned(board.mark(neighbour(cell, side)) == mark) << side;
        return SideSet(bits);
    }

    /// One of the sides at random. There must be one.
    Side pick(SideSet choices) { return choices.at(int(random.below(choices.size()))); }

    /// Opens a shut wall and returns the cell behind it.
    CellId carve(CellId cell, Side side)
    {
        const CellId next = neighbour(cell, side);
        board.flipWall({cell, side}, {next, backSide(cell, side)});
        return next;
    }

    /// Shuts an open wall.
    void build(CellId cell, Side side) { carve(cell, side); }

    /// Takes a cell into the maze: gives it the mark, counts it as carved and passes it to `each`.
    /// So too every cell that was joined to it from the start. Claim a cell before carving into it.
    template <class Function>
    void claim(CellId cell, Mark mark, Function each)
    {
        take(cell, mark, each);
        if (m_hasFixedPassages && !passages(cell).isEmpty()) [[unlikely]]
            claimJoined(cell, mark, each);
    }
    void claim(CellId cell, Mark mark)
    {
        claim(cell, mark, [](CellId) {});
    }

private:
    template <class Function>
    void take(CellId cell, Mark mark, Function &each)
    {
        board.setMark(cell, mark);
        board.count(Counter::Carved);
        each(cell);
    }

    template <class Function>
    void claimJoined(CellId first, Mark mark, Function &each)
    {
        std::vector<CellId> pending{first};
        while (!pending.empty()) {
            const CellId cell = pending.back();
            pending.pop_back();
            for (const Side side : passages(cell)) {
                const CellId next = neighbour(cell, side);
                if (board.mark(next) != mark) {
                    take(next, mark, each);
                    pending.push_back(next);
                }
            }
        }
    }

    Adjacency m_adjacency;
    const SideSet *m_sides;
    bool m_hasFixedPassages;
};

/// Starts a generator's coroutine with the Carver that suits the site's grid.
template <class Algorithm>
Steps withCarver(const Site &site, Algorithm algorithm)
{
    return site.board.maze().grid().withAdjacency(
        [&](auto adjacency) { return algorithm(Carver(site, adjacency)); });
}

} // namespace mazewright
