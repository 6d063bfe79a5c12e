// Tremaux's rule, for a walker with chalk: take an unmarked passage at random; turn straight back
// if it leads to a known cell; with none left, leave by the passage that first led here. The
// passages that are marked once are the path. At most two steps per passage.

#include "base/random.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps walkWithChalk(Searcher<Adjacency> search)
{
    Board &board = search.board;
    Random random(search.context().seed);
    ZeroedArray<SideSet> chalked(search.cellCount());
    std::vector<CellId> trail = withRoomFor<CellId>(search.cellCount());
    const auto extendTrail = [&](CellId cell) {
        board.setMark(cell, Mark::Trail);
        board.setReading(cell, readingAfter(trail));
        board.setDeed(Deed::Advance);
        trail.push_back(cell);
    };

    extendTrail(search.start());
    while (!search.isGoal(trail.back())) {
        const CellId cell = trail.back();
        if (const SideSet fresh = search.exits(cell) - chalked[cell]; fresh.isEmpty()) {
            board.setMark(cell, Mark::Dead);
            board.setDeed(Deed::Retreat);
            trail.pop_back();
            if (trail.empty())
                co_return;
        } else {
            const Side side = fresh.at(int(random.below(fresh.size())));
            const CellId next = search.neighbour(cell, side);
            chalked[cell].set(side);
            chalked[next].set(search.backSide(cell, side));
            if (board.mark(next) == Mark::None) {
                extendTrail(next);
            } else {
                // There, and back again with the move below.
                board.setCurrent(next);
                board.setDeed(Deed::Bounce);
                co_await board.step();
            }
        }
        board.setCurrent(trail.back());
        board.setCounter(Counter::TrailLength, trail.size() - 1);
        co_await board.step();
    }
    search.succeed(std::move(trail));
}

} // namespace

Solver tremauxSolver()
{
    return {
        .id = "tremaux",
        .name = Text::tr("Trémaux"),
        .explanation =
            {
                .idea = Text::tr("Chalks every passage that it walks, prefers unmarked ones, and "
                                 "turns back on meeting its own marks."),
                .bias = Text::tr("None: it chooses among unmarked passages at random."),
                .cost = Text::tr("Walks each passage at most twice."),
                .guarantees =
                    Text::tr("Finds a path if there is one, but not always the shortest."),
                .ties = Text::tr("it chooses at random, from the seed"),
                .pseudocode =
                    {
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("chalk a random unmarked passage, and take it"),
                         Deed::Advance},
                        {1, Text::tr("if it leads to a known cell, turn straight back"),
                         Deed::Bounce},
                        {1, Text::tr("if none is left, go back the way it first came"),
                         Deed::Retreat},
                    },
            },
        .complete = true,
        .counters = {Counter::TrailLength},
        .marks = {Mark::Trail, Mark::Dead},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context, [](auto search) { return walkWithChalk(search); });
            },
    };
}

} // namespace mazewright
