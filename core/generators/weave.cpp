#include "generators/weave.h"

#include "base/random.h"
#include "grid/disjointsets.h"
#include "reshape/reshape.h"

namespace mazewright {
namespace {

/// The cells that touch this one at a side or a corner, if they go all the way round it. Sides are
/// numbered clockwise, so in the cell behind a side the next one begins at the same corner.
std::optional<std::vector<CellId>> cellsAround(const Grid &grid, CellId cell)
{
    std::vector<CellId> around;
    for (Side side = 0; side < grid.sideCount(cell); ++side) {
        Wall wall{cell, side};
        for (int steps = 0; steps == 0 || wall.cell != cell; ++steps) {
            if (steps == MaxSides || !grid.innerSides(wall.cell).has(wall.side))
                return std::nullopt;
            const Wall twin = grid.twin(wall);
            wall = {twin.cell, (twin.side + 1) % grid.sideCount(twin.cell)};
            around.push_back(wall.cell);
        }
    }
    return around;
}

/// A crossing at the edge might be all that held two parts of a thin outline together.
bool canSpare(const Grid &grid, CellId cell)
{
    return grid.isLattice() ? grid.isSurrounded(cell)
                            : grid.hasRoomForCrossing(cell) && cellsAround(grid, cell);
}

// A crossing joins two pairs of cells before any generator runs. The worry is that crossings alone
// could form a loop, which no generator would remove. So the cells that they join are kept as sets,
// and a crossing is skipped if either of its passages stays within a set, or if both join the same
// two sets.
class CrossingChooser
{
public:
    CrossingChooser(const Grid &grid, Random &random)
        : m_grid(grid)
        , m_random(random)
        , m_isTooNear(grid.cellCount())
        , m_joined(grid.cellCount())
    {}

    std::vector<Crossing> choose(int density) &&
    {
        std::vector<CellId> candidates;
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (canSpare(m_grid, cell) && m_random.chance(density))
                candidates.push_back(cell);
        }
        m_random.shuffle(candidates);
        for (const CellId cell : candidates) {
            if (m_isTooNear[cell])
                continue;
            if (m_grid.isLattice())
                tryOnSquares(cell);
            else
                tryOnMesh(cell);
        }
        return std::move(m_crossings);
    }

private:
    bool joinsWithoutLoop(const Crossing &crossing)
    {
        std::array<CellId, 4> sets{};
        std::ranges::transform(
            crossing.ports(m_grid.sideCount(crossing.cell)), sets.begin(),
            [&](Side side) { return m_joined.leader(m_grid.neighbour({crossing.cell, side})); });
        if (sets[0] == sets[2] || sets[1] == sets[3]
            || std::minmax(sets[0], sets[2]) == std::minmax(sets[1], sets[3]))
            return false;
        m_joined.join(sets[0], sets[2]);
        m_joined.join(sets[1], sets[3]);
        return true;
    }

    void tryOnSquares(CellId cell)
    {
        if (!joinsWithoutLoop({cell, North}))
            return;
        for (const Side side : SideSet::all(4))
            m_isTooNear[m_grid.neighbour({cell, side})] = true;
        m_crossings.push_back({cell, m_random.chance(50) ? North : East});
    }

    // A crossing here may seal sides, so the ring of cells around it is kept whole to get round by.
    void tryOnMesh(CellId cell)
    {
        const SideSet ways = m_grid.waysToCross(cell);
        const Crossing crossing{cell, ways.at(int(m_random.below(ways.size())))};
        if (!joinsWithoutLoop(crossing))
            return;
        const std::vector<CellId> ring = cellsAround(m_grid, cell).value();
        for (const CellId near : ring)
            m_isTooNear[near] = true;
        m_crossings.push_back(crossing);
    }

    const Grid &m_grid;
    Random &m_random;
    std::vector<bool> m_isTooNear;
    DisjointSets m_joined;
    std::vector<Crossing> m_crossings;
};

} // namespace

Maze wovenStart(const GridPtr &flat, int density, std::uint64_t seed)
{
    // A stream of its own, so that the generator's choices do not echo these.
    Random random = Random::at(seed, -1, -1);
    Maze maze(flat->withCrossings(CrossingChooser(*flat, random).choose(density)),
              Maze::Fill::Full);
    for (const Crossing &crossing : maze.grid().crossings())
        openCrossing(maze, crossing.cell);
    return maze;
}

} // namespace mazewright
