#include "fitting/strips.h"

#include "fitting/clipping.h"

#include <map>
#include <numbers>
#include <set>

namespace mazewright {

namespace {

/// Wide strips look best, and narrow ones fit in more places.
constexpr std::array HalfWidths{0.42, Patch::LeastRoom};
/// A smaller group is a detail, such as the dot of an i, and gets no door.
constexpr double LeastGroupArea = 1.4;

std::vector<Polyline> railsAlong(const Segment &side, const Polygons &floors)
{
    std::vector<Polyline> rails = partsOf({side.from, side.to}, floors, Keep::Outside);
    std::erase_if(rails, [](const Polyline &rail) { return lengthOf(rail) < 0.01; });
    return rails;
}

} // namespace

Segment Strips::Strip::side(double hand) const
{
    const Point along = normalised(middle.to - middle.from);
    const Point aside = Point{-along.y, along.x} * (hand * halfWidth);
    return {middle.from + aside, middle.to + aside};
}

Polyline Strips::Strip::slot() const
{
    return {side(-1).from, side(-1).to, side(1).to, side(1).from};
}

Strips::Strips(const Patchwork &patches, Openings &openings, const Progress &progress)
    : m_patches(patches)
    , m_openings(openings)
    , m_progress(progress)
{
    // A lone sliver of area will be in no cell, so it is in nobody's way.
    fileFloors([&patches](PatchId patch) {
        return patches[patch].isRoomy() || !patches.fencesOf(patch).empty();
    });
}

void Strips::fileFloors(const std::function<bool(PatchId)> &counts)
{
    m_floors.clear();
    std::vector<Rect> boxes;
    for (PatchId patch = 0; patch < m_patches.count(); ++patch) {
        const Polygons &floor =
            m_floors.emplace_back(counts(patch) ? m_patches.floorOf(patch) : Polygons());
        boxes.push_back(floor.empty() ? Rect::around(m_patches.scrap(patch).floor.front().front())
                                      : boundsOf(floor));
    }
    m_floorIndex = BoxIndex(std::move(boxes));
}

bool Strips::isNearRim(PatchId patch) const
{
    const Point centre = m_patches[patch].centre;
    return m_patches.rim().within(Rect::around(centre).grown(1.5)).clearance(centre, 2) < 1.5;
}

bool Strips::isClear(const Strip &strip) const
{
    Obstacles obstacles;
    for (const PatchId patch :
         m_floorIndex.touching(strip.middle.bounds().grown(strip.halfWidth))) {
        if (patch == strip.one || patch == strip.other)
            continue;
        for (const Segment &side : sidesOf(m_floors[patch]))
            obstacles.add(side);
    }
    for (const PatchId patch : {strip.one, strip.other}) {
        for (const SeamId id : m_patches[patch].seams) {
            const Seam &seam = m_patches.seam(id);
            if (m_patches.patchOf(seam.one) == m_patches.patchOf(seam.other))
                obstacles.add(seam.line);
        }
    }
    if (!obstacles.keepClear(strip.middle, strip.halfWidth - 0.005))
        return false;

    // Leaving a floor and coming back to it would make a loop, and so would running into a door.
    const Polygons slot{strip.slot()};
    const auto isMetOnce = [&](PatchId patch) {
        return intersected(m_floors[patch], slot).size() == 1;
    };
    const auto runsInto = [&](const Strip &door) {
        if (distance(door.middle, strip.middle) > 1.2)
            return false;
        const Polygons shared = intersected(widened({door.slot()}, 0.1), slot);
        return areaOf(subtracted(shared, united(m_floors[strip.one], m_floors[strip.other])))
               > 0.001;
    };
    return isMetOnce(strip.one) && isMetOnce(strip.other)
           && std::ranges::none_of(m_doors, runsInto);
}

/// For each candidate its few nearest in other groups, the best pair first.
std::vector<std::pair<PatchId, PatchId>> Strips::pairsWithin(const std::vector<PatchId> &candidates,
                                                             const std::vector<PatchId> &groupOf,
                                                             double reach) const
{
    std::set<std::tuple<double, PatchId, PatchId>> ranked;
    for (const PatchId one : candidates) {
        m_progress.checkpoint();
        const Patch &patch = m_patches[one];
        std::set<std::tuple<double, PatchId, PatchId>> own;
        for (const PatchId other : m_floorIndex.touching(Rect::around(patch.centre).grown(reach))) {
            const double length = distance(patch.centre, m_patches[other].centre);
            if (length > reach || groupOf[one] == groupOf[other]
                || !std::ranges::binary_search(candidates, other))
                continue;
            const double width = std::min({patch.room, m_patches[other].room, HalfWidths.front()});
            own.emplace(length - 4 * width, std::min(one, other), std::max(one, other));
        }
        ranked.insert(own.begin(), std::ranges::next(own.begin(), 5, own.end()));
    }
    std::vector<std::pair<PatchId, PatchId>> pairs;
    pairs.reserve(ranked.size());
    for (const auto &[cost, one, other] : ranked)
        pairs.emplace_back(one, other);
    return pairs;
}

void Strips::keepDoorsInside(const Polygons &figures)
{
    m_figures = piecesOf(figures);
}

void Strips::tryDoor(PatchId one, PatchId other)
{
    const Polyline way{m_patches[one].centre, m_patches[other].centre};
    const auto isLeftAndEntered = [&way](const Polygons &figure) {
        return encloses(figure, way.front()) && encloses(figure, way.back())
               && !partsOf(way, figure, Keep::Outside).empty();
    };
    if (std::ranges::any_of(m_figures, isLeftAndEntered))
        return;

    for (const double halfWidth : HalfWidths) {
        const Strip strip{one,
                          other,
                          {m_patches[one].centre, m_patches[other].centre},
                          std::min({halfWidth, m_patches[one].room, m_patches[other].room})};
        if (!isClear(strip))
            continue;
        // The door itself is halfway through whatever lies between the floors.
        const Polygons floors = united(m_floors[one], m_floors[other]);
        const std::vector<Polyline> gaps = railsAlong(strip.middle, floors);
        const Point door = gaps.empty() ? between(strip.middle.from, strip.middle.to)
                                        : between(gaps.front().front(), gaps.back().back());
        const Point aside = strip.side(1).from - strip.middle.from;
        Fitting::Link link{.one = one,
                           .other = other,
                           .from = door - aside,
                           .to = door + aside,
                           .door = door,
                           .slot = strip.slot()};
        for (const double hand : {-1, 1})
            std::ranges::copy(railsAlong(strip.side(hand), floors), std::back_inserter(link.rails));
        m_openings.add({link});
        m_doors.push_back(strip);
        return;
    }
}

/// The roomy patches at the edge of those groups that are at least so large.
std::vector<PatchId> Strips::doorsteps(const std::vector<PatchId> &groupOf, double leastArea) const
{
    std::map<PatchId, double> areaOfGroup;
    for (PatchId patch = 0; patch < m_patches.count(); ++patch)
        areaOfGroup[groupOf[patch]] += m_patches[patch].area;
    std::vector<PatchId> patches;
    for (PatchId patch = 0; patch < m_patches.count(); ++patch) {
        if (m_patches[patch].isRoomy() && areaOfGroup[groupOf[patch]] >= leastArea
            && isNearRim(patch))
            patches.push_back(patch);
    }
    return patches;
}

void Strips::addSpareDoors(const std::vector<PatchId> &regionOf)
{
    constexpr double leastRegionArea = 10;
    constexpr double longest = 2.2;
    const Rect bounds = m_floorIndex.bounds();
    const double apart = std::max(5.0, 0.25 * std::max(bounds.width(), bounds.height()));
    for (const auto &[one, other] :
         pairsWithin(doorsteps(regionOf, leastRegionArea), regionOf, longest)) {
        m_progress.checkpoint();
        const auto isNear = [&, centre = m_patches[one].centre](const Strip &door) {
            return distance(door.middle, centre) < apart;
        };
        if (std::ranges::none_of(m_doors, isNear) && m_openings.hasSideToSpare(one)
            && m_openings.hasSideToSpare(other))
            tryDoor(one, other);
    }
}

void Strips::addDoors(double longest)
{
    const std::vector<PatchId> candidates = doorsteps(m_openings.groups(), LeastGroupArea);
    const auto areApart = [this](PatchId one, PatchId other) {
        return m_openings.groupOf(one) != m_openings.groupOf(other);
    };
    for (double reach = 2.5;
         reach < 2 * longest
         && std::ranges::adjacent_find(candidates, areApart) != candidates.end();
         reach *= 2) {
        for (const auto &[one, other] :
             pairsWithin(candidates, m_openings.groups(), std::min(reach, longest))) {
            m_progress.checkpoint();
            if (areApart(one, other) && m_openings.hasSideToSpare(one)
                && m_openings.hasSideToSpare(other))
                tryDoor(one, other);
        }
    }
}

// A gate must meet the outline nearly square on, and have open paper before it, or nobody would
// see it as a way in.
std::optional<Opening> Strips::gateTowards(PatchId patch, Point heading, double depth,
                                           const Obstacles &outline) const
{
    const Point centre = m_patches[patch].centre;
    for (const double halfWidth : HalfWidths) {
        Strip strip{patch,
                    patch,
                    {centre, centre + heading * (depth + 0.6)},
                    std::min(halfWidth, m_patches[patch].room - 0.005)};
        const std::optional<double> ahead = outline.reachOf(strip.middle);
        const std::optional<double> left = outline.reachOf(strip.side(-1));
        const std::optional<double> right = outline.reachOf(strip.side(1));
        if (!ahead || !left || !right || *ahead > depth)
            continue;
        const auto [nearest, farthest] = std::minmax({*ahead, *left, *right});
        strip.middle.to = centre + heading * (farthest + 0.15);
        const Segment approach{strip.middle.to + heading * 0.2, strip.middle.to + heading * 1.2};
        if (farthest - nearest > 1.3 * strip.halfWidth || !outline.keepClear(approach, 0.27)
            || !isClear(strip))
            continue;

        const Point door = centre + heading * *ahead;
        const Point aside = strip.side(1).from - centre;
        Fitting::Link link{.one = patch,
                           .from = door - aside,
                           .to = door + aside,
                           .door = door,
                           .slot = strip.slot()};
        for (const auto &[hand, reach] : {std::pair(-1.0, *left), std::pair(1.0, *right)}) {
            const Point from = strip.side(hand).from;
            std::ranges::copy(railsAlong({from, from + heading * reach}, m_floors[patch]),
                              std::back_inserter(link.rails));
        }
        return Opening{link};
    }
    return std::nullopt;
}

bool Strips::tryGate(PatchId patch, double depth, const Rim &outline)
{
    const Point centre = m_patches[patch].centre;
    const Obstacles near = outline.within(Rect::around(centre).grown(depth + 2.3));
    const std::optional<Point> nearest = near.nearestTo(centre);
    if (!nearest || distance(*nearest, centre) > depth || !m_openings.hasSideToSpare(patch))
        return false;
    const Point straight = normalised(*nearest - centre);
    const Point aside{-straight.y, straight.x};
    for (const double slant : {0.0, 0.3, -0.3, 0.7, -0.7, 1.5, -1.5, 8.0, -8.0}) {
        if (std::optional<Opening> gate =
                gateTowards(patch, normalised(straight + aside * slant), depth, near)) {
            m_openings.add(std::move(*gate));
            return true;
        }
    }
    return false;
}

void Strips::addGates(const std::vector<PatchId> &candidates, const Polygons &outline)
{
    const std::set<PatchId> cells(candidates.begin(), candidates.end());
    fileFloors([&cells](PatchId patch) { return cells.contains(patch); });
    const Rim rim(outline);
    Polyline centres;
    std::vector<PatchId> waiting;
    for (const PatchId patch : candidates) {
        centres.push_back(m_patches[patch].centre);
        if (isNearRim(patch))
            waiting.push_back(patch);
    }
    const auto span = [](const Polyline &points) {
        const Rect bounds = boundsOf({points});
        return distance(bounds.topLeft(), bounds.bottomRight());
    };
    const Rect bounds = boundsOf(outline);
    Polyline gated;
    for (double depth = 1.07;
         depth < bounds.width() + bounds.height() && span(gated) < 0.6 * span(centres);
         depth *= 1.5) {
        std::erase_if(waiting, [&](PatchId patch) {
            m_progress.checkpoint();
            const bool hasGate = tryGate(patch, depth, rim);
            if (hasGate)
                gated.push_back(m_patches[patch].centre);
            return hasGate;
        });
    }
}

} // namespace mazewright
