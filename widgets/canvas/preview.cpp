#include "canvas/preview.h"

#include "drawing/cellshape.h"

namespace mazewright {

Preview Preview::mirrored(const Grid &grid, Mirror mirror) const
{
    Preview all{.line = line, .removes = removes};
    for (const Wall wall : walls)
        std::ranges::copy(mirror.imagesOf(grid, wall), std::back_inserter(all.walls));
    for (const CellId cell : cells)
        std::ranges::transform(mirror.imagesOf(grid, {cell}), std::back_inserter(all.cells),
                               &Wall::cell);
    return all;
}

Rect Preview::bounds(const Grid &grid) const
{
    std::optional<Rect> box;
    const auto include = [&box](const Rect &more) { box = box.value_or(more).including(more); };
    for (const CellId cell : cells)
        include(grid.geometry().cellBounds(cell));
    for (const Wall wall : walls)
        include(grid.geometry().cellBounds(wall.cell));
    for (const Point point : line)
        include(Rect::around(point));
    return box->grown(0.25);
}

void Preview::draw(const Grid &grid, PainterCanvas &canvas) const
{
    QColor colour = removes ? QColor(0xe0, 0x6c, 0x1c) : QColor(0x2f, 0x7f, 0xe0);
    Shape lines;
    for (const Wall wall : walls)
        addSide(lines, grid, wall);
    canvas.stroke(lines, {colour, 0.2});

    lines.clear();
    for (const Point point : line) {
        if (lines.isEmpty())
            lines.moveTo(point);
        else if (point != lines.end())
            lines.lineTo(point);
    }
    canvas.stroke(lines, {colour, 2 / canvas.scale()});

    colour.setAlpha(110);
    Shape area;
    for (const CellId cell : cells) {
        area.clear();
        addCellOutline(area, grid, cell);
        canvas.fillPatch(area, colour);
    }
}

} // namespace mazewright
