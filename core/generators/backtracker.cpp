// Depth-first search with an explicit stack: carve into a random unvisited neighbour, and back up
// when there is none. Long winding corridors and few dead ends. Two steps per cell.

#include "generators/generator.h"
#include "generators/stages.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps backtrack(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<CellId> stack = withRoomFor<CellId>(carver.grid().cellCount());
    const auto push = [&stack](CellId cell) { stack.push_back(cell); };

    for (CellId root = carver.nextRoot(); root != NoCell; root = carver.nextRoot()) {
        carver.claim(root, Mark::Stack, push);
        board.setDeed(Deed::Plant);
        while (!stack.empty()) {
            const CellId cell = stack.back();
            board.setCurrent(cell);
            board.setCounter(Counter::StackDepth, stack.size());
            co_await board.step();

            if (const SideSet unvisited = carver.sidesTo(cell, Mark::None); unvisited.isEmpty()) {
                board.setMark(cell, Mark::Visited);
                stack.pop_back();
                board.setDeed(Deed::Retire);
            } else {
                const Side side = carver.pick(cell, unvisited);
                carver.claim(carver.neighbour(cell, side), Mark::Stack, push);
                carver.carve(cell, side);
                board.setDeed(Deed::Carve);
            }
        }
    }
    board.setCounter(Counter::StackDepth, 0);
}

} // namespace

Steps carveDepthFirst(const GeneratorContext &context)
{
    return withCarver(context, [](auto carver) { return backtrack(carver); });
}

Generator backtrackerGenerator()
{
    return {
        .id = "backtracker",
        .name = Text::tr("Recursive backtracker"),
        .explanation =
            {
                .idea = Text::tr("Carves into a random unvisited neighbour, and backs up along its "
                                 "stack when there is none."),
                .bias = Text::tr("Long winding corridors with few dead ends."),
                .cost = Text::tr("Two steps per cell. The stack can hold much of the maze."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("put a cell on the stack"), Deed::Plant},
                        {0, Text::tr("while the stack has a cell on top:")},
                        {1, Text::tr("carve into a random new neighbour, push it"), Deed::Carve},
                        {1, Text::tr("if there is none, pop the cell"), Deed::Retire},
                    },
            },
        .counters = {Counter::Carved, Counter::StackDepth},
        .marks = {Mark::Stack, Mark::Visited},
        .pace = {.nanoseconds = 25},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return carveDepthFirst(context); },
    };
}

} // namespace mazewright
