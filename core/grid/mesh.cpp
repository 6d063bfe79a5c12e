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
// Corners are compared by id, so rounding cannot part them. Locations are scaled so that no move is
// longer than 1, and so a straight line never overestimates the moves to a goal.
Mesh Mesh::of(const Tiling &tiling)
{
    Mesh mesh;
    mesh.firstSide = tiling.firstSide;
    mesh.neighbour.reserve(tiling.sideStart.size());
    mesh.backSide.reserve(tiling.sideStart.size());

    const WallsByCorner walls(tiling);
    double longestMove = 0;
    for (CellId cell = 0; cell < tiling.cellCount(); ++cell) {
        for (Side side = 0; side < tiling.sideCount(cell); ++side) {
            const Wall twin = walls.twinOf({cell, side});
            mesh.neighbour.push_back(twin.cell);
            mesh.backSide.push_back(std::uint8_t(twin.side));
            if (twin.cell != NoCell) {
                longestMove = std::max(longestMove,
                                       distance(tiling.centres[cell], tiling.centres[twin.cell]));
            }
        }
    }
    mesh.locations = tiling.centres;
    for (Point &location : mesh.locations)
        location = location * (longestMove > 0 ? 1 / longestMove : 1);
    return mesh;
}

Mesh Mesh::woven(int columns, int rows, const std::vector<Crossing> &crossings)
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

    mesh.tunnels.resize(mesh.locations.size());
    for (const auto [cell, over] : crossings) {
        for (const Side under : {over + 1, (over + 3) % 4}) {
            const Side back = square.backSide(cell, under);
            const CellId mouth = square.neighbour(cell, back);
            mesh.neighbour[4 * mouth + under] = square.neighbour(cell, under);
            mesh.tunnels[mouth].set(under);
            mesh.neighbour[4 * cell + under] = NoCell;
        }
    }
    return mesh;
}

} // namespace mazewright
