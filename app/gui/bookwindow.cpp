#include "gui/bookwindow.h"

#include "book/fillsection.h"
#include "bookpanels/layoutpanel.h"
#include "bookpanels/pagepreview.h"
#include "bookpanels/preflightpanel.h"
#include "bookpanels/sectionspanel.h"
#include "forms/actions.h"
#include "forms/controls.h"
#include "gui/bookfileactions.h"
#include "gui/helpmenu.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QInputDialog>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace mazewright {

BookWindow::BookWindow(BookDocument &document, Workbench &editor)
    : m_document(document)
    , m_editor(editor)
    , m_files(new BookFileActions(document, this))
    , m_preview(new PagePreview(document))
    , m_panels{new SectionsPanel(document), new LayoutPanel(document)}
{
    setContextMenuPolicy(Qt::NoContextMenu);
    auto *preflight = new PreflightPanel(document);
    auto *middle = new QWidget;
    auto *layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_preview, 1);
    layout->addWidget(preflight);
    setCentralWidget(middle);

    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->addTab(newScroller(m_panels[0]), tr("Mazes"));
    tabs->addTab(newScroller(m_panels[1]), tr("Pages"));
    auto *dock = new QDockWidget(tr("Book"), this);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(tabs);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    resizeDocks({dock}, {fontMetrics().averageCharWidth() * 46}, Qt::Horizontal);

    addMazeActions();
    addMenusAndToolBar();
    connect(&document, &BookDocument::fileStateChanged, this, &BookWindow::showTitle);
    connect(m_files, &BookFileActions::bookNeeded, this, &BookWindow::storePanels);
    connect(m_files, &BookFileActions::message, statusBar(),
            [this](const QString &text) { statusBar()->showMessage(text, 12'000); });
    connect(preflight, &PreflightPanel::pageChosen, m_preview, &PagePreview::showPage);
    connect(m_preview, &PagePreview::activated, this, &BookWindow::editSelected);
    showTitle();
    m_preview->setFocus();
}

void BookWindow::closeEvent(QCloseEvent *event)
{
    emit closing();
    event->setAccepted(m_files->mayDiscard());
    if (event->isAccepted())
        m_document.reset({}, {});
}

void BookWindow::addMazeActions()
{
    const auto add = [this](const QString &id, const QString &text, const QKeySequence &key,
                            const std::function<void()> &act) {
        m_mazeActions.append(newAction(this, id, text, key));
        connect(m_mazeActions.last(), &QAction::triggered, this, [this, act] {
            storePanels();
            if (m_preview->selected() >= 0)
                act();
        });
    };
    add("reroll", tr("Rer&oll"), Qt::Key_F5, [this] { rerollSelected(); });
    add("pen", tr("&Edit"), Qt::Key_F2, [this] { editSelected(); });
    add("earlier", tr("Move E&arlier"), Qt::ALT | Qt::Key_Left,
        [this] { moveSelectedTo(m_preview->selected() - 1); });
    add("later", tr("Move &Later"), Qt::ALT | Qt::Key_Right,
        [this] { moveSelectedTo(m_preview->selected() + 1); });
    add("moveTo", tr("&Move To…"), {}, [this] { askWhereToMove(); });
    add("remove", tr("Remo&ve"), QKeySequence::Delete, [this] { removeSelected(); });
    m_preview->addActions(m_mazeActions);
    m_preview->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto followSelection = [this] {
        for (QAction *action : std::as_const(m_mazeActions))
            setActionObstacle(action,
                              m_preview->selected() < 0 ? tr("Click a maze first") : QString(),
                              action->iconText());
    };
    connect(m_preview, &PagePreview::selectionChanged, this, followSelection);
    followSelection();

    m_addFromEditor = newAction(this, "add", tr("A&dd from Editor"));
    m_addFromEditor->setToolTip(
        tr("Add the maze that is open in the editor, after the selected one"));
    connect(m_addFromEditor, &QAction::triggered, this,
            [this] { m_editor.generation.whenSettled([this] { addFromEditor(); }); });
}

void BookWindow::addMenusAndToolBar()
{
    const auto [undo, redo] = newUndoActions(this, m_document.undoStack());
    QAction *closeBook = newAction(this, "closeBook", tr("&Close"), QKeySequence::Close);
    connect(closeBook, &QAction::triggered, this, &QWidget::close);
    QAction *create = newAction(this, "new", tr("&New Book"));
    create->setMenu(new QMenu(this));
    create->menu()->addActions(m_files->presets);

    addGroups(menuBar()->addMenu(tr("&File")), {{create, m_files->open},
                                                {m_files->save, m_files->saveAs},
                                                QList{m_files->exportPdf} + m_files->exportFiles,
                                                {m_files->print},
                                                {closeBook}});
    addGroups(menuBar()->addMenu(tr("&Edit")), {{undo, redo}, m_mazeActions, {m_addFromEditor}});
    menuBar()->addMenu(new HelpMenu("books.md", this));

    QToolBar *bar = addToolBar(tr("Book"));
    bar->setMovable(false);
    addGroups(bar, {{create, m_files->open, m_files->save},
                    {undo, redo},
                    {m_files->exportPdf, m_files->print},
                    m_mazeActions.mid(0, 4),
                    {m_mazeActions.last(), m_addFromEditor}});
    showTextOf(bar, {m_files->exportPdf, m_files->print, m_mazeActions[0], m_mazeActions[1],
                     m_addFromEditor});
}

void BookWindow::storePanels()
{
    for (BookPanel *panel : std::as_const(m_panels))
        panel->flush();
}

void BookWindow::addFromEditor()
{
    storePanels();
    const int place = m_preview->selected() < 0 ? int(m_document.book().entries.size())
                                                : m_preview->selected() + 1;
    if (changeBook(this, m_document, tr("Add Maze"),
                   [place, puzzle = m_editor.document.puzzle()](Book &book, Progress &) {
                       book.entries.insert(book.entries.begin() + place, Entry::of(puzzle));
                       checkLayout(book);
                   }))
        m_preview->select(place);
}

void BookWindow::rerollSelected()
{
    changeBook(this, m_document, tr("Reroll"),
               [entry = m_preview->selected()](Book &book, Progress &progress) {
                   reroll(book, entry, progress);
               });
}

void BookWindow::takeEditedMaze(int index, const Puzzle &puzzle)
{
    if (puzzle == m_document.book().entries[index].puzzle)
        return;
    changeBook(this, m_document, tr("Edit Maze"), [index, &puzzle](Book &book, Progress &) {
        Entry edited = Entry::of(puzzle);
        edited.section = book.entries[index].section;
        edited.plan = book.entries[index].plan;
        book.entries[index] = std::move(edited);
    });
}

void BookWindow::editSelected()
{
    emit editRequested(m_preview->selected());
}

void BookWindow::moveSelectedTo(int place)
{
    Book book = m_document.book();
    place = std::clamp(place, 0, int(book.entries.size()) - 1);
    const Entry moved = book.entries[m_preview->selected()];
    book.entries.erase(book.entries.begin() + m_preview->selected());
    book.entries.insert(book.entries.begin() + place, moved);
    m_document.replace(tr("Move Maze"), std::move(book));
    m_preview->select(place);
}

void BookWindow::askWhereToMove()
{
    bool isAccepted = false;
    const int number = QInputDialog::getInt(this, tr("Move Maze"), tr("Make it maze number:"),
                                            m_preview->selected() + 1, 1,
                                            int(m_document.book().entries.size()), 1, &isAccepted);
    if (isAccepted)
        moveSelectedTo(number - 1);
}

void BookWindow::removeSelected()
{
    Book book = m_document.book();
    removeEntry(book, m_preview->selected());
    m_document.replace(tr("Remove Maze"), std::move(book));
}

void BookWindow::showTitle()
{
    setWindowTitle(m_files->documentName() + "[*]");
    setWindowModified(m_document.isModified());
}

} // namespace mazewright
