#include "reshape/ends.h"

#include "base/random.h"
#include "maze/distances.h"
#include "maze/pieces.h"
#include "reshape/contest.h"
#include "reshape/gates.h"

namespace mazewright {
namespace {

constexpr Point Up{0, -1};
constexpr Point Down{0, 1};
constexpr Point Left{-1, 0};
constexpr Point Right{1, 0};

/// Opens the border wall of the cell that best faces the direction.
void openThinBorder(Maze &maze, CellId cell, Point direction)
{
    const Geometry &geometry = maze.grid().geometry();
    std::optional<Wall> best;
    double bestFacing = 0;
    for (const Side side : maze.grid().borderSides(cell)) {
        const double facing = dot(geometry.edge({cell, side}).outward(), direction);
        if (!best || facing > bestFacing + 1e-9) {
            best = Wall{cell, side};
            bestFacing = facing;
        }
    }
    if (best)
        maze.setOpen(*best, true);
}

/// Frees the tiles from the cell to the border, if only a frame of one or two lies between.
/// Returns the last free tile.
CellId openBlockBorder(Maze &maze, CellId cell, Side side)
{
    const Grid &grid = maze.grid();
    std::vector<CellId> frame;
    for (CellId next = grid.neighbour({cell, side}); next != NoCell;
         next = grid.neighbour({next, side})) {
        if (!maze.isSolid(next) || frame.size() == 2)
            return cell;
        frame.push_back(next);
    }
    for (const CellId tile : frame)
        maze.setSolid(tile, false);
    return frame.empty() ? cell : frame.back();
}

/// A whole grid is one piece without holes, so its corners are found without a search.
Ends endsInCorners(Maze &maze)
{
    const Grid &grid = maze.grid();
    const CellId start = nearestFreeCell(maze, grid.geometry().centre(0));
    const CellId goal = nearestFreeCell(maze, grid.geometry().centre(grid.cellCount() - 1));
    if (grid.hasBlocks())
        return {openBlockBorder(maze, start, North), {openBlockBorder(maze, goal, South)}};
    openThinBorder(maze, start, Up);
    openThinBorder(maze, goal, Down);
    return {start, {goal}};
}

/// Whether a gap in blocks lines up with the generators' cells, as thin walls would need it to.
bool isOnLattice(const Grid &grid, Wall wall)
{
    const Position at = grid.position(wall.cell);
    return !grid.hasBlocks() || (wall.side == North || wall.side == South ? at.x : at.y) % 2 == 1;
}

/// Chooses and opens gates for one pair of ends.
class EndsPlacer
{
public:
    explicit EndsPlacer(Maze &maze)
        : m_maze(maze)
        , m_grid(maze.grid())
        , m_largestPiece(maze)
    {}

    Ends inCorners()
    {
        const Rect &box = m_largestPiece.bounds();
        return {enterNear(box.topLeft(), Up), {enterNear(box.bottomRight(), Down)}};
    }

    Ends opposite()
    {
        const Rect &box = m_largestPiece.bounds();
        const Point middle = box.centre();
        if (box.width() > box.height() + 0.5)
            return {enterNear({box.left, middle.y}, Left),
                    {enterNear({box.right, middle.y}, Right)}};
        return {enterNear({middle.x, box.top}, Up), {enterNear({middle.x, box.bottom}, Down)}};
    }

    Ends toCentre()
    {
        const Rect &box = m_largestPiece.bounds();
        const CellId start = enterNear({box.centre().x, box.top}, Up);
        return {start, {cellNear(m_grid.hasRings() ? m_grid.geometry().centre(0) : box.centre())}};
    }

    Ends atRandom(std::uint64_t seed)
    {
        // Only these are the same in every maze on the grid.
        std::vector<Point> places;
        for (const Gate &gate : m_largestPiece.gates()) {
            if (isOnLattice(m_grid, gate.wall))
                places.push_back(m_grid.geometry().edge(gate.wall).middle());
        }
        if (places.empty())
            return inCorners();

        // A stream of its own, so that the ends say nothing of the first passages.
        Random random = Random::at(seed, -1, -1);
        const Point start = places[random.below(std::uint32_t(places.size()))];
        const auto fromStart = [start](Point place) { return distance(place, start); };
        const double farEnough = 0.8 * fromStart(std::ranges::max(places, {}, fromStart)) - 1e-6;
        std::erase_if(places, [&](Point place) { return fromStart(place) < farEnough; });
        const Point goal = places[random.below(std::uint32_t(places.size()))];
        return {enterNear(start, {}), {enterNear(goal, {})}};
    }

    // In a tree, the cell farthest from any other is one end of a longest path.
    Ends longest()
    {
        const CellId one = Distances(m_maze, Pieces(m_maze).firstOfLargest()).farthest();
        const CellId other = Distances(m_maze, one).farthest();
        return {enterBeside(std::min(one, other)), {enterBeside(std::max(one, other))}};
    }

    /// Opens a gate in this very cell, if it has one.
    bool openThrough(CellId cell)
    {
        std::vector<Gate> gates = m_largestPiece.gates();
        std::erase_if(gates, [cell](const Gate &gate) { return gate.wall.cell != cell; });
        return !gates.empty() && openBest(gates, m_grid.geometry().centre(cell), {}) == cell;
    }

private:
    /// Free, and not the other end if that can be helped.
    CellId cellNear(Point point) const
    {
        const CellId cell = nearestCell(m_grid, point, [this](CellId candidate) {
            return m_largestPiece.contains(candidate) && candidate != m_taken
                   && !m_grid.isCrossing(candidate);
        });
        return cell == NoCell ? m_taken : cell;
    }

    /// Lower is better. A marker needs room outside the gate more than it needs the exact place.
    double penaltyOf(const Gate &gate, Point target, Point direction) const
    {
        const Edge edge = m_grid.geometry().edge(gate.wall);
        const double anyDistance =
            m_largestPiece.bounds().width() + m_largestPiece.bounds().height();
        double penalty =
            distance(edge.middle(), target) - dot(edge.outward(), direction) + gate.depth;
        if (!isClearOfCells(m_grid, boxOutside(edge, 1.2, 0.5)))
            penalty += anyDistance / 4;
        if (!isOnLattice(m_grid, gate.wall))
            penalty += anyDistance;
        if (gate.wall.cell == m_taken)
            penalty += 2 * anyDistance;
        return penalty;
    }

    /// Opens the best of the gates, of which there must be one, and returns its cell.
    CellId openBest(const std::vector<Gate> &gates, Point target, Point direction)
    {
        const Gate *best = &gates.front();
        double least = std::numeric_limits<double>::max();
        for (const Gate &gate : gates) {
            // The margin lets the order of the cells settle ties, whatever the rounding.
            if (const double penalty = penaltyOf(gate, target, direction); penalty < least - 1e-6) {
                best = &gate;
                least = penalty;
            }
        }
        openGate(m_maze, *best);
        return best->wall.cell;
    }

    CellId enterNear(Point target, Point direction)
    {
        std::vector<Gate> gates = m_largestPiece.gates();
        if (m_grid.fitted())
            std::erase_if(gates, [this](const Gate &gate) { return gate.wall.cell == m_taken; });
        m_taken = gates.empty() ? cellNear(target) : openBest(gates, target, direction);
        return m_taken;
    }

    /// Opens the border beside a cell, if it lies on the outer edge.
    CellId enterBeside(CellId cell)
    {
        std::vector<Gate> gates = m_largestPiece.gates();
        std::erase_if(gates,
                      [cell](const Gate &gate) { return gate.inner != cell || gate.depth > 2; });
        return gates.empty() ? cell : openBest(gates, m_grid.geometry().centre(cell), {});
    }

    Maze &m_maze;
    const Grid &m_grid;
    LargestPiece m_largestPiece;
    CellId m_taken = NoCell;
};

Ends openEnds(Maze &maze, EndsPlacement placement, std::uint64_t seed)
{
    switch (placement) {
    case EndsPlacement::Standard:
        break;
    case EndsPlacement::Opposite:
        return EndsPlacer(maze).opposite();
    case EndsPlacement::Longest:
        return EndsPlacer(maze).longest();
    case EndsPlacement::Random:
        return EndsPlacer(maze).atRandom(seed);
    case EndsPlacement::Contest:
    case EndsPlacement::Centre:
        return EndsPlacer(maze).toCentre();
    }
    if (maze.grid().hasRings())
        return EndsPlacer(maze).toCentre();
    return maze.grid().hasOutline() ? EndsPlacer(maze).inCorners() : endsInCorners(maze);
}

} // namespace

const NamedValues<EndsPlacement> &endsPlacements()
{
    static const NamedValues<EndsPlacement> table{
        {EndsPlacement::Standard, "standard", Text::tr("Standard")},
        {EndsPlacement::Opposite, "opposite", Text::tr("Opposite sides")},
        {EndsPlacement::Longest, "longest", Text::tr("Longest path")},
        {EndsPlacement::Centre, "centre", Text::tr("Edge to centre")},
        {EndsPlacement::Random, "random", Text::tr("Random, far apart")},
        {EndsPlacement::Contest, "contest", Text::tr("Micromouse contest")},
    };
    return table;
}

CellId enterAt(Maze &maze, CellId cell)
{
    const CellId nearest = nearestFreeCell(maze, maze.grid().geometry().centre(cell));
    const bool mayHaveGate = nearest != NoCell && !maze.grid().borderSides(cell).isEmpty();
    return mayHaveGate && EndsPlacer(maze).openThrough(cell) ? cell : nearest;
}

CellId nearestCell(const Grid &grid, Point point, const std::function<bool(CellId)> &accepts)
{
    const Geometry &geometry = grid.geometry();
    const Rect bounds = geometry.bounds().including(point);
    for (double reach = 2;; reach *= 4) {
        CellId nearest = NoCell;
        double least = reach;
        for (const CellId cell : geometry.cellsIn(Rect::around(point).grown(reach))) {
            const double away = distance(geometry.centre(cell), point);
            if (away < least - 1e-9 && accepts(cell)) {
                nearest = cell;
                least = away;
            }
        }
        if (nearest != NoCell || reach > bounds.width() + bounds.height())
            return nearest;
    }
}

CellId nearestFreeCell(const Maze &maze, Point point)
{
    return nearestCell(maze.grid(), point, [&maze](CellId cell) { return maze.isFree(cell); });
}

void separateEnds(Maze &maze)
{
    Ends ends = maze.ends();
    if (!ends.isGoal(ends.start))
        return;
    const CellId other =
        nearestCell(maze.grid(), maze.grid().geometry().centre(ends.start),
                    [&](CellId cell) { return cell != ends.start && maze.isFree(cell); });
    if (other != NoCell)
        std::ranges::replace(ends.goals, ends.start, other);
    maze.setEnds(std::move(ends));
}

void placeEnds(Maze &maze, EndsPlacement placement, std::uint64_t seed)
{
    shutGatesOf(maze, maze.ends().start);
    for (const CellId goal : maze.ends().goals)
        shutGatesOf(maze, goal);
    if (placement == EndsPlacement::Contest && canHoldContest(maze.grid()))
        shapeForContest(maze, seed);
    else if (nearestFreeCell(maze, {}) != NoCell)
        maze.setEnds(openEnds(maze, placement, seed));
}

} // namespace mazewright
