#include "docks/algorithmpanel.h"

#include "docks/generatorpanel.h"
#include "docks/rulespanel.h"
#include "docks/solverpanel.h"
#include "forms/controls.h"

#include <QScrollArea>
#include <QTabBar>

namespace mazewright {

AlgorithmPanel::AlgorithmPanel(Workbench &bench, QAction *generate, QAction *ruleTool,
                               const QList<QAction *> &solveActions, QWidget *parent)
    : QTabWidget(parent)
{
    setDocumentMode(true);
    tabBar()->setExpanding(true);
    setUsesScrollButtons(false);
    const int generating =
        addTab(newScroller(new GeneratorPanel(bench, generate)), tr("Generator"));
    const int ruling = addTab(newScroller(new RulesPanel(bench, generate, ruleTool)), tr("Rules"));
    connect(ruleTool, &QAction::triggered, this, [this, ruling] { setCurrentIndex(ruling); });
    const int solving = addTab(newScroller(new SolverPanel(bench, solveActions)), tr("Solver"));
    connect(&bench.playback, &Playback::lanesChanged, this,
            [this, &bench, generating, ruling, solving] {
                if (!bench.playback.lanes().empty()
                    && (!bench.generation.lane() || currentIndex() != ruling))
                    setCurrentIndex(bench.generation.lane() ? generating : solving);
            });
}

} // namespace mazewright
