#include "making/gridplan.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "qtbase/qgeometry.h"
#include "qtbase/qtext.h"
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

/// Leaves aside the parts of the spec that this kind of grid ignores.
bool hasSpec(const Grid &grid, const GridSpec &spec)
{
    return grid.spec().id == spec.id && grid.rows() == spec.rows
           && (grid.type().hasRings || grid.columns() == spec.columns)
           && (!grid.type().isRandom || grid.spec().seed == spec.seed);
}

} // namespace

std::optional<Outline> GridPlan::outlineToFit() const
{
    return outline || !hasOutline() ? outline : outlineOfCells(existing);
}

std::int64_t GridPlan::cellCount() const
{
    const GridType *type = findById(gridTypes(), spec.id);
    return std::int64_t(type && type->hasRings ? 3 * spec.rows : spec.columns) * spec.rows;
}

LaidGrid GridPlan::layOut() const
{
    if (existing && hasSpec(*existing, spec))
        return {existing->isWoven() ? existing->withCrossings({}) : existing};
    const GridPtr grid = Grid::create(spec);
    const std::optional<Outline> toFit = outlineToFit();
    if (!toFit)
        return {grid};
    try {
        FittedMask fitted = fitMask(*grid, toFit->picture, toFit->options);
        return {grid->withMask(std::move(fitted.mask)), fitted.pieces};
    } catch (const Error &error) {
        if (toFit->path.isEmpty())
            throw;
        throw Error(Text::verbatim("%1: %2").arg(verbatim(toFit->path)).arg(error.text()));
    }
}

} // namespace mazewright
