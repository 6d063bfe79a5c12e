#include "canvas/minimap.h"

#include "drawing/overview.h"
#include "drawing/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace mazewright {
namespace {

// In logical pixels.
constexpr int LongestMapSide = 168;
constexpr int MapBorder = 4;
constexpr int MapInset = 10;

/// A smaller maze is quickly seen whole by zooming out.
constexpr CellId FewestMappedCells = 4000;

} // namespace

Minimap::Minimap(MazeView *view)
    : QWidget(view)
    , m_view(*view)
{
    setObjectName("minimap");
    setAccessibleName(tr("Map of the whole maze"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    hide();
    m_renderTimer.setSingleShot(true);
    connect(&m_renderTimer, &QTimer::timeout, this, &Minimap::renderSome);
    connect(view, &MazeView::zoomChanged, this, &Minimap::followView);
    connect(view, &MazeView::framingChanged, this, &Minimap::followView);
    connect(&view->mazeScene().source(), &MazeSource::changed, this, &Minimap::noteChange);
}

void Minimap::followView()
{
    const Grid &grid = m_view.mazeScene().grid();
    const QRectF bounds = toQRect(grid.geometry().bounds());
    const QRectF shown = m_view.visibleArea() & bounds;
    const bool isNeeded =
        grid.cellCount() >= FewestMappedCells && !m_view.framing().fits
        && shown.width() * shown.height() < 0.6 * bounds.width() * bounds.height();
    setVisible(isNeeded);
    if (!isNeeded)
        return;

    const double ratio = devicePixelRatioF();
    const double scale =
        crispScale(grid, LongestMapSide * ratio / std::max(bounds.width(), bounds.height()));
    if (bounds != m_bounds || scale != m_scale) {
        m_bounds = bounds;
        m_scale = scale;
        m_picture.moveTo(QRectF(bounds.topLeft() * scale, bounds.size() * scale).toAlignedRect(),
                         scale);
        resize(m_picture.pixels().size() / ratio + 2 * QSize(MapBorder, MapBorder));
    }
    move(m_view.viewport()->geometry().bottomRight() - rect().bottomRight()
         - QPoint(MapInset, MapInset));
    if (m_picture.isStale() && !m_renderTimer.isActive())
        m_renderTimer.start(0);
    update();
}

void Minimap::noteChange()
{
    m_picture.invalidate(m_bounds);
    // The map is too small to need every tick of a run.
    if (isVisible() && !m_renderTimer.isActive())
        m_renderTimer.start(300);
}

void Minimap::renderSome()
{
    if (!isVisible())
        return;
    m_picture.refresh(m_view.mazeScene().source().figure(), QDeadlineTimer(2, Qt::PreciseTimer),
                      m_pace);
    if (m_picture.isStale())
        m_renderTimer.start(10);
    update();
}

QTransform Minimap::fromGrid() const
{
    const double scale = m_scale / devicePixelRatioF();
    return QTransform::fromTranslate(MapBorder, MapBorder)
        .scale(scale, scale)
        .translate(-m_picture.area().left(), -m_picture.area().top());
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setBrush(Qt::white);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.drawImage(fromGrid().mapRect(m_picture.area()), m_picture.image());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::white);
    const Figure figure = m_view.mazeScene().source().figure();
    const auto markEnd = [&](CellId cell, QRgb colour) {
        painter.setBrush(QColor(colour));
        if (cell != NoCell)
            painter.drawEllipse(fromGrid().map(toQPoint(figure.geometry().centre(cell))), 4, 4);
    };
    for (const CellId goal : figure.maze.ends().goals)
        markEnd(goal, theme::Goal);
    markEnd(figure.maze.ends().start, theme::Start);

    // However far in the view is zoomed, its box can be seen.
    const QRectF box = fromGrid().mapRect(m_view.visibleArea()).adjusted(-2, -2, 2, 2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(Qt::white, 4), QPen(QColor(theme::Current), 2)}) {
        painter.setPen(pen);
        painter.drawRect(box);
    }
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_view.centerOn(fromGrid().inverted().map(event->position()));
}

} // namespace mazewright
