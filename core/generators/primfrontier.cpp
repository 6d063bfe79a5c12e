// Simplified Prim: takes a random cell from those that touch the tree, and joins it to the tree.
// Passages radiate from the first cell, with very many dead ends. One step per cell.

#include "generators/generator.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps growByRandomCell(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<CellId> frontier;
    // Fixed passages take in cells that stay on the list until their turn.
    std::size_t takenEarly = 0;
    const auto widenFrontier = [&](CellId cell) {
        if (carver.hasFixedPassages() && cell != board.overlay().current
            && !carver.sidesTo(cell, Mark::Visited).isEmpty())
            ++takenEarly;
        for (const Side side : carver.sidesTo(cell, Mark::None)) {
            frontier.push_back(carver.neighbour(cell, side));
            board.setMark(frontier.back(), Mark::Frontier);
        }
    };

    board.setDeed(Deed::Carve);
    for (CellId root = carver.randomRoot(); root != NoCell; root = carver.nextRoot()) {
        carver.claim(root, Mark::Visited, widenFrontier);
        while (!frontier.empty()) {
            const CellId cell =
                std::exchange(frontier[carver.random.below(frontier.size())], frontier.back());
            frontier.pop_back();
            // A fixed passage may have brought it in already.
            if (board.mark(cell) == Mark::Visited) {
                --takenEarly;
                continue;
            }
            board.setCurrent(cell);
            const Side side = carver.pick(cell, carver.sidesTo(cell, Mark::Visited));
            carver.claim(cell, Mark::Visited, widenFrontier);
            carver.carve(cell, side);
            board.setCounter(Counter::Frontier, frontier.size() - takenEarly);
            co_await board.step();
        }
    }
    board.setCounter(Counter::Frontier, 0);
}

} // namespace

Generator primFrontierGenerator()
{
    return {
        .id = "prim-frontier",
        .name = Text::tr("Prim (random frontier)"),
        .explanation =
            {
                .idea = Text::tr("Takes a random cell from those that touch the maze, and joins it "
                                 "to the maze."),
                .bias = Text::tr("Passages radiate from the first cell. Very many dead ends and a "
                                 "direct solution."),
                .cost = Text::tr("One step per cell. Keeps only the frontier."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("start at any cell")},
                        {0, Text::tr("until every cell is in the maze:")},
                        {1, Text::tr("join a random cell of the frontier to the maze"),
                         Deed::Carve},
                        {1, Text::tr("add its new neighbours to the frontier")},
                    },
            },
        .counters = {Counter::Carved, Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 40},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return growByRandomCell(carver); });
            },
    };
}

} // namespace mazewright
