#include "solvers/estimate.h"
#include "solvers/solver.h"

#include <cmath>
#include <limits>

namespace mazewright {

// Iterative deepening A*: a depth-first search that turns back where g + h passes a bound, and
// starts again with the least sum that passed it. It remembers only its path, so it meets cells
// over and over, and with loops exponentially often. One step for each cell that it enters.

namespace {

template <class Adjacency>
class Deepener
{
public:
    Deepener(Searcher<Adjacency> &search, Metric metric)
        : m_search(search)
        , m_board(search.board)
        , m_estimate(search.maze().grid(), search.context().goals, metric)
    {}

    const std::vector<CellId> &path() const { return m_path; }

    /// Enters the start, with a greater bound.
    void startRound()
    {
        m_bound = std::max(std::exchange(m_nextBound, Unbounded), estimateOf(m_search.start()));
        m_board.count(Counter::Tries);
        m_board.setCounter(Counter::Bound, std::size_t(std::lround(100 * m_bound)));
        m_board.setDeed(Deed::Deepen);
        enter(m_search.start(), 0);
    }

    /// Enters the next neighbour within the bound. If there is none, backs up and gives false.
    bool advance()
    {
        const CellId cell = m_path.back();
        while (!m_forks.back().untried.isEmpty()) {
            const Side side = m_forks.back().untried.at(0);
            m_forks.back().untried.set(side, false);
            const CellId next = m_search.neighbour(cell, side);
            if (m_board.mark(next) == Mark::Stack)
                continue;
            const double distance = m_forks.back().distance + m_search.moveCost(cell, side);
            const double total = distance + estimateOf(next);
            if (total <= m_bound + 1e-9) {
                m_board.setDeed(Deed::Advance);
                enter(next, distance);
                return true;
            }
            m_nextBound = std::min(m_nextBound, total);
        }
        m_board.setMark(cell, Mark::Visited);
        m_path.pop_back();
        m_forks.pop_back();
        return false;
    }

    /// The marks of a round are only for show.
    Steps clearMarks()
    {
        for (; !m_marked.empty(); m_marked.pop_back()) {
            m_board.setMark(m_marked.back(), Mark::None);
            m_board.setReading(m_marked.back(), {});
            co_await m_board.work();
        }
    }
    /// False once a round has seen all that there is.
    bool canDeepen() const { return m_nextBound != Unbounded; }

private:
    static constexpr double Unbounded = std::numeric_limits<double>::infinity();

    struct Fork
    {
        double distance;
        SideSet untried;
    };

    double estimateOf(CellId cell) const { return m_estimate.from(m_search.location(cell)); }

    void enter(CellId cell, double distance)
    {
        if (m_board.mark(cell) == Mark::None)
            m_marked.push_back(cell);
        const double toCome = estimateOf(cell);
        m_board.setMark(cell, Mark::Stack);
        m_board.setCurrent(cell);
        m_board.setReading(cell, {.distance = distance,
                                  .estimate = toCome,
                                  .key = distance + toCome,
                                  .parent = readingAfter(m_path).parent});
        m_path.push_back(cell);
        m_forks.push_back({distance, m_search.exits(cell)});
    }

    Searcher<Adjacency> &m_search;
    Board &m_board;
    Estimate m_estimate;
    double m_bound = 0;
    double m_nextBound = 0;
    std::vector<CellId> m_path;
    /// One for each cell of the path.
    std::vector<Fork> m_forks;
    std::vector<CellId> m_marked;
};

template <class Adjacency>
Steps deepen(Searcher<Adjacency> search, Metric metric, int limit)
{
    Deepener deepener(search, metric);
    for (int steps = 0; steps < limit; ++steps) {
        while (!deepener.path().empty() && !deepener.advance())
            co_await search.board.work();
        if (deepener.path().empty()) {
            if (!deepener.canDeepen())
                co_return;
            co_await deepener.clearMarks();
            deepener.startRound();
        }
        const bool isAtGoal = search.isGoal(deepener.path().back());
        if (isAtGoal)
            search.board.setDeed(Deed::Reach);
        co_await search.step(deepener.path().size());
        if (isAtGoal) {
            search.succeed(deepener.path());
            co_return;
        }
    }
    search.giveUp(Text::tr("it reached its limit of %n step(s)", nullptr, limit));
}

} // namespace

Solver idaStarSolver()
{
    return {
        .id = "ida-star",
        .name = Text::tr("IDA*"),
        .explanation =
            {
                .idea = Text::tr("Searches depth first as far as g + h stays within a bound, and "
                                 "starts again with a greater bound."),
                .bias = Text::tr("Leans towards the goal, as A* does."),
                .cost = Text::tr("Remembers only its path, and pays by entering cells again and "
                                 "again. Loops make it very slow."),
                .guarantees = Text::tr(
                    "A path that it finds is a cheapest one. It gives up at its limit of steps."),
                .ties = Text::tr("sides are tried clockwise"),
                .pseudocode =
                    {
                        {0, Text::tr("set the bound to h of the start")},
                        {0, Text::tr("repeat:")},
                        {1, Text::tr("put the start on the stack"), Deed::Deepen},
                        {1, Text::tr("while the stack has a cell on top:")},
                        {2, Text::tr("if it is a goal, the stack is the path"), Deed::Reach},
                        {2, Text::tr("push the next neighbour with f within the bound"),
                         Deed::Advance},
                        {2, Text::tr("if there is none, pop the cell")},
                        {1, Text::tr("raise the bound to the least f that passed it")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .holder = Solver::Holder::Stack,
        .options = {heuristicOption(),
                    {"limit", Text::tr("Most steps"), Option::Range{1, 1'000'000'000, 1'000'000}}},
        .counters = {Counter::Tries, Counter::Frontier},
        .marks = {Mark::Stack, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(context, [&](auto search) {
                    return deepen(search, chosenMetric(context, options), options.whole("limit"));
                });
            },
    };
}

} // namespace mazewright
