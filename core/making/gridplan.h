#pragma once

#include "base/progress.h"
#include "outline/outline.h"

namespace mazewright {

class FittingCache;

struct LaidGrid
{
    GridPtr grid;
    /// Of the outline before bridging, if it had to be fitted; otherwise 0.
    int pieces = 0;
};

/// For a photograph: fine enough for a face, and still coarse enough for a pencil on A4. Triangles
/// have half as many walls to show it with.
int usualCellsForPhoto(const GridType &type);

/// A grid that is yet to be laid out. Safe on any thread.
struct GridPlan
{
    /// For a drawing whose size is not given.
    static constexpr int UsualCellsInDrawing = 300;

    GridSpec spec;
    std::optional<Outline> outline;
    /// A grid that serves as it is if it has the spec, which saves laying it out again. If it has
    /// an outline and the plan has none, that is taken over. May be null.
    GridPtr existing;
    /// May be null.
    std::shared_ptr<FittingCache> fittings;

    bool hasOutline() const { return outline || (existing && existing->hasOutline()); }
    /// The outline, or else a picture of the existing grid's cells.
    std::optional<Outline> outlineToFit() const;
    /// Before any outline. On rings it is an estimate.
    std::int64_t cellCount() const;

    /// The grid, with no crossings. Throws Error or Cancelled.
    LaidGrid layOut(const Progress &progress = {}) const;
    /// Gives the spec the size at which the outline, which there must be, holds about so many
    /// cells. Throws Error or Cancelled.
    void sizeFor(int cells, const Progress &progress = {});
    /// For an outline that is a text of so many lines: makes the grid large enough to read it.
    void growForLetters(int lines);
};

} // namespace mazewright
