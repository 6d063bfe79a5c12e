// Carves each row as runs to the east, and opens one random cell of every run to the north. The top
// row is one corridor, and the way up never turns back down. One step per cell.

#include "generator.h"

namespace mazewright {
namespace {

Steps carveRuns(SquareCarver carver)
{
    Board &board = carver.board;
    CellId runStart = 0;
    for (CellId cell = 0; cell < carver.grid().cellCount(); ++cell) {
        carver.claim(cell, Mark::Trail);
        board.setCurrent(cell);
        co_await board.step();

        const SideSet sides = carver.sides(cell);
        if (sides.has(East) && (!sides.has(North) || carver.random.coin())) {
            carver.carve(cell, East);
            continue;
        }
        if (sides.has(North))
            carver.carve(runStart + carver.random.below(cell + 1 - runStart), North);
        for (; runStart <= cell; ++runStart)
            board.setMark(runStart, Mark::Visited);
        if (!sides.has(East) && sides.has(South))
            board.count(Counter::Row);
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
            },
        .needs = Generator::Needs::WholeRectangle,
        .counters = {Counter::Carved, Counter::Row},
        .marks = {Mark::Trail, Mark::Visited},
        .pace = {.nanoseconds = 12},
        .start = [](const Site &site,
                    const OptionValues &) { return carveRuns(squareCarver(site)); },
    };
}

} // namespace mazewright
