// Tries the walls in random order, and opens each one that parts two sets of cells. Many short dead
// ends and no favoured direction. At most one step per wall; memory for every wall and cell.

#include "generators/generator.h"
#include "generators/regions.h"
#include "generators/shuffledwalls.h"
#include "generators/stages.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps mergeSets(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    Regions regions(carver.grid().cellCount());
    co_await regions.find(board);
    ShuffledWalls walls(carver, regions.sets);
    co_await walls.fill();
    board.setCounter(Counter::Sets, regions.count);

    while (regions.count > 1 && !walls.isEmpty()) {
        const Wall wall = walls.take();
        const CellId next = carver.neighbour(wall.cell, wall.side);
        board.setDeed(Deed::Skip);
        if (regions.sets.join(wall.cell, next)) {
            for (const CellId cell : {wall.cell, next}) {
                if (board.mark(cell) == Mark::None)
                    carver.claim(cell, Mark::Visited);
            }
            carver.carve(wall.cell, wall.side);
            board.setDeed(Deed::Join);
            board.setCounter(Counter::Sets, --regions.count);
        }
        board.setCurrent(wall.cell);
        co_await board.step();
    }
    // What is left is a piece with no wall to open.
    for (CellId root = carver.nextRoot(); root != NoCell; root = carver.nextRoot())
        carver.claim(root, Mark::Visited);
}

} // namespace

Steps joinRegions(const GeneratorContext &context)
{
    return withCarver(context, [](auto carver) { return mergeSets(carver); });
}

Generator kruskalGenerator()
{
    return {
        .id = "kruskal",
        .name = Text::tr("Kruskal"),
        .explanation =
            {
                .idea = Text::tr("Tries the walls in random order, and opens each one that parts "
                                 "two sets of cells."),
                .bias = Text::tr("Many short dead ends, evenly spread."),
                .cost = Text::tr("At most one step per wall. Keeps a list of all walls and a set "
                                 "for every cell."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("for each wall, in random order:")},
                        {1, Text::tr("if it parts two sets, open it and join them"), Deed::Join},
                        {1, Text::tr("otherwise leave it"), Deed::Skip},
                    },
            },
        .showsSets = true,
        .counters = {Counter::Carved, Counter::Sets},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 130},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return joinRegions(context); },
    };
}

} // namespace mazewright
