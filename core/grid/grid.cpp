#include "grid/grid.h"

#include "base/error.h"
#include "base/largememory.h"
#include "grid/floorsgeometry.h"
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
}

void Grid::tile()
{
    if (m_type->tile) {
        Tiling tiling = m_type->tile(m_spec);
        m_firstInRow = tiling.firstInRow;
        m_mesh = m_flatMesh = std::make_shared<Mesh>(Mesh::of(tiling));
        m_geometry = std::make_shared<TilingGeometry>(std::move(tiling));
    } else {
        for (int y = 0; y <= rows(); ++y)
            m_firstInRow.push_back(y * columns());
        m_geometry = std::make_shared<LatticeGeometry>(columns(), rows());
    }
    if (floors() > 1)
        addFloors();
    findInnerSides();
}

void Grid::addFloors()
{
    const CellId cells = m_firstInRow.back();
    if (hasBlocks())
        throw Error(Text::tr("floors need a grid with thin walls"));
    if (std::int64_t(cells) * floors() > MaxMeshCells)
        throw Error(Text::tr("all floors together are limited to 1,000,000 cells"));
    m_mesh = m_flatMesh = std::make_shared<Mesh>(
        (m_mesh ? *m_mesh : Mesh::ofSquares(columns(), rows())).repeated(floors()));
    m_geometry = std::make_shared<FloorsGeometry>(m_geometry, cells, floors());
    for (int row = 1; row <= rows() * (floors() - 1); ++row)
        m_firstInRow.push_back(m_firstInRow[row] + cells);
}

Rect Grid::boundsOfFloor(int floor) const
{
    return floors() == 1 ? m_geometry->bounds()
                         : static_cast<const FloorsGeometry &>(*m_geometry).boundsOfFloor(floor);
}

GridPtr Grid::create(const GridSpec &spec)
{
    Grid grid(spec, checkGridSize(spec.id, spec.columns, spec.rows));
    grid.tile();
    return std::make_shared<Grid>(std::move(grid));
}

GridPtr Grid::createFitted(const GridSpec &spec, Fitting fitting)
{
    Grid grid(spec, checkGridSize(spec.id, spec.columns, spec.rows));
    const auto geometry = std::make_shared<FittedGeometry>(std::move(fitting));
    const std::vector<Fitting::Cell> &cells = geometry->fitting().cells;
    if (grid.hasBlocks() || spec.floors != 1 || cells.front().row < 0
        || cells.back().row >= grid.rows())
        throw Error(Text::tr("the fitted cells are damaged"));
    for (int y = 0; y <= grid.rows(); ++y)
        grid.m_firstInRow.push_back(
            CellId(std::ranges::lower_bound(cells, y, {}, &Fitting::Cell::row) - cells.begin()));
    grid.m_geometry = geometry;
    grid.m_fitted = geometry.get();
    grid.m_mesh = grid.m_flatMesh = std::make_shared<Mesh>(geometry->mesh());
    grid.findInnerSides();
    return std::make_shared<Grid>(std::move(grid));
}

GridPtr Grid::withMask(Mask mask) const
{
    assert(mask.empty() || mask.size() == cellCount());
    auto grid = std::make_shared<Grid>(*this);
    grid->m_mesh = m_flatMesh;
    grid->m_crossings.clear();
    grid->m_isCrossing.clear();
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
        if (!grid->hasRoomForCrossing(crossing.cell)
            || !waysToCross(crossing.cell).has(crossing.over)) {
            throw Error(Text::tr("there is no room for a crossing at %1,%2")
                            .arg(position(crossing.cell).x)
                            .arg(position(crossing.cell).y));
        }
        grid->m_isCrossing[crossing.cell] = true;
    }
    grid->m_mesh = std::make_shared<Mesh>(
        m_flatMesh ? m_flatMesh->woven(grid->m_crossings)
                   : Mesh::ofSquares(columns(), rows()).woven(grid->m_crossings));
    grid->findInnerSides();
    return grid;
}

const Crossing &Grid::crossingAt(CellId cell) const
{
    return *std::ranges::lower_bound(m_crossings, cell, {}, &Crossing::cell);
}

bool Grid::hasRoomForCrossing(CellId cell) const
{
    if (isCrossing(cell) || innerSides(cell) != SideSet::all(sideCount(cell)))
        return false;
    for (const Side side : innerSides(cell)) {
        if (isCrossing(flatTwin({cell, side}).cell))
            return false;
    }
    return !waysToCross(cell).isEmpty();
}

SideSet Grid::waysToCross(CellId cell) const
{
    if (isLattice())
        return hasBlocks() ? SideSet() : SideSet::of(North) | SideSet::of(East);
    const int sides = sideCount(cell);
    if (sides < 4 || (hasRings() && cell % cellsPerFloor() == 0)
        || (m_fitted && !m_fitted->fitting().cells[cell].isPlain))
        return {};

    // In a small cell the passage beneath would not show.
    if (const Rect box = m_geometry->cellBounds(cell); box.width() * box.height() < 0.75)
        return {};
    const auto heading = [&](Side from, Side to) {
        return normalised(m_geometry->edge({cell, to}).middle()
                          - m_geometry->edge({cell, from}).middle());
    };
    const auto runsStraight = [&](Side from, Side to) {
        constexpr double leastAlignment = 0.7;
        const Point along = heading(from, to);
        return dot(m_geometry->edge({cell, to}).outward(), along) > leastAlignment
               && -dot(m_geometry->edge({cell, from}).outward(), along) > leastAlignment;
    };
    SideSet ways;
    for (Side over = 0; over < sides; ++over) {
        const std::array<Side, 4> port = Crossing{cell, over}.ports(sides);
        ways.set(over,
                 runsStraight(port[0], port[2]) && runsStraight(port[1], port[3])
                     && std::abs(dot(heading(port[0], port[2]), heading(port[1], port[3]))) < 0.72);
    }
    return ways;
}

Wall Grid::flatTwin(Wall wall) const
{
    const auto across = [wall](const auto &adjacency) {
        return Wall{adjacency.neighbour(wall.cell, wall.side),
                    adjacency.backSide(wall.cell, wall.side)};
    };
    return m_flatMesh ? across(MeshAdjacency(*m_flatMesh)) : across(SquareAdjacency(columns()));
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
    if (position.x < 0 || position.y < 0 || position.y >= rows() * floors())
        return NoCell;
    const CellId cell = m_firstInRow[position.y] + position.x;
    return cell < m_firstInRow[position.y + 1] ? cell : NoCell;
}

SideSet Grid::borderSides(CellId cell) const
{
    if (!contains(cell))
        return {};
    return SideSet::all(sideCount(cell)) - innerSides(cell)
           - (isWoven() ? m_mesh->sealed[cell] : SideSet());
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

bool Grid::hasSameCells(const Grid &other) const
{
    return m_spec == other.m_spec
           && (m_fitted == other.m_fitted
               || (m_fitted && other.m_fitted && m_fitted->fitting() == other.m_fitted->fitting()));
}

bool Grid::operator==(const Grid &other) const
{
    return this == &other
           || (hasSameCells(other) && m_mask == other.m_mask && m_crossings == other.m_crossings);
}

} // namespace mazewright
