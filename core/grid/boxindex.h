#pragma once

#include "grid/point.h"

#include <cstdint>
#include <vector>

namespace mazewright {

/// Finds the boxes that touch a region. They are numbered as they were given.
class BoxIndex
{
public:
    explicit BoxIndex(std::vector<Rect> boxes = {});

    /// Around all of them.
    const Rect &bounds() const { return m_bounds; }
    const Rect &box(std::uint32_t number) const { return m_boxes[number]; }
    /// In rising order.
    std::vector<std::uint32_t> touching(const Rect &region) const;

private:
    template <class Visit>
    void forBuckets(const Rect &region, Visit visit) const;

    std::vector<Rect> m_boxes;
    Rect m_bounds;
    double m_side = 1;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<std::vector<std::uint32_t>> m_buckets;
    /// These would be in too many buckets, and are always looked at.
    std::vector<std::uint32_t> m_large;
};

} // namespace mazewright
