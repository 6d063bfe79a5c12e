#include "canvas/chunkitem.h"

#include "drawing/paintercanvas.h"

namespace mazewright {

void ChunkItem::bind(Place place, double pixelsPerCell, const std::vector<MazeImage> &earlier)
{
    prepareGeometryChange();
    std::swap(m_picture, m_previous);
    m_picture.moveTo({place.first * Size, place.second * Size, Size, Size}, pixelsPerCell, earlier);
}

void ChunkItem::invalidate(const QRectF &area)
{
    if (m_picture.invalidate(area))
        update(m_picture.staleArea());
}

void ChunkItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    PainterCanvas canvas(*painter, PainterCanvas::Medium::Pixels);
    canvas.drawPixels(m_picture.pixels().topLeft(), m_picture.image(),
                      toRect(parentItem()->boundingRect()));
}

} // namespace mazewright
