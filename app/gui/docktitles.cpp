#include "gui/docktitles.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QTabBar>

#include <algorithm>

namespace mazewright {

namespace {

QWidget *newBlankTitle()
{
    // Without a layout its height would be -1.
    auto *blank = new QWidget;
    (new QHBoxLayout(blank))->setContentsMargins({});
    return blank;
}

} // namespace

DockTitles::DockTitles(QMainWindow *window)
    : QObject(window)
    , m_window(window)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &DockTitles::refresh);
    const auto refreshSoon = [this] { m_soon.start(); };
    for (const QDockWidget *dock : docks()) {
        connect(dock, &QDockWidget::visibilityChanged, this, refreshSoon);
        connect(dock, &QDockWidget::topLevelChanged, this, refreshSoon);
        connect(dock, &QDockWidget::dockLocationChanged, this, refreshSoon);
    }
}

QList<QDockWidget *> DockTitles::docks() const
{
    return m_window->findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly);
}

void DockTitles::refresh()
{
    for (QDockWidget *dock : docks()) {
        const bool hasTab =
            !dock->isFloating()
            && !std::ranges::all_of(m_window->tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget *blank = dock->titleBarWidget();
        if (hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? newBlankTitle() : nullptr);
            delete blank;
        }
    }
    for (const QTabBar *tabs : m_window->findChildren<QTabBar *>(Qt::FindDirectChildrenOnly))
        connect(tabs, &QTabBar::tabBarDoubleClicked, this, &DockTitles::floatDockOfTab,
                Qt::UniqueConnection);
}

void DockTitles::floatDockOfTab(int index)
{
    const QString title = qobject_cast<const QTabBar *>(sender())->tabText(index);
    for (QDockWidget *dock : docks()) {
        if (dock->windowTitle() == title
            && dock->features().testFlag(QDockWidget::DockWidgetFloatable))
            QTimer::singleShot(0, dock, [dock] {
                dock->setFloating(true);
                // Left in place, it would pass for a dock that hides its neighbours.
                dock->move(dock->pos() + QPoint(-40, 40));
            });
    }
}

} // namespace mazewright
