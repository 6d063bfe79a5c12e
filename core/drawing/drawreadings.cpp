#include "drawing/drawreadings.h"

#include "drawing/coordinates.h"
#include "drawing/theme.h"

#include <QLocale>

#include <cmath>
#include <set>

namespace mazewright {

namespace {

double roomForReadings(const Figure &figure)
{
    if (!figure.grid().isLattice())
        return 0.95 * roomForCellLabel(figure.grid());
    return figure.hasCorridors() ? 0.72 : 1;
}

constexpr double SmallestTypePixels = 8;
constexpr QRgb ReadingInk = 0xff1c2430;

QString roundedTo(double value, double parts)
{
    return value < 0 ? QString()
                     : QLocale()
                           .toString(std::round(value * parts) / parts, 'g', 9)
                           .remove(QLocale().groupSeparator());
}

class CellNotes
{
public:
    CellNotes(const Figure &figure, double pixelsPerCell, Canvas &canvas)
        : m_figure(figure)
        , m_canvas(canvas)
        , m_pixelsPerCell(pixelsPerCell)
        , m_room(roomForReadings(figure))
    {}

    /// An arrow would be lost under the route.
    void draw(CellId cell, bool isOnRoute)
    {
        const Reading reading = m_figure.overlay->readings[cell];
        if (reading.distance < 0 || m_figure.showsBlock(cell))
            return;
        m_centre = m_figure.geometry().centre(cell);
        m_ink = m_figure.overlay->current == cell ? qRgb(255, 255, 255) : ReadingInk;

        // The markers of the ends fill their cells.
        if (m_figure.maze.ends().contains(cell))
            return;
        const bool hasKey = reading.estimate >= 0 && reading.key >= 0;
        const bool hasThree = hasKey && 0.24 * m_room * m_pixelsPerCell >= SmallestTypePixels;
        const double size = (hasThree ? 0.24 : 0.32) * m_room;
        const bool hasNumbers = size * m_pixelsPerCell >= SmallestTypePixels;
        if (reading.parent != NoCell && !isOnRoute) {
            // Mud and water have their symbols in the middle.
            const bool isAtEdge = m_figure.maze.cost(cell) != PlainCost;
            drawArrow(reading.parent, hasNumbers || isAtEdge ? 0.12 : 0.22, isAtEdge ? 3.2 : 0);
        }
        if (hasNumbers)
            drawNumber({-0.41, -0.16}, hasKey ? reading.key : reading.distance,
                       {.size = size, .isBold = true}, 0.8);
        if (hasThree) {
            drawNumber({-0.39, 0.39}, reading.distance, {.size = size}, 0.36);
            drawNumber({0.39, 0.39}, reading.estimate, {.size = size, .alignment = 1}, 0.36);
        }
    }

private:
    /// It stands so many times its reach from the centre.
    void drawArrow(CellId parent, double reach, double shift) const
    {
        const Point along =
            normalised(m_figure.geometry().centre(parent) - m_centre) * (reach * m_room);
        const Point across = Point{-along.y, along.x} * 0.6;
        const Point tip = m_centre + along * (1 + shift);
        Shape arrow;
        arrow.addLine(tip - along * 2, tip);
        arrow.addLine(Polyline{tip - along * 0.7 + across, tip, tip - along * 0.7 - across});
        m_canvas.stroke(
            arrow, {theme::blend(m_ink, 0xff808890, 110), std::max(0.035, 1 / m_pixelsPerCell)});
    }

    /// The place and the width are in shares of the room.
    void drawNumber(Point place, double value, TextStyle style, double width) const
    {
        constexpr double digitWidth = 0.62;
        const QString text = roundedTo(value, 10);
        style.size = std::min(style.size, width * m_room / (digitWidth * double(text.size())));
        style.colour = m_ink;
        m_canvas.drawTextLine(m_centre + place * m_room, text, style);
    }

    const Figure &m_figure;
    Canvas &m_canvas;
    double m_pixelsPerCell;
    /// The side of a square that fits into a cell.
    double m_room;
    Point m_centre;
    QRgb m_ink = ReadingInk;
};

} // namespace

QString formatReading(double value)
{
    return roundedTo(value, 100);
}

void drawReadings(const Figure &figure, const Rect &region, double pixelsPerCell, Canvas &canvas)
{
    if (pixelsPerCell < SmallestCellWithArrow || !figure.overlay
        || figure.overlay->readings.empty())
        return;
    CellNotes notes(figure, pixelsPerCell, canvas);
    std::set<CellId> onRoute;
    for (const auto [first, end] :
         figure.route ? figure.route->piecesIn(region.grown(2)) : std::vector<Route::Piece>())
        onRoute.insert(figure.route->cells().begin() + std::ptrdiff_t(first),
                       figure.route->cells().begin() + std::ptrdiff_t(end));
    for (const CellId cell : figure.geometry().cellsIn(region))
        notes.draw(cell, onRoute.contains(cell));
}

} // namespace mazewright
