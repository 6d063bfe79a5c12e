// True Prim: every wall has a random weight, and the tree always grows through the lightest wall on
// its edge. The same mazes as Kruskal's, grown from one place. One step per cell.

#include "generators/generator.h"
#include "generators/wallsbyweight.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps growByLightestWall(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    WallsByWeight walls;
    std::size_t frontierCells = 0;
    // A wall is met only once, so its weight can be drawn then.
    const auto weighWalls = [&](CellId cell) {
        const SideSet toTree = carver.sidesTo(cell, Mark::Visited);
        frontierCells -= std::size_t(!toTree.isEmpty());
        for (const Side side : carver.sides(cell) - toTree) {
            frontierCells += std::size_t(board.mark(carver.neighbour(cell, side)) == Mark::None);
            board.setMark(carver.neighbour(cell, side), Mark::Frontier);
            walls.add({cell, side},
                      carver.flow
                          ? carver.flow->rank({cell, side}, WallsByWeight::Weights, carver.random)
                          : carver.random.below(WallsByWeight::Weights));
        }
    };

    board.setDeed(Deed::Carve);
    for (CellId root = carver.randomRoot(); root != NoCell; root = carver.nextRoot()) {
        carver.claim(root, Mark::Visited, weighWalls);
        while (walls.size() > 0) {
            const Wall wall = walls.takeLightest();
            const CellId next = carver.neighbour(wall.cell, wall.side);
            if (board.mark(next) == Mark::Visited) {
                co_await board.work();
                continue;
            }
            carver.claim(next, Mark::Visited, weighWalls);
            board.setCurrent(carver.carve(wall.cell, wall.side));
            board.setCounter(Counter::Frontier, frontierCells);
            co_await board.step();
        }
    }
    board.setCounter(Counter::Frontier, 0);
}

} // namespace

Generator primGenerator()
{
    return {
        .id = "prim",
        .name = Text::tr("Prim"),
        .explanation =
            {
                .idea = Text::tr("Gives every wall a random weight, and always grows through the "
                                 "lightest wall on the edge of the maze."),
                .bias = Text::tr("Many short dead ends, the same texture as Kruskal's."),
                .cost = Text::tr("One step per cell. Keeps the walls of the frontier by weight."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("start at any cell")},
                        {0, Text::tr("until every cell is in the maze:")},
                        {1, Text::tr("open the lightest wall to a new cell"), Deed::Carve},
                        {1, Text::tr("give that cell's walls random weights")},
                    },
            },
        .counters = {Counter::Carved, Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .pace = {.nanoseconds = 110},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return growByLightestWall(carver); });
            },
    };
}

} // namespace mazewright
