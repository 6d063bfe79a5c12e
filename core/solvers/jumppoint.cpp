// Jump point search: A* that follows only one of the many equally short paths across open ground.
// With diagonals that is the one that goes diagonally first; without, vertically first. It scans
// along straight lines, and only the tiles where such a path may have to turn join the frontier.
// One step per jump point, though a step may scan many tiles.

#include "solvers/bestfirst.h"
#include "solvers/linescanner.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

using TileSearcher = Searcher<SquareAdjacency>;

/// A scan along one line, from a jump point towards the next.
struct Jump
{
    Side direction = 0;
    /// How far it has come. NoCell once it has met a wall.
    CellId tile = NoCell;
    bool isOver = false;
};

/// The rules for scanning. Every line has a direction, which is a side or a diagonal.
class JumpRules
{
public:
    explicit JumpRules(const TileSearcher &search)
        : m_search(search)
        , m_lines(search.context().borrow<LineScanner>(search.maze()))
    {
        m_lines->setGoals(search.context().goals);
    }

    /// The directions in which a path that reached this tile in this direction may go on.
    SideSet onward(CellId tile, Side direction) const
    {
        SideSet directions = SideSet::of(direction) | branches(direction);
        if (branches(direction).isEmpty()) {
            const CellId previous = m_search.neighbour(tile, m_search.backSide(tile, direction));
            for (const Side turn : forcedTurns(passages(previous), passages(tile), direction))
                directions = directions | SideSet::of(turn) | diagonalBetween(direction, turn);
        }
        return directions & m_search.exits(tile);
    }

    /// Goes on to the next tile where a path may have to end or turn. Returns how many tiles it has
    /// looked at, and pauses when those are many.
    int advance(Jump &jump) const
    {
        return branches(jump.direction).isEmpty() ? jumpStraight(jump) : jumpBranching(jump);
    }

private:
    static constexpr Side FirstDiagonal = SquareAdjacency::FirstDiagonal;
    /// What a move in each direction adds to a position.
    static constexpr std::array<Position, MaxSides> Moves{
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

    static SideSet diagonalBetween(Side side, Side turn)
    {
        return SideSet::of(FirstDiagonal + (turn == (side + 1) % 4 ? side : turn));
    }

    SideSet passages(CellId tile) const { return m_search.maze().passages(tile); }
    Position positionOf(CellId tile) const
    {
        const auto columns = CellId(m_search.maze().grid().columns());
        return {int(tile % columns), int(tile / columns)};
    }

    /// The directions into which a line may turn at any tile: two, or none.
    SideSet branches(Side direction) const
    {
        if (direction >= FirstDiagonal)
            return SideSet::of(direction % 4) | SideSet::of((direction + 1) % 4);
        const bool isVertical = direction == North || direction == South;
        return isVertical && !m_search.context().diagonal ? sidesAcross(direction) : SideSet();
    }

    /// As Searcher::exits() has it, without working out the other seven.
    MAZEWRIGHT_INLINE bool canMove(CellId tile, Side direction) const
    {
        const Side side = direction % 4;
        return passages(tile).has(side)
               && (direction < FirstDiagonal
                   || (passages(tile) & passages(m_search.neighbour(tile, side)))
                          .has((side + 1) % 4));
    }

    /// A line without branches stops at a goal or a forced turn.
    int jumpStraight(Jump &jump) const
    {
        const auto [moves, isJumpPoint] =
            m_lines->lookFrom(m_lines->placeOf(positionOf(jump.tile), jump.direction));
        const CellId stride = m_search.neighbour(0, jump.direction);
        jump.tile = isJumpPoint ? jump.tile + moves * stride : NoCell;
        jump.isOver = true;
        return moves;
    }

    /// Any other stops at a goal, or where one of its branches sees a jump point.
    int jumpBranching(Jump &jump) const
    {
        constexpr int mostLooked = 16'384;
        const Side direction = jump.direction;
        const Side first = branches(direction).at(0);
        const Side second = branches(direction).at(1);
        LineScanner &lines = *m_lines;
        CellId tile = jump.tile;
        Position at = positionOf(tile);
        int looked = 0;
        while (looked < mostLooked) {
            if (!canMove(tile, direction)) {
                jump = {direction, NoCell, true};
                return looked;
            }
            tile = m_search.neighbour(tile, direction);
            at = {at.x + Moves[direction].x, at.y + Moves[direction].y};
            const LineScanner::Sight one = lines.lookFrom(lines.placeOf(at, first));
            const LineScanner::Sight other = lines.lookFrom(lines.placeOf(at, second));
            looked += 1 + one.moves + other.moves;
            if (one.isJumpPoint || other.isJumpPoint || m_search.isGoal(tile)) {
                jump = {direction, tile, true};
                return looked;
            }
        }
        jump.tile = tile;
        return looked;
    }

    const TileSearcher &m_search;
    std::shared_ptr<LineScanner> m_lines;
};

/// Succeeds with every tile from the start to the goal, those that were jumped over too.
Steps fillInJumps(TileSearcher &search, const WayBack &wayBack,
                  const ZeroedArray<CellId> &jumpedFrom, CellId goal)
{
    std::vector<CellId> path = search.emptyPath();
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
    const JumpRules rules(search);
    Frontier frontier(search.context(), rankByTotal(search, admissibleMetric(search.context()), 1));
    const auto table = search.context().borrow<ZeroedArray<CellId>>(search.cellCount());
    ZeroedArray<CellId> &jumpedFrom = *table;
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
            Jump jump{direction, tile};
            while (!jump.isOver)
                co_await search.board.work(rules.advance(jump));
            const CellId point = jump.tile;
            if (point == NoCell)
                continue;
            const double moved = distance(search.location(tile), search.location(point));
            if (frontier.offer(point, frontier.distance(tile) + moved,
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
