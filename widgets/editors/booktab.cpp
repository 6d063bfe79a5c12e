#include "editors/booktab.h"

#include "book/fillsection.h"
#include "bookpanels/layoutpanel.h"
#include "bookpanels/pagepreview.h"
#include "bookpanels/preflightpanel.h"
#include "bookpanels/sectionspanel.h"
#include "editors/bookexportactions.h"
#include "forms/controls.h"

#include <QInputDialog>
#include <QPointer>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace mazewright {

BookTab::BookTab(BookDocument &book, DocumentManager &documents, const SharedActions &shared)
    : DocumentTab(book)
    , m_book(book)
    , m_documents(documents)
    , m_preview(new PagePreview(book))
    , m_panels{new SectionsPanel(book), new LayoutPanel(book)}
{
    auto *preflight = new PreflightPanel(book);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_preview, 1);
    column->addWidget(preflight);
    setFocusProxy(m_preview);

    auto *output = new BookExportActions(book, this);
    const QList<QAction *> onMaze = newMazeActions();
    QAction *add = newAddAction();
    setParts(
        {.panels = {{"bookDock", newSettingsPanel()}},
         .fileMenu = {QList{output->exportPdf} + output->exportFiles, {output->print}},
         .menus = {newMenu(
             tr("&Edit"),
             {{shared.undo, shared.redo}, onMaze, {add, shared.pasteAsNew}, {shared.preferences}})},
         .toolBar = {{output->exportPdf, output->print, shared.newBook},
                     onMaze.mid(0, 4),
                     {onMaze.last(), add}},
         .labelled = {output->exportPdf, output->print, shared.newBook, onMaze[0], onMaze[1], add},
         .manualPage = "books.md"});

    connect(output, &BookExportActions::message, this, &DocumentTab::message);
    connect(preflight, &PreflightPanel::pageChosen, m_preview, &PagePreview::showPage);
    connect(m_preview, &PagePreview::activated, this, &BookTab::editSelected);
    book.setPendingWork(this);
}

BookTab::~BookTab()
{
    m_book.setPendingWork(nullptr);
}

bool BookTab::isPending() const
{
    return std::ranges::any_of(m_panels, &BookPanel::isWaiting);
}

void BookTab::settle(std::function<void()> done)
{
    for (BookPanel *panel : std::as_const(m_panels))
        panel->flush();
    done();
}

QWidget *BookTab::newSettingsPanel()
{
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->addTab(newScroller(m_panels[0]), tr("Mazes"));
    tabs->addTab(newScroller(m_panels[1]), tr("Pages"));
    return tabs;
}

QList<QAction *> BookTab::newMazeActions()
{
    QList<QAction *> onMaze;
    const auto add = [&](const QString &id, const QString &text, const QKeySequence &key,
                         const std::function<void()> &act) {
        onMaze.append(newAction(this, id, text, key));
        connect(onMaze.last(), &QAction::triggered, this, [this, act] {
            settle([&] {
                if (m_preview->selected() >= 0)
                    act();
            });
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
    m_preview->addActions(onMaze);
    m_preview->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto followSelection = [this, onMaze] {
        for (QAction *action : onMaze)
            setActionObstacle(action,
                              m_preview->selected() < 0 ? tr("Click a maze first") : QString(),
                              action->iconText());
    };
    connect(m_preview, &PagePreview::selectionChanged, this, followSelection);
    followSelection();
    return onMaze;
}

QAction *BookTab::newAddAction()
{
    QAction *add = newAction(this, "add", tr("A&dd Open Maze"));
    add->setToolTip(tr("Add the maze of another tab, after the selected one"));
    auto *menu = new QMenu(this);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listOpenMazes(menu); });
    return add;
}

void BookTab::listOpenMazes(QMenu *menu)
{
    menu->clear();
    for (Document *open : m_documents.documents()) {
        auto *maze = qobject_cast<MazeDocument *>(open);
        if (!maze)
            continue;
        menu->addAction(maze->name().replace(u'&', "&&"), maze, [tab = QPointer(this), maze] {
            // A maze that is still growing takes a while, and the book may be closed by then.
            maze->whenSettled([tab, maze] {
                if (tab)
                    tab->settle([&] { tab->addMaze(maze->puzzle()); });
            });
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("No maze is open"))->setEnabled(false);
}

void BookTab::addMaze(const Puzzle &puzzle)
{
    const int place =
        m_preview->selected() < 0 ? int(m_book.book().entries.size()) : m_preview->selected() + 1;
    if (changeBook(this, m_book, tr("Add Maze"), [place, puzzle](Book &book, Progress &) {
            book.entries.insert(book.entries.begin() + place, Entry::of(puzzle));
            checkLayout(book);
        }))
        m_preview->select(place);
}

void BookTab::rerollSelected()
{
    changeBook(this, m_book, tr("Reroll"),
               [entry = m_preview->selected()](Book &book, Progress &progress) {
                   reroll(book, entry, progress);
               });
}

void BookTab::editSelected()
{
    m_documents.openMazeOf(m_book, m_preview->selected());
}

void BookTab::moveSelectedTo(int place)
{
    Book book = m_book.book();
    place = std::clamp(place, 0, int(book.entries.size()) - 1);
    const Entry moved = book.entries[m_preview->selected()];
    book.entries.erase(book.entries.begin() + m_preview->selected());
    book.entries.insert(book.entries.begin() + place, moved);
    m_book.replace(tr("Move Maze"), std::move(book));
    m_preview->select(place);
}

void BookTab::askWhereToMove()
{
    bool isAccepted = false;
    const int number = QInputDialog::getInt(this, tr("Move Maze"), tr("Make it maze number:"),
                                            m_preview->selected() + 1, 1,
                                            int(m_book.book().entries.size()), 1, &isAccepted);
    if (isAccepted)
        moveSelectedTo(number - 1);
}

void BookTab::removeSelected()
{
    Book book = m_book.book();
    removeEntry(book, m_preview->selected());
    m_book.replace(tr("Remove Maze"), std::move(book));
}

} // namespace mazewright
