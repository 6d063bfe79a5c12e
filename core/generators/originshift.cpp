// Keeps a spanning tree in which every cell points towards one origin. The origin moves to a random
// neighbour: the old origin points at it, and it drops its own pointer. So the maze is perfect
// after every step. Once the origin has been everywhere, nothing is left of the first tree. That
// takes as long as Aldous-Broder.

#include "base/queue.h"
#include "generators/generator.h"
#include "generators/regions.h"

namespace mazewright {
namespace {

/// Carves the simple tree that a flood from the origin makes, and notes each cell's way back.
template <class Adjacency>
Steps carveFirstTree(Carver<Adjacency> &carver, CellId origin, ZeroedArray<SideSet> &toOrigin)
{
    Queue<CellId> queue;
    queue.push(origin);
    while (!queue.isEmpty()) {
        const CellId cell = queue.pop();
        for (const Side side : carver.sides(cell)) {
            const CellId next = carver.neighbour(cell, side);
            if (carver.passages(next).isEmpty()) {
                carver.carve(cell, side);
                toOrigin[next] = SideSet::of(carver.backSide(cell, side));
                queue.push(next);
            }
        }
        co_await carver.board.work();
    }
}

template <class Adjacency>
Steps shiftOrigin(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<Piece> pieces;
    co_await findPieces(board, pieces);
    ZeroedArray<SideSet> toOrigin(carver.grid().cellCount());
    for (const Piece &piece : pieces)
        co_await carveFirstTree(carver, piece.root, toOrigin);

    for (const Piece &piece : pieces) {
        CellId origin = piece.root;
        board.setDeed(Deed::Plant);
        carver.claim(origin, Mark::Visited);
        for (CellId unvisited = piece.size - 1; unvisited > 0;) {
            board.setCurrent(origin);
            co_await board.step();

            const Side side = carver.pickAnySide(origin);
            const CellId next = carver.neighbour(origin, side);
            carver.build(next, toOrigin[next].at(0));
            carver.carve(origin, side);
            toOrigin[origin] = SideSet::of(side);
            origin = next;
            board.setDeed(Deed::Swap);
            if (board.mark(origin) == Mark::None) {
                carver.claim(origin, Mark::Visited);
                --unvisited;
            }
        }
    }
}

} // namespace

Generator originShiftGenerator()
{
    return {
        .id = "origin-shift",
        .name = Text::tr("Origin shift"),
        .explanation =
            {
                .idea = Text::tr("Starts from a simple maze in which every cell points towards an "
                                 "origin. The origin wanders, opening one wall and shutting "
                                 "another, until it has been everywhere."),
                .bias = Text::tr("None to speak of: nothing is left of the first maze."),
                .cost = Text::tr("As slow as Aldous-Broder, since the origin finds the last cells "
                                 "only by chance."),
                .guarantees = Text::tr("Exactly one path between any two cells, after every step."),
                .pseudocode =
                    {
                        {0, Text::tr("make a tree that points to the origin"), Deed::Plant},
                        {0, Text::tr("until the origin has been everywhere:")},
                        {1, Text::tr("move it to a neighbour, and shut that one's way"),
                         Deed::Swap},
                    },
            },
        .needs = Generator::Needs::NoFixedPassages,
        .counters = {Counter::Carved},
        .marks = {Mark::Visited},
        .pace = {.nanoseconds = 1300, .logarithms = 2},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context, [](auto carver) { return shiftOrigin(carver); });
            },
    };
}

} // namespace mazewright
