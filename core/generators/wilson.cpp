// Walks at random from a cell outside the tree until it meets the tree, noting how it last left
// each cell. Following those exits from the first cell skips every loop, and that path is carved.
// Every perfect maze is equally likely. The first walks are long.

#include "generators/generator.h"
#include "generators/regions.h"

namespace mazewright {
namespace {

/// The cells of a walk, and how it last left each.
class WalkRecord
{
public:
    /// With `joined`, each of its sets counts as one cell.
    WalkRecord(Board &board, DisjointSets *joined)
        : m_board(board)
        , m_joined(joined)
        , m_lastExits(board.maze().grid().cellCount())
        , m_lastLeft(joined ? board.maze().grid().cellCount() : 0)
        , m_cells(board.maze().grid().cellCount())
    {}

    MAZEWRIGHT_INLINE void noteExit(Wall exit)
    {
        m_lastExits[exit.cell] = Exit(exit.side);
        if (m_joined) [[unlikely]]
            m_lastLeft[m_joined->leader(exit.cell)] = exit.cell;
        // Lists the cell if it is new. A branch on that would often be mispredicted.
        m_cells[m_count] = exit.cell;
        m_count += std::size_t(m_board.mark(exit.cell) == Mark::None);
        m_board.setMark(exit.cell, Mark::Trail);
    }

    Wall lastExitFrom(CellId cell)
    {
        const CellId left = m_joined ? m_lastLeft[m_joined->leader(cell)] : cell;
        return {left, Side(m_lastExits[left])};
    }

    bool isEmpty() const { return m_count == 0; }
    /// Unmarks one more cell of the walk, unless it has been carved.
    void eraseOne()
    {
        const CellId cell = m_cells[--m_count];
        m_board.setMark(cell, m_board.mark(cell) == Mark::Visited ? Mark::Visited : Mark::None);
    }

private:
    /// A side in one byte, so that more of a walk stays in the processor's cache.
    enum class Exit : std::uint8_t {};

    Board &m_board;
    DisjointSets *m_joined;
    ZeroedArray<Exit> m_lastExits;
    /// For the leader of each joined set: which of its cells was left last.
    ZeroedArray<CellId> m_lastLeft;
    ZeroedArray<CellId> m_cells;
    std::size_t m_count = 0;
};

/// Walks on until it meets the tree, or until the run has to pause. This is outside the coroutine
/// because a coroutine's variables live in its frame on the heap, and these should be in registers.
template <class Adjacency>
Checkpoint wander(Carver<Adjacency> &carver, WalkRecord &walk, CellId &walker)
{
    Board &board = carver.board;
    CellId cell = walker;
    Checkpoint checkpoint{};
    do {
        const Side side = carver.pickAnySide(cell);
        walk.noteExit({cell, side});
        cell = carver.neighbour(cell, side);
        board.setCurrent(cell);
        board.count(Counter::WalkLength);
        checkpoint = board.step();
    } while (checkpoint.hasBudget && board.mark(cell) != Mark::Visited);
    walker = cell;
    return checkpoint;
}

template <class Adjacency>
Steps carveLoopErasedWalks(Carver<Adjacency> carver)
{
    Board &board = carver.board;
    std::vector<Piece> pieces;
    co_await findPieces(board, pieces);
    for (const Piece &piece : pieces)
        carver.claim(piece.root, Mark::Visited);

    std::optional<Regions> joined;
    if (carver.hasFixedPassages())
        co_await joined.emplace(carver.grid().cellCount()).find(board);
    WalkRecord walk(board, joined ? &joined->sets : nullptr);

    for (CellId first = carver.nextRoot(); first != NoCell; first = carver.nextRoot()) {
        board.setDeed(Deed::Wander);
        for (CellId cell = first; board.mark(cell) != Mark::Visited;)
            co_await wander(carver, walk, cell);
        board.setDeed(Deed::Carve);
        for (CellId cell = first; board.mark(cell) != Mark::Visited;) {
            const Wall exit = walk.lastExitFrom(cell);
            carver.claim(cell, Mark::Visited);
            cell = carver.carve(exit.cell, exit.side);
            board.setCurrent(cell);
            co_await board.step();
        }
        while (!walk.isEmpty()) {
            walk.eraseOne();
            co_await board.work();
        }
        board.setCounter(Counter::WalkLength, 0);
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
                .idea =
                    Text::tr("Walks at random until it meets the maze, and then carves the walk "
                             "without its loops."),
                .bias = Text::tr("None: every perfect maze is equally likely."),
                .cost = Text::tr(
                    "Slow to start, since the first walks have little to meet, then ever faster."),
                .guarantees = Text::tr("Exactly one path between any two cells."),
                .pseudocode =
                    {
                        {0, Text::tr("start at any cell")},
                        {0, Text::tr("for each cell that is not in the maze:")},
                        {1, Text::tr("walk at random until the maze is met"), Deed::Wander},
                        {1, Text::tr("carve the walk without its loops"), Deed::Carve},
                    },
            },
        .counters = {Counter::Carved, Counter::WalkLength},
        .marks = {Mark::Trail, Mark::Visited},
        .pace = {.nanoseconds = 120, .logarithms = 1},
        .start =
            [](const GeneratorContext &context, const OptionValues &) {
                return withCarver(context,
                                  [](auto carver) { return carveLoopErasedWalks(carver); });
            },
    };
}

} // namespace mazewright
