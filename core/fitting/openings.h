#pragma once

#include "fitting/patchwork.h"
#include "grid/disjointsets.h"

namespace mazewright {

/// A link while its cells are still patches.
struct Opening
{
    Fitting::Link link;
    /// Those that are drawn only while it is shut.
    std::vector<SeamId> seams;
};

/// The ways between patches, and which patches they connect.
class Openings
{
public:
    explicit Openings(PatchId patchCount);

    const std::vector<Opening> &all() const { return m_all; }
    bool hasSideToSpare(PatchId patch) const { return m_sideCounts[patch] < MaxSides; }
    /// The same for all patches that ways connect.
    PatchId groupOf(PatchId patch) { return m_groups.leader(patch); }
    /// That for every patch.
    std::vector<PatchId> groups();
    void add(Opening opening);

private:
    std::vector<Opening> m_all;
    std::vector<int> m_sideCounts;
    DisjointSets m_groups;
};

/// The fences that a pencil can pass from centre to centre, at most one between two patches. Where
/// only the tiling's lines keep parts of the area apart, patches are joined first. Throws
/// Cancelled.
Openings openingsInFences(Patchwork &patches, const Progress &progress);

} // namespace mazewright
