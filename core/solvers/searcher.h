#pragma once

#include "run/board.h"
#include "solvers/solution.h"
#include "solvers/tablestore.h"

#include <any>

namespace mazewright {

struct Transcript;

/// What a run gives to its solver. Outlives the solver's coroutine.
/// The start is free, and there is at least one free goal.
struct SolverContext
{
    Board &board;
    /// The solver leaves its outcome, reason and path here. Untouched, it says "no path".
    Solution &solution;
    /// The free goals, in order of id.
    std::vector<CellId> goals;
    bool diagonal = false;
    /// Somebody is watching and may open a wall, so a solver that can keep trying should.
    bool watched = false;
    std::uint64_t seed = 0;
    /// What there is to replay, if the solver is a program.
    std::shared_ptr<const Transcript> transcript;
    /// Null unless tables are kept from one search to the next.
    TableStore *tables = nullptr;
    /// How often the maze has been replaced under the run.
    std::uint32_t edits = 0;
    /// For a solver that repairs: what it knows, from one start of its coroutine to the next.
    mutable std::any memory;

    /// A new table made of the argument, or one that is as an earlier search left it.
    template <class Table, class Argument>
    std::shared_ptr<Table> borrow(const Argument &argument) const
    {
        return tables ? tables->lend<Table>(argument) : std::make_shared<Table>(argument);
    }
};

/// For each cell, its side towards the place where a search began. No side for that place itself.
using WayBack = ZeroedArray<SideSet>;

/// For the cell that is about to join a path from the start.
MAZEWRIGHT_INLINE Reading readingAfter(const std::vector<CellId> &path)
{
    return {.distance = double(path.size()), .parent = path.empty() ? NoCell : path.back()};
}

/// A solver's view of the maze, with the grid's adjacency inlined.
template <class Adjacency>
class Searcher
{
public:
    Searcher(const SolverContext &context, Adjacency adjacency)
        : board(context.board)
        , m_context(context)
        , m_adjacency(adjacency)
        , m_firstGoal(context.goals.front())
        , m_lastGoal(context.goals.back())
        , m_diagonal(context.diagonal)
    {}

    Board &board;

    const SolverContext &context() const { return m_context; }
    const Maze &maze() const { return board.maze(); }
    CellId cellCount() const { return maze().grid().cellCount(); }
    CellId start() const { return maze().ends().start; }
    bool isGoal(CellId cell) const
    {
        return cell - m_firstGoal <= m_lastGoal - m_firstGoal
               && std::ranges::binary_search(m_context.goals, cell);
    }

    /// The goal that is nearest to the start in a straight line.
    CellId nearestGoal() const
    {
        return std::ranges::min(m_context.goals, {}, [this](CellId goal) {
            return distance(location(start()), location(goal));
        });
    }

    /// The moves out of a cell: its passages and, if they are allowed, its diagonals.
    MAZEWRIGHT_INLINE SideSet exits(CellId cell) const
    {
        const SideSet open = maze().passages(cell);
        return m_diagonal ? open | diagonals(cell, open) : open;
    }
    /// The exits of a cell, except the way back. Ask as the cell joins a frontier, not as it
    /// leaves: the lookup is often a cache miss, and only then does nothing have to wait for it.
    MAZEWRIGHT_INLINE SideSet onwardExits(CellId cell, SideSet wayBack) const
    {
        return exits(cell) - wayBack;
    }
    int sideCount(CellId cell) const { return m_adjacency.sideCount(cell); }
    CellId neighbour(CellId cell, Side side) const { return m_adjacency.neighbour(cell, side); }
    Side backSide(CellId cell, Side side) const { return m_adjacency.backSide(cell, side); }
    Point location(CellId cell) const { return m_adjacency.location(cell); }
    /// From a cell to the neighbour behind this side.
    Point direction(CellId cell, Side side) const
    {
        return location(neighbour(cell, side)) - location(cell);
    }
    double moveCost(CellId cell, Side side) const
    {
        return m_adjacency.moveLength(cell, side) * maze().cost(neighbour(cell, side));
    }

    void setFrontierSize(std::size_t size)
    {
        board.setCounter(Counter::Frontier, size);
        if (size > board.overlay().counter(Counter::PeakFrontier))
            board.setCounter(Counter::PeakFrontier, size);
    }
    /// `co_await search.step(size)` ends a step that leaves a frontier of this size.
    [[nodiscard]] MAZEWRIGHT_INLINE Checkpoint step(std::size_t frontierSize)
    {
        setFrontierSize(frontierSize);
        return board.step();
    }

    /// With room for any path. Not on large pages, which a short path would have to clear.
    std::vector<CellId> emptyPath() const
    {
        std::vector<CellId> path;
        path.reserve(cellCount());
        return path;
    }
    void succeed(std::vector<CellId> path)
    {
        m_context.solution.outcome = Outcome::Found;
        m_context.solution.path = std::move(path);
    }
    /// Succeeds with the path from the start to this cell, found by going back from it.
    Steps tracePathTo(CellId cell, const WayBack &toStart)
    {
        succeed(emptyPath());
        co_await extendPathFrom(cell, toStart);
        std::ranges::reverse(m_context.solution.path);
    }
    /// Adds the way from this cell to a goal. The path must end on the cell or beside it.
    Steps extendPathFrom(CellId cell, const WayBack &toGoal)
    {
        std::vector<CellId> &path = m_context.solution.path;
        if (path.empty() || path.back() != cell)
            path.push_back(cell);
        while (!toGoal[cell].isEmpty()) {
            cell = neighbour(cell, toGoal[cell].at(0));
            path.push_back(cell);
            co_await board.work();
        }
    }
    void giveUp(Text reason)
    {
        m_context.solution.outcome = Outcome::GaveUp;
        m_context.solution.reason = std::move(reason);
    }

    /// The diagonal moves out of a tile, whether or not they are allowed.
    SideSet diagonals(CellId cell) const { return diagonals(cell, maze().passages(cell)); }

private:
    MAZEWRIGHT_INLINE SideSet diagonals(CellId cell, SideSet open) const
    {
        return diagonalAfter(North, cell, open) | diagonalAfter(East, cell, open)
               | diagonalAfter(South, cell, open) | diagonalAfter(West, cell, open);
    }

    /// The diagonal clockwise of the side, if it has the tiles on both sides of it free, and the
    /// one that it leads to. A branch on the walls would often be mispredicted.
    MAZEWRIGHT_INLINE SideSet diagonalAfter(Side side, CellId cell, SideSet open) const
    {
        if constexpr (std::is_same_v<Adjacency, SquareAdjacency>) {
            const unsigned isOpen = open.bits() >> side & 1U;
            const CellId beside = cell + neighbour(0, side) * isOpen;
            const unsigned canTurn = (open & maze().passages(beside)).bits() >> (side + 1) % 4;
            return SideSet((isOpen & canTurn) << (SquareAdjacency::FirstDiagonal + side));
        } else {
            return {};
        }
    }

    const SolverContext &m_context;
    Adjacency m_adjacency;
    CellId m_firstGoal;
    CellId m_lastGoal;
    bool m_diagonal;
};

/// Starts a solver's coroutine with the Searcher that suits the maze's grid.
template <class Algorithm>
Steps withSearcher(const SolverContext &context, Algorithm algorithm)
{
    return context.board.maze().grid().withAdjacency(
        [&](auto adjacency) { return algorithm(Searcher(context, adjacency)); });
}

} // namespace mazewright
