#include "boostsearches.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost Graph includes some itself.
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace mazewright {
namespace {

struct CostedMove
{
    int cost;
};

using RowGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, CostedMove,
                                       boost::no_property, CellId, std::uint32_t>;

RowGraph rowGraphOf(const Maze &maze)
{
    std::vector<std::pair<CellId, CellId>> edges;
    std::vector<CostedMove> passages;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        for (const Side side : maze.passages(cell)) {
            edges.emplace_back(cell, maze.grid().neighbour({cell, side}));
            passages.push_back({maze.cost(edges.back().second)});
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), passages.begin(),
            maze.grid().cellCount()};
}

/// An exception is Boost's way to end a search early.
struct GoalReached
{
};

struct StopAtGoal
{
    using event_filter = boost::on_examine_vertex;

    CellId goal;

    void operator()(CellId cell, const RowGraph & /*graph*/) const
    {
        if (cell == goal)
            throw GoalReached();
    }
};

/// Runs a search that fills in predecessors, and counts the moves back from the goal.
template <class Search>
std::size_t movesFoundBy(const RowGraph &graph, CellId start, CellId goal, Search search)
{
    std::vector<CellId> predecessors(num_vertices(graph));
    std::size_t moves = 0;
    try {
        search(predecessors.data());
    } catch (const GoalReached &) {
        for (CellId cell = goal; cell != start; cell = predecessors[cell])
            ++moves;
    }
    return moves;
}

} // namespace

struct BoostSearches::Graph
{
    RowGraph rows;
};

BoostSearches::BoostSearches(const Maze &maze)
    : m_graph(new Graph{rowGraphOf(maze)})
    , m_start(maze.ends().start)
    , m_goal(maze.ends().goals.front())
    , m_columns(maze.grid().columns())
{}

BoostSearches::~BoostSearches() = default;

void BoostSearches::flood() const
{
    boost::breadth_first_search(m_graph->rows, m_start,
                                boost::visitor(boost::default_bfs_visitor()));
}

std::size_t BoostSearches::breadthFirst() const
{
    return movesFoundBy(m_graph->rows, m_start, m_goal, [this](CellId *predecessors) {
        const std::pair events(boost::record_predecessors(predecessors, boost::on_tree_edge()),
                               StopAtGoal{m_goal});
        boost::breadth_first_search(m_graph->rows, m_start,
                                    boost::visitor(boost::make_bfs_visitor(events)));
    });
}

std::size_t BoostSearches::dijkstra() const
{
    return movesFoundBy(m_graph->rows, m_start, m_goal, [this](CellId *predecessors) {
        boost::dijkstra_shortest_paths(
            m_graph->rows, m_start,
            boost::predecessor_map(predecessors)
                .weight_map(get(&CostedMove::cost, m_graph->rows))
                .visitor(boost::make_dijkstra_visitor(StopAtGoal{m_goal})));
    });
}

std::size_t BoostSearches::aStar() const
{
    const auto manhattan = [columns = m_columns, x = int(m_goal % m_columns),
                            y = int(m_goal / m_columns)](CellId cell) {
        return std::abs(int(cell % columns) - x) + std::abs(int(cell / columns) - y);
    };
    return movesFoundBy(m_graph->rows, m_start, m_goal, [&](CellId *predecessors) {
        boost::astar_search(m_graph->rows, m_start, manhattan,
                            boost::predecessor_map(predecessors)
                                .weight_map(get(&CostedMove::cost, m_graph->rows))
                                .visitor(boost::make_astar_visitor(StopAtGoal{m_goal})));
    });
}

} // namespace mazewright
