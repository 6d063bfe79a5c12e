// The picture is snapped to squares of 2 x 2 cells. A spine of squares runs from corner to corner,
// through the picture wherever it can. The path takes all four cells of a spine square inside the
// picture, and two outside, which keeps the connectors thin. Every other square of the picture
// starts as a ring of four cells, and is spliced into the path along a spanning tree.

#include "design/picturepath.h"

#include "base/error.h"
#include "design/treesearch.h"
#include "maze/pieces.h"
#include "reshape/ends.h"

#include <queue>

namespace mazewright {
namespace {

/// The least overlap of the picture and its squares, as a share of the area that either covers.
constexpr double LeastLikeness = 0.62;

class Squares
{
public:
    explicit Squares(const Grid &cells)
        : m_cells(cells)
        , m_grid(Grid::create({"square", cells.columns() / 2, cells.rows() / 2}))
    {
        Mask whole(m_grid->cellCount(), true);
        for (CellId square = 0; square < m_grid->cellCount(); ++square) {
            for (const Side corner : SideSet::all(4))
                whole[square] = whole[square] && cells.contains(cellOf(square, corner));
        }
        m_grid = m_grid->withMask(std::move(whole));
        if (const Pieces pieces(m_grid); pieces.count() > 1)
            m_grid = m_grid->withMask(pieces.around(pieces.firstOfLargest()));
    }

    const Grid &grid() const { return *m_grid; }

    /// Corners count clockwise from the top left, so that side s runs from corner s to s + 1.
    CellId cellOf(CellId square, int corner) const
    {
        const Position at = m_grid->position(square);
        corner %= 4;
        return m_cells.cellAt(
            {2 * at.x + int(corner == 1 || corner == 2), 2 * at.y + int(corner >= 2)});
    }
    /// The link between the two cells along one side of a square.
    Wall linkAlong(CellId square, Side side) const
    {
        return {cellOf(square, side), (side + 1) % 4};
    }

private:
    const Grid &m_cells;
    GridPtr m_grid;
};

Mask snapped(const Grid &cells, const Grid &squares, const SampledPicture &picture)
{
    const int width = cells.columns() * picture.perCell;
    const int side = 2 * picture.perCell;
    std::vector<int> samples(squares.cellCount());
    std::int64_t inPicture = 0;
    for (std::size_t index = 0; index < picture.inside.size(); ++index) {
        if (!picture.inside[index])
            continue;
        ++inPicture;
        const CellId square =
            squares.cellAt({int(index % width) / side, int(index / width) / side});
        if (squares.contains(square))
            ++samples[square];
    }

    Mask inside(squares.cellCount());
    std::int64_t inSquares = 0;
    std::int64_t inBoth = 0;
    for (CellId square = 0; square < squares.cellCount(); ++square) {
        inside[square] = 5 * samples[square] >= 2 * side * side;
        inSquares += inside[square] ? side * side : 0;
        inBoth += inside[square] ? samples[square] : 0;
    }
    if (inSquares == 0 || double(inBoth) < LeastLikeness * double(inPicture + inSquares - inBoth)) {
        throw Error(cells.isMasked()
                        ? Text::tr("the picture is too fine for this grid, or reaches out of the "
                                   "outline; use more cells, a bolder picture, or no outline")
                        : Text::tr("the picture is too fine for a grid of %1 x %2; use more cells, "
                                   "or a picture with bolder strokes")
                              .arg(cells.columns())
                              .arg(cells.rows()));
    }
    return inside;
}

/// The cheapest way at random prices, which are high outside the picture.
std::vector<CellId> spineOf(const Grid &squares, const Mask &inside, Random &random)
{
    const auto nearest = [&squares](Point point) {
        return nearestCell(squares, point, [&](CellId square) { return squares.contains(square); });
    };
    const CellId first = nearest(squares.geometry().bounds().topLeft());
    const CellId last = nearest(squares.geometry().bounds().bottomRight());

    std::vector<CellId> towardsLast(squares.cellCount(), NoCell);
    using PricedSquare = std::pair<std::uint64_t, CellId>;
    std::priority_queue<PricedSquare, std::vector<PricedSquare>, std::greater<>> queue;
    towardsLast[last] = last;
    for (queue.emplace(0, last); towardsLast[first] == NoCell;) {
        const auto [price, square] = queue.top();
        queue.pop();
        for (const Side side : squares.innerSides(square)) {
            if (const CellId next = squares.neighbour({square, side});
                towardsLast[next] == NoCell) {
                towardsLast[next] = square;
                queue.emplace(price + 1 + random.below(inside[next] ? 4 : 40), next);
            }
        }
    }
    std::vector<CellId> spine{first};
    while (spine.back() != last)
        spine.push_back(towardsLast[spine.back()]);
    return spine;
}

// The path enters a square at corner 0 or 2, and leaves at 1 or 3. Those are neighbours, and one of
// the two exits serves any direction, so every spine can be walked.
void linkSpine(Maze &links, const Squares &squares, const std::vector<CellId> &spine,
               const Mask &inside)
{
    int entry = 0;
    for (std::size_t index = 0; index < spine.size(); ++index) {
        const CellId square = spine[index];
        const bool isLast = index + 1 == spine.size();
        const Side onward = isLast ? South : *squares.grid().sideTowards(square, spine[index + 1]);
        const int exit = onward == North || onward == East ? 1 : 3;
        const Side shortWay = (entry + 1) % 4 == exit ? entry : exit;
        for (const Side side : SideSet::all(4))
            links.setOpen(squares.linkAlong(square, side), (side == shortWay) != inside[square]);
        if (!isLast)
            links.setOpen({squares.cellOf(square, exit), onward}, true);
        entry = onward == East || onward == South ? 0 : 2;
    }
}

/// Adds the square behind the move to the path. The link along the shared side is replaced by a
/// detour round that square's other three sides. The detour ends where the link did, so the path
/// stays one line.
void splice(Maze &links, const Squares &squares, Wall move)
{
    const Wall back = squares.grid().twin(move);
    for (const Side side : SideSet::all(4))
        links.setOpen(squares.linkAlong(back.cell, side), side != back.side);
    links.setOpen(squares.linkAlong(move.cell, move.side), false);
    for (const int corner : {move.side, move.side + 1})
        links.setOpen({squares.cellOf(move.cell, corner), move.side}, true);
}

/// Takes an end of the path on over the few cells that the squares left. Returns the new end.
CellId extend(Maze &links, CellId end, Side side)
{
    for (int step = 0; step < 2; ++step) {
        const CellId next = links.grid().neighbour({end, side});
        if (next == NoCell || !links.passages(next).isEmpty())
            break;
        links.setOpen({std::exchange(end, next), side}, true);
    }
    return end;
}

} // namespace

Text whyNotHidePicture(const Grid &grid)
{
    if (!grid.isLattice() || grid.hasBlocks())
        return Text::tr("a hidden picture needs the square grid");
    if (grid.isWoven())
        return Text::tr("a hidden picture cannot be woven");
    if (std::min(grid.columns(), grid.rows()) < 4)
        return Text::tr("a hidden picture needs a grid of at least 4 x 4");
    return {};
}

std::vector<CellId> picturePath(const Grid &grid, const SampledPicture &picture, std::uint64_t seed,
                                const Progress &progress)
{
    if (const Text reason = whyNotHidePicture(grid); !reason.isEmpty())
        throw Error(reason);
    const Squares squares(grid);
    const Mask inside = snapped(grid, squares.grid(), picture);
    Random random = Random::at(seed, -4, -4);
    const std::vector<CellId> spine = spineOf(squares.grid(), inside, random);

    Maze links(grid.withMask(grid.mask()), Maze::Fill::Full);
    linkSpine(links, squares, spine, inside);
    Mask isSpine(inside.size());
    for (const CellId square : spine)
        isSpine[square] = true;
    const auto hasLinkToSplice = [&](Wall move, const Mask &) {
        return !isSpine[move.cell] || links.isOpen(squares.linkAlong(move.cell, move.side));
    };
    for (const Wall move :
         TreeSearch{squares.grid(), inside, hasLinkToSplice}.from(spine, random, progress))
        splice(links, squares, move);
    extend(links, extend(links, squares.cellOf(spine.back(), 3), South), East);

    std::vector<CellId> path{extend(links, squares.cellOf(spine.front(), 0), North)};
    while (!links.passages(path.back()).isEmpty()) {
        const Wall link{path.back(), links.passages(path.back()).at(0)};
        links.setOpen(link, false);
        path.push_back(grid.neighbour(link));
    }
    return path;
}

} // namespace mazewright
