#include "drawing/route.h"

namespace mazewright {
namespace {

constexpr std::size_t CellsPerPiece = 32;

} // namespace

Route::Route(const Geometry &geometry, std::vector<CellId> cells, std::vector<Point> line)
    : m_cells(std::move(cells))
    , m_line(std::move(line))
{
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        const Point centre = geometry.centre(m_cells[index]);
        if (index % CellsPerPiece == 0)
            m_pieceBounds.push_back(Rect::around(centre));
        m_pieceBounds.back() = m_pieceBounds.back().including(centre);
    }
}

std::vector<Route::Piece> Route::piecesIn(const Rect &region) const
{
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < m_pieceBounds.size(); ++index) {
        if (!m_pieceBounds[index].intersects(region))
            continue;
        const std::size_t first = index * CellsPerPiece;
        if (pieces.empty() || pieces.back().end != first)
            pieces.push_back({first, first});
        pieces.back().end = std::min(first + CellsPerPiece, m_cells.size());
    }
    return pieces;
}

} // namespace mazewright
