#include "solvers/bestfirst.h"
#include "solvers/solver.h"

#include <cstdlib>

namespace mazewright {

// Theta*: A* in which a tile takes its parent's parent for its own, if it can see it. So paths run
// in straight lines at any angle, and turn only beside blocks. One step per tile expanded.

namespace {

using SightSearcher = Searcher<SquareAdjacency>;

/// Hands `visit` each tile that the line between two centres enters. False if a block is in the
/// way. Through a corner it needs both tiles beside that free, as a diagonal move does.
template <class Visit>
bool followLine(const SightSearcher &search, CellId from, CellId to, Visit visit)
{
    const Point offset = search.location(to) - search.location(from);
    const Side across = offset.x > 0 ? East : West;
    const Side along = offset.y > 0 ? South : North;
    const int width = std::abs(int(offset.x));
    const int height = std::abs(int(offset.y));

    CellId tile = from;
    const auto isOpen = [&](Side side) { return search.maze().passages(tile).has(side); };
    // Positive while the line meets the next column before the next row.
    for (int lead = width - height; tile != to; visit(tile)) {
        if ((lead >= 0 && !isOpen(across)) || (lead <= 0 && !isOpen(along)))
            return false;
        const bool isAtCorner = lead == 0;
        const bool goesAcross = lead >= 0;
        tile = search.neighbour(tile, goesAcross ? across : along);
        lead += goesAcross ? -2 * height : 2 * width;
        if (!isAtCorner)
            continue;
        if (!isOpen(along))
            return false;
        if (!search.context().diagonal)
            visit(tile);
        tile = search.neighbour(tile, along);
        lead += 2 * width;
    }
    return true;
}

/// Succeeds with the corners, and with the tiles under the lines between them.
Steps traceLines(SightSearcher &search, const ZeroedArray<CellId> &parents, CellId goal)
{
    std::vector<CellId> corners{goal};
    while (corners.back() != search.start()) {
        corners.push_back(parents[corners.back()]);
        co_await search.board.work();
    }
    std::ranges::reverse(corners);

    // Two lines can share tiles near their corner, and a path lists none twice.
    std::vector<CellId> path{search.start()};
    ZeroedArray<bool> isListed(search.cellCount());
    isListed[search.start()] = true;
    const auto list = [&](CellId tile) {
        for (; isListed[tile]; path.pop_back())
            isListed[path.back()] = false;
        path.push_back(tile);
        isListed[tile] = true;
    };
    Solution &solution = search.context().solution;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        followLine(search, corners[index - 1], corners[index], list);
        solution.cost +=
            distance(search.location(corners[index - 1]), search.location(corners[index]));
        co_await search.board.work();
    }
    for (const CellId corner : corners)
        solution.line.push_back(search.maze().grid().geometry().centre(corner));
    solution.corners = std::move(corners);
    search.succeed(std::move(path));
}

Steps searchAtAnyAngle(SightSearcher search)
{
    Frontier frontier(search.context(), rankByTotal(search, Metric::Euclidean, 1));
    ZeroedArray<CellId> parents(search.cellCount());
    parents[search.start()] = search.start();
    frontier.offer(search.start(), 0);
    search.setFrontierSize(frontier.size());

    while (!frontier.isEmpty()) {
        const CellId tile = frontier.take();
        if (search.isGoal(tile)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(frontier.size());
            co_await traceLines(search, parents, tile);
            co_return;
        }
        int looked = 0;
        for (const Side side : search.exits(tile) | search.diagonals(tile)) {
            const CellId next = search.neighbour(tile, side);
            if (search.board.mark(next) == Mark::Visited)
                continue;
            const CellId parent =
                followLine(search, parents[tile], next, [&looked](CellId) { ++looked; })
                    ? parents[tile]
                    : tile;
            const double line = distance(search.location(parent), search.location(next));
            if (frontier.offer(next, frontier.distance(parent) + line, {}, parent))
                parents[next] = parent;
        }
        co_await search.board.work(looked);
        co_await search.step(frontier.size());
    }
}

} // namespace

Solver thetaStarSolver()
{
    return {
        .id = "theta-star",
        .name = Text::tr("Theta*"),
        .explanation =
            {
                .idea = Text::tr(
                    "A* that cuts across in a straight line wherever no block is in the way."),
                .bias = Text::tr("Paths run at any angle, and turn only beside blocks."),
                .cost =
                    Text::tr("About as many cells as A*, and a line of sight for each neighbour."),
                .guarantees = Text::tr("Finds a path if there is one, and nearly the shortest at "
                                       "any angle. Needs blocks with equal costs."),
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the heap")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the cell with the least f = g + h"), Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("for each neighbour reached more cheaply:")},
                        {2, Text::tr("if the cell's parent sees it, link it to that")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                    },
            },
        .complete = true,
        .anyAngle = true,
        .needs = Solver::Needs::PlainBlocks,
        .holder = Solver::Holder::Heap,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                const SquareAdjacency tiles(context.board.maze().grid().columns());
                return searchAtAnyAngle(SightSearcher(context, tiles));
            },
    };
}

} // namespace mazewright
