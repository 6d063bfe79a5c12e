#include "print/plotter.h"

#include "drawing/drawmaze.h"
#include "drawing/runs.h"
#include "fitting/clipping.h"
#include "grid/fittedgeometry.h"
#include "print/recordingcanvas.h"

#include <utility>

namespace mazewright {
namespace {

/// Keeps what would have been stroked, and what would have been filled, which has straight sides.
class StrokeRecorder final : public RecordingCanvas
{
public:
    explicit StrokeRecorder(const Grid &grid)
        : strokes(grid.cellCount())
    {}

    PenTour strokes;
    Polygons areas;

    void stroke(const Shape &shape, const Pen & /*pen*/) override { strokes.add(shape); }

    void fill(const Shape &shape, const QColor & /*colour*/) override
    {
        for (const auto part : shape.parts())
            std::ranges::transform(part, std::back_inserter(areas.emplace_back()),
                                   &Shape::Node::to);
    }
};

/// Whole runs along the rows and then the columns, so that the pen goes straight on. The lines
/// join the tiles' corners, or with a `shift` of 0.5 their centres.
template <class IsLevel, class IsUpright>
PenTour runsOfTiles(const Grid &grid, double shift, IsLevel isLevel, IsUpright isUpright)
{
    PenTour tour(grid.cellCount());
    Shape lines;
    for (int y = 0; y + shift <= grid.rows(); ++y) {
        forRuns(
            0, grid.columns(), [&](int x) { return isLevel(x, y); },
            [&](double from, double to) {
                lines.addLine({from + shift, y + shift}, {to + shift, y + shift});
            });
        tour.add(std::exchange(lines, {}));
    }
    for (int x = 0; x + shift <= grid.columns(); ++x) {
        forRuns(
            0, grid.rows(), [&](int y) { return isUpright(x, y); },
            [&](double from, double to) {
                lines.addLine({x + shift, from + shift}, {x + shift, to + shift});
            });
        tour.add(std::exchange(lines, {}));
    }
    return tour;
}

PenTour blockOutlines(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const auto isSolid = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < grid.columns() && y < grid.rows()
               && maze.isSolid(y * grid.columns() + x);
    };
    return runsOfTiles(
        grid, 0, [&](int x, int y) { return isSolid(x, y) != isSolid(x, y - 1); },
        [&](int x, int y) { return isSolid(x, y) != isSolid(x - 1, y); });
}

PenTour blockPassages(const Maze &maze)
{
    const auto opensTo = [&maze](Side side) {
        return [&maze, side](int x, int y) {
            return maze.passages(y * maze.grid().columns() + x).has(side);
        };
    };
    return runsOfTiles(maze.grid(), 0.5, opensTo(East), opensTo(South));
}

PenTour wallLines(const Figure &figure)
{
    StrokeRecorder recorder(figure.grid());
    drawWalls(figure, figure.geometry().bounds(), recorder);
    Shape outlines;
    outlines.addRings(united(recorder.areas));
    recorder.strokes.add(outlines);
    return std::move(recorder.strokes);
}

} // namespace

void plotWalls(const Figure &figure, const StrokeSink &sink)
{
    const PenTour tour = figure.grid().hasBlocks() ? blockOutlines(figure.maze) : wallLines(figure);
    tour.draw(figure.geometry().bounds(), sink);
}

void plotCentreLines(const Figure &figure, const StrokeSink &sink)
{
    const Geometry &geometry = figure.geometry();
    if (figure.grid().hasBlocks()) {
        blockPassages(figure.maze).draw(geometry.bounds(), sink);
        return;
    }
    // Then the two halves of a passage are one line, which takes half the memory.
    const bool isStraight = figure.grid().isLattice() && !figure.grid().isWoven();
    PenTour tour(figure.grid().cellCount());
    Shape lines;
    for (CellId cell = 0; cell < figure.grid().cellCount(); ++cell) {
        for (Side side = 0; side < figure.grid().sideCount(cell); ++side) {
            if (!figure.maze.isOpen({cell, side}))
                continue;
            const CellId next = figure.grid().neighbour({cell, side});
            if (const FittedGeometry *fitted = figure.grid().fitted())
                lines.addLine(fitted->wayTo({cell, side}));
            else if (!isStraight || next == NoCell)
                lines.addLine(geometry.centre(cell), geometry.edge({cell, side}).middle());
            else if (next > cell)
                lines.addLine(geometry.centre(cell), geometry.centre(next));
        }
        tour.add(lines);
        lines.clear();
    }
    tour.draw(geometry.bounds(), sink);
}

} // namespace mazewright
