#include "forms/actions.h"
#include "gui/helpmenu.h"
#include "gui/preferencesdialog.h"
#include "gui/windowparts.h"
#include "qtbase/qtext.h"

#include <QHBoxLayout>
#include <QMenuBar>

namespace mazewright {
namespace {

template <class MenuOrBar>
void addTools(MenuOrBar *target, const ToolBox &tools)
{
    using enum ToolType::Kind;
    addGroups(target, {tools.actions(Draws), tools.actions(Shapes), tools.actions(Marks)});
}

} // namespace

void WindowParts::addMenus(QMainWindow &window) const
{
    QAction *quit = newAction(&window, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
    QAction *resetDocks = newAction(&window, "resetDocks", tr("Reset Doc&ks"));
    QAction *preferences =
        newAction(&window, "preferences", tr("Prefere&nces…"), Qt::CTRL | Qt::Key_Comma);
    preferences->setMenuRole(QAction::PreferencesRole);
    quit->setMenuRole(QAction::QuitRole);
    QObject::connect(preferences, &QAction::triggered, &window,
                     [&window] { PreferencesDialog(&window).exec(); });
    QObject::connect(quit, &QAction::triggered, &window, &QWidget::close);
    QObject::connect(resetDocks, &QAction::triggered, docks, &DockLayout::reset);

    addGroups(window.menuBar()->addMenu(tr("&File")),
              {{file->create, newBook, file->open, file->recentFiles()->menuAction(),
                file->importAny, recovery.recover},
               {file->save, file->saveAs},
               {file->exportAny, file->showCode, file->print},
               {quit}});
    addGroups(window.menuBar()->addMenu(tr("&Edit")),
              {{undoAndRedo.first, undoAndRedo.second},
               {selection->cut, selection->copy, selection->paste},
               {file->copyPicture, file->pasteAsNew},
               {selection->selectAll, selection->selectNone, selection->invert},
               {edit->resize, edit->makeEmpty, edit->makeFull, edit->convert},
               {edit->outline, edit->bridgePieces, edit->removeOutline},
               {edit->placeEnds},
               {preferences}});
    const QList<QAction *> onSelection{selection->regenerate, selection->clearToRoom,
                                       selection->lock, selection->unlock};
    const QList<QAction *> turns{selection->flipLeftRight, selection->flipTopBottom,
                                 selection->rotateLeft, selection->rotateRight};
    tools->setSelectionMenu({onSelection, {selection->cut, selection->copy}, turns});
    addGroups(window.menuBar()->addMenu(tr("&Design")),
              {{design->hiddenPicture, design->clearSolution},
               onSelection + QList{design->unlockAll},
               turns,
               {design->mirrorLeftRight, design->mirrorTopBottom},
               {design->joinRegions, design->makePerfect}});
    addGroups(window.menuBar()->addMenu(tr("&View")),
              {{stage->zoomIn, stage->zoomOut, stage->resetZoom, stage->fit},
               {guides->lines, guides->coordinates},
               {run->liveSolution, run->heatMap, design->showSketch},
               docks->toggleActions(),
               {resetDocks}});
    addTools(window.menuBar()->addMenu(tr("&Tools")), *tools);
    addGroups(window.menuBar()->addMenu(tr("&Run")), {{run->generate, run->demo},
                                                      {run->solve, run->compare, run->survey},
                                                      playbackBar->transportActions()});
    addSamples(window.menuBar()->addMenu(tr("&Samples")));
    window.menuBar()->addMenu(new HelpMenu("guide.md", &window));
    for (QMenu *menu : window.menuBar()->findChildren<QMenu *>())
        menu->setToolTipsVisible(true);
}

void WindowParts::addToolBars(QMainWindow &window) const
{
    QToolBar *bar = window.addToolBar(tr("Main"));
    bar->setObjectName("mainBar");
    const QList<QAction *> mainJobs{run->generate, run->solve, run->compare, file->exportAny,
                                    newBook};
    addGroups(bar, {{file->create, file->open, file->save},
                    {undoAndRedo.first, undoAndRedo.second},
                    mainJobs,
                    {run->liveSolution, stage->zoomOut, stage->zoomIn, stage->fit}});
    showTextOf(bar, mainJobs);

    // The tools stand right beside the maze, inside the docks.
    auto *toolStrip = new QToolBar(tr("Tools"));
    toolStrip->setOrientation(Qt::Vertical);
    addTools(toolStrip, *tools);
    window.setCentralWidget(new QWidget);
    auto *middle = new QHBoxLayout(window.centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(toolStrip);
    middle->addWidget(stage, 1);

    addGroups(playbackBar, {{run->demo}});
    window.addToolBar(Qt::BottomToolBarArea, playbackBar);
    bar->setMovable(false);
    playbackBar->setMovable(false);
}

void WindowParts::addSamples(QMenu *menu) const
{
    for (const Sample &sample : samples()) {
        QAction *action = newAction(menu, "sample-" + toQString(sample.id), toQString(sample.name));
        action->setToolTip(toQString(sample.lesson));
        QObject::connect(action, &QAction::triggered, menu, [this, &sample] {
            if (!file->mayDiscard())
                return;
            run->runSample(sample);
            status->showMessage(toQString(sample.lesson), 60'000);
        });
        menu->addAction(action);
    }
}

} // namespace mazewright
