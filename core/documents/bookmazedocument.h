#pragma once

#include "documents/bookdocument.h"

namespace mazewright {

/// A book's maze, open for editing. It saves into its entry, which it knows by id and so finds
/// wherever that is moved. If the entry is removed, it is saved like a new maze; and once it has a
/// file of its own, it has nothing more to do with the book.
class BookMazeDocument final : public MazeDocument
{
    Q_OBJECT

public:
    BookMazeDocument(BookDocument &book, int index);
    ~BookMazeDocument() override;

    /// Of its entry; -1 if it has none.
    int index() const;

    QString name() const override;
    Encoder recoveryEncoder() const override;
    Document *container() const override { return m_book; }
    Update storing() override;

private:
    void followBook();
    void leaveBook();

    BookDocument *m_book;
    int m_entryId;
    /// What the entry held when it was last looked at.
    Puzzle m_inBook;
};

} // namespace mazewright
