#include "maze/pieces.h"

#include "base/largememory.h"

namespace mazewright {

Pieces::Pieces(const Maze &maze)
    : m_pieceOf(withRoomFor<std::uint32_t>(maze.grid().cellCount()))
{
    m_pieceOf.resize(maze.grid().cellCount(), None);
    const auto flood = [&](CellId first, const auto &adjacency) {
        std::size_t size = 0;
        m_pieceOf[first] = m_count;
        for (std::vector<CellId> pending{first}; !pending.empty(); ++size) {
            const CellId cell = pending.back();
            pending.pop_back();
            for (const Side side : maze.passages(cell)) {
                if (const CellId next = adjacency.neighbour(cell, side); m_pieceOf[next] == None) {
                    m_pieceOf[next] = m_count;
                    pending.push_back(next);
                }
            }
        }
        return size;
    };
    std::size_t largest = 0;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        if (m_pieceOf[cell] != None || !maze.isFree(cell))
            continue;
        const std::size_t size = maze.grid().withAdjacency(
            [&](const auto &adjacency) { return flood(cell, adjacency); });
        ++m_count;
        if (size > largest) {
            largest = size;
            m_firstOfLargest = cell;
        }
    }
}

Pieces::Pieces(const GridPtr &grid)
    : Pieces(Maze(grid, Maze::Fill::Empty))
{}

Mask Pieces::around(CellId cell) const
{
    Mask piece(m_pieceOf.size());
    for (CellId other = 0; other < m_pieceOf.size(); ++other) {
        if (m_pieceOf[other] == m_pieceOf[cell])
            piece[other] = true;
    }
    return piece;
}

} // namespace mazewright
