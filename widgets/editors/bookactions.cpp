#include "editors/bookactions.h"

#include "book/fillsection.h"
#include "book/ownpages.h"
#include "bookpanels/bookpanel.h"
#include "bookpanels/pagepreview.h"
#include "documents/mazedocument.h"
#include "forms/ownpicture.h"
#include "prompts/filedialogs.h"
#include "qtbase/qtext.h"

#include <QInputDialog>
#include <QMenu>
#include <QPointer>

namespace mazewright {

BookActions::BookActions(BookDocument &book, DocumentManager &documents, PagePreview &preview)
    : QObject(&preview)
    , reroll(newAction(this, "reroll", tr("Rer&oll"), Qt::Key_F5))
    , edit(newAction(this, "pen", tr("&Edit"), Qt::Key_F2))
    , caption(newAction(this, "caption", tr("Edit &Caption"), Qt::SHIFT | Qt::Key_F2))
    , followLook(newAction(this, "followLook", tr("&Follow the Section's Look")))
    , earlier(newAction(this, "earlier", tr("Move E&arlier"), Qt::ALT | Qt::Key_Left))
    , later(newAction(this, "later", tr("Move &Later"), Qt::ALT | Qt::Key_Right))
    , moveTo(newAction(this, "moveTo", tr("&Move To…")))
    , remove(newAction(this, "remove", tr("Remo&ve"), QKeySequence::Delete))
    , addMaze(newAction(this, "add", tr("A&dd Open Maze")))
    , addPage(newAction(this, "add-page", tr("Add &Page")))
    , m_book(book)
    , m_documents(documents)
    , m_preview(preview)
{
    followLook->setCheckable(true);
    on(reroll, [this] {
        changeBook(&m_preview, m_book, tr("Reroll"),
                   [entry = m_preview.selected()](Book &changed, Progress &progress) {
                       mazewright::reroll(changed, entry, progress);
                   });
    });
    on(edit, [this] { editSelected(); });
    on(caption, [this] { m_preview.editCaption(); });
    on(followLook,
       [this] { setFollowsLook(m_book.book().entries[m_preview.selected()].keepsOwnLook); });
    on(earlier, [this] { moveSelectedTo(selectedNumber() - 1); });
    on(later, [this] { moveSelectedTo(selectedNumber() + 1); });
    on(moveTo, [this] { askWhereToMove(); });
    on(remove, [this] { removeSelected(); });

    addMaze->setToolTip(tr("Add the maze of another tab, after the selected one"));
    auto *mazes = new QMenu(&preview);
    addMaze->setMenu(mazes);
    connect(mazes, &QMenu::aboutToShow, this, [this, mazes] { listOpenMazes(mazes); });
    addPage->setToolTip(tr("Add a page of your own, before the selected one"));
    auto *pages = new QMenu(&preview);
    addPage->setMenu(pages);
    listPageKinds(pages);

    preview.addActions(onSelection() + QList{addPage});
    preview.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&preview, &PagePreview::activated, edit, &QAction::trigger);
    connect(&preview, &PagePreview::mazeDragged, this,
            [this](int place) { moveSelectedTo(place + 1); });
    connect(&preview, &PagePreview::ownPageDragged, this, &BookActions::moveSelectedTo);
    connect(&preview, &PagePreview::captionOpened, this, &BookActions::followCaption);
    connect(&preview, &PagePreview::selectionChanged, this, &BookActions::followSelection);
    followSelection();
}

// A field that is still waiting is stored first, and that may drop the selection.
void BookActions::on(QAction *action, const std::function<void()> &act)
{
    connect(action, &QAction::triggered, this, [this, action, act] {
        m_book.whenSettled([action, act] {
            if (action->isEnabled())
                act();
        });
    });
}

void BookActions::listOpenMazes(QMenu *menu)
{
    menu->clear();
    for (Document *open : m_documents.documents()) {
        auto *maze = qobject_cast<MazeDocument *>(open);
        if (!maze)
            continue;
        menu->addAction(maze->name().replace(u'&', "&&"), maze, [self = QPointer(this), maze] {
            // A maze that is still growing takes a while, and the book may be closed by then.
            maze->whenSettled([self, maze] {
                if (self)
                    self->m_book.whenSettled([&] { self->insertMaze(maze->puzzle()); });
            });
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("No maze is open"))->setEnabled(false);
}

void BookActions::insertMaze(const Puzzle &puzzle)
{
    const int place =
        m_preview.selected() < 0 ? int(m_book.book().entries.size()) : m_preview.selected() + 1;
    if (changeBook(&m_preview, m_book, tr("Add Maze"), [place, puzzle](Book &book, Progress &) {
            insertEntry(book, place, Entry::of(puzzle));
        }))
        m_preview.select(place);
}

void BookActions::listPageKinds(QMenu *menu)
{
    const auto add = [this, menu](std::string_view id, const QString &name,
                                  const std::function<void()> &act) {
        menu->addAction(newAction(this, "ownPage-" + toQString(id), name));
        on(menu->actions().constLast(), act);
    };
    for (const OwnPageKind &kind : ownPageKinds()) {
        add(kind.id, toQString(kind.name), [this, &kind] {
            const Book &book = m_book.book();
            const int entry = m_preview.selected();
            insertPage(kind.make(book.layout,
                                 entry < 0 ? book.mainTheme() : book.themeOf(book.entries[entry])));
        });
    }
    add("picture", tr("Full-page picture…"), [this] {
        if (const QByteArray picture = readOwnPicture(&m_preview, askPicturePath(&m_preview));
            !picture.isEmpty())
            insertPage(fullPagePicture(m_book.book().layout, picture));
    });
}

void BookActions::insertPage(const Page &page)
{
    const Book &before = m_book.book();
    const int firstPuzzle = before.entries.empty() ? 1 : Pagination(before).pageOfPuzzle(0);
    const int number = m_preview.selectedPage() > 0 ? m_preview.selectedPage() : firstPuzzle;
    const auto index = std::make_shared<int>();
    if (changeBook(&m_preview, m_book, tr("Add Page"),
                   [index, number, page](Book &book, Progress &) {
                       *index = insertOwnPage(book, number, page);
                   }))
        m_preview.selectOwnPage(*index);
}

void BookActions::editSelected()
{
    if (m_preview.selected() >= 0)
        m_documents.openMazeOf(m_book, m_preview.selected());
    else
        emit ownPageOpened(m_preview.selectedOwnPage());
}

void BookActions::followCaption(const InPlaceEditor *editor)
{
    connect(editor, &InPlaceEditor::edited, this,
            [this, id = m_book.book().entries[m_preview.selected()].id,
             gesture = m_book.beginGesture()](const QString &text) {
                if (const int index = m_book.indexOfEntry(id); index >= 0) {
                    Book book = m_book.book();
                    book.entries[index].puzzle.title = text;
                    m_book.replace(tr("Edit Caption"), std::move(book), gesture);
                }
            });
}

void BookActions::setFollowsLook(bool follows)
{
    Book book = m_book.book();
    book.entries[m_preview.selected()].keepsOwnLook = !follows;
    followSections(book);
    m_book.replace(tr("Change Look"), std::move(book));
}

int BookActions::selectedNumber() const
{
    return m_preview.selected() >= 0 ? m_preview.selected() + 1 : m_preview.selectedPage();
}

void BookActions::moveSelectedTo(int number)
{
    if (m_preview.selected() >= 0) {
        Book book = m_book.book();
        const int place = std::clamp(number, 1, int(book.entries.size())) - 1;
        moveEntry(book, m_preview.selected(), place);
        m_book.replace(tr("Move Maze"), std::move(book));
        m_preview.select(place);
        return;
    }
    const auto index = std::make_shared<int>();
    if (changeBook(&m_preview, m_book, tr("Move Page"),
                   [index, own = m_preview.selectedOwnPage(), number](Book &book, Progress &) {
                       *index = moveOwnPage(book, own, number);
                   }))
        m_preview.selectOwnPage(*index);
}

void BookActions::askWhereToMove()
{
    const bool isMaze = m_preview.selected() >= 0;
    bool isAccepted = false;
    const int number = QInputDialog::getInt(
        &m_preview, isMaze ? tr("Move Maze") : tr("Move Page"),
        isMaze ? tr("Make it maze number:") : tr("Make it page number:"), selectedNumber(), 1,
        isMaze ? int(m_book.book().entries.size()) : Pagination(m_book.book()).pageCount(), 1,
        &isAccepted);
    if (isAccepted)
        moveSelectedTo(number);
}

void BookActions::removeSelected()
{
    Book book = m_book.book();
    if (m_preview.selected() >= 0) {
        removeEntry(book, m_preview.selected());
        m_book.replace(tr("Remove Maze"), std::move(book));
    } else {
        book.ownPages.erase(book.ownPages.begin() + m_preview.selectedOwnPage());
        m_preview.select(-1);
        m_book.replace(tr("Remove Page"), std::move(book));
    }
}

void BookActions::followSelection() const
{
    const Book &book = m_book.book();
    const Entry *entry = m_preview.selected() < 0 ? nullptr : &book.entries[m_preview.selected()];
    const QString noMaze = entry ? QString() : tr("Click a maze first");
    const QString nothing = entry || m_preview.selectedOwnPage() >= 0
                                ? QString()
                                : tr("Click a maze or a page of your own first");
    for (QAction *action : {edit, earlier, later, moveTo, remove})
        setActionObstacle(action, nothing, action->iconText());
    for (QAction *action : {reroll, caption})
        setActionObstacle(action, noMaze, action->iconText());
    const bool hasSection = entry && book.sectionOf(*entry);
    setActionObstacle(followLook,
                      entry && !hasSection ? tr("This maze belongs to no section") : noMaze,
                      tr("Otherwise the maze keeps its look when that of its section changes"));
    followLook->setChecked(hasSection && !entry->keepsOwnLook);
}

} // namespace mazewright
