#include "analysis/forks.h"

#include "maze/forkdepth.h"

namespace mazewright {
namespace {

/// In tiles on blocks, where a perfect maze has two free ones for each cell.
int leastDepth(const Maze &maze)
{
    std::int64_t free = 0;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell)
        free += maze.isFree(cell) ? 1 : 0;
    return maze.grid().hasBlocks() ? 2 * forkDepth(free / 2) : forkDepth(free);
}

/// Shares the cells out among the false branches, by one flood from the whole solution.
class Branches
{
public:
    Branches(const Maze &maze, const std::vector<CellId> &solution, const Progress &progress)
        : m_maze(maze)
        , m_leastDepth(leastDepth(maze))
        , m_branchOf(maze.grid().cellCount(), Unreached)
    {
        findFirstCells(solution);
        maze.grid().withAdjacency([&](auto adjacency) { flood(adjacency, progress); });
    }

    int forkCount() const
    {
        return int(std::ranges::count_if(m_branches, [this](auto &each) { return isFork(each); }));
    }

    std::vector<Fork> forks() const
    {
        std::vector<Fork> all(m_branches.size());
        for (const CellId cell : m_reached) {
            if (const Branch &branch = m_branches[m_branchOf[cell]]; isFork(branch)) {
                all[m_branchOf[cell]].junction = branch.junction;
                all[m_branchOf[cell]].cells.push_back(cell);
            }
        }
        std::erase_if(all, [](const Fork &fork) { return fork.cells.empty(); });
        return all;
    }

private:
    static constexpr std::uint32_t Unreached = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint32_t OnSolution = Unreached - 1;

    struct Branch
    {
        CellId junction = NoCell;
        int depth = 0;
        bool isOpenFloor = false;
    };

    bool isFork(const Branch &branch) const
    {
        return branch.depth >= m_leastDepth && !branch.isOpenFloor;
    }

    void findFirstCells(const std::vector<CellId> &solution)
    {
        for (const CellId cell : solution)
            m_branchOf[cell] = OnSolution;
        for (const CellId cell : solution) {
            for (const Side side : m_maze.passages(cell)) {
                const CellId next = m_maze.grid().neighbour({cell, side});
                if (m_branchOf[next] == Unreached) {
                    m_branchOf[next] = std::uint32_t(m_branches.size());
                    m_branches.push_back({.junction = cell});
                    m_reached.push_back(next);
                }
            }
        }
    }

    // A path across a room has floor all along it, and nobody takes each step aside for a turning.
    // Such a step meets another branch, or the solution again, by going round one corner. That
    // takes two cells at most, even where six triangles meet.
    static constexpr int RoundACorner = 2;

    template <class Adjacency>
    void flood(Adjacency adjacency, const Progress &progress)
    {
        std::size_t index = 0;
        for (int depth = 1; index < m_reached.size(); ++depth) {
            progress.checkpoint();
            for (const std::size_t ringEnd = m_reached.size(); index < ringEnd; ++index) {
                const CellId cell = m_reached[index];
                Branch &branch = m_branches[m_branchOf[cell]];
                branch.depth = depth;
                for (const Side side : m_maze.passages(cell)) {
                    const CellId next = adjacency.neighbour(cell, side);
                    if (m_branchOf[next] == Unreached) {
                        m_branchOf[next] = m_branchOf[cell];
                        m_reached.push_back(next);
                    } else if (depth <= RoundACorner && next != branch.junction) {
                        branch.isOpenFloor |= m_branchOf[next] != m_branchOf[cell];
                    }
                }
            }
        }
    }

    const Maze &m_maze;
    int m_leastDepth;
    std::vector<std::uint32_t> m_branchOf;
    std::vector<Branch> m_branches;
    /// The cells of all branches, in order of depth.
    std::vector<CellId> m_reached;
};

} // namespace

std::vector<Fork> findForks(const Maze &maze, const std::vector<CellId> &solution,
                            const Progress &progress)
{
    return Branches(maze, solution, progress).forks();
}

int countForks(const Maze &maze, const std::vector<CellId> &solution, const Progress &progress)
{
    return Branches(maze, solution, progress).forkCount();
}

} // namespace mazewright
