#include "solvers/estimate.h"
#include "solvers/solver.h"

#include <limits>
#include <memory>
#include <set>

namespace mazewright {

// D* Lite, after Koenig and Likhachev: A* from the goals to the start that keeps what it has
// learnt. Each cell has its cost to a goal, g, and the cost that its neighbours now promise, rhs.
// Only cells where the two differ wait on the heap, so after an edit it expands only those whose
// cost has changed and matters. One step per cell expanded.

namespace {

template <class Adjacency>
class RepairedPlan
{
public:
    explicit RepairedPlan(const Searcher<Adjacency> &search)
        : m_search(search)
        , m_board(search.board)
        , m_known(search.maze())
        , m_toStart(estimateToStart())
        , m_nodes(search.cellCount())
    {
        for (const CellId goal : search.context().goals)
            update(goal);
    }

    std::size_t waiting() const { return m_heap.size(); }
    bool isOutOfDate() const { return m_edits != m_search.context().edits; }
    bool hasWay() { return node(m_search.start()).g != Unreached; }

    /// Takes in the edits, and queues the cells whose moves they have changed.
    Steps catchUp()
    {
        m_edits = m_search.context().edits;
        m_board.setCounter(Counter::SinceEdit, 0);
        for (; !m_expanded.empty(); m_expanded.pop_back()) {
            if (m_board.mark(m_expanded.back()) == Mark::Visited)
                m_board.setMark(m_expanded.back(), Mark::Kept);
            co_await m_board.work();
        }

        // When the start moves, no key can fall by more than that. Adding it to all keys from now
        // on leaves the old ones as lower bounds.
        const Maze &maze = m_search.maze();
        m_keyOffset += m_toStart.from(m_search.location(m_search.start()));
        m_toStart = estimateToStart();

        for (CellId cell = 0; cell < m_search.cellCount(); ++cell) {
            if (maze.passages(cell) != m_known.passages(cell)
                || maze.cost(cell) != m_known.cost(cell)
                || maze.isSolid(cell) != m_known.isSolid(cell)) {
                update(cell);
                for (const Side side : maze.grid().innerSides(cell) | m_search.exits(cell))
                    update(m_search.neighbour(cell, side));
            }
            co_await m_board.work();
        }
        m_known = maze;
    }

    /// Whether a cell that waits could still change the start's cost.
    bool needsWork()
    {
        // Sums of diagonals differ in their last bits, and a tie must not be missed for that.
        constexpr double slack = 1e-7;
        const Node &start = node(m_search.start());
        return !m_heap.empty()
               && (start.g != start.rhs
                   || m_heap.begin()->key <= entryFor(m_search.start()).key + slack);
    }

    /// Expands the first cell. False if that only had an old key, and was put back.
    bool expandFirst()
    {
        const CellId cell = m_heap.begin()->cell;
        if (m_heap.begin()->key < entryFor(cell).key) {
            update(cell);
            return false;
        }

        Node &taken = node(cell);
        const bool hasFallen = taken.g > taken.rhs;
        m_board.setCounter(Counter::Candidates, m_heap.size());
        m_board.setDeed(hasFallen ? Deed::Take : Deed::Raise);
        m_board.count(Counter::SinceEdit);
        m_board.setCurrent(cell);
        m_expanded.push_back(cell);
        taken.g = hasFallen ? taken.rhs : Unreached;
        update(cell);
        for (const Side side : m_search.exits(cell))
            update(m_search.neighbour(cell, side));
        return true;
    }

    Steps tracePath()
    {
        std::vector<CellId> path = withRoomFor<CellId>(m_search.cellCount());
        path.push_back(m_search.start());
        while (!m_search.isGoal(path.back())) {
            path.push_back(bestMove(path.back()).next);
            co_await m_board.work(4);
        }
        m_search.succeed(std::move(path));
    }

private:
    static constexpr double Unreached = std::numeric_limits<double>::infinity();

    struct Entry
    {
        double key;
        double cost;
        /// Falls, so that of equals the newest comes first.
        std::uint32_t age;
        CellId cell;

        auto operator<=>(const Entry &) const = default;
    };
    struct Node
    {
        double g;
        double rhs;
        /// Its place on the heap, if it waits.
        Entry entry;
        bool isMet;
        bool waits;
    };
    struct Move
    {
        double cost = Unreached;
        CellId next = NoCell;
    };

    Estimate estimateToStart() const
    {
        return {m_search.maze().grid(), {m_search.start()}, admissibleMetric(m_search.context())};
    }

    Node &node(CellId cell)
    {
        Node &found = m_nodes[cell];
        if (!std::exchange(found.isMet, true))
            found.g = found.rhs = Unreached;
        return found;
    }

    Entry entryFor(CellId cell)
    {
        const double cost = std::min(node(cell).g, node(cell).rhs);
        return {cost + m_toStart.from(m_search.location(cell)) + m_keyOffset, cost, m_age, cell};
    }

    Move bestMove(CellId cell)
    {
        Move best;
        for (const Side side : m_search.exits(cell)) {
            const CellId next = m_search.neighbour(cell, side);
            if (const double cost = m_search.moveCost(cell, side) + node(next).g; cost < best.cost)
                best = {cost, next};
        }
        return best;
    }

    /// Works out the cell's rhs, and puts it on the heap or takes it off.
    void update(CellId cell)
    {
        const Move move = m_search.isGoal(cell) ? Move{0} : bestMove(cell);
        Node &updated = node(cell);
        updated.rhs = move.cost;
        --m_age;
        const Entry entry = entryFor(cell);
        const bool waited = std::exchange(updated.waits, updated.g != updated.rhs);
        if (waited)
            m_heap.erase(updated.entry);
        if (updated.waits)
            m_heap.insert(updated.entry = entry);

        const bool isShown = entry.cost != Unreached && !m_search.maze().isSolid(cell);
        if (!isShown)
            m_board.setMark(cell, Mark::None);
        else if (updated.waits)
            m_board.setMark(cell, Mark::Frontier);
        else if (waited)
            m_board.setMark(cell, m_board.overlay().current == cell ? Mark::Visited : Mark::Kept);
        m_board.setReading(cell, isShown
                                     ? Reading{entry.cost, m_toStart.from(m_search.location(cell)),
                                               entry.key, entry.cost, move.next}
                                     : Reading());
    }

    Searcher<Adjacency> m_search;
    Board &m_board;
    /// The maze that the costs are of.
    Maze m_known;
    std::uint32_t m_edits = m_search.context().edits;
    Estimate m_toStart;
    double m_keyOffset = 0;
    ZeroedArray<Node> m_nodes;
    std::set<Entry> m_heap;
    std::uint32_t m_age = 0;
    /// Since the last edit.
    std::vector<CellId> m_expanded;
};

template <class Adjacency>
Steps planAndRepair(Searcher<Adjacency> search)
{
    using Plan = std::shared_ptr<RepairedPlan<Adjacency>>;
    std::any &memory = search.context().memory;
    if (!memory.has_value())
        memory = std::make_shared<RepairedPlan<Adjacency>>(search);
    const Plan plan = std::any_cast<Plan>(memory);

    for (;;) {
        if (plan->isOutOfDate())
            co_await plan->catchUp();
        if (!plan->needsWork())
            break;
        if (plan->expandFirst())
            co_await search.step(plan->waiting());
        else
            co_await search.board.work(4);
    }
    search.setFrontierSize(plan->waiting());
    if (plan->hasWay())
        co_await plan->tracePath();
}

} // namespace

Solver dStarLiteSolver()
{
    return {
        .id = "dstar-lite",
        .name = Text::tr("D* Lite"),
        .explanation =
            {
                .idea = Text::tr("Searches from the goal to the start, and keeps what it has "
                                 "learnt. Edit a wall or move the start, and it repairs its plan."),
                .bias = Text::tr("Leans towards the start. Its g is the cost to the goal."),
                .cost = Text::tr("At first about as many cells as A*. After an edit, only those "
                                 "whose cost has changed."),
                .guarantees = Text::tr("Finds a cheapest path, if there is one."),
                .ties = Text::tr("ties go to the smaller g, and then to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the goals on the heap")},
                        {0, Text::tr("while a waiting cell could change the start's g:")},
                        {1, Text::tr("take the cell with the least f = g + h")},
                        {1, Text::tr("if its cost has fallen, accept that as its g"), Deed::Take},
                        {1, Text::tr("if its cost has risen, forget its g"), Deed::Raise},
                        {1, Text::tr("queue each neighbour whose g no longer fits")},
                        {0, Text::tr("after an edit, queue the cells beside it and go on")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .repairs = true,
        .holder = Solver::Holder::Heap,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context, [](auto search) { return planAndRepair(search); });
            },
    };
}

} // namespace mazewright
