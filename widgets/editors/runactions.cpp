#include "editors/runactions.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "dialogs/solverdialogs.h"
#include "dialogs/surveydialog.h"
#include "forms/actions.h"
#include "playback/solverlane.h"
#include "prompts/longwork.h"
#include "prompts/messages.h"
#include "qtbase/qtext.h"

#include <QMessageBox>
#include <QtMath>

namespace mazewright {

RunActions::RunActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , generate(newAction(this, "generate", tr("&Generate"), Qt::Key_F5))
    , demo(newAction(this, "demo", tr("&Demo Loop")))
    , solve(newAction(this, "solve", tr("&Solve"), Qt::Key_F6))
    , compare(newAction(this, "compare", tr("&Compare Solvers…"), Qt::Key_F7))
    , survey(newAction(this, "survey", tr("Compare over &Many Mazes…")))
    , liveSolution(newAction(this, "solution", tr("Live &Solution"), Qt::Key_S))
    , heatMap(newAction(this, "heatMap", tr("&Distances from Start"), Qt::Key_D))
    , forks(newAction(this, "showForks", tr("Light &Up Forks"), Qt::SHIFT | Qt::Key_F))
    , m_bench(bench)
    , m_window(window)
{
    Generation &generation = bench.generation;
    compare->setIconText(tr("Compare"));
    survey->setIconText(tr("Many Mazes"));
    survey->setToolTip(tr("Run solvers over many seeds, for their means and spreads"));
    for (QAction *action : {demo, liveSolution, heatMap, forks})
        action->setCheckable(true);

    generation.setLongRunQuestion([this](double seconds) { return askAboutLongRun(seconds); });
    connect(generate, &QAction::triggered, &generation, &Generation::generate);
    connect(demo, &QAction::triggered, &bench.demo, &DemoLoop::setOn);
    connect(&bench.demo, &DemoLoop::toggled, demo, &QAction::setChecked);
    connect(&bench.race, &Race::lanesChanged, this, [this] {
        setActionObstacle(demo,
                          m_bench.race.isComparing() ? tr("End the comparison first.") : QString(),
                          demo->iconText());
        followComparison();
    });
    connect(&generation, &Generation::failed, this, [this](const QString &reason) {
        showError(m_window, tr("The maze could not be generated."), reason);
    });
    connect(solve, &QAction::triggered, this,
            [&bench] { bench.generation.whenSettled([&bench] { bench.race.solve(); }); });
    connect(compare, &QAction::triggered, this,
            [this] { m_bench.generation.whenSettled([this] { chooseAndCompare(); }); });
    connect(survey, &QAction::triggered, this, &RunActions::openSurvey);

    // Both show along with a run. Only a lone solver that has finished, and so covers them, makes
    // way.
    const auto showDocument = [&bench] {
        if (!bench.race.lanes().empty() && !bench.race.isComparing()
            && bench.playback.state() == Playback::State::Finished)
            bench.playback.clear();
    };
    connect(liveSolution, &QAction::triggered, this, [&bench, showDocument](bool isOn) {
        bench.editor.setShowsSolution(isOn);
        if (isOn)
            showDocument();
    });
    connect(heatMap, &QAction::triggered, this, [&bench, showDocument](bool isOn) {
        if (isOn)
            showDocument();
        bench.generation.whenSettled([&bench, isOn] {
            bench.analyser.setHeatSource(isOn ? bench.document.maze().ends().start : NoCell);
        });
    });
    forks->setToolTip(tr("Light up the wrong turns that do not end within sight"));
    connect(forks, &QAction::triggered, this, [&bench, showDocument](bool isOn) {
        if (isOn)
            showDocument();
        bench.analyser.setFindsForkCells(isOn);
    });
    connect(&bench.analyser, &Analyser::updated, this,
            [this] { heatMap->setChecked(m_bench.analyser.heatSource() != NoCell); });
}

bool RunActions::askAboutLongRun(double seconds) const
{
    return QMessageBox::question(m_window, tr("A Long Run"),
                                 tr("Even at full speed, this generator may take %1 seconds or "
                                    "more for a maze of this size. Go ahead?")
                                     .arg(10 * qCeil(seconds / 10)))
           == QMessageBox::Yes;
}

// A program out of a file is not offered until the user has agreed to it.
void RunActions::followComparison()
{
    std::vector<SolverChoice> choices;
    for (const SolverLane *lane : m_bench.race.lanes()) {
        if (lane->isAllowed()) {
            choices.push_back(lane->choice());
            choices.back().transcript.reset();
        }
    }
    if (std::ssize(choices) >= Race::FewestCompared)
        m_compared = std::move(choices);
}

void RunActions::chooseAndCompare()
{
    std::vector<SolverChoice> choices =
        askSolversToCompare(m_window, m_bench.document.maze(), m_compared);
    if (choices.empty())
        return;
    m_bench.race.compare(choices);
}

void RunActions::openSurvey()
{
    SurveyPlan plan{.request = m_bench.settings.request(), .mazes = 100, .solvers = m_compared};
    const bool hasBlocks = findById(gridTypes(), plan.request.grid.spec.id)->hasBlocks;
    for (SolverChoice &choice : plan.solvers)
        choice.diagonal = m_bench.race.choice().diagonal && hasBlocks;
    // It has its own copy of the request, so it outlives the tab.
    auto *dialog = new SurveyDialog(std::move(plan), m_window->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace mazewright
