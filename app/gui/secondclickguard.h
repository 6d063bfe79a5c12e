#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace mazewright {

/// Drops the second half of a double click if the first has put another control under the pointer,
/// as switching or closing a tab does. The user has not seen that control yet.
class SecondClickGuard : public QObject
{
    Q_OBJECT

public:
    /// Guards the whole application, for as long as it lives.
    explicit SecondClickGuard(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPointer<QWidget> m_target;
    QPoint m_place;
    quint64 m_time = 0;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isDropping = false;
};

} // namespace mazewright
