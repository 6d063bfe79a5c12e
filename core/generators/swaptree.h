#pragma once

#include "generators/craftsurvey.h"

#include <span>

namespace mazewright {

/// What makes a perfect maze a good or a poor puzzle. All are counts of cells or of branches.
struct Figures
{
    int solution = 0;
    int solutionOnBorder = 0;
    std::array<int, PartCount> solutionInPart{};
    int deadEnds = 0;
    int forks = 0;
    /// A lure is a long false branch that leaves the solution well away from an end and comes near
    /// it. For each end, these count the junctions by how near they are to having one, from 1 to
    /// Nearest, which gives a search a slope to climb.
    std::array<std::array<int, Nearest + 1>, 2> luresByGrade{};

    bool operator==(const Figures &) const = default;
};

/// Opening a wall of a perfect maze makes one loop, and shutting a passage of that loop makes the
/// maze perfect again.
struct Swap
{
    Wall opened;
    Wall shut;
};

/// A perfect maze as a tree that hangs from its start. It keeps its Figures up to date through a
/// swap in a time that grows with the swap's loop, and not with the maze.
class SwapTree
{
public:
    /// The maze comes from solvableCellsOf(). Passages that close loops are left out of the tree.
    explicit SwapTree(const Maze &maze);

    const CraftSurvey &survey() const { return m_survey; }
    const Figures &figures() const { return m_figures; }
    bool contains(CellId cell) const { return !passages(cell).isEmpty(); }
    SideSet passages(CellId cell) const { return m_nodes[cell].passages; }
    bool isOnSolution(CellId cell) const { return m_nodes[cell].isOnSolution; }
    CellId behind(Wall wall) const { return m_links[wall.cell].neighbour[wall.side]; }

    /// Whether no false branch reaches as far as the nearer end is, so that the solution is the
    /// one longest path. Looks no farther than `limit` cells from each end.
    bool isSolutionLongest(int limit) const;

    /// The passages of the loop that opening this wall would make, until the next call. Empty if
    /// there are more than about `limit`.
    std::span<const Wall> findLoop(Wall wall, int limit);
    /// By how many the dead ends would grow.
    int deadEndsAddedBy(Swap swap) const;
    /// The walls are the one last given to findLoop() and one of those that it returned.
    void apply(Swap swap);
    /// Takes back the last apply().
    void undo();

private:
    static constexpr std::int8_t NoSide = -1;

    /// The grid's adjacency, in one cache line for each cell on any tiling.
    struct Links
    {
        std::array<CellId, MaxSides> neighbour{};
        std::array<std::int8_t, MaxSides> backSide{};
    };

    struct Node
    {
        SideSet passages;
        /// The side that leads towards the start.
        std::int8_t up = NoSide;
        bool isOnSolution = false;
        /// Off the solution: the cells from here to the deepest below, and the best nearness among
        /// those below.
        int depth = 0;
        PerEnd nearness{};
        /// On the solution: what the branches that leave it here count for.
        int forks = 0;
        PerEnd lureGrade{};

        bool operator==(const Node &) const = default;
    };

    Wall wallAbove(CellId cell) const { return {cell, m_nodes[cell].up}; }
    CellId parent(CellId cell) const
    {
        return m_nodes[cell].up == NoSide ? NoCell : behind(wallAbove(cell));
    }
    Wall twin(Wall wall) const { return {behind(wall), m_links[wall.cell].backSide[wall.side]}; }

    std::vector<CellId> hangFrom(CellId start, const Maze &maze);
    Node &edit(CellId cell);
    void flip(Wall wall);
    void setOnSolution(CellId cell, bool isOn);
    Node counted(CellId cell) const;
    bool recount(CellId cell);

    CraftSurvey m_survey;
    std::array<CellId, 2> m_ends;
    std::vector<Links> m_links;
    std::vector<Node> m_nodes;
    Figures m_figures;

    /// The last loop: the way up from the wall's own cell, then that from the cell behind it.
    std::vector<Wall> m_loop;
    std::size_t m_firstWayLength = 0;
    /// The cell where the two ways meet.
    CellId m_top = NoCell;
    /// For each cell, the number of the last findLoop() that passed it.
    std::vector<std::uint32_t> m_lastClimb;
    std::uint32_t m_climb = 0;

    Figures m_figuresBefore;
    std::vector<std::pair<CellId, Node>> m_nodesBefore;
};

} // namespace mazewright
