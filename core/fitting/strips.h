#pragma once

#include "fitting/openings.h"

namespace mazewright {

/// Cuts straight strips through an artwork, each from the centre of a patch: doors that lead to
/// another patch, and gates that lead outside. No strip touches a third patch.
class Strips
{
public:
    Strips(const Patchwork &patches, Openings &openings, const Progress &progress);

    /// Joins groups of patches by the shortest doors, with one door for each join.
    void addDoors(double longest);
    /// Gives a gate to each of these patches that lies just inside the outline. If that leaves no
    /// two gates far apart, deeper ones are cut.
    void addGates(const std::vector<PatchId> &candidates, const Polygons &outline);

private:
    struct Strip
    {
        PatchId one;
        /// The same for a gate.
        PatchId other;
        Segment middle;
        double halfWidth;

        /// To the right of the middle line for 1, to its left for -1.
        Segment side(double hand) const;
        Polyline slot() const;
    };

    bool isNearRim(PatchId patch) const;
    bool isClear(const Strip &strip) const;
    std::vector<std::pair<PatchId, PatchId>> pairsWithin(const std::vector<PatchId> &candidates,
                                                         double reach);
    void tryDoor(PatchId one, PatchId other);
    std::optional<Opening> gateTowards(PatchId patch, Point heading, double depth,
                                       const Obstacles &outline) const;
    bool tryGate(PatchId patch, double depth, const Rim &outline);

    const Patchwork &m_patches;
    Openings &m_openings;
    const Progress &m_progress;
    std::vector<Polygons> m_floors;
    BoxIndex m_floorIndex;
    std::vector<Strip> m_doors;
};

} // namespace mazewright
