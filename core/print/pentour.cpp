#include "print/pentour.h"

#include "base/largememory.h"
#include "drawing/runs.h"

#include <utility>

namespace mazewright {

/// The ends of the parts not yet drawn, filed by the nearest point with whole coordinates. Most
/// walls end on such a point, and then a search around it has the fewest lists to read.
class PenTour::LooseEnds
{
public:
    LooseEnds(const PenTour &tour, const Rect &bounds)
        : m_tour(tour)
        , m_columns(int(bounds.right) + 1)
        , m_rows(int(bounds.bottom) + 1)
        , m_first(zeroedList<std::uint32_t>(std::size_t(m_columns) * m_rows))
        , m_next(zeroedList<std::uint32_t>(2 * std::size_t(tour.partCount())))
        , m_isOnPlace(m_next.size())
    {
        std::ranges::fill(m_first, None);
        for (std::uint32_t end = 0; end < m_next.size(); ++end) {
            m_next[end] = std::exchange(firstBeside(end), end);
            const Point at = tour.pointOf(end);
            m_isOnPlace[end] = at.x == placeOf(at.x, m_columns) && at.y == placeOf(at.y, m_rows);
        }
    }

    /// There must be one left. Searching all ends for each part would be quadratic, so this
    /// searches a square around the pen, and widens it until it holds an end. Only ends within the
    /// circle inside that square count, so no nearer one can lie outside it.
    std::uint32_t takeNearest(Point pen)
    {
        std::uint32_t nearest = nearestWithin(pen, 0.01);
        for (double reach = 1.49; nearest == None; reach = 1.5 * reach + 0.25)
            nearest = nearestWithin(pen, reach);
        remove(nearest);
        remove(nearest ^ 1);
        return nearest;
    }

private:
    static constexpr auto None = std::numeric_limits<std::uint32_t>::max();

    static int placeOf(double coordinate, int count)
    {
        return std::min(int(std::max(coordinate + 0.5, 0.0)), count - 1);
    }

    std::uint32_t &firstBeside(std::uint32_t end)
    {
        const Point at = m_tour.pointOf(end);
        return m_first[std::size_t(placeOf(at.y, m_rows)) * m_columns + placeOf(at.x, m_columns)];
    }

    void remove(std::uint32_t end)
    {
        std::uint32_t *link = &firstBeside(end);
        while (*link != end)
            link = &m_next[*link];
        *link = m_next[end];
    }

    std::uint32_t nearestWithin(Point pen, double reach) const
    {
        std::uint32_t nearest = None;
        const Rect box = Rect::around(pen).grown(reach);
        const int left = placeOf(box.left, m_columns);
        const int right = placeOf(box.right, m_columns);
        for (int y = placeOf(box.top, m_rows); y <= placeOf(box.bottom, m_rows); ++y) {
            for (int x = left; x <= right; ++x) {
                for (auto end = m_first[std::size_t(y) * m_columns + x]; end != None;
                     end = m_next[end]) {
                    const Point at =
                        m_isOnPlace[end] ? Point{double(x), double(y)} : m_tour.pointOf(end);
                    if (const double away = distance(at, pen); away < reach) {
                        nearest = end;
                        reach = away;
                    }
                }
            }
        }
        return nearest;
    }

    const PenTour &m_tour;
    int m_columns;
    int m_rows;
    std::vector<std::uint32_t> m_first;
    std::vector<std::uint32_t> m_next;
    /// Whether an end is exactly where it is filed. Looking up its point would miss the cache.
    std::vector<bool> m_isOnPlace;
};

PenTour::PenTour(std::size_t cellCount)
    : m_points(withRoomFor<Point>(2 * cellCount))
    , m_starts(withRoomFor<std::uint32_t>(cellCount))
{
    m_starts.push_back(0);
}

void PenTour::add(const Shape &lines)
{
    using enum Shape::Node::Kind;
    for (const Shape::Node &node : lines.nodes()) {
        if (node.kind == Move)
            m_starts.push_back(m_starts.back());
        if (node.kind == Arc || node.kind == Curve)
            m_bends.emplace_back(m_starts.back(), node);
        m_points.push_back(node.to);
        ++m_starts.back();
    }
}

void PenTour::draw(const Rect &bounds, const StrokeSink &sink) const
{
    LooseEnds ends(*this, bounds);
    Shape batch;
    for (std::uint32_t left = partCount(); left > 0; --left) {
        const std::uint32_t end = ends.takeNearest(batch.isEmpty() ? Point() : batch.end());
        if (batch.isEmpty() || distance(batch.end(), pointOf(end)) > 1e-6) {
            if (batch.nodes().size() >= NodesPerBatch) {
                sink(batch);
                batch.clear();
            }
            batch.moveTo(pointOf(end));
        }
        followFrom(end, batch);
    }
    sink(batch);
}

const Shape::Node *PenTour::bendTo(std::uint32_t point) const
{
    const auto bend = std::ranges::lower_bound(m_bends, point, {}, &Bend::first);
    return bend != m_bends.end() && bend->first == point ? &bend->second : nullptr;
}

void PenTour::followFrom(std::uint32_t end, Shape &tour) const
{
    const bool isBackwards = end % 2 == 1;
    const std::uint32_t first = m_starts[end / 2];
    const std::uint32_t last = m_starts[end / 2 + 1] - 1;
    for (std::uint32_t step = 1; step <= last - first; ++step) {
        const Point to = m_points[isBackwards ? last - step : first + step];
        const Shape::Node *bend = bendTo(isBackwards ? last - step + 1 : first + step);
        if (bend && bend->kind == Shape::Node::Kind::Arc)
            tour.arcTo(to, bend->first);
        else if (bend)
            tour.curveTo(isBackwards ? bend->second : bend->first,
                         isBackwards ? bend->first : bend->second, to);
        else if (to != tour.end())
            tour.lineTo(to);
    }
}

} // namespace mazewright
