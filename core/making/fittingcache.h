#pragma once

#include "fitting/fitcells.h"

#include <mutex>
#include <vector>

namespace mazewright {

/// Cutting cells takes far longer than making a small maze, and the search for a level, or a book,
/// comes back to the same few sizes. Safe on any thread.
class FittingCache
{
public:
    /// As fitCells().
    FittedCells fit(const GridSpec &spec, const std::shared_ptr<const Artwork> &artwork,
                    bool joinsPieces, const Progress &progress);

private:
    struct Known
    {
        GridSpec spec;
        std::shared_ptr<const Artwork> artwork;
        bool joinsPieces;
        FittedCells cells;
    };

    std::mutex m_mutex;
    std::vector<Known> m_known;
    std::size_t m_cellsKept = 0;
};

} // namespace mazewright
