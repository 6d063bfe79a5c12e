#pragma once

#include "canvas.h"
#include "grid.h"

namespace mazewright {

/// What a tool would change if the button were pressed, or released, now.
struct Preview
{
    std::vector<Wall> walls;
    std::vector<CellId> cells;
    /// Shown in a warning colour.
    bool removes = false;

    bool isEmpty() const { return walls.empty() && cells.empty(); }
    bool operator==(const Preview &) const = default;

    /// All that draw() touches. The preview must not be empty.
    Rect bounds(const Grid &grid) const;
    void draw(const Grid &grid, Canvas &canvas) const;
};

} // namespace mazewright
