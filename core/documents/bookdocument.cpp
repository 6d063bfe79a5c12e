#include "documents/bookdocument.h"

#include "book/bookfile.h"

namespace mazewright {

class BookDocument::Swap final : public QUndoCommand
{
public:
    Swap(BookDocument &document, const QString &name, Book other, Gesture gesture)
        : QUndoCommand(name)
        , m_document(document)
        , m_other(std::move(other))
        , m_gesture(gesture)
    {}

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_book, m_other);
        emit m_document.changed();
    }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *later) override
    {
        return m_gesture != 0 && static_cast<const Swap *>(later)->m_gesture == m_gesture;
    }

private:
    BookDocument &m_document;
    Book m_other;
    Gesture m_gesture;
};

BookDocument::BookDocument(Book book, const QString &path)
    : Document({path, !path.isEmpty()}, tr("Untitled Book"))
    , m_book(std::move(book))
{
    undoStack().setUndoLimit(200);
    giveIds(m_book);
}

Document::Encoder BookDocument::encoder() const
{
    return [book = m_book](Progress &) { return encodeBook(book); };
}

Document::Encoder BookDocument::recoveryEncoder() const
{
    std::vector<std::pair<int, Puzzle>> drafts;
    for (const auto &[id, maze] : m_openMazes) {
        if (maze->isModified() && indexOfEntry(id) >= 0)
            drafts.emplace_back(indexOfEntry(id), maze->puzzle());
    }
    if (drafts.empty() && !isModified() && !origin().path.isEmpty())
        return nullptr;
    return [book = m_book, drafts](Progress &) {
        Book merged = book;
        for (const auto &[index, puzzle] : drafts)
            merged.entries[index] = book.entries[index].editedTo(puzzle);
        return encodeBook(merged);
    };
}

Document::Update BookDocument::reloading()
{
    return [this, path = origin().path, before = m_book](Progress &) {
        // An entry that is as it was keeps its id, and so its tab.
        Book book = loadBook(path);
        for (std::size_t index = 0; index < std::min(book.entries.size(), before.entries.size());
             ++index) {
            if (book.entries[index].puzzle.maze == before.entries[index].puzzle.maze)
                book.entries[index].id = before.entries[index].id;
        }
        return [this, book] {
            replace(tr("Reload"), book);
            markSaved(origin(), revision());
        };
    };
}

int BookDocument::indexOfEntry(int id) const
{
    const auto found = std::ranges::find(m_book.entries, id, &Entry::id);
    return found == m_book.entries.end() ? -1 : int(found - m_book.entries.begin());
}

void BookDocument::replace(const QString &name, Book book, Gesture gesture)
{
    if (book == m_book)
        return;
    giveIds(book);
    undoStack().push(new Swap(*this, name, std::move(book), gesture));
}

void BookDocument::setOpenMaze(int entryId, const MazeDocument *maze)
{
    if (maze)
        m_openMazes[entryId] = maze;
    else
        m_openMazes.erase(entryId);
    emit unsavedWorkChanged();
}

void BookDocument::giveIds(Book &book)
{
    for (Entry &entry : book.entries) {
        if (entry.id == 0)
            entry.id = ++m_lastEntryId;
    }
}

} // namespace mazewright
