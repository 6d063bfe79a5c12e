// Keeps one hand on the wall. That leads once round everything that the wall is attached to, which
// in a perfect maze is everything. Each move fixes the next and the one before, so a walk that
// circles comes back to its very first move. At most two steps per passage, and no memory.

#include "solvers/solver.h"
#include "solvers/walker.h"

namespace mazewright {
namespace {

template <class Adjacency>
SideSet wallsOf(const Searcher<Adjacency> &search, CellId cell)
{
    return SideSet::all(search.sideCount(cell)) - search.maze().passages(cell);
}

/// The passage that leads furthest up, if any leads up at all.
template <class Adjacency>
std::optional<Side> passageUp(const Searcher<Adjacency> &search, CellId cell)
{
    std::optional<Side> best;
    double highest = 0;
    for (const Side side : search.maze().passages(cell)) {
        if (const double y = search.direction(cell, side).y; y < highest) {
            best = side;
            highest = y;
        }
    }
    return best;
}

template <class Adjacency>
Steps followWall(Searcher<Adjacency> search, Hand hand)
{
    Walker walker(search);
    // In the middle of a room there is no wall to touch yet.
    while (!walker.isDone() && wallsOf(search, walker.cell()).isEmpty()) {
        const std::optional<Side> up = passageUp(search, walker.cell());
        if (!up)
            break;
        walker.move(*up);
        co_await search.board.step();
    }

    const SideSet walls = wallsOf(search, walker.cell());
    Side touched = walls.isEmpty() ? 0 : walls.at(0);
    Wall firstMove;
    while (!walker.isDone()) {
        const Wall move{walker.cell(), walker.alongWall(touched, hand)};
        if (move == firstMove) {
            search.giveUp(
                Text::tr("it is circling: the wall that it follows does not lead to a goal"));
            co_return;
        }
        if (firstMove.cell == NoCell)
            firstMove = move;
        walker.move(move.side, Deed::Follow);
        touched = walker.wayIn().at(0);
        co_await search.board.step();
    }
    walker.finish();
}

} // namespace

Solver wallFollowerSolver()
{
    return {
        .id = "wall-follower",
        .name = Text::tr("Wall follower"),
        .explanation =
            {
                .idea = Text::tr("Keeps one hand on the wall and walks."),
                .bias = Text::tr("Explores every branch on the side of its hand."),
                .cost = Text::tr("Walks each passage at most twice, and needs no memory."),
                .guarantees = Text::tr("Solves every perfect maze. With loops it may circle an "
                                       "island, and then it gives up."),
                .ties = Text::tr("the hand leaves no choice"),
                .pseudocode =
                    {
                        {0, Text::tr("walk up until there is a wall to touch"), Deed::Advance},
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("take the first passage along the wall"), Deed::Follow},
                        {1, Text::tr("if that was its first move, give up")},
                    },
            },
        .options = {handOption()},
        .counters = {Counter::TrailLength},
        .marks = {Mark::Trail, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(
                    context, [&](auto search) { return followWall(search, chosenHand(options)); });
            },
    };
}

} // namespace mazewright
