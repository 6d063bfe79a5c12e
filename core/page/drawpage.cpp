#include "page/drawpage.h"

#include "analysis/levelscale.h"
#include "drawing/drawmaze.h"
#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "print/pagesize.h"

#include <numbers>

namespace mazewright {

namespace {

void drawFrame(const PageItem &item, Canvas &canvas)
{
    const Rect &box = item.box;
    Shape shape;
    if (box.height() == 0) {
        shape.addLine(box.topLeft(), box.bottomRight());
    } else if (const double radius = std::min({item.radius, box.width() / 2, box.height() / 2});
               radius <= 0) {
        shape.addRings({ringAround(box)});
    } else {
        Point heading{0, -1};
        shape.moveTo({box.left, box.top + radius});
        for (const Point centre : ringAround(box.grown(-radius))) {
            if (const Point start = centre + Point{heading.y, -heading.x} * radius;
                start != shape.end())
                shape.lineTo(start);
            shape.arcTo(centre + heading * radius, centre);
            heading = {-heading.y, heading.x};
        }
        shape.close();
    }
    if (item.fill.isValid())
        canvas.fill(shape, item.fill);
    if (item.lineWidth > 0)
        canvas.stroke(shape, {item.colour, item.lineWidth, Pen::Ends::Flat});
}

void drawStars(const PageItem &item, Canvas &canvas)
{
    const double radius = std::min(item.box.height(), item.box.width() / LevelCount) / 2;
    Shape stars;
    Shape earned;
    for (int index = 0; index < LevelCount; ++index) {
        const Point centre{item.box.left + item.box.width() * (index + 0.5) / LevelCount,
                           item.box.centre().y};
        Polyline star;
        for (int corner = 0; corner < 10; ++corner) {
            const double angle = corner * std::numbers::pi / 5;
            star.push_back(centre
                           + Point{std::sin(angle), -std::cos(angle)}
                                 * (radius * (corner % 2 == 0 ? 0.95 : 0.45)));
        }
        stars.addRings({star});
        if (index < item.number)
            earned.addRings({star});
    }
    canvas.fill(earned, item.colour);
    canvas.stroke(stars, {item.colour, item.lineWidth});
}

void drawItem(const PageItem &item, Canvas &canvas)
{
    if (item.angle != 0)
        canvas.beginTurn(item.box.centre(), item.angle);
    if (item.kind == PageItem::Kind::Frame)
        drawFrame(item, canvas);
    else if (item.kind == PageItem::Kind::Stars)
        drawStars(item, canvas);
    else if (item.kind == PageItem::Kind::Picture)
        canvas.drawPicture(item.box, item.picture, {});
    for (const TextLine &line : linesOf(item))
        canvas.drawTextLine(line.anchor, line.text, line.style);
    if (item.angle != 0)
        canvas.endTurn();
}

} // namespace

MazePlace MazePlace::within(const Rect &box, const Figure &figure)
{
    const Rect bounds = printBounds(figure);
    const double cellSize = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    return {box.centre() - bounds.centre() * cellSize, cellSize};
}

void MazePlace::draw(Figure figure, Canvas &canvas) const
{
    figure.cellSize = cellSize;
    canvas.beginFrame(origin, cellSize);
    drawMaze(figure, drawingBounds(figure), canvas);
    canvas.endFrame();
}

void MazePlace::preview(Figure figure, const Rect &inView, PainterCanvas &canvas) const
{
    figure.cellSize = cellSize;
    canvas.beginFrame(origin, cellSize);
    const double scale = canvas.scale();
    const QRectF region = toQRect(inGrid(inView)) & toQRect(figure.geometry().bounds());
    if (scale >= SmallestStrokedCell / 2) {
        drawMaze(figure, inGrid(inView), canvas);
    } else if (!region.isEmpty()) {
        const QRect pixels = QTransform::fromScale(scale, scale).mapRect(region).toAlignedRect();
        canvas.drawPixels(pixels.topLeft(), renderOverview(figure, pixels, scale), toRect(region));
    }
    canvas.endFrame();
}

std::vector<TextLine> linesOf(const PageItem &item)
{
    if (item.kind != PageItem::Kind::Text)
        return {};
    return typeset(
        item.text, item.box,
        {item.font, item.points * MillimetresPerPoint, item.isBold, item.alignment, item.colour});
}

void drawPage(const Page &page, const std::function<void(const PageItem &)> &drawMaze,
              Canvas &canvas)
{
    for (const PageItem &item : page.items) {
        if (item.kind == PageItem::Kind::Maze)
            drawMaze(item);
        else
            drawItem(item, canvas);
    }
}

void drawPage(const Page &page, const Figure &figure, Canvas &canvas)
{
    drawPage(
        page,
        [&](const PageItem &item) { MazePlace::within(item.box, figure).draw(figure, canvas); },
        canvas);
}

} // namespace mazewright
