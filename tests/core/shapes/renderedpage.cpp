#include "renderedpage.h"

#include "analysis/difficulty.h"
#include "drawing/drawartwork.h"
#include "drawing/drawmaze.h"
#include "drawing/route.h"
#include "formats/raster.h"
#include "grid/fittedgeometry.h"
#include "qtbase/qgeometry.h"

namespace mazewright {

RenderedPage::RenderedPage(const Figure &figure, double pixelsPerCell)
    : m_figure(figure)
    , m_scale(pixelsPerCell)
    , m_bounds(figure.geometry().bounds().grown(1))
    , m_ink(inkOf([&](Canvas &canvas) { drawWalls(figure, m_bounds, canvas); }))
    , m_room(distancesTo(m_ink))
{}

QString RenderedPage::faultOf(const Figure &figure, double pencil)
{
    constexpr double scale = 28;
    Maze shut = figure.maze;
    for (const Wall opening : figure.maze.openings())
        shut.setOpen(opening, false);
    const Figure shutFigure{.maze = shut, .look = figure.look, .cellSize = figure.cellSize};
    const RenderedPage shutPage(shutFigure, scale);
    for (const QString &fault : {shutPage.faultOfWhite(pencil), shutPage.faultOfLoops(),
                                 RenderedPage(figure, scale).faultOfAnswer(pencil)}) {
        if (!fault.isEmpty())
            return fault;
    }
    return {};
}

double RenderedPage::inkShare(const Rect &box) const
{
    int all = 0;
    int inked = 0;
    for (int y = int(box.top * m_scale); y < box.bottom * m_scale; ++y) {
        for (int x = int(box.left * m_scale); x < box.right * m_scale; ++x, ++all)
            inked += int(isInk({x / m_scale, y / m_scale}));
    }
    return double(inked) / std::max(1, all);
}

Bitmap RenderedPage::inkOf(const std::function<void(Canvas &)> &draw) const
{
    const QImage image = rasterise(toQRect(m_bounds).size(), m_scale, [&](Canvas &canvas) {
        canvas.beginFrame(m_bounds.topLeft() * -1, 1);
        draw(canvas);
        canvas.endFrame();
    });
    Bitmap ink{image.width(), image.height(), {}};
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width()))
            ink.values.push_back(qGray(pixel) < 160 ? 1 : 0);
    }
    return ink;
}

int RenderedPage::pixelAt(Point point) const
{
    return int((point.y - m_bounds.top) * m_scale) * m_ink.width
           + int((point.x - m_bounds.left) * m_scale);
}

Point RenderedPage::pointAt(int pixel) const
{
    const int row = pixel / m_ink.width;
    return m_bounds.topLeft() + Point{pixel % m_ink.width + 0.5, row + 0.5} * (1 / m_scale);
}

QString RenderedPage::placeOf(const char *fault, int pixel) const
{
    return QString("%1 at %2,%3")
        .arg(fault)
        .arg(pointAt(pixel).x, 0, 'f', 1)
        .arg(pointAt(pixel).y, 0, 'f', 1);
}

Blobs RenderedPage::reachOf(double pencil) const
{
    return Blobs(m_room.mapped([&](int pixel) { return m_room[pixel] > pencil / 2 * m_scale; }));
}

QString RenderedPage::faultOfWhite(double pencil) const
{
    const Geometry &geometry = m_figure.geometry();
    const Blobs reach = reachOf(pencil);
    const int inside = reach.numbers[pixelAt(geometry.centre(0))];
    if (inside == reach.numbers[0])
        return "the border leaks";
    for (CellId cell = 0; cell < m_figure.grid().cellCount(); ++cell) {
        if (const int pixel = pixelAt(geometry.centre(cell));
            inside == 0 || reach.numbers[pixel] != inside)
            return placeOf("a cell is out of reach", pixel);
    }
    // Any white that looks like a passage must be one, unless a drawing's own lines pinch it off,
    // as they do the white of an eye.
    const FittedGeometry *fitted = m_figure.grid().fitted();
    Bitmap isPinchedOff = m_ink.mapped([](int) { return false; });
    if (fitted && fitted->fitting().artwork.isDrawing()) {
        const Plane<float> room = distancesTo(
            inkOf([&](Canvas &canvas) { drawArtwork(m_figure, m_bounds, Qt::black, canvas); }));
        const Blobs regions(
            room.mapped([&](int pixel) { return room[pixel] > Fitting::WayClearance * m_scale; }));
        isPinchedOff = room.mapped([&, own = regions.numbers[pixelAt(geometry.centre(0))]](
                                       int pixel) { return regions.numbers[pixel] != own; });
    }
    for (int pixel = 0; pixel < m_room.size(); ++pixel) {
        if (m_room[pixel] > 0.22 * m_scale && reach.numbers[pixel] != inside
            && reach.numbers[pixel] != reach.numbers[0] && !isPinchedOff[pixel]
            && geometry.cellAt(pointAt(pixel)) != NoCell)
            return placeOf("white is out of reach", pixel);
    }
    return {};
}

// A loop would go round an island of ink.
QString RenderedPage::faultOfLoops() const
{
    const Blobs white = reachOf(0.08);
    const int inside = white.numbers[pixelAt(m_figure.geometry().centre(0))];
    const Blobs rest(m_ink.mapped([&](int pixel) { return white.numbers[pixel] != inside; }));
    const auto island = std::ranges::find(rest.numbers.values, 2);
    return island == rest.numbers.values.end()
               ? QString()
               : placeOf("a loop is open", int(island - rest.numbers.values.begin()));
}

QString RenderedPage::faultOfAnswer(double pencil) const
{
    const Maze &maze = m_figure.maze;
    const Route route(m_figure.geometry(), solutionOf(maze));
    if (route.cells().size() < 2)
        return "there is no answer";
    const Blobs reach = reachOf(pencil);
    if (!maze.openings().empty()
        && reach.numbers[pixelAt(m_figure.geometry().centre(0))] != reach.numbers[0])
        return "there is no way in";
    Figure solved = m_figure;
    solved.route = &route;
    const Bitmap answer = inkOf([&](Canvas &canvas) { drawRoute(solved, m_bounds, canvas); });
    const Blobs pieces(answer);
    if (pieces.sizes.size() != 2)
        return "the answer is not one line";
    for (int pixel = 0; pixel < answer.size(); ++pixel) {
        if (answer[pixel] && m_ink[pixel])
            return placeOf("the answer touches ink", pixel);
    }
    return {};
}

} // namespace mazewright
