#pragma once

#include "documents/autosave.h"
#include "documents/documentprompts.h"
#include "documents/filewatcher.h"

#include <deque>
#include <optional>

namespace mazewright {

/// Saves, watches and recovers one document of any kind. Files are read and written on a worker,
/// while the user edits on. A Save waits for its turn and for the document's pending work, and is
/// never dropped: it ends on disk, in an error that is shown, or in the user's own Cancel.
class DocumentFile : public QObject
{
    Q_OBJECT

public:
    enum class Naming { AsItIs, Ask };
    using Done = std::function<void(bool isSaved)>;

    /// Gives the open document of a file, or null.
    using Finder = std::function<const Document *(const QString &path)>;

    /// The document and the prompts must outlive this.
    DocumentFile(Document &document, DocumentPrompts &prompts, Finder findOpen);

    /// As it is, a part of another document is stored into that one and not on disk.
    void save(Naming naming, Done done = {});
    /// Something is being saved or reloaded, or waits to be.
    bool isBusy() const { return m_isWorking || !m_waiting.empty(); }

    /// Tells the document whether its file is still there.
    void lookForFile();
    /// The file was written from here by other means, such as an export, so is not to be reloaded.
    void acceptFile() { m_watcher.watch(m_document.origin().path); }
    /// For a document that was made from this recovery file.
    void takeOver(std::shared_ptr<RecoveryFile> recovered);

signals:
    void becameIdle();
    void written(const QString &path);
    void message(const QString &text);

private:
    struct Save
    {
        Naming naming;
        Done done;
    };

    void startNextSave();
    void saveSettled();
    QString choosePath(Naming naming);
    QString askNewPath();
    void write(const QString &path);
    void followDisk();
    void run(const QString &failure, Document::Update update);
    void fail(const QString &reason);
    void finish(bool isDone);

    Document &m_document;
    DocumentPrompts &m_prompts;
    Finder m_findOpen;
    std::deque<Save> m_waiting;
    /// Missing during a reload.
    std::optional<Save> m_current;
    bool m_isWorking = false;
    /// What to say if the work in hand fails.
    QString m_failure;
    FileWatcher m_watcher;
    QTimer m_lookAgain;
    Autosave m_autosave;
    Job m_job;
};

} // namespace mazewright
