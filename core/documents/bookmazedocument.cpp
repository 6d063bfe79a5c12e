#include "documents/bookmazedocument.h"

#include <utility>

namespace mazewright {

BookMazeDocument::BookMazeDocument(BookDocument &book, int index)
    : MazeDocument(book.book().entries.at(index).puzzle)
    , m_book(&book)
    , m_entryId(book.book().entries[index].id)
    , m_inBook(book.book().entries[index].puzzle)
{
    book.setOpenMaze(m_entryId, this);
    connect(&book, &BookDocument::changed, this, &BookMazeDocument::followBook);
    connect(&book, &Document::stateChanged, this, &Document::stateChanged);
    connect(this, &Document::unsavedWorkChanged, &book, &Document::unsavedWorkChanged);
    connect(this, &Document::stateChanged, this, [this] {
        if (!origin().path.isEmpty())
            leaveBook();
    });
}

BookMazeDocument::~BookMazeDocument()
{
    leaveBook();
}

int BookMazeDocument::index() const
{
    return m_book ? m_book->indexOfEntry(m_entryId) : -1;
}

QString BookMazeDocument::name() const
{
    if (!m_book)
        return MazeDocument::name();
    return index() < 0 ? tr("Removed maze of %1").arg(m_book->name())
                       : tr("Maze %1 of %2").arg(QString::number(index() + 1), m_book->name());
}

Document::Encoder BookMazeDocument::recoveryEncoder() const
{
    return index() < 0 ? MazeDocument::recoveryEncoder() : nullptr;
}

Document::Update BookMazeDocument::storing()
{
    if (index() < 0)
        return nullptr;
    return [this, entry = m_book->book().entries[index()], edited = puzzle(),
            stored = revision()](Progress &) {
        return [this, entry = entry.editedTo(edited), stored] {
            if (index() < 0)
                throw Error(Text::tr("the maze is no longer in the book"));
            // The book may have changed while the maze was being rated.
            Book book = m_book->book();
            Entry &place = book.entries[index()];
            place.puzzle = m_inBook = entry.puzzle;
            place.level = entry.level;
            place.isEdited = entry.isEdited;
            place.keepsOwnLook = entry.keepsOwnLook;
            m_book->replace(tr("Edit Maze"), std::move(book));
            markSaved({}, stored);
        };
    };
}

// A reroll or an undo in the book shows here too, unless that would cover unsaved changes.
void BookMazeDocument::followBook()
{
    const Puzzle *inBook = index() < 0 ? nullptr : &m_book->book().entries[index()].puzzle;
    if (inBook && std::exchange(m_inBook, *inBook) != m_inBook) {
        if (hasUnsavedWork()) {
            markModified();
        } else {
            replace(tr("Change in the Book"), m_inBook);
            markSaved({}, revision());
        }
    }
    emit stateChanged();
}

void BookMazeDocument::leaveBook()
{
    if (BookDocument *book = std::exchange(m_book, nullptr)) {
        disconnect(book);
        book->disconnect(this);
        book->setOpenMaze(m_entryId, nullptr);
    }
}

} // namespace mazewright
