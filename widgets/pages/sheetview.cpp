#include "pages/sheetview.h"

#include "drawing/paintercanvas.h"
#include "print/pagesize.h"
#include "qtbase/qgeometry.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace mazewright {

namespace {

/// In pixels. It leaves room for the handles of an item that fills the page.
constexpr int DeskMargin = 28;
constexpr double SheetZoomStep = 1.4;

} // namespace

SheetView::SheetView(PageSource &source, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_source(source)
{
    setFrameShape(NoFrame);
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(30);
    connect(&source, &PageSource::changed, this, &SheetView::arrange);
    arrange();
}

double SheetView::zoom() const
{
    return m_scale * MillimetresPerInch / logicalDpiX();
}

void SheetView::zoomIn()
{
    const std::optional<PageItem> item = m_source.selectedItem();
    setScale(m_scale * SheetZoomStep,
             item ? pixelOf(item->box.centre()) : viewport()->rect().center());
}

void SheetView::zoomOut()
{
    setScale(m_scale / SheetZoomStep, viewport()->rect().center());
}

void SheetView::resetZoom()
{
    setScale(logicalDpiX() / MillimetresPerInch, viewport()->rect().center());
}

void SheetView::fitToWindow()
{
    m_fits = true;
    arrange();
}

QPointF SheetView::pixelOf(Point point) const
{
    const QSizeF spare = QSizeF(viewport()->size()) - m_pageSize * m_scale;
    const QPoint corner(
        std::max(DeskMargin, int(spare.width() / 2)) - horizontalScrollBar()->value(),
        std::max(DeskMargin, int(spare.height() / 2)) - verticalScrollBar()->value());
    return corner + toQPoint(point) * m_scale;
}

Point SheetView::pointAt(QPointF pixel) const
{
    return toPoint((pixel - pixelOf({})) / m_scale);
}

void SheetView::setDraft(std::optional<Page> draft)
{
    m_draft = std::move(draft);
    m_isStale = true;
    viewport()->update();
}

double SheetView::fittingScale() const
{
    const QSize room = maximumViewportSize()
                           .shrunkBy({DeskMargin, DeskMargin, DeskMargin, DeskMargin})
                           .expandedTo({20, 20});
    return std::min(room.width() / m_pageSize.width(), room.height() / m_pageSize.height());
}

void SheetView::setScale(double scale, QPointF anchor)
{
    const Point held = pointAt(anchor);
    m_fits = false;
    m_scale = std::clamp(scale, fittingScale() / 2, 24 * fittingScale());
    arrange();
    const QPoint drift = (pixelOf(held) - anchor).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void SheetView::arrange()
{
    m_pageSize = m_source.page().size;
    if (m_fits)
        m_scale = fittingScale();
    const QSize whole = (m_pageSize * m_scale).toSize() + 2 * QSize(DeskMargin, DeskMargin);
    const QSize hidden = m_fits ? QSize(0, 0) : (whole - viewport()->size()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, hidden.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, hidden.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    m_isStale = true;
    viewport()->update();
    emit zoomChanged();
}

// A drawing under way is left to finish, or a steady drag would never see one.
void SheetView::drawInBackground()
{
    if (!m_isStale || m_job.isRunning())
        return;
    m_isStale = false;
    const Page page = shown();
    const QRect pixels = QRectF(pixelOf({}), m_pageSize * m_scale).toRect() & viewport()->rect();
    const Rect part =
        Rect::around(pointAt(pixels.topLeft())).including(pointAt(QRectF(pixels).bottomRight()));
    const auto draw = [paint = m_source.painter(), page, part,
                       scale = m_scale * devicePixelRatioF()](Progress &) {
        QImage picture((toQRect(part).size() * scale).toSize().expandedTo({1, 1}),
                       QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.scale(scale, scale);
        painter.translate(-part.left, -part.top);
        {
            PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
            paint(page, part, canvas);
        }
        painter.end();
        return picture;
    };
    m_job.start(draw, [this, part](QImage picture) {
        m_picture = std::move(picture);
        m_pictured = part;
        viewport()->update();
    });
}

void SheetView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QRect paper = QRectF(pixelOf({}), m_pageSize * m_scale).toRect();
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Midlight));
    painter.fillRect(paper.translated(1, 2), palette().color(QPalette::Mid));
    painter.fillRect(paper, Qt::white);
    painter.setClipRect(paper);
    painter.drawImage(
        QRectF(pixelOf(m_pictured.topLeft()), pixelOf(m_pictured.bottomRight())).toRect(),
        m_picture);
    drawInBackground();
}

void SheetView::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void SheetView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        setScale(m_scale * std::pow(SheetZoomStep, event->angleDelta().y() / 240.0),
                 event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void SheetView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_isStale = true;
    viewport()->update();
}

} // namespace mazewright
