#pragma once

#include "solvers/bestways.h"
#include "solvers/cellqueue.h"

namespace mazewright {

/// A cell's place in the queue of a best-first search.
struct Rank
{
    /// The least is taken first.
    double priority = 0;
    /// The cost to come, h, or negative if the search has no idea.
    double estimate = -1;
};

/// What a best-first search knows: its frontier, and the cheapest way found to each cell. Keeps the
/// board's marks and readings up to date. `Ranking` makes a Rank of a cell and its cost so far.
template <class Ranking>
class Frontier
{
public:
    static constexpr double Unreached = std::numeric_limits<double>::infinity();

    Frontier(const SolverContext &context, Ranking ranking, Mark frontierMark = Mark::Frontier,
             Mark visitedMark = Mark::Visited)
        : m_board(context.board)
        , m_ranking(std::move(ranking))
        , m_frontierMark(frontierMark)
        , m_visitedMark(visitedMark)
        , m_ways(context.borrow<BestWays>(m_board.maze().grid().cellCount()))
    {
        m_ways->forget();
        m_board.setDeed(Deed::Take);
    }

    /// The number of cells on the frontier.
    std::size_t size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// Only if it is not empty.
    double leastPriority()
    {
        dropLeftovers();
        return m_queue.leastPriority();
    }
    double distance(CellId cell) const
    {
        return m_ways->isNew(cell) ? Unreached : m_ways->distance(cell);
    }
    const WayBack &wayBack() const { return m_ways->wayBack(); }
    const BestWays &ways() const { return *m_ways; }

    /// Puts a cell on the frontier, unless it has been taken or is known at no greater distance.
    MAZEWRIGHT_INLINE bool offer(CellId reached, double distance, SideSet wayBack = {},
                                 CellId from = NoCell)
    {
        // For a new cell, looking at its distance would be a cache miss for nothing.
        if (!m_ways->isNew(reached) && !m_ways->isImprovedBy(reached, distance))
            return false;
        m_size += std::size_t(m_ways->isNew(reached));
        m_ways->reach(reached, distance, wayBack);
        const Rank rank = m_ranking(reached, distance);
        m_queue.push(rank.priority, reached);

        // A cell that two searches have reached shows the one that came first.
        const unsigned ownMarks = 1U << unsigned(Mark::None) | 1U << unsigned(m_frontierMark);
        if ((ownMarks >> unsigned(m_board.mark(reached)) & 1U) != 0) {
            m_board.setMark(reached, m_frontierMark);
            m_board.setReading(reached, {.distance = distance,
                                         .estimate = rank.estimate,
                                         .key = rank.priority,
                                         .parent = from});
        }
        return true;
    }

    /// Takes the best cell from the frontier, and makes it the current one.
    MAZEWRIGHT_INLINE CellId take()
    {
        dropLeftovers();
        const CellId cell = m_queue.pop();
        m_ways->take(cell);
        m_board.setCounter(Counter::Candidates, m_size--);
        if (m_board.mark(cell) == m_frontierMark)
            m_board.setMark(cell, m_visitedMark);
        m_board.setCurrent(cell);
        return cell;
    }

private:
    /// A cell that was offered twice is queued twice.
    MAZEWRIGHT_INLINE void dropLeftovers()
    {
        while (m_queue.size() > m_size && m_ways->isTaken(m_queue.top()))
            m_queue.pop();
    }

    Board &m_board;
    Ranking m_ranking;
    Mark m_frontierMark;
    Mark m_visitedMark;
    std::shared_ptr<BestWays> m_ways;
    CellQueue m_queue;
    std::size_t m_size = 0;
};

} // namespace mazewright
