#include "grid/grid.h"

#include "base/error.h"
#include "base/largememory.h"
#include "grid/latticegeometry.h"
#include "grid/tilinggeometry.h"

#include <cassert>

namespace mazewright {
namespace {

std::vector<SideSet> innerSidesOfLattice(int columns, int rows)
{
    std::vector<SideSet> row(columns, SideSet::all(4));
    row.front().set(West, false);
    row.back().set(East, false);
    std::vector<SideSet> sides = zeroedList<SideSet>(row.size() * rows);
    for (auto to = sides.begin(); to != sides.end();)
        to = std::ranges::copy(row, to).out;
    for (int x = 0; x < columns; ++x) {
        sides[x].set(North, false);
        sides[sides.size() - 1 - x].set(South, false);
    }
    return sides;
}

std::vector<SideSet> innerSidesOfMesh(MeshAdjacency mesh, CellId cellCount)
{
    std::vector<SideSet> sides(cellCount);
    for (CellId cell = 0; cell < cellCount; ++cell) {
        sides[cell] = mesh.sidesWhere(cell, SideSet::all(mesh.sideCount(cell)),
                                      [](CellId next) { return next != NoCell; });
    }
    return sides;
}

} // namespace

Grid::Grid(GridSpec spec, const GridType &type)
    : m_spec(std::move(spec))
    , m_type(&type)
{
    if (!type.isRandom)
        m_spec.seed = 0;
    if (type.hasRings)
        m_spec.columns = m_spec.rows;
    if (type.tile) {
        Tiling tiling = type.tile(m_spec);
        m_firstInRow = tiling.firstInRow;
        m_mesh = std::make_shared<Mesh>(Mesh::of(tiling));
        m_geometry = std::make_shared<TilingGeometry>(std::move(tiling));
    } else {
        for (int y = 0; y <= rows(); ++y)
            m_firstInRow.push_back(y * columns());
        m_geometry = std::make_shared<LatticeGeometry>(columns(), rows());
    }
    findInnerSides();
}

GridPtr Grid::create(const GridSpec &spec)
{
    return std::make_shared<Grid>(Grid(spec, checkGridSize(spec.id, spec.columns, spec.rows)));
}

GridPtr Grid::withMask(Mask mask) const
{
    assert(mask.empty() || mask.size() == cellCount());
    auto grid = std::make_shared<Grid>(isWoven() ? Grid(m_spec, *m_type) : *this);
    const bool leavesCellsOut = std::ranges::find(mask, false) != mask.end();
    grid->m_mask = leavesCellsOut ? std::move(mask) : Mask();
    grid->findInnerSides();
    return grid;
}

GridPtr Grid::withCrossings(std::vector<Crossing> crossings) const
{
    GridPtr flat = withMask(m_mask);
    if (crossings.empty())
        return flat;
    if (cellCount() > MaxMeshCells)
        throw Error(Text::tr("a weave is limited to 1,000,000 cells"));

    auto grid = std::make_shared<Grid>(*flat);
    std::ranges::sort(crossings, {}, &Crossing::cell);
    grid->m_crossings = std::move(crossings);
    grid->m_isCrossing.resize(cellCount());
    for (const Crossing &crossing : grid->m_crossings) {
        if (!grid->hasRoomForCrossing(crossing.cell)) {
            throw Error(Text::tr("there is no room for a crossing at %1,%2")
                            .arg(position(crossing.cell).x)
                            .arg(position(crossing.cell).y));
        }
        grid->m_isCrossing[crossing.cell] = true;
    }
    grid->m_mesh = std::make_shared<Mesh>(Mesh::woven(columns(), rows(), grid->m_crossings));
    grid->findInnerSides();
    return grid;
}

bool Grid::hasRoomForCrossing(CellId cell) const
{
    if (!isLattice() || hasBlocks() || isCrossing(cell) || innerSides(cell) != SideSet::all(4))
        return false;
    const SquareAdjacency square(columns());
    return std::ranges::none_of(std::array{North, East, South, West}, [&](Side side) {
        return isCrossing(square.neighbour(cell, side));
    });
}

bool Grid::isSurrounded(CellId cell) const
{
    const SideSet across = SideSet::of(East) | SideSet::of(West);
    return innerSides(cell) == SideSet::all(4)
           && (innerSides(cell - columns()) & innerSides(cell + columns()) & across) == across;
}

void Grid::findInnerSides()
{
    m_innerSides = m_mesh ? innerSidesOfMesh(MeshAdjacency(*m_mesh), m_firstInRow.back())
                          : innerSidesOfLattice(columns(), rows());
    withAdjacency([this](const auto &adjacency) {
        const auto isInside = [this](CellId cell) -> bool { return m_mask[cell]; };
        const auto cells = CellId(m_mask.size());
        for (CellId cell = 0; cell < cells; ++cell) {
            SideSet &sides = m_innerSides[cell];
            sides = isInside(cell) ? adjacency.sidesWhere(cell, sides, isInside) : SideSet();
        }
    });
}

Position Grid::position(CellId cell) const
{
    const auto row = std::ranges::upper_bound(m_firstInRow, cell) - 1;
    return {int(cell - *row), int(row - m_firstInRow.begin())};
}

CellId Grid::cellAt(Position position) const
{
    if (position.x < 0 || position.y < 0 || position.y >= rows())
        return NoCell;
    const CellId cell = m_firstInRow[position.y] + position.x;
    return cell < m_firstInRow[position.y + 1] ? cell : NoCell;
}

SideSet Grid::borderSides(CellId cell) const
{
    if (!contains(cell) || isCrossing(cell))
        return {};
    return SideSet::all(sideCount(cell)) - innerSides(cell);
}

CellId Grid::neighbour(Wall wall) const
{
    return innerSides(wall.cell).has(wall.side) ? twin(wall).cell : NoCell;
}

Wall Grid::twin(Wall wall) const
{
    return withAdjacency([wall](const auto &adjacency) {
        return Wall{adjacency.neighbour(wall.cell, wall.side),
                    adjacency.backSide(wall.cell, wall.side)};
    });
}

std::optional<Side> Grid::sideTowards(CellId from, CellId to) const
{
    for (const Side side : innerSides(from)) {
        if (twin({from, side}).cell == to)
            return side;
    }
    return std::nullopt;
}

bool Grid::operator==(const Grid &other) const
{
    return this == &other
           || (m_spec == other.m_spec && m_mask == other.m_mask
               && m_crossings == other.m_crossings);
}

} // namespace mazewright
