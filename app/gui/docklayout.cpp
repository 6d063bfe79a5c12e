#include "gui/docklayout.h"

#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace mazewright {

DockLayout::DockLayout(QMainWindow *window)
    : QObject(window)
    , m_window(window)
{
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget *DockLayout::addPanel(const QString &id, const QString &title, QWidget *panel,
                                  Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title, m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_window->addDockWidget(area, dock);
    m_panels.append(dock);
    return dock;
}

void DockLayout::setResultsPanel(const QString &title, QWidget *panel)
{
    m_results = new QDockWidget(title, m_window);
    m_results->setObjectName("resultsDock");
    m_results->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    m_results->setWidget(panel);
    m_window->addDockWidget(Qt::BottomDockWidgetArea, m_results);
    m_results->hide();
}

void DockLayout::restore()
{
    applyDefaultSizes();
    m_default = m_window->saveState();
    const QSettings settings;
    if (!m_window->restoreGeometry(settings.value("window/geometry").toByteArray()))
        m_window->resize(
            QSize(1440, 900).boundedTo(m_window->screen()->availableSize() - QSize(0, 32)));
    const auto restoreDocks = [this, state = settings.value("window/docks").toByteArray()] {
        if (m_beforeComparing.isEmpty() && m_window->restoreState(state))
            m_results->hide();
    };
    // Until the window is laid out its tabs have no height, and the docks' sizes come out wrong.
    restoreDocks();
    QTimer::singleShot(0, this, restoreDocks);
}

void DockLayout::save()
{
    QSettings settings;
    settings.setValue("window/geometry", m_window->saveGeometry());
    settings.setValue("window/docks",
                      m_beforeComparing.isEmpty() ? m_window->saveState() : m_beforeComparing);
}

QList<QAction *> DockLayout::toggleActions() const
{
    QList<QAction *> actions;
    for (const QDockWidget *dock : m_panels)
        actions.append(dock->toggleViewAction());
    return actions;
}

void DockLayout::reset()
{
    const bool isComparing = !std::exchange(m_beforeComparing, {}).isEmpty();
    m_window->restoreState(m_default);
    applyDefaultSizes();
    setComparing(isComparing);
}

void DockLayout::setComparing(bool isComparing)
{
    if (isComparing != m_beforeComparing.isEmpty())
        return;
    if (!isComparing) {
        m_window->restoreState(std::exchange(m_beforeComparing, {}));
        m_results->hide();
        return;
    }
    m_beforeComparing = m_window->saveState();
    for (QDockWidget *dock : std::as_const(m_panels))
        dock->hide();
    m_results->show();
    m_window->resizeDocks({m_results}, {m_results->fontMetrics().height() * 11}, Qt::Vertical);
}

void DockLayout::applyDefaultSizes()
{
    QList<int> widths;
    QList<int> heights;
    for (const QDockWidget *dock : std::as_const(m_panels)) {
        widths.append(dock->sizeHint().width());
        heights.append(dock->sizeHint().height());
    }
    m_window->resizeDocks(m_panels, widths, Qt::Horizontal);
    m_window->resizeDocks(m_panels, heights, Qt::Vertical);
}

} // namespace mazewright
