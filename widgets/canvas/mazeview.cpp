#include "canvas/mazeview.h"

#include "canvas/coordinateoverlay.h"
#include "drawing/overview.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mazewright {
namespace {

// In logical pixels.
constexpr double StandardCell = 24;
constexpr double LargestCell = 240;
constexpr double LargestFittedCell = 96;
constexpr int FitMargin = 8;
/// How much of the maze stays in view however far it is panned.
constexpr int LeastInView = 60;

constexpr double ZoomStep = 1.25;
/// For rendering chunks. The views of a window share it by their areas.
constexpr std::chrono::nanoseconds RenderTimePerFrame = std::chrono::milliseconds(7);

} // namespace

MazeView::MazeView(const MazeSource &source, QWidget *parent)
    : QGraphicsView(parent)
    , m_scene(new MazeScene(source, this))
{
    setScene(m_scene);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setOptimizationFlag(DontSavePainterState);
    setTransformationAnchor(NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    setAccessibleName(tr("Maze"));
    viewport()->setMouseTracking(true);
    connect(m_scene, &MazeScene::paperChanged, this, [this] { setFraming({}); });
    applyFraming({});
}

double MazeView::zoom() const
{
    return m_scale / (StandardCell * m_pixelRatio);
}

QRectF MazeView::visibleArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

MazeView::Framing MazeView::framing() const
{
    return {m_fits, m_wantedScale, toScene(QRectF(viewport()->rect()).center())};
}

void MazeView::setFraming(const Framing &framing)
{
    m_fits = framing.fits;
    m_wantedScale = framing.scale;
    applyFraming(framing.centre);
}

void MazeView::setShowsScrollBars(bool areShown)
{
    m_showsScrollBars = areShown;
    setFraming(framing());
}

void MazeView::setGuides(Guides guides)
{
    if (std::exchange(m_guides, guides) == guides)
        return;
    m_scene->setShowsCellLines(guides.lines);
    if (m_fits)
        applyFraming({});
    viewport()->update();
}

void MazeView::jumpTo(const Rect &area)
{
    const Rect box = area.grown(0.2);
    const double fitting = 0.8 * std::min(width() / box.width(), height() / box.height());
    const double wanted = std::min(fitting, StandardCell / 2) * m_pixelRatio;
    if (!m_fits || m_scale < wanted) {
        setFraming({false, std::clamp(m_wantedScale, wanted, fitting * m_pixelRatio),
                    toQPoint(box.centre())});
        emit framingChanged();
    }
    m_scene->setPreview({.line = {box.topLeft(),
                                  {box.right, box.top},
                                  box.bottomRight(),
                                  {box.left, box.bottom},
                                  box.topLeft()}});
}

void MazeView::reveal(Point point)
{
    if (!m_fits)
        ensureVisible(toQRect(Rect::around(point)), LeastInView, LeastInView);
}

void MazeView::zoomIn()
{
    zoomOneStep(ZoomStep, QRectF(viewport()->rect()).center());
}

void MazeView::zoomOut()
{
    zoomOneStep(1 / ZoomStep, QRectF(viewport()->rect()).center());
}

void MazeView::resetZoom()
{
    zoomBy(StandardCell * m_pixelRatio / m_wantedScale, QRectF(viewport()->rect()).center());
}

void MazeView::fitToWindow()
{
    setFraming({});
    emit framingChanged();
}

QPointF MazeView::toScene(QPointF position) const
{
    return viewportTransform().inverted().map(position);
}

QSize MazeView::roomForRulers() const
{
    return m_guides.coordinates ? rulerThickness(m_scene->grid(), font()) : QSize(0, 0);
}

double MazeView::fittingScale() const
{
    const QRectF paper = m_scene->paper();
    const QSize room = size() - roomForRulers() - 2 * QSize(FitMargin, FitMargin);
    const double across = std::max(1, room.width()) / paper.width();
    const double down = std::max(1, room.height()) / paper.height();
    return std::min({across, down, LargestFittedCell}) * m_pixelRatio;
}

void MazeView::zoomBy(double factor, QPointF anchor)
{
    const QPointF held = toScene(anchor);
    const double least = std::min(fittingScale() / 2, StandardCell * m_pixelRatio);
    const double scale = std::clamp(m_wantedScale * factor, least, LargestCell * m_pixelRatio);
    setFraming({false, scale, held});
    // Scroll bars may have come, so the place of the anchor is worked out afresh.
    const QPointF drift = viewportTransform().map(held) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(drift.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(drift.y()));
    emit framingChanged();
}

// Small cells are a whole number of pixels wide, so a step may have to be larger to have an effect.
void MazeView::zoomOneStep(double factor, QPointF anchor)
{
    double scale = m_scale * factor;
    while (crispScale(m_scene->grid(), scale) == m_scale)
        scale *= factor;
    zoomBy(scale / m_wantedScale, anchor);
}

// Every zoom, fit and resize ends here. Setting the scroll bars' policy, the transform and the
// scene's rectangle makes QGraphicsView resize and scroll, which would be taken for the user's
// panning and come back here. m_isFraming marks them as ours, and the scene is told once, at the
// end.
void MazeView::applyFraming(QPointF centre)
{
    const QScopedValueRollback framing(m_isFraming, true);
    const auto policy =
        m_showsScrollBars && !m_fits ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    setHorizontalScrollBarPolicy(policy);
    setVerticalScrollBarPolicy(policy);

    m_pixelRatio = devicePixelRatioF();
    const QRectF paper = m_scene->paper();
    if (m_fits) {
        m_wantedScale = fittingScale();
        const QSizeF rulers = QSizeF(roomForRulers()) * m_pixelRatio / m_wantedScale;
        centre = paper.adjusted(-rulers.width(), -rulers.height(), 0, 0).center();
    }
    m_scale = crispScale(m_scene->grid(), m_wantedScale);
    const double logicalScale = m_scale / m_pixelRatio;
    setTransform(QTransform::fromScale(logicalScale, logicalScale));

    const double across = std::max(0, viewport()->width() - LeastInView) / logicalScale;
    const double down = std::max(0, viewport()->height() - LeastInView) / logicalScale;
    setSceneRect(paper.adjusted(-across, -down, across, down));
    centerOn(centre);
    reportViewport();
    emit zoomChanged();
}

void MazeView::reportViewport()
{
    m_scene->setViewport(visibleArea(), m_scale);
}

bool MazeView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Enter)
        QCoreApplication::instance()->installEventFilter(this);
    if (event->type() == QEvent::Leave) {
        QCoreApplication::instance()->removeEventFilter(this);
        emit pointerLeft();
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

// While the pointer is over the maze, Space pans. It must not press a button that happens to have
// the focus, though it still goes into a title that is being typed.
bool MazeView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && watched == QApplication::focusWidget()
        && watched != this && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space
        && isActiveWindow() && !QApplication::activePopupWidget()) {
        const auto *field = qobject_cast<QLineEdit *>(watched);
        if (!field || field->validator()) {
            setFocus();
            setSpaceHeld(true);
            return true;
        }
    }
    return QGraphicsView::eventFilter(watched, event);
}

void MazeView::resizeEvent(QResizeEvent *event)
{
    const QPointF centre = toScene(QRectF(QPointF(), event->oldSize()).center());
    const bool wasFraming = std::exchange(m_isFraming, true);
    QGraphicsView::resizeEvent(event);
    m_isFraming = wasFraming;
    if (!wasFraming)
        applyFraming(centre);
}

void MazeView::paintEvent(QPaintEvent *event)
{
    // Qt 6.4 has no event for a window that moves to a screen of another density.
    if (devicePixelRatioF() != m_pixelRatio) {
        m_wantedScale *= devicePixelRatioF() / m_pixelRatio;
        applyFraming(framing().centre);
    }
    m_scene->prepareFrame(QDeadlineTimer(RenderTimePerFrame * (width() * height())
                                             / (window()->width() * window()->height()),
                                         Qt::PreciseTimer));
    QGraphicsView::paintEvent(event);
}

// Only around the paper: each pass over a large view takes a tenth of a frame.
void MazeView::drawBackground(QPainter *painter, const QRectF & /*exposed*/)
{
    const QRect paper = viewportTransform().mapRect(m_scene->paper()).toRect();
    painter->save();
    painter->setWorldMatrixEnabled(false);
    for (const QRect &strip : QRegion(viewport()->rect()) - paper.adjusted(2, 2, -2, -2))
        painter->fillRect(strip, palette().midlight());
    painter->restore();
}

void MazeView::drawForeground(QPainter *painter, const QRectF &exposed)
{
    if (m_guides.coordinates)
        paintCoordinates(*painter, m_scene->source().figure().maze, m_scene->paper(), *this,
                         exposed);
}

void MazeView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    if (m_isFraming)
        return;
    if (std::exchange(m_fits, false))
        QMetaObject::invokeMethod(this, [this] { setFraming(framing()); }, Qt::QueuedConnection);
    // At a fractional pixel ratio the scrolled pixels would not line up with freshly painted ones.
    // Rulers stay where they are.
    if (m_pixelRatio != std::floor(m_pixelRatio) || !roomForRulers().isEmpty())
        viewport()->update();
    reportViewport();
    emit framingChanged();
}

void MazeView::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        // With all of the maze in view there is nothing to scroll to.
        if (!m_fits)
            QGraphicsView::wheelEvent(event);
        return;
    }
    const double notches = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
    if (std::abs(notches) >= 1)
        zoomOneStep(std::pow(ZoomStep, notches), event->position());
    else
        zoomBy(std::pow(ZoomStep, notches), event->position());
}

void MazeView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton
        || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_panFrom = event->position().toPoint();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        emit pointerPressed(toPoint(toScene(event->position())), event->modifiers());
    }
}

void MazeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void MazeView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_panFrom) {
        emit pointerMoved(toPoint(toScene(event->position())), event->modifiers());
        return;
    }
    const QPoint step =
        event->position().toPoint() - std::exchange(*m_panFrom, event->position().toPoint());
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - step.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - step.y());
}

void MazeView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_panFrom, std::nullopt))
        setSpaceHeld(m_isSpaceHeld);
    if (event->button() == Qt::LeftButton)
        emit pointerReleased(toPoint(toScene(event->position())), event->modifiers());
}

void MazeView::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuRequested(toPoint(toScene(event->pos())), event->globalPos());
}

void MazeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        setSpaceHeld(true);
    else if (event->key() == Qt::Key_Escape)
        emit escapePressed();
    else
        QGraphicsView::keyPressEvent(event);
}

void MazeView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setSpaceHeld(false);
    else
        QGraphicsView::keyReleaseEvent(event);
}

void MazeView::focusOutEvent(QFocusEvent *event)
{
    setSpaceHeld(false);
    QGraphicsView::focusOutEvent(event);
}

void MazeView::setSpaceHeld(bool isHeld)
{
    m_isSpaceHeld = isHeld;
    if (!m_panFrom)
        viewport()->setCursor(isHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

} // namespace mazewright
