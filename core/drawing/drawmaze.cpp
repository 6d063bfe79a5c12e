#include "drawing/drawmaze.h"

#include "drawing/coordinates.h"
#include "drawing/drawpaths.h"
#include "drawing/entrance.h"
#include "drawing/wallweights.h"

namespace mazewright {
namespace {

Rect outlineBounds(const Grid &grid)
{
    std::optional<Rect> bounds;
    for (CellId cell = 0; grid.isMasked() && !grid.fitted() && cell < grid.cellCount(); ++cell) {
        if (grid.borderSides(cell).isEmpty())
            continue;
        const Rect box = grid.geometry().cellBounds(cell);
        bounds = bounds.value_or(box).including(box);
    }
    return bounds.value_or(grid.geometry().bounds());
}

/// Enough for the outer walls.
double overhangOf(const Figure &figure)
{
    return figure.showsPhoto() ? WallWeights::HeaviestWall / 2 : figure.look.wallWidth();
}

Rect boundsWithMarkers(const Figure &figure)
{
    const Rect cells = figure.wallsOnly ? figure.geometry().bounds() : outlineBounds(figure.grid());
    Rect bounds = cells.grown(overhangOf(figure));
    const auto addMarker = [&](CellId cell, EndKind kind) {
        if (const std::optional<Rect> box = outerMarkerBox(figure, cell, kind))
            bounds = bounds.including(*box);
        if (const std::optional<Rect> box = wordBox(figure, cell, kind))
            bounds = bounds.including(*box);
    };
    addMarker(figure.maze.ends().start, EndKind::Start);
    for (const CellId goal : figure.maze.ends().goals)
        addMarker(goal, EndKind::Goal);
    return bounds;
}

bool showsRulers(const Figure &figure)
{
    return figure.guides.coordinates && hasRulers(figure.grid());
}

} // namespace

void drawMaze(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const auto layer = [&canvas](const char *name, auto draw) {
        canvas.beginLayer(QLatin1String(name));
        draw();
        canvas.endLayer();
    };
    layer("floor", [&] { drawCells(figure, region, canvas); });
    layer("guides", [&] { drawCellLines(figure, region, canvas); });
    layer("walls", [&] { drawDressedWalls(figure, region, canvas); });
    layer("guides", [&] { drawBlockLines(figure, region, canvas); });
    if (showsRulers(figure))
        layer("coordinates", [&] { drawRulers(figure.grid(), boundsWithMarkers(figure), canvas); });
    else if (figure.guides.coordinates)
        layer("coordinates", [&] { drawCellLabels(figure, region, canvas); });
    layer("solution", [&] { drawRoute(figure, region, canvas); });
    layer("marks", [&] { drawEnds(figure, canvas); });
}

Rect drawingBounds(const Figure &figure)
{
    const Rect bounds =
        figure.geometry().bounds().grown(std::max(overhangOf(figure), markerReach(figure)));
    return showsRulers(figure) ? withRulers(figure.grid(), bounds) : bounds;
}

Rect printBounds(const Figure &figure)
{
    const Rect bounds = boundsWithMarkers(figure);
    return showsRulers(figure) ? withRulers(figure.grid(), bounds) : bounds;
}

} // namespace mazewright
