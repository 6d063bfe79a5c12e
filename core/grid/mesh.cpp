#include "grid/mesh.h"

#include "grid/adjacency.h"

#include <numeric>

namespace mazewright {
namespace {

/// For each corner, the walls that start there.
class WallsByCorner
{
public:
    explicit WallsByCorner(const Tiling &tiling)
        : m_tiling(tiling)
        , m_first(tiling.corners.size() + 1)
        , m_walls(tiling.sideStart.size())
    {
        for (const Tiling::CornerId corner : tiling.sideStart)
            ++m_first[corner];
        std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
        for (CellId cell = 0; cell < tiling.cellCount(); ++cell) {
            for (Side side = 0; side < tiling.sideCount(cell); ++side)
                m_walls[--m_first[tiling.startOf({cell, side})]] = {cell, side};
        }
    }

    /// The same edge as the neighbour runs it, backwards; its cell is NoCell on the border.
    Wall twinOf(Wall wall) const
    {
        const Tiling::CornerId end = m_tiling.endOf(wall);
        for (std::uint32_t i = m_first[end]; i < m_first[end + 1]; ++i) {
            if (m_tiling.endOf(m_walls[i]) == m_tiling.startOf(wall))
                return m_walls[i];
        }
        return {};
    }

private:
    const Tiling &m_tiling;
    std::vector<std::uint32_t> m_first;
    std::vector<Wall> m_walls;
};

} // namespace

// Two cells are neighbours if one runs an edge from corner a to b and the other from b to a.
// Corners are compared by id, so rounding cannot part them.
Mesh Mesh::of(const Tiling &tiling)
{
    Mesh mesh;
    mesh.firstSide = tiling.firstSide;
    mesh.neighbour.reserve(tiling.sideStart.size());
    mesh.backSide.reserve(tiling.sideStart.size());

    const WallsByCorner walls(tiling);

    for (CellId cell = 0; cell < tiling.cellCount(); ++cell) {
        for (Side side = 0; side < tiling.sideCount(cell); ++side) {
            const Wall twin = walls.twinOf({cell, side});
            mesh.neighbour.push_back(twin.cell);
            mesh.backSide.push_back(std::uint8_t(twin.side));
        }
    }
    mesh.locations = tiling.centres;
    mesh.scaleLocations();
    return mesh;
}

Mesh Mesh::ofSquares(int columns, int rows)
{
    const SquareAdjacency square(columns);
    const std::size_t cells = std::size_t(columns) * rows;
    Mesh mesh;
    mesh.firstSide.reserve(cells + 1);
    mesh.locations.reserve(cells);
    mesh.neighbour.reserve(4 * cells);
    mesh.backSide.reserve(4 * cells);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const CellId cell = y * columns + x;
            const std::array<bool, 4> isInner{y > 0, x + 1 < columns, y + 1 < rows, x > 0};
            mesh.firstSide.push_back(4 * cell);
            mesh.locations.push_back(square.location(cell));
            for (Side side = 0; side < 4; ++side) {
                mesh.neighbour.push_back(isInner[side] ? square.neighbour(cell, side) : NoCell);
                mesh.backSide.push_back(std::uint8_t(square.backSide(cell, side)));
            }
        }
    }
    mesh.firstSide.push_back(std::uint32_t(mesh.neighbour.size()));

    return mesh;
}

Mesh Mesh::repeated(int copies) const
{
    Mesh mesh = *this;
    for (int copy = 1; copy < copies; ++copy) {
        const auto cellsBefore = CellId(mesh.locations.size());
        const std::uint32_t sidesBefore = mesh.firstSide.back();
        for (std::size_t cell = 1; cell < firstSide.size(); ++cell)
            mesh.firstSide.push_back(sidesBefore + firstSide[cell]);
        for (const CellId next : neighbour)
            mesh.neighbour.push_back(next == NoCell ? NoCell : cellsBefore + next);
        mesh.backSide.insert(mesh.backSide.end(), backSide.begin(), backSide.end());
        mesh.locations.insert(mesh.locations.end(), locations.begin(), locations.end());
    }
    return mesh;
}

std::array<Side, 4> Crossing::ports(int sideCount) const
{
    std::array<Side, 4> sides{};
    for (int quarter = 0; quarter < 4; ++quarter)
        sides[quarter] = (over + (quarter * sideCount + 2) / 4) % sideCount;
    return sides;
}

Mesh Mesh::woven(const std::vector<Crossing> &crossings) const
{
    const MeshAdjacency flat(*this);
    Mesh mesh = *this;
    mesh.tunnels.resize(locations.size());
    mesh.sealed.resize(locations.size());
    for (const Crossing &crossing : crossings) {
        const CellId cell = crossing.cell;
        const auto [over, under, overAgain, underAgain] = crossing.ports(flat.sideCount(cell));
        for (const Side side :
             SideSet::all(flat.sideCount(cell)) - SideSet::of(over) - SideSet::of(overAgain)) {
            const Wall mouth{flat.neighbour(cell, side), flat.backSide(cell, side)};
            const std::uint32_t entry = firstSide[mouth.cell] + mouth.side;
            mesh.neighbour[firstSide[cell] + side] = NoCell;
            mesh.sealed[cell].set(side);
            if (side == under || side == underAgain) {
                const Side across = under + underAgain - side;
                mesh.neighbour[entry] = flat.neighbour(cell, across);
                mesh.backSide[entry] = std::uint8_t(flat.backSide(cell, across));
                mesh.tunnels[mouth.cell].set(mouth.side);
            } else {
                mesh.neighbour[entry] = NoCell;
                mesh.sealed[mouth.cell].set(mouth.side);
            }
        }
    }
    return mesh;
}

void Mesh::scaleLocations()
{
    double longestMove = 0;
    for (CellId cell = 0; cell < locations.size(); ++cell) {
        for (std::uint32_t side = firstSide[cell]; side < firstSide[cell + 1]; ++side) {
            if (neighbour[side] != NoCell)
                longestMove =
                    std::max(longestMove, distance(locations[cell], locations[neighbour[side]]));
        }
    }
    for (Point &location : locations)
        location = location * (longestMove > 0 ? 1 / longestMove : 1);
}

} // namespace mazewright
