#include "preview.h"

#include "cellshape.h"

namespace mazewright {

Rect Preview::bounds(const Grid &grid) const
{
    Rect box = grid.geometry().cellBounds(cells.empty() ? walls.front().cell : cells.front());
    const auto include = [&](CellId cell) {
        const Rect more = grid.geometry().cellBounds(cell);
        box = box.including(more.topLeft()).including(more.bottomRight());
    };
    std::ranges::for_each(cells, include);
    std::ranges::for_each(walls, include, &Wall::cell);
    return box.grown(0.25);
}

void Preview::draw(const Grid &grid, Canvas &canvas) const
{
    QColor colour = removes ? QColor(0xe0, 0x6c, 0x1c) : QColor(0x2f, 0x7f, 0xe0);
    Shape lines;
    for (const Wall wall : walls) {
        const Edge edge = grid.geometry().edge(wall);
        if (lines.isEmpty() || lines.end() != edge.from)
            lines.moveTo(edge.from);
        lines.follow(edge);
    }
    canvas.stroke(lines, {colour, 0.2});

    colour.setAlpha(110);
    Shape area;
    for (const CellId cell : cells) {
        area.clear();
        addCellOutline(area, grid.geometry(), cell);
        canvas.fillPatch(area, colour);
    }
}

} // namespace mazewright
