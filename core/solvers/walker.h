#pragma once

#include "base/options.h"
#include "solvers/searcher.h"

namespace mazewright {

/// The hand that a walker keeps on the wall.
enum class Hand { Left, Right };

/// The option "hand".
inline Option handOption()
{
    return {"hand", Text::tr("Hand on the wall"),
            Option::Choices{
                {"right", Text::tr("Right")},
                {"left", Text::tr("Left")},
            }};
}

inline Hand chosenHand(const OptionValues &options)
{
    return options.choice("hand") == "left" ? Hand::Left : Hand::Right;
}

/// Somebody inside the maze who moves one cell at a time, and a record of the walk.
///
/// The way from the start, with every loop erased, is marked as the trail, and every other cell
/// that the walker has stood on as visited. The record is not the walker's memory: it serves only
/// to report the path, and to stop a walk that has been everywhere.
template <class Adjacency>
class Walker
{
public:
    /// Stands on the start. The searcher must outlive this.
    explicit Walker(Searcher<Adjacency> &search)
        : m_search(search)
        , m_trail(withRoomFor<CellId>(search.cellCount()))
    {
        enter(search.start());
    }

    CellId cell() const { return m_trail.back(); }
    /// The side by which the walker came into its cell. None before the first move.
    SideSet wayIn() const { return m_wayIn; }
    /// Shows the walker's estimate for its cell.
    void showEstimate(double estimate) const
    {
        const std::size_t moves = m_trail.size() - 1;
        m_search.board.setReading(cell(), {.distance = double(moves),
                                           .estimate = estimate,
                                           .parent = moves > 0 ? m_trail[moves - 1] : NoCell});
    }

    /// On a goal, or it has stood on every cell that can be reached, which proves there is no path.
    bool isDone() const { return m_unexploredPassages == 0 || m_search.isGoal(cell()); }

    /// The first passage past this side for somebody who feels along the wall with this hand.
    Side alongWall(Side from, Hand hand) const
    {
        const int sides = m_search.sideCount(cell());
        do {
            from = (from + (hand == Hand::Left ? 1 : sides - 1)) % sides;
        } while (!m_search.maze().passages(cell()).has(from));
        return from;
    }

    void move(Side side, Deed deed = Deed::Advance)
    {
        m_search.board.setDeed(deed);
        m_wayIn = SideSet::of(m_search.backSide(cell(), side));
        enter(m_search.neighbour(cell(), side));
    }

    /// Reports the trail as the path, if it ends on a goal. That is the end of the walker.
    void finish()
    {
        if (m_search.isGoal(cell()))
            m_search.succeed(std::move(m_trail));
    }

private:
    void enter(CellId next)
    {
        Board &board = m_search.board;
        if (board.mark(next) == Mark::None) {
            for (const Side side : m_search.maze().passages(next))
                m_unexploredPassages +=
                    board.mark(m_search.neighbour(next, side)) == Mark::None ? 1 : -1;
        }
        if (board.mark(next) == Mark::Trail) {
            for (; m_trail.back() != next; m_trail.pop_back())
                board.setMark(m_trail.back(), Mark::Visited);
        } else {
            board.setReading(next, readingAfter(m_trail));
            m_trail.push_back(next);
            board.setMark(next, Mark::Trail);
        }
        board.setCurrent(next);
        board.setCounter(Counter::TrailLength, m_trail.size() - 1);
    }

    Searcher<Adjacency> &m_search;
    std::vector<CellId> m_trail;
    SideSet m_wayIn;
    /// Those that lead from a marked cell to an unmarked one.
    std::int64_t m_unexploredPassages = 0;
};

} // namespace mazewright
