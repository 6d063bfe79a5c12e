#pragma once

#include "grid/tiling.h"

namespace mazewright {

/// Where four cells of a square lattice meet. Drawn out into a short edge, it makes neighbours of
/// two cells that met only at a corner.
struct Junction
{
    /// How the edge runs from left to right. A whole junction has none, and both ends are alike.
    enum class Split { Whole, Rising, Falling };

    Point left;
    Point right;
    Split split = Split::Whole;

    Point &upper() { return split == Split::Rising ? right : left; }
    Point &lower() { return split == Split::Falling ? right : left; }
};

/// The cells between (columns + 1) x (rows + 1) junctions, which are given in reading order.
/// Each cell has from four to eight sides.
Tiling tileBetween(const std::vector<Junction> &junctions, int columns, int rows);

} // namespace mazewright
