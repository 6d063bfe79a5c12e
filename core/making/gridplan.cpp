#include "making/gridplan.h"

#include "qtbase/qgeometry.h"
#include "reshape/reshape.h"

namespace mazewright {
namespace {

Outline outlineOfCells(const GridPtr &grid)
{
    constexpr double side = 1024;
    const Rect bounds = grid->geometry().bounds();
    const double scale = side / std::max(bounds.width(), bounds.height());
    QImage picture((toQRect(bounds).size() * scale).toSize().expandedTo({1, 1}),
                   QImage::Format_Grayscale8);
    for (int y = 0; y < picture.height(); ++y) {
        uchar *const line = picture.scanLine(y);
        for (int x = 0; x < picture.width(); ++x)
            line[x] = grid->contains(grid->geometry().cellAt(Point{x + 0.5, y + 0.5} * (1 / scale)))
                          ? 0
                          : 255;
    }
    return {picture, {.bridge = countPieces(*grid) == 1}};
}

} // namespace

GridPtr GridPlan::make() const
{
    if (current->spec() == spec)
        return current->isWoven() ? current->withCrossings({}) : current;
    GridPtr grid = Grid::create(spec);
    if (!current->isMasked())
        return grid;
    const Outline carried = outline ? *outline : outlineOfCells(current);
    return grid->withMask(fitMask(*grid, carried.picture, carried.options).mask);
}

} // namespace mazewright
