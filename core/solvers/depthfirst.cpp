// Depth-first search: goes on into the first unvisited neighbour, clockwise, and backs up its stack
// when there is none. The stack is the path, however long. One step per cell reached.

#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
std::optional<CellId> firstUnvisited(const Searcher<Adjacency> &search, CellId cell)
{
    for (const Side side : search.exits(cell)) {
        if (const CellId next = search.neighbour(cell, side); search.board.mark(next) == Mark::None)
            return next;
    }
    return std::nullopt;
}

template <class Adjacency>
Steps searchDepthFirst(Searcher<Adjacency> search)
{
    Board &board = search.board;
    std::vector<CellId> stack = withRoomFor<CellId>(search.cellCount());
    board.setDeed(Deed::Advance);
    for (std::optional<CellId> next = search.start(); next;) {
        const CellId cell = *next;
        board.setCurrent(cell);
        board.setMark(cell, Mark::Stack);
        board.setReading(cell, readingAfter(stack));
        stack.push_back(cell);
        if (search.isGoal(cell))
            board.setDeed(Deed::Reach);
        co_await search.step(stack.size());

        if (search.isGoal(cell)) {
            search.succeed(std::move(stack));
            co_return;
        }
        board.setDeed(Deed::Advance);
        for (; !stack.empty(); stack.pop_back()) {
            next = firstUnvisited(search, stack.back());
            if (next)
                break;
            board.setMark(stack.back(), Mark::Visited);
            board.setDeed(Deed::Retreat);
            co_await board.work();
        }
    }
    search.setFrontierSize(0);
}

} // namespace

Solver depthFirstSolver()
{
    return {
        .id = "dfs",
        .name = Text::tr("Depth first"),
        .explanation =
            {
                .idea = Text::tr("Follows one passage as far as it goes, and backs up to the last "
                                 "junction when it is stuck."),
                .bias = Text::tr("Tries a cell's sides clockwise, wherever the goal is."),
                .cost = Text::tr("Anything from the length of the path to every cell, by luck."),
                .guarantees = Text::tr("Finds a path if there is one, but it may be very long."),
                .ties = Text::tr("sides are tried clockwise"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the stack")},
                        {0, Text::tr("while the stack has a cell on top:")},
                        {1, Text::tr("if it is a goal, the stack is the path"), Deed::Reach},
                        {1, Text::tr("push its first neighbour that is new"), Deed::Advance},
                        {1, Text::tr("if there is none, pop until there is one"), Deed::Retreat},
                    },
            },
        .complete = true,
        .holder = Solver::Holder::Stack,
        .counters = {Counter::Frontier},
        .marks = {Mark::Stack, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context, [](auto search) { return searchDepthFirst(search); });
            },
        .startUnderRules =
            [](const SolverContext &context, const OptionValues &) {
                return searchUnderRules(context, {.moves = -1});
            },
    };
}

} // namespace mazewright
