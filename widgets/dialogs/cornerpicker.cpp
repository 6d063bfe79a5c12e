#include "dialogs/cornerpicker.h"

#include <QKeyEvent>
#include <QLineF>
#include <QPainter>

#include <algorithm>

namespace mazewright {
namespace {

constexpr double CornerHandleRadius = 6;

} // namespace

CornerPicker::CornerPicker(QWidget *parent)
    : QWidget(parent)
{
    setFixedSize(380, 400);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("The picture as it is"));
    setToolTip(tr("Drag the four corners onto those of the maze. With the keyboard, Space picks a "
                  "corner and the arrow keys move it."));
}

void CornerPicker::setPicture(QImage thumbnail, QSize size)
{
    m_thumbnail = std::move(thumbnail);
    m_size = size;
    reset();
}

void CornerPicker::reset()
{
    m_corners = QPolygonF(QRectF({}, m_size)).first(4);
    update();
    if (std::exchange(m_isMoved, false))
        emit edited();
}

QTransform CornerPicker::toWidget() const
{
    const QSizeF shown = m_size.scaled(size().shrunkBy({12, 12, 12, 12}), Qt::KeepAspectRatio);
    const double scale = shown.width() / m_size.width();
    return {scale, 0, 0, scale, (width() - shown.width()) / 2, (height() - shown.height()) / 2};
}

void CornerPicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), palette().color(QPalette::Midlight));
    painter.drawImage(toWidget().mapRect(QRectF({}, m_size)), m_thumbnail);
    const QPolygonF corners = toWidget().map(m_corners);
    painter.setPen(QPen(palette().highlight(), 1.5, m_isMoved ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolygon(corners);
    painter.setPen(QPen(palette().highlight(), 2));
    for (int index = 0; index < corners.size(); ++index) {
        painter.setBrush(hasFocus() && index == m_current ? palette().highlight()
                                                          : QBrush(Qt::white));
        painter.drawEllipse(corners[index], CornerHandleRadius, CornerHandleRadius);
    }
}

void CornerPicker::moveCorner(QPointF to)
{
    if (m_corners.isEmpty())
        return;
    m_corners[m_current] = {std::clamp(to.x(), 0.0, m_size.width()),
                            std::clamp(to.y(), 0.0, m_size.height())};
    m_isMoved = true;
    update();
}

void CornerPicker::mousePressEvent(QMouseEvent *event)
{
    const QPointF at = toWidget().inverted().map(event->position());
    if (!m_corners.isEmpty())
        m_current =
            int(std::ranges::min_element(
                    m_corners, {}, [at](QPointF corner) { return QLineF(corner, at).length(); })
                - m_corners.begin());
    moveCorner(at);
}

void CornerPicker::mouseMoveEvent(QMouseEvent *event)
{
    moveCorner(toWidget().inverted().map(event->position()));
}

void CornerPicker::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    emit edited();
}

void CornerPicker::keyPressEvent(QKeyEvent *event)
{
    const auto is = [event](Qt::Key key) { return int(event->key() == key); };
    const QPointF step(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (event->key() == Qt::Key_Space) {
        m_current = (m_current + 1) % 4;
        update();
    } else if (!step.isNull()) {
        moveCorner(m_corners.value(m_current) + 3 * step / toWidget().m11());
        emit edited();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace mazewright
