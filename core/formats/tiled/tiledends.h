#pragma once

#include "formats/format.h"

namespace mazewright {

/// Collects a map's start and goals from what its objects, tiles and layers are called.
class TiledEnds
{
public:
    static bool namesEnd(const QStringList &labels);

    /// The cell is NoCell for something outside the map.
    void add(const QStringList &labels, CellId cell);
    Ends ends(Notes &notes) const;

private:
    std::vector<CellId> m_starts;
    /// Enemies spawn too, so these count only if nothing is called the start.
    std::vector<CellId> m_spawns;
    std::vector<CellId> m_goals;
    bool m_hasStray = false;
};

} // namespace mazewright
