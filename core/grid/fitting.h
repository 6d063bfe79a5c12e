#pragma once

#include "grid/polygons.h"

namespace mazewright {

/// A shape or a drawing for a maze to be fitted to, at any scale.
struct Artwork
{
    /// Where the maze goes. All of its edge is border or ink.
    Polygons area;
    /// Closed lines, drawn heavier than walls.
    Polygons border;
    /// Drawn solid: a drawing's lines, a cat's eyes.
    Polygons ink;
    /// The maze goes round the area instead, out to a plain frame.
    bool isHole = false;

    /// Its lines are all ink, and the maze runs between them.
    bool isDrawing() const { return border.empty() && !isHole; }
    Rect bounds() const;
    bool operator==(const Artwork &) const = default;

    template <class Change>
    void changePoints(Change change)
    {
        for (Polygons *rings : {&area, &border, &ink}) {
            for (Polyline &ring : *rings)
                std::ranges::transform(ring, ring.begin(), change);
        }
    }
};

/// The cells of a tiling after they were cut to an artwork, and all that it takes to draw them.
/// A file stores this, so that it opens the same anywhere.
struct Fitting
{
    /// Every length is a whole number of these to a cell's width.
    static constexpr double Steps = 4096;
    /// The ways through a cell keep this far from the middle of any line.
    static constexpr double WayClearance = 0.2;
    /// Around the artwork, for the width of its border and the slots of gates.
    static constexpr double Margin = 0.25;

    struct Cell
    {
        /// That of the tiling. Cells are in order of row.
        int row = 0;
        Point centre;
        /// From the centre to the nearest line.
        double room = 0;
        /// It is just as in the tiling, and has a neighbour on every side.
        bool isPlain = false;
        Polygons floor;

        bool operator==(const Cell &) const = default;
    };

    /// A side that can be opened: between two cells, or from one to the outside.
    struct Link
    {
        CellId one = NoCell;
        /// NoCell for the outside.
        CellId other = NoCell;
        /// A straight line across it, clockwise around `one`.
        Point from;
        Point to;
        /// Where the way passes.
        Point door;
        /// The bends of the way to the door from the centre of either cell.
        Polyline bendsInOne;
        Polyline bendsInOther;
        /// Drawn while it is shut.
        std::vector<Polyline> walls;
        /// If it leads through the artwork: the strip that is cut out of that while it is open,
        /// and the lines that are then drawn along the strip.
        Polyline slot;
        std::vector<Polyline> rails;

        bool operator==(const Link &) const = default;
    };

    /// A wall with no room for a way through. The two cells may be the same.
    struct FixedWall
    {
        CellId one = NoCell;
        CellId other = NoCell;
        Polyline line;

        bool operator==(const FixedWall &) const = default;
    };

    Artwork artwork;
    /// More border: that around a hole.
    Polygons frame;
    /// More ink: the parts of a shape that no way leads to.
    Polygons filled;
    std::vector<Cell> cells;
    std::vector<Link> links;
    std::vector<FixedWall> fixedWalls;

    bool operator==(const Fitting &) const = default;
};

} // namespace mazewright
