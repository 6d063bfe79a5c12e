#pragma once

#include "base/named.h"
#include "grid/point.h"

namespace mazewright {

/// A way for passages to run across the whole maze.
enum class Flow {
    None,
    Rings,
    Rays,
    Spiral,
    /// Along the nearest part of the border.
    Outline,
};

const NamedValues<Flow> &flows();

/// One stroke of the flow brush. Passages under it run along it.
struct FlowStroke
{
    /// As shares of the width and the height of the grid, so that it holds at any size.
    std::vector<Point> points;
    /// As a share of the grid's longer side.
    double radius = 0;

    std::vector<Point> pointsOn(const Rect &bounds) const;
    double radiusOn(const Rect &bounds) const;

    bool operator==(const FlowStroke &) const = default;
};

/// Which way passages prefer to run. A preference never keeps a maze from being perfect.
struct Texture
{
    /// From -100 for up and down to 100 for across. It adds to the flow.
    int bias = 0;
    Flow flow = Flow::None;
    /// Each takes the place of all else where it lies, earlier strokes included.
    std::vector<FlowStroke> strokes;

    bool isPlain() const { return *this == Texture(); }
    bool operator==(const Texture &) const = default;
};

} // namespace mazewright
