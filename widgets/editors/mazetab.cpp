#include "editors/mazetab.h"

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
#include "editors/arrangementactions.h"
#include "editors/comparisonkeeper.h"
#include "editors/designactions.h"
#include "editors/editactions.h"
#include "editors/exportactions.h"
#include "editors/guideactions.h"
#include "editors/lessonactions.h"
#include "editors/mazestatus.h"
#include "editors/programactions.h"
#include "editors/runactions.h"
#include "editors/selectionactions.h"
#include "editors/stage.h"
#include "forms/controls.h"
#include "pages/sheetpanel.h"
#include "runviews/inspectorpanel.h"
#include "runviews/playbackbar.h"
#include "tools/toolstrip.h"

#include <QHBoxLayout>

namespace mazewright {

MazeTab::MazeTab(MazeDocument &document, const SharedActions &shared, QAction *back)
    : DocumentTab(document)
    , m_bench(document)
    , m_tools(new ToolBox(m_bench, this))
    , m_stage(new Stage(m_bench, *m_tools, this))
    , m_playbackBar(new PlaybackBar(m_bench.playback, this))
    , m_export(new ExportActions(m_bench, this))
    , m_edit(new EditActions(m_bench, this))
    , m_selection(new SelectionActions(m_bench, this))
    , m_design(new DesignActions(m_bench, this))
    , m_run(new RunActions(m_bench, this))
    , m_lesson(new LessonActions(m_bench, this))
    , m_programs(new ProgramActions(m_bench, this))
{
    m_playbackBar->setMovable(false);
    addGroups(m_playbackBar, {{m_run->demo}});

    const QHash<QString, QWidget *> panels = newPanels(shared);
    auto *keeper =
        new ComparisonKeeper(m_bench, m_stage->comparison(), *panels["inspectorDock"], this);
    connect(keeper, &ComparisonKeeper::inspectorRequested, m_lesson->inspect, &QAction::trigger);
    connect(m_programs, &ProgramActions::comparisonNeeded, keeper, &ComparisonKeeper::bringBack);
    m_arrangements =
        new ArrangementActions(m_bench.race, *keeper, m_stage->page, m_run->compare, this);

    layOutStage();

    const QList<QAction *> mainJobs{m_run->generate, m_run->solve, m_export->exportAny,
                                    back ? back : shared.newBook};
    ActionGroups fileMenu{{m_export->exportAny, m_export->showCode, m_export->print}};
    if (back) {
        back->setParent(this);
        fileMenu.append({back});
    }
    setParts({.panels = panels,
              .fileMenu = fileMenu,
              .menus = newMenus(shared),
              .toolBar = {m_arrangements->all(),
                          mainJobs,
                          {m_run->liveSolution, m_stage->zoomOut, m_stage->zoomIn, m_stage->fit}},
              .labelled = m_arrangements->all() + mainJobs,
              .bottomBar = m_playbackBar,
              .status = newStatus(),
              .manualPage = "guide.md"});
    connectParts(shared);
    followPlayback();
}

MazeTab::~MazeTab()
{
    deleteChildren();
}

Arrangement MazeTab::arrangement() const
{
    return m_arrangements->current();
}

void MazeTab::showPage() const
{
    m_stage->page->setChecked(true);
}

// The maze would jump under the pen if the bar went at the first stroke, so it waits for the
// pointer to leave.
void MazeTab::followPlayback()
{
    const bool stays = std::exchange(m_lastArrangement, arrangement()) == arrangement();
    const bool isEditing = m_needsBar && stays && m_stage->underMouse();
    const bool needsBar =
        arrangement() != Arrangement::Page && (m_playbackBar->hasRun() || isEditing);
    if (std::exchange(m_needsBar, needsBar) != needsBar)
        emit arrangementChanged();
}

void MazeTab::setPanelOnShow(const QString &dock, bool isOnShow)
{
    if (parts().panels.value(dock)->isAncestorOf(m_problems))
        m_problems->setOnShow(isOnShow);
}

// The tools stand right beside the maze, inside the docks.
void MazeTab::layOutStage()
{
    QWidget *designTools = newToolStrip(m_tools->groups(), 2);
    QList<QAction *> forRaces;
    for (const char *id : {"pen", "ends", "eraser", "mud", "water"})
        forRaces.append(m_tools->action(id));
    QWidget *raceTools = newToolStrip({forRaces}, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(designTools);
    row->addWidget(raceTools);
    row->addWidget(m_stage, 1);
    setFocusProxy(m_stage);
    const auto showTools = [this, designTools, raceTools] {
        designTools->setVisible(arrangement() == Arrangement::Design);
        raceTools->setVisible(arrangement() == Arrangement::Compare);
    };
    connect(m_arrangements, &ArrangementActions::changed, this, showTools);
    showTools();
}

QHash<QString, QWidget *> MazeTab::newPanels(const SharedActions &shared)
{
    auto *file = new FilePanel(m_bench.document, {shared.open, shared.save, shared.saveAs},
                               m_export->exportPictures + QList{m_export->showCode});
    auto *grid = new GridPanel(m_bench, {{m_edit->resize, m_edit->makeEmpty, m_edit->makeFull},
                                         {m_edit->outline, m_edit->photo},
                                         {m_edit->convert}});
    const QAction *tool = m_tools->action("draw-solution");
    QAction *drawSolution = newAction(this, "drawSolution", tr("Draw"));
    const auto followTool = [drawSolution, tool] {
        drawSolution->setEnabled(tool->isEnabled());
        drawSolution->setToolTip(tool->toolTip());
    };
    followTool();
    connect(tool, &QAction::changed, drawSolution, followTool);
    connect(drawSolution, &QAction::triggered, tool, &QAction::trigger);
    auto *design = new DesignPanel(
        m_bench,
        {{tr("Solution"), {{drawSolution, m_design->clearSolution}, {m_design->hiddenPicture}}},
         {tr("Selected cells"),
          {{m_selection->regenerate, m_selection->clearToRoom},
           {m_selection->lock, m_selection->unlock}}}});

    m_problems = new ProblemsPanel(m_bench, {m_design->joinRegions, m_design->makePerfect});
    connect(m_problems, &ProblemsPanel::jumpRequested, this,
            [this](const Rect &area) { m_stage->activeView().jumpTo(area); });
    auto *code = new CodePanel(m_bench);
    connect(code, &CodePanel::message, this, &DocumentTab::message);
    auto *results =
        new ResultsPanel(m_bench, {m_lesson->inspect, m_lesson->present, m_lesson->exportRun});
    connect(results, &ResultsPanel::tilingRequested, &m_stage->comparison(),
            &ComparisonArea::tileEvenly);

    // Reading the themes takes a moment, so that waits until the page is asked for.
    auto *sheet = new QWidget;
    (new QVBoxLayout(sheet))->setContentsMargins({});
    connect(m_stage, &Stage::pageOpened, sheet, [this, sheet](MazePageSource &source) {
        auto *panel = new SheetPanel(source);
        connect(panel, &SheetPanel::message, this, &DocumentTab::message);
        connect(panel, &SheetPanel::themeChosen, m_stage, qOverload<>(&QWidget::setFocus));
        sheet->layout()->addWidget(panel);
    });

    return {{"algorithmDock", new AlgorithmPanel(m_bench, m_run->generate, m_tools->action("rule"),
                                                 {m_run->solve, m_run->compare, m_run->survey})},
            {"fileDock", newScroller(file)},
            {"gridDock", newScroller(grid)},
            {"lookDock", newScroller(new LookPanel(m_bench.document))},
            {"designDock", newScroller(design)},
            {"statisticsDock", newScroller(new StatisticsPanel(m_bench, m_run->forks))},
            {"problemsDock", newScroller(m_problems)},
            {"codeDock", code},
            {"inspectorDock", new InspectorPanel(m_bench.playback, m_bench.inspection)},
            {"pageDock", sheet},
            {"resultsDock", results}};
}

QList<QMenu *> MazeTab::newMenus(const SharedActions &shared)
{
    const auto *guides = new GuideActions(m_stage);
    const SelectionActions &cells = *m_selection;
    const QList<QAction *> onSelection{cells.regenerate, cells.clearToRoom, cells.lock,
                                       cells.unlock};
    const QList<QAction *> turns{cells.flipLeftRight, cells.flipTopBottom, cells.rotateLeft,
                                 cells.rotateRight};
    m_tools->setSelectionMenu({onSelection, {cells.cut, cells.copy}, turns});

    return {newMenu(tr("&Edit"),
                    {{shared.undo, shared.redo},
                     {cells.cut, cells.copy, cells.paste},
                     {m_export->copyPicture, shared.pasteAsNew},
                     {cells.selectAll, cells.selectNone, cells.invert},
                     {m_edit->resize, m_edit->makeEmpty, m_edit->makeFull, m_edit->convert},
                     {m_edit->outline, m_edit->bridgePieces, m_edit->removeOutline},
                     {m_edit->placeEnds},
                     {shared.preferences}}),
            newMenu(tr("&Design"), {{m_edit->photo, m_edit->removePhoto},
                                    {m_design->hiddenPicture, m_design->clearSolution},
                                    onSelection + QList{m_design->unlockAll},
                                    turns,
                                    {m_design->mirrorLeftRight, m_design->mirrorTopBottom},
                                    {m_design->joinRegions, m_design->makePerfect}}),
            newMenu(tr("&View"),
                    ActionGroups{
                        m_arrangements->all(),
                        {m_stage->zoomIn, m_stage->zoomOut, m_stage->resetZoom, m_stage->fit},
                        {guides->lines, guides->coordinates},
                        {m_run->liveSolution, m_run->heatMap, m_run->forks, m_design->showSketch}}
                        + shared.docks),
            newMenu(tr("&Tools"), m_tools->groups()),
            newMenu(tr("&Run"), {{m_run->generate, m_run->demo},
                                 {m_run->solve, m_run->compare, m_run->survey,
                                  m_lesson->compareGenerators, m_programs->all},
                                 m_playbackBar->transportActions() << m_lesson->untilApart,
                                 {m_lesson->inspect, m_lesson->caption, m_lesson->present},
                                 {m_lesson->exportRun, m_lesson->exercise}})};
}

QWidget *MazeTab::newStatus()
{
    auto *status = new MazeStatus(m_bench);
    connect(m_tools, &ToolBox::hovered, status, &MazeStatus::showCell);
    connect(m_stage, &Stage::zoomChanged, status,
            [this, status] { status->showZoom(m_stage->zoom()); });
    return status;
}

void MazeTab::connectParts(const SharedActions &shared)
{
    connect(m_arrangements, &ArrangementActions::changed, this, &MazeTab::followPlayback);
    connect(m_arrangements, &ArrangementActions::changed, this, &DocumentTab::arrangementChanged);
    connect(&m_bench.playback, &Playback::stateChanged, this, &MazeTab::followPlayback);
    connect(m_stage, &Stage::pointerLeft, this, &MazeTab::followPlayback);
    connect(m_stage, &Stage::message, this, &DocumentTab::message);
    connect(&m_bench.generation, &Generation::stateChanged, m_playbackBar, [this] {
        m_playbackBar->setExpectsRun(m_bench.generation.state() == Generation::State::Preparing);
        followPlayback();
    });
    connect(m_design, &DesignActions::pictureHidden, this, [solution = m_run->liveSolution] {
        if (!solution->isChecked())
            solution->trigger();
    });
    connect(m_selection, &SelectionActions::otherPasteRequested, shared.pasteAsNew,
            &QAction::trigger);
    connect(m_export->showCode, &QAction::triggered, this,
            [this] { emit panelRequested("codeDock"); });
    connect(m_lesson->inspect, &QAction::triggered, this,
            [this] { emit panelRequested("inspectorDock"); });
    connect(m_lesson, &LessonActions::message, this, &DocumentTab::message);
    connect(m_programs, &ProgramActions::message, this, &DocumentTab::message);
    connect(m_programs, &ProgramActions::counterexampleFound, this, &MazeTab::raceFound);
    connect(m_export, &ExportActions::written, this, &DocumentTab::fileWritten);

    connect(m_export, &ExportActions::message, this, &DocumentTab::message);
    connect(m_tools, &ToolBox::message, this, &DocumentTab::message);
    connect(&m_bench.generation, &Generation::notice, this, &DocumentTab::message);
    connect(&m_bench.document, &MazeDocument::rulesLost, this, [this] {
        emit message(tr(
            "Keys, doors, texts or other pieces of the rules were lost. Undo brings them back."));
    });
    connect(&m_bench.levelWatch, &LevelWatch::notice, this, &DocumentTab::message);
    // A message is about the maze as it was then. One about a growing maze stays for its end.
    connect(&m_bench.document, &MazeDocument::mazeChanged, this, [this] {
        if (!m_bench.generation.lane())
            emit message({});
    });
}

} // namespace mazewright
