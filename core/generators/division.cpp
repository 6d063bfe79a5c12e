// Starts with no walls, cuts a chamber in two by a wall with one gap, and does the same to both
// halves. A chamber of w x h is cut vertically with probability w / (w + h). Long straight walls
// and visible boxes. One step per piece of wall, which is about one per cell.

#include "generators/generator.h"

namespace mazewright {
namespace {

struct Chamber
{
    CellId topLeft;
    int width;
    int height;
};

/// A wall across a chamber: this side of `length` cells, which lie `stride` ids apart.
struct Cut
{
    CellId first;
    int stride;
    int length;
    Side side;
};

/// Leaves the west or north half in the chamber, and puts the other in `rest`.
Cut cutAtRandom(Chamber &chamber, Chamber &rest, int columns, Random &random)
{
    const auto [topLeft, width, height] = chamber;
    if (int(random.below(width + height)) < width) {
        chamber.width = 1 + int(random.below(width - 1));
        rest = {topLeft + chamber.width, width - chamber.width, height};
        return {rest.topLeft, columns, height, West};
    }
    chamber.height = 1 + int(random.below(height - 1));
    rest = {topLeft + chamber.height * columns, width, height - chamber.height};
    return {rest.topLeft, 1, width, North};
}

void claimCorridor(SquareCarver &carver, Chamber corridor, int columns)
{
    const int stride = corridor.width == 1 ? columns : 1;
    for (int index = 0; index < corridor.width * corridor.height; ++index)
        carver.claim(corridor.topLeft + index * stride, Mark::Visited);
}

Steps divideChambers(SquareCarver carver)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    // Each cut on the way to a chamber has taken a column or a row from it.
    std::vector<Chamber> stack(columns + carver.grid().rows());
    stack[0] = {0, columns, carver.grid().rows()};

    board.setDeed(Deed::Build);
    for (int depth = 0; depth >= 0; --depth) {
        Chamber chamber = stack[depth];
        while (std::min(chamber.width, chamber.height) > 1) {
            board.setCounter(Counter::StackDepth, depth);
            const Cut cut = cutAtRandom(chamber, stack[depth++], columns, carver.random);
            const int gap = int(carver.random.below(cut.length));
            for (int piece = 0; piece < cut.length - 1; ++piece) {
                const CellId cell = cut.first + (piece + int(piece >= gap)) * cut.stride;
                carver.build(cell, cut.side);
                board.setCurrent(cell);
                co_await board.step();
            }
        }
        claimCorridor(carver, chamber, columns);
    }
    board.setCounter(Counter::StackDepth, 0);
}

} // namespace

Generator divisionGenerator()
{
    return {
        .id = "division",
        .name = Text::tr("Recursive division"),
        .explanation =
            {
                .idea = Text::tr("Cuts the empty grid in two by a wall with one gap, then does the "
                                 "same to each half."),
                .bias = Text::tr("Long straight walls and boxes within boxes."),
                .cost = Text::tr("One step per piece of wall, which is about one per cell."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("while a chamber is wider than a corridor:")},
                        {1, Text::tr("choose a line across it, and a gap in that")},
                        {1, Text::tr("build the wall along the line"), Deed::Build},
                        {1, Text::tr("divide both halves in the same way")},
                    },
            },
        .needs = Generator::Needs::WholeRectangle,
        .counters = {Counter::Carved, Counter::StackDepth},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 16},
        .startsFrom = Maze::Fill::Empty,
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return divideChambers(squareCarver(context)); },
    };
}

} // namespace mazewright
