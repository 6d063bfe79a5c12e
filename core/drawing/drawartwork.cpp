#include "drawing/drawartwork.h"

#include "fitting/clipping.h"
#include "grid/fittedgeometry.h"

#include <set>

namespace mazewright {

namespace {

/// The other rings make no difference to the region.
void addRingsNear(Polygons &near, const Polygons &rings, const Rect &region)
{
    std::ranges::copy_if(rings, std::back_inserter(near), [&region](const Polyline &ring) {
        return boundsOf({ring}).intersects(region);
    });
}

void addBorder(Shape &shape, Polyline ring, const Polygons &strips)
{
    Polygons cutting;
    addRingsNear(cutting, strips, boundsOf({ring}));
    if (cutting.empty() || ring.empty()) {
        shape.addRings({ring});
        return;
    }
    ring.push_back(ring.front());
    for (const Polyline &part : partsOf(ring, cutting, Keep::Outside))
        shape.addLine(part);
}

} // namespace

void drawArtwork(const Figure &figure, const Rect &region, const QColor &colour, Canvas &canvas)
{
    const FittedGeometry &geometry = *figure.grid().fitted();
    const Fitting &fitting = geometry.fitting();
    const Rect near = region.grown(figure.borderWidth());
    std::set<const Fitting::Link *> cuts;
    for (const CellId cell : geometry.cellsIn(near)) {
        for (Side side = 0; side < geometry.sideCount(cell); ++side) {
            if (const Fitting::Link &link = geometry.link({cell, side});
                !link.slot.empty() && figure.maze.isOpen({cell, side}))
                cuts.insert(&link);
        }
    }
    Polygons openSlots;
    Shape lines;
    for (const Fitting::Link *link : cuts) {
        openSlots.push_back(link->slot);
        for (const Polyline &rail : link->rails)
            lines.addLine(rail);
    }

    Polygons ink;
    addRingsNear(ink, fitting.artwork.ink, near);
    addRingsNear(ink, fitting.filled, near);
    Shape solid;
    solid.addRings(openSlots.empty() ? ink : subtracted(ink, openSlots));
    canvas.fill(solid, colour);

    Polygons border;
    addRingsNear(border, fitting.artwork.border, near);
    addRingsNear(border, fitting.frame, near);
    for (Polyline &ring : border)
        addBorder(lines, std::move(ring), openSlots);

    canvas.stroke(
        lines, {colour, fitting.artwork.isDrawing() ? figure.wallWidth() : figure.borderWidth()});
}

} // namespace mazewright
