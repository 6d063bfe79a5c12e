// Jump point search: A* that follows only one of the many equally short paths across open ground.
// With diagonals that is the one that goes diagonally first; without, vertically first. It scans
// along straight lines, and only the tiles where such a path may have to turn join the frontier.
// One step per jump point, though a step may scan many tiles.

#include "solvers/bestfirst.h"
#include "solvers/jumprules.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

using TileSearcher = Searcher<SquareAdjacency>;

/// Extends the path to a tile in a straight line, whose ids are this far apart.
void appendLine(std::vector<CellId> &path, CellId end, int stride)
{
    CellId tile = path.back();
    const int moves = int(end - tile) / stride;
    path.resize(path.size() + moves);
    std::generate(path.end() - moves, path.end(), [&] { return tile += stride; });
}

/// Succeeds with every tile from the start to the goal, those that were jumped over too.
Steps fillInJumps(TileSearcher &search, const WayBack &wayBack,
                  const ZeroedArray<CellId> &jumpedFrom, CellId goal)
{
    std::vector<CellId> path = search.emptyPath();
    path.push_back(goal);
    for (CellId point = goal; point != search.start(); point = jumpedFrom[point]) {
        appendLine(path, jumpedFrom[point], int(search.neighbour(0, wayBack[point].at(0))));
        co_await search.board.work();
    }
    std::ranges::reverse(path);
    search.succeed(std::move(path));
}

double lengthOfJump(Side direction, int moves)
{
    return direction < SquareAdjacency::FirstDiagonal ? moves : std::sqrt(2.0 * moves * moves);
}

/// Offers the next jump point in each direction, and strikes the direction off. Returns the work
/// done, and does so early if that is much. It stays out of the coroutine, which GCC optimises
/// less.
template <class Ranking>
[[gnu::noinline]] int offerJumps(const JumpRules &rules, CellId tile, SideSet &directions,
                                 Frontier<Ranking> &frontier, ZeroedArray<CellId> &jumpedFrom)
{
    const Position position = rules.positionOf(tile);
    const double distance = frontier.ways().distance(tile);
    int work = 0;
    for (const Side direction : SideSet(directions)) {
        const auto [end, moves] = rules.jump(tile, position, direction);
        if (end == Jump::End::Unfinished)
            break;
        directions.flip(direction);
        work += moves;
        const CellId point = tile + moves * rules.stride(direction);
        if (end == Jump::End::JumpPoint
            && frontier.offer(point, distance + lengthOfJump(direction, moves),
                              rules.wayBack(direction), tile))
            jumpedFrom[point] = tile;
    }
    return work + rules.takeWork();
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
        SideSet directions = back.isEmpty() ? search.exits(tile)
                                            : rules.onward(tile, search.backSide(tile, back.at(0)));
        while (!directions.isEmpty())
            co_await search.board.work(offerJumps(rules, tile, directions, frontier, jumpedFrom));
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
