#include "gui/windowmenus.h"

#include "gui/helpmenu.h"
#include "playback/samples.h"
#include "qtbase/qtext.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace mazewright {

WindowMenus::WindowMenus(Own own, QMainWindow *window)
    : QObject(window)
    , m_own(std::move(own))
    , m_window(window)
    , m_file(new QMenu(tr("&File"), window))
    , m_samples(new QMenu(tr("&Samples"), window))
    , m_help(new HelpMenu(window))
    , m_bar(window->addToolBar(tr("Main")))
{
    m_bar->setObjectName("mainBar");
    m_bar->setMovable(false);
    m_file->setToolTipsVisible(true);
    m_samples->setToolTipsVisible(true);
    Sample::Kind kind = samples().front().kind;
    for (const Sample &sample : samples()) {
        if (std::exchange(kind, sample.kind) != sample.kind)
            m_samples->addSeparator();
        QAction *action = newAction(this, "sample-" + toQString(sample.id), toQString(sample.name));
        action->setToolTip(toQString(sample.lesson));
        connect(action, &QAction::triggered, this, [this, &sample] { emit sampleChosen(sample); });
        m_samples->addAction(action);
    }
    setTab(nullptr);
}

void WindowMenus::setTab(const DocumentTab *tab)
{
    const DocumentTab::Parts parts =
        tab ? tab->parts() : DocumentTab::Parts{.manualPage = "guide.md"};
    m_file->clear();
    addGroups(m_file, m_own.fileFirst + parts.fileMenu + m_own.fileLast);
    m_help->setPage(parts.manualPage);
    m_window->menuBar()->clear();
    for (QMenu *menu : QList{m_file} + parts.menus + QList<QMenu *>{m_samples, m_help})
        m_window->menuBar()->addMenu(menu);

    // Clearing a tool bar leaves its separators to it.
    for (const QAction *action : m_bar->actions()) {
        if (action->isSeparator())
            delete action;
    }
    m_bar->clear();
    addGroups(m_bar, m_own.toolBar + parts.toolBar + ActionGroups{{m_help->findCommand}});
    showTextOf(m_bar, parts.labelled);
}

} // namespace mazewright
