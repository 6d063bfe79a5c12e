// Walks with no map, trying its moves in an order set by the goal's bearing, and avoiding its own
// trail. With no move left it marks the cell as a black hole and steps back. Once it has backed out
// entirely it clears its marks and tries again with the priorities shuffled. On arrival it clears
// the marks and trims the detours from its path. At most two steps per cell in each try.
//
// The maze may change between any two steps, so no passage is trusted for longer than one.

#include "base/random.h"
#include "solvers/solver.h"

#include <array>
#include <numeric>

namespace mazewright {
namespace {

template <class Adjacency>
class Explorer
{
public:
    explicit Explorer(Searcher<Adjacency> &search)
        : m_search(search)
        , m_board(search.board)
        , m_random(search.context().seed)
        , m_goal(search.location(search.nearestGoal()))
        , m_trail(withRoomFor<CellId>(search.cellCount()))
        , m_blackHoles(withRoomFor<CellId>(search.cellCount()))
    {
        std::iota(m_priorities.begin(), m_priorities.end(), 0);
    }

    CellId cell() const { return m_trail.back(); }

    void setOut()
    {
        m_board.count(Counter::Tries);
        advanceTo(m_search.start());
    }

    /// Makes one move, onward or back. False if it can do neither, which ends the try.
    bool move()
    {
        const CellId here = cell();
        if (const std::optional<Side> side = chooseMove()) {
            advanceTo(m_search.neighbour(here, *side));
            return true;
        }
        m_board.setMark(here, Mark::BlackHole);
        m_board.count(Counter::BlackHoles);
        m_board.setDeed(Deed::Retreat);
        m_blackHoles.push_back(here);
        m_trail.pop_back();
        if (m_trail.empty() || !hasPassage(here, cell()))
            return false;
        showPosition();
        return true;
    }

    /// Succeeds with the shortest way from the start to the explorer that keeps to the cells of its
    /// trail, unless a new wall has cut the trail.
    Steps trimTrail()
    {
        WayBack wayBack(m_search.cellCount());
        for (std::deque<CellId> flood(1, cell()); !flood.empty(); flood.pop_front()) {
            const CellId from = flood.front();
            if (from == m_search.start()) {
                m_search.succeed(withRoomFor<CellId>(m_trail.size()));
                co_await m_search.extendPathFrom(from, wayBack);
                co_return;
            }
            for (const Side side : m_search.maze().passages(from)) {
                const CellId next = m_search.neighbour(from, side);
                if (m_board.mark(next) == Mark::Trail && next != cell()
                    && wayBack[next].isEmpty()) {
                    wayBack[next] = SideSet::of(m_search.backSide(from, side));
                    flood.push_back(next);
                }
            }
            co_await m_board.work();
        }
    }

    Steps clearMarks()
    {
        co_await unmark(m_trail);
        co_await unmark(m_blackHoles);
        m_board.setCounter(Counter::BlackHoles, 0);
    }

    void shufflePriorities() { m_random.shuffle(m_priorities); }

private:
    Steps unmark(std::vector<CellId> &cells)
    {
        for (; !cells.empty(); cells.pop_back()) {
            m_board.setMark(cells.back(), Mark::None);
            m_board.setReading(cells.back(), {});
            co_await m_board.work();
        }
    }

    void advanceTo(CellId next)
    {
        m_board.setMark(next, Mark::Trail);
        m_board.setReading(next, readingAfter(m_trail));
        m_board.setDeed(Deed::Advance);
        m_trail.push_back(next);
        showPosition();
    }

    void showPosition()
    {
        m_board.setCurrent(cell());
        m_board.setCounter(Counter::TrailLength, m_trail.size() - 1);
    }

    bool hasPassage(CellId from, CellId to) const
    {
        const std::optional<Side> side = m_search.maze().grid().sideTowards(from, to);
        return side && m_search.maze().passages(from).has(*side);
    }

    std::optional<Side> chooseMove() const
    {
        SideSet moves;
        for (const Side side : m_search.maze().passages(cell()))
            moves.set(side, m_board.mark(m_search.neighbour(cell(), side)) == Mark::None);
        if (moves.isEmpty())
            return std::nullopt;

        Side best = moves.at(0);
        for (const Side side : moves - SideSet::of(best)) {
            if (m_priorities[placeByBearing(side)] < m_priorities[placeByBearing(best)])
                best = side;
        }
        return best;
    }

    /// A side's place in the order that the goal's bearing sets, from 0. Across counts for more
    /// than up or down, so a goal to the north-east gives right, up, down, left.
    int placeByBearing(Side side) const
    {
        const auto sign = [](double value) { return double(int(value > 0) - int(value < 0)); };
        const Point offset = m_goal - m_search.location(cell());
        const Point pull{2 * sign(offset.x), sign(offset.y)};
        const auto order = [&](Side any) {
            return std::pair(-dot(m_search.direction(cell(), any), pull), any);
        };

        int place = 0;
        for (const Side other : m_search.maze().grid().innerSides(cell()))
            place += int(order(other) < order(side));
        return place;
    }

    Searcher<Adjacency> &m_search;
    Board &m_board;
    Random m_random;
    Point m_goal;
    /// For each place in the order of the bearing, when that move is tried.
    std::array<int, MaxSides> m_priorities{};
    // A cell is in at most one of these, once, so memory is bounded however long it tries.
    std::vector<CellId> m_trail;
    std::vector<CellId> m_blackHoles;
};

template <class Adjacency>
Steps explore(Searcher<Adjacency> search, int tries)
{
    Explorer explorer(search);
    for (int triesLeft = tries; triesLeft > 0; triesLeft -= int(!search.context().watched)) {
        explorer.setOut();
        bool canMove = true;
        while (canMove && !search.isGoal(explorer.cell())) {
            canMove = explorer.move();
            co_await search.board.step();
        }

        if (canMove)
            co_await explorer.trimTrail();
        co_await explorer.clearMarks();
        if (search.context().solution.isFound())
            co_return;
        explorer.shufflePriorities();
    }
    search.giveUp(Text::tr("it backed out to the start on every try (%1 in all)").arg(tries));
}

} // namespace

Solver explorerSolver()
{
    return {
        .id = "explorer",
        .name = Text::tr("Explorer"),
        .explanation =
            {
                .idea = Text::tr("Walks with no map, towards the goal where it can and never onto "
                                 "its own trail. A cell with no way on becomes a black hole. If it "
                                 "backs out entirely, it starts afresh with shuffled priorities."),
                .bias = Text::tr("Prefers the goal's direction: across first, then up or down."),
                .cost = Text::tr("At most two moves per cell in each try."),
                .guarantees = Text::tr(
                    "Reaches any goal that can be reached, but never concludes that there is no "
                    "way. In the editor it keeps trying, and notices a wall that you open."),
                .ties = Text::tr("the goal's bearing decides, and then the first side clockwise"),
                .pseudocode =
                    {
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("move towards the goal, onto an unmarked cell"),
                         Deed::Advance},
                        {1, Text::tr("if there is none, leave a black hole and go back"),
                         Deed::Retreat},
                        {1, Text::tr("back at the start, shuffle and try again")},
                    },
            },
        .live = true,
        .options =
            {
                {"tries", Text::tr("Tries when nobody is watching"), Option::Range{1, 1000, 3}},
            },
        .counters = {Counter::Tries, Counter::BlackHoles, Counter::TrailLength},
        .marks = {Mark::Trail, Mark::BlackHole},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(
                    context, [&](auto search) { return explore(search, options.whole("tries")); });
            },
    };
}

} // namespace mazewright
