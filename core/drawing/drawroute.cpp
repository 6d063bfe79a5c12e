#include "drawing/cellshape.h"
#include "drawing/curves.h"
#include "drawing/drawmaze.h"
#include "drawing/entrance.h"
#include "drawing/routepasses.h"
#include "grid/fittedgeometry.h"

namespace mazewright {
namespace {

constexpr double RouteWidth = 0.24;

/// Where the route leaves one cell for the next. It is halfway for a diagonal move.
Pose gateTowards(const Figure &figure, CellId from, CellId to)
{
    const Geometry &geometry = figure.geometry();
    if (const std::optional<Side> side = figure.grid().sideTowards(from, to)) {
        const Edge edge = geometry.edge({from, *side});
        return {edge.middle(), edge.outward()};
    }
    const Point step = geometry.centre(to) - geometry.centre(from);
    return {geometry.centre(from) + step * 0.5, normalised(step)};
}

/// The route runs out to the border to meet a marker that stands outside it.
std::optional<Wall> wallToMarker(const Figure &figure, CellId cell, EndKind kind)
{
    const Ends &ends = figure.maze.ends();
    const bool isEnd = kind == EndKind::Start ? cell == ends.start : ends.isGoal(cell);
    return isEnd && outerMarkerBox(figure, cell, kind) ? entranceOf(figure.maze, cell, kind)
                                                       : std::nullopt;
}

std::optional<Pose> gateToMarker(const Figure &figure, CellId cell, EndKind kind)
{
    const std::optional<Wall> wall = wallToMarker(figure, cell, kind);
    if (!wall)
        return std::nullopt;
    const Edge entrance = figure.geometry().edge(*wall);
    return Pose{entrance.middle(), entrance.outward()};
}

/// A fitted cell knows ways from its centre that keep clear of every line.
void addFittedStretch(Shape &shape, const Figure &figure, std::size_t index)
{
    const std::vector<CellId> &cells = figure.route->cells();
    const CellId cell = cells[index];
    const auto wayTo = [&](bool isEnd, std::size_t next, EndKind kind) {
        std::optional<Wall> wall;
        if (isEnd)
            wall = wallToMarker(figure, cell, kind);
        else if (const std::optional<Side> side = figure.grid().sideTowards(cell, cells[next]))
            wall = Wall{cell, *side};
        return wall ? figure.grid().fitted()->wayTo(*wall)
                    : Polyline{figure.geometry().centre(cell)};
    };
    Polyline back = wayTo(index == 0, index - 1, EndKind::Start);
    const Polyline onward = wayTo(index + 1 == cells.size(), index + 1, EndKind::Goal);
    // What both ways share would be a spur, unless the route really turns back here.
    const std::ptrdiff_t shared =
        back == onward ? 1 : std::ranges::mismatch(back, onward).in1 - back.begin();
    std::ranges::reverse(back);
    back.erase(
        back.end() - shared
            + (figure.grid().isCrossing(cell) && back.size() > 1 && onward.size() > 1 ? 0 : 1),
        back.end());
    back.insert(back.end(), onward.begin() + shared, onward.end());
    if (shape.isEmpty() || shape.end() != back.front())
        shape.moveTo(back.front());
    for (const Point point : back) {
        if (point != shape.end())
            shape.lineTo(point);
    }
}

/// Both gates face out of the cell. At most one is missing, and the centre takes its place.
void addCurve(Shape &shape, const std::optional<Pose> &back, Point centre,
              const std::optional<Pose> &onward)
{
    const Pose from = (back ? *back : arcEnd(onward->reversed(), centre)).reversed();
    const Pose to = onward ? *onward : arcEnd(from, centre);
    const std::optional<Pose> joint = jointBetween(from, to);
    if (joint)
        sweepTo(shape, from.heading, *joint);
    sweepTo(shape, joint.value_or(from).heading, to);
}

// Each cell draws its own stretch from gate to gate. A tunnel has a gate at either end, so the line
// breaks off under the crossing by itself.
void addStretch(Shape &shape, const Figure &figure, std::size_t index)
{
    const std::vector<CellId> &cells = figure.route->cells();
    const CellId cell = cells[index];
    const Point centre = figure.geometry().centre(cell);
    const std::optional<Pose> back = index == 0 ? gateToMarker(figure, cell, EndKind::Start)
                                                : gateTowards(figure, cell, cells[index - 1]);
    const std::optional<Pose> onward = index + 1 == cells.size()
                                           ? gateToMarker(figure, cell, EndKind::Goal)
                                           : gateTowards(figure, cell, cells[index + 1]);
    const Point entry = back ? back->at : centre;
    const Point exit = onward ? onward->at : centre;

    if (shape.isEmpty() || distance(shape.end(), entry) > 1e-6)
        shape.moveTo(entry);
    if (figure.grid().isCrossing(cell) && back && onward && entry != exit) {
        shape.lineTo(exit);
        return;
    }
    const bool isCurved = !figure.grid().isLattice() || figure.hasCorridors();
    // A walker's route can turn back through the gate that it came by.
    if (isCurved && entry != exit) {
        addCurve(shape, back, centre, onward);
        return;
    }
    for (const Point point : {centre, exit}) {
        if (point != shape.end())
            shape.lineTo(point);
    }
}

Pen penForRoute(const Figure &figure)
{
    const bool hasBlocks = figure.grid().hasBlocks();
    const double room =
        hasBlocks ? 1 : (figure.hasCorridors() ? CorridorWidth : 1) - figure.wallWidth();
    Pen pen{figure.look.solutionColour,
            hasBlocks ? 1.5 * RouteWidth : std::min(RouteWidth, room / 3)};
    if (figure.look.fillsSolution) {
        const bool isSquare = figure.grid().isLattice() && !figure.hasCorridors();
        pen.width = isSquare ? room : 0.65 * room;
        pen.ends = isSquare ? Pen::Ends::Square : Pen::Ends::Round;
    }
    if (figure.grid().fitted() && !figure.look.fillsSolution)
        pen.width = std::clamp(2 * Fitting::WayClearance - figure.borderWidth() - 0.04, 0.06, 0.16);
    if (figure.showsPhoto())
        pen.width = figure.grid().isLattice() ? RouteWidth : 0.14;
    pen.width = std::max(pen.width, 1.5 * figure.leastLine);
    return pen;
}

} // namespace

void drawRoute(const Figure &figure, const Rect &region, Canvas &canvas)
{
    if (!figure.route || figure.route->cells().size() < 2)
        return;
    const Pen pen = penForRoute(figure);
    if (!figure.route->line().empty()) {
        Shape lines;
        lines.addLine(figure.route->line());
        canvas.stroke(lines, {pen.colour, RouteWidth});
        return;
    }
    if (figure.maze.rules().changesMoves() && turnsBackOrJumps(figure)) {
        drawRouteInPasses(figure, pen, canvas);
        return;
    }

    // The stroke of a long path is slow to fill, and round ends hide where it is cut.
    constexpr std::size_t nodesPerStroke = 400;
    Shape shape;
    const FittedGeometry *fitted = figure.grid().fitted();
    for (const Route::Piece piece :
         figure.route->piecesIn(region.grown(fitted ? fitted->widestCell() + 1 : 2))) {
        for (std::size_t index = piece.first; index < piece.end; ++index) {
            (fitted ? addFittedStretch : addStretch)(shape, figure, index);
            if (shape.nodes().size() >= nodesPerStroke)
                canvas.stroke(std::exchange(shape, {}), pen);
        }
    }
    canvas.stroke(shape, pen);
}

} // namespace mazewright
