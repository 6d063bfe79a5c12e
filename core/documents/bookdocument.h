#pragma once

#include "book/book.h"
#include "documents/document.h"
#include "documents/mazedocument.h"

namespace mazewright {

/// An open book. Each undo step swaps a whole book, which is cheap since the two share their mazes.
class BookDocument : public Document
{
    Q_OBJECT

public:
    explicit BookDocument(Book book, const QString &path = {});

    Kind kind() const override { return Kind::Book; }
    QString title() const override { return m_book.layout.title; }
    Encoder encoder() const override;
    /// Holds the unsaved changes of its open mazes too. A book with no file always has one, since
    /// a preset never gives the same book twice.
    Encoder recoveryEncoder() const override;
    Update reloading() override;

    const Book &book() const { return m_book; }
    /// -1 if no entry has this id.
    int indexOfEntry(int id) const;
    /// An undoable change. New entries get their ids.
    void replace(const QString &name, Book book, Gesture gesture = 0);

    /// Says which document an entry is being edited in, or with null that none is any more.
    void setOpenMaze(int entryId, const MazeDocument *maze);

signals:
    void changed();

private:
    class Swap;

    void giveIds(Book &book);

    Book m_book;
    int m_lastEntryId = 0;
    std::map<int, const MazeDocument *> m_openMazes;
};

} // namespace mazewright
