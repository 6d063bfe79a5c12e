#include "fitting/cutting.h"

#include "fitting/clipping.h"

#include <map>
#include <numeric>
#include <span>

namespace mazewright {

namespace {

/// More than rounding can move a corner.
constexpr double Hair = 4 / Fitting::Steps;

Polyline snappedLine(const Edge &edge)
{
    Polyline line = lineOf(edge);
    std::ranges::transform(line, line.begin(), snapped);
    return line;
}

Polyline ringOfCell(const Geometry &geometry, CellId cell)
{
    Polyline ring;
    for (Side side = 0; side < geometry.sideCount(cell); ++side) {
        const Polyline line = snappedLine(geometry.edge({cell, side}));
        ring.insert(ring.end(), line.begin(), line.end() - 1);
    }
    return ring;
}

/// A line across the floor's neck, if it has one: narrowing such a floor leaves it in two. Or one
/// through an island, of which one half will stay as a wall, so that no loop leads round that.
std::optional<Segment> knifeFor(const Polygons &floor)
{
    if (floor.size() > 1) {
        const Point island = snapped(boundsOf({floor[1]}).centre());
        return Segment{island - Point{4, 0}, island + Point{4, 0}};
    }
    // The larger margin finds wide necks, and the smaller one small pockets.
    for (const double margin : {0.19, 0.11}) {
        Polygons lobes = widened(floor, -margin);
        std::erase_if(lobes, [](const Polyline &ring) { return areaOf(ring) <= 0; });
        if (lobes.size() < 2)
            continue;
        Segment gap{lobes[0].front(), lobes[1].front()};
        for (const Point one : lobes[0]) {
            for (const Point other : lobes[1]) {
                if (distance(one, other) < distance(gap.from, gap.to))
                    gap = {one, other};
            }
        }
        if (gap.from == gap.to)
            continue;
        const Point along = normalised(gap.to - gap.from);
        const Point half = Point{-along.y, along.x} * 4;
        return Segment{snapped(between(gap.from, gap.to) - half),
                       snapped(between(gap.from, gap.to) + half)};
    }
    return std::nullopt;
}

class Cutter
{
public:
    Cutter(const Grid &tiling, const Progress &progress)
        : m_tiling(tiling)
        , m_progress(progress)
    {}

    Cutting cut(const Polygons &area) &&
    {
        std::vector<CellId> cells(m_tiling.cellCount());
        std::iota(cells.begin(), cells.end(), 0);
        cutGroup(cells, area);
        std::ranges::stable_sort(m_cutting.scraps, {}, &Scrap::source);
        for (CellId cell = 0; cell < m_tiling.cellCount(); ++cell) {
            m_progress.checkpoint();
            for (const Side side : m_tiling.innerSides(cell)) {
                if (const CellId next = m_tiling.neighbour({cell, side}); next > cell)
                    addSeams(snappedLine(m_tiling.geometry().edge({cell, side})), scrapsOf(cell),
                             scrapsOf(next));
            }
        }
        for (const auto &[cell, knife] : m_knives)
            addSeams({knife.from, knife.to}, scrapsOf(cell), scrapsOf(cell));
        return std::move(m_cutting);
    }

private:
    using Scraps = std::span<const Scrap>;

    // Halving the cells, and trimming the area to each half, keeps every cut a small one.
    void cutGroup(std::span<CellId> cells, const Polygons &wider)
    {
        m_progress.checkpoint();
        const Geometry &geometry = m_tiling.geometry();
        if (cells.size() == 1) {
            cutOne(cells.front(), wider);
            return;
        }
        Rect box = geometry.cellBounds(cells.front());
        for (const CellId cell : cells)
            box = box.including(geometry.cellBounds(cell));
        const Polygons area = intersected(wider, {ringAround(box.grown(0.1))});
        if (area.empty())
            return;
        const bool isWide = box.width() > box.height();
        const std::size_t half = cells.size() / 2;
        std::ranges::nth_element(cells, cells.begin() + std::ptrdiff_t(half), {}, [&](CellId cell) {
            return std::pair(isWide ? geometry.centre(cell).x : geometry.centre(cell).y, cell);
        });
        cutGroup(cells.first(half), area);
        cutGroup(cells.subspan(half), area);
    }

    void cutOne(CellId cell, const Polygons &area)
    {
        const Polygons whole{ringOfCell(m_tiling.geometry(), cell)};
        const Polygons inside = intersected(area, whole);
        if (areaOf(inside) > areaOf(whole) - Hair)
            m_cutting.scraps.push_back({cell, whole, true});
        else
            addScraps(cell, inside, 6);
    }

    void addScraps(CellId cell, const Polygons &area, int cutsLeft)
    {
        for (Polygons &floor : piecesOf(area)) {
            const std::optional<Segment> knife = cutsLeft > 0 ? knifeFor(floor) : std::nullopt;
            if (!knife) {
                m_cutting.scraps.push_back({cell, std::move(floor)});
                continue;
            }
            const Point along = knife->to - knife->from;
            const Point aside{-along.y, along.x};
            const Polygons half{{knife->from, knife->to, knife->to + aside, knife->from + aside}};
            m_knives.emplace_back(cell, *knife);
            addScraps(cell, intersected(floor, half), cutsLeft - 1);
            addScraps(cell, subtracted(floor, half), cutsLeft - 1);
        }
    }

    Scraps scrapsOf(CellId cell) const
    {
        const auto range = std::ranges::equal_range(m_cutting.scraps, cell, {}, &Scrap::source);
        return {range.begin(), range.end()};
    }

    std::optional<ScrapId> scrapAt(Scraps scraps, Point point) const
    {
        for (const Scrap &scrap : scraps) {
            if (scrap.isWhole || encloses(scrap.floor, point))
                return ScrapId(&scrap - m_cutting.scraps.data());
        }
        return std::nullopt;
    }

    /// The scraps' corners that lie on the segment, in order, and last its end.
    static Polyline stopsAlong(const Segment &segment, Scraps right, Scraps left)
    {
        std::map<double, Point> byShare;
        for (const Scraps scraps : {right, left}) {
            for (const Scrap &scrap : scraps) {
                for (const Point corner : scrap.floor.front()) {
                    if (distance(segment, corner) < Hair)
                        byShare.emplace(segment.shareNearest(corner), corner);
                }
            }
        }
        Polyline stops;
        for (const auto &[share, corner] : byShare) {
            if (distance(corner, stops.empty() ? segment.from : stops.back()) > 2 * Hair
                && distance(corner, segment.to) > 2 * Hair)
                stops.push_back(corner);
        }
        stops.push_back(segment.to);
        return stops;
    }

    // The line is cut at every corner that lies on it, and each stretch belongs to whichever scraps
    // lie just to its right and left. That holds even where the area's edge runs along the line.
    void addSeams(const Polyline &line, Scraps right, Scraps left)
    {
        if (right.empty() || left.empty())
            return;
        std::vector<Seam> &seams = m_cutting.seams;
        for (const Segment &segment : segmentsOf(line)) {
            const Point along = normalised(segment.to - segment.from);
            const Point aside = Point{-along.y, along.x} * (2 * Hair);
            Point from = segment.from;
            for (const Point to : stopsAlong(segment, right, left)) {
                const std::optional<ScrapId> one = scrapAt(right, between(from, to) + aside);
                const std::optional<ScrapId> other = scrapAt(left, between(from, to) - aside);
                if (one && other && one != other) {
                    if (seams.empty() || seams.back().one != one || seams.back().other != other
                        || seams.back().line.back() != from)
                        seams.push_back({*one, *other, {from}});
                    seams.back().line.push_back(to);
                }
                from = to;
            }
        }
    }

    const Grid &m_tiling;
    const Progress &m_progress;
    Cutting m_cutting;
    std::vector<std::pair<CellId, Segment>> m_knives;
};

} // namespace

Cutting cutCells(const Grid &tiling, const Polygons &area, const Progress &progress)
{
    return Cutter(tiling, progress).cut(area);
}

} // namespace mazewright
