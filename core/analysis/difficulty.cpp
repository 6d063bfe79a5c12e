#include "analysis/difficulty.h"

#include "base/random.h"
#include "maze/openareas.h"
#include "maze/reach.h"

namespace mazewright {
namespace {

constexpr double ScoreScale = 15;
constexpr double SmallEffort = 20;

/// Places in which every cell stands alone, with the look-up of neighbours inlined.
template <class Adjacency>
struct SingleCells
{
    const Maze &maze;
    Adjacency adjacency;

    template <class Function>
    void forEachNext(CellId cell, Function visit) const
    {
        for (const Side side : maze.passages(cell))
            visit(adjacency.neighbour(cell, side));
    }
};

/// The cells as a walker finds them who holds this much.
struct CellsUnderRules
{
    Moves moves;
    Standing holding;

    template <class Function>
    void forEachNext(CellId cell, Function visit) const
    {
        moves.forEachMove({cell, holding.keys, holding.checkpoints},
                          [&](Standing next) { visit(next.cell); });
    }
};

/// The graph is Places or one of those two, and the solution is a path in it.
template <class Graph, class Adjacency>
class Rater
{
public:
    Rater(const Maze &maze, const Graph &graph, const std::vector<CellId> &solution,
          Adjacency adjacency, const Progress &progress)
        : m_maze(maze)
        , m_graph(graph)
        , m_solution(solution)
        , m_adjacency(adjacency)
        , m_progress(progress)
        , m_goal(adjacency.location(solution.back()))
    {}

    Difficulty rate() const
    {
        Difficulty parts{.solutionLength = double(m_solution.size() - 1)};
        rateBranches(parts);
        // The walks differ little on a huge maze, and each takes long there.
        const int walks = m_maze.grid().cellCount() > 250'000 ? 1 : 8;
        for (int seed = 0; seed < walks; ++seed)
            parts.meanWalk += double(walk(Random(seed))) / walks;
        if (m_maze.grid().hasBlocks()) {
            for (double *length :
                 {&parts.solutionLength, &parts.falseCells, &parts.deepestBranch, &parts.meanWalk})
                *length /= 2;
        }
        return parts;
    }

private:
    double fromGoal(CellId cell) const { return distance(m_adjacency.location(cell), m_goal); }

    /// Counts the junctions on the solution, and those that mislead: a wrong turn there leads
    /// nearer to the goal than the right one. Then floods from the whole solution at once. That
    /// counts each false cell once, also where loops join two branches, and the number of rings is
    /// the depth of the deepest branch.
    void rateBranches(Difficulty &parts) const
    {
        std::vector<bool> seen(m_maze.grid().cellCount());
        for (const CellId cell : m_solution)
            seen[cell] = true;
        for (std::size_t index = 0; index + 1 < m_solution.size(); ++index) {
            bool branches = false;
            bool misleads = false;
            m_graph.forEachNext(m_solution[index], [&](CellId next) {
                if (!seen[next]) {
                    branches = true;
                    misleads |= fromGoal(next) < fromGoal(m_solution[index + 1]);
                }
            });
            parts.junctions += branches;
            parts.misleading += misleads;
        }

        // What lies beyond the goal is never in anyone's way.
        std::vector<CellId> ring(m_solution.begin(), m_solution.end() - 1);
        for (std::vector<CellId> nextRing; !ring.empty(); ring.swap(nextRing)) {
            m_progress.checkpoint();
            nextRing.clear();
            for (const CellId cell : ring) {
                m_graph.forEachNext(cell, [&](CellId next) {
                    if (!seen[next]) {
                        seen[next] = true;
                        nextRing.push_back(next);
                    }
                });
            }
            parts.falseCells += double(nextRing.size());
            parts.deepestBranch += nextRing.empty() ? 0 : 1;
        }
    }

    /// Depth first. Three times in four it takes the new cell nearest the goal, otherwise any.
    std::uint64_t walk(Random random) const
    {
        std::vector<bool> seen(m_maze.grid().cellCount());
        std::vector<CellId> trail{m_solution.front()};
        std::vector<CellId> fresh;
        std::uint64_t moves = 0;
        for (; trail.back() != m_solution.back(); ++moves) {
            m_progress.checkpoint();
            const CellId cell = trail.back();
            seen[cell] = true;
            fresh.clear();
            m_graph.forEachNext(cell, [&](CellId next) {
                if (!seen[next])
                    fresh.push_back(next);
            });
            const std::size_t count = fresh.size();
            if (count == 0)
                trail.pop_back();
            else if (count == 1 || !random.chance(75))
                trail.push_back(fresh[count == 1 ? 0 : random.below(std::uint32_t(count))]);
            else
                trail.push_back(
                    std::ranges::min(fresh, {}, [this](CellId next) { return fromGoal(next); }));
        }
        return moves;
    }

    const Maze &m_maze;
    const Graph &m_graph;
    const std::vector<CellId> &m_solution;
    Adjacency m_adjacency;
    const Progress &m_progress;
    Point m_goal;
};

/// Each leg to a key or a checkpoint is a maze of its own, but the false cells are the same ones.
Difficulty rateUnderRules(const Maze &maze, const std::vector<CellId> &solution,
                          const Progress &progress)
{
    Difficulty whole;
    for (const Leg &leg : legsOf(Moves(maze), solution)) {
        const CellsUnderRules cells{Moves(maze), leg.from};
        const Difficulty part = maze.grid().withAdjacency([&](auto adjacency) {
            return Rater(maze, cells, leg.cells, adjacency, progress).rate();
        });
        whole.solutionLength += part.solutionLength;
        whole.junctions += part.junctions;
        whole.misleading += part.misleading;
        whole.meanWalk += part.meanWalk;
        whole.falseCells = std::max(whole.falseCells, part.falseCells);
        whole.deepestBranch = std::max(whole.deepestBranch, part.deepestBranch);
    }
    return whole;
}

const std::array<Level, LevelCount> &levelTable()
{
    static const std::array<Level, LevelCount> table{{
        {1, Text::tr("Beginner"), 0, 18},
        {2, Text::tr("Easy"), 24, 30},
        {3, Text::tr("Medium"), 36, 42},
        {4, Text::tr("Hard"), 48, 54},
        {5, Text::tr("Expert"), 60, 66},
    }};
    return table;
}

} // namespace

double Difficulty::effort() const
{
    const double wasted = std::max(0.0, meanWalk - solutionLength);
    return solutionLength + 2 * junctions + 4 * misleading + falseCells / 10 + deepestBranch
           + wasted / 4;
}

double Difficulty::score() const
{
    return std::round(10 * ScoreScale * std::log(1 + effort() / SmallEffort)) / 10;
}

double effortOfScore(double score)
{
    return SmallEffort * (std::exp(score / ScoreScale) - 1);
}

std::optional<Difficulty> rateDifficulty(const Maze &maze, const std::vector<CellId> &solution,
                                         const Progress &progress)
{
    if (solution.empty())
        return std::nullopt;
    if (maze.rules().changesMoves())
        return rateUnderRules(maze, solution, progress);
    const Places places = placesInSight(maze, solution.back(), progress);
    if (!places.hasAreas())
        return rateCellByCell(maze, solution, progress);
    const std::vector<CellId> way = places.along(solution);
    return maze.grid().withAdjacency(
        [&](auto adjacency) { return Rater(maze, places, way, adjacency, progress).rate(); });
}

std::optional<Difficulty> rateCellByCell(const Maze &maze, const std::vector<CellId> &solution,
                                         const Progress &progress)
{
    if (solution.empty())
        return std::nullopt;
    return maze.grid().withAdjacency([&](auto adjacency) {
        const SingleCells<decltype(adjacency)> cells{maze, adjacency};
        return Rater(maze, cells, solution, adjacency, progress).rate();
    });
}

const Level &levelNumbered(int number)
{
    return levelTable().at(number - 1);
}

const Level &levelOfScore(double score)
{
    return *(std::ranges::upper_bound(levelTable(), score, {}, &Level::least) - 1);
}

} // namespace mazewright
