#include "drawmaze.h"
#include "theme.h"

namespace mazewright {
namespace {

constexpr double ArrowLength = 1.1;
constexpr double PictureSize = 2.4;
/// Between the border and a marker outside it.
constexpr double MarkerGap = 0.2;

enum class EndKind { Start, Goal };

/// Where an end's cell opens to the outside.
struct Entrance
{
    Point middle;
    Point outward;
};

std::optional<Entrance> entranceOf(const Figure &figure, CellId cell, EndKind kind)
{
    // When one cell is both ends, the start takes its first opening and the goal its last.
    std::optional<Entrance> entrance;
    for (const Side side : figure.grid().borderSides(cell)) {
        if (!figure.grid().hasBlocks() && !figure.maze.isOpen({cell, side}))
            continue;
        const Edge edge = figure.geometry().edge({cell, side});
        const Point along = normalised(edge.to - edge.from);
        if (!entrance || kind == EndKind::Goal)
            entrance = Entrance{edge.middle(), {along.y, -along.x}};
    }
    return entrance;
}

/// The letters are strokes, so they need no font and look the same in every format.
Shape letterShape(EndKind kind, Point centre, double radius)
{
    const auto at = [&](double x, double y) { return centre + Point{x, y} * radius; };
    Shape letter;
    if (kind == EndKind::Start) {
        letter.moveTo(at(0.3, -0.38));
        letter.curveTo(at(0.1, -0.58), at(-0.33, -0.53), at(-0.32, -0.25));
        letter.curveTo(at(-0.3, 0.05), at(0.32, -0.06), at(0.33, 0.24));
        letter.curveTo(at(0.34, 0.54), at(-0.12, 0.58), at(-0.33, 0.36));
    } else {
        letter.moveTo(at(0.33, -0.36));
        letter.curveTo(at(0.05, -0.64), at(-0.44, -0.48), at(-0.44, 0));
        letter.curveTo(at(-0.44, 0.5), at(0.08, 0.6), at(0.39, 0.38));
        letter.lineTo(at(0.39, 0.05));
        letter.lineTo(at(0.08, 0.05));
    }
    return letter;
}

Shape arrowShape(Point tail, Point tip)
{
    const Point along = tip - tail;
    const Point across{-along.y, along.x};
    const Point neck = between(tail, tip, 0.55);
    Shape arrow;
    arrow.addPolygon({tail + across * 0.09, neck + across * 0.09, neck + across * 0.3, tip,
                      neck - across * 0.3, neck - across * 0.09, tail - across * 0.09});
    return arrow;
}

/// The largest disc at the cell's centre that keeps clear of its walls.
double roomInCell(const Figure &figure, CellId cell)
{
    const Point centre = figure.geometry().centre(cell);
    double room = 0.5;
    for (Side side = 0; side < figure.grid().sideCount(cell); ++side)
        room = std::min(room,
                        distance(centre, figure.geometry().edge({cell, side}).nearestTo(centre)));
    return figure.grid().hasBlocks() ? 0.9 * room : 0.86 * room - figure.look.wallWidth() / 2;
}

void drawEnd(const Figure &figure, CellId cell, EndKind kind, double leastRadius, Canvas &canvas)
{
    const Look &look = figure.look;
    const QColor colour(kind == EndKind::Start ? theme::Start : theme::Goal);
    const Point centre = figure.geometry().centre(cell);
    const double radius = std::max({roomInCell(figure, cell), 0.22, leastRadius});
    const std::optional<Entrance> entrance = entranceOf(figure, cell, kind);
    const auto outside = [&](double away) {
        return entrance->middle + entrance->outward * (MarkerGap + away);
    };

    const QByteArray &picture = kind == EndKind::Start ? look.startPicture : look.goalPicture;
    if (look.markers == Look::Markers::Pictures && !picture.isEmpty()) {
        canvas.drawPicture(entrance ? Rect::around(outside(PictureSize / 2)).grown(PictureSize / 2)
                                    : Rect::around(centre).grown(1.3 * radius),
                           picture);
    } else if (look.markers == Look::Markers::Arrows && entrance) {
        canvas.fill(kind == EndKind::Start ? arrowShape(outside(ArrowLength), outside(0))
                                           : arrowShape(outside(0), outside(ArrowLength)),
                    colour);
    } else {
        const bool isDot = look.markers == Look::Markers::Dots;
        Shape disc;
        disc.addCircle(centre, isDot ? 0.85 * radius : radius);
        canvas.fill(disc, colour);
        if (!isDot) {
            canvas.stroke(letterShape(kind, centre, radius), {Qt::white, 0.2 * radius});
        } else if (kind == EndKind::Goal) {
            // A ring tells the goal from the start in black and white.
            Shape hole;
            hole.addCircle(centre, 0.45 * radius);
            canvas.fill(hole, Qt::white);
        }
    }
}

} // namespace

void drawEnds(const Figure &figure, Canvas &canvas, double leastRadius)
{
    if (figure.look.markers == Look::Markers::None)
        return;
    const Ends &ends = figure.maze.ends();
    for (const CellId goal : ends.goals)
        drawEnd(figure, goal, EndKind::Goal, leastRadius, canvas);
    if (ends.start != NoCell)
        drawEnd(figure, ends.start, EndKind::Start, leastRadius, canvas);
}

double markerReach(const Figure &figure)
{
    if (figure.look.markers == Look::Markers::Pictures)
        return MarkerGap + PictureSize;
    return figure.look.markers == Look::Markers::Arrows ? MarkerGap + ArrowLength : 0;
}

} // namespace mazewright
