#include "canvas/coordinateoverlay.h"

#include "drawing/coordinates.h"
#include "qtbase/qgeometry.h"

#include <QGraphicsView>
#include <QPainter>

namespace mazewright {
namespace {

/// Around a number, in logical pixels.
constexpr int NumberPadding = 3;

QFont smallerFont(QFont font)
{
    font.setPixelSize(std::max(9, QFontInfo(font).pixelSize() * 5 / 6));
    return font;
}

int paddedWidth(const QFontMetrics &metrics, int number)
{
    return metrics.horizontalAdvance(QString::number(number)) + 2 * NumberPadding;
}

void paintRulers(QPainter &painter, const Grid &grid, const QRectF &paper,
                 const QGraphicsView &view)
{
    const QTransform toView = view.viewportTransform();
    const QSize thickness = rulerThickness(grid, view.font());
    const QRect inner =
        toView.mapRect(paper).toRect()
        & view.viewport()->rect().adjusted(thickness.width(), thickness.height(), 0, 0);
    if (inner.isEmpty())
        return;
    const QRect outer = inner.adjusted(-thickness.width(), -thickness.height(), 0, 0);
    for (const QRect &strip : QRegion(outer) - inner)
        painter.fillRect(strip, view.palette().window());

    const Rect shown = toRect(toView.inverted().mapRect(QRectF(inner)));
    const int width =
        std::max(paddedWidth(painter.fontMetrics(), grid.columns() - 1), thickness.height());
    const double spacing = width / toView.m11();
    painter.setPen(view.palette().color(QPalette::WindowText));
    for (const auto [number, x] : rulerMarks(grid.columns(), shown.left, shown.right, spacing)) {
        const double left = toView.map(QPointF(x, 0)).x() - width / 2.0;
        painter.drawText(QRectF(left, outer.top(), width, thickness.height()), Qt::AlignCenter,
                         QString::number(number));
    }
    for (const auto [number, y] : rulerMarks(grid.rows(), shown.top, shown.bottom, spacing)) {
        const double top = toView.map(QPointF(0, y)).y() - thickness.height() / 2.0;
        painter.drawText(
            QRectF(outer.left(), top, thickness.width() - NumberPadding, thickness.height()),
            Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
    }
}

void paintCellLabels(QPainter &painter, const Maze &maze, const QTransform &toView,
                     const QRectF &exposed)
{
    const Grid &grid = maze.grid();
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(widestCellLabel(grid)) / toView.m11();
    const double crowding = width / roomForCellLabel(grid);
    // Labels that are wider than their cells hide walls, so they are kept well apart.
    const int stride = crowding <= 1 ? 1 : roundStride(2 * crowding);
    painter.setPen(QColor(0x50, 0x58, 0x66));
    painter.setBackground(QColor(255, 255, 255, 215));
    painter.setBackgroundMode(Qt::OpaqueMode);
    for (const CellId cell : labelledCells(grid, toRect(exposed).grown(width), stride)) {
        // It would cover the marker.
        if (maze.ends().contains(cell))
            continue;
        const QString label = cellLabel(grid, cell);
        const QPointF offset(-metrics.horizontalAdvance(label) / 2, metrics.capHeight() / 2);
        painter.drawText(toView.map(toQPoint(grid.geometry().centre(cell))) + offset, label);
    }
}

} // namespace

QSize rulerThickness(const Grid &grid, const QFont &viewFont)
{
    if (!hasRulers(grid))
        return {0, 0};
    const QFontMetrics metrics(smallerFont(viewFont));
    return {paddedWidth(metrics, grid.rows() - 1), metrics.height() + NumberPadding};
}

void paintCoordinates(QPainter &painter, const Maze &maze, const QRectF &paper,
                      const QGraphicsView &view, const QRectF &exposed)
{
    painter.save();
    painter.setWorldMatrixEnabled(false);
    painter.setFont(smallerFont(view.font()));
    if (hasRulers(maze.grid()))
        paintRulers(painter, maze.grid(), paper, view);
    else
        paintCellLabels(painter, maze, view.viewportTransform(), exposed);
    painter.restore();
}

} // namespace mazewright
