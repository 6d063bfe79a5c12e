#pragma once

#include "book/book.h"
#include "documents/undosteps.h"

#include <QObject>

namespace mazewright {

/// The open book, with its history and its file. Each undo step swaps a whole book, which is cheap
/// since the two share their mazes.
class BookDocument : public QObject
{
    Q_OBJECT

public:
    explicit BookDocument(QObject *parent = nullptr);

    const Book &book() const { return m_book; }
    const QString &path() const { return m_path; }
    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    Gesture beginGesture() { return ++m_lastGesture; }
    void replace(const QString &name, Book book, Gesture gesture = 0);
    /// Starts afresh, with no history.
    void reset(Book book, const QString &path);
    void markSaved(const QString &path);

signals:
    void changed();
    /// Follows changed() when it is another book altogether.
    void wasReset();
    void fileStateChanged();

private:
    class Swap;

    Book m_book;
    QString m_path;
    QUndoStack m_undoStack;
    Gesture m_lastGesture = 0;
};

} // namespace mazewright
