#pragma once

#include "outline/plane.h"

#include <QPolygonF>
#include <QTransform>

#include <optional>

namespace mazewright {

/// The ink within four corners, as if seen from straight above, with a margin.
struct Straightened
{
    /// Nothing unless the corners make a convex shape of some size.
    static std::optional<Straightened> within(const Plane<float> &ink, const QPolygonF &corners);

    float at(int along, int across, Qt::Orientation axis) const
    {
        return axis == Qt::Horizontal ? ink[across * ink.width + along]
                                      : ink[along * ink.width + across];
    }
    int lengthOf(Qt::Orientation axis) const
    {
        return axis == Qt::Horizontal ? ink.width : ink.height;
    }

    /// Where along an axis the middles of the walls' lines are, from border to border. `count` is
    /// that of the cells, or 0 to find it. Empty if the ink keeps to no even lines.
    std::vector<double> linesAlong(Qt::Orientation axis, int count) const;

    Plane<float> ink;
    QTransform toPhoto;
    int margin = 0;
    /// In pixels.
    double wallWidth = 1;
    /// The sides, clockwise from the top, at which the photograph ends too.
    SideSet cutOff;
};

} // namespace mazewright
