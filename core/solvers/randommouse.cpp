// Runs along the corridor, takes a random way on at each junction, and turns round only in a dead
// end. It remembers nothing, so its steps can grow with the square of the size. Hence a limit.

#include "base/random.h"
#include "solvers/solver.h"
#include "solvers/walker.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps runAtRandom(Searcher<Adjacency> search, int limit)
{
    Random random(search.context().seed);
    Walker walker(search);
    for (int moves = 0; !walker.isDone(); ++moves) {
        if (moves == limit) {
            search.giveUp(Text::tr("it reached its limit of %n move(s)", nullptr, limit));
            co_return;
        }
        const SideSet onward = search.exits(walker.cell()) - walker.wayIn();
        const SideSet choices = onward.isEmpty() ? walker.wayIn() : onward;
        walker.move(choices.at(int(random.below(choices.size()))));
        co_await search.board.step();
    }
    walker.finish();
}

} // namespace

Solver randomMouseSolver()
{
    return {
        .id = "random-mouse",
        .name = Text::tr("Random mouse"),
        .explanation =
            {
                .idea = Text::tr(
                    "Runs along the corridor, and takes a random way on at every junction."),
                .bias = Text::tr("None, and no memory: it visits the same places again and again."),
                .cost = Text::tr("Can take thousands of times more moves than the path has."),
                .guarantees = Text::tr("None. It gives up at its limit of moves."),
                .ties = Text::tr("it chooses at random, from the seed"),
                .pseudocode =
                    {
                        {0, Text::tr("until it stands on a goal:")},
                        {1, Text::tr("take a random passage, but not the way back"), Deed::Advance},
                        {1, Text::tr("in a dead end, turn round")},
                    },
            },
        .options =
            {
                {"limit", Text::tr("Most moves"), Option::Range{1, 1'000'000'000, 10'000'000}},
            },
        .counters = {Counter::TrailLength},
        .marks = {Mark::Trail, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(context, [&](auto search) {
                    return runAtRandom(search, options.whole("limit"));
                });
            },
    };
}

} // namespace mazewright
