#include "generators/braid.h"

#include "reshape/blocklattice.h"
#include "run/longlists.h"

namespace mazewright {
namespace {

/// Presents the tiles of a block maze as thin-walled cells, as far as braiding needs a Carver.
class TileCarver
{
public:
    explicit TileCarver(const GeneratorContext &context)
        : board(context.board)
        , random(context.random)
        , m_cells(cellGridOf(context.board.maze().grid()))
        , m_tiles(context.board.maze().grid().columns())
    {}

    Board &board;
    Random &random;

    const Grid &grid() const { return *m_cells; }
    SideSet sides(CellId cell) const { return m_cells->innerSides(cell); }
    SideSet passages(CellId cell) const { return board.maze().passages(tile(cell)); }
    CellId neighbour(CellId cell, Side side) const { return m_cells->neighbour({cell, side}); }
    CellId tile(CellId cell) const
    {
        const auto [y, x] = std::div(int(cell), m_cells->columns());
        return board.maze().grid().cellAt(tileOf({x, y}));
    }

    CellId carve(CellId cell, Side side)
    {
        const CellId wall = m_tiles.neighbour(tile(cell), side);
        board.setSolid(wall, false);
        board.setSolid(m_tiles.neighbour(wall, side), false);
        freeIfPillar(m_tiles.neighbour(wall, (side + 1) % 4));
        freeIfPillar(m_tiles.neighbour(wall, (side + 3) % 4));
        return neighbour(cell, side);
    }

private:
    void freeIfPillar(CellId post)
    {
        for (const Side side : SideSet::all(4)) {
            if (!board.maze().isFree(board.maze().grid().neighbour({post, side})))
                return;
        }
        board.setSolid(post, false);
    }

    GridPtr m_cells;
    SquareAdjacency m_tiles;
};

template <class AnyCarver>
bool canBraid(const AnyCarver &carver, CellId cell)
{
    return carver.passages(cell).size() == 1 && carver.sides(cell).size() > 1;
}

/// A dead end's walls towards other dead ends, which make for fewer loops; or else all of them.
template <class AnyCarver>
SideSet bestWallsToOpen(const AnyCarver &carver, CellId cell)
{
    const SideSet shut = carver.sides(cell) - carver.passages(cell);
    SideSet best;
    for (const Side side : shut)
        best.set(side, canBraid(carver, carver.neighbour(cell, side)));
    return best.isEmpty() ? shut : best;
}

// Takes the dead ends in random order, and opens a wall of each until the percentage is met. An
// opening may cure two dead ends, or make one of a cell that was walled in, and `toOpen` counts
// both. So it never exceeds the dead ends that are left, and the list cannot run out.
template <class AnyCarver>
Steps openDeadEnds(AnyCarver carver, int percent)
{
    std::vector<CellId> deadEnds = withRoomFor<CellId>(carver.grid().cellCount());
    for (CellId cell = 0; cell < carver.grid().cellCount(); ++cell) {
        if (canBraid(carver, cell))
            deadEnds.push_back(cell);
        co_await carver.board.work();
    }
    co_await shuffleList(carver.board, deadEnds, carver.random);

    std::int64_t toOpen = (std::ssize(deadEnds) * percent + 50) / 100;
    carver.board.setDeed(Deed::Braid);
    while (toOpen > 0) {
        const CellId cell = deadEnds.back();
        deadEnds.pop_back();
        if (!canBraid(carver, cell))
            continue;
        const SideSet choices = bestWallsToOpen(carver, cell);
        const Side side = choices.at(int(carver.random.below(choices.size())));
        toOpen -= canBraid(carver, carver.neighbour(cell, side)) ? 2 : 1;
        // A cell that was walled in becomes a dead end itself.
        if (const CellId next = carver.carve(cell, side); canBraid(carver, next)) {
            deadEnds.push_back(next);
            ++toOpen;
        }
        if constexpr (std::is_same_v<AnyCarver, TileCarver>)
            carver.board.setCurrent(carver.tile(cell));
        else
            carver.board.setCurrent(cell);
        co_await carver.board.step();
    }
}

} // namespace

Steps braid(const GeneratorContext &context, int percent)
{
    if (context.board.maze().grid().hasBlocks())
        return openDeadEnds(TileCarver(context), percent);
    return withCarver(context, [percent](auto carver) { return openDeadEnds(carver, percent); });
}

} // namespace mazewright
