#pragma once

#include "base/progress.h"
#include "drawing/guides.h"
#include "drawing/route.h"
#include "maze/distances.h"
#include "puzzle/look.h"
#include "run/overlay.h"

namespace mazewright {

/// Everything that one picture of a maze shows. It only refers to its parts.
struct Figure
{
    const Maze &maze;
    const Look &look;
    const Overlay *overlay = nullptr;
    const Route *route = nullptr;
    /// Colours each cell by its distance.
    const Distances *heat = nullptr;
    /// Leaves out mud and water.
    bool wallsOnly = false;
    /// No wall or route is thinner than this, in cells.
    double leastLine = 0;
    /// The markers are black.
    bool inkOnly = false;
    Guides guides{};
    /// Lets the drawing of a large maze be followed and cancelled. May be null.
    Progress *progress = nullptr;

    const Grid &grid() const { return maze.grid(); }
    const Geometry &geometry() const { return maze.grid().geometry(); }

    /// Passages are drawn narrower than their cells, with an outline of their own. A weave needs
    /// this, to have room for one passage to pass under another.
    bool hasCorridors() const
    {
        return !grid().hasBlocks() && (look.style == Look::Style::Corridors || grid().isWoven());
    }

    /// A block that a run is working on shows its mark instead, as when a walk passes through rock.
    bool showsBlock(CellId cell) const
    {
        return maze.isSolid(cell)
               && (!overlay || (overlay->marks[cell] <= Mark::Visited && overlay->current != cell));
    }

    /// A corridor has a wall of its own on either hand, and thick ones would choke it.
    double wallWidth() const
    {
        return std::max(leastLine,
                        hasCorridors() ? std::min(look.wallWidth(), 0.2) : look.wallWidth());
    }
};

} // namespace mazewright
