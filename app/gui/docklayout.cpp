#include "gui/docklayout.h"

#include "gui/docktitles.h"

#include <QDockWidget>
#include <QFontMetrics>
#include <QMainWindow>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>

#include <algorithm>
#include <utility>

namespace mazewright {

namespace {

constexpr QLatin1String DocksKey("window/docks");

} // namespace

DockLayout::DockLayout(QMainWindow *window)
    : QObject(window)
    , m_window(window)
    , m_reset(newAction(this, "resetDocks", tr("Reset Doc&ks")))
    , m_design(QSettings().value(DocksKey).toByteArray())
{
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_designDocks = {addDock("algorithmDock", tr("Algorithm"), Qt::LeftDockWidgetArea),
                     addDock("inspectorDock", tr("Inspector"), Qt::LeftDockWidgetArea),
                     addDock("fileDock", tr("File"), Qt::LeftDockWidgetArea),
                     addDock("gridDock", tr("Grid"), Qt::RightDockWidgetArea),
                     addDock("lookDock", tr("Look"), Qt::RightDockWidgetArea),
                     addDock("designDock", tr("Sketch"), Qt::RightDockWidgetArea),
                     addDock("statisticsDock", tr("Statistics"), Qt::RightDockWidgetArea),
                     addDock("problemsDock", tr("Problems"), Qt::RightDockWidgetArea),
                     addDock("codeDock", tr("Code"), Qt::BottomDockWidgetArea)};
    window->tabifyDockWidget(dock("algorithmDock"), dock("inspectorDock"));
    window->tabifyDockWidget(dock("gridDock"), dock("lookDock"));
    window->tabifyDockWidget(dock("lookDock"), dock("designDock"));
    window->tabifyDockWidget(dock("statisticsDock"), dock("problemsDock"));

    m_results = addDock("resultsDock", tr("Results"), Qt::BottomDockWidgetArea);
    m_results->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    m_book = addDock("bookDock", tr("Book"), Qt::LeftDockWidgetArea);
    m_book->setFeatures(QDockWidget::DockWidgetMovable);
    m_page = addDock("pageDock", tr("Paper and Theme"), Qt::LeftDockWidgetArea);
    m_page->setFeatures(QDockWidget::DockWidgetMovable);
    for (QDockWidget *hidden : {dock("codeDock"), dock("inspectorDock"), m_results, m_book, m_page})
        hidden->hide();
    m_default = window->saveState();
    for (QDockWidget *design : std::as_const(m_designDocks))
        design->hide();
    new DockTitles(window);
    connect(m_reset, &QAction::triggered, this, &DockLayout::reset);
}

ActionGroups DockLayout::menuActions() const
{
    QList<QAction *> toggles;
    for (const QDockWidget *design : m_designDocks)
        toggles.append(design->toggleViewAction());
    return {toggles, {m_reset}};
}

void DockLayout::setTab(DocumentTab *tab)
{
    if (!tab || tab->arrangement() != m_arrangement)
        leave();
    if (DocumentTab *last = std::exchange(m_tab, nullptr))
        returnPanels(*last);
    if (tab)
        lendPanels(*tab);
    m_tab = tab;
    arrange();
}

bool DockLayout::hides(const QWidget *widget) const
{
    return std::ranges::any_of(m_designDocks, [&](const QDockWidget *design) {
        return design->isAncestorOf(widget) && !m_onShow.contains(design);
    });
}

void DockLayout::save() const
{
    QSettings().setValue(DocksKey,
                         m_arrangement == Arrangement::Design ? m_window->saveState() : m_design);
}

QDockWidget *DockLayout::addDock(const QString &id, const QString &title, Qt::DockWidgetArea area)
{
    auto *added = new QDockWidget(title, m_window);
    added->setObjectName(id);
    m_window->addDockWidget(area, added);
    connect(added, &QDockWidget::visibilityChanged, this, [this, added](bool isOnShow) {
        if (isOnShow)
            m_onShow.insert(added);
        else
            m_onShow.remove(added);
        if (m_tab && added->widget())
            m_tab->setPanelOnShow(added->objectName(), isOnShow);
    });
    return added;
}

QDockWidget *DockLayout::dock(const QString &id) const
{
    return m_window->findChild<QDockWidget *>(id, Qt::FindDirectChildrenOnly);
}

void DockLayout::lendPanels(DocumentTab &tab)
{
    for (const auto &[id, panel] : tab.parts().panels.asKeyValueRange()) {
        dock(id)->setWidget(panel);
        panel->show();
        tab.setPanelOnShow(id, m_onShow.contains(dock(id)));
    }
    if (QToolBar *bar = tab.parts().bottomBar)
        m_window->addToolBar(Qt::BottomToolBarArea, bar);
    connect(&tab, &DocumentTab::arrangementChanged, this, &DockLayout::arrange);
    connect(&tab, &DocumentTab::panelRequested, this, [this](const QString &id) {
        const bool wasHidden = dock(id)->isHidden();
        dock(id)->show();
        dock(id)->raise();
        if (wasHidden && m_window->dockWidgetArea(dock(id)) == Qt::LeftDockWidgetArea)
            m_window->resizeDocks({dock(id)}, {dock(id)->sizeHint().width()}, Qt::Horizontal);
    });
}

void DockLayout::returnPanels(DocumentTab &tab)
{
    tab.disconnect(this);
    for (const auto &[id, panel] : tab.parts().panels.asKeyValueRange()) {
        dock(id)->setWidget(nullptr);
        panel->setParent(&tab);
        panel->hide();
    }
    if (QToolBar *bar = tab.parts().bottomBar) {
        m_window->removeToolBar(bar);
        bar->setParent(&tab);
        bar->hide();
    }
}

void DockLayout::leave()
{
    if (std::exchange(m_arrangement, Arrangement::None) == Arrangement::Design)
        m_design = m_window->saveState();
    for (QDockWidget *each : m_designDocks + QList{m_results, m_book, m_page})
        each->hide();
}

void DockLayout::arrange()
{
    const Arrangement wanted = m_tab ? m_tab->arrangement() : Arrangement::None;
    if (wanted != m_arrangement)
        enter(wanted);
    if (QToolBar *bar = m_tab ? m_tab->parts().bottomBar : nullptr)
        bar->setVisible(m_tab->needsBottomBar());
}

void DockLayout::enter(Arrangement wanted)
{
    leave();
    m_arrangement = wanted;

    const QFontMetrics metrics = m_window->fontMetrics();
    if (wanted == Arrangement::Compare) {
        m_results->show();
        m_window->resizeDocks({m_results}, {metrics.height() * 11}, Qt::Vertical);
    } else if (wanted == Arrangement::Book) {
        m_book->show();
        m_window->resizeDocks({m_book}, {metrics.averageCharWidth() * 46}, Qt::Horizontal);
    } else if (wanted == Arrangement::Page) {
        m_page->show();
        m_window->resizeDocks({m_page}, {m_page->sizeHint().width()}, Qt::Horizontal);
    } else if (wanted == Arrangement::Design) {
        if (!m_window->restoreState(m_design))
            applyDefault();
        m_results->hide();
        m_book->hide();
        m_page->hide();
    }
}

void DockLayout::reset()
{
    leave();
    m_design.clear();
    arrange();
}

void DockLayout::applyDefault()
{
    m_window->restoreState(m_default);
    QList<int> widths;
    QList<int> heights;
    for (const QDockWidget *design : std::as_const(m_designDocks)) {
        widths.append(design->sizeHint().width());
        heights.append(design->sizeHint().height());
    }
    m_window->resizeDocks(m_designDocks, widths, Qt::Horizontal);
    m_window->resizeDocks(m_designDocks, heights, Qt::Vertical);
    dock("gridDock")->raise();
    dock("statisticsDock")->raise();
}

} // namespace mazewright
