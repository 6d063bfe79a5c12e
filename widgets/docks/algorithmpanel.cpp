#include "docks/algorithmpanel.h"

#include "docks/generatorpanel.h"
#include "docks/solverpanel.h"
#include "forms/controls.h"

#include <QScrollArea>
#include <QTabBar>

namespace mazewright {

AlgorithmPanel::AlgorithmPanel(Workbench &bench, QAction *generate,
                               const QList<QAction *> &solveActions, QWidget *parent)
    : QTabWidget(parent)
{
    setDocumentMode(true);
    tabBar()->setExpanding(true);
    const int generating =
        addTab(newScroller(new GeneratorPanel(bench, generate)), tr("Generator"));
    const int solving = addTab(newScroller(new SolverPanel(bench, solveActions)), tr("Solver"));
    connect(&bench.playback, &Playback::lanesChanged, this, [this, &bench, generating, solving] {
        if (!bench.playback.lanes().empty())
            setCurrentIndex(bench.generation.lane() ? generating : solving);
    });
}

} // namespace mazewright
