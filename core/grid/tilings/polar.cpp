// Rings around one round cell, which counts as ring 0. Each ring is a row that runs clockwise from
// the top, and has twice the cells of the ring inside it whenever they would grow too wide.

#include "grid/gridcatalogue.h"

#include <numbers>

namespace mazewright {
namespace {

constexpr int SidesOfHub = 6;

/// Keeps a cell's inner arc between about 0.8 and 1.6 long.
int cellsInRing(int ring)
{
    if (ring == 0)
        return 1;
    int count = SidesOfHub;
    while (count <= 4 * ring)
        count *= 2;
    return count;
}

Point onCircle(double radius, double turns)
{
    const double angle = 2 * std::numbers::pi * turns;
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

} // namespace

/// The most rings that stay within MaxMeshCells.
int mostPolarRings()
{
    int rings = 0;
    for (std::int64_t cells = 1; cells <= MaxMeshCells; cells += cellsInRing(rings))
        ++rings;
    return rings;
}

Tiling tileRings(const GridSpec &spec)
{
    using enum TilingBuilder::Line;
    // The circle of radius r is the inner edge of ring r, and has a corner for each of its cells.
    const auto cornersOn = [&spec](int radius) {
        return cellsInRing(std::max(1, std::min(radius, spec.rows - 1)));
    };
    TilingBuilder builder(cornersOn(spec.rows), spec.rows + 1);
    const auto addCorner = [&](int radius, int place, TilingBuilder::Line onward) {
        const int count = cornersOn(radius);
        builder.addCorner({place % count, radius}, onCircle(radius, double(place) / count), onward);
    };

    for (int place = 0; place < SidesOfHub; ++place)
        addCorner(1, place, Arc);
    builder.endCell(Point{});
    builder.endRow();

    for (int ring = 1; ring < spec.rows; ++ring) {
        const int count = cellsInRing(ring);
        const int outerArcs = cornersOn(ring + 1) / count;
        for (int place = 0; place < count; ++place) {
            for (int arc = 0; arc < outerArcs; ++arc)
                addCorner(ring + 1, place * outerArcs + arc, Arc);
            addCorner(ring + 1, (place + 1) * outerArcs, Straight);
            addCorner(ring, place + 1, Arc);
            addCorner(ring, place, Straight);
            builder.endCell(onCircle(ring + 0.5, (place + 0.5) / count));
        }
        builder.endRow();
    }
    return std::move(builder).finish();
}

} // namespace mazewright
