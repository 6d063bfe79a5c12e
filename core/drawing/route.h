#pragma once

#include "grid/geometry.h"

namespace mazewright {

/// A path to draw. It is cut into pieces with known bounds, so that a small part of a long path
/// is drawn without looking at the rest.
class Route
{
public:
    /// The cells with indexes from `first` up to, but not including, `end`.
    struct Piece
    {
        std::size_t first;
        std::size_t end;
    };

    Route() = default;
    /// With a line, it is drawn as that.
    Route(const Geometry &geometry, std::vector<CellId> cells, std::vector<Point> line = {});

    const std::vector<CellId> &cells() const { return m_cells; }
    const std::vector<Point> &line() const { return m_line; }
    bool isEmpty() const { return m_cells.empty(); }
    /// Pieces that hold every cell whose centre is in the region, joined where they can be.
    std::vector<Piece> piecesIn(const Rect &region) const;

private:
    std::vector<CellId> m_cells;
    std::vector<Point> m_line;
    std::vector<Rect> m_pieceBounds;
};

} // namespace mazewright
