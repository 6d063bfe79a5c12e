#pragma once

#include "documents/autosave.h"
#include "documents/bookdocument.h"
#include "documents/mazedocument.h"

class QAction;
class QWidget;

namespace mazewright {

/// Keeps recovery files of a window's maze and book, and offers back those that a crash left.
class Recovery : public QObject
{
    Q_OBJECT

public:
    /// Asks whether the document of this kind may be replaced.
    using Permission = std::function<bool(RecoveryFile::Kind)>;

    Recovery(MazeDocument &maze, BookDocument &book, Permission mayDiscard, QWidget *window);

    QAction *const recover;

    /// Asks until nothing is left or the user puts it off. False if there was nothing to offer.
    bool offer();

signals:
    void bookRestored();
    void message(const QString &text);

private:
    bool restoreMaze(const RecoveryFile &file);
    bool restoreBook(const RecoveryFile &file);

    MazeDocument &m_maze;
    BookDocument &m_book;
    Permission m_mayDiscard;
    QWidget *m_window;
    Autosave m_mazeCopy;
    Autosave m_bookCopy;
};

} // namespace mazewright
