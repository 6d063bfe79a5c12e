#include "canvas/mazeimage.h"

#include "drawing/drawmaze.h"
#include "drawing/drawpaths.h"
#include "drawing/overview.h"
#include "drawing/paintercanvas.h"

#include <QElapsedTimer>
#include <QPainter>

namespace mazewright {

int RenderPace::pixelsBefore(const QDeadlineTimer &deadline) const
{
    // The next band may be far denser than the last, so none is planned to take long.
    const auto nanoseconds = std::clamp(double(deadline.remainingTimeNSecs()), 3e5, 15e5);
    return int(std::min(nanoseconds / m_nanosecondsPerPixel, 1e6));
}

void RenderPace::record(int pixels, qint64 nanoseconds)
{
    m_nanosecondsPerPixel = std::max(double(nanoseconds) / pixels, m_nanosecondsPerPixel / 4);
}

void MazeImage::moveTo(const QRect &pixels, double pixelsPerCell,
                       const std::vector<MazeImage> &earlier)
{
    if (m_image.size() != pixels.size() || !m_image.isDetached())
        m_image = QImage(pixels.size(), QImage::Format_RGB32);
    m_pixels = pixels;
    m_scale = pixelsPerCell;
    m_sweep = {};
    m_waiting = pixels;
    approximateFrom(earlier);
}

void MazeImage::approximateFrom(const std::vector<MazeImage> &others)
{
    if (others.empty() || !(others.front().area() | others.back().area()).contains(area()))
        m_image.fill(Qt::white);
    QPainter painter(&m_image);
    painter.translate(-m_pixels.topLeft());
    painter.scale(m_scale, m_scale);
    for (const MazeImage &other : others) {
        if (other.area().intersects(area()))
            painter.drawImage(other.area(), other.m_image);
    }
}

QRectF MazeImage::areaOf(const QRect &pixels) const
{
    return {QPointF(pixels.topLeft()) / m_scale, QSizeF(pixels.size()) / m_scale};
}

bool MazeImage::invalidate(const QRectF &area)
{
    const QRectF scaled(area.topLeft() * m_scale, area.size() * m_scale);
    const QRect pixels = scaled.toAlignedRect().adjusted(-2, -2, 2, 2) & m_pixels;
    if (pixels.isEmpty() || m_waiting.contains(pixels))
        return false;
    m_waiting |= pixels;
    return true;
}

// The stale part is swept from the top down, in bands that the pace says will fit the time left.
// If changes joined the sweep, a busy run would keep sending it back to the top, so they wait for
// the next one. Each band takes a row at least, and so every sweep ends.
void MazeImage::refresh(const Figure &figure, const QDeadlineTimer &deadline, RenderPace &pace)
{
    while (isStale()) {
        if (m_sweep.isEmpty())
            m_sweep = std::exchange(m_waiting, {});
        const int rows =
            std::clamp(pace.pixelsBefore(deadline) / m_sweep.width(), 1, m_sweep.height());
        const QRect band(m_sweep.topLeft(), QSize(m_sweep.width(), rows));
        m_sweep = rows < m_sweep.height() ? m_sweep.adjusted(0, rows, 0, 0) : QRect();

        QElapsedTimer clock;
        clock.start();
        render(figure, band);
        pace.record(band.width() * rows, clock.nsecsElapsed());
        if (deadline.hasExpired())
            break;
    }
}

void MazeImage::render(const Figure &figure, const QRect &band)
{
    QPainter painter(&m_image);
    painter.translate(-m_pixels.topLeft());
    if (m_scale < SmallestStrokedCell) {
        painter.drawImage(band.topLeft(), renderOverview(figure, band, m_scale));
        return;
    }
    painter.setClipRect(band);
    painter.fillRect(band, Qt::white);
    painter.scale(m_scale, m_scale);
    const Rect region = toRect(areaOf(band));
    PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
    drawCells(figure, region, canvas);
    drawCellLines(figure, region, canvas);
    drawDressedWalls(figure, region, canvas);
    drawBlockLines(figure, region, canvas);
    drawRoute(withBoldRoute(figure, m_scale), region, canvas);
}

} // namespace mazewright
