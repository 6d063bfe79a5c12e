#pragma once

#include "fitting/cutting.h"
#include "fitting/obstacles.h"

namespace mazewright {

/// A patch goes by the id of one of its scraps.
using PatchId = std::uint32_t;

/// Scraps that are to be one cell.
struct Patch
{
    /// The largest first. Empty once another patch has taken them.
    std::vector<ScrapId> scraps;
    /// Those of its seams that are still lines, around it or within it.
    std::vector<SeamId> seams;
    double area = 0;
    Point centre;
    /// From the centre to the nearest line.
    double room = 0;

    static constexpr double LeastRoom = 0.29;
    bool isRoomy() const { return !scraps.empty() && room >= LeastRoom; }
};

/// Seams between the same two patches that run on from each other, with no other line ending
/// between them. Taking a whole fence away makes one opening, and so never a loop.
struct Fence
{
    PatchId one = 0;
    PatchId other = 0;
    std::vector<SeamId> seams;
    /// Clockwise around `one`.
    Polyline line;
};

/// The scraps of a tiling, put together into patches that are large enough to be cells.
class Patchwork
{
public:
    /// Throws Cancelled.
    Patchwork(const Grid &tiling, const Polygons &area, const Progress &progress);

    /// Ids are below this.
    PatchId count() const { return PatchId(m_patches.size()); }
    const Patch &operator[](PatchId patch) const { return m_patches[patch]; }
    const Scrap &scrap(ScrapId id) const { return m_cutting.scraps[id]; }
    const Scrap &mainScrap(PatchId patch) const { return scrap(m_patches[patch].scraps.front()); }
    const Seam &seam(SeamId id) const { return m_cutting.seams[id]; }
    PatchId patchOf(ScrapId id) const { return m_patchOf[id]; }
    const Rim &rim() const { return m_rim; }

    Polygons floorOf(PatchId patch) const;
    /// Each has this patch as `one`.
    std::vector<Fence> fencesOf(PatchId patch) const;
    /// The area's edge in the region, and the lines of the fence's patches but for the fence.
    Obstacles obstaclesBeside(const Fence &fence, const Rect &region) const;

    /// Takes the fence away. `other` takes over the scraps of `one`, and keeps its centre.
    void join(const Fence &fence);
    /// Moves the centre to where there is most room, near itself or the other point.
    void findCentre(PatchId id, Point other);

private:
    void joinSmallPatches(const Progress &progress);
    Fence bestToRemove(const std::vector<Fence> &fences) const;
    bool isJoint(const Fence &fence, Point point) const;

    const Grid &m_tiling;
    Cutting m_cutting;
    Rim m_rim;
    std::vector<Patch> m_patches;
    std::vector<PatchId> m_patchOf;
};

} // namespace mazewright
