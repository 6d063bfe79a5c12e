// Carves each row as runs to the east, and opens one random cell of every run to the north. The top
// row is one corridor, and the way up never turns back down. One step per cell.

#include "generators/generator.h"

namespace mazewright {
namespace {

/// Adds the cell to a run of this length. Then either opens it to the east, or ends the run by
/// opening one of its cells to the north. Returns the new length, which is 0 if it has ended.
///
/// Half the draws name a cell of the run, and end it. That outcome is a number to compute with,
/// since a branch on it would be mispredicted half the time.
MAZEWRIGHT_INLINE std::uint32_t extendOrEndRun(SquareCarver &carver, CellId cell,
                                               std::uint32_t length, bool mustEnd)
{
    ++length;
    const std::uint32_t back = carver.random.below(mustEnd ? length : 2 * length);
    const auto goesOn = std::uint32_t(back >= length);
    carver.carve(cell - back + goesOn * back, goesOn != 0 ? East : North);
    return length * goesOn;
}

Steps carveRuns(SquareCarver carver)
{
    Board &board = carver.board;
    const int columns = carver.grid().columns();
    board.setDeed(Deed::Carve);
    CellId cell = 0;
    for (int y = 0; y < carver.grid().rows(); ++y) {
        board.setCounter(Counter::Row, y);
        std::uint32_t length = 0;
        for (int x = 0; x < columns; ++x, ++cell) {
            carver.claim(cell, Mark::Visited);
            const bool isLastInRow = x + 1 == columns;
            if (y > 0)
                length = extendOrEndRun(carver, cell, length, isLastInRow);
            else if (!isLastInRow)
                carver.carve(cell, East);
            board.setCurrent(cell);
            co_await board.step();
        }
    }
}

} // namespace

Generator sidewinderGenerator()
{
    return {
        .id = "sidewinder",
        .name = Text::tr("Sidewinder"),
        .explanation =
            {
                .idea = Text::tr("Carves each row as runs to the east, and opens one cell of every "
                                 "run to the north."),
                .bias =
                    Text::tr("The top row is one corridor, and the way up to it never leads down."),
                .cost = Text::tr("One step per cell. Remembers only the current run."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("for each cell, row by row:")},
                        {1, Text::tr("open east, or end the run and open one of it north"),
                         Deed::Carve},
                    },
            },
        .needs = Generator::Needs::WholeRectangle,
        .counters = {Counter::Carved, Counter::Row},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 10},
        .start = [](const GeneratorContext &context,
                    const OptionValues &) { return carveRuns(squareCarver(context)); },
    };
}

} // namespace mazewright
