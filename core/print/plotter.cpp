#include "print/plotter.h"

#include "drawing/drawmaze.h"
#include "fitting/clipping.h"
#include "grid/fittedgeometry.h"
#include "print/recordingcanvas.h"

namespace mazewright {
namespace {

/// Keeps what would have been stroked, and what would have been filled, which has straight sides.
class StrokeRecorder final : public RecordingCanvas
{
public:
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

PenTour blockOutlines(const Maze &maze)
{
    const Grid &grid = maze.grid();
    PenTour tour;
    Shape lines;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (Side side = 0; maze.isSolid(cell) && side < 4; ++side) {
            if (const CellId next = grid.neighbour({cell, side});
                next == NoCell || !maze.isSolid(next)) {
                const Edge edge = grid.geometry().edge({cell, side});
                lines.addLine(edge.from, edge.to);
            }
        }
        tour.add(lines);
        lines.clear();
    }
    return tour;
}

PenTour wallLines(const Figure &figure)
{
    StrokeRecorder recorder;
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
    PenTour tour;
    Shape lines;
    for (CellId cell = 0; cell < figure.grid().cellCount(); ++cell) {
        for (Side side = 0; side < figure.grid().sideCount(cell); ++side) {
            if (!figure.maze.isOpen({cell, side}))
                continue;
            if (const FittedGeometry *fitted = figure.grid().fitted())
                lines.addLine(fitted->wayTo({cell, side}));
            else
                lines.addLine(geometry.centre(cell), geometry.edge({cell, side}).middle());
        }
        tour.add(lines);
        lines.clear();
    }
    tour.draw(geometry.bounds(), sink);
}

} // namespace mazewright
