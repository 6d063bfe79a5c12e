#pragma once

#include "playback/mazesource.h"

#include <QGraphicsItem>

namespace mazewright {

/// One cell's floor and marks. Its walls are drawn by a layer above all cells.
class CellItem final : public QGraphicsItem
{
public:
    enum { Type = UserType + 1 };

    explicit CellItem(const MazeSource &source);

    CellId cell() const { return m_cell; }
    /// Items are pooled, and stand for another cell after a pan.
    void bind(CellId cell);

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    const MazeSource &m_source;
    CellId m_cell = NoCell;
    QRectF m_bounds;
};

} // namespace mazewright
