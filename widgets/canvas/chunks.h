#pragma once

#include "canvas/chunkitem.h"
#include "canvas/itempool.h"

namespace mazewright {

/// The chunk items that cover a view, and the order in which they are rendered. Areas are in the
/// grid's units.
class Chunks
{
public:
    explicit Chunks(QGraphicsItem *parent);

    /// At a new scale the old pictures are stretched, until the new ones are rendered.
    void cover(const QRectF &area, double pixelsPerCell);
    void clear() { m_items.clear(); }
    bool isEmpty() const { return m_items.shown().empty(); }

    void invalidate(const QRectF &area);
    void invalidateAll();
    /// The bounds of what has yet to be rendered in the covered area.
    QRectF staleArea() const;
    /// Goes on from the chunk where it last ran out of time, so that each gets its turn however
    /// fast the others change.
    void refresh(const Figure &figure, const QDeadlineTimer &deadline);

private:
    /// The columns and rows of the chunks that an area touches.
    QRect placesIn(const QRectF &area) const;

    ItemPool<ChunkItem::Place, ChunkItem> m_items;
    QRectF m_covered;
    double m_scale = 0;
    bool m_hasJustZoomed = false;
    RenderPace m_pace;
    ChunkItem::Place m_turn;
};

} // namespace mazewright
