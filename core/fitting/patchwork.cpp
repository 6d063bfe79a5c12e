#include "fitting/patchwork.h"

#include "fitting/clipping.h"

#include <queue>
#include <utility>

namespace mazewright {

namespace {

/// In square cell widths. Anything smaller would look like a slip of the pen.
constexpr double LeastPatchArea = 0.5;

bool isSamePlace(Point one, Point other)
{
    return distance(one, other) < 0.005;
}

} // namespace

Patchwork::Patchwork(const Grid &tiling, const Polygons &area, const Progress &progress)
    : m_tiling(tiling)
    , m_cutting(cutCells(tiling, area, progress))
    , m_rim(area)
{
    for (ScrapId id = 0; id < m_cutting.scraps.size(); ++id) {
        const Polygons &floor = scrap(id).floor;
        m_patches.push_back(
            {.scraps = {id}, .area = areaOf(floor), .centre = boundsOf(floor).centre()});
        m_patchOf.push_back(id);
    }
    for (SeamId id = 0; id < m_cutting.seams.size(); ++id) {
        m_patches[seam(id).one].seams.push_back(id);
        m_patches[seam(id).other].seams.push_back(id);
    }
    joinSmallPatches(progress);
}

// Smallest first, each patch that is too small or too narrow goes to the neighbour with which it
// shares the longest fence. A limb that is narrow all along ends up as one dead end.
void Patchwork::joinSmallPatches(const Progress &progress)
{
    using Entry = std::pair<double, PatchId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (PatchId id = 0; id < count(); ++id)
        waiting.emplace(m_patches[id].area, id);
    while (!waiting.empty()) {
        progress.checkpoint();
        const auto [area, id] = waiting.top();
        waiting.pop();
        const Patch &patch = m_patches[id];
        if (patch.scraps.empty() || patch.area != area)
            continue;
        if (area >= LeastPatchArea || mainScrap(id).isWhole)
            findCentre(id, boundsOf(mainScrap(id).floor).centre());
        const std::vector<Fence> fences = patch.isRoomy() ? std::vector<Fence>() : fencesOf(id);
        if (fences.empty())
            continue;
        const Fence best = bestToRemove(fences);
        join(best);
        waiting.emplace(m_patches[best.other].area, best.other);
    }
}

// A long fence that hugs the area's edge would leave no way in, so room for a pencil comes first.
Fence Patchwork::bestToRemove(const std::vector<Fence> &fences) const
{
    constexpr double enough = 0.2;
    std::vector<std::pair<double, double>> merits;
    for (const Fence &fence : fences) {
        const double room = obstaclesBeside(fence, boundsOf({fence.line}).grown(enough))
                                .widestDoorway(fence.line)
                                .room;
        merits.emplace_back(std::min(room, enough),
                            lengthOf(fence.line)
                                / (1 + 0.15 * std::min(4.0, m_patches[fence.other].area)));
    }
    return fences[std::ranges::max_element(merits) - merits.begin()];
}

Polygons Patchwork::floorOf(PatchId patch) const
{
    Polygons floor;
    for (const ScrapId id : m_patches[patch].scraps)
        std::ranges::copy(scrap(id).floor, std::back_inserter(floor));
    // Rounding can leave hairline cracks between scraps.
    constexpr double crack = 2 / Fitting::Steps;
    return m_patches[patch].scraps.size() == 1 ? floor : widened(floor, crack);
}

bool Patchwork::isJoint(const Fence &fence, Point point) const
{
    for (const PatchId patch : {fence.one, fence.other}) {
        const auto endsHere = [&](SeamId id) {
            return isSamePlace(seam(id).line.front(), point)
                   || isSamePlace(seam(id).line.back(), point);
        };
        if (std::ranges::count_if(m_patches[patch].seams, endsHere) != 2)
            return false;
    }
    constexpr double touching = 0.005;
    return m_rim.within(Rect::around(point).grown(touching)).clearance(point) > touching;
}

std::vector<Fence> Patchwork::fencesOf(PatchId patch) const
{
    std::vector<Fence> fences;
    for (const SeamId id : m_patches[patch].seams) {
        Fence fence{patchOf(seam(id).one), patchOf(seam(id).other), {id}, seam(id).line};
        if (fence.one == fence.other)
            continue;
        if (fence.one != patch) {
            std::swap(fence.one, fence.other);
            std::ranges::reverse(fence.line);
        }
        const auto leadsTo = [this](const Fence &first, const Fence &second) {
            return first.other == second.other
                   && isSamePlace(first.line.back(), second.line.front())
                   && isJoint(first, first.line.back());
        };
        for (auto known = fences.begin(); known != fences.end();) {
            if (leadsTo(*known, fence)) {
                std::swap(*known, fence);
            } else if (!leadsTo(fence, *known)) {
                ++known;
                continue;
            }
            fence.seams.insert(fence.seams.end(), known->seams.begin(), known->seams.end());
            fence.line.insert(fence.line.end(), known->line.begin() + 1, known->line.end());
            known = fences.erase(known);
        }
        fences.push_back(std::move(fence));
    }
    return fences;
}

Obstacles Patchwork::obstaclesBeside(const Fence &fence, const Rect &region) const
{
    Obstacles obstacles = m_rim.within(region);
    for (const PatchId patch : {fence.one, fence.other}) {
        for (const SeamId id : m_patches[patch].seams) {
            if (std::ranges::count(fence.seams, id) == 0)
                obstacles.add(seam(id).line);
        }
    }
    return obstacles;
}

void Patchwork::join(const Fence &fence)
{
    const Patch taken = std::exchange(m_patches[fence.one], {});
    Patch &patch = m_patches[fence.other];
    const std::size_t firstTaken = patch.scraps.size();
    for (const ScrapId id : taken.scraps) {
        m_patchOf[id] = fence.other;
        patch.scraps.push_back(id);
    }
    if (areaOf(scrap(taken.scraps.front()).floor) > areaOf(mainScrap(fence.other).floor)
        && !mainScrap(fence.other).isWhole)
        std::swap(patch.scraps.front(), patch.scraps[firstTaken]);
    for (const SeamId id : taken.seams) {
        if (std::ranges::count(patch.seams, id) == 0)
            patch.seams.push_back(id);
    }
    for (const SeamId id : fence.seams)
        std::erase(patch.seams, id);
    patch.area += taken.area;
}

void Patchwork::findCentre(PatchId id, Point other)
{
    Patch &patch = m_patches[id];
    const Point home = snapped(m_tiling.geometry().centre(mainScrap(id).source));
    if (mainScrap(id).isWhole) {
        patch.centre = home;
        patch.room = 1;
        for (const Segment &side : sidesOf(mainScrap(id).floor))
            patch.room = std::min(patch.room, distance(side, home));
        return;
    }

    // On a lattice through the tiling's own centre, and drawn to that, so that ways line up.
    constexpr double step = 0.0625;
    constexpr double ample = 0.5;
    const Rect near = Rect::around(patch.centre).grown(0.6);
    const Rect box = distance(patch.centre, other) < 1.5
                         ? near.including(Rect::around(other).grown(0.6))
                         : Rect::around(other).grown(0.6);
    const Obstacles obstacles = obstaclesBeside({id, id}, box.grown(ample));
    const auto isOnFloor = [&](Point point) {
        return std::ranges::any_of(
            patch.scraps, [&](ScrapId part) { return encloses(scrap(part).floor, point); });
    };
    double best = patch.room - 0.05 * distance(patch.centre, home);
    for (int y = int((box.top - home.y) / step); home.y + y * step < box.bottom; ++y) {
        for (int x = int((box.left - home.x) / step); home.x + x * step < box.right; ++x) {
            const Point point = home + Point{x * step, y * step};
            const double room = obstacles.clearance(point, ample);
            const double merit = room - 0.05 * distance(point, home);
            if (merit > best && isOnFloor(point)) {
                best = merit;
                patch.centre = point;
                patch.room = room;
            }
            // The room grows no faster than the distance gone, so hopeless points are skipped.
            x += int(std::max(0.0, best - merit) / (1.05 * step));
        }
    }
}

} // namespace mazewright
