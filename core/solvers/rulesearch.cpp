#include "solvers/rulesearch.h"

#include "maze/standings.h"
#include "solvers/ruleestimate.h"

#include <queue>

namespace mazewright {

namespace {

class StandingFrontier
{
public:
    struct Entry
    {
        double rank;
        double estimate;
        std::uint32_t arrival;
        std::uint32_t moves;
        double cost;

        auto operator<=>(const Entry &) const = default;
    };

    StandingFrontier(const SolverContext &context, SearchOrder order)
        : m_board(context.board)
        , m_order(order)
        , m_ranks(m_board.maze(), Unseen)
    {
        if (order.metric)
            m_estimate.emplace(m_board.maze(), context.goals, *order.metric);
    }

    std::size_t size() const { return m_size; }
    const std::vector<Arrival> &arrivals() const { return m_arrivals; }

    void offer(Arrival arrival, std::uint32_t moves, double cost, CellId parent = NoCell)
    {
        const double estimate = m_estimate ? m_estimate->from(arrival.standing) : 0;
        const double rank =
            m_order.moves * moves + m_order.cost * cost + m_order.estimate * estimate;
        double &best = m_ranks[arrival.standing];
        if (rank >= best)
            return;
        m_size += std::exchange(best, rank) == Unseen ? 1 : 0;
        m_waiting.push({rank, estimate, std::uint32_t(m_arrivals.size()), moves, cost});
        m_arrivals.push_back(arrival);
        m_board.setMark(arrival.standing.cell, m_order.moves < 0 ? Mark::Stack : Mark::Frontier);
        const bool sortsByMoves = m_order.moves != 0;
        m_board.setReading(arrival.standing.cell, {.distance = sortsByMoves ? moves : cost,
                                                   .estimate = m_estimate ? estimate : -1,
                                                   .key = sortsByMoves ? -1 : rank,
                                                   .tie = sortsByMoves ? rank : estimate,
                                                   .parent = parent});
    }

    /// Passes over the entries that a better one has overtaken.
    Entry take()
    {
        for (;;) {
            const Entry entry = m_waiting.top();
            m_waiting.pop();
            if (std::exchange(m_ranks[m_arrivals[entry.arrival].standing], Expanded) != Expanded) {
                --m_size;
                return entry;
            }
        }
    }

private:
    static constexpr double Unseen = std::numeric_limits<double>::max();
    static constexpr double Expanded = std::numeric_limits<double>::lowest();

    Board &m_board;
    SearchOrder m_order;
    std::optional<RuleEstimate> m_estimate;
    ByStanding<double> m_ranks;
    std::vector<Arrival> m_arrivals;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_waiting;
    std::size_t m_size = 0;
};

template <class Adjacency>
Steps searchStandings(Searcher<Adjacency> search, SearchOrder order)
{
    Board &board = search.board;
    const Moves moves(board.maze());
    StandingFrontier frontier(search.context(), order);
    frontier.offer({moves.entering(search.start())}, 0, 0);
    search.setFrontierSize(frontier.size());
    while (frontier.size() > 0) {
        board.setDeed(order.moves < 0 ? Deed::Advance : Deed::Take);
        board.setCounter(Counter::Candidates, frontier.size());
        const StandingFrontier::Entry entry = frontier.take();
        const Standing here = frontier.arrivals()[entry.arrival].standing;
        board.setCurrent(here.cell);
        board.setMark(here.cell, Mark::Visited);
        board.setCounter(Counter::Keys, here.keys);
        board.setCounter(Counter::Checkpoints, here.checkpoints);
        if (moves.isAtGoal(here)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(frontier.size());
            search.succeed(pathTo(entry.arrival, frontier.arrivals()));
            co_return;
        }
        moves.forEachMove(here, [&](Standing next) {
            frontier.offer({next, entry.arrival}, entry.moves + 1,
                           entry.cost + costOfMove(board.maze(), here.cell, next.cell), here.cell);
        });
        co_await search.step(frontier.size());
    }
}

} // namespace

Steps searchUnderRules(const SolverContext &context, SearchOrder order)
{
    return withSearcher(context, [order](auto search) { return searchStandings(search, order); });
}

} // namespace mazewright
