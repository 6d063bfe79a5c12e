#include "documents/bookdocument.h"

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

BookDocument::BookDocument(QObject *parent)
    : QObject(parent)
{
    m_undoStack.setUndoLimit(200);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &BookDocument::fileStateChanged);
}

void BookDocument::replace(const QString &name, Book book, Gesture gesture)
{
    if (book != m_book)
        m_undoStack.push(new Swap(*this, name, std::move(book), gesture));
}

void BookDocument::reset(Book book, const QString &path)
{
    m_book = std::move(book);
    m_path = path;
    m_undoStack.clear();
    emit changed();
    emit wasReset();
    emit fileStateChanged();
}

void BookDocument::markSaved(const QString &path)
{
    m_path = path;
    m_undoStack.setClean();
    emit fileStateChanged();
}

} // namespace mazewright
