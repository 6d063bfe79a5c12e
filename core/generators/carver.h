#pragma once

#include "base/random.h"
#include "generators/flowfield.h"
#include "run/board.h"

#include <functional>

namespace mazewright {

/// What a run gives to its generator. Outlives the generator's coroutine.
struct GeneratorContext
{
    Board &board;
    Random &random;
    std::uint64_t seed;
    /// The maze starts with passages that must stay open, such as the crossings of a weave.
    bool hasFixedPassages;
    /// Null for a plain texture.
    const FlowField *flow = nullptr;
    /// The whole maze with its ends, as it would be if the run ended now. Takes linear time.
    std::function<Maze()> finishedMaze;
};

/// For each set of a square's sides, its members in turn. Twelve places share out evenly among up
/// to four, so the draw need not wait for the size of the set, which may be a cache miss away.
inline constexpr auto SquarePicks = [] {
    std::array<std::array<std::uint8_t, 12>, 16> table{};
    for (unsigned bits = 1; bits < table.size(); ++bits) {
        const SideSet sides(bits);
        for (int place = 0; place < std::ssize(table[bits]); ++place)
            table[bits][place] = std::uint8_t(sides.at(place % sides.size()));
    }
    return table;
}();

/// The first cell of the maze, from this one on, that has no mark; NoCell if there is none.
CellId firstUnmarkedCell(const Board &board, CellId from);

/// A generator's view of the maze that it is making, with the grid's adjacency inlined.
///
/// A mask can leave a grid in several pieces, and each needs a tree of its own. Cells that are
/// joined from the start count as one node: claim() takes them all at once.
template <class Adjacency>
class Carver
{
public:
    Carver(const GeneratorContext &context, Adjacency adjacency)
        : board(context.board)
        , random(context.random)
        , flow(context.flow)
        , m_adjacency(adjacency)
        , m_sides(context.board.maze().grid().innerSides().data())
        , m_hasFixedPassages(context.hasFixedPassages)
    {}

    Board &board;
    Random &random;
    const FlowField *flow;

    const Grid &grid() const { return board.maze().grid(); }
    /// The sides of a cell that may be opened.
    SideSet sides(CellId cell) const { return m_sides[cell]; }
    SideSet passages(CellId cell) const { return board.maze().passages(cell); }
    CellId neighbour(CellId cell, Side side) const { return m_adjacency.neighbour(cell, side); }
    Side backSide(CellId cell, Side side) const { return m_adjacency.backSide(cell, side); }

    /// Those of sides() behind which a cell has this mark.
    MAZEWRIGHT_INLINE SideSet sidesTo(CellId cell, Mark mark) const
    {
        return m_adjacency.sidesWhere(cell, sides(cell),
                                      [&](CellId next) { return board.mark(next) == mark; });
    }
    /// Those of sides() that name each wall of the grid once.
    SideSet ownSides(CellId cell) const
    {
        return sides(cell) & m_adjacency.sidesToLaterCells(cell);
    }

    /// Hints that the cell and its neighbours will be looked at soon.
    MAZEWRIGHT_INLINE void prefetchAround(CellId cell) const
    {
        prefetch(m_sides + cell);
        board.prefetchCell(cell);
        if constexpr (std::is_same_v<Adjacency, SquareAdjacency>) {
            const auto last = CellId(board.overlay().marks.size() - 1);
            board.prefetchCell(std::min(neighbour(cell, North), last));
            board.prefetchCell(std::min(neighbour(cell, South), last));
        }
    }

    /// One of these sides of the cell at random, as the texture has it. There must be one.
    MAZEWRIGHT_INLINE Side pick(CellId cell, SideSet choices)
    {
        if (flow) [[unlikely]]
            return flow->pick(cell, choices, random);
        if constexpr (std::is_same_v<Adjacency, SquareAdjacency>)
            return SquarePicks[choices.bits()][random.below(SquarePicks[0].size())];
        else
            return choices.at(int(random.below(choices.size())));
    }

    /// As fair as pick() among all sides. It draws first and checks after, so the processor can
    /// walk on while sides() is still a cache miss away.
    MAZEWRIGHT_INLINE Side pickAnySide(CellId cell)
    {
        if (flow) [[unlikely]]
            return flow->pick(cell, sides(cell), random);
        for (;;) {
            const auto side = Side(random.below(m_adjacency.sideCount(cell)));
            if (sides(cell).has(side)) [[likely]]
                return side;
        }
    }

    bool hasFixedPassages() const { return m_hasFixedPassages; }

    /// The first cell that is still unmarked, to start a tree from; NoCell if none is left.
    /// It never looks back, so a cell that it has passed must keep a mark.
    CellId nextRoot()
    {
        m_nextRoot = firstUnmarkedCell(board, m_nextRoot);
        return m_nextRoot;
    }

    /// Like nextRoot(), but anywhere, unless unmarked cells are too rare to hit by chance.
    CellId randomRoot()
    {
        for (int draw = 0; draw < 64; ++draw) {
            if (const CellId cell = random.below(grid().cellCount()); isUnmarked(cell))
                return cell;
        }
        return nextRoot();
    }

    /// Opens a shut wall and returns the cell behind it.
    MAZEWRIGHT_INLINE CellId carve(CellId cell, Side side)
    {
        const CellId next = neighbour(cell, side);
        board.flipWall({cell, side}, {next, backSide(cell, side)});
        return next;
    }

    /// Shuts an open wall.
    MAZEWRIGHT_INLINE void build(CellId cell, Side side) { carve(cell, side); }

    /// Takes a cell into the maze: gives it the mark, counts it as carved and passes it to `each`.
    /// So too every cell that was joined to it from the start. Claim a cell before carving into it.
    template <class Function>
    MAZEWRIGHT_INLINE void claim(CellId cell, Mark mark, Function each)
    {
        claimAlone(cell, mark, each);
        if (m_hasFixedPassages && !passages(cell).isEmpty()) [[unlikely]]
            claimJoined(cell, mark, each);
    }
    MAZEWRIGHT_INLINE void claim(CellId cell, Mark mark)
    {
        claim(cell, mark, [](CellId) {});
    }

private:
    bool isUnmarked(CellId cell) const
    {
        return board.mark(cell) == Mark::None && grid().contains(cell);
    }

    template <class Function>
    MAZEWRIGHT_INLINE void claimAlone(CellId cell, Mark mark, Function each)
    {
        board.setMark(cell, mark);
        board.count(Counter::Carved);
        each(cell);
    }

    template <class Function>
    void claimJoined(CellId first, Mark mark, Function each)
    {
        std::vector<CellId> pending{first};
        while (!pending.empty()) {
            const CellId cell = pending.back();
            pending.pop_back();
            for (const Side side : passages(cell)) {
                const CellId next = neighbour(cell, side);
                if (board.mark(next) != mark) {
                    claimAlone(next, mark, each);
                    pending.push_back(next);
                }
            }
        }
    }

    Adjacency m_adjacency;
    const SideSet *m_sides;
    bool m_hasFixedPassages;
    CellId m_nextRoot = 0;
};

/// Starts a generator's coroutine with the Carver that suits the maze's grid.
template <class Algorithm>
Steps withCarver(const GeneratorContext &context, Algorithm algorithm)
{
    return context.board.maze().grid().withAdjacency(
        [&](auto adjacency) { return algorithm(Carver(context, adjacency)); });
}

using SquareCarver = Carver<SquareAdjacency>;

/// The Carver for a generator that needs square cells.
inline SquareCarver squareCarver(const GeneratorContext &context)
{
    return {context, SquareAdjacency(context.board.maze().grid().columns())};
}

} // namespace mazewright
