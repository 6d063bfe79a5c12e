#include "lesson/racepicture.h"

#include "drawing/drawmaze.h"
#include "drawing/drawmouse.h"
#include "drawing/drawreadings.h"
#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "drawing/svgcanvas.h"
#include "drawing/textfit.h"
#include "formats/printout.h"
#include "formats/raster.h"
#include "qtbase/qgeometry.h"

#include <QBuffer>

namespace mazewright {

namespace {

// In millimetres.
constexpr double SlideGap = 5;
constexpr double SlideLine = 6.5;
constexpr double SlideType = 4;
constexpr double SlideChartHeight = 50;
/// The lanes fill a slide of 16 by 9 at most.
constexpr double LanesHeight = RacePicture::Width * 9 / 16;
/// Of a full-screen slide on a fine display.
constexpr double VectorResolution = 8;

Rect shownBounds(const Figure &figure)
{
    return drawingBounds(figure).including(printBounds(figure)).grown(0.1);
}

/// Where the lanes go: in as many columns as show the mazes largest.
struct Panes
{
    explicit Panes(const RacePicture &picture)
        : top(SlideGap + (picture.caption.isEmpty() ? 0 : 1.5 * SlideLine))
    {
        // A generator's maze gets its markers only at the end, and a film must not jump.
        const Rect maze = picture.lanes.front().maze.grid().geometry().bounds().grown(0.6);
        const int count = int(picture.lanes.size());
        for (int tried = 1; tried <= count; ++tried) {
            const int triedRows = (count + tried - 1) / tried;
            const double triedWidth = (RacePicture::Width - SlideGap) / tried - SlideGap;
            const double height =
                std::min(triedWidth * maze.height() / maze.width(),
                         (LanesHeight + 3 * SlideLine) / triedRows - 3 * SlideLine - SlideGap);
            if (height > mazeHeight) {
                columns = tried;
                rows = triedRows;
                width = triedWidth;
                mazeHeight = height;
            }
        }
    }

    double pitch() const { return mazeHeight + 3 * SlideLine + SlideGap; }
    double bottom() const { return top + rows * pitch(); }
    Rect mazeBox(int index) const
    {
        const int row = index / columns;
        const Point corner{SlideGap + index % columns * (width + SlideGap),
                           top + row * pitch() + SlideLine};
        return {corner.x, corner.y, corner.x + width, corner.y + mazeHeight};
    }

    double top;
    int columns = 1;
    int rows = 1;
    double width = 0;
    double mazeHeight = 0;
};

Rect lineUnder(const Rect &box, int line)
{
    return {box.left, box.bottom + line * SlideLine, box.right,
            box.bottom + (line + 1) * SlideLine};
}

/// A painter unpacks the picture at once, so packing it would only take most of a film's time.
QByteArray pngFor(const Canvas &canvas, const QImage &image)
{
    constexpr int unpacked = 100;
    QBuffer buffer;
    if (dynamic_cast<const PainterCanvas *>(&canvas) && image.save(&buffer, "PNG", unpacked))
        return buffer.data();
    return toPng(image, 96);
}

void drawShotMaze(Figure figure, const Rect &box, double resolution, Canvas &canvas)
{
    const Rect bounds = shownBounds(figure);
    const double fitting = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    const double pixelsPerCell = crispScale(figure.grid(), fitting * resolution);
    const double scale = pixelsPerCell / resolution;
    figure.guides.lines = pixelsPerCell >= SmallestCellWithArrow;
    canvas.beginFrame(box.centre() - bounds.centre() * scale, scale);
    if (pixelsPerCell >= SmallestStrokedCell) {
        drawMaze(figure, bounds, canvas);
        drawReadings(figure, bounds, pixelsPerCell, canvas);
        drawMouse(figure, bounds, pixelsPerCell, canvas);
    } else {
        const Rect cells = figure.geometry().bounds();
        const QRect pixels =
            toQRect({0, 0, cells.right * pixelsPerCell, cells.bottom * pixelsPerCell})
                .toAlignedRect();
        canvas.drawPicture({0, 0, cells.right, cells.bottom},
                           pngFor(canvas, renderOverview(figure, pixels, pixelsPerCell)), {});
        drawEnds(figure, canvas, 2 / scale);
    }
    canvas.endFrame();
}

void drawShotLegend(const Legend &legend, const Rect &box, Canvas &canvas)
{
    TextStyle style{.size = 0.85 * SlideType, .colour = Qt::darkGray};
    const auto widthOf = [&style](const Swatch &swatch) {
        return widthOfLine(swatch.name, style) + 2 * style.size;
    };
    double width = 0;
    for (const Swatch &swatch : legend)
        width += widthOf(swatch);
    style.size *= std::min(1.0, box.width() / width);

    double left = box.centre().x - std::min(width, box.width()) / 2 + 0.4 * style.size;
    for (const Swatch &swatch : legend) {
        const Rect square =
            Rect::around({left + 0.45 * style.size, box.centre().y}).grown(0.45 * style.size);
        if (swatch.colour.isValid())
            canvas.fillRects({&square, 1}, swatch.colour);
        drawLineIn({left + 1.2 * style.size, box.top, box.right + style.size, box.bottom},
                   swatch.name, style, canvas);
        left += widthOf(swatch);
    }
}

void drawResultsTable(const QList<QStringList> &rows, double top, Canvas &canvas)
{
    const double nameWidth = 0.3 * RacePicture::Width;
    const double columnWidth =
        (RacePicture::Width - 2 * SlideGap - nameWidth) / double(rows.first().size() - 1);
    for (const QStringList &row : rows) {
        const bool isHeader = &row == &rows.first();
        Rect box{SlideGap, top, SlideGap + nameWidth, top + SlideLine};
        for (const QString &text : row) {
            drawLineIn(box, text,
                       {.size = 0.9 * SlideType,
                        .isBold = isHeader,
                        .alignment = box.left == SlideGap ? 0.0 : 1.0},
                       canvas);
            box = {box.right + 2, box.top, box.right + columnWidth, box.bottom};
        }
        top += SlideLine;
        Shape rule;
        rule.addLine({SlideGap, top}, {RacePicture::Width - SlideGap, top});
        canvas.stroke(rule, {isHeader ? Qt::gray : Qt::lightGray, 0.25, Pen::Ends::Flat});
    }
}

} // namespace

LaneShot::LaneShot(const Lane &lane)
    : name(lane.name())
    , status(lane.status())
    , legend(lane.legend())
    , maze(lane.figure().maze)
    , look(lane.figure().look)
{
    const Figure shown = lane.figure();
    if (shown.overlay)
        overlay = *shown.overlay;
    if (shown.route)
        route = *shown.route;
    if (shown.setColours)
        setColours = *shown.setColours;
}

Figure LaneShot::figure() const
{
    return {.maze = maze,
            .look = look,
            .overlay = overlay ? &*overlay : nullptr,
            .route = &route,
            .setColours = setColours.empty() ? nullptr : &setColours};
}

QSizeF RacePicture::size() const
{
    const double below = results.isEmpty()
                             ? 0
                             : double(results.size()) * SlideLine + SlideChartHeight + 2 * SlideGap;
    return {Width, std::ceil(Panes(*this).bottom() + below)};
}

void RacePicture::draw(Canvas &canvas, double pixelsPerMillimetre) const
{
    const Panes panes(*this);
    drawLineIn({SlideGap, SlideGap, Width - SlideGap, SlideGap + SlideLine}, caption,
               {.size = 1.3 * SlideType, .alignment = 0.5}, canvas);
    for (int index = 0; index < std::ssize(lanes); ++index) {
        const LaneShot &lane = lanes[index];
        const Rect box = panes.mazeBox(index);
        drawLineIn({box.left, box.top - SlideLine, box.right, box.top}, lane.name,
                   {.size = 1.15 * SlideType, .isBold = true, .alignment = 0.5}, canvas);
        drawShotMaze(lane.figure(), box, pixelsPerMillimetre, canvas);
        drawLineIn(lineUnder(box, 0), lane.status, {.size = SlideType, .alignment = 0.5}, canvas);
        drawShotLegend(lane.legend, lineUnder(box, 1), canvas);
    }
    if (results.isEmpty())
        return;
    drawResultsTable(results, panes.bottom(), canvas);
    const double bottom = size().height() - SlideGap;
    chart.draw({SlideGap, bottom - SlideChartHeight, Width - SlideGap, bottom},
               {0.85 * SlideType, 0.3}, canvas);
}

QImage RacePicture::toImage(int pixelWidth) const
{
    const double resolution = pixelWidth / Width;
    return rasterise(size(), resolution, [&](Canvas &canvas) { draw(canvas, resolution); });
}

QByteArray RacePicture::toSvg() const
{
    SvgCanvas canvas(size(), caption);
    canvas.fillPaper();
    draw(canvas, VectorResolution);
    return canvas.finish();
}

QByteArray RacePicture::toPdf() const
{
    return encodePdf({.size = size(),
                      .draw = [this](int, Canvas &canvas) { draw(canvas, VectorResolution); },
                      .title = caption});
}

} // namespace mazewright
