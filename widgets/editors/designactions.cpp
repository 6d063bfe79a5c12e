#include "editors/designactions.h"

#include "dialogs/hiddenpicturedialog.h"
#include "forms/actions.h"
#include "prompts/longwork.h"
#include "qtbase/qtext.h"

namespace mazewright {

DesignActions::DesignActions(Workbench &bench, QWidget *window)
    : QObject(window)
    , hiddenPicture(newAction(this, "hiddenPicture", tr("&Hidden Picture…")))
    , clearSolution(newAction(this, "clearSolution", tr("&Clear Drawn Solution")))
    , unlockAll(newAction(this, "unlockAll", tr("Unlock &All")))
    , showSketch(newAction(this, "showSketch", tr("Drawn Solution and &Locks")))
    , mirrorLeftRight(newAction(this, "mirrorLeftRight", tr("&Mirror Left and Right")))
    , mirrorTopBottom(newAction(this, "mirrorTopBottom", tr("Mirror T&op and Bottom")))
    , joinRegions(newAction(this, "joinRegions", tr("&Join Regions")))
    , makePerfect(newAction(this, "makePerfect", tr("Make &Perfect")))
    , m_bench(bench)
    , m_window(window)
{
    hiddenPicture->setIconText(tr("Hidden Picture…"));
    hiddenPicture->setToolTip(tr("Make a square maze whose solution fills in a shape or a word"));
    clearSolution->setIconText(tr("Clear"));
    joinRegions->setIconText(tr("Join Regions", "on a narrow button"));
    for (QAction *action : {showSketch, mirrorLeftRight, mirrorTopBottom})
        action->setCheckable(true);
    showSketch->setChecked(bench.editor.showsSketch());

    MazeDocument &document = bench.document;
    connect(hiddenPicture, &QAction::triggered, this,
            [this] { m_bench.generation.whenSettled([this] { hidePicture(); }); });
    connect(clearSolution, &QAction::triggered, this, [&document] {
        document.replaceSketch(
            tr("Clear Drawn Solution"),
            {document.maze().sharedGrid(), {}, document.puzzle().sketch.locked()});
    });
    connect(unlockAll, &QAction::triggered, this, [&document] {
        document.replaceSketch(tr("Unlock All"),
                               {document.maze().sharedGrid(), document.puzzle().sketch.path(), {}});
    });
    connect(showSketch, &QAction::triggered, &bench.editor, &EditorSource::setShowsSketch);
    connect(&bench.editor, &MazeSource::markupChanged, this,
            [this] { showSketch->setChecked(m_bench.editor.showsSketch()); });
    for (const QAction *action : {mirrorLeftRight, mirrorTopBottom}) {
        connect(action, &QAction::toggled, this, [this] {
            m_bench.editor.setMirror({mirrorLeftRight->isChecked(), mirrorTopBottom->isChecked()});
        });
    }
    connect(joinRegions, &QAction::triggered, this,
            [this] { repair(tr("Join Regions"), Repair::JoinRegions); });
    connect(makePerfect, &QAction::triggered, this,
            [this] { repair(tr("Make Perfect"), Repair::MakePerfect); });
    connect(&document, &MazeDocument::sketchChanged, this, &DesignActions::followMaze);
    connect(&bench.analyser, &Analyser::updated, this, &DesignActions::followMaze);
    followMaze();
}

void DesignActions::hidePicture()
{
    m_bench.settings.drawSeed();
    HiddenPictureDialog dialog(m_bench.document.puzzle(), m_bench.settings.request(), m_window);
    if (dialog.exec() == QDialog::Accepted && dialog.made()) {
        m_bench.document.replace(tr("Hide a Picture"), dialog.made()->puzzle);
        emit pictureHidden();
    }
}

void DesignActions::repair(const QString &step, Repair repair)
{
    m_bench.generation.whenSettled([this, step, repair] {
        std::optional<Maze> maze =
            computeWithProgress(m_window, tr("Repairing…"), tr("The maze was left as it was."),
                                [repair, puzzle = m_bench.document.puzzle()](Progress &progress) {
                                    return repaired(puzzle.maze, repair, puzzle.sketch, progress);
                                });
        if (maze)
            m_bench.document.replaceMaze(step, std::move(*maze));
    });
}

void DesignActions::followMaze() const
{
    const Puzzle &puzzle = m_bench.document.puzzle();
    setActionObstacle(clearSolution,
                      puzzle.sketch.path().empty() ? tr("No solution is drawn.") : QString(),
                      tr("Let Generate choose the solution again. The maze stays as it is."));
    setActionObstacle(unlockAll,
                      puzzle.sketch.locked().empty() ? tr("No cell is locked.") : QString(),
                      tr("Let the generators change every cell again"));
    for (QAction *action : {mirrorLeftRight, mirrorTopBottom}) {
        setActionObstacle(action, toSentence(whyNotRearrange(puzzle.maze.grid())),
                          tr("What you draw is also drawn on the other side"));
    }

    const Analyser::Analysis *analysis = m_bench.analyser.analysis();
    setActionObstacle(
        joinRegions,
        analysis && analysis->statistics.regions < 2 ? tr("Every cell can be reached.") : QString(),
        tr("Open the fewest walls that make every cell reachable"));
    setActionObstacle(makePerfect,
                      analysis && analysis->statistics.isPerfect(analysis->roomLoops)
                          ? tr("The maze is perfect.")
                          : QString(),
                      tr("Change the fewest walls that leave one way between any two cells"));
}

} // namespace mazewright
