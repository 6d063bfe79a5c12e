#pragma once

#include "grid/adjacency.h"
#include "grid/fittedgeometry.h"
#include "grid/gridcatalogue.h"

#include <memory>

namespace mazewright {

class Grid;
using GridPtr = std::shared_ptr<const Grid>;

/// For each cell, whether it is part of the maze. Empty when all are.
using Mask = std::vector<bool>;

/// Cells and their neighbours. Immutable, and shared between mazes and threads.
class Grid
{
public:
    /// Throws Error if the id is unknown or the size is past a limit.
    static GridPtr create(const GridSpec &spec);
    /// Cells that were cut from the spec's tiling. Throws Error like create(), or if they are
    /// damaged.
    static GridPtr createFitted(const GridSpec &spec, Fitting fitting);
    /// The same cells under another mask, which has one entry per cell or none. Not woven.
    GridPtr withMask(Mask mask) const;
    /// The same cells and mask, with these crossings only. Throws Error if one has no room.
    GridPtr withCrossings(std::vector<Crossing> crossings) const;

    const GridSpec &spec() const { return m_spec; }
    const GridType &type() const { return *m_type; }
    const Geometry &geometry() const { return *m_geometry; }
    int columns() const { return m_spec.columns; }
    /// Of one floor. Positions count on through the rows of the floors above.
    int rows() const { return m_spec.rows; }
    int floors() const { return m_spec.floors; }
    CellId cellsPerFloor() const { return cellCount() / floors(); }
    int floorOf(CellId cell) const { return int(cell / cellsPerFloor()); }
    Rect boundsOfFloor(int floor) const;
    bool hasBlocks() const { return m_type->hasBlocks; }
    /// Square cells in rows and columns, with thin walls or blocks.
    bool isLattice() const { return !m_type->tile && !m_fitted && floors() == 1; }
    /// Whole rings around the first cell of each floor.
    bool hasRings() const { return m_type->hasRings && !m_fitted; }
    /// Null unless the cells were cut to an artwork.
    const FittedGeometry *fitted() const { return m_fitted; }
    bool hasOutline() const { return isMasked() || m_fitted; }
    /// Masks and crossings play no part.
    bool hasSameCells(const Grid &other) const;

    /// Masked cells keep their ids and are counted here.
    CellId cellCount() const { return CellId(m_innerSides.size()); }
    const Mask &mask() const { return m_mask; }
    bool isMasked() const { return !m_mask.empty(); }
    /// False for NoCell and for masked cells.
    bool contains(CellId cell) const { return cell < cellCount() && (!isMasked() || m_mask[cell]); }

    bool isWoven() const { return !m_crossings.empty(); }
    /// In order of cell.
    const std::vector<Crossing> &crossings() const { return m_crossings; }
    bool isCrossing(CellId cell) const { return isWoven() && m_isCrossing[cell]; }
    /// Whether the side leads under a crossing.
    bool isTunnel(Wall wall) const
    {
        return isWoven() && m_mesh->tunnels[wall.cell].has(wall.side);
    }
    /// The cell must be one.
    const Crossing &crossingAt(CellId cell) const;
    /// A crossing needs a cell on every side, none of which is a crossing, and a way to cross.
    bool hasRoomForCrossing(CellId cell) const;
    /// The values of Crossing::over for which both passages run nearly straight through the cell.
    SideSet waysToCross(CellId cell) const;
    /// The same side as the cell right beside it names it, whatever crosses there. There must be
    /// such a cell.
    Wall flatTwin(Wall wall) const;
    /// For square cells without crossings: whether all eight around this one are in the maze.
    bool isSurrounded(CellId cell) const;

    Position position(CellId cell) const;
    /// NoCell if the grid has no such position. Masked cells are found too.
    CellId cellAt(Position position) const;

    int sideCount(CellId cell) const { return m_mesh ? MeshAdjacency(*m_mesh).sideCount(cell) : 4; }
    /// The sides with a cell of the maze behind them.
    SideSet innerSides(CellId cell) const { return m_innerSides[cell]; }
    const std::vector<SideSet> &innerSides() const { return m_innerSides; }
    /// The sides that face the outside or a masked cell.
    SideSet borderSides(CellId cell) const;
    /// NoCell across the border.
    CellId neighbour(Wall wall) const;
    /// An inner wall as the neighbour names it.
    Wall twin(Wall wall) const;
    /// The side of one cell that leads to the other, if they are neighbours.
    std::optional<Side> sideTowards(CellId from, CellId to) const;

    /// Calls the function with this grid's SquareAdjacency or MeshAdjacency.
    template <class Function>
    auto withAdjacency(Function function) const
    {
        return m_mesh ? function(MeshAdjacency(*m_mesh)) : function(SquareAdjacency(columns()));
    }

    bool operator==(const Grid &other) const;

private:
    Grid(GridSpec spec, const GridType &type);
    void tile();
    void addFloors();
    void findInnerSides();

    GridSpec m_spec;
    const GridType *m_type;
    std::shared_ptr<const Geometry> m_geometry;
    const FittedGeometry *m_fitted = nullptr;
    std::shared_ptr<const Mesh> m_mesh;
    /// The mesh without crossings. Null for the square lattice.
    std::shared_ptr<const Mesh> m_flatMesh;
    std::vector<CellId> m_firstInRow;
    Mask m_mask;
    std::vector<Crossing> m_crossings;
    std::vector<bool> m_isCrossing;
    std::vector<SideSet> m_innerSides;
};

} // namespace mazewright
