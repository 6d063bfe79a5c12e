#include "mainwindow.h"

#include "actions.h"
#include "algorithmpanel.h"
#include "bookfileactions.h"
#include "bookwindow.h"
#include "codepanel.h"
#include "comparisonarea.h"
#include "controls.h"
#include "designactions.h"
#include "designpanel.h"
#include "docklayout.h"
#include "editactions.h"
#include "fileactions.h"
#include "filepanel.h"
#include "gridpanel.h"
#include "lookpanel.h"
#include "playbackbar.h"
#include "problemspanel.h"
#include "qtext.h"
#include "resultspanel.h"
#include "runactions.h"
#include "selectionactions.h"
#include "stage.h"
#include "statisticspanel.h"
#include "statusline.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>

namespace mazewright {

namespace {

template <class MenuOrBar>
void addTools(MenuOrBar *target, const ToolBox &tools)
{
    using enum ToolType::Kind;
    addGroups(target, {tools.actions(Draws), tools.actions(Shapes), tools.actions(Marks)});
}

} // namespace

MainWindow::MainWindow(Workbench &bench, QWidget *parent)
    : QMainWindow(parent)
    , m_bench(bench)
    , m_tools(new ToolBox(m_bench, this))
    , m_stage(new Stage(m_bench, *m_tools, this))
    , m_status(new StatusLine(m_bench, this))
    , m_playbackBar(new PlaybackBar(m_bench.playback, this))
    , m_docks(new DockLayout(this))
    , m_file(new FileActions(m_bench, this))
    , m_edit(new EditActions(m_bench, this))
    , m_selection(new SelectionActions(m_bench, this))
    , m_design(new DesignActions(m_bench, this))
    , m_run(new RunActions(m_bench, this))
    , m_undoAndRedo(newUndoActions(this, m_bench.document.undoStack()))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status);
    addDocks();
    addMenus();
    addToolBars();
    m_docks->restore();

    connect(&m_bench.document, &MazeDocument::fileStateChanged, this, &MainWindow::showTitle);
    connect(&m_bench.race, &Race::lanesChanged, this,
            [this] { m_docks->setComparing(m_bench.race.isComparing()); });
    connect(m_file, &FileActions::message, m_status, &StatusLine::showBriefly);
    connect(m_file, &FileActions::bookChosen, this, [this](const QString &path) {
        showBookIf(m_nameInBook.isEmpty() && bookWindow().files().openFile(path));
    });
    connect(m_selection, &SelectionActions::otherPasteRequested, m_file, &FileActions::pasteMaze);
    connect(&m_bench.generation, &Generation::notice, m_status, &StatusLine::showBriefly);
    connect(m_tools, &ToolBox::message, m_status, &StatusLine::showBriefly);
    connect(m_tools, &ToolBox::hovered, m_status, &StatusLine::showCell);
    connect(m_stage, &Stage::zoomChanged, m_status,
            [this] { m_status->showZoom(m_stage->activeView().zoom()); });

    showTitle();
    m_stage->setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::editForBook(const QString &name)
{
    m_nameInBook = name;
    m_newBook->setMenu(static_cast<QMenu *>(nullptr));
    m_newBook->setText(tr("&Back to Book"));
    m_newBook->setIconText(tr("Back to Book"));
    m_file->save->disconnect(m_file);
    for (const QAction *action : {m_newBook, m_file->save})
        connect(action, &QAction::triggered, this, &QWidget::close);
    showTitle();
}

BookWindow &MainWindow::bookWindow()
{
    if (!m_bookWindow) {
        m_bookWindow = std::make_unique<BookWindow>(m_book, m_bench);
        m_bookWindow->resize(size());
    }
    return *m_bookWindow;
}

void MainWindow::showBookIf(bool isReady)
{
    if (isReady) {
        bookWindow().show();
        bookWindow().raise();
        bookWindow().activateWindow();
    }
}

void MainWindow::openFile(const QString &path)
{
    m_file->openFile(path);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_nameInBook.isEmpty()) {
        m_bench.playback.stop();
        emit returnedToBook();
        return;
    }
    event->setAccepted((!m_bookWindow || m_bookWindow->close()) && m_file->mayDiscard());
    if (event->isAccepted()) {
        m_docks->save();
        m_bench.playback.stop();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (FileActions::canOpen(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_file->openDropped(*event->mimeData());
    event->acceptProposedAction();
}

void MainWindow::addDocks()
{
    auto *algorithm =
        new AlgorithmPanel(m_bench, m_run->generate, {m_run->solve, m_run->compare, m_run->survey});
    m_docks->addPanel("algorithmDock", tr("Algorithm"), algorithm, Qt::LeftDockWidgetArea);

    const auto addOnRight = [this](const QString &id, const QString &title, QWidget *panel) {
        return m_docks->addPanel(id, title, newScroller(panel), Qt::RightDockWidgetArea);
    };
    QDockWidget *grid =
        addOnRight("gridDock", tr("Grid"),
                   new GridPanel(m_bench, {{m_edit->resize, m_edit->makeEmpty, m_edit->makeFull},
                                           {m_edit->outline, m_edit->convert}}));
    QDockWidget *look = addOnRight("lookDock", tr("Look"), new LookPanel(m_bench.document));
    QAction *drawSolution = m_tools->action("draw-solution");
    drawSolution->setIconText(tr("Draw"));
    QDockWidget *design = addOnRight(
        "designDock", tr("Design"),
        new DesignPanel(
            m_bench,
            {{tr("Solution"), {{drawSolution, m_design->clearSolution}, {m_design->hiddenPicture}}},
             {tr("Selected cells"),
              {{m_selection->regenerate, m_selection->clearToRoom},
               {m_selection->lock, m_selection->unlock}}}}));
    QDockWidget *statistics =
        addOnRight("statisticsDock", tr("Statistics"), new StatisticsPanel(m_bench));
    auto *problemsPanel =
        new ProblemsPanel(m_bench, {m_design->joinRegions, m_design->makePerfect});
    QDockWidget *problems = addOnRight("problemsDock", tr("Problems"), problemsPanel);
    connect(problems, &QDockWidget::visibilityChanged, problemsPanel, &ProblemsPanel::setOnShow);
    connect(problemsPanel, &ProblemsPanel::jumpRequested, this,
            [this](const Rect &area) { m_stage->activeView().jumpTo(area); });
    addOnRight("fileDock", tr("File"),
               new FilePanel(m_bench.document, {m_file->open, m_file->save, m_file->saveAs},
                             m_file->exportPictures + QList{m_file->showCode}));
    tabifyDockWidget(grid, look);
    tabifyDockWidget(look, design);
    tabifyDockWidget(statistics, problems);
    grid->raise();
    statistics->raise();

    auto *code = new CodePanel(m_bench);
    QDockWidget *codeDock =
        m_docks->addPanel("codeDock", tr("Code"), code, Qt::BottomDockWidgetArea);
    codeDock->hide();
    connect(m_file->showCode, &QAction::triggered, codeDock, &QWidget::show);
    connect(m_file->showCode, &QAction::triggered, codeDock, &QWidget::raise);
    connect(code, &CodePanel::message, m_status, &StatusLine::showBriefly);

    auto *results = new ResultsPanel(m_bench);
    connect(results, &ResultsPanel::tilingRequested, &m_stage->comparison(),
            &ComparisonArea::tileEvenly);
    m_docks->setResultsPanel(tr("Results"), results);
}

void MainWindow::addMenus()
{
    QAction *quit = newAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
    QAction *resetDocks = newAction(this, "resetDocks", tr("Reset Doc&ks"));
    m_newBook = newAction(this, "book", tr("New &Book"));
    m_newBook->setIconText(tr("Book"));
    m_newBook->setToolTip(tr("Make worksheets or a puzzle book"));
    m_newBook->setMenu(new QMenu(this));
    for (const BookPreset &preset : bookPresets()) {
        m_newBook->menu()
            ->addAction(toQString(preset.name), this,
                        [this, &preset] { showBookIf(bookWindow().files().start(preset)); })
            ->setObjectName("preset-" + toQString(preset.id));
    }
    connect(quit, &QAction::triggered, this, &QWidget::close);
    connect(resetDocks, &QAction::triggered, m_docks, &DockLayout::reset);

    addGroups(menuBar()->addMenu(tr("&File")),
              {{m_file->create, m_newBook, m_file->open, m_file->recentFiles()->menuAction(),
                m_file->importAny},
               {m_file->save, m_file->saveAs},
               {m_file->exportAny, m_file->showCode, m_file->print},
               {quit}});
    addGroups(menuBar()->addMenu(tr("&Edit")),
              {{m_undoAndRedo.first, m_undoAndRedo.second},
               {m_selection->cut, m_selection->copy, m_selection->paste},
               {m_file->copyPicture, m_file->pasteAsNew},
               {m_selection->selectAll, m_selection->selectNone, m_selection->invert},
               {m_edit->resize, m_edit->makeEmpty, m_edit->makeFull, m_edit->convert},
               {m_edit->outline, m_edit->bridgePieces, m_edit->removeOutline},
               {m_edit->placeEnds}});
    const QList<QAction *> onSelection{m_selection->regenerate, m_selection->clearToRoom,
                                       m_selection->lock, m_selection->unlock};
    const QList<QAction *> turns{m_selection->flipLeftRight, m_selection->flipTopBottom,
                                 m_selection->rotateLeft, m_selection->rotateRight};
    m_tools->setSelectionMenu({onSelection, {m_selection->cut, m_selection->copy}, turns});
    addGroups(menuBar()->addMenu(tr("&Design")),
              {{m_design->hiddenPicture, m_design->clearSolution},
               onSelection + QList{m_design->unlockAll},
               turns,
               {m_design->mirrorLeftRight, m_design->mirrorTopBottom},
               {m_design->joinRegions, m_design->makePerfect}});
    addGroups(menuBar()->addMenu(tr("&View")),
              {{m_stage->zoomIn, m_stage->zoomOut, m_stage->resetZoom, m_stage->fit},
               {m_run->liveSolution, m_run->heatMap, m_design->showSketch},
               m_docks->toggleActions(),
               {resetDocks}});
    addTools(menuBar()->addMenu(tr("&Tools")), *m_tools);
    addGroups(menuBar()->addMenu(tr("&Run")), {{m_run->generate, m_run->demo},
                                               {m_run->solve, m_run->compare, m_run->survey},
                                               m_playbackBar->transportActions()});
    addSamples(menuBar()->addMenu(tr("&Samples")));
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Mazewright"), this, &MainWindow::showAbout);
    for (QMenu *menu : menuBar()->findChildren<QMenu *>())
        menu->setToolTipsVisible(true);
}

void MainWindow::addSamples(QMenu *menu)
{
    for (const Sample &sample : samples()) {
        QAction *action = newAction(this, "sample-" + toQString(sample.id), toQString(sample.name));
        action->setToolTip(toQString(sample.lesson));
        connect(action, &QAction::triggered, this, [this, &sample] {
            if (!m_file->mayDiscard())
                return;
            m_run->runSample(sample);
            m_status->showMessage(toQString(sample.lesson), 60'000);
        });
        menu->addAction(action);
    }
}

void MainWindow::addToolBars()
{
    QToolBar *bar = addToolBar(tr("Main"));
    bar->setObjectName("mainBar");
    const QList<QAction *> mainJobs{m_run->generate, m_run->solve, m_run->compare,
                                    m_file->exportAny, m_newBook};
    addGroups(bar, {{m_file->create, m_file->open, m_file->save},
                    {m_undoAndRedo.first, m_undoAndRedo.second},
                    mainJobs,
                    {m_run->liveSolution, m_stage->zoomOut, m_stage->zoomIn, m_stage->fit}});
    showTextOf(bar, mainJobs);

    // The tools stand right beside the maze, inside the docks.
    auto *tools = new QToolBar(tr("Tools"));
    tools->setOrientation(Qt::Vertical);
    addTools(tools, *m_tools);
    setCentralWidget(new QWidget);
    auto *middle = new QHBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(tools);
    middle->addWidget(m_stage, 1);

    addGroups(m_playbackBar, {{m_run->demo}});
    addToolBar(Qt::BottomToolBarArea, m_playbackBar);
    bar->setMovable(false);
    m_playbackBar->setMovable(false);
}

void MainWindow::showTitle()
{
    setWindowTitle((m_nameInBook.isEmpty() ? m_file->documentName() : m_nameInBook) + "[*]");
    setWindowModified(m_bench.document.isModified());
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Mazewright"),
        tr("<h3>Mazewright %1</h3><p>Draw, generate, solve and print mazes.</p>"
           "<p>Free software under the MIT licence, built with Qt %2.</p>")
            .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
}

} // namespace mazewright
