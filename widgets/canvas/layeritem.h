#pragma once

#include "drawing/paintercanvas.h"

#include <QGraphicsItem>

#include <functional>

namespace mazewright {

/// Something that spans the whole maze, such as its walls. It draws only the part that is exposed.
class LayerItem final : public QGraphicsItem
{
public:
    using Draw = std::function<void(const Rect &exposed, PainterCanvas &)>;

    LayerItem(qreal z, Draw draw);

    void setBounds(const QRectF &bounds);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Draw m_draw;
    QRectF m_bounds;
};

} // namespace mazewright
