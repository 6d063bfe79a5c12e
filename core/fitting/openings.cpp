#include "fitting/openings.h"

#include <set>

namespace mazewright {

namespace {

/// Half the width of the narrowest opening.
constexpr double LeastDoorRoom = 0.27;

/// The middle of a side that two whole cells share needs no search.
std::optional<Point> doorBetweenWholeCells(const Patchwork &patches, const Fence &fence)
{
    const auto isWholeMain = [&](ScrapId id) {
        return patches.scrap(id).isWhole && patches[patches.patchOf(id)].scraps.front() == id;
    };
    for (const SeamId id : fence.seams) {
        const auto &[one, other, line] = patches.seam(id);
        if (isWholeMain(one) && isWholeMain(other) && lengthOf(line) >= 2 * LeastDoorRoom)
            return pointAlong(line, lengthOf(line) / 2);
    }
    return std::nullopt;
}

std::optional<Opening> openingIn(const Patchwork &patches, const Fence &fence)
{
    const Polyline &line = fence.line;
    Fitting::Link link{.one = fence.one,
                       .other = fence.other,
                       .from = line.front(),
                       .to = line.back(),
                       .walls = {line}};
    if (const std::optional<Point> door = doorBetweenWholeCells(patches, fence)) {
        link.door = *door;
        return Opening{link, fence.seams};
    }

    const Point one = patches[fence.one].centre;
    const Point other = patches[fence.other].centre;
    const Rect box = boundsOf({line}).including(one).including(other).grown(0.6);
    const Obstacles obstacles = patches.obstaclesBeside(fence, box.grown(0.5));
    const auto [way, room] = obstacles.widestDoorway(line);
    if (room < LeastDoorRoom)
        return std::nullopt;
    link.door = pointAlong(line, way);
    const std::optional<Polyline> inOne = obstacles.bendsBetween(one, link.door, box);
    const std::optional<Polyline> inOther =
        inOne ? obstacles.bendsBetween(other, link.door, box) : std::nullopt;
    if (!inOne || !inOther)
        return std::nullopt;
    link.bendsInOne = *inOne;
    link.bendsInOther = *inOther;
    if (distance(link.from, link.to) < LeastDoorRoom) {
        // The fence goes nearly all the way round.
        link.from = pointAlong(line, std::max(0.0, way - LeastDoorRoom));
        link.to = pointAlong(line, way + LeastDoorRoom);
    }
    return Opening{link, fence.seams};
}

/// Each once, the longest first.
std::vector<Fence> fencesBetweenRoomyPatches(const Patchwork &patches)
{
    std::vector<Fence> fences;
    for (PatchId patch = 0; patch < patches.count(); ++patch) {
        if (!patches[patch].isRoomy())
            continue;
        for (Fence &fence : patches.fencesOf(patch)) {
            if (fence.other > patch && patches[fence.other].isRoomy())
                fences.push_back(std::move(fence));
        }
    }
    std::ranges::stable_sort(fences, std::greater(),
                             [](const Fence &fence) { return lengthOf(fence.line); });
    return fences;
}

Openings openingsAmong(const Patchwork &patches, const std::vector<Fence> &fences,
                       const Progress &progress)
{
    Openings openings(patches.count());
    std::set<std::pair<PatchId, PatchId>> linked;
    for (const Fence &fence : fences) {
        progress.checkpoint();
        if (!openings.hasSideToSpare(fence.one) || !openings.hasSideToSpare(fence.other)
            || linked.contains({fence.one, fence.other}))
            continue;
        if (std::optional<Opening> opening = openingIn(patches, fence)) {
            linked.emplace(fence.one, fence.other);
            openings.add(std::move(*opening));
        }
    }
    return openings;
}

/// Takes away one fence between each two groups where the area itself is wide enough. False if
/// there is none.
bool joinAcrossGroups(Patchwork &patches, const std::vector<Fence> &fences, Openings &openings)
{
    std::set<PatchId> changed;
    DisjointSets joined(patches.count());
    for (const Fence &fence : fences) {
        const PatchId one = joined.leader(openings.groupOf(fence.one));
        const PatchId other = joined.leader(openings.groupOf(fence.other));
        if (one == other || changed.contains(fence.one) || changed.contains(fence.other))
            continue;
        const Obstacles edge = patches.rim().within(boundsOf({fence.line}).grown(0.5));
        if (edge.widestDoorway(fence.line).room < LeastDoorRoom)
            continue;
        const Point centre = patches[fence.one].centre;
        patches.join(fence);
        patches.findCentre(fence.other, centre);
        changed.insert({fence.one, fence.other});
        joined.join(one, other);
    }
    return !changed.empty();
}

} // namespace

Openings::Openings(PatchId patchCount)
    : m_sideCounts(patchCount)
    , m_groups(patchCount)
{}

std::vector<PatchId> Openings::groups()
{
    std::vector<PatchId> leaders;
    leaders.reserve(m_sideCounts.size());
    for (PatchId patch = 0; patch < m_sideCounts.size(); ++patch)
        leaders.push_back(groupOf(patch));
    return leaders;
}

void Openings::add(Opening opening)
{
    ++m_sideCounts[opening.link.one];
    if (opening.link.other != NoCell) {
        ++m_sideCounts[opening.link.other];
        m_groups.join(opening.link.one, opening.link.other);
    }
    m_all.push_back(std::move(opening));
}

Openings openingsInFences(Patchwork &patches, const Progress &progress)
{
    constexpr int mostRounds = 3;
    for (int round = 0;; ++round) {
        const std::vector<Fence> fences = fencesBetweenRoomyPatches(patches);
        Openings openings = openingsAmong(patches, fences, progress);
        if (round == mostRounds || !joinAcrossGroups(patches, fences, openings))
            return openings;
    }
}

} // namespace mazewright
