#include "fitting/placing.h"

#include "fitting/clipping.h"

namespace mazewright {

namespace {

/// The box that the cells cover without a gap, however ragged their edge is.
Rect coveredBox(const Grid &tiling)
{
    const Rect bounds = tiling.geometry().bounds();
    if (tiling.isLattice())
        return bounds;
    double inset = 0;
    for (CellId cell = 0; cell < tiling.cellCount() && !tiling.hasRings(); ++cell) {
        for (const Side side : tiling.borderSides(cell)) {
            const Edge edge = tiling.geometry().edge({cell, side});
            for (const Point at : {edge.from, edge.middle()})
                inset = std::max(inset,
                                 std::min({at.x, at.y, bounds.right - at.x, bounds.bottom - at.y}));
        }
    }
    return bounds.grown(-std::min(inset + 0.02, 0.49 * std::min(bounds.width(), bounds.height())));
}

double radiusAround(const Polygons &area, Point centre)
{
    double radius = 0;
    for (const Polyline &ring : area) {
        for (const Point point : ring)
            radius = std::max(radius, distance(point, centre));
    }
    return radius;
}

} // namespace

Polygons Placement::floor() const
{
    return artwork.isHole ? subtracted(frame, artwork.area) : united(artwork.area);
}

Placement placeOn(const Grid &tiling, Artwork artwork)
{
    Rect room = coveredBox(tiling);
    Polygons frame;
    if (artwork.isHole) {
        frame = united(
            {tiling.hasRings() ? ringAround(room.centre(), room.width() / 2) : ringAround(room)});
        const double shortSide = std::min(room.width(), room.height());
        room = room.grown(-std::min(std::max(2.0, 0.16 * shortSide), 0.35 * shortSide));
    }
    const Rect bounds = artwork.bounds();
    const double scale =
        tiling.hasRings()
            ? room.width() / 2 / radiusAround(artwork.area, bounds.centre())
            : std::min(room.width() / bounds.width(), room.height() / bounds.height());
    artwork.changePoints(
        [&](Point point) { return snapped(room.centre() + (point - bounds.centre()) * scale); });
    return {std::move(artwork), std::move(frame)};
}

} // namespace mazewright
