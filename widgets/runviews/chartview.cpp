#include "runviews/chartview.h"

#include "drawing/paintercanvas.h"
#include "qtbase/qgeometry.h"

#include <QPainter>

namespace mazewright {

ChartView::ChartView(std::function<Chart()> chart, QWidget *parent)
    : QWidget(parent)
    , m_chart(std::move(chart))
{
    setAccessibleName(tr("Chart"));
}

void ChartView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
    m_chart().draw(toRect(rect()),
                   {double(fontInfo().pixelSize()), 1 / devicePixelRatioF(),
                    palette().color(QPalette::PlaceholderText),
                    palette().color(QPalette::Midlight)},
                   canvas);
}

} // namespace mazewright
