#include "drawing/drawmouse.h"

#include "drawing/theme.h"
#include "mouse/pose.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

/// Five letters to a line, as in mms.
void drawNoteText(const Figure &figure, CellId cell, double pixelsPerCell, Canvas &canvas)
{
    constexpr qsizetype lineLength = 5;
    constexpr double smallestPixels = 5.5;
    const QString text = toQString(figure.overlay->notes[cell].text());
    const double size =
        std::min(0.46, 1.3 / double(std::clamp(text.size(), qsizetype(1), lineLength)));
    if (text.isEmpty() || size * pixelsPerCell < smallestPixels || figure.overlay->current == cell)
        return;
    const bool isOnDark =
        qGray(theme::cellColour(figure, cell, figure.look.floorColour.rgb())) < 130;
    const TextStyle style{
        .size = size, .alignment = 0.5, .colour = isOnDark ? Qt::white : Qt::black};
    const double lift = text.size() > lineLength ? 0.55 * size : 0;
    const Point anchor = figure.geometry().centre(cell) + Point{0, 0.36 * size};
    canvas.drawTextLine(anchor - Point{0, lift}, text.left(lineLength), style);
    if (lift > 0)
        canvas.drawTextLine(anchor + Point{0, lift}, text.mid(lineLength), style);
}

void drawMouseBody(MousePose pose, Canvas &canvas)
{
    const Point nose = normalised(pose.ahead().point() - pose.point()) * 0.34;
    const Point flank = Point{-nose.y, nose.x} * 0.72;
    const Point centre = pose.point();
    Shape body;
    body.addPolygon({centre + nose, centre - nose * 0.8 + flank, centre - nose * 0.4,
                     centre - nose * 0.8 - flank});
    canvas.fill(body, Qt::white);
    canvas.stroke(body, {Qt::black, 0.04});
}

} // namespace

void drawMouse(const Figure &figure, const Rect &region, double pixelsPerCell, Canvas &canvas)
{
    constexpr double smallestCell = 6;
    if (!figure.overlay || figure.overlay->notes.empty() || pixelsPerCell < smallestCell)
        return;
    Shape known;
    Shape imagined;
    for (const CellId cell : figure.geometry().cellsIn(region.grown(0.2))) {
        for (const Side side : figure.overlay->notes[cell].walls) {
            const Edge edge = figure.geometry().edge({cell, side});
            (figure.maze.isOpen({cell, side}) ? imagined : known).addLine(edge.from, edge.to);
        }
        drawNoteText(figure, cell, pixelsPerCell, canvas);
    }
    canvas.stroke(known, {theme::KnownWall, figure.wallWidth(), Pen::Ends::Square});
    canvas.stroke(imagined, {theme::FalseWall, figure.wallWidth(), Pen::Ends::Flat});
    if (figure.overlay->current != NoCell)
        drawMouseBody(MousePose::unpacked(figure.overlay->counter(Counter::Pose)), canvas);
}

} // namespace mazewright
