#pragma once

#include "drawing/paintercanvas.h"
#include "maze/mirror.h"

namespace mazewright {

/// What a tool would change if the button were pressed, or released, now.
struct Preview
{
    std::vector<Wall> walls;
    std::vector<CellId> cells;
    /// A thin line, such as a lasso's.
    std::vector<Point> line;
    /// Shown in a warning colour.
    bool removes = false;

    bool isEmpty() const { return walls.empty() && cells.empty() && line.empty(); }
    bool operator==(const Preview &) const = default;

    /// With the reflections of its walls and cells.
    Preview mirrored(const Grid &grid, Mirror mirror) const;

    /// All that draw() touches, but for a pixel or two. The preview must not be empty.
    Rect bounds(const Grid &grid) const;
    void draw(const Grid &grid, PainterCanvas &canvas) const;
};

} // namespace mazewright
