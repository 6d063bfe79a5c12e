#include "chunkitem.h"

#include "drawmaze.h"
#include "overview.h"
#include "paintercanvas.h"

#include <QPainter>

namespace mazewright {

ChunkItem::ChunkItem(const MazeSource &source)
    : m_source(source)
    , m_image(Size, Size, QImage::Format_RGB32)
{}

void ChunkItem::bind(Place place, double pixelsPerCell)
{
    prepareGeometryChange();
    m_scale = pixelsPerCell;
    m_pixels = QRect(place.first * Size, place.second * Size, Size, Size);
    m_stale = m_pixels;
}

void ChunkItem::invalidate(const QRectF &area)
{
    const QRectF scaled(area.topLeft() * m_scale, area.size() * m_scale);
    const QRect pixels = scaled.toAlignedRect().adjusted(-2, -2, 2, 2) & m_pixels;
    if (pixels.isEmpty() || m_stale.contains(pixels))
        return;
    m_stale |= pixels;
    update(QRectF(QPointF(m_stale.topLeft()) / m_scale, QSizeF(m_stale.size()) / m_scale));
}

QRectF ChunkItem::boundingRect() const
{
    return {QPointF(m_pixels.topLeft()) / m_scale, QSizeF(m_pixels.size()) / m_scale};
}

void ChunkItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    if (!m_stale.isEmpty())
        render(std::exchange(m_stale, {}));
    PainterCanvas canvas(*painter, PainterCanvas::Medium::Pixels);
    canvas.drawPixels(m_pixels.topLeft(), m_image, toRect(parentItem()->boundingRect()));
}

void ChunkItem::render(const QRect &pixels)
{
    const Figure figure = m_source.figure();
    QPainter painter(&m_image);
    painter.translate(-m_pixels.topLeft());
    if (m_scale < SmallestStrokedCell) {
        painter.drawImage(pixels.topLeft(), renderOverview(figure, pixels, m_scale));
        return;
    }
    painter.setClipRect(pixels);
    painter.fillRect(pixels, Qt::white);
    painter.scale(m_scale, m_scale);
    const Rect region =
        toRect({QPointF(pixels.topLeft()) / m_scale, QSizeF(pixels.size()) / m_scale});
    PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
    drawCells(figure, region, canvas);
    drawWalls(figure, region, canvas);
    drawRoute(withBoldRoute(figure, m_scale), region, canvas);
}

} // namespace mazewright
