#pragma once

#include "outline/plane.h"

#include <QPolygonF>

namespace mazewright {

enum class Tilt { Likely, Unlikely };

/// Where the four corners of a maze may be in a photograph's ink, each set clockwise from the top
/// left. The likeliest come first.
std::vector<QPolygonF> findCorners(const Plane<float> &ink, Tilt tilt = Tilt::Likely);

} // namespace mazewright
