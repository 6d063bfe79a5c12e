#include "canvas/cellitem.h"

#include "drawing/drawmaze.h"
#include "drawing/paintercanvas.h"
#include "drawing/theme.h"

namespace mazewright {

CellItem::CellItem(const MazeSource &source)
    : m_source(source)
{}

void CellItem::bind(CellId cell)
{
    prepareGeometryChange();
    m_cell = cell;
    m_bounds = toQRect(m_source.figure().geometry().cellBounds(cell));
}

void CellItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                     QWidget * /*widget*/)
{
    // Most cells are bare paper, and setting up a canvas costs more than the test.
    const Figure figure = m_source.figure();
    if (theme::cellColour(figure, m_cell, figure.look.floorColour.rgb()) == qRgb(255, 255, 255)
        && !figure.grid().isCrossing(m_cell))
        return;
    PainterCanvas canvas(*painter, PainterCanvas::Medium::Pixels);
    drawCell(figure, m_cell, canvas);
}

} // namespace mazewright
