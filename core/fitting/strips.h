#pragma once

#include "fitting/openings.h"

#include <functional>

namespace mazewright {

/// Cuts straight strips through an artwork, each from the centre of a patch: doors that lead to
/// another patch, and gates that lead outside. No strip touches a third patch.
class Strips
{
public:
    Strips(const Patchwork &patches, Openings &openings, const Progress &progress);

    /// No door will then lead over bare paper from one part of a figure to another part of it.
    void keepDoorsInside(const Polygons &figures);
    /// Joins groups of patches by the shortest doors, with one door for each join.
    void addDoors(double longest);
    /// Gives large regions further short doors, far from any other, so that a way can lead through
    /// a region and not only into it. `regionOf` has each patch's group from before any doors.
    void addSpareDoors(const std::vector<PatchId> &regionOf);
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

    /// Strips keep clear of the patches that pass the test, and cut through the others.
    void fileFloors(const std::function<bool(PatchId)> &counts);
    bool isNearRim(PatchId patch) const;
    bool isClear(const Strip &strip) const;
    std::vector<PatchId> doorsteps(const std::vector<PatchId> &groupOf, double leastArea) const;
    std::vector<std::pair<PatchId, PatchId>> pairsWithin(const std::vector<PatchId> &candidates,
                                                         const std::vector<PatchId> &groupOf,
                                                         double reach) const;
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
    std::vector<Polygons> m_figures;
};

} // namespace mazewright
