// Jump point search: A* that follows only one of the many equally short paths across open ground.
// With diagonals that is the one that goes diagonally first; without, vertically first. It scans
// along straight lines, and only the tiles where such a path may have to turn join the frontier.
// One step per jump point, though a step may scan many tiles.

#include "solvers/bestfirst.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

using TileSearcher = Searcher<SquareAdjacency>;

/// The rules for scanning. Every line has a direction, which is a side or a diagonal.
class JumpRules
{
public:
    explicit JumpRules(const TileSearcher &search)
        : m_search(search)
    {}

    /// The directions in which a path that reached this tile in this direction may go on.
    SideSet onward(CellId tile, Side direction) const
    {
        SideSet directions = SideSet::of(direction) | branches(direction);
        if (branches(direction).isEmpty()) {
            for (const Side turn : forcedTurns(tile, direction))
                directions = directions | SideSet::of(turn) | diagonalBetween(direction, turn);
        }
        return directions & m_search.exits(tile);
    }

    /// The next tile in this direction, or NoCell.
    CellId next(CellId tile, Side direction) const
    {
        return m_search.exits(tile).has(direction) ? m_search.neighbour(tile, direction) : NoCell;
    }

    /// Whether a path that reached this tile in this direction may have to end or turn here.
    bool isJumpPoint(CellId tile, Side direction)
    {
        if (m_search.isGoal(tile))
            return true;
        if (branches(direction).isEmpty())
            return !forcedTurns(tile, direction).isEmpty();
        bool seesOne = false;
        for (const Side branch : branches(direction))
            seesOne = seesOne || seesJumpPoint(tile, branch);
        return seesOne;
    }

    /// How many tiles isJumpPoint() has looked at, off its line, since the last call.
    int takeScanned() { return std::exchange(m_scanned, 0); }

private:
    static constexpr Side FirstDiagonal = SquareAdjacency::FirstDiagonal;

    static SideSet across(Side side)
    {
        return SideSet::of((side + 1) % 4) | SideSet::of((side + 3) % 4);
    }
    static SideSet diagonalBetween(Side side, Side turn)
    {
        return SideSet::of(FirstDiagonal + (turn == (side + 1) % 4 ? side : turn));
    }

    /// The directions into which a line may turn at any tile.
    SideSet branches(Side direction) const
    {
        if (direction >= FirstDiagonal)
            return SideSet::of(direction % 4) | SideSet::of((direction + 1) % 4);
        const bool isVertical = direction == North || direction == South;
        return isVertical && !m_search.context().diagonal ? across(direction) : SideSet();
    }

    /// The turns that could not have been made one tile earlier, because a wall ended there.
    SideSet forcedTurns(CellId tile, Side direction) const
    {
        const CellId previous = m_search.neighbour(tile, m_search.backSide(tile, direction));
        return (m_search.maze().passages(tile) - m_search.maze().passages(previous))
               & across(direction);
    }

    bool seesJumpPoint(CellId tile, Side direction)
    {
        while (m_search.maze().passages(tile).has(direction)) {
            tile = m_search.neighbour(tile, direction);
            ++m_scanned;
            if (m_search.isGoal(tile) || !forcedTurns(tile, direction).isEmpty())
                return true;
        }
        return false;
    }

    const TileSearcher &m_search;
    int m_scanned = 0;
};

/// Succeeds with every tile from the start to the goal, those that were jumped over too.
Steps fillInJumps(TileSearcher &search, const WayBack &wayBack,
                  const ZeroedArray<CellId> &jumpedFrom, CellId goal)
{
    std::vector<CellId> path = withRoomFor<CellId>(search.cellCount());
    path.push_back(goal);
    for (CellId point = goal; point != search.start(); point = jumpedFrom[point]) {
        while (path.back() != jumpedFrom[point])
            path.push_back(search.neighbour(path.back(), wayBack[point].at(0)));
        co_await search.board.work();
    }
    std::ranges::reverse(path);
    search.succeed(std::move(path));
}

Steps searchJumpPoints(TileSearcher search)
{
    JumpRules rules(search);
    Frontier frontier(search.board, rankByTotal(search, admissibleMetric(search.context()), 1));
    ZeroedArray<CellId> jumpedFrom(search.cellCount());
    frontier.offer(search.start(), 0);
    search.setFrontierSize(frontier.size());

    while (!frontier.isEmpty()) {
        const CellId tile = frontier.take();
        if (search.isGoal(tile)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(frontier.size());
            co_await fillInJumps(search, frontier.wayBack(), jumpedFrom, tile);
            co_return;
        }
        const SideSet back = frontier.wayBack()[tile];
        const SideSet directions = back.isEmpty()
                                       ? search.exits(tile)
                                       : rules.onward(tile, search.backSide(tile, back.at(0)));
        for (const Side direction : directions) {
            CellId point = rules.next(tile, direction);
            while (point != NoCell && !rules.isJumpPoint(point, direction)) {
                point = rules.next(point, direction);
                co_await search.board.work(1 + rules.takeScanned());
            }
            if (point == NoCell)
                continue;
            const double jump = distance(search.location(tile), search.location(point));
            if (frontier.offer(point, frontier.distance(tile) + jump,
                               SideSet::of(search.backSide(tile, direction)), tile))
                jumpedFrom[point] = tile;
        }
        co_await search.step(frontier.size());
    }
}

} // namespace

Solver jumpPointSolver()
{
    return {
        .id = "jump-point",
        .name = Text::tr("Jump point search"),
        .explanation =
            {
                .idea = Text::tr("A* that leaps along straight lines, and stops only where the end "
                                 "of a wall makes a turn worth while."),
                .bias =
                    Text::tr("Of many equally short paths it follows just one, with few turns."),
                .cost = Text::tr(
                    "Very few steps in open rooms, but each step scans whole lines of tiles."),
                .guarantees = Text::tr(
                    "Finds a shortest path, if there is one. Needs blocks with equal costs."),
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the heap")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the cell with the least f = g + h"), Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("scan each useful direction for a jump point:")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .needs = Solver::Needs::PlainBlocks,
        .holder = Solver::Holder::Heap,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                const SquareAdjacency tiles(context.board.maze().grid().columns());
                return searchJumpPoints(TileSearcher(context, tiles));
            },
    };
}

} // namespace mazewright
