#include "formats/scan/mazecorners.h"

#include <QLineF>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace mazewright {
namespace {

/// Clockwise. The points are sorted from top to bottom.
Polyline hullOf(const Polyline &points)
{
    Polyline hull;
    const auto addChain = [&hull](const auto &chain) {
        const std::size_t first = hull.size();
        for (const Point point : chain) {
            while (hull.size() > first + 1
                   && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
    };
    addChain(points);
    addChain(points | std::views::reverse);
    return hull;
}

/// Drops side after side by extending its neighbours, always where that adds the least area. So a
/// corner comes back even if it is rounded, or is where the entrance is.
QPolygonF quadrangleAround(Polyline hull)
{
    while (hull.size() > 4) {
        std::optional<std::size_t> cheapest;
        double least = 0;
        Point meeting;
        for (std::size_t side = 0; side < hull.size(); ++side) {
            const auto corner = [&](std::size_t step) { return hull[(side + step) % hull.size()]; };
            const Point before = corner(1) - corner(0);
            const Point along = corner(2) - corner(1);
            const Point after = corner(3) - corner(2);
            if (cross(before, after) <= 0)
                continue;
            const Point extension = before * (cross(along, after) / cross(before, after));
            if (const double area = cross(extension, along); !cheapest || area < least) {
                cheapest = side;
                least = area;
                meeting = corner(1) + extension;
            }
        }
        if (!cheapest)
            return {};
        hull[(*cheapest + 1) % hull.size()] = meeting;
        hull.erase(hull.begin() + std::ptrdiff_t((*cheapest + 2) % hull.size()));
    }
    if (hull.size() < 4)
        return {};
    // The top is the side that points most nearly to the right.
    const auto rightwards = [&](int side) {
        return normalised(hull[(side + 1) % 4] - hull[side]).x;
    };
    std::ranges::rotate(hull, hull.begin() + std::ranges::max({0, 1, 2, 3}, {}, rightwards));
    QPolygonF corners;
    for (const Point corner : hull)
        corners << QPointF(corner.x, corner.y);
    return corners;
}

class CornerFinder
{
public:
    CornerFinder(const Plane<float> &ink, float threshold, Tilt tilt)
        : m_tilt(tilt)
        , m_blobs(ink.mapped([&](int pixel) { return ink[pixel] > threshold; }))
        , m_boxes(m_blobs.sizes.size())
    {
        for (int pixel = 0; pixel < ink.size(); ++pixel) {
            if (const int blob = m_blobs.numbers[pixel]; blob != 0)
                m_boxes[blob] |= QRect(pixel % ink.width, pixel / ink.width, 1, 1);
        }
    }

    // A maze with an entrance and an exit is two blobs of ink, which interlock. So each large blob
    // is tried with the others that reach into its box, but without letters, and without a frame.
    void addTo(std::vector<QPolygonF> &found) const
    {
        constexpr std::size_t mostSeeds = 3;
        constexpr int smallestMaze = 24;
        std::vector<int> seeds(m_boxes.size() - 1);
        std::iota(seeds.begin(), seeds.end(), 1);
        std::erase_if(seeds, [&](int blob) {
            return std::min(m_boxes[blob].width(), m_boxes[blob].height()) < smallestMaze;
        });
        std::ranges::stable_sort(seeds, std::greater(),
                                 [&](int blob) { return m_blobs.sizes[blob]; });
        for (const int seed : seeds | std::views::take(mostSeeds)) {
            for (const bool takesEnclosing : {true, false}) {
                const std::vector<bool> group = groupOf(seed, takesEnclosing);
                add(uprightBoxOf(group), found);
                add(cornersOf(group), found);
            }
        }
    }

private:
    static bool isNear(const QPolygonF &one, const QPolygonF &other)
    {
        return std::ranges::equal(one, other,
                                  [](QPointF a, QPointF b) { return QLineF(a, b).length() < 4; });
    }

    static void add(const QPolygonF &corners, std::vector<QPolygonF> &found)
    {
        const auto isSame = [&](const QPolygonF &other) { return isNear(corners, other); };
        if (!corners.isEmpty() && std::ranges::none_of(found, isSame))
            found.push_back(corners);
    }

    /// Also where a border is cut off, since a few stubs of walls are then all that show how far
    /// the maze goes.
    QPolygonF uprightBoxOf(const std::vector<bool> &isMember) const
    {
        QRect all;
        for (std::size_t blob = 1; blob < m_boxes.size(); ++blob)
            all |= isMember[blob] ? m_boxes[blob] : QRect();
        const QRect picture(0, 0, m_blobs.numbers.width, m_blobs.numbers.height);
        const bool isWanted = m_tilt == Tilt::Unlikely || !picture.contains(all, true);
        return isWanted && !all.isEmpty() ? QPolygonF(QRectF(all)).first(4) : QPolygonF();
    }

    std::vector<bool> groupOf(int seed, bool takesEnclosing) const
    {
        const auto spanOf = [](const QRect &box) { return std::max(box.width(), box.height()); };
        std::vector<bool> isMember(m_boxes.size());
        QRect all = m_boxes[seed];
        for (QRect before; std::exchange(before, all) != all;) {
            for (std::size_t blob = 1; blob < m_boxes.size(); ++blob) {
                const QRect &box = m_boxes[blob];
                if (box.intersects(before) && 8 * spanOf(box) > spanOf(before)
                    && (takesEnclosing || !box.contains(m_boxes[seed], true))) {
                    isMember[blob] = true;
                    all |= box;
                }
            }
        }
        return isMember;
    }

    QPolygonF cornersOf(const std::vector<bool> &isMember) const
    {
        const Plane<int> &numbers = m_blobs.numbers;
        Polyline points;
        for (int y = 0; y < numbers.height; ++y) {
            int left = 0;
            int right = numbers.width - 1;
            while (left <= right && !isMember[numbers[y * numbers.width + left]])
                ++left;
            while (left < right && !isMember[numbers[y * numbers.width + right]])
                --right;
            if (left <= right)
                points.insert(points.end(), {{double(left), y + 0.5}, {right + 1.0, y + 0.5}});
        }
        return points.empty() ? QPolygonF() : quadrangleAround(hullOf(points));
    }

    Tilt m_tilt;
    Blobs m_blobs;
    std::vector<QRect> m_boxes;
};

} // namespace

std::vector<QPolygonF> findCorners(const Plane<float> &ink, Tilt tilt)
{
    std::vector<QPolygonF> found;
    // Faint enough for a thin line, and then dark enough to leave out graph paper.
    for (const float threshold : {0.25F, 0.65F})
        CornerFinder(ink, threshold, tilt).addTo(found);
    return found;
}

} // namespace mazewright
