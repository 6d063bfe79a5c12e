#pragma once

#include "solvers/cellqueue.h"
#include "solvers/searcher.h"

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

    Frontier(Board &board, Ranking ranking, Mark frontierMark = Mark::Frontier,
             Mark visitedMark = Mark::Visited)
        : m_board(board)
        , m_ranking(std::move(ranking))
        , m_frontierMark(frontierMark)
        , m_visitedMark(visitedMark)
        , m_states(board.maze().grid().cellCount())
        , m_distances(board.maze().grid().cellCount())
        , m_wayBack(board.maze().grid().cellCount())
    {
        board.setDeed(Deed::Take);
    }

    /// The number of cells on the frontier.
    std::size_t size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// Only if it is not empty.
    double leastPriority() const { return m_queue.leastPriority(); }
    double distance(CellId cell) const
    {
        return m_states[cell] == State::New ? Unreached : m_distances[cell];
    }
    const WayBack &wayBack() const { return m_wayBack; }

    /// Puts a cell on the frontier, unless it has been taken or is known at no greater distance.
    MAZEWRIGHT_INLINE bool offer(CellId reached, double distance, SideSet wayBack = {},
                                 CellId from = NoCell)
    {
        if (m_states[reached] == State::New)
            ++m_size;
        else if (m_states[reached] == State::Taken || distance >= m_distances[reached])
            return false;
        m_states[reached] = State::Queued;
        m_distances[reached] = distance;
        m_wayBack[reached] = wayBack;
        const Rank rank = m_ranking(reached, distance);
        m_queue.push(rank.priority, reached);

        // A cell that two searches have reached shows the one that came first.
        if (m_board.mark(reached) == Mark::None || m_board.mark(reached) == m_frontierMark) {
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
        const CellId cell = m_queue.top();
        m_queue.pop();
        m_states[cell] = State::Taken;
        m_board.setCounter(Counter::Candidates, m_size--);
        // A cell that was offered twice is queued twice. No such leftover may stay on top.
        while (m_queue.size() > m_size && m_states[m_queue.top()] == State::Taken)
            m_queue.pop();

        if (m_board.mark(cell) == m_frontierMark)
            m_board.setMark(cell, m_visitedMark);
        m_board.setCurrent(cell);
        return cell;
    }

private:
    enum class State : std::uint8_t { New, Queued, Taken };

    Board &m_board;
    Ranking m_ranking;
    Mark m_frontierMark;
    Mark m_visitedMark;
    ZeroedArray<State> m_states;
    ZeroedArray<double> m_distances;
    WayBack m_wayBack;
    CellQueue m_queue;
    std::size_t m_size = 0;
};

} // namespace mazewright
