#include "drawing/cellshape.h"
#include "drawing/drawmaze.h"
#include "drawing/entrance.h"
#include "drawing/storedpicture.h"
#include "drawing/theme.h"
#include "grid/fittedgeometry.h"
#include "grid/picking.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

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

/// The largest square without walls near the cell, if that is more than the cell: its room.
std::optional<Rect> roomAround(const Figure &figure, CellId cell)
{
    constexpr double farthest = 8;
    const Geometry &geometry = figure.geometry();
    const Point home = geometry.centre(cell);
    if (figure.maze.passages(cell).size() < 2 || figure.grid().hasBlocks() || figure.grid().fitted()
        || figure.hasCorridors())
        return std::nullopt;
    Polyline posts;
    for (const Wall wall : wallsNear(figure.grid(), home, 2 * farthest)) {
        if (const Edge edge = geometry.edge(wall); !figure.maze.passages(wall.cell).has(wall.side))
            posts.insert(posts.end(), {edge.from, edge.middle(), edge.to});
    }
    std::optional<Rect> best;
    for (int y = -8; y <= 8; ++y) {
        for (int x = -8; x <= 8; ++x) {
            const Point centre = home + Point{x / 2.0, y / 2.0};
            double half = farthest;
            for (const Point post : posts)
                half = std::min(half,
                                std::max(std::abs(post.x - centre.x), std::abs(post.y - centre.y)));
            const Rect square = Rect::around(centre).grown(half - 0.1 - figure.wallWidth() / 2);
            if (half > 0.95 && square.contains(home)
                && (!best || square.width() > best->width() + 1e-6))
                best = square;
        }
    }
    return best;
}

void drawWord(const Figure &figure, CellId cell, EndKind kind, Canvas &canvas)
{
    if (const std::optional<Rect> box = wordBox(figure, cell, kind)) {
        const Text word = kind == EndKind::Start ? Text::tr("START") : Text::tr("FINISH");
        canvas.drawTextLine({box->centre().x, box->bottom - 0.15 * box->height()}, toQString(word),
                            {.size = box->height(), .isBold = true, .alignment = 0.5});
    }
}

void drawEnd(const Figure &figure, CellId cell, EndKind kind, double leastRadius, Canvas &canvas)
{
    const Look &look = figure.look;
    const QColor ownColour(kind == EndKind::Start ? theme::Start : theme::Goal);
    const QColor colour = figure.inkOnly ? Qt::black : ownColour;
    const Point centre = figure.geometry().centre(cell);
    const double radius = std::max({roomInCell(figure, cell), 0.22, leastRadius});
    const std::optional<Rect> outside = outerMarkerBox(figure, cell, kind);

    const QByteArray &picture = kind == EndKind::Start ? look.startPicture : look.goalPicture;
    if (!outside && kind == EndKind::Start && !figure.maze.rules().falseStarts.empty()
        && !figure.wallsOnly)
        return;
    if (!outside && figure.maze.rules().texts.contains(cell)) {
        // The cell's own text has to show.
        Shape ring;
        ring.addCircle(centre, radius);
        canvas.stroke(ring, {colour, 0.16 * radius});
    } else if (look.markers == Look::Markers::Pictures && isStoredPicture(picture)) {
        const std::optional<Rect> place = outside ? outside : roomAround(figure, cell);
        if (!place && !isHub(figure.grid(), cell)) {
            // A picture as small as a cell is easily overlooked.
            Shape badge;
            badge.addCircle(centre, radius);
            canvas.fill(badge, theme::blend(colour.rgb(), 0xffffffff, 210));
            canvas.stroke(badge, {colour, 0.05});
        }
        canvas.drawPicture(place.value_or(Rect::around(centre).grown(0.9 * radius)), picture, {});
    } else if (look.markers == Look::Markers::Arrows && outside) {
        const Point outward =
            figure.geometry().edge(*entranceOf(figure.maze, cell, kind)).outward();
        const Point half = outward * ((kind == EndKind::Start ? -0.5 : 0.5) * outside->width());
        canvas.fill(arrowShape(outside->centre() - half, outside->centre() + half), colour);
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
    for (const auto &[cell, kind] : endsShownBy(figure)) {
        drawWord(figure, cell, kind, canvas);
        if (figure.look.markers != Look::Markers::None)
            drawEnd(figure, cell, kind, leastRadius, canvas);
    }
}

} // namespace mazewright
