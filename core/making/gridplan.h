#pragma once

#include "outline/outline.h"

namespace mazewright {

struct LaidGrid
{
    GridPtr grid;
    /// Of the outline before bridging, if it had to be fitted; otherwise 0.
    int pieces = 0;
};

/// A grid that is yet to be laid out. Safe on any thread.
struct GridPlan
{
    GridSpec spec;
    std::optional<Outline> outline;
    /// A grid that serves as it is if it has the spec, which saves laying it out again. If it has a
    /// mask and there is no outline, its cells are the outline. May be null.
    GridPtr existing;

    bool hasOutline() const { return outline || (existing && existing->isMasked()); }
    /// The outline, or else a picture of the existing grid's cells.
    std::optional<Outline> outlineToFit() const;
    /// Before any outline. On rings it is an estimate.
    std::int64_t cellCount() const;

    /// The grid, with no crossings. Throws Error.
    LaidGrid layOut() const;
};

} // namespace mazewright
