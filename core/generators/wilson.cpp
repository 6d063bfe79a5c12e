// Walks at random from a cell outside the tree, erasing every loop that it makes, until it meets
// the tree; then carves the walk. Every perfect maze is equally likely. The first walks are long.

#include "generator.h"
#include "regions.h"

namespace mazewright {
namespace {

/// Erases the walk back to where it last stood on this cell. The walk is its moves, in order.
template <class Adjacency>
void eraseLoop(Carver<Adjacency> &carver, std::vector<PackedWall> &walk, CellId cell)
{
    while (carver.board.mark(cell) == Mark::Trail) {
        carver.paint(walk.back().unpacked().cell, Mark::None);
        walk.pop_back();
    }
}

template <class Adjacency>
Steps carveLoopErasedWalks(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<Piece> pieces;
    co_await findPieces(board, pieces);
    for (const Piece &piece : pieces)
        carver.claim(piece.root, Mark::Visited);

    std::vector<PackedWall> walk;
    for (CellId first = carver.nextRoot(); first != NoCell; first = carver.nextRoot()) {
        for (CellId cell = first; board.mark(cell) != Mark::Visited;) {
            carver.paint(cell, Mark::Trail);
            board.setCurrent(cell);
            board.setCounter(Counter::WalkLength, walk.size());
            co_await board.step();

            const Wall move{cell, carver.pickAnySide(cell)};
            cell = carver.neighbour(move.cell, move.side);
            // A move along a fixed passage stays within one node.
            if (!carver.isFixed(move)) {
                walk.emplace_back(move.cell, move.side);
                eraseLoop(carver, walk, cell);
            }
        }
        while (!walk.empty()) {
            const Wall move = walk.back().unpacked();
            walk.pop_back();
            carver.claim(move.cell, Mark::Visited);
            carver.carve(move.cell, move.side);
            board.setCurrent(move.cell);
            board.setCounter(Counter::WalkLength, walk.size());
            co_await board.step();
        }
    }
}

} // namespace

Generator wilsonGenerator()
{
    return {
        .id = "wilson",
        .name = Text::tr("Wilson"),
        .explanation =
            {
                .idea = Text::tr("Walks at random until it meets the maze, erasing any loop on the "
                                 "way, and then carves the walk."),
                .bias = Text::tr("None: every perfect maze is equally likely."),
                .cost = Text::tr(
                    "Slow to start, since the first walks have little to meet, then ever faster."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
            },
        .counters = {Counter::Carved, Counter::WalkLength},
        .marks = {Mark::Trail, Mark::Visited},
        .pace = {.nanoseconds = 220, .logarithms = 1},
        .start =
            [](const Site &site, const OptionValues &) {
                return withCarver(site, [](auto carver) { return carveLoopErasedWalks(carver); });
            },
    };
}

} // namespace mazewright
