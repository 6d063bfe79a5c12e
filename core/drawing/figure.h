#pragma once

#include "base/progress.h"
#include "drawing/guides.h"
#include "drawing/route.h"
#include "maze/distances.h"
#include "maze/moves.h"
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
    /// How wide a cell is on paper, in millimetres; 0 on a screen.
    double cellSize = 0;
    /// Shows only this floor.
    std::optional<int> floor;
    /// What a player holds is drawn faint. A run has that in its overlay.
    Standing held;
    /// For each cell, the colour of its set, or 0. May be null.
    const std::vector<QRgb> *setColours = nullptr;

    const Grid &grid() const { return maze.grid(); }
    const Geometry &geometry() const { return maze.grid().geometry(); }

    bool showsPhoto() const { return !look.photo.isNull() && !grid().hasBlocks(); }
    bool shows(CellId cell) const { return !floor || grid().floorOf(cell) == *floor; }
    /// Passages are drawn narrower than their cells, with an outline of their own.
    bool hasCorridors() const
    {
        return look.style == Look::Style::Corridors && !grid().hasBlocks() && !grid().fitted()
               && !showsPhoto();
    }
    /// Such walls are quick to draw.
    bool hasUprightWalls() const { return grid().isLattice() && !hasCorridors() && !showsPhoto(); }
    /// A block that a run is working on shows its mark instead, as when a walk passes through rock.
    bool showsBlock(CellId cell) const
    {
        return maze.isSolid(cell)
               && (!overlay || (overlay->marks[cell] <= Mark::Visited && overlay->current != cell));
    }

    /// Thick walls would choke a corridor, a fitted cell or a bridge.
    double wallWidth() const
    {
        // The thin walls that suit corridors are too faint for a maze that cannot have those.
        if (grid().fitted() && look.style == Look::Style::Corridors)
            return std::max(leastLine, std::clamp(look.wallWidth(), 0.12, 0.2));
        const bool isTight = hasCorridors() || grid().fitted() || grid().isWoven();
        return std::max(leastLine, isTight ? std::min(look.wallWidth(), 0.2) : look.wallWidth());
    }
    /// That of a fitted maze.
    double borderWidth() const
    {
        return std::min(2 * wallWidth(), std::max(0.2, wallWidth() + 0.04));
    }
};

} // namespace mazewright
