// Every cell opens north or west at random. The top row and the left column are corridors, and all
// paths drift towards their corner. One step per cell, and no memory.

#include "generators/generator.h"

namespace mazewright {
namespace {

Steps carveNorthOrWest(SquareCarver carver)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    board.setDeed(Deed::Carve);
    CellId cell = 0;
    for (int y = 0; y < carver.grid().rows(); ++y) {
        board.setCounter(Counter::Row, y);
        for (int x = 0; x < columns; ++x, ++cell) {
            carver.claim(cell, Mark::Visited);
            if (x > 0 && y > 0)
                carver.carve(cell, carver.random.coin() ? North : West);
            else if (cell > 0)
                carver.carve(cell, y > 0 ? North : West);
            board.setCurrent(cell);
            co_await board.step();
        }
    }
}

} // namespace

Generator binaryTreeGenerator()
{
    return {
        .id = "binary-tree",
        .name = Text::tr("Binary tree"),
        .explanation =
            {
                .idea = Text::tr("Every cell opens north or west, by the toss of a coin."),
                .bias = Text::tr(
                    "A strong diagonal grain. The top row and the left column are corridors."),
                .cost = Text::tr("One step per cell, and no memory."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("for each cell, row by row:")},
                        {1, Text::tr("open north or west, by the toss of a coin"), Deed::Carve},
                    },
            },
        .needs = Generator::Needs::WholeRectangle,
        .counters = {Counter::Carved, Counter::Row},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 7},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return carveNorthOrWest(squareCarver(context)); },
    };
}

} // namespace mazewright
