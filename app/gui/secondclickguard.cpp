#include "gui/secondclickguard.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyleHints>

namespace mazewright {

SecondClickGuard::SecondClickGuard(QObject *parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

// A window gets each press once, before any widget does. A double click follows its second press.
bool SecondClickGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType())
        return false;
    if (event->type() == QEvent::MouseButtonDblClick)
        return m_isDropping;
    if (event->type() != QEvent::MouseButtonPress)
        return false;

    const auto &press = *static_cast<QMouseEvent *>(event);
    const QPoint place = press.globalPosition().toPoint();
    QWidget *target = QApplication::widgetAt(place);
    const QStyleHints &hints = *QApplication::styleHints();
    m_isDropping = press.button() == m_button && target != m_target
                   && press.timestamp() - m_time <= quint64(hints.mouseDoubleClickInterval())
                   && (place - m_place).manhattanLength() <= 2 * hints.mouseDoubleClickDistance();
    m_target = target;
    m_place = place;
    m_time = press.timestamp();
    m_button = press.button();
    return m_isDropping;
}

} // namespace mazewright
