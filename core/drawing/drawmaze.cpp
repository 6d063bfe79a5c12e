#include "drawmaze.h"

namespace mazewright {

void drawMaze(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const auto layer = [&canvas](const char *name, auto draw) {
        canvas.beginLayer(QLatin1String(name));
        draw();
        canvas.endLayer();
    };
    layer("floor", [&] { drawCells(figure, region, canvas); });
    layer("walls", [&] { drawWalls(figure, region, canvas); });
    layer("solution", [&] { drawRoute(figure, region, canvas); });
    layer("marks", [&] { drawEnds(figure, canvas); });
}

Rect drawingBounds(const Figure &figure)
{
    return figure.geometry().bounds().grown(std::max(figure.look.wallWidth(), markerReach(figure)));
}

} // namespace mazewright
