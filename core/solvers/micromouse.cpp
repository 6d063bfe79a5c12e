// The flood fill of maze-running robots. The mouse assumes that every wall that it has not seen is
// open, and follows a shortest route on that map. It learns the walls of each cell that it stands
// on, and floods again when one blocks its route. One step per move.
//
// Flooding the whole map each time would cost the square of its size. So the flood numbers are kept
// as lower bounds, and a new flood is an A* search that they guide, which ends on meeting the rest
// of the old route and raises the numbers that it passed (known as Path-Adaptive A*).

#include "run/longlists.h"
#include "solvers/solver.h"
#include "solvers/walker.h"

#include <array>

namespace mazewright {
namespace {

/// What the mouse believes about the maze, and its route to a goal.
template <class Adjacency>
class MouseMap
{
public:
    explicit MouseMap(const Searcher<Adjacency> &search)
        : m_search(search)
        , m_open(withRoomFor<SideSet>(search.cellCount()))
        , m_route(withRoomFor<Wall>(search.cellCount()))
        , m_wayBack(search.cellCount())
        , m_reached(withRoomFor<CellId>(search.cellCount()))
    {}

    /// The first flood, which must come before all else.
    Steps floodFromGoals()
    {
        for (const SideSet sides : m_search.maze().grid().innerSides()) {
            m_open.push_back(sides);
            co_await m_search.board.work();
        }
        co_await fillList(m_search.board, m_toGoal, m_search.cellCount(), Unknown);
        co_await fillList(m_search.board, m_fromMouse, m_search.cellCount(), Unknown);
        std::deque<CellId> flood(m_search.context().goals.begin(), m_search.context().goals.end());
        for (const CellId goal : flood)
            m_toGoal[goal] = 0;
        for (; !flood.empty(); flood.pop_front()) {
            const CellId cell = flood.front();
            for (const Side side : m_open[cell]) {
                if (const CellId next = m_search.neighbour(cell, side); m_toGoal[next] == Unknown) {
                    m_toGoal[next] = m_toGoal[cell] + 1;
                    flood.push_back(next);
                }
            }
            co_await m_search.board.work(FloodWork);
        }
    }

    /// The cell's flood number: it is at least this many moves from a goal.
    std::uint32_t toGoal(CellId cell) const { return m_toGoal[cell]; }

    void learnWallsOf(CellId cell)
    {
        for (const Side side : m_open[cell] - m_search.maze().passages(cell)) {
            // To see one side of a block is to know all of them.
            const CellId next = m_search.neighbour(cell, side);
            const SideSet seen = SideSet::of(m_search.backSide(cell, side));
            for (const Side back : m_search.maze().isSolid(next) ? m_open[next] : seen) {
                m_open[next].set(back, false);
                m_open[m_search.neighbour(next, back)].set(m_search.backSide(next, back), false);
            }
        }
    }

    /// Whether there is a route, and no known wall blocks its next move.
    bool canMove() const
    {
        return !m_route.empty() && m_open[m_route.back().cell].has(m_route.back().side);
    }

    Side takeMove()
    {
        const Side side = m_route.back().side;
        m_route.pop_back();
        return side;
    }

    /// Mends the route from this cell, which is no goal. Leaves none if even the hopeful map has
    /// none.
    ///
    /// Searches until it meets a goal or the old route, and joins the new moves to the rest of that
    /// route. The worry is a raised number that is too high, which would hide a shortest route from
    /// later floods. But if the best route has `length` moves, a cell that lies g moves from the
    /// mouse is at least length - g from a goal, or there would be a better one through it. Walls
    /// are only ever added to the map, so that stays true.
    Steps floodAgain(CellId mouse)
    {
        if (!m_route.empty())
            m_route.pop_back();
        CellId end = NoCell;
        if (m_toGoal[mouse] != Unknown)
            co_await searchFrom(mouse, end);
        if (end == NoCell) {
            m_route.clear();
            co_return;
        }

        m_route.resize(m_toGoal[end]);
        for (CellId cell = end; cell != mouse; cell = m_route.back().cell) {
            const Side back = m_wayBack[cell].at(0);
            m_route.push_back({m_search.neighbour(cell, back), m_search.backSide(cell, back)});
            co_await m_search.board.work();
        }
        const auto length = std::uint32_t(m_route.size());
        for (const CellId cell : m_reached) {
            if (m_fromMouse[cell] < length)
                m_toGoal[cell] = std::max(m_toGoal[cell], length - m_fromMouse[cell]);
            m_fromMouse[cell] = Unknown;
            co_await m_search.board.work();
        }
    }

private:
    static constexpr std::uint32_t Unknown = std::numeric_limits<std::uint32_t>::max();
    /// Flooding a cell reads several tables in three rows, and mostly waits for memory.
    static constexpr int FloodWork = 8;

    bool isGoalOrOnRoute(CellId cell) const
    {
        const std::uint32_t moves = m_toGoal[cell];
        return moves == 0 || (moves <= m_route.size() && m_route[moves - 1].cell == cell);
    }

    /// Sets `end` to where a shortest route from the mouse meets a goal or the old route, if any.
    /// A move adds 0, 1 or 2 to a cell's total, so three stacks, used in rotation, are the queue.
    Steps searchFrom(CellId mouse, CellId &end)
    {
        for (std::vector<CellId> &stack : m_stacks)
            stack.clear();
        m_reached.clear();
        reach(mouse, 0);
        for (std::uint32_t total = m_toGoal[mouse];
             !std::ranges::all_of(m_stacks, [](const auto &stack) { return stack.empty(); });
             ++total) {
            for (std::vector<CellId> &stack = m_stacks[total % 3]; !stack.empty();) {
                const CellId cell = stack.back();
                stack.pop_back();
                if (isGoalOrOnRoute(cell)) {
                    end = cell;
                    co_return;
                }
                spreadFrom(cell);
                co_await m_search.board.work(FloodWork);
            }
        }
    }

    void spreadFrom(CellId cell)
    {
        for (const Side side : m_open[cell]) {
            const CellId next = m_search.neighbour(cell, side);
            if (m_fromMouse[cell] + 1 < m_fromMouse[next]) {
                reach(next, m_fromMouse[cell] + 1);
                m_wayBack[next] = SideSet::of(m_search.backSide(cell, side));
            }
        }
    }

    void reach(CellId cell, std::uint32_t moves)
    {
        if (std::exchange(m_fromMouse[cell], moves) == Unknown)
            m_reached.push_back(cell);
        m_stacks[(moves + m_toGoal[cell]) % 3].push_back(cell);
    }

    const Searcher<Adjacency> &m_search;
    /// The sides that are open for all that the mouse knows.
    std::vector<SideSet> m_open;
    /// Exact on the route. Neighbours on the map differ by at most one.
    std::vector<std::uint32_t> m_toGoal;
    /// The moves to come, the last one first, so that a cell's flood number gives its place.
    std::vector<Wall> m_route;

    // Used within one flood, and kept only for their storage.
    std::vector<std::uint32_t> m_fromMouse;
    WayBack m_wayBack;
    std::vector<CellId> m_reached;
    std::array<std::vector<CellId>, 3> m_stacks;
};

template <class Adjacency>
Steps runAndLearn(Searcher<Adjacency> search)
{
    Walker walker(search);
    MouseMap map(search);
    co_await map.floodFromGoals();
    while (!walker.isDone()) {
        const CellId cell = walker.cell();
        map.learnWallsOf(cell);
        const bool isBlocked = !map.canMove();
        if (isBlocked)
            co_await map.floodAgain(cell);
        if (!map.canMove())
            co_return;
        walker.showEstimate(map.toGoal(cell));
        walker.move(map.takeMove(), isBlocked ? Deed::Replan : Deed::Advance);
        walker.showEstimate(map.toGoal(walker.cell()));
        co_await search.board.step();
    }
    walker.finish();
}

} // namespace

Solver micromouseSolver()
{
    return {
        .id = "micromouse",
        .name = Text::tr("Micromouse"),
        .explanation =
            {
                .idea = Text::tr(
                    "Assumes that every wall that it has not seen is open, and runs the shortest "
                    "route on that map. When a wall blocks the route, it floods the map again."),
                .bias = Text::tr("Hopeful: it tries whatever might be a short cut."),
                .cost = Text::tr(
                    "One step per move, and a partial flood for each wall that surprises it."),
                .guarantees = Text::tr(
                    "Finds a path if there is one. A first run is not always the shortest."),
                .ties = Text::tr(
                    "it keeps its route while it can; in a new flood, ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("flood a map without walls from the goals")},
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("add this cell's walls to the map")},
                        {1, Text::tr("if they block the route, flood again and move"),
                         Deed::Replan},
                        {1, Text::tr("otherwise make the next move of the route"), Deed::Advance},
                    },
            },
        .complete = true,
        .learnsWalls = true,
        .counters = {Counter::TrailLength},
        .marks = {Mark::Trail, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context, [](auto search) { return runAndLearn(search); });
            },
    };
}

} // namespace mazewright
