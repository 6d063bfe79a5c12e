#include "canvas/layeritem.h"

#include <QStyleOptionGraphicsItem>

namespace mazewright {

LayerItem::LayerItem(qreal z, Draw draw)
    : m_draw(std::move(draw))
{
    setZValue(z);
    setFlag(ItemUsesExtendedStyleOption);
}

void LayerItem::setBounds(const QRectF &bounds)
{
    prepareGeometryChange();
    m_bounds = bounds;
}

void LayerItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option,
                      QWidget * /*widget*/)
{
    PainterCanvas canvas(*painter, PainterCanvas::Medium::Pixels);
    m_draw(toRect(option->exposedRect), canvas);
}

} // namespace mazewright
