#pragma once

#include "outline/outline.h"

namespace mazewright {

/// How to get from the open maze's grid to the one for the next maze. Safe on any thread.
struct GridPlan
{
    GridPtr current;
    GridSpec spec;
    /// What the current mask was fitted from, if that is known. Otherwise its cells are the
    /// picture.
    std::optional<Outline> outline;

    /// The grid, with no crossings and the outline carried over. Throws Error.
    GridPtr make() const;
};

} // namespace mazewright
