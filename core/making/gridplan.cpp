#include "making/gridplan.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "fitting/fitcells.h"
#include "grid/fittedgeometry.h"
#include "levels/sizing.h"
#include "making/fittingcache.h"
#include "maze/pieces.h"
#include "outline/motif.h"
#include "qtbase/qgeometry.h"
#include "qtbase/qtext.h"
#include "reshape/reshape.h"

namespace mazewright {
namespace {

Outline outlineOfCells(const GridPtr &grid)
{
    if (grid->fitted())
        return outlineOf(grid->fitted()->fitting().artwork,
                         Pieces(grid->withMask({})).count() == 1);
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
    return grid.spec().id == spec.id && grid.rows() == spec.rows && grid.floors() == spec.floors
           && (grid.type().hasRings || grid.columns() == spec.columns)
           && (!grid.type().isRandom || grid.spec().seed == spec.seed);
}

LaidGrid laidOn(const GridSpec &spec, const Outline &outline, FittingCache *cache,
                const Progress &progress)
{
    if (outline.artwork && !checkGridSize(spec.id, spec.columns, spec.rows).hasBlocks) {
        const FittedCells cells =
            cache ? cache->fit(spec, outline.artwork, outline.options.bridge, progress)
                  : fitCells(spec, *outline.artwork, outline.options.bridge, progress);
        // The regions of a drawing are no pieces to speak of.
        return {cells.grid, outline.artwork->border.empty() ? 1 : cells.pieces};
    }
    const GridPtr grid = Grid::create(spec);
    FittedMask fitted = fitMask(*grid, outline.picture, outline.options);
    return {grid->withMask(std::move(fitted.mask)), fitted.pieces};
}

double cellsOfMazeOn(const Grid &grid)
{
    const double cells = grid.isMasked()
                             ? double(std::count(grid.mask().begin(), grid.mask().end(), true))
                             : grid.cellCount();
    return grid.hasBlocks() ? cells / 4 : cells;
}

} // namespace

int usualCellsForPhoto(const GridType &type)
{
    constexpr int usual = 4500;
    if (type.hasThreeSides)
        return 7500;
    // Some tilings take much more room than a square for each column and row.
    const Rect sample = Grid::create({std::string(type.id), 30, 30})->geometry().bounds();
    return type.hasRings ? usual
                         : int(usual * std::min(1.0, 1000 / (sample.width() * sample.height())));
}

std::optional<Outline> GridPlan::outlineToFit() const
{
    return outline || !hasOutline() ? outline : outlineOfCells(existing);
}

std::int64_t GridPlan::cellCount() const
{
    const GridType *type = findById(gridTypes(), spec.id);
    return std::int64_t(type && type->hasRings ? 3 * spec.rows : spec.columns) * spec.rows;
}

LaidGrid GridPlan::layOut(const Progress &progress) const
{
    if (existing && hasSpec(*existing, spec))
        return {existing->isWoven() ? existing->withCrossings({}) : existing};
    checkGridSize(spec.id, spec.columns, spec.rows);
    const std::optional<Outline> toFit = outlineToFit();
    if (!toFit)
        return {Grid::create(spec)};
    if (spec.floors > 1)
        throw Error(Text::tr("floors cannot have an outline"));
    try {
        return laidOn(spec, *toFit, fittings.get(), progress);
    } catch (const Error &error) {
        if (toFit->path.isEmpty())
            throw;
        throw Error(Text::verbatim("%1: %2").arg(verbatim(toFit->path)).arg(error.text()));
    }
}

// Cells along the border are joined or lost, so the count is only known by trying.
void GridPlan::sizeFor(int cells, const Progress &progress)
{
    constexpr int mostTries = 6;
    outline = outlineToFit();
    const double aspect = double(outline->picture.width()) / outline->picture.height();
    const double share =
        outline->artwork && !outline->artwork->isHole
            ? areaOf(outline->artwork->area) / areaOf(ringAround(outline->artwork->bounds()))
            : 0.7;
    double whole = cells / std::max(0.05, share);
    GridPlan trial{spec, outline};
    double leastMiss = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < mostTries && leastMiss > 0.04; ++attempt) {
        const GridSpec next = sizedSpec(spec, whole, aspect);
        if (std::exchange(trial.spec, next) == next && attempt > 0) {
            whole *= 1.02;
            continue;
        }
        try {
            const double ratio = cellsOfMazeOn(*trial.layOut(progress).grid) / cells;
            if (std::abs(ratio - 1) < leastMiss) {
                leastMiss = std::abs(ratio - 1);
                spec = trial.spec;
            }
            whole /= std::clamp(ratio, 0.6, 2.0);
        } catch (const Error &) {
            if (leastMiss < std::numeric_limits<double>::max())
                return;
            // So small a grid may leave the outline no room.
            if (attempt + 1 == mostTries || whole > MostCellsToFit / 2.0)
                throw;
            whole *= 2;
        }
    }
}

void GridPlan::growForLetters(int lines)
{
    const double aspect = double(outline->picture.width()) / outline->picture.height();
    // A long name gets lower letters, so that its passages stay wide enough on a page.
    const double rows = std::clamp(75 / aspect / lines, 9.0,
                                   outline->artwork && outline->artwork->isHole ? 16.0 : 13.0)
                        * lines;
    const double cells = std::min(rows * rows * aspect, 40'000.0);
    const GridSpec wanted = sizedSpec(
        spec, findById(gridTypes(), spec.id)->hasRings ? cells * (aspect + 1 / aspect) : cells,
        aspect);
    if (wanted.columns > spec.columns || wanted.rows > spec.rows)
        spec = wanted;
}

} // namespace mazewright
