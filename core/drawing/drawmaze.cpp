#include "drawing/drawmaze.h"

#include "drawing/coordinates.h"
#include "drawing/drawpaths.h"
#include "drawing/drawrules.h"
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
    const Rect all = figure.wallsOnly ? figure.geometry().bounds() : outlineBounds(figure.grid());
    const Rect cells = figure.floor ? figure.grid().boundsOfFloor(*figure.floor) : all;
    Rect bounds = cells.grown(overhangOf(figure));
    for (const auto &[cell, kind] : endsShownBy(figure)) {
        for (const std::optional<Rect> &box :
             {outerMarkerBox(figure, cell, kind), wordBox(figure, cell, kind)})
            bounds = box ? bounds.including(*box) : bounds;
    }
    return bounds;
}

bool showsRulers(const Figure &figure)
{
    return figure.guides.coordinates && hasRulers(figure.grid());
}

Rect visiblePartOf(const Figure &figure, const Rect &region, const Canvas &canvas)
{
    // Walls may be snapped to pixels in one part and smooth in the next, which shows in large
    // cells.
    constexpr CellId mostDrawnWhole = 5000;
    const std::optional<Rect> visible = canvas.visibleArea();
    if (!visible || figure.grid().cellCount() <= mostDrawnWhole)
        return region;
    // Where a line is cut off it gets an end, which must lie out of sight.
    const Rect around = visible->grown(2);
    const auto within = [&region](Point point) {
        return Point{std::clamp(point.x, region.left, region.right),
                     std::clamp(point.y, region.top, region.bottom)};
    };
    return Rect::around(within(around.topLeft())).including(within(around.bottomRight()));
}

} // namespace

void drawMaze(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const Rect part = visiblePartOf(figure, region, canvas);
    const auto layer = [&canvas](const char *name, auto draw) {
        canvas.beginLayer(QLatin1String(name));
        draw();
        canvas.endLayer();
    };
    layer("floor", [&] { drawCells(figure, part, canvas); });
    layer("guides", [&] { drawCellLines(figure, part, canvas); });
    layer("walls", [&] { drawDressedWalls(figure, part, canvas); });
    layer("guides", [&] { drawBlockLines(figure, part, canvas); });
    if (showsRulers(figure))
        layer("coordinates", [&] { drawRulers(figure.grid(), boundsWithMarkers(figure), canvas); });
    else if (figure.guides.coordinates)
        layer("coordinates", [&] { drawCellLabels(figure, part, canvas); });
    layer("solution", [&] { drawRoute(figure, part, canvas); });
    layer("rules", [&] { drawRules(figure, part, canvas); });
    layer("marks", [&] { drawEnds(figure, canvas); });
    if (const std::optional<RuleCaption> caption = captionOf(figure))
        layer("legend", [&] { caption->draw(canvas); });
}

std::optional<RuleCaption> captionOf(const Figure &figure)
{
    if (!figure.maze.hasRules() && figure.grid().floors() == 1)
        return std::nullopt;
    return RuleCaption(figure, boundsWithMarkers(figure));
}

Rect drawingBounds(const Figure &figure)
{
    // A wider one would take in the next floor's walls.
    if (figure.floor)
        return figure.grid().boundsOfFloor(*figure.floor).grown(0.1);
    const Rect bounds =
        figure.geometry().bounds().grown(std::max(overhangOf(figure), markerReach(figure)));
    return showsRulers(figure) ? withRulers(figure.grid(), bounds) : bounds;
}

Rect printBounds(const Figure &figure)
{
    const std::optional<RuleCaption> caption = captionOf(figure);
    const Rect bounds = caption ? caption->bounds() : boundsWithMarkers(figure);
    return showsRulers(figure) ? withRulers(figure.grid(), bounds) : bounds;
}

} // namespace mazewright
