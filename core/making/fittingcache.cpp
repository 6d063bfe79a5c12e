#include "making/fittingcache.h"

#include <algorithm>

namespace mazewright {

FittedCells FittingCache::fit(const GridSpec &spec, const std::shared_ptr<const Artwork> &artwork,
                              bool joinsPieces, const Progress &progress)
{
    constexpr std::size_t mostCellsKept = 100'000;
    const auto isSame = [&](const Known &known) {
        return known.spec == spec && known.joinsPieces == joinsPieces && *known.artwork == *artwork;
    };
    std::unique_lock lock(m_mutex);
    if (const auto known = std::ranges::find_if(m_known, isSame); known != m_known.end())
        return known->cells;
    lock.unlock();
    FittedCells cells = fitCells(spec, *artwork, joinsPieces, progress);
    lock.lock();
    m_cellsKept += cells.grid->cellCount();
    if (m_cellsKept <= mostCellsKept)
        m_known.push_back({spec, artwork, joinsPieces, cells});
    return cells;
}

} // namespace mazewright
