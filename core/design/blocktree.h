#pragma once

#include "design/sketch.h"
#include "maze/pieces.h"
#include "maze/places.h"

namespace mazewright {

/// Tiles of a block maze that are taken one by one, and never close a loop.
///
/// A tile may join if it touches the tree once at most. A room could not join that way, so it
/// belongs to the tree, doors and all, as soon as a tile touches it. Whatever then comes to another
/// of its doors touches the tree twice, and is turned away.
class BlockTree
{
public:
    BlockTree(const Places &rooms, const Sketch &sketch);

    /// False, with nothing taken, if the tile would close a loop.
    bool take(CellId tile);

private:
    std::uint32_t groupOf(CellId tile) const
    {
        return m_groups ? m_groups->of(tile) : Pieces::None;
    }

    GridPtr m_grid;
    Mask m_isTaken;
    /// The tiles that join together. Missing if there is no room.
    std::optional<Pieces> m_groups;
    std::vector<bool> m_isGroupTaken;
};

} // namespace mazewright
