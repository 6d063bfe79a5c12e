#include "docks/algorithmpanel.h"
#include "docks/codepanel.h"
#include "docks/comparisonarea.h"
#include "docks/designpanel.h"
#include "docks/filepanel.h"
#include "docks/gridpanel.h"
#include "docks/lookpanel.h"
#include "docks/problemspanel.h"
#include "docks/resultspanel.h"
#include "docks/statisticspanel.h"
#include "forms/controls.h"
#include "gui/windowparts.h"

#include <QDockWidget>

namespace mazewright {

void WindowParts::addDocks(QMainWindow &window) const
{
    auto *algorithm =
        new AlgorithmPanel(bench, run->generate, {run->solve, run->compare, run->survey});
    docks->addPanel("algorithmDock", tr("Algorithm"), algorithm, Qt::LeftDockWidgetArea);
    docks->addPanel(
        "fileDock", tr("File"),
        newScroller(new FilePanel(bench.document, {file->open, file->save, file->saveAs},
                                  file->exportPictures + QList{file->showCode})),
        Qt::LeftDockWidgetArea);

    const auto addOnRight = [this](const QString &id, const QString &title, QWidget *panel) {
        return docks->addPanel(id, title, newScroller(panel), Qt::RightDockWidgetArea);
    };
    QDockWidget *grid =
        addOnRight("gridDock", tr("Grid"),
                   new GridPanel(bench, {{edit->resize, edit->makeEmpty, edit->makeFull},
                                         {edit->outline, edit->convert}}));
    QDockWidget *look = addOnRight("lookDock", tr("Look"), new LookPanel(bench.document));
    QAction *drawSolution = tools->action("draw-solution");
    drawSolution->setIconText(tr("Draw"));
    QDockWidget *designDock = addOnRight(
        "designDock", tr("Design"),
        new DesignPanel(bench, {{tr("Solution"),
                                 {{drawSolution, design->clearSolution}, {design->hiddenPicture}}},
                                {tr("Selected cells"),
                                 {{selection->regenerate, selection->clearToRoom},
                                  {selection->lock, selection->unlock}}}}));
    QDockWidget *statistics =
        addOnRight("statisticsDock", tr("Statistics"), new StatisticsPanel(bench));
    auto *problemsPanel = new ProblemsPanel(bench, {design->joinRegions, design->makePerfect});
    QDockWidget *problems = addOnRight("problemsDock", tr("Problems"), problemsPanel);
    QObject::connect(problems, &QDockWidget::visibilityChanged, problemsPanel,
                     &ProblemsPanel::setOnShow);
    QObject::connect(problemsPanel, &ProblemsPanel::jumpRequested, &window,
                     [this](const Rect &area) { stage->activeView().jumpTo(area); });
    window.tabifyDockWidget(grid, look);
    window.tabifyDockWidget(look, designDock);
    window.tabifyDockWidget(statistics, problems);
    grid->raise();
    statistics->raise();

    auto *code = new CodePanel(bench);
    QDockWidget *codeDock = docks->addPanel("codeDock", tr("Code"), code, Qt::BottomDockWidgetArea);
    codeDock->hide();
    QObject::connect(file->showCode, &QAction::triggered, codeDock, &QWidget::show);
    QObject::connect(file->showCode, &QAction::triggered, codeDock, &QWidget::raise);
    QObject::connect(code, &CodePanel::message, status, &StatusLine::showBriefly);

    auto *results = new ResultsPanel(bench);
    QObject::connect(results, &ResultsPanel::tilingRequested, &stage->comparison(),
                     &ComparisonArea::tileEvenly);
    docks->setResultsPanel(tr("Results"), results);
}

} // namespace mazewright
