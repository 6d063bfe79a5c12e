#pragma once

#include "documents/bookmazedocument.h"
#include "documents/documentfile.h"

#include <QUndoGroup>

namespace mazewright {

/// Owns the open documents, knows which is the current one, and closes them without loss.
class DocumentManager : public QObject
{
    Q_OBJECT

public:
    /// The prompts must outlive this.
    explicit DocumentManager(DocumentPrompts &prompts, QObject *parent = nullptr);
    ~DocumentManager() override;

    /// In the order in which they were opened, so a part comes after its container.
    QList<Document *> documents() const;
    /// The document of this file, however its path is spelt; or null.
    Document *find(const QString &path) const;
    DocumentFile &fileOf(const Document &document) const;
    /// Always on the current document's history.
    QUndoGroup &undoGroup() { return m_undoGroup; }

    /// Null if nothing is open.
    Document *current() const { return m_current; }
    void setCurrent(Document *document);

    /// Opens a document and makes it the current one.
    template <class Concrete, class... Arguments>
    Concrete &open(Arguments &&...arguments)
    {
        auto document = std::make_unique<Concrete>(std::forward<Arguments>(arguments)...);
        Concrete &opened = *document;
        add(std::move(document));
        return opened;
    }
    /// Goes to the document of this entry, and opens one if there is none.
    BookMazeDocument &openMazeOf(BookDocument &book, int index);

    /// A book first takes in the changes to its open mazes. A book's maze goes into its entry, and
    /// the book is then written too if it has a file.
    void save(Document &document, DocumentFile::Naming naming = DocumentFile::Naming::AsItIs);
    /// Whether anything is being saved or reloaded, or waits to be closed.
    bool isBusy() const;

    // Both ask about all unsaved work and wait for every Save before anything is closed, so Cancel
    // or a failed Save leaves everything open. They may return before it is decided.
    /// Its parts close with it.
    void close(Document &document);
    /// Stores a part into its container, and closes it. Nothing is written.
    void putBack(Document &part);
    /// Ends in readyToQuit().
    void quit();

signals:
    void added(mazewright::Document *document);
    void aboutToClose(mazewright::Document *document);
    void currentChanged();
    void readyToQuit();
    void written(const QString &path);
    void message(const QString &text);

private:
    struct Open
    {
        std::unique_ptr<Document> document;
        std::unique_ptr<DocumentFile> file;
        bool isToClose = false;
        bool isDiscarded = false;
    };

    void add(std::unique_ptr<Document> document);
    Open &entryOf(const Document &document);
    QList<Document *> partsOf(const Document &document) const;
    void saveContainerOf(Document &part);
    bool isClosing(const Document &document);
    QList<Document *> documentsToClose();
    void continueClosing();
    bool mayClose(Document &document);
    void cancelClosing();
    void remove(Document &document);

    DocumentPrompts &m_prompts;
    QUndoGroup m_undoGroup;
    std::vector<Open> m_open;
    Document *m_current = nullptr;
    bool m_isQuitting = false;
    bool m_isAsking = false;
    QTimer m_closeLater;
};

} // namespace mazewright
