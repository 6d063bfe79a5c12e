#pragma once

#include "base/random.h"
#include "generators/texture.h"
#include "grid/grid.h"

#include <cstdint>

namespace mazewright {

/// A texture laid over a grid: how much each wall wants to be a passage.
class FlowField
{
public:
    FlowField(GridPtr grid, const Texture &texture);

    /// From -1 for a passage that would run against the flow, to 1 for one that runs with it.
    double agreement(Wall wall) const;

    /// One of these sides of the cell, by preference with the flow. There must be one.
    Side pick(CellId cell, SideSet choices, Random &random) const;
    /// A random place below `places` in an order of all walls, by preference early with the flow.
    unsigned rank(Wall wall, unsigned places, Random &random) const;

private:
    /// A line's direction, in two bytes. See axisOf().
    struct Axis
    {
        std::int8_t x = 0;
        std::int8_t y = 0;
    };

    void set(CellId cell, Point axis);
    void paint(const FlowStroke &stroke);
    std::uint32_t weight(Wall wall) const;

    GridPtr m_grid;
    std::vector<Axis> m_axes;
};

} // namespace mazewright
