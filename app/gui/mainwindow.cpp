#include "gui/mainwindow.h"

#include "base/catalogue.h"
#include "editors/editactions.h"
#include "editors/mazetab.h"
#include "forms/controls.h"
#include "gui/docklayout.h"
#include "gui/fieldkeys.h"
#include "gui/fileactions.h"
#include "gui/opentabs.h"
#include "gui/preferences.h"
#include "gui/preferencesdialog.h"
#include "gui/recovery.h"
#include "gui/secondclickguard.h"
#include "gui/windowgeometry.h"
#include "gui/windowmenus.h"
#include "playback/samples.h"
#include "reshape/resize.h"

#include <QFile>
#include <QMimeData>
#include <QStatusBar>
#include <QVBoxLayout>

namespace mazewright {

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_files(new FileActions(m_documents, this))
    , m_recovery(new Recovery(m_documents, this))
    , m_docks(new DockLayout(this))
    , m_start(new StartPanel)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);

    const SharedActions shared = newSharedActions();
    m_tabs = new TabArea(m_documents, shared);
    auto *middle = new QWidget;
    auto *column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_start);
    setCentralWidget(middle);
    m_tabs->hide();
    m_start->setAlone(true);

    QAction *quit = newAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, this, &QWidget::close);
    m_menus = new WindowMenus(
        {.fileFirst = {{m_files->create, m_files->newBook, m_files->open,
                        m_files->recentFiles()->menuAction(), m_files->importAny,
                        m_recovery->recover},
                       {m_files->save, m_files->saveAs}},
         .fileLast = {{m_tabs->next, m_tabs->previous, m_files->close}, {quit}},
         .toolBar = {{m_files->create, m_files->open, m_files->save}, {shared.undo, shared.redo}}},
        this);
    // Their keys also work while no tab has them in a menu.
    addActions({shared.pasteAsNew, shared.preferences});

    new FieldKeys(*m_tabs, m_documents, this);
    new SecondClickGuard(this);
    connectParts();
    restoreGeometryOf(*this);
}

MainWindow::~MainWindow()
{
    // The tabs go first, with all that they have lent out, since they refer to the documents.
    m_remembersTabs = false;
    // Unlike disconnect(), this spares destroyed(), which Qt's accessibility cache depends on.
    m_tabs->blockSignals(true);
    m_docks->setTab(nullptr);
    if (m_tab)
        delete m_tab->parts().status;
    delete m_tabs;
}

void MainWindow::openFile(const QString &path)
{
    m_files->openFile(path);
}

void MainWindow::resume(const QStringList &paths)
{
    for (const QString &path : paths)
        openFile(path);
    if (paths.isEmpty() && Preferences::load().reopensDocuments)
        reopenTabs();
    m_remembersTabs = true;
    m_recovery->offer();

    // The document holds the whole maze from the outset, so closing it early asks nothing.
    if (!m_tab) {
        const MadeMaze made = MazeRequest{.recipe = {.seed = freshSeed()}}.make();
        openMaze(made.placedIn({made.maze})).bench().generation.replay();
        m_start->show();
    }
    followTabs();
}

// The documents may have to ask and to save first, and then have the window closed again.
void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose)
        m_documents.quit();
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        saveGeometryOf(*this);
        m_docks->save();
    }
}

// To Qt, a dock behind another's tab is visible, and its fields would take the focus unseen.
bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidget *first = focusWidget();
    bool hasMoved = QMainWindow::focusNextPrevChild(next);
    for (QSet<const QWidget *> seen{first};
         hasMoved && m_docks->hides(focusWidget()) && !seen.contains(focusWidget());) {
        seen.insert(focusWidget());
        hasMoved = QMainWindow::focusNextPrevChild(next);
    }
    return hasMoved;
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (MazeInput::isIn(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_files->openDropped(*event->mimeData());
    event->acceptProposedAction();
}

SharedActions MainWindow::newSharedActions()
{
    QAction *undo = m_documents.undoGroup().createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(appIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    undo->disconnect(&m_documents.undoGroup());
    connect(undo, &QAction::triggered, this, [this] { m_documents.current()->undoLatest(); });
    QAction *redo = m_documents.undoGroup().createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(appIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    QAction *preferences =
        newAction(this, "preferences", tr("Prefere&nces…"), Qt::CTRL | Qt::Key_Comma);
    preferences->setToolTip(tr("Light or dark appearance, language, and reopening tabs"));
    preferences->setMenuRole(QAction::PreferencesRole);
    connect(preferences, &QAction::triggered, this, [this] { PreferencesDialog(this).exec(); });
    return {.open = m_files->open,
            .save = m_files->save,
            .saveAs = m_files->saveAs,
            .pasteAsNew = m_files->pasteAsNew,
            .undo = undo,
            .redo = redo,
            .newBook = m_files->newBook,
            .preferences = preferences,
            .docks = m_docks->menuActions()};
}

void MainWindow::startOn(StartPanel::Job job)
{
    const auto createBook = [this](const char *preset) {
        m_files->newBook->menu()->findChild<QAction *>(preset)->trigger();
    };
    switch (job) {
    case StartPanel::Job::Draw:
        openMaze({blankMaze(Grid::create({}), Maze::Fill::Empty)}, tr("My Maze"));
        break;
    case StartPanel::Job::Picture:
        m_files->choosePicture();
        break;
    case StartPanel::Job::Worksheet:
        createBook("preset-worksheet");
        break;
    case StartPanel::Job::Book:
        createBook("preset-children");
        break;
    case StartPanel::Job::Race:
        openSample(*findById(samples(), "swamp"));
        break;
    }
}

void MainWindow::openSample(const Sample &sample)
{
    MazeTab &tab = openMaze(sample.load(), toQString(sample.name));
    if (sample.kind == Sample::Kind::Race) {
        tab.bench().playback.play();
        return;
    }
    if (tab.bench().document.puzzle().page)
        tab.showPage();
    showMessage(toQString(sample.lesson));
}

void MainWindow::connectParts()
{
    connect(m_tabs, &TabArea::tabAdded, this, &MainWindow::connectTab);
    connect(m_tabs, &TabArea::currentTabChanged, this, &MainWindow::followCurrentTab);
    connect(m_tabs, &TabArea::tabsChanged, this, &MainWindow::followTabs);
    connect(m_files, &FileActions::message, this, &MainWindow::showMessage);
    const auto edits = [this]() -> EditActions & {
        return static_cast<MazeTab *>(m_tabs->tabOf(m_documents.current()))->edits();
    };
    connect(m_files, &FileActions::drawingDropped, this,
            [edits](const MazeInput &picture) { edits().chooseOutline(picture); });
    connect(m_files, &FileActions::photoDropped, this,
            [edits](const MazeInput &picture) { edits().choosePhoto(picture); });
    connect(m_recovery, &Recovery::message, this, &MainWindow::showMessage);
    connect(&m_documents, &DocumentManager::message, this, &MainWindow::showMessage);
    connect(&m_documents, &DocumentManager::readyToQuit, this, [this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
    connect(m_menus, &WindowMenus::sampleChosen, this, &MainWindow::openSample);
    connect(m_start, &StartPanel::chosen, this, &MainWindow::startOn);
}

void MainWindow::connectTab(const DocumentTab *tab)
{
    if (const auto *maze = qobject_cast<const MazeTab *>(tab)) {
        connect(maze, &MazeTab::raceFound, this, [this](const Puzzle &puzzle) {
            Race &race = openMaze(puzzle, tr("Counterexample")).bench().race;
            race.trustPrograms();
            race.solve();
        });
    }
    connect(tab, &DocumentTab::arrangementChanged, this, [this, tab] {
        if (tab == m_tab && tab->arrangement() != Arrangement::Design)
            m_start->hide();
    });
    connect(tab, &DocumentTab::message, this, [this, tab](const QString &text) {
        if (tab == m_tab)
            showMessage(text);
    });
    connect(tab, &DocumentTab::fileWritten, this, [this, tab](const QString &path) {
        if (m_documents.find(path) == &tab->document())
            m_documents.fileOf(tab->document()).acceptFile();
    });
}

void MainWindow::followCurrentTab()
{
    DocumentTab *last = std::exchange(m_tab, m_tabs->currentTab());
    if (last == m_tab)
        return;
    if (QWidget *status = last ? last->parts().status : nullptr) {
        statusBar()->removeWidget(status);
        status->setParent(last);
        status->hide();
    }
    statusBar()->clearMessage();
    m_tabs->setVisible(m_tab != nullptr);
    m_start->setAlone(!m_tab);
    m_docks->setTab(m_tab);
    m_menus->setTab(m_tab);
    if (QWidget *status = m_tab ? m_tab->parts().status : nullptr) {
        statusBar()->addPermanentWidget(status);
        status->show();
    }
    if (m_tab)
        m_tab->setFocus();
}

void MainWindow::followTabs()
{
    const Document *current = m_documents.current();
    // Qt would take a name's own "[*]" for the place of the mark.
    setWindowTitle(current ? current->name().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(current && current->isModified());
    // After every change, so that they come back after a crash too.
    if (m_remembersTabs)
        OpenTabs::of(m_tabs->documents(), current).store();
}

MazeTab &MainWindow::openMaze(Puzzle puzzle, const QString &name)
{
    return *static_cast<MazeTab *>(
        m_tabs->tabOf(&m_documents.open<MazeDocument>(std::move(puzzle), name)));
}

void MainWindow::reopenTabs()
{
    const OpenTabs last = OpenTabs::take();
    QPointer<Document> current;
    for (qsizetype place = 0; place < last.tabs.size(); ++place) {
        const auto &[path, entry] = last.tabs[place];
        Document *document = QFile::exists(path) ? m_files->openFile(path) : nullptr;
        if (auto *book = qobject_cast<BookDocument *>(document);
            book && entry >= 0 && entry < std::ssize(book->book().entries))
            document = &m_documents.openMazeOf(*book, entry);
        if (place == last.current)
            current = document;
    }
    if (current)
        m_documents.setCurrent(current);
}

void MainWindow::showMessage(const QString &text)
{
    statusBar()->showMessage(text, 12'000);
}

} // namespace mazewright
