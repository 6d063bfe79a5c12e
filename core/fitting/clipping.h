#pragma once

#include "grid/polygons.h"

namespace mazewright {

// Sums and differences of areas. Results are rounded to Fitting::Steps.

/// Rings that overlap or cross themselves may be given: inside is wherever they wind round.
Polygons united(const Polygons &one, const Polygons &other = {});
Polygons intersected(const Polygons &one, const Polygons &other);
Polygons subtracted(const Polygons &from, const Polygons &taken);
/// Wider all round, or narrower by a negative margin.
Polygons widened(const Polygons &area, double margin);
/// The same, with corners that stay sharp.
Polygons widenedSharply(const Polygons &area, double margin);
/// What a pen covers along the lines. A line that ends where it began is a ring.
Polygons strokedArea(const std::vector<Polyline> &lines, double width, bool hasSquareEnds);

/// Each connected piece, as its outer ring and then its holes.
std::vector<Polygons> piecesOf(const Polygons &area);
/// All that lies within the area's outer edge.
Polygons withoutHoles(const Polygons &area);

/// To the nearest of Fitting::Steps.
Point snapped(Point point);

} // namespace mazewright
