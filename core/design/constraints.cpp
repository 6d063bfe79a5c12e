#include "design/constraints.h"

#include "analysis/statistics.h"
#include "base/error.h"
#include "base/random.h"
#include "design/decoys.h"
#include "design/pathsteps.h"
#include "design/problems.h"
#include "generators/packedwall.h"
#include "generators/regions.h"
#include "maze/openareas.h"
#include "maze/pieces.h"
#include "reshape/blocklattice.h"
#include "reshape/gates.h"

namespace mazewright {
namespace {

/// Whether a tile is a cell, or lies between cells, and so is no part of the border.
bool isInsideLattice(const Grid &tiles, const Grid &cells, CellId tile)
{
    const auto [x, y] = tiles.position(tile);
    const auto has = [&cells](int column, int row) {
        return cells.contains(cells.cellAt({column, row}));
    };
    return x > 0 && y > 0 && has((x - 1) / 2, (y - 1) / 2) && has(x / 2, (y - 1) / 2)
           && has((x - 1) / 2, y / 2) && has(x / 2, y / 2);
}

/// Opens the border beside an end of the path, if it lies on the outer edge. On blocks the end
/// moves out into the gap. Given a choice, the path runs straight on from the cell before its end.
CellId enteredBeside(Maze &maze, CellId end, CellId before)
{
    std::vector<Gate> gates = LargestPiece(maze).gates();
    std::erase_if(gates, [end](const Gate &gate) { return gate.inner != end || gate.depth > 2; });
    const Geometry &geometry = maze.grid().geometry();
    const auto gate = std::ranges::max_element(gates, {}, [&](const Gate &candidate) {
        return distance(geometry.edge(candidate.wall).middle(), geometry.centre(before));
    });
    if (gate == gates.end())
        return end;
    openGate(maze, *gate);
    return gate->wall.cell;
}

/// The maze with the carved walls open, if that closes no loop and leaves the other walls nothing
/// to join. On thin walls any order then gives this result.
std::optional<Maze> joinedInAnyOrder(Maze maze, const std::vector<PackedWall> &carved,
                                     const std::vector<PackedWall> &others)
{
    if (maze.grid().hasBlocks())
        return std::nullopt;
    DisjointSets sets = Regions(maze).sets;
    const auto joins = [&](PackedWall wall) {
        return sets.join(wall.unpacked().cell, maze.grid().neighbour(wall.unpacked()));
    };
    if (!std::ranges::all_of(carved, joins) || std::ranges::any_of(others, joins))
        return std::nullopt;
    for (const PackedWall wall : carved)
        maze.setOpen(wall.unpacked(), true);
    return maze;
}

[[noreturn]] void failAt(const Grid &grid, CellId cell, const Text &message)
{
    throw Error(message.arg(grid.position(cell).x).arg(grid.position(cell).y));
}

} // namespace

Constraints::Constraints(const Maze &maze, const Sketch &sketch, const Mask &selection,
                         Recipe recipe, const Progress &progress)
    : m_before(maze)
    , m_recipe(std::move(recipe))
    , m_isWhole(selection.empty())
    , m_path(sketch.path())
    , m_cells(maze.sharedGrid())
    , m_rooms(roomsOf(maze, sketch.locked(), progress))
    , m_cleared(maze)
    , m_part(maze)
{
    const Grid &grid = maze.grid();
    if (grid.hasBlocks() && std::min(grid.columns(), grid.rows()) < 3)
        throw Error(Text::tr("a block maze needs at least 3 x 3 tiles"));
    if (grid.hasBlocks() || grid.isWoven())
        m_cells = grid.hasBlocks() ? cellGridOf(grid) : grid.withCrossings({});
    // A path that has not been generated yet would reach out of the selection.
    for (std::size_t index = 1; !m_isWhole && index < m_path.size(); ++index) {
        if (!hasPassage(maze, {m_path[index], *sideOnPath(grid, m_path[index], m_path[index - 1])}))
            m_path.clear();
    }
    m_recipe.weave = 0;

    findEditable(sketch, selection);
    progress.checkpoint();
    clearEditable();
    layPath();
    progress.checkpoint();
    makePart();
    progress.checkpoint();
    // On thin walls a part of a perfect maze can always be put back as it was.
    if (m_isWhole ? grid.isWoven() || !sketch.locked().empty()
                  : grid.hasBlocks() && measure(maze, progress).isPerfect(m_rooms.innerLoops()))
        checkLocks(sketch, m_recipe.braid == 0);
}

CellId Constraints::placeOf(CellId cell) const
{
    const Grid &grid = m_before.grid();
    return grid.hasBlocks() ? grid.cellAt(tileOf(m_cells->position(cell))) : cell;
}

bool Constraints::isChangeable(Wall place) const
{
    const Grid &grid = m_cleared.grid();
    const CellId next = nextOnPath(grid, place);
    if (!m_cleared.isFree(place.cell) || !m_cleared.isFree(next) || hasPassage(m_cleared, place))
        return false;
    return grid.hasBlocks() ? m_editable[grid.neighbour(place)]
                            : m_editable[place.cell] && m_editable[next] && !grid.isTunnel(place);
}

void Constraints::findEditable(const Sketch &sketch, const Mask &selection)
{
    const Grid &grid = m_before.grid();
    m_editable.resize(grid.cellCount());
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        const bool isAsked =
            m_isWhole
            || (selection[cell] && (!grid.hasBlocks() || isInsideLattice(grid, *m_cells, cell)));
        m_editable[cell] =
            isAsked && grid.contains(cell) && !sketch.isLocked(cell) && !grid.isCrossing(cell);
    }
}

void Constraints::clearEditable()
{
    const Grid &grid = m_before.grid();
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (!m_editable[cell])
            continue;
        if (m_isWhole)
            m_cleared.setCost(cell, PlainCost);
        if (grid.hasBlocks()) {
            m_cleared.setSolid(cell, !canBeOnPath(grid, cell));
            continue;
        }
        for (const Side side : m_cleared.passages(cell)) {
            if (m_editable[grid.neighbour({cell, side})] && !grid.isTunnel({cell, side}))
                m_cleared.setOpen({cell, side}, false);
        }
    }
}

void Constraints::layPath()
{
    const Grid &grid = m_before.grid();
    for (std::size_t index = 1; index < m_path.size(); ++index) {
        const Wall step{m_path[index], *sideOnPath(grid, m_path[index], m_path[index - 1])};
        if (isChangeable(step))
            setPassage(m_cleared, step, true);
        if (!hasPassage(m_cleared, step) || !m_cleared.isFree(m_path[index - 1])) {
            failAt(grid, step.cell,
                   Text::tr("the drawn solution runs through a locked wall at %1,%2; unlock the "
                            "cells there, or draw it another way"));
        }
    }
}

void Constraints::makePart()
{
    Mask mask(m_cells->cellCount());
    for (CellId cell = 0; cell < m_cells->cellCount(); ++cell)
        mask[cell] = m_cells->contains(cell) && m_editable[placeOf(cell)];
    if (std::count(mask.begin(), mask.end(), true) < 2) {
        throw Error(m_isWhole ? Text::tr("nothing is left to generate; unlock some cells")
                              : Text::tr("nothing is left to generate; select more cells, or "
                                         "unlock some"));
    }
    m_part = Maze(m_cells->withMask(std::move(mask)), Maze::Fill::Full);

    const Grid &grid = m_before.grid();
    std::vector<CellId> cells = m_path;
    for (CellId &cell : cells) {
        const Position at = grid.position(cell);
        cell = grid.hasBlocks() ? m_cells->cellAt({at.x / 2, at.y / 2}) : cell;
    }
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (const auto side = m_part.grid().sideTowards(cells[index], cells[index - 1]))
            m_part.setOpen({cells[index], *side}, true);
    }
    addDecoys(m_part, cells, m_recipe.seed);
}

// Finds out before generating whether the walls that must stay rule out a good result. They can do
// so in three ways: cut a cell off even when all that can be joined is, link two cells of the drawn
// path by another way, or hold a loop of their own. joined() adds no loop and leaves nothing
// unjoined, so no seed can cause any of these, or cure it.
void Constraints::checkLocks(const Sketch &sketch, bool mustBePerfect) const
{
    const Grid &grid = m_before.grid();
    const Text offLattice =
        Text::tr("the blocks near %1,%2 do not line up with the generators' cells, so the maze "
                 "would not stay perfect; select more, or generate the whole maze");
    Maze mostOpen = joined(Maze(m_part.sharedGrid(), Maze::Fill::Full));
    const Pieces regions(mostOpen);
    const Pieces pieces(m_before.sharedGrid());
    const std::uint32_t mainRegion = regions.of(regions.firstOfLargest());
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (mostOpen.isFree(cell) && regions.of(cell) != mainRegion
            && pieces.of(cell) == pieces.of(regions.firstOfLargest())) {
            failAt(grid, cell,
                   !m_isWhole ? offLattice
                              : Text::tr("locked walls cut cell %1,%2 off from the rest; open a "
                                         "wall there, or unlock some cells"));
        }
    }

    DisjointSets branches = branchesOf(m_cleared, m_path, m_rooms);
    std::set<CellId> seen;
    CellId lastPlace = NoCell;
    for (const CellId cell : m_path) {
        const bool staysInRoom = std::exchange(lastPlace, m_rooms.of(cell)) == m_rooms.of(cell);
        if (!staysInRoom && !seen.insert(branches.leader(cell)).second) {
            failAt(grid, cell,
                   Text::tr("locked cells or crossings give a second way to %1,%2 of the drawn "
                            "solution; unlock them, or draw it another way"));
        }
    }
    if (!mustBePerfect)
        return;
    if (const CellId cell = cellOnLoop(roomsOf(m_cleared, sketch.locked())); cell != NoCell) {
        failAt(grid, cell,
               !m_isWhole ? offLattice
                          : Text::tr("locked cells or crossings form a loop at %1,%2; add a wall "
                                     "or unlock cells there, or set Braid above 0 to allow loops"));
    }
}

void Constraints::show(const Maze &part, CellId cell, Maze &whole) const
{
    for (const Side side : part.grid().innerSides(cell)) {
        if (const Wall place{placeOf(cell), side}; isChangeable(place))
            setPassage(whole, place, part.passages(cell).has(side));
    }
}

// Kruskal's algorithm on the cleared maze, with the generator's passages before all other walls.
//
// The generator saw only its part, so its tree may close a loop through the rest, or leave a piece
// that only the rest could reach. The sets start as the regions of the whole maze, so the first
// pass skips just the passages that close a loop, and the second joins all that can be joined.
Maze Constraints::joined(const Maze &part) const
{
    std::array<std::vector<PackedWall>, 2> carvedAndOthers;
    for (CellId cell = 0; cell < m_cells->cellCount(); ++cell) {
        for (const Side side : m_cells->innerSides(cell)) {
            if (m_cells->neighbour({cell, side}) > cell && isChangeable({placeOf(cell), side}))
                carvedAndOthers[part.passages(cell).has(side) ? 0 : 1].emplace_back(cell, side);
        }
    }
    // In a large maze, every wall of a shuffled list misses the cache.
    if (std::optional<Maze> whole =
            joinedInAnyOrder(m_cleared, carvedAndOthers[0], carvedAndOthers[1]))
        return std::move(*whole);

    Maze whole = m_cleared;
    DisjointSets sets = Regions(whole).sets;
    Random random = Random::at(m_recipe.seed, -3, -3);
    for (std::vector<PackedWall> &walls : carvedAndOthers) {
        random.shuffle(walls);
        for (const PackedWall packed : walls)
            openUnlessLoop(whole, {placeOf(packed.unpacked().cell), packed.unpacked().side}, sets);
    }
    return whole;
}

// A loop within one branch of the drawn path gives no second solution.
void Constraints::addBraids(const Maze &part, Maze &whole) const
{
    DisjointSets branches = branchesOf(whole, m_path, m_rooms);
    for (CellId cell = 0; cell < m_cells->cellCount(); ++cell) {
        for (const Side side : part.passages(cell)) {
            const Wall place{placeOf(cell), side};
            const auto isInBranch = [&](CellId other) {
                return branches.leader(other) == branches.leader(place.cell);
            };
            if (isChangeable(place) && std::ranges::all_of(joinedBy(whole, place), isInBranch))
                setPassage(whole, place, true);
        }
    }
}

// Opening the border at the ends may change a locked cell. So it is tried on a copy, which is kept
// only if every cell that must stay is as it was.
void Constraints::setEnds(Maze &whole) const
{
    const Grid &grid = whole.grid();
    const auto nearestFree = [&](CellId end) {
        return whole.isFree(end) ? end : nearestFreeCell(whole, grid.geometry().centre(end));
    };
    whole.setEnds(m_isWhole && hasPath() ? Ends{m_path.front(), {m_path.back()}}
                                         : m_before.ends().mapped(nearestFree));
    if (!m_isWhole)
        return;

    Maze entered = whole;
    if (hasPath()) {
        for (const Wall opening : whole.openings())
            entered.setOpen(opening, !m_editable[opening.cell]);
        const auto enter = [&](CellId end, CellId before) {
            return m_rooms.isInArea(end) ? end : enteredBeside(entered, end, before);
        };
        const CellId start = enter(m_path.front(), m_path[1]);
        entered.setEnds({start, {enter(m_path.back(), m_path[m_path.size() - 2])}});
    } else if (grid.hasBlocks() || whole.ends().start == NoCell || whole.ends().goals.empty()) {
        placeEnds(entered, m_recipe.ends, m_recipe.seed);
    }
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (!m_editable[cell]
            && (entered.isSolid(cell) != whole.isSolid(cell)
                || (!grid.hasBlocks() && openGatesOf(entered, cell) != openGatesOf(whole, cell))))
            return;
    }
    whole = std::move(entered);
}

Maze Constraints::merged(const Maze &part) const
{
    Maze whole = joined(part);
    if (m_recipe.braid > 0)
        addBraids(part, whole);
    setEnds(whole);
    return whole;
}

} // namespace mazewright
