#pragma once

#include <QTimer>

class QDockWidget;
class QMainWindow;

namespace mazewright {

/// Shows each dock's name once: a dock that has a tab has no title bar. A double click on the tab
/// floats it.
class DockTitles : public QObject
{
    Q_OBJECT

public:
    /// For the docks that the window has by now.
    explicit DockTitles(QMainWindow *window);

private:
    QList<QDockWidget *> docks() const;
    void refresh();
    void floatDockOfTab(int index);

    QMainWindow *m_window;
    /// Docks are not touched in the middle of a change of layout.
    QTimer m_soon;
};

} // namespace mazewright
