#include "grid/boxindex.h"

#include "grid/latticegeometry.h"

namespace mazewright {

template <class Visit>
void BoxIndex::forBuckets(const Rect &region, Visit visit) const
{
    const Point first = (region.topLeft() - m_bounds.topLeft()) * (1 / m_side);
    const Point last = (region.bottomRight() - m_bounds.topLeft()) * (1 / m_side);
    const auto range = CellRange::touching({first.x, first.y, last.x, last.y}, m_columns, m_rows);
    for (int y = range.top; y < range.bottom; ++y) {
        for (int x = range.left; x < range.right; ++x)
            visit(std::size_t(y) * m_columns + x);
    }
}

BoxIndex::BoxIndex(std::vector<Rect> boxes)
    : m_boxes(std::move(boxes))
    , m_bounds(m_boxes.empty() ? Rect() : m_boxes.front())
{
    for (const Rect &one : m_boxes)
        m_bounds = m_bounds.including(one);
    m_side =
        std::max(1.5, std::sqrt(m_bounds.width() * m_bounds.height() / double(m_boxes.size() + 1)));
    m_columns = int(m_bounds.width() / m_side) + 1;
    m_rows = int(m_bounds.height() / m_side) + 1;
    m_buckets.resize(std::size_t(m_columns) * m_rows);
    for (std::uint32_t number = 0; number < m_boxes.size(); ++number) {
        const Rect &one = m_boxes[number];
        if (std::max(one.width(), one.height()) > 12 * m_side)
            m_large.push_back(number);
        else
            forBuckets(one, [&](std::size_t bucket) { m_buckets[bucket].push_back(number); });
    }
}

std::vector<std::uint32_t> BoxIndex::touching(const Rect &region) const
{
    std::vector<std::uint32_t> found = m_large;
    forBuckets(region, [&](std::size_t bucket) {
        found.insert(found.end(), m_buckets[bucket].begin(), m_buckets[bucket].end());
    });
    std::erase_if(found, [&](std::uint32_t number) { return !m_boxes[number].intersects(region); });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace mazewright
