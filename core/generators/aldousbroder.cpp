// Walks at random, and opens the wall whenever it enters a cell for the first time. Every perfect
// maze is equally likely. The walk must cover the grid: about n log^2 n steps for n cells.

#include "generators/generator.h"
#include "generators/regions.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps carveFirstEntrances(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<Piece> pieces;
    co_await findPieces(board, pieces);
    for (const Piece &piece : pieces) {
        CellId unvisited = piece.size;
        const auto countDown = [&unvisited](CellId) { --unvisited; };
        carver.claim(piece.root, Mark::Visited, countDown);

        for (CellId cell = piece.root; unvisited > 0;) {
            const Side side = carver.pickAnySide(cell);
            const CellId next = carver.neighbour(cell, side);
            board.setDeed(Deed::Wander);
            if (board.mark(next) == Mark::None) [[unlikely]] {
                carver.claim(next, Mark::Visited, countDown);
                carver.carve(cell, side);
                board.setDeed(Deed::Carve);
            }
            cell = next;
            board.setCurrent(cell);
            co_await board.step();
        }
    }
}

} // namespace

Generator aldousBroderGenerator()
{
    return {
        .id = "aldous-broder",
        .name = Text::tr("Aldous-Broder"),
        .explanation =
            {
                .idea = Text::tr("Wanders at random, and opens the wall whenever it enters a cell "
                                 "for the first time."),
                .bias = Text::tr("None: every perfect maze is equally likely."),
                .cost = Text::tr("Fast to start and very slow to finish: it finds the last cells "
                                 "only by chance."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("start at any cell")},
                        {0, Text::tr("until every cell is in the maze:")},
                        {1, Text::tr("move to a random neighbour"), Deed::Wander},
                        {1, Text::tr("if it is new, open the wall behind"), Deed::Carve},
                    },
            },
        .counters = {Counter::Carved},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 500, .logarithms = 2},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return carveFirstEntrances(carver); });
            },
    };
}

} // namespace mazewright
